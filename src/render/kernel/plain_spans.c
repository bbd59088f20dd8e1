/* The kernels that fill a column: its depth, and its ground, walls and sky. */
#include "render/kernel/plain.h"
#include "world/ground.h"

#include <string.h>

void plain_depth(const Column *column, const Slice *slices, int count) {
    for (const Slice *slice = slices; slice < slices + count; slice++)
        for (int row = slice->top; row < slice->bottom; row += CHUNK)
            for (int lane = 0; lane < CHUNK; lane++) {
                float nearness =
                    slice->nearness + slice->nearness_step * (float)(row - slice->top + lane);
                column->nearness[row + lane] = clamp_float(nearness, NEARNESS_LEAST, NEARNESS_MOST);
                column->nearness_steps[row + lane] = fabsf(slice->nearness_step);
            }
}

/* Lights a chunk of texels, blending from one knot to the next. */
static void shade_chunk(const uint32_t texels[CHUNK], const Knot *knot, uint32_t haze_color,
                        uint32_t *restrict pixels) {
    uint32_t shaded[CHUNK] = {0};
    for (int channel = 0; channel < 3; channel++)
        for (int lane = 0; lane < CHUNK; lane++) {
            int share = lane * ((SHARE_FULL + 1) / CHUNK);
            int light = fixed_lerp(knot[0].channels[channel], knot[1].channels[channel], share);
            int haze = fixed_lerp(knot[0].channels[KNOT_HAZE], knot[1].channels[KNOT_HAZE], share);
            int value = fixed_scale(pixel_channel(texels[lane], channel),
                                    max_int(light, pixel_channel(texels[lane], 3))) +
                        fixed_scale(pixel_channel(haze_color, channel), haze);
            shaded[lane] |= (uint32_t)min_int(value, 255) << 8 * channel;
        }
    memcpy(pixels, shaded, sizeof shaded);
}

/* A float's exponent is the floor of its logarithm, for the price of a shift. */
static int floor_log2(float value) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return (int)(bits >> 23) - 127;
}

/* u and v are in 65536ths of a cell. `footprint` is the cells that the pixel covers, which picks
 * the mip level whose texels are about that size. */
static uint32_t flat_texel(FlatTexture texture, uint32_t u, uint32_t v, float footprint) {
    int bits = clamp_int(-floor_log2(footprint), 0, texture.bits);
    uint32_t across = (u & 0xffff) >> (16 - bits), down = (v & 0xffff) >> (16 - bits);
    return texture.texels[(uint32_t)texture_level_start(bits) + (across << bits) + down];
}

static void fetch_ground(const Column *column, const GroundPaint *paint, FlatTexture texture,
                         int row, uint32_t texels[CHUNK]) {
    Vec2 start = vec2_scale(ground_within_cell(column->eye), 65536),
         ray = vec2_scale(column->ray, 65536);
    for (int lane = 0; lane < CHUNK; lane++) {
        float depth = 1 / column->nearness[row + lane];
        float footprint =
            depth *
            max_float(depth * column->nearness_steps[row + lane] * paint->along, paint->across);
        Vec2 place = vec2_along(start, ray, depth);
        texels[lane] =
            flat_texel(texture, (uint32_t)(int64_t)place.x, (uint32_t)(int64_t)place.y, footprint);
    }
}

/* `share` is of 64. */
static uint32_t mix_texels(uint32_t from, uint32_t to, int share) {
    uint32_t mixed = 0;
    for (int channel = 0; channel < 4; channel++)
        mixed |= (uint32_t)((pixel_channel(from, channel) * (64 - share) +
                             pixel_channel(to, channel) * share) >>
                            6)
                 << 8 * channel;
    return mixed;
}

void plain_ground(const Column *column, const Run *run, const GroundPaint *paint) {
    for (int chunk = 0, row = run->top; row < run->bottom; chunk++, row += CHUNK) {
        uint32_t texels[CHUNK], steep[CHUNK];
        fetch_ground(column, paint, paint->texture, row, texels);
        int upper = run->steepness[chunk], lower = run->steepness[chunk + 1];
        if (paint->steep.texels && upper + lower > 0) {
            fetch_ground(column, paint, paint->steep, row, steep);
            for (int lane = 0; lane < CHUNK; lane++)
                texels[lane] = mix_texels(texels[lane], steep[lane],
                                          (upper * CHUNK + (lower - upper) * lane + 16) >> 5);
        }
        shade_chunk(texels, &run->knots[chunk], column->haze_color, column->pixels + row);
    }
}

void plain_wall(const Column *column, const Run *run, const WallPaint *paint) {
    for (int chunk = 0, row = run->top; row < run->bottom; chunk++, row += CHUNK) {
        uint32_t texels[CHUNK];
        for (int lane = 0; lane < CHUNK; lane++) {
            uint32_t position = paint->position + paint->step * (uint32_t)(chunk * CHUNK + lane);
            texels[lane] = paint->texels[position >> 16 & paint->last];
        }
        shade_chunk(texels, &run->knots[chunk], column->haze_color, column->pixels + row);
    }
}

/* The sky is enlarged several times, so it alone is filtered: between four texels. */
void plain_sky(const Column *column, const Run *run, const SkyPaint *paint) {
    for (int row = run->top; row < run->bottom; row++) {
        int position =
            clamp_int(paint->position + paint->step * (row - run->top), 0, paint->last << 16);
        int upper = position >> 16;
        column->pixels[row] = mix_texels(
            mix_texels(paint->left[upper], paint->right[upper], paint->right_share),
            mix_texels(paint->left[upper + 1], paint->right[upper + 1], paint->right_share),
            position >> 10 & 63);
    }
}
