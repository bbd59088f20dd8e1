/* From a swath to its pixels: picks the texture's frame and mip level, finds its place in the
 * lightmap, and calls the kernels in turn. */
#pragma once

#include "render/art/art.h"
#include "render/card.h"

/* One thread's working space. */
typedef struct {
    Flank left, right;
    Light *knots;
    GroundRows ground;
    uint32_t *sky;
    Band *band;
} PaintScratch;

/* What painting one strip needs. */
typedef struct {
    const Camera *camera;
    const Level *level;
    const Art *art;
    const Lightmap *lightmap;
    const Kernels *kernels;
    int animation_frame;

    PaintScratch scratch;
    Lighting lighting;
    Tile tile;
    Vec2 rays[STRIP_WIDTH];
    Rows card_rows; /* the only rows whose nearness is wanted afterwards */
    float farthest; /* the least nearness among those */
    Core cover;     /* of the card that hides most of the strip */
} Painter;

PaintScratch paint_scratch_create(Arena *arena, int most_rows);

/* A SwathPainter whose context is a Painter. */
void paint_swath(void *context, const Swath *swath);
