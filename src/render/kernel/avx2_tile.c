/* The twin of plain_tile.c. */
#include "render/kernel/lanes.h"
#include "render/kernel/plain.h"

#ifdef KERNELS_HAVE_AVX2

typedef struct {
    Halves light, tint, glow, cover;
} Factors;

LANEWISE Factors factors_of(const CardPaint *paint) {
    const uint16_t light[4] = {paint->light[0], paint->light[1], paint->light[2], 0};
    const uint16_t tint[4] = {paint->tint[0], paint->tint[1], paint->tint[2], 0};
    return (Factors){halves_repeat(light), halves_repeat(tint), (Halves){0} + paint->glow,
                     (Halves){0} + paint->cover};
}

LANEWISE Halves lay_half_over(const Factors *factors, Halves texels, Halves glow, Halves coverage,
                              Halves pixels) {
    Halves kept = KNOT_FULL - halves_scale(coverage, factors->cover);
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

LANEWISE Floats gradient_at(Gradient gradient, int column, Floats rows) {
    return gradient_at_column(gradient, column) + gradient.per_row * rows;
}

LANEWISE Floats axis_at(CardAxis axis, int column, Floats rows, Floats depth) {
    return axis.offset + depth * gradient_at(axis.per_depth, column, rows);
}

/* A chunk with something to draw. As with the ground, finding and fetching are separate loops. */
enum { BATCH = 32 };
typedef struct {
    Ints indices[BATCH], masks[BATCH];
    int places[BATCH];
    int count;
} Batch;

LANEWISE void draw_batch(Batch *batch, const Factors *factors, const uint32_t *picture,
                         uint32_t *pixels) {
    for (int index = 0; index < batch->count; index++) {
        Pixels texels = pixels_fetch(picture, (const uint32_t *)&batch->indices[index]) &
                        (Pixels)batch->masks[index];
        uint32_t *chunk = pixels + batch->places[index];
        pixels_store(chunk, lay_over(factors, texels, pixels_load(chunk)));
    }
    batch->count = 0;
}

LANEWISE void draw_card(Tile tile, Bounds bounds, const CardPaint paint, bool is_decal) {
    Factors factors = factors_of(&paint);
    Batch batch;
    batch.count = 0;
    for (int column = bounds.left; column < bounds.right; column++) {
        int start = (column - tile.left) * tile.stride;
        Floats rows = floats_from(bounds.top + LANE_NUMBERS);
        for (int row = bounds.top; row < bounds.bottom; row += CHUNK, rows += (float)CHUNK) {
            Floats level_nearness = floats_load(tile.nearness + start + row),
                   nearness = gradient_at(paint.nearness, column, rows);
            Floats depth = 1 / (is_decal ? level_nearness : nearness);
            Ints shows = is_decal
                             ? (Floats)((Ints)axis_at(paint.w, column, rows, depth) & INT32_MAX) < 1
                             : nearness * paint.pull > level_nearness;
            Floats u = axis_at(paint.u, column, rows, depth),
                   v = axis_at(paint.v, column, rows, depth);
            shows &= (u >= 0) & (u < (float)paint.width) & (v >= 0) & (v < (float)paint.height);
            batch.indices[batch.count] = (ints_from(u) * paint.height + ints_from(v)) & shows;
            batch.masks[batch.count] = shows;
            batch.places[batch.count] = start + row;
            batch.count += !ints_none(shows);
            if (batch.count == BATCH) draw_batch(&batch, &factors, paint.texels, tile.pixels);
        }
    }
    draw_batch(&batch, &factors, paint.texels, tile.pixels);
}

AVX2 void avx2_card(const Tile *tile, Bounds bounds, const CardPaint *paint) {
    if (paint->is_decal)
        draw_card(*tile, bounds, *paint, true);
    else
        draw_card(*tile, bounds, *paint, false);
}

/* Four rows of one column, beside the same rows of the column four further on. */
LANEWISE Floats load_pair(const uint32_t *column, int stride) {
    return _mm256_loadu2_m128((const float *)column + 4 * (ptrdiff_t)stride, (const float *)column);
}

/* Turns four rows of eight columns. */
LANEWISE void turn_block(const uint32_t *columns, int stride, Floats rows[4]) {
    Floats a = load_pair(columns, stride), b = load_pair(columns + stride, stride);
    Floats c = load_pair(columns + 2 * (ptrdiff_t)stride, stride),
           d = load_pair(columns + 3 * (ptrdiff_t)stride, stride);
    Floats upper_ab = _mm256_unpacklo_ps(a, b), lower_ab = _mm256_unpackhi_ps(a, b);
    Floats upper_cd = _mm256_unpacklo_ps(c, d), lower_cd = _mm256_unpackhi_ps(c, d);
    rows[0] = _mm256_shuffle_ps(upper_ab, upper_cd, 0x44),
    rows[1] = _mm256_shuffle_ps(upper_ab, upper_cd, 0xee);
    rows[2] = _mm256_shuffle_ps(lower_ab, lower_cd, 0x44),
    rows[3] = _mm256_shuffle_ps(lower_ab, lower_cd, 0xee);
}

AVX2 void avx2_transpose(const Tile *shared, Image frame) {
    enum { ROWS = 4, PREFETCH_ROWS = 16 };
    Tile tile = *shared;
    int row = 0;
    for (; tile.width == STRIP_WIDTH && row + ROWS <= frame.height; row += ROWS)
        for (int column = 0; column < STRIP_WIDTH; column += 2 * CHUNK) {
            Floats left[ROWS], right[ROWS];
            turn_block(tile.pixels + (ptrdiff_t)column * tile.stride + row, tile.stride, left);
            turn_block(tile.pixels + (ptrdiff_t)(column + CHUNK) * tile.stride + row, tile.stride,
                       right);
#pragma GCC unroll 4
            for (int index = 0; index < ROWS; index++) {
                uint32_t *pixels = image_at(frame, tile.left + column, row + index);
#ifdef NT
                _mm256_stream_ps((float *)pixels, left[index]);
                _mm256_stream_ps((float *)pixels + CHUNK, right[index]);
#else
#ifdef PF
                __builtin_prefetch(pixels + PF * frame.stride, 1);
#endif
                pixels_store(pixels, (Pixels)left[index]);
                pixels_store(pixels + CHUNK, (Pixels)right[index]);
#endif
            }
        }
    if (row == frame.height) return;
    tile.pixels += row; /* the last few rows, or all of a narrow strip */
    plain_transpose(
        &tile, (Image){image_at(frame, 0, row), frame.width, frame.height - row, frame.stride});
}
#endif
