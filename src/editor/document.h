/* The map being edited, with no drawing and no input. The text is the source of truth:
 *
 *     bytes --(an edit: the smallest change)--> bytes --(the game's own reader)--> Level
 *
 * so comments and untouched lines survive, and the editor shows just what the game will play.
 *
 * Every edit returns false if it is refused, changes nothing then, and leaves the reason in
 * document_refusal. One that would make a readable map unreadable is always refused. Any edit, undo
 * or reload may replace the Level, so pointers into it last only until then. */
#pragma once

#include "world/level.h"

typedef struct Document Document;

/* A cell or, for terrain, the corner at its north-west. Edits pass over those outside the grid. */
typedef struct {
    int column, row;
} Spot;

typedef struct {
    const Spot *spots;
    int count;
} Spots;

/* ---- The file ---- */

/* An 8 by 8 room, not yet saved, that will be saved as `path`. */
Document *document_new(const char *path);

/* NULL, with an error, only if the file's bytes cannot be had as text. A map with errors opens. */
Document *document_open(const char *path, Diagnostics *diagnostics);
void document_free(Document *document);

const char *document_path(const Document *document);

/* The path from which the text's images are found, so the one to read it by. It is not the
 * document's own after undoing a save into another folder. It lasts as long as the document. */
const char *document_home(const Document *document);

const char *document_text(const Document *document); /* the exact bytes, and then a zero */

/* With errors in the text this is the reader's best attempt, so that they can be mended here. If
 * the text has no grid it is the last level that had one, or NULL. */
const Level *document_level(const Document *document);
bool document_is_readable(const Document *document);

/* Grows whenever the text, and so the level, has changed. */
int document_revision(const Document *document);

/* Why the latest edit, save or reload failed, as a phrase to show. */
const char *document_refusal(const Document *document);

bool document_is_modified(const Document *document); /* since it was made, loaded or saved */

/* Whether the file now holds something other than what was loaded or saved. Cheap to ask often. */
bool document_changed_outside(Document *document);

/* Takes the file's bytes again, as a step that can be undone. */
bool document_reload(Document *document);

/* Returns 0 or an errno value, as file_replace in platform/files.h does. */
typedef int DocumentWriter(const char *path, const char *bytes, size_t length);

/* Saves as `path`, which becomes the document's own. In another folder, the paths of the map's own
 * images are rewritten to lead to the same files. Ask first if that would overwrite anything. */
bool document_save(Document *document, const char *path, DocumentWriter *writer);

/* Writes the text to another file, with the paths of images to match, and changes nothing here.
 * Returns as the writer does. */
int document_write_copy(const Document *document, const char *path, DocumentWriter *writer);

/* Takes the text of a copy that lies beside the document's file, as a step that can be undone. */
bool document_load_copy(Document *document, const char *path);

/* ---- Undo ---- */

/* Each edit is a step, except that all those between these two are one: a whole drag. */
void document_begin_step(Document *document);
void document_end_step(Document *document);

/* Takes back the open step's edits and leaves it open: to cancel a drag, or redraw its shape. */
void document_rewind_step(Document *document);

bool document_can_undo(const Document *document);
bool document_can_redo(const Document *document);
bool document_undo(Document *document);
bool document_redo(Document *document);

/* ---- Cells ---- */

/* What a floor or a door does besides. */
typedef enum {
    MECHANISM_NONE,
    MECHANISM_GATE,
    MECHANISM_PUSH_WALL,
    MECHANISM_LIFT,
    MECHANISM_HAZARD,
    MECHANISM_KEPT /* whatever the cell has */
} Mechanism;

/* Textures go by the names that a map gives them. NULL keeps what the cell has, if it stays the
 * same kind, and "" is the default. */
typedef struct {
    CellKind kind;
    bool keeps_kind; /* ignore `kind` and `key`, and pass over walls: only retexture the ground */
    Key key;         /* for a door */
    const char *texture; /* of the wall, floor, door or exit */
    const char *ceiling, *side, *steep;
    Mechanism mechanism;
    const char *waits, *to, *once, *harm; /* its keys, as typed; NULL or "" for none */
} Paint;

/* Things stay where they stand, even under a wall. The player is never walled in. */
bool document_paint(Document *document, Spots cells, Paint paint);

/* The name to paint with, for a stock texture or one of the level's own; "" for any other. */
const char *document_texture_name(const Document *document, TextureId texture);

/* Adds cells on each side, or takes them away if negative. New cells are wall. It is refused if
 * anything but wall would be cut off. */
bool document_resize(Document *document, int west, int north, int east, int south);

/* ---- Heights, in steps of level->height_step ----
 * A ceiling rises as far as it must to stay above its ground, and a ramp follows its two ends. */

enum { STEPS_MAX = 29, STEPS_DEFAULT = -1, STEPS_SKY = -2, STEPS_RAMP = -3 };

/* What the layer says there: a number of steps, or one of the three above. */
int document_steps_at(const Document *document, LayerKind layer, Spot spot);

bool document_set_floor(Document *document, Spots cells, int steps);
bool document_raise_floor(Document *document, Spots cells, int steps); /* or lower, if negative */

/* An even slope between the heights of two cells, along the longer side of the box that they span
 * and as wide as the other. */
bool document_ramp(Document *document, Spot from, Spot to);

bool document_raise_terrain(Document *document, Spots corners, int steps);
bool document_smooth_terrain(Document *document, Spots corners);

bool document_set_ceiling(Document *document, Spots cells, int steps); /* or DEFAULT, or SKY */
bool document_raise_ceiling(Document *document, Spots cells, int steps);

/* ---- Pieces: the player, the pillars and the level's things, numbered in that order ----
 * An edit may renumber them, so it takes the number by address and keeps it true. */

enum { PIECE_NONE = -1, PIECE_PLAYER = 0 };

typedef struct {
    ThingKind kind;
    Vec2 position;
    float facing, radius;
    Place place;
} Piece;

int document_piece_count(const Document *document);
Piece document_piece(const Document *document, int piece);

/* Adding the player moves the one that there is. */
bool document_add_piece(Document *document, ThingKind kind, Vec2 position, int *piece);
bool document_delete_piece(Document *document, int piece);
bool document_move_piece(Document *document, int *piece, Vec2 position);

/* Any key that a map can give it, as typed there: "facing", "radius", "color", "hold"... A value of
 * NULL or "" returns to the default. */
bool document_set_key(Document *document, int *piece, const char *key, const char *value);
bool document_set_number(Document *document, int *piece, const char *key, float value);

typedef struct {
    char text[384]; /* the longest message, in the widest characters */
} Value;

/* As the map gives it; empty if it does not. */
Value document_key(const Document *document, int piece, const char *key);

/* The keys that a kind takes, one for each index from 0, and then NULL. */
const char *document_key_name(ThingKind kind, int index);

/* ---- Settings: "name", "ambient", "music"... ---- */

bool document_set_setting(Document *document, const char *name, const char *value);
Value document_setting(const Document *document, const char *name);
const char *document_setting_name(int index); /* from 0, and then NULL */

/* ---- Mending ---- */

/* Turns a line, counted from 1, into a comment: the way out of an error that no other edit reaches.
 */
bool document_comment_out(Document *document, int line);
