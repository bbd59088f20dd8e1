/* The frame is drawn in strips, STRIP_WIDTH columns wide.
 *
 * Rays give columns, but a frame is stored by rows: writing straight down it would touch a new
 * cache line with every pixel. So a strip is drawn into a small tile that is stored by columns, and
 * turned into rows while it is still in the cache. Strips share nothing, so threads can take them
 * in any order and the picture is the same. */
#pragma once

#include "render/paint.h"
#include "render/scene_state.h"

/* One thread's working space. */
typedef struct {
    uint32_t *pixels;
    float *nearness, *nearness_steps;
    Slice *slices;
    Span *spans;
    PaintScratch paint;
} StripScratch;

typedef struct {
    const Scene *scene;
    TraceInput trace;
    Painter painter;
    Image frame;
    const StripScratch *scratch; /* one for each worker */
} StripJob;

StripScratch strip_scratch_create(Arena *arena, int most_rows);

/* A WorkerJob whose context is a StripJob. */
void strip_draw(void *context, int index, int worker);
