/* Saving, and noticing what others do to the file. Nothing is overwritten or dropped unasked. */
#include "editor/parts.h"

#include "base/file_stamp.h"
#include "base/names.h"
#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SECONDS_BETWEEN_LOOKS 0.2
#define EXTENSION ".map"

/* Once the file has gone its own way, the text here may be the only copy. */
bool editor_has_unsaved_work(const Editor *editor) {
    return document_is_modified(editor->document) || editor->filing.changed_outside;
}

static void ask_for_name(Editor *editor, const char *offer) {
    Typing *typing = &editor->widgets.typing;
    *typing = typing_begin(offer);
    editor->dialog = DIALOG_NAME;
}

void filing_ask_for_name(Editor *editor) { ask_for_name(editor, document_path(editor->document)); }

void filing_write(Editor *editor, const char *path) {
    Filing *filing = &editor->filing;
    if (!document_save(editor->document, path, editor->options.write_file)) {
        editor_remark(editor, INK_DANGER, "Not saved: %s", document_refusal(editor->document));
        ask_for_name(editor, path);
        return;
    }
    editor->dialog = DIALOG_NONE;
    recovery_drop(editor);
    filing->has_file = true;
    filing->changed_outside = false;
    editor_remark(editor, INK_GREEN, "Saved %s", document_path(editor->document));
    editor_catch_up(editor);
    if (filing->quit_after_saving) editor->wish = WISH_QUIT;
}

void filing_save(Editor *editor) {
    const char *path = document_path(editor->document);
    bool may_create = editor->options.is_named && file_stamp(path) == 0;
    if (!editor->filing.has_file && !may_create)
        filing_ask_for_name(editor);
    else if (document_changed_outside(editor->document))
        editor->dialog = DIALOG_CONFLICT;
    else
        filing_write(editor, path);
}

/* The name as it was meant: without stray blanks, with ~ for the home folder, and ending in .map.
 */
static const char *tidy_name(const char *typed, Arena *arena) {
    while (text_is_blank(*typed)) typed++;
    int length = (int)strlen(typed);
    while (length > 0 && text_is_blank(typed[length - 1])) length--;
    if (length == 0 || typed[length - 1] == '/') return NULL;
    const char *name = arena_print(arena, "%.*s", length, typed), *home = getenv("HOME");
    if (home && strncmp(name, "~/", 2) == 0) name = arena_print(arena, "%s%s", home, name + 1);
    const char *dot = strrchr(name, '.');
    return dot && names_equal(dot, EXTENSION) ? name : arena_print(arena, "%s" EXTENSION, name);
}

void filing_save_as(Editor *editor, const char *typed) {
    Filing *filing = &editor->filing;
    Arena scratch = {0};
    const char *own = document_path(editor->document);
    const char *name =
        strcmp(typed, own) == 0 && filing->has_file ? own : tidy_name(typed, &scratch);
    if (!name || strlen(name) >= sizeof filing->name) {
        editor_remark(editor, INK_DANGER, "Type a name for the file, such as yard.map");
    } else {
        snprintf(filing->name, sizeof filing->name, "%s", name);
        if (filing->has_file && strcmp(name, own) == 0)
            filing_save(editor);
        else if (file_stamp(name) != 0)
            editor->dialog = DIALOG_REPLACE;
        else
            filing_write(editor, filing->name);
    }
    arena_free(&scratch);
}

void filing_reload(Editor *editor) {
    bool loaded = document_reload(editor->document);
    if (loaded) {
        editor->handling.piece = PIECE_NONE;
        editor_remark(editor, INK_CYAN, "Loaded a change made outside. Undo takes it back");
    } else if (!editor->filing.changed_outside || editor->dialog == DIALOG_CONFLICT) {
        editor_remark(editor, INK_HAZARD, "The file changed outside, but is not loaded: %s",
                      document_refusal(editor->document));
    }
    editor->filing.changed_outside = !loaded;
    editor_catch_up(editor);
}

static void watch_file(Editor *editor) {
    Filing *filing = &editor->filing;
    bool changed = document_changed_outside(editor->document);
    if (changed && !document_is_modified(editor->document)) {
        filing_reload(editor);
    } else if (changed != filing->changed_outside) {
        filing->changed_outside = changed;
        editor->drawn = false;
        if (changed)
            editor_remark(editor, INK_HAZARD,
                          "The file changed outside. Saving will ask which to keep");
    }
}

void filing_watch(Editor *editor) {
    Preview *preview = &editor->preview;
    if (editor->seconds < editor->filing.next_look || editor->dialog != DIALOG_NONE ||
        widgets_are_typing(&editor->widgets))
        return;
    editor->filing.next_look = editor->seconds + SECONDS_BETWEEN_LOOKS;
    if (editor->filing.has_file) watch_file(editor);
    if (chore_is_running(&preview->lighting) || !preview->renderer ||
        !document_is_readable(editor->document) || !renderer_pictures_changed(preview->renderer))
        return;
    preview->lighting.has_begun = false;
    editor->revision--;
}
