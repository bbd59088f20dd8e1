/* What one column of the frame shows. The ray walks outward from the eye, and an open window of
 * rows narrows as the ground climbs from below and the ceiling comes down from above:
 *
 *        ceiling ________                    row 0  | ceiling
 *                        |_______                   | lintel
 *     eye <                      |  wall            | wall      <- the last of the window
 *                     ___________|                  | ground
 *        ground _____/                              | ground
 *
 * Whatever is found is nearer than all that follows, so every row is settled exactly once.
 * Tracing only lists what it finds; swath.h and paint.h turn the list into pixels. */
#pragma once

#include "render/camera.h"
#include "render/light/lightmap.h"

/* Rows that show one flat piece of surface. Down a plane, depth is not linear in the row, but its
 * inverse is: that is all there is to perspective-correct texturing. */
typedef struct {
    int top, bottom;     /* bottom is the first row past it */
    float nearness;      /* 1 / depth, at the top row */
    float nearness_step; /* from one row to the next */
} Slice;

typedef enum { SPAN_GROUND, SPAN_CEILING, SPAN_WALL, SPAN_SKY } SpanKind;

#define LEAST_DEPTH 1e-4f /* an eye exactly on a face must not divide by zero */

/* Where the ray met an upright face. */
typedef struct {
    float depth;   /* LEAST_DEPTH or more */
    float u;       /* across its texture, in cells */
    float anchor;  /* the height of its texture's edge */
    float stretch; /* cells of texture a pixel across, against those a pixel down */
    const Patch *patch;
    float along; /* the patch, from 0 to 1 */
} Face;

/* Rows that show one texture with no break in the surface. A hillside is many slices, one span. */
typedef struct {
    SpanKind kind;
    int top, bottom;
    float exact_top; /* before it was rounded to a row */
    TextureId texture, steep_texture;
    const Slice *slices; /* from its top */
    int slice_count;
    Face face; /* for SPAN_WALL */
} Span;

static inline float slice_nearness(const Slice *slice, int row) {
    return slice->nearness + slice->nearness_step * (float)(row - slice->top);
}

static inline float span_bottom_nearness(const Span *span) {
    return slice_nearness(&span->slices[span->slice_count - 1], span->bottom - 1);
}

/* Two hills of one texture are told apart by their depth. */
#define SAME_DEPTH_WITHIN 0.3f

/* For spans of nearby columns. */
static inline bool span_same_surface(const Span *before, const Span *span) {
    if (span->kind != before->kind || span->top > before->bottom || span->bottom < before->top)
        return false;
    if (span->kind == SPAN_SKY) return true;
    if (span->texture != before->texture) return false;
    if (span->kind == SPAN_WALL) return span->face.patch == before->face.patch;
    float nearness = span_bottom_nearness(span);
    return span->steep_texture == before->steep_texture &&
           fabsf(nearness - span_bottom_nearness(before)) <= SAME_DEPTH_WITHIN * nearness;
}

/* From the top of the column to its bottom, with no gaps. */
typedef struct {
    const Span *spans;
    int span_count;
    float finest; /* the width in columns of the thinnest thing that the ray passed close by */
} Trace;

typedef struct {
    const Camera *camera;
    const Level *level;
    const Lightmap *lightmap;
    const float *door_openings;
} TraceInput;

/* The lists are built in `slices` and `spans`, which each need room for one entry a row. */
Trace trace_column(const TraceInput *input, Vec2 ray, Slice *slices, Span *spans);
