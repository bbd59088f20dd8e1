/* The frame is drawn in strips, STRIP_WIDTH columns wide: trace each column, gather the spans into
 * swaths, paint those, and lay the cards over them while the strip is still in the cache. Strips
 * share nothing, so threads can take them in any order and the picture is the same. */
#pragma once

#include "render/paint.h"
#include "render/scene_state.h"

/* One thread's working space. */
typedef struct {
    Slice *slices;
    Span *spans;
    Gatherer *gatherer;
    const Card **cards;
    float (*nearness)[STRIP_WIDTH];
    uint32_t *spare_pixels; /* for the last strip, if the frame ends part of the way across it */
    PaintScratch paint;
} StripScratch;

typedef struct {
    const Scene *scene;
    const float *door_openings;
    const Kernels *kernels;
    int animation_frame;
    Image frame;
    const StripScratch *scratch; /* one for each worker */
} StripJob;

StripScratch strip_scratch_create(Arena *arena, int most_rows, int most_cards);

/* A WorkerJob whose context is a StripJob. */
void strip_draw(void *context, int index, int worker);
