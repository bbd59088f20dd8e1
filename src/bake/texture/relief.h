/* A texture before it is lit: a height field that knows what each spot is made of. It wraps both
 * ways, so whatever is drawn over one edge comes back in at the other, and the picture tiles.
 * Places and heights are in texels; there are several spots to a texel, for smooth edges. */
#pragma once

#include "bake/texture/grain.h"
#include "bake/texture/palette.h"
#include "bake/texture/shape.h"
#include "base/random.h"
#include "stock/textures.h"

#include <stdbool.h>

enum {
    TILE = STOCK_TEXTURE_SIZE,
    SPOTS_PER_TEXEL = 2,
    RELIEF_SIDE = TILE * SPOTS_PER_TEXEL,
    RELIEF_SPOTS = RELIEF_SIDE * RELIEF_SIDE,
};

typedef struct {
    float height;
    Stuff stuff, beneath;
    Color tint;  /* multiplies the stuff's colour */
    Color glow;  /* light that it gives off */
    float bleed; /* rust starts here, and runs down */
} Spot;

typedef struct {
    Spot spots[RELIEF_SPOTS];
    Random random; /* starts alike in every frame, so that only what uses `phase` moves */
    float phase;   /* how far through its loop an animation is, from 0 up to 1 */
} Relief;

static inline int relief_index(int column, int row) {
    return (row & (RELIEF_SIDE - 1)) * RELIEF_SIDE + (column & (RELIEF_SIDE - 1));
}

static inline Vec2 relief_point(int column, int row) {
    return vec2(((float)column + 0.5f) / SPOTS_PER_TEXEL, ((float)row + 0.5f) / SPOTS_PER_TEXEL);
}

/* Visits each spot inside a shape:
 *     for (Brush brush = brush_start(relief, shape); brush_next(&brush);) brush.spot->height++; */
typedef struct {
    Spot *spot;
    Vec2 point;
    float depth; /* inside the shape's edge */

    Relief *relief;
    Shape shape;
    int column, row, left, right, bottom;
} Brush;

Brush brush_start(Relief *relief, Shape shape);
bool brush_next(Brush *brush);

/* Makes a spot of fresh stuff. */
void spot_remake(Spot *spot, float height, Stuff stuff);

/* Levels the shape at a height. */
void relief_lay(Relief *relief, Shape shape, float height, Stuff stuff);

/* Adds to the height (or digs, if `rise` is negative), sloping over `bevel` texels at the edge. */
void relief_raise(Relief *relief, Shape shape, float rise, float bevel, Stuff stuff);

/* The same, in whatever stuff is there already. */
void relief_press(Relief *relief, Shape shape, float rise, float bevel);

/* A round body with its middle at `height`: a pipe, a ring or a dome. Higher things hide it. */
void relief_round(Relief *relief, Shape shape, float height, Stuff stuff);

/* Paint, which chips to show what it covered. */
void relief_coat(Relief *relief, Shape shape, Stuff paint);

/* Lightens or darkens, fading in over `softness` texels. */
void relief_shade(Relief *relief, Shape shape, float factor, float softness);

/* Lights a shape, palest along its middle as a lamp looks. */
void relief_glow(Relief *relief, Shape shape, uint32_t color, float strength);

/* Lets rust start here. */
void relief_bleed(Relief *relief, Shape shape, float strength);

/* Adds bumps, `count` of them across the tile. */
void relief_roughen(Relief *relief, Shape shape, int count, float height);

/* Draws from the relief's own random stream. */
float relief_random(Relief *relief, float low, float high);
Vec2 relief_random_point(Relief *relief);
