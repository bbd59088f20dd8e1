/* The kernel that lays a card over what is already drawn. */
#include "render/kernel/plain.h"

static float axis_at(CardAxis axis, int column, int row, float depth) {
    return axis.offset + depth * (gradient_at_column(axis.per_depth, column) +
                                  axis.per_depth.per_row * (float)row);
}

/* The texel that a pixel shows, or 0 (clear) if it is hidden or off the card. */
static uint32_t card_texel(const CardPaint *paint, int column, int row, float level_nearness) {
    float nearness =
        gradient_at_column(paint->nearness, column) + paint->nearness.per_row * (float)row;
    float depth = 1 / (paint->is_decal ? level_nearness : nearness);
    float u = axis_at(paint->u, column, row, depth), v = axis_at(paint->v, column, row, depth);
    bool shows = paint->is_decal ? fabsf(axis_at(paint->w, column, row, depth)) < 1
                                 : nearness * paint->pull > level_nearness;
    bool inside = u >= 0 && u < (float)paint->width && v >= 0 && v < (float)paint->height;
    return shows && inside ? paint->texels[(int)u * paint->height + (int)v] : 0;
}

static uint32_t lay_over(const CardPaint *paint, uint32_t texel, uint32_t pixel) {
    int top = pixel_channel(texel, 3), coverage = (top & SPRITE_COVERAGE_MASK) | top >> 5;
    int glow = (top & SPRITE_GLOW_MASK) * paint->glow;
    int kept = LIGHT_FULL - fixed_scale(coverage, paint->cover);
    uint32_t result = 0;
    for (int channel = 0; channel < 3; channel++) {
        int value =
            fixed_scale(pixel_channel(texel, channel), max_int(paint->light[channel], glow)) +
            fixed_scale(coverage, paint->tint[channel]) +
            fixed_scale(pixel_channel(pixel, channel), kept);
        result |= (uint32_t)min_int(value, 255) << 8 * channel;
    }
    return result;
}

void plain_card(const CardPaint *paint, int lane, Rows rows, const Tile *tile) {
    for (int row = rows.top; row < rows.bottom; row++) {
        uint32_t *pixels = tile->pixels + (ptrdiff_t)row * tile->stride;
        for (int index = lane; index < lane + CHUNK; index++) {
            uint32_t texel = card_texel(paint, tile->left + index, row, tile->nearness[row][index]);
            if (texel != 0) pixels[index] = lay_over(paint, texel, pixels[index]);
        }
    }
}
