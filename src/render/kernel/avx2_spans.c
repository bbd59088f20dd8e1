/* The twin of plain_spans.c. */
#include "render/kernel/lanes.h"
#include "render/kernel/plain.h"
#include "world/ground.h"

#ifdef KERNELS_HAVE_AVX2

AVX2 void avx2_depth(const Column *column, const Slice *slices, int count) {
    float *nearness = column->nearness, *steps = column->nearness_steps;
    for (const Slice *next = slices; next < slices + count; next++) {
        const Slice slice = *next;
        Floats rows = floats_from(LANE_NUMBERS), step = floats_all(fabsf(slice.nearness_step));
        int row = slice.top;
        do {
            floats_store(nearness + row, floats_clamp(slice.nearness + slice.nearness_step * rows,
                                                      NEARNESS_LEAST, NEARNESS_MOST));
            floats_store(steps + row, step);
            rows += (float)CHUNK;
        } while ((row += CHUNK) < slice.bottom);
    }
}

/* The shares of a chunk at which four rows lie, for each of their channels. */
LANEWISE Halves row_shares(int first) {
    const int64_t eighths = 0x1000100010001000;
    return (Halves)_mm256_setr_epi64x(eighths * first, eighths * (first + 1), eighths * (first + 4),
                                      eighths * (first + 5));
}

LANEWISE Pixels shade_chunk(Pixels texels, const Knot *knot, Halves haze_color, bool glows) {
    Halves from = halves_repeat(&knot[0]), change = halves_repeat(&knot[1]) - from;
    Halves low = from + halves_share(change, row_shares(0)),
           high = from + halves_share(change, row_shares(2));
    Halves low_haze = halves_scale(haze_color, halves_fourth(low)),
           high_haze = halves_scale(haze_color, halves_fourth(high));
    if (glows)
        low = halves_max(low, halves_top_low(texels)),
        high = halves_max(high, halves_top_high(texels));
    return halves_join(halves_scale(halves_low(texels), low) + low_haze,
                       halves_scale(halves_high(texels), high) + high_haze);
}

LANEWISE Halves haze_color_of(const Column *column) {
    return halves_low((Pixels)ints_all((int)column->haze_color));
}

/* The lanes' shares are of 64. */
LANEWISE Pixels mix_texels(Pixels from, Pixels to, Ints shares) {
    Ints pair = (64 - shares) | shares << 8;
    __m256i weights = (__m256i)(pair | pair << 16);
    __m256i low = _mm256_maddubs_epi16(_mm256_unpacklo_epi8((__m256i)from, (__m256i)to),
                                       _mm256_unpacklo_epi32(weights, weights));
    __m256i high = _mm256_maddubs_epi16(_mm256_unpackhi_epi8((__m256i)from, (__m256i)to),
                                        _mm256_unpackhi_epi32(weights, weights));
    return halves_join((Halves)low >> 6, (Halves)high >> 6);
}

/* Where the texels of a run lie in a texture. Finding them all first, and fetching them in a loop
 * of its own, keeps each loop short enough for the processor to overlap many of its turns. */
LANEWISE void find_ground_texels(const Column *column, Run run, const GroundPaint *paint,
                                 int most_bits, uint32_t *indices) {
    Vec2 start = vec2_scale(ground_within_cell(column->eye), 65536),
         ray = vec2_scale(column->ray, 65536);
    const float *nearness = column->nearness, *steps = column->nearness_steps;
    float along = paint->along, across = paint->across;
    for (int row = run.top; row < run.bottom; row += CHUNK) {
        Floats depth = 1 / floats_load(nearness + row);
        Floats footprint =
            depth * floats_max(depth * floats_load(steps + row) * along, floats_all(across));
        /* Subtracting with saturation stops at 0, which is half of the clamp. */
        Ints unclamped =
            (Ints)_mm256_subs_epu16((__m256i)ints_all(127), (__m256i)((Pixels)footprint >> 23));
        Pixels bits = (Pixels)ints_min(unclamped, ints_all(most_bits)), dropped = 16 - bits;
        Pixels u = (Pixels)ints_from(start.x + ray.x * depth),
               v = (Pixels)ints_from(start.y + ray.y * depth);
        /* The bit set above u's fraction ends up as the start of the level. */
        u = (Pixels)_mm256_blend_epi16((__m256i)u, (__m256i)ints_all(1 << 16), 0xaa);
        pixels_store(indices + row, u >> dropped << bits | (v & 0xffff) >> dropped);
    }
}

LANEWISE void shade_ground(const Column *column, Run run, const uint32_t *texels, bool glows) {
    Halves haze_color = haze_color_of(column);
    uint32_t *pixels = column->pixels;
    for (int row = run.top; row < run.bottom; row += CHUNK)
        pixels_store(pixels + row, shade_chunk(pixels_fetch(texels, pixels + row), run.knots++,
                                               haze_color, glows));
}

LANEWISE void shade_steep_ground(const Column *column, Run run, const GroundPaint *paint,
                                 const uint32_t *steep_indices) {
    Halves haze_color = haze_color_of(column);
    uint32_t *pixels = column->pixels;
    const uint32_t *gentle = paint->texture.texels, *steep = paint->steep.texels;
    for (int row = run.top; row < run.bottom; row += CHUNK, run.steepness++) {
        Pixels texels = pixels_fetch(gentle, pixels + row);
        int upper = run.steepness[0], lower = run.steepness[1];
        if (upper + lower > 0)
            texels = mix_texels(texels, pixels_fetch(steep, steep_indices + row),
                                (upper * CHUNK + 16 + (lower - upper) * LANE_NUMBERS) >> 5);
        pixels_store(pixels + row, shade_chunk(texels, run.knots++, haze_color, true));
    }
}

AVX2 void avx2_ground(const Column *column, const Run *run, const GroundPaint *paint) {
    if (paint->steep.texels &&
        paint->steep.bits != paint->texture.bits) { /* rare: authors' own pictures */
        plain_ground(column, run, paint);
        return;
    }
    find_ground_texels(column, *run, paint, paint->texture.bits, column->pixels);
    if (paint->steep.texels)
        shade_steep_ground(column, *run, paint, column->pixels);
    else if (paint->glows)
        shade_ground(column, *run, paint->texture.texels, true);
    else
        shade_ground(column, *run, paint->texture.texels, false);
}

/* A wall's chunk mostly lies within eight neighbouring texels: one load and a shuffle get them. */
LANEWISE void shade_wall(const Column *column, Run run, WallPaint paint, bool glows) {
    Halves haze_color = haze_color_of(column);
    uint32_t *pixels = column->pixels;
    Pixels offsets = (Pixels)LANE_NUMBERS * paint.step;
    for (int row = run.top; row < run.bottom; row += CHUNK, paint.position += CHUNK * paint.step) {
        uint32_t position = paint.position & (paint.last << 16 | 0xffff), first = position >> 16;
        uint32_t last = (position + (CHUNK - 1) * paint.step) >> 16;
        Pixels texels =
            last <= paint.last && last - first < CHUNK
                ? pixels_pick(pixels_load(paint.texels + first),
                              (Ints)(((position & 0xffff) + offsets) >> 16))
                : pixels_gather(paint.texels, (Ints)((position + offsets) >> 16 & paint.last));
        pixels_store(pixels + row, shade_chunk(texels, run.knots++, haze_color, glows));
    }
}

AVX2 void avx2_wall(const Column *column, const Run *run, const WallPaint *paint) {
    if (paint->glows)
        shade_wall(column, *run, *paint, true);
    else
        shade_wall(column, *run, *paint, false);
}

AVX2 void avx2_sky(const Column *column, const Run *run, const SkyPaint *shared) {
    const SkyPaint paint = *shared;
    bool enlarged = (CHUNK - 1) * paint.step <= (CHUNK - 2)
                                                    << 16; /* a chunk needs at most eight texels */
    Ints right_share = ints_all(paint.right_share),
         unclamped = paint.position + paint.step * LANE_NUMBERS;
    uint32_t *pixels = column->pixels;
    for (int row = run->top, bottom = run->bottom; row < bottom;
         row += CHUNK, unclamped += CHUNK * paint.step) {
        Ints position = ints_min(ints_max(unclamped, ints_all(0)), ints_all(paint.last << 16)),
             index = position >> 16;
        Pixels upper, lower;
        if (enlarged) {
            int first = index[0];
            Pixels texels = mix_texels(pixels_load(paint.left + first),
                                       pixels_load(paint.right + first), right_share);
            upper = pixels_pick(texels, index - first),
            lower = pixels_pick(texels, index - first + 1);
        } else {
            PixelPairs left = pixels_gather_pairs(paint.left, index),
                       right = pixels_gather_pairs(paint.right, index);
            upper = mix_texels(left.first, right.first, right_share),
            lower = mix_texels(left.second, right.second, right_share);
        }
        pixels_store(pixels + row, mix_texels(upper, lower, position >> 10 & 63));
    }
}
#endif
