/* What the editor's own files share. Each `_run` is one part of the screen, and is called in both
 * kinds of pass (see widgets.h). */
#pragma once

#include "editor/editor.h"

/* The level, which is NULL while the text has never had a grid. */
static inline const Level *editor_level(const Editor *editor) {
    return document_level(editor->document);
}

/* Passes on the result of an edit, and tells the author why if it was refused. */
bool editor_edited(Editor *editor, bool accepted);

/* Makes all edits one step to undo, from now until the button comes up. */
void editor_open_step(Editor *editor);

/* Brings what follows the document up to date. Call before reading any of that after an edit. */
void editor_catch_up(Editor *editor);

void header_run(Editor *editor, Box box);
void footer_run(Editor *editor, Box box);
void palette_run(Editor *editor, Box box);
void findings_run(Editor *editor, Box box);
void dialog_run(Editor *editor);
void help_run(Editor *editor, Box box);

/* These take the room that they need off the top of `rest`. */
void inspector_run_piece(Editor *editor, Box *rest);
void inspector_run_mechanism(Editor *editor, Box *rest); /* the keys of the one in hand */
void inspector_run_level(Editor *editor, Box *rest);

void views_run(Editor *editor); /* the buttons on the two views */
void views_update(Editor *editor, float seconds);
void views_look_at(Editor *editor, Vec2 place);
void views_draw_top(const Editor *editor, const Canvas *whole);

static inline Ink finding_ink(const Finding *finding) {
    return finding->severity == SEVERITY_ERROR ? INK_DANGER : INK_HAZARD;
}

/* The number by which a finding in the list is found on the top view. */
void finding_draw_badge(const Editor *editor, const Canvas *canvas, int index, Circle circle);

void filing_save(Editor *editor);
void filing_ask_for_name(Editor *editor);
void filing_save_as(Editor *editor, const char *typed);
void filing_write(Editor *editor, const char *path);
void filing_reload(Editor *editor);
void filing_watch(Editor *editor);

void recovery_update(Editor *editor);
void recovery_drop(Editor *editor);

/* Asks about the latest copy that an earlier run left beside the map, if there is one. */
void recovery_offer(Editor *editor);
void recovery_load_found(Editor *editor);
void recovery_delete_found(Editor *editor);
