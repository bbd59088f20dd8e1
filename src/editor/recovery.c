/* The copy of unsaved work that outlives a crash: NAME-recovered.map, then NAME-recovered-2.map and
 * so on. A copy that this editor did not write is touched only when the author says so. */
#include "editor/parts.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SECONDS_BEFORE_COPY 2.0
enum { WIDEST_GAP = 20 }; /* in the numbers, where the author has deleted some copies */

static const char *stem_beside(const Editor *editor, Arena *arena) {
    const char *path = document_path(editor->document), *dot = strrchr(path, '.');
    int length = dot && !strchr(dot, '/') ? (int)(dot - path) : (int)strlen(path);
    return arena_print(arena, "%.*s", length, path);
}

static const char *copy_name(const char *stem, int number, Arena *arena) {
    return number == 1 ? arena_print(arena, "%s-recovered.map", stem)
                       : arena_print(arena, "%s-recovered-%d.map", stem, number);
}

/* 0 if there are no copies. */
static int latest_number(const char *stem) {
    Arena scratch = {0};
    int latest = 0;
    for (int number = 1; number <= latest + WIDEST_GAP; number++)
        if (file_stamp(copy_name(stem, number, &scratch)) != 0) latest = number;
    arena_free(&scratch);
    return latest;
}

/* One that somebody has changed since is theirs. */
static bool has_own_copy(const Recovery *recovery) {
    return recovery->stamp != 0 && file_stamp(recovery->path) == recovery->stamp;
}

static void note_copy(Editor *editor, const char *path, FileStamp stamp) {
    editor->recovery.path = path;
    editor->recovery.stamp = stamp;
    editor->recovery.revision = document_revision(editor->document);
}

static int write_copy(Editor *editor, const char *path) {
    int problem = document_write_copy(editor->document, path, editor->options.write_file);
    if (!problem) note_copy(editor, path, file_stamp(path));
    return problem;
}

static int write_new_copy(Editor *editor, const char *stem) {
    return write_copy(editor, copy_name(stem, latest_number(stem) + 1, &editor->arena));
}

int editor_keep_work(Editor *editor) {
    if (!editor_has_unsaved_work(editor)) return 0;
    if (has_own_copy(&editor->recovery) && write_copy(editor, editor->recovery.path) == 0) return 0;
    const char *home = getenv("HOME");
    int problem = write_new_copy(editor, stem_beside(editor, &editor->arena));
    return problem && home ? write_new_copy(editor, arena_print(&editor->arena, "%s/tangent", home))
                           : problem;
}

void recovery_drop(Editor *editor) {
    if (has_own_copy(&editor->recovery)) remove(editor->recovery.path);
    editor->recovery = (Recovery){.found = editor->recovery.found};
}

/* The wait runs from the first change that the copy lacks, so steady work cannot put it off. */
void recovery_update(Editor *editor) {
    Recovery *recovery = &editor->recovery;
    int revision = document_revision(editor->document);
    if (editor->wish == WISH_QUIT || !editor_has_unsaved_work(editor)) {
        recovery_drop(editor);
    } else if (recovery->revision == revision) {
        recovery->due = 0;
    } else if (recovery->due == 0) {
        recovery->due = editor->seconds + SECONDS_BEFORE_COPY;
    } else if (editor->seconds >= recovery->due) {
        int problem = editor_keep_work(editor);
        if (problem) editor_remark(editor, INK_HAZARD, "No recovery copy: %s", strerror(problem));
        recovery->revision = revision;
        recovery->due = 0;
    }
}

void recovery_offer(Editor *editor) {
    const char *stem = stem_beside(editor, &editor->arena);
    int latest = latest_number(stem);
    editor->recovery.found = latest > 0 ? copy_name(stem, latest, &editor->arena) : NULL;
    editor->dialog = latest > 0 ? DIALOG_RECOVERY : DIALOG_NONE;
}

void recovery_load_found(Editor *editor) {
    const char *found = editor->recovery.found;
    FileStamp stamp = file_stamp(found);
    editor->dialog = DIALOG_NONE;
    if (!editor_edited(editor, document_load_copy(editor->document, found))) return;
    note_copy(editor, found, stamp);
    editor_remark(editor, INK_CYAN, "Loaded the unsaved work. Save to keep it");
}

void recovery_delete_found(Editor *editor) {
    if (remove(editor->recovery.found) == 0) {
        recovery_offer(editor);
        return;
    }
    editor->dialog = DIALOG_NONE;
    editor_remark(editor, INK_DANGER, "Cannot delete %s", editor->recovery.found);
}
