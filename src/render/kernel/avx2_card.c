/* The twin of plain_card.c. */
#include "render/kernel/lanes.h"
#include "render/kernel/plain.h"

#ifdef KERNELS_HAVE_AVX2

typedef struct {
    Halves light, tint, glow, cover;
} Factors;

LANEWISE Factors factors_of(const CardPaint *paint) {
    return (Factors){halves_repeat(paint->light), halves_repeat(paint->tint),
                     (Halves){0} + paint->glow, (Halves){0} + paint->cover};
}

LANEWISE Halves lay_half_over(const Factors *factors, Halves texels, Halves glow, Halves coverage,
                              Halves pixels) {
    Halves kept = LIGHT_FULL - halves_scale(coverage, factors->cover);
    return halves_scale(texels, halves_max(factors->light, glow)) +
           halves_scale(coverage, factors->tint) + halves_scale(pixels, kept);
}

LANEWISE Pixels lay_over(const Factors *factors, Pixels texels, Pixels pixels) {
    Pixels top = texels >> 24;
    Halves coverage = (Halves)((top & SPRITE_COVERAGE_MASK) | top >> 5),
           glow = (Halves)(top & SPRITE_GLOW_MASK) * factors->glow;
    return halves_join(lay_half_over(factors, halves_low(texels), halves_spread(glow, 0, 1, 4, 5),
                                     halves_spread(coverage, 0, 0, 4, 4), halves_low(pixels)),
                       lay_half_over(factors, halves_high(texels),
                                     halves_spread(glow, 8, 9, 12, 13),
                                     halves_spread(coverage, 8, 8, 12, 12), halves_high(pixels)));
}

/* A gradient, with its part that depends on the column already worked out. */
typedef struct {
    Floats top, per_row;
} Ramp;

LANEWISE Ramp ramp_of(Gradient gradient, Floats columns) {
    return (Ramp){gradient.value + gradient.per_column * columns, floats_all(gradient.per_row)};
}

LANEWISE Floats ramp_at(Ramp ramp, Floats row) { return ramp.top + ramp.per_row * row; }

/* The rows that have something to draw. As for a swath, finding and fetching are separate loops,
 * which keeps each short enough for the processor to overlap many of its turns. */
typedef struct {
    Indices indices[BAND_ROWS];
    Ints masks[BAND_ROWS];
    int rows[BAND_ROWS];
} Found;

LANEWISE int find_texels(const CardPaint *paint, int lane, Rows rows, const Tile *tile,
                         bool is_decal, Found *restrict found) {
    Floats columns = floats_from(tile->left + lane + LANE_NUMBERS),
           at = floats_all((float)rows.top);
    Ramp plane = ramp_of(is_decal ? paint->w.per_depth : paint->nearness, columns);
    Ramp across = ramp_of(paint->u.per_depth, columns), down = ramp_of(paint->v.per_depth, columns);
    int count = 0;
    for (int row = rows.top; row < rows.bottom; row++, at += 1) {
        Floats level_nearness = floats_load(&tile->nearness[row][lane]),
               nearness = ramp_at(plane, at);
        Floats depth = 1 / (is_decal ? level_nearness : nearness);
        Ints shows = is_decal ? (Floats)((Ints)(paint->w.offset + depth * nearness) & INT32_MAX) < 1
                              : nearness * paint->pull > level_nearness;
        Floats u = paint->u.offset + depth * ramp_at(across, at),
               v = paint->v.offset + depth * ramp_at(down, at);
        shows &= (u >= 0) & (u < (float)paint->width) & (v >= 0) & (v < (float)paint->height);
        pixels_store(found->indices[count].at,
                     ((Pixels)ints_from(u) * (uint32_t)paint->height + (Pixels)ints_from(v)) &
                         (Pixels)shows);
        found->masks[count] = shows;
        found->rows[count] = row;
        count += !ints_none(shows);
    }
    return count;
}

AVX2 void avx2_card(const CardPaint *paint, int lane, Rows rows, const Tile *tile) {
    const uint32_t *picture = paint->texels;
    uint32_t *pixels = tile->pixels + lane;
    ptrdiff_t stride = tile->stride;
    Found found;
    for (int top = rows.top; top < rows.bottom; top += BAND_ROWS) {
        Rows band = {top, min_int(top + BAND_ROWS, rows.bottom)};
        int count = paint->is_decal ? find_texels(paint, lane, band, tile, true, &found)
                                    : find_texels(paint, lane, band, tile, false, &found);
        Factors factors = factors_of(paint);
        for (int index = 0; index < count; index++) {
            Pixels texels =
                pixels_fetch(picture, found.indices[index].at) & (Pixels)found.masks[index];
            uint32_t *chunk = pixels + found.rows[index] * stride;
            pixels_store(chunk, lay_over(&factors, texels, pixels_load(chunk)));
        }
    }
}
#endif
