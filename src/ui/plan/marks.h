/* The signs of a plan, each of which can also be drawn alone, for a key. Sizes are in points. */
#pragma once

#include "ui/plan.h"

#define INK_PLAN_DARK 0xff08141a

typedef enum {
    EDGE_NONE,
    EDGE_WALL,
    EDGE_STEP,  /* up, and low enough to climb */
    EDGE_LEDGE, /* up, and too high */
    EDGE_ROOF,  /* where the open sky ends */
    EDGE_KIND_COUNT
} EdgeKind;

/* The four sides of a cell, as the directions that lead out of it. */
enum { CELL_SIDES = 4 };
extern const Vec2 mark_sides[CELL_SIDES];

/* What one meets on leaving an open cell by a side. */
EdgeKind mark_edge_kind(const Level *level, int column, int row, Vec2 outward);

/* Along one side of a cell's box, and inside it. */
void mark_edge(const Canvas *canvas, Box cell, Vec2 outward, EdgeKind kind);

/* Whether the ground rises evenly, and straight along a row or a column. */
bool mark_is_ramp(const Cell *cell);
void mark_ramp(const Canvas *canvas, Box cell, Vec2 uphill);

void mark_door(const Canvas *canvas, Box cell, bool along_x, Key key);
void mark_exit(const Canvas *canvas, Box cell);

/* `texel` is the mean colour of its texture. */
void mark_pillar(const Canvas *canvas, Circle circle, uint32_t texel);

/* The colour of a thing's ring, and of its dot where there is no room for more. */
Ink mark_thing_ink(const Thing *thing);

/* Whether the plan writes a cell's height in it, and if so the box that the number fills. */
bool mark_height_box(const Plan *plan, int column, int row, Box *box);
