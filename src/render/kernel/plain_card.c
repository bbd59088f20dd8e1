/* The kernel that lays a card over what is already drawn. */
#include "render/kernel/plain.h"

/* For a decal, |w| < 1 is multiplied through by the nearness, which saves dividing. */
static bool card_shows(const CardPaint *paint, int column, int row, float level_nearness) {
    if (!paint->is_decal)
        return gradient_at(paint->nearness, column, row) * paint->pull > level_nearness;
    return fabsf(paint->w.offset * level_nearness + gradient_at(paint->w.per_depth, column, row)) <
           level_nearness;
}

/* The texel under a pixel, or 0 (clear) if it is off the card. */
static uint32_t card_texel(const CardPaint *paint, int column, int row, float level_nearness) {
    float depth =
        1 / (paint->is_decal ? level_nearness : gradient_at(paint->nearness, column, row));
    float u = paint->u.offset + depth * gradient_at(paint->u.per_depth, column, row);
    float v = paint->v.offset + depth * gradient_at(paint->v.per_depth, column, row);
    bool inside = u >= 0 && u < (float)paint->width && v >= 0 && v < (float)paint->height;
    return inside ? paint->texels[(int)u * paint->height + (int)v] : 0;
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
        int middle = card_block_middle(paint, rows, row);
        for (int index = lane; index < lane + CHUNK * paint->block.columns; index++) {
            if (!card_shows(paint, tile->left + index, row, tile->nearness[row][index])) continue;
            int first = index & -paint->block.columns;
            uint32_t texel =
                card_texel(paint, tile->left + first, middle, tile->nearness[middle][first]);
            if (texel != 0) pixels[index] = lay_over(paint, texel, pixels[index]);
        }
    }
}
