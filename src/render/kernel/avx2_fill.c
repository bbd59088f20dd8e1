/* The twin of plain_fill.c. A row of a strip is two chunks. */
#include "render/kernel/lanes.h"

#ifdef KERNELS_HAVE_AVX2

/* u and v are the two halves of each lane, and one instruction works on both. */
AVX2 void avx2_locate_ground(const GroundRows *ground, Rows rows, Band *restrict band) {
    const uint32_t *starts = ground->places, *strides = ground->strides, *levels = ground->sizes;
    const Halves lanes = (Halves)(LANE_NUMBERS | LANE_NUMBERS << 16);
    uint32_t *indices = band->indices[0];
    for (int row = rows.top; row < rows.bottom; row++, indices += STRIP_WIDTH) {
        Halves stride = (Halves)ints_all((int)strides[row]),
               size = (Halves)ints_all((int)levels[row]);
        Halves places = (Halves)ints_all((int)starts[row]) + stride * lanes;
        Halves sizes = (Halves)((Pixels)size | (Pixels)size << 16);
        __m256i weights = (__m256i)((Pixels)size | 1 << 16);
        pixels_store(indices, (Pixels)_mm256_madd_epi16(
                                  (__m256i)(size + halves_scale(places, sizes)), weights));
        places += stride * CHUNK;
        pixels_store(indices + CHUNK, (Pixels)_mm256_madd_epi16(
                                          (__m256i)(size + halves_scale(places, sizes)), weights));
    }
}

AVX2 void avx2_locate_wall(const WallLanes *wall, Rows rows, Band *band) {
    for (int lane = 0; lane < STRIP_WIDTH; lane += CHUNK) {
        Ints starts = (Ints)pixels_load(wall->starts + lane),
             lasts = (Ints)pixels_load(wall->lasts + lane);
        Pixels steps = pixels_load(wall->steps + lane),
               positions = pixels_load(wall->positions + lane) + steps * (uint32_t)rows.top;
        int count = rows.bottom - rows.top;
        if (wall->wraps)
            for (int row = 0; row < count; row++, positions += steps)
                pixels_store(&band->indices[row][lane],
                             (Pixels)(starts + ((Ints)positions >> 16 & lasts)));
        else
            for (int row = 0; row < count; row++, positions += steps)
                pixels_store(
                    &band->indices[row][lane],
                    (Pixels)(starts +
                             ints_min(ints_max((Ints)positions >> 16, ints_all(0)), lasts)));
    }
}

/* Each gets a loop of its own, with nothing in it that it does not need. */
typedef enum { LOOK_UNLIT, LOOK_LIT, LOOK_GLOWING, LOOK_STEEP } Look;

/* How far across the swath a chunk's pixels are, for each of their channels. */
typedef struct {
    Halves low, high;
} Across;

LANEWISE Across across_of(const Shading *shading, const Swath *swath, int lane) {
    Halves shares =
        (Halves)(lane - swath->first + LANE_NUMBERS) * (uint16_t)shading->share_per_lane;
    return (Across){halves_spread(shares, 0, 1, 4, 5), halves_spread(shares, 8, 9, 12, 13)};
}

typedef struct {
    Halves left, change;
    Pixels haze;
    Steepness steepness;
} RowLight;

LANEWISE Halves blend_steep(Halves gentle, Halves steep, Halves light) {
    Halves share = halves_spread(light, 6, 6, 14, 14);
    return halves_scale(gentle, ~share) + halves_scale(steep, share);
}

LANEWISE Pixels shade_chunk(const Shading *shading, const uint32_t *indices, RowLight row,
                            Across across, Look look) {
    Pixels texels =
        pixels_fetch(look == LOOK_STEEP && row.steepness == STEEP_ALL_OVER ? shading->steep_texels
                                                                           : shading->texels,
                     indices);
    if (look == LOOK_UNLIT) return texels;
    Halves low = halves_low(texels), low_light = row.left + halves_share(row.change, across.low);
    Halves high = halves_high(texels),
           high_light = row.left + halves_share(row.change, across.high);
    if (look == LOOK_STEEP && row.steepness == STEEP_IN_PART) {
        Pixels steep = pixels_fetch(shading->steep_texels, indices);
        low = blend_steep(low, halves_low(steep), low_light),
        high = blend_steep(high, halves_high(steep), high_light);
    }
    if (look == LOOK_GLOWING || (look == LOOK_STEEP && shading->glows))
        low_light = halves_max(low_light, halves_top_low(texels)),
        high_light = halves_max(high_light, halves_top_high(texels));
    return pixels_add(halves_join(halves_scale(low, low_light), halves_scale(high, high_light)),
                      row.haze);
}

LANEWISE RowLight light_of_row(const Shading *shading, int row) {
    const Light *left = &shading->left[row], *right = &shading->right[row];
    Halves from = halves_repeat(left);
    return (RowLight){from, halves_repeat(right) - from,
                      (Pixels)ints_all((int)shading->haze[row * shading->haze_step]),
                      steepness_of_row(shading, row)};
}

LANEWISE void shade_rows(const Shading shading, const Swath *swath, Rows rows,
                         const uint32_t *indices, Tile tile, Look look) {
    Across first = across_of(&shading, swath, 0), second = across_of(&shading, swath, CHUNK);
    bool has_first = swath->first < CHUNK, has_second = swath->last >= CHUNK;
    Rows whole = swath_whole_rows(swath, rows);
    uint32_t *pixels = tile.pixels + (ptrdiff_t)rows.top * tile.stride;
    for (int row = rows.top; row < rows.bottom;
         row++, indices += STRIP_WIDTH, pixels += tile.stride) {
        RowLight light = look == LOOK_UNLIT ? (RowLight){0} : light_of_row(&shading, row);
        __builtin_prefetch(pixels + PREFETCH_ROWS * (ptrdiff_t)tile.stride, 1);
        if (__builtin_expect(row >= whole.top && row < whole.bottom, true)) {
            pixels_store(pixels, shade_chunk(&shading, indices, light, first, look));
            pixels_store(pixels + CHUNK,
                         shade_chunk(&shading, indices + CHUNK, light, second, look));
            continue;
        }
        if (has_first)
            pixels_store_some(pixels, shade_chunk(&shading, indices, light, first, look),
                              lanes_with_row(swath, 0, row));
        if (has_second)
            pixels_store_some(pixels + CHUNK,
                              shade_chunk(&shading, indices + CHUNK, light, second, look),
                              lanes_with_row(swath, CHUNK, row));
    }
}

AVX2 void avx2_shade(const Shading *shading, const Swath *swath, Rows rows, const Band *band,
                     const Tile *tile) {
    if (!shading->left)
        shade_rows(*shading, swath, rows, band->indices[0], *tile, LOOK_UNLIT);
    else if (shading->steep_texels)
        shade_rows(*shading, swath, rows, band->indices[0], *tile, LOOK_STEEP);
    else if (shading->glows)
        shade_rows(*shading, swath, rows, band->indices[0], *tile, LOOK_GLOWING);
    else
        shade_rows(*shading, swath, rows, band->indices[0], *tile, LOOK_LIT);
}
#endif
