/* The document's text and level, and the gate that every edit passes through. */
#include "editor/document_state.h"
#include "editor/text/phrase.h"
#include "world/map_reader.h"

#include <stdarg.h>
#include <string.h>

void source_set(Source *source, const char *text, const char *home) {
    Source copy = {.home = home};
    copy.text = text ? arena_print(&copy.arena, "%s", text) : NULL;
    arena_free(&source->arena);
    *source = copy;
}

Reading reading_of(const char *home, const char *text) {
    Reading reading = {0};
    reading.is_readable =
        map_attempt_text(home, text, strlen(text), &reading.level, &reading.findings);
    return reading;
}

void reading_free(Reading *reading) {
    level_free(&reading->level);
    diagnostics_free(&reading->findings);
}

void document_show(Document *document, const char *text, const char *home, Reading reading) {
    Reading old = document->reading;
    document->reading = reading;
    document->level_is_stale = !reading.level.cells;
    if (document->level_is_stale) {
        document->reading.level = old.level;
        old.level = reading.level;
    }
    source_set(&document->source, text, home);
    draft_free(document->outline);
    reading_free(&old);
    document->revision++;
}

const char *document_path(const Document *document) { return document->path; }
const char *document_home(const Document *document) { return document->source.home; }
const char *document_text(const Document *document) { return document->source.text; }
bool document_is_readable(const Document *document) { return document->reading.is_readable; }
int document_revision(const Document *document) { return document->revision; }
const char *document_refusal(const Document *document) { return document->refusal; }

const Level *document_level(const Document *document) {
    return document->reading.level.cells ? &document->reading.level : NULL;
}

bool document_refuse(Document *document, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(document->refusal, sizeof document->refusal, format, arguments);
    va_end(arguments);
    return false;
}

bool document_refuse_for_errors(Document *document, const Diagnostics *findings) {
    const Finding *first = findings->findings;
    while (first->severity != SEVERITY_ERROR) first++;
    return document_refuse(document, "%s", first->message);
}

bool document_check_grid(Document *document) {
    return !document->level_is_stale ||
           document_refuse_for_errors(document, &document->reading.findings);
}

bool document_check_value(Document *document, const char *value) {
    return phrase_can_hold(value) ||
           document_refuse(document, "a value cannot hold a double quote, a tab or a line break");
}

const MapReader *document_outline(const Document *document) {
    Draft *outline = document->outline;
    if (!outline->lines) draft_open(outline, document->source.home, document->source.text, NULL);
    return &outline->survey;
}

void document_draft(Document *document, Draft *draft) {
    draft_open(draft, document->source.home, document->source.text, &document->additions);
}

Sheet *document_sheet(const Document *document, Draft *draft, LayerKind kind) {
    return sheet_of(draft, &document->reading.level, kind);
}

const char *document_write_draft(const Document *document, Draft *draft) {
    if (draft->sheets[LAYER_GRID]) glyphs_drop_unused(draft, draft->sheets[LAYER_GRID]);
    sheets_store(draft, &document->reading.level);
    draft_drop_empty_section(draft, SECTION_THINGS);
    return draft_write(draft);
}

/* A map that has errors takes any edit that leaves it text, since mending one error may well
 * uncover others. */
bool document_propose(Document *document, const char *text, Reading reading) {
    bool is_text = reading.level.folder != NULL;
    if (reading.is_readable || (is_text && !document->reading.is_readable)) {
        document_change(document, text, document->source.home, reading);
        return true;
    }
    document_refuse_for_errors(document, &reading.findings);
    reading_free(&reading);
    return false;
}

bool document_commit(Document *document, Draft *draft) {
    const char *text = document_write_draft(document, draft);
    return strcmp(text, document->source.text) == 0 ||
           document_propose(document, text, reading_of(document->source.home, text));
}

bool document_finish(Document *document, Draft *draft) {
    bool kept = document_commit(document, draft);
    draft_free(draft);
    return kept;
}

const char *document_setting_name(int index) { return settings_name(index); }

Value document_setting(const Document *document, const char *name) {
    Value value = {""};
    if (!settings_has_name(name)) return value;
    const char *given = settings_value(document_outline(document), name).text;
    snprintf(value.text, sizeof value.text, "%s", given ? given : "");
    return value;
}

bool document_set_setting(Document *document, const char *name, const char *value) {
    if (!value) value = "";
    if (!settings_has_name(name))
        return document_refuse(document, "there is no setting '%s'", name);
    if (!document_check_value(document, value)) return false;
    Draft draft;
    document_draft(document, &draft);
    draft_set_setting(&draft, name, value + strspn(value, " "));
    return document_finish(document, &draft);
}

bool document_comment_out(Document *document, int line) {
    Draft draft;
    document_draft(document, &draft);
    bool exists = line >= 1 && line <= draft.line_count;
    if (exists) draft.lines[line].body = arena_print(&draft.arena, "// %s", draft.lines[line].body);
    return document_finish(document, &draft) &&
           (exists || document_refuse(document, "there is no line %d", line));
}
