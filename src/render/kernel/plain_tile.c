/* The kernels that work on a whole strip: cards, and the turn from columns into rows. */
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
    int kept = KNOT_FULL - fixed_scale(coverage, paint->cover);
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

void plain_card(const Tile *tile, Bounds bounds, const CardPaint *paint) {
    bounds.bottom += (bounds.top - bounds.bottom) & (CHUNK - 1); /* whole chunks */
    for (int column = bounds.left; column < bounds.right; column++) {
        int start = (column - tile->left) * tile->stride;
        for (int row = bounds.top; row < bounds.bottom; row++) {
            uint32_t texel = card_texel(paint, column, row, tile->nearness[start + row]);
            if (texel != 0)
                tile->pixels[start + row] = lay_over(paint, texel, tile->pixels[start + row]);
        }
    }
}

void plain_transpose(const Tile *tile, Image frame) {
    for (int row = 0; row < frame.height; row++) {
        uint32_t *pixels = image_at(frame, tile->left, row);
        for (int column = 0; column < tile->width; column++)
            pixels[column] = tile->pixels[column * tile->stride + row];
    }
}
