/* Kernels: the small loops that touch every row and every pixel. Each has a plain C form, which is
 * the one to read, and may have a faster twin. Twins give exactly the same pixels.
 *
 * A swath goes through them in this order:
 *
 *     depth    the nearness down its two sides        (once a row)
 *     light    the light down its two sides           (every few rows, then spread)
 *     map      where each row of ground lies in its texture
 *     locate   the index of each pixel's texel        (every pixel)
 *     shade    fetch that texel, light it, store it   (every pixel)
 *
 * They work in chunks of eight, rows or lanes, and may write up to two chunks past the end of a
 * buffer of rows, so that no loop needs a ragged tail. */
#pragma once

#include "render/art/mipmap.h"
#include "render/swath.h"

enum { CHUNK = 8, LIGHT_FULL = 256 };
enum { SHARE_FULL = 32767 }; /* a share of 1, as near as 16 bits allow */

/* Nearness is kept between these, so that its inverse is always a fair number. */
#define NEARNESS_LEAST (1 / CAMERA_FAR)
#define NEARNESS_MOST 1e4f

/* What a texel is multiplied by, with the haze's share already taken out. The channels are in the
 * order of a pixel's bytes. Steepness runs from 0 to 255. */
enum { BLUE_CHANNEL, GREEN_CHANNEL, RED_CHANNEL, STEEPNESS_CHANNEL, CHANNEL_COUNT };
typedef struct {
    int16_t channels[CHANNEL_COUNT];
} Light;

/* Rows from `top` up to `bottom`. */
typedef struct {
    int top, bottom;
} Rows;

/* Those of `rows` in which a swath fills the strip from side to side. */
static inline Rows swath_whole_rows(const Swath *swath, Rows rows) {
    if (swath->first > 0 || swath->last < STRIP_WIDTH - 1) return (Rows){rows.bottom, rows.bottom};
    int top = clamp_int(swath->core_top, rows.top, rows.bottom);
    return (Rows){top, clamp_int(swath->core_bottom, top, rows.bottom)};
}

/* Light changes slowly, so it is looked up only at knots: at the top row, every 2^shift rows after
 * it (at most two chunks), and once more at the last row. */
typedef struct {
    int top, bottom, shift;
    Light *lights;
} Knots;

static inline int knots_last(const Knots *knots) {
    return ((knots->bottom - 1 - knots->top) >> knots->shift) + 1;
}

/* The share of the way from a knot to the next, in 32768ths, that one row is. The last two knots
 * are closer than the rest. */
static inline int knots_share_per_row(const Knots *knots, int row) {
    int rows_left = knots->bottom - 1 - row;
    return rows_left >> knots->shift ? (SHARE_FULL + 1) >> knots->shift
                                     : SHARE_FULL / max_int(rows_left, 1);
}

/* Light from a shot, relative to the eye. Its colour has finer steps than a Light's. */
enum { FINE_LIGHT_FULL = 1 << 14 };
typedef struct {
    Vec3 offset;
    float inverse_range_squared;
    int16_t blue, green, red;
} MovingLight;

/* What lights a strip. */
typedef struct {
    Vec2 eye;
    float top_slope, slope_step; /* how the rays of row 0 climb, and the change a row */
    Image lightmap;
    float lightmap_density;
    const MovingLight *lights;
    int light_count;
} Lighting;

/* One side of a swath: a column's ray, and buffers that are indexed by row. */
typedef struct {
    Vec2 ray;
    float haze_density;
    float *nearness;
    float *nearness_steps; /* which tell how much ground a pixel covers */
    Light *light;
} Flank;

/* Where a flank lies in the lightmap. A face goes straight down it, from (s, t) at its top row.
 * Ground and ceilings follow the ray across it, moved down by t. */
typedef struct {
    bool is_face;
    float s, t, t_step, depth;
} LightPlace;

/* How each row of ground crosses its texture, indexed by row. A place is u in the low half of a
 * word and v in the high half, each in 65536ths of a cell, so that they wrap round by themselves.
 */
typedef struct {
    uint32_t *places, *strides; /* in lane 0, and from one lane to the next */
    uint32_t *sizes;            /* of the mip level to use */
    uint32_t *haze;             /* the colour to add */
} GroundRows;

typedef struct {
    const Flank *left, *right;
    Vec2 start;      /* the eye, within its cell */
    int first;       /* the left flank's lane ... */
    float per_lane;  /* ... and the share of the way to the right one that a lane is */
    float row_slope; /* 1 / focal */
    float along;     /* cells that a row covers, for each depth^2 * nearness step */
    int most_bits;
    uint32_t haze_color;
} GroundMap;

/* For each lane, one column of one mip level. Positions are in 65536ths of a texel. */
typedef struct {
    int32_t starts[STRIP_WIDTH], lasts[STRIP_WIDTH]; /* its first index, and its length less one */
    uint32_t positions[STRIP_WIDTH], steps[STRIP_WIDTH]; /* at row 0, and a row */
    bool wraps; /* or else it stops at its ends, as the sky does */
} WallLanes;

static inline uint32_t to_fixed(float texels) { return (uint32_t)(int64_t)(texels * 65536); }

/* Texel indices for some rows of a strip: few enough to stay in the nearest cache. */
enum { BAND_ROWS = 64 };
typedef struct {
    _Alignas(64) uint32_t indices[BAND_ROWS][STRIP_WIDTH];
} Band;

/* A pixel is texel * max(light, glow) + haze. With no light it is just the texel. */
typedef struct {
    const uint32_t *texels;
    const uint32_t *steep_texels; /* blended in by steepness; NULL for none */
    bool glows;
    const Light *left, *right;
    int16_t share_per_lane; /* of the way from left to right, in 32768ths */
    const uint32_t *haze;
    int haze_step; /* 1 for a colour a row, or 0 for one for all */
} Shading;

/* What a row's two sides say of its steep texture. Most rows need only one of the two. */
typedef enum { STEEP_NOWHERE, STEEP_IN_PART, STEEP_ALL_OVER } Steepness;

static inline Steepness steepness_of_row(const Shading *shading, int row) {
    const int nearly_full = 2 * 253;
    int sum = shading->left[row].channels[STEEPNESS_CHANNEL] +
              shading->right[row].channels[STEEPNESS_CHANNEL];
    return sum <= 0 ? STEEP_NOWHERE : sum < nearly_full ? STEEP_IN_PART : STEEP_ALL_OVER;
}

/* A strip of the frame, and the nearness of what each of its pixels shows. */
typedef struct {
    uint32_t *pixels;
    int stride;
    float (*nearness)[STRIP_WIDTH];
    int left; /* in the frame */
} Tile;

/* A swath's nearness in a lane is left + (right - left) * shares[lane], or else bases[lane]. */
typedef struct {
    float bases[STRIP_WIDTH], shares[STRIP_WIDTH];
    const float *left, *right; /* NULL where it is the same in every row */
} Relief;

/* A quantity that is linear in the frame: value + per_column * column + per_row * row. */
typedef struct {
    float value, per_column, per_row;
} Gradient;

static inline float gradient_at_column(Gradient gradient, int column) {
    return gradient.value + gradient.per_column * (float)column;
}

static inline float gradient_at(Gradient gradient, int column, int row) {
    return gradient_at_column(gradient, column) + gradient.per_row * (float)row;
}

/* One coordinate of the point that a pixel shows: offset + depth * the gradient. */
typedef struct {
    float offset;
    Gradient per_depth;
} CardAxis;

/* The pixels of a block share a texel, though each has its own depth test. */
typedef struct {
    int columns; /* 1 or 2 */
    int rows;    /* 1, 2, 4 or 8 */
} BlockSize;

/* A pixel becomes texel * max(light, glow) + tint * coverage + pixel * (1 - cover * coverage). */
typedef struct {
    const uint32_t *texels;
    int width, height;
    Gradient nearness;
    float pull;    /* its nearness is multiplied by this before it is compared with the level's */
    bool is_decal; /* it takes the level's depth, wherever w is between -1 and 1 */
    BlockSize block;
    CardAxis u, v, w;                                                /* u and v in texels */
    uint16_t light[CHANNEL_COUNT], tint[CHANNEL_COUNT], glow, cover; /* in LIGHT_FULL */
} CardPaint;

/* The row whose texel serves all of a row's block. */
static inline int card_block_middle(const CardPaint *paint, Rows rows, int row) {
    return clamp_int((row & -paint->block.rows) + paint->block.rows / 2, rows.top, rows.bottom - 1);
}

typedef struct {
    /* The first slice is carried up to rows.top, and the last down to rows.bottom. */
    void (*depth)(const Flank *flank, const Span *span, Rows rows, float least, float most);
    void (*light)(const Lighting *lighting, const Flank *flank, const LightPlace *place,
                  const Knots *knots);
    void (*spread)(const Knots *knots, Light *light);
    void (*map)(const GroundMap *map, Rows rows, const GroundRows *ground);
    void (*locate_ground)(const GroundRows *ground, Rows rows, Band *band);
    void (*locate_wall)(const WallLanes *wall, Rows rows, Band *band);
    void (*shade)(const Shading *shading, const Swath *swath, Rows rows, const Band *band,
                  const Tile *tile);
    void (*relief)(const Relief *relief, const Swath *swath, Rows rows, const Tile *tile);
    /* Draws a chunk of blocks side by side, from `lane` on. */
    void (*card)(const CardPaint *paint, int lane, Rows rows, const Tile *tile);
} Kernels;

extern const Kernels kernels_plain;

/* The fastest set that this processor can run. */
const Kernels *kernels_fastest(void);
