/* The kernels that fill a swath's pixels. */
#include "render/kernel/plain.h"

#include <string.h>

static inline uint16_t high_product(uint16_t a, uint16_t b) {
    return (uint16_t)((uint32_t)a * b >> 16);
}

void plain_locate_ground(const GroundRows *ground, Rows rows, Band *restrict band) {
    for (int row = rows.top; row < rows.bottom; row++) {
        uint32_t place = ground->places[row], stride = ground->strides[row];
        uint16_t size = (uint16_t)ground->sizes[row];
        uint16_t u = (uint16_t)place, v = (uint16_t)(place >> 16);
        for (int lane = 0; lane < STRIP_WIDTH; lane++) {
            /* The level starts at size * size, which is the same as `size` columns further on. */
            uint16_t column = (uint16_t)(size + high_product(u, size));
            band->indices[row - rows.top][lane] = (uint32_t)column * size + high_product(v, size);
            u = (uint16_t)(u + (uint16_t)stride), v = (uint16_t)(v + (uint16_t)(stride >> 16));
        }
    }
}

void plain_locate_wall(const WallLanes *wall, Rows rows, Band *restrict band) {
    for (int row = rows.top; row < rows.bottom; row++)
        for (int lane = 0; lane < STRIP_WIDTH; lane++) {
            int32_t texel =
                (int32_t)(wall->positions[lane] + wall->steps[lane] * (uint32_t)row) >> 16;
            texel =
                wall->wraps ? texel & wall->lasts[lane] : clamp_int(texel, 0, wall->lasts[lane]);
            band->indices[row - rows.top][lane] = (uint32_t)(wall->starts[lane] + texel);
        }
}

/* A row of a strip, one channel at a time: each is a plain array that a compiler can vectorise. */
typedef struct {
    uint16_t lanes[STRIP_WIDTH];
} Plane;

/* Times 257, as fixed_scale wants it. */
static inline Plane plane_of(const uint32_t texels[STRIP_WIDTH], int channel) {
    Plane plane;
    for (int lane = 0; lane < STRIP_WIDTH; lane++)
        plane.lanes[lane] = (uint16_t)((uint16_t)pixel_channel(texels[lane], channel) * 257);
    return plane;
}

static inline Plane light_across(const Shading *shading, Plane shares, int row, int channel) {
    int16_t left = shading->left[row].channels[channel];
    int16_t change = (int16_t)(shading->right[row].channels[channel] - left);
    Plane plane;
    for (int lane = 0; lane < STRIP_WIDTH; lane++)
        plane.lanes[lane] = (uint16_t)(left + fixed_share(change, (int16_t)shares.lanes[lane]));
    return plane;
}

static inline Plane blend_steep(Plane gentle, Plane steep, Plane steepness) {
    for (int lane = 0; lane < STRIP_WIDTH; lane++) {
        uint16_t share = (uint16_t)(steepness.lanes[lane] * 257);
        gentle.lanes[lane] = (uint16_t)(high_product(gentle.lanes[lane], (uint16_t)~share) +
                                        high_product(steep.lanes[lane], share));
    }
    return gentle;
}

static inline int16_t at_least(int16_t value, int16_t least) {
    return value > least ? value : least;
}
static inline int16_t at_most(int16_t value, int16_t most) { return value < most ? value : most; }

static void fetch_row(const uint32_t *texels, const uint32_t *indices, uint32_t *restrict row) {
    for (int lane = 0; lane < STRIP_WIDTH; lane++) row[lane] = texels[indices[lane]];
}

static void light_row(const Shading *shading, Plane shares, int row, const uint32_t *indices,
                      uint32_t *restrict texels) {
    Steepness steepness = shading->steep_texels ? steepness_of_row(shading, row) : STEEP_NOWHERE;
    bool is_blended = steepness == STEEP_IN_PART;
    uint32_t steep[STRIP_WIDTH];
    if (steepness != STEEP_NOWHERE)
        fetch_row(shading->steep_texels, indices, is_blended ? steep : texels);
    Plane glow = plane_of(texels, 3), lit[3];
#pragma GCC unroll 3
    for (int channel = 0; channel < 3; channel++) {
        Plane color = plane_of(texels, channel),
              light = light_across(shading, shares, row, channel);
        if (is_blended)
            color = blend_steep(color, plane_of(steep, channel),
                                light_across(shading, shares, row, STEEPNESS_CHANNEL));
        int haze = pixel_channel(shading->haze[row * shading->haze_step], channel);
        for (int lane = 0; lane < STRIP_WIDTH; lane++)
            light.lanes[lane] =
                (uint16_t)at_least((int16_t)light.lanes[lane], (int16_t)(glow.lanes[lane] >> 8));
        for (int lane = 0; lane < STRIP_WIDTH; lane++)
            lit[channel].lanes[lane] = (uint16_t)at_most(
                (int16_t)(high_product(color.lanes[lane], light.lanes[lane]) + haze), 255);
    }
    for (int lane = 0; lane < STRIP_WIDTH; lane++)
        texels[lane] = (uint16_t)(lit[0].lanes[lane] | lit[1].lanes[lane] << 8) |
                       (uint32_t)lit[2].lanes[lane] << 16;
}

void plain_shade(const Shading *shading, const Swath *swath, Rows rows, const Band *band,
                 const Tile *tile) {
    Rows whole = swath_whole_rows(swath, rows);
    Plane shares;
    for (int lane = 0; lane < STRIP_WIDTH; lane++)
        shares.lanes[lane] = (uint16_t)((lane - swath->first) * shading->share_per_lane);
    for (int row = rows.top; row < rows.bottom; row++) {
        const uint32_t *indices = band->indices[row - rows.top];
        uint32_t texels[STRIP_WIDTH], *pixels = tile->pixels + (ptrdiff_t)row * tile->stride;
        fetch_row(shading->texels, indices, texels);
        if (shading->left) light_row(shading, shares, row, indices, texels);
        if (row >= whole.top && row < whole.bottom) {
            memcpy(pixels, texels, sizeof texels);
            continue;
        }
        for (int lane = swath->first; lane <= swath->last; lane++)
            if (row >= swath->tops[lane] && row < swath->bottoms[lane]) pixels[lane] = texels[lane];
    }
}
