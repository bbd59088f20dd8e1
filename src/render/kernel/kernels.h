/* Kernels: the small loops that touch every pixel. Each has a plain C form, which is the one to
 * read, and may have a faster twin. Twins give exactly the same pixels.
 *
 * They work down a column in chunks of eight rows, and always write whole chunks. What they write
 * past a span's end is overwritten by the span below, so no loop needs a ragged tail.
 *
 * Light changes slowly, so it is looked up only at knots, one a chunk, and blended between them. */
#pragma once

#include "render/art/mipmap.h"
#include "render/trace.h"

enum { CHUNK = 8, STRIP_WIDTH = 16, KNOT_FULL = 256 };

/* Nearness is kept between these, so that its inverse is always a fair number. */
#define NEARNESS_LEAST (1 / CAMERA_FAR)
#define NEARNESS_MOST 1e4f

/* A pixel is texel * light + haze colour * haze, with KNOT_FULL for 1. The haze has already been
 * taken out of the light. The channels are in the order of a pixel's bytes. */
enum { KNOT_BLUE, KNOT_GREEN, KNOT_RED, KNOT_HAZE, KNOT_CHANNELS };
typedef struct {
    int16_t channels[KNOT_CHANNELS];
} Knot;

/* Moving light, relative to the eye. Its colour is in LIGHT_FULL. */
enum { LIGHT_FULL = 1 << 14 };
typedef struct {
    Vec3 offset;
    float inverse_range_squared;
    int16_t blue, green, red;
} MovingLight;

/* One column: its ray, and the buffers that the kernels share, each indexed by row. */
typedef struct {
    Vec2 eye, ray;
    float top_slope, slope_step; /* how the ray of row 0 climbs, and the change a row */
    Image lightmap;
    float light_density, haze_density;
    uint32_t haze_color;
    const MovingLight *lights;
    int light_count;

    float *nearness;       /* 1 / depth: kept for the cards to be clipped by */
    float *nearness_steps; /* which tells how much ground a pixel covers */
    uint32_t *pixels;
} Column;

/* Rows to draw, and their knots: at top, top + CHUNK and so on, and one more at the last row. */
typedef struct {
    int top, bottom;
    Knot *knots;
    int32_t *steepness; /* at each knot, 0 to 255 */
} Run;

static inline int run_chunks(const Run *run) {
    return (run->bottom - run->top + CHUNK - 1) / CHUNK;
}

/* Where a run lies in the lightmap. A face goes straight down it, from (s, t) at the top row.
 * Ground and ceilings follow the ray across it, moved down by t. */
typedef struct {
    bool is_face;
    float s, t, t_step;
} LightPlace;

/* A frame of a texture, laid flat with one repeat a cell. */
typedef struct {
    const uint32_t *texels;
    int bits;
} FlatTexture;

typedef struct {
    FlatTexture texture, steep; /* steep.texels is NULL if there is none */
    bool glows;
    float across, along; /* cells that a pixel covers: across * depth, and along * depth^2 * step */
} GroundPaint;

/* One column of one mip level. Positions are in 65536ths of a texel. */
typedef struct {
    const uint32_t *texels;
    uint32_t last; /* the index of the last texel, which is also the mask that wraps round */
    uint32_t position, step;
    bool glows;
} WallPaint;

/* Two neighbouring columns of the panorama, to be blended. Positions are as for a wall. */
typedef struct {
    const uint32_t *left, *right;
    int right_share; /* of 64 */
    int last, position, step;
} SkyPaint;

/* A quantity that is linear in the frame: value + per_column * column + per_row * row. */
typedef struct {
    float value, per_column, per_row;
} Gradient;

static inline float gradient_at_column(Gradient gradient, int column) {
    return gradient.value + gradient.per_column * (float)column;
}

/* One coordinate of the point that a pixel shows: offset + depth * the gradient. */
typedef struct {
    float offset;
    Gradient per_depth;
} CardAxis;

/* A pixel becomes texel * max(light, glow) + tint * coverage + pixel * (1 - cover * coverage). */
typedef struct {
    const uint32_t *texels;
    int width, height;
    Gradient nearness;
    float pull;    /* its nearness is multiplied by this before it is compared with the level's */
    bool is_decal; /* it takes the level's depth, wherever w is between -1 and 1 */
    CardAxis u, v, w;                        /* u and v in texels */
    uint16_t light[3], tint[3], glow, cover; /* blue, green, red; in KNOT_FULL */
} CardPaint;

/* The columns of a strip, one after another, so that going down one is going along in memory. */
typedef struct {
    uint32_t *pixels;
    float *nearness;
    int stride;
    int left, width; /* in the frame */
} Tile;

/* A rectangle of the frame; right and bottom are just outside it. */
typedef struct {
    int left, top, right, bottom;
} Bounds;

typedef struct {
    void (*depth)(const Column *column, const Slice *slices, int count);
    void (*light)(const Column *column, const Run *run, LightPlace place);
    void (*ground)(const Column *column, const Run *run, const GroundPaint *paint);
    void (*wall)(const Column *column, const Run *run, const WallPaint *paint);
    void (*sky)(const Column *column, const Run *run, const SkyPaint *paint);
    void (*card)(const Tile *tile, Bounds bounds, const CardPaint *paint);
    void (*transpose)(const Tile *tile, Image frame);
} Kernels;

extern const Kernels kernels_plain;

/* The fastest set that this processor can run. */
const Kernels *kernels_fastest(void);
