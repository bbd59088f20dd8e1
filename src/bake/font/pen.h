/* From a letter's path (see letters.h) to its shape, and the distance to that shape's outline.
 *
 * The pen leaves one four-sided patch for each straight piece of its path. Patches overlap where
 * strokes meet, so the outline is those parts of their sides that no other patch covers. */
#pragma once

#include "math/vector.h"

enum { SHAPE_MAX_PATCHES = 128, SHAPE_MAX_EDGES = 512 };

typedef struct {
    Vec2 corners[4]; /* each side turns the same way as x does to y */
} Patch;

typedef struct {
    Vec2 from, to;
} Edge;

/* A zeroed Shape is empty. */
typedef struct {
    Patch patches[SHAPE_MAX_PATCHES];
    Edge edges[SHAPE_MAX_EDGES];
    int patch_count, edge_count;
    Vec2 low, high; /* the corners of a box round it and the origin */
} Shape;

void pen_draw(Shape *shape, const char *path, Vec2 origin);

/* Call once, after drawing. */
void shape_find_outline(Shape *shape);

/* Positive inside. */
float shape_distance(const Shape *shape, Vec2 point);
