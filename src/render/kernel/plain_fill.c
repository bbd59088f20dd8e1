/* The kernels that fill a swath's pixels. */
#include "render/kernel/plain.h"

void plain_locate_ground(const GroundRows *ground, Rows rows, Band *restrict band) {
    for (int row = rows.top; row < rows.bottom; row++) {
        uint32_t place = ground->places[row], stride = ground->strides[row],
                 size = ground->sizes[row];
        for (uint32_t lane = 0; lane < STRIP_WIDTH; lane++) {
            uint32_t u = (place + stride * lane) & 0xffff,
                     v = ((place >> 16) + (stride >> 16) * lane) & 0xffff;
            /* The level starts at size * size, which is the same as `size` columns further on. */
            band->indices[row - rows.top][lane] =
                (size + (u * size >> 16)) * size + (v * size >> 16);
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

/* A texel's channel times 257, with the steep texture's blended in. */
static int blend_channel(uint32_t gentle, uint32_t steep, int channel, int steepness) {
    uint32_t share = (uint32_t)steepness * 257;
    return (int)(((uint32_t)pixel_channel(gentle, channel) * 257 * (0xffff - share) >> 16) +
                 ((uint32_t)pixel_channel(steep, channel) * 257 * share >> 16));
}

static void light_row(const Shading *shading, int row, const uint32_t *indices,
                      uint32_t *restrict texels) {
    const int16_t *left = shading->left[row].channels, *right = shading->right[row].channels;
    bool is_steep = shading->steep_texels && left[STEEPNESS_CHANNEL] + right[STEEPNESS_CHANNEL] > 0;
    uint32_t haze = shading->haze[row * shading->haze_step], lit[STRIP_WIDTH] = {0};
    for (int channel = 0; channel < 3; channel++) {
        int values[STRIP_WIDTH];
        for (int lane = 0; lane < STRIP_WIDTH; lane++)
            values[lane] = pixel_channel(texels[lane], channel) * 257;
        for (int lane = 0; is_steep && lane < STRIP_WIDTH; lane++)
            values[lane] =
                blend_channel(texels[lane], shading->steep_texels[indices[lane]], channel,
                              fixed_lerp(left[STEEPNESS_CHANNEL], right[STEEPNESS_CHANNEL],
                                         shading->shares[lane]));
        for (int lane = 0; lane < STRIP_WIDTH; lane++) {
            int light = max_int(fixed_lerp(left[channel], right[channel], shading->shares[lane]),
                                pixel_channel(texels[lane], 3));
            lit[lane] |=
                (uint32_t)min_int((values[lane] * light >> 16) + pixel_channel(haze, channel), 255)
                << 8 * channel;
        }
    }
    for (int lane = 0; lane < STRIP_WIDTH; lane++) texels[lane] = lit[lane];
}

void plain_shade(const Shading *shading, const Swath *swath, Rows rows, const Band *band,
                 const Tile *tile) {
    for (int row = rows.top; row < rows.bottom; row++) {
        const uint32_t *indices = band->indices[row - rows.top];
        uint32_t texels[STRIP_WIDTH], *restrict pixels =
                                          tile->pixels + (ptrdiff_t)row * tile->stride;
        for (int lane = 0; lane < STRIP_WIDTH; lane++)
            texels[lane] = shading->texels[indices[lane]];
        if (shading->left) light_row(shading, row, indices, texels);
        for (int lane = 0; lane < STRIP_WIDTH; lane++)
            pixels[lane] = ((row >= swath->tops[lane]) & (row < swath->bottoms[lane]))
                               ? texels[lane]
                               : pixels[lane];
    }
}
