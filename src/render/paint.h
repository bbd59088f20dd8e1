/* From a traced column to its pixels: for each span, picks the texture's frame and mip level,
 * finds its place in the lightmap, and calls the kernels. */
#pragma once

#include "render/art/art.h"
#include "render/kernel/kernels.h"

typedef struct {
    const Camera *camera;
    const Art *art;
    const Lightmap *lightmap;
    const Kernels *kernels;
    int animation_frame;
} Painter;

/* Working space for one column. */
typedef struct {
    Run *runs;
    Knot *knots;
    int32_t *steepness;
} PaintScratch;

PaintScratch paint_scratch_create(Arena *arena, int most_rows);

void paint_column(const Painter *painter, const Column *column, Trace trace, PaintScratch scratch);
