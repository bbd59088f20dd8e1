#include "editor/text/draft.h"

#include "editor/text/phrase.h"

#include <string.h>

static const char *const endings[] = {"", "\n", "\r", "\r\n"};

static const char *ending_at(const char *text) {
    return endings[text_line_ending_length(text) + (*text == '\r')];
}

static const char *next_line(const char *text) {
    text += strcspn(text, "\r\n");
    return text + text_line_ending_length(text);
}

static void link_after(Line *line, Line *added) {
    added->previous = line;
    added->next = line->next;
    line->next->previous = added;
    line->next = added;
}

static void split_lines(Draft *draft, const char *text) {
    const char *first = text + text_mark_length(text);
    for (const char *at = first; *at; at = next_line(at)) draft->line_count++;
    Line *line = draft->lines = ARENA_NEW(&draft->arena, Line, draft->line_count + 1);
    *line =
        (Line){arena_print(&draft->arena, "%.*s", (int)(first - text), text), "", line, line, 0};
    for (char *at = arena_print(&draft->arena, "%s", first); *at; line++) {
        char *end = at + strcspn(at, "\r\n");
        line[1] = (Line){.body = at, .ending = ending_at(end)};
        link_after(line, line + 1);
        at = end + text_line_ending_length(end);
        *end = '\0';
    }
    draft->ends_bare = draft->line_count > 0 && !*line->ending;
    draft->ending = draft->line_count > draft->ends_bare ? draft->lines[1].ending : "\n";
}

void draft_open(Draft *draft, const char *path, const char *text, Additions *additions) {
    *draft = (Draft){.additions = additions};
    Text lines;
    text_from_bytes(path, text, strlen(text), MAP_MAX_BYTES, &draft->arena, &draft->survey_findings,
                    &lines);
    map_survey(&draft->survey, &lines, &draft->survey_level, &draft->survey_findings);
    split_lines(draft, text);
}

void draft_free(Draft *draft) {
    arena_free(&draft->survey.scratch);
    level_free(&draft->survey_level);
    diagnostics_free(&draft->survey_findings);
    arena_free(&draft->arena);
    *draft = (Draft){0};
}

/* Returns the new end. */
static char *append(char *end, const char *text) {
    size_t length = strlen(text);
    return (char *)memcpy(end, text, length + 1) + length;
}

const char *draft_write(Draft *draft) {
    Line *top = draft->lines;
    size_t size = strlen(top->body) + 1;
    for (const Line *line = top->next; line != top; line = line->next)
        if (line->body) size += strlen(line->body) + strlen("\r\n");
    char *text = ARENA_NEW(&draft->arena, char, size), *end = append(text, top->body);
    char *last_ending = end;
    int number = 0;
    for (Line *line = top->next; line != top; line = line->next) {
        if (!line->body) continue;
        line->number = ++number;
        last_ending = append(end, line->body);
        end = append(last_ending, *line->ending ? line->ending : draft->ending);
    }
    if (draft->ends_bare) *last_ending = '\0';
    return text;
}

Line *draft_insert_after(Draft *draft, Line *line, const char *body) {
    Line *added = ARENA_NEW(&draft->arena, Line, 1);
    *added = (Line){.body = body, .ending = ""};
    link_after(line, added);
    return added;
}

bool draft_is_addition(const Draft *draft, const char *body) {
    for (int index = 0; index < draft->additions->count; index++)
        if (strcmp(draft->additions->lines[index], body) == 0) return true;
    return false;
}

void draft_note_addition(Draft *draft, const char *body) {
    if (draft_is_addition(draft, body)) return;
    Additions *noted = draft->additions;
    noted->lines = (const char **)arena_grow(&noted->arena, (void *)noted->lines, noted->count,
                                             &noted->capacity, sizeof body);
    noted->lines[noted->count++] = arena_print(&noted->arena, "%s", body);
}

/* Settings and legend entries may stand anywhere, and new ones go beside them. 0 if there is none.
 */
static int last_line_of(const MapReader *survey, SectionKind kind) {
    const Section *section = &survey->sections[kind];
    int last = 0;
    if (kind == SECTION_SETTINGS) {
        for (int index = 0; settings_name(index); index++)
            last = max_int(last, settings_value(survey, settings_name(index)).place.line);
    } else if (kind == SECTION_LEGEND) {
        for (int index = 0; index < survey->legend.count; index++)
            last = max_int(last, survey->legend.entries[index].place.line);
    } else if (section->count > 0) {
        last = section->lines[section->count - 1].place.line;
    }
    return last > 0 ? last : section->header.line;
}

/* Settings need no header. They go at the top, below a comment that opens the file. */
static Line *begin_section(Draft *draft, SectionKind kind) {
    Line *top = draft->lines, *line = top;
    if (kind == SECTION_SETTINGS) {
        while (line->next != top && line->next->body && strncmp(line->next->body, "//", 2) == 0)
            line = line->next;
        return line;
    }
    const char *header = arena_print(&draft->arena, "[%s]", draft->survey.sections[kind].name);
    draft_note_addition(draft, header);
    return draft_insert_after(draft, draft_insert_after(draft, top->previous, ""), header);
}

Line *draft_append(Draft *draft, SectionKind section, const char *body) {
    Line **end = &draft->section_ends[section];
    if (!*end) {
        int last = last_line_of(&draft->survey, section);
        *end = last > 0 ? &draft->lines[last] : begin_section(draft, section);
    }
    *end = draft_insert_after(draft, *end, body);
    return *end;
}

void draft_remove(Draft *draft, Line *line) {
    line->body = strstr(phrase_tail(&draft->arena, line->body), "//");
}

void draft_drop_empty_section(Draft *draft, SectionKind section) {
    Line *top = draft->lines, *header = &top[draft->survey.sections[section].header.line];
    if (header == top || !draft_is_addition(draft, header->body)) return;
    for (Line *line = header->next; line != top; line = line->next) {
        if (line->body && line->body[0] == '[') break;
        if (line->body && line->body[0] != '\0') return;
    }
    header->body = NULL;
    Line *above = header->previous;
    if (above != top && above->body && above->body[0] == '\0') above->body = NULL;
}

/* A setting's value runs to the end of its line, so blanks inside it need no quotes. */
void draft_set_setting(Draft *draft, const char *name, const char *value) {
    Arena *arena = &draft->arena;
    Snippet given = settings_value(&draft->survey, name);
    if (strcmp(given.text ? given.text : "", value) == 0) return;
    bool is_plain = strcmp(phrase_content(arena, value), value) == 0;
    const char *typed = is_plain ? value : phrase_quote(arena, value);
    Line *line = &draft->lines[given.place.line];
    if (!given.text) {
        draft_append(draft, SECTION_SETTINGS, arena_print(arena, "%s = %s", name, typed));
    } else if (!*value) {
        draft_remove(draft, line);
    } else {
        const char *body = line->body, *start = strchr(body, '=') + 1;
        start += strspn(start, " \t");
        line->body = phrase_splice(arena, body, (int)(start - body),
                                   (int)(phrase_tail(arena, body) - body), typed);
    }
}
