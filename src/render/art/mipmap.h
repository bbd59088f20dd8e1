/* Pictures as the kernels want them: stored by column, since columns are what they draw, and with
 * mip-maps. A mip-map is the picture at a half, a quarter, ... of its size. A far surface covers
 * many texels with each pixel; picking just one of them would shimmer as it moves, so it is drawn
 * from the level where those texels are already averaged. */
#pragma once

#include "base/image.h"
#include "math/vector.h"

#include <stdbool.h>
#include <string.h>

/* A texel of a tiling texture is RGB with a glow in the top byte: the least light it gets.
 * All levels share one array. The level that is 2^n texels a side starts at index 4^n, so that a
 * kernel finds any of them by shifting, with no table. */
typedef struct {
    const uint32_t *texels;
    int bits;   /* the largest level is 2^bits a side */
    int frames; /* of animation, one after another */
    bool glows;
} Texture;

static inline int texture_level_start(int bits) { return 1 << 2 * bits; }

/* The cells that a pixel covers pick the level whose texels are about that size. A float's exponent
 * is the floor of its logarithm, for the price of a shift. */
static inline int mip_bits(float footprint, int most_bits) {
    uint32_t bits;
    memcpy(&bits, &footprint, sizeof bits);
    return clamp_int(127 - (int)(bits >> 23), 0, most_bits);
}

static inline const uint32_t *texture_frame(const Texture *texture, int frame) {
    return texture->texels +
           (ptrdiff_t)(frame % texture->frames) * 2 * texture_level_start(texture->bits);
}

/* `glow` is a grey picture of any size laid over `color`, or has no pixels. The frames are stacked
 * from the top. Each is resampled to a square of at most 2^most_bits. */
Texture texture_create(Arena *arena, Image color, Image glow, int frames, int most_bits);

/* The `bits` that it would have. Only the size of `color` is looked at. */
int texture_bits(Image color, int frames, int most_bits);

/* A sprite's texel has its colour already multiplied by its coverage, so that averaging gives no
 * dark fringe. Coverage and glow share the top byte. */
enum { SPRITE_COVERAGE_MASK = 0xf8, SPRITE_GLOW_MASK = 0x07, PICTURE_LEVELS = 7 };

#define PICTURE_DISC_RADIUS 0.485f

/* One picture of a sprite sheet, with its empty margins cut away. */
typedef struct {
    struct {
        const uint32_t *texels;
        int width, height;
    } levels[PICTURE_LEVELS];
    Vec2 corner, size;  /* of what is left, as shares of the whole picture; size 0 if nothing is */
    bool is_solid_disc; /* it is opaque out to PICTURE_DISC_RADIUS of what is left */
} Picture;

/* The picture in one cell of a sheet's grid. */
Picture picture_create(Arena *arena, Image color, Image glow, int columns, int rows, int index);

/* The sky is always seen enlarged, so it needs no mip-maps. It comes out transposed: each row is
 * one column of the picture, with its last texel repeated as padding. That lets a loop run on past
 * the end, and keeps columns from lying a power of two apart, where they would compete for the
 * cache. */
enum { PANORAMA_PADDING = 16 };
Image panorama_create(Arena *arena, Image color);
