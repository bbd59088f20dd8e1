/* Placing and selecting pieces on the top view, and dragging them by the body or by the knob, which
 * turns a piece or, if it is round, resizes it. */
#pragma once

#include "editor/toolbox.h"
#include "ui/plan.h"

typedef struct Editor Editor;

typedef struct {
    int piece;     /* that is selected, or PIECE_NONE */
    bool by_knob;  /* how it is being dragged */
    bool has_left; /* the point where the drag began: until then it is only a click */
    Vec2 grasp;    /* that point */
    Vec2 offset;   /* from the place under the pointer to the piece */
} Handling;

static inline bool piece_is_round(ThingKind kind) {
    return kind == THING_PILLAR || kind == THING_TANK;
}

static inline bool piece_turns(ThingKind kind) {
    return !piece_is_round(kind) && kind != THING_LIGHT && thing_types[kind].role != ROLE_ZONE &&
           kind != THING_SPAWN;
}

/* A piece as the level has it. For the player and pillars, only what a Piece holds is set. */
Thing piece_thing(const Document *document, int piece);

/* These are in points. */
Circle piece_circle(const Editor *editor, int piece);
Circle piece_knob(const Editor *editor, int piece); /* of radius 0 if it has none */
int piece_under(const Editor *editor, Vec2 point);

Vec2 handling_snap(const Editor *editor, Vec2 place);

/* True if the press began a drag. */
bool handling_press(Editor *editor, Vec2 point);
void handling_drag(Editor *editor, Vec2 point);

void handling_select(Editor *editor, int piece);
void handling_delete(Editor *editor, int piece);
void handling_turn(Editor *editor, float degrees);
void handling_copy(Editor *editor);
