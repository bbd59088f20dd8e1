/* The twin of plain_light.c, eight knots at a time. */
#include "render/kernel/lanes.h"
#include "render/kernel/plain.h"

#ifdef KERNELS_HAVE_AVX2

/* Eight samples, with two channels in each lane. */
typedef struct {
    Halves blue_red, green_steepness;
} Samples;

LANEWISE Samples split(Pixels packed) {
    const int widen = 7; /* from LIGHTMAP_FULL to FINE_LIGHT_FULL */
    return (Samples){((Halves)packed & 0xff) << widen, (Halves)packed >> 8 << widen};
}

LANEWISE Halves in_both_halves(Ints value) { return (Halves)(value | value << 16); }

LANEWISE Samples blend(Samples from, Samples to, Halves share) {
    return (Samples){halves_lerp(from.blue_red, to.blue_red, share),
                     halves_lerp(from.green_steepness, to.green_steepness, share)};
}

/* Where eight knots are: at what depth, and between which samples of the lightmap. */
typedef struct {
    Indices corners;
    Halves across, down;
    Floats depth;
} Places;

LANEWISE void place_in_lightmap(Image lightmap, Floats s, Floats t, Places *places) {
    s = floats_clamp(s, 0, (float)(lightmap.width - 2));
    t = floats_clamp(t, 0, (float)(lightmap.height - 2));
    Ints whole_s = ints_from(s), whole_t = ints_from(t);
    pixels_store(places->corners.at, (Pixels)(whole_t * lightmap.stride + whole_s));
    places->across = in_both_halves(ints_from((s - floats_from(whole_s)) * (float)SHARE_FULL));
    places->down = in_both_halves(ints_from((t - floats_from(whole_t)) * (float)SHARE_FULL));
}

LANEWISE Samples sample_lightmap(Image lightmap, const Places *places) {
    PixelPairs upper = pixels_fetch_pairs(lightmap.pixels, places->corners.at);
    PixelPairs lower = pixels_fetch_pairs(lightmap.pixels + lightmap.stride, places->corners.at);
    return blend(blend(split(upper.first), split(lower.first), places->down),
                 blend(split(upper.second), split(lower.second), places->down), places->across);
}

LANEWISE Floats ground_place(float density, Floats coordinate) {
    return coordinate * density + floats_from(ints_from(coordinate));
}

LANEWISE Halves add_share(Halves light, int color_pair, Halves share) {
    return (Halves)_mm256_adds_epi16((__m256i)light,
                                     (__m256i)halves_share((Halves)ints_all(color_pair), share));
}

LANEWISE Samples add_moving_light(Samples samples, const MovingLight *light, Floats x, Floats y,
                                  Floats z) {
    x -= light->offset.x, y -= light->offset.y, z -= light->offset.z;
    Floats strength =
        floats_max(1 - (x * x + y * y + z * z) * light->inverse_range_squared, floats_all(0));
    Halves share = in_both_halves(ints_from(strength * strength * (float)SHARE_FULL));
    return (Samples){add_share(samples.blue_red, light->blue | light->red << 16, share),
                     add_share(samples.green_steepness, light->green, share)};
}

LANEWISE void store_knots(Light *knots, Samples samples, Ints haze) {
    Halves kept = in_both_halves((LIGHT_FULL - haze) * ((SHARE_FULL + 1) / FINE_LIGHT_FULL));
    __m256i blue_red = (__m256i)halves_share(samples.blue_red, kept);
    __m256i green_steepness = _mm256_blend_epi16(
        (__m256i)halves_share(samples.green_steepness, kept),
        (__m256i)(samples.green_steepness / (FINE_LIGHT_FULL / LIGHTMAP_FULL)), 0xaa);
    __m256i low = _mm256_unpacklo_epi16(blue_red, green_steepness),
            high = _mm256_unpackhi_epi16(blue_red, green_steepness);
    pixels_store(knots, (Pixels)_mm256_permute2x128_si256(low, high, 0x20));
    pixels_store(knots + CHUNK / 2, (Pixels)_mm256_permute2x128_si256(low, high, 0x31));
}

LANEWISE Ints knot_rows(const Knots *knots, int first) {
    return ints_min(knots->top + ((first + LANE_NUMBERS) << knots->shift),
                    ints_all(knots->bottom - 1));
}

LANEWISE void place_knots(const Lighting *lighting, const Flank *flank, const LightPlace *place,
                          Ints down, Places *places) {
    Floats s = floats_all(place->s), t = place->t + place->t_step * floats_from(down);
    if (!place->is_face) {
        s = ground_place(lighting->lightmap_density,
                         lighting->eye.x + flank->ray.x * places->depth);
        t = ground_place(lighting->lightmap_density,
                         lighting->eye.y + flank->ray.y * places->depth) +
            place->t;
    }
    place_in_lightmap(lighting->lightmap, s, t, places);
}

LANEWISE void light_knots(const Lighting *lighting, const Flank *flank, Ints row,
                          const Places *places, Light *lights) {
    Samples samples = sample_lightmap(lighting->lightmap, places);
    Floats depth = places->depth;
    for (int light = 0; light < lighting->light_count; light++)
        samples = add_moving_light(
            samples, &lighting->lights[light], flank->ray.x * depth, flank->ray.y * depth,
            (lighting->top_slope + lighting->slope_step * floats_from(row)) * depth);
    store_knots(lights, samples, haze_at(flank->haze_density, depth));
}

/* One knot's work is a long chain, with each step waiting for the last. Cut into three loops, the
 * chains are short enough for the processor to overlap. */
AVX2 void avx2_light(const Lighting *lighting, const Flank *flank, const LightPlace *place,
                     const Knots *knots) {
    enum { BATCH = 16 };
    Places places[BATCH];
    for (int first = 0, last = knots_last(knots); first <= last; first += BATCH * CHUNK) {
        int count = min_int((last - first) / CHUNK + 1, BATCH);
        for (int index = 0; index < count; index++)
            places[index].depth =
                place->is_face ? floats_all(place->depth)
                               : 1 / (Floats)pixels_gather(flank->nearness,
                                                           knot_rows(knots, first + index * CHUNK));
        for (int index = 0; index < count; index++)
            place_knots(lighting, flank, place,
                        knot_rows(knots, first + index * CHUNK) - knots->top, &places[index]);
        for (int index = 0; index < count; index++)
            light_knots(lighting, flank, knot_rows(knots, first + index * CHUNK), &places[index],
                        knots->lights + first + index * CHUNK);
    }
}

/* A vector holds four rows, so a pair of knots takes one, two or four of them. */
LANEWISE void spread_pair(const Light *pair, int per_row, Light *light, int vectors) {
    const Halves rows = {0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3};
    Halves from = halves_repeat(&pair[0]), to = halves_repeat(&pair[1]);
#pragma GCC unroll 4
    for (int first = 0; first < 4 * vectors; first += 4)
        pixels_store(light + first,
                     (Pixels)halves_lerp(from, to, (rows + (uint16_t)first) * (uint16_t)per_row));
}

LANEWISE void spread_rows(const Knots *knots, Light *light, int vectors) {
    const Light *knot = knots->lights;
    int row = knots->top, spacing = 1 << knots->shift, per_row = (SHARE_FULL + 1) >> knots->shift;
    for (int end = knots->bottom - spacing; row < end; row += spacing, knot++)
        spread_pair(knot, per_row, light + row, vectors);
    spread_pair(knot, knots_share_per_row(knots, row), light + row, vectors);
}

AVX2 void avx2_spread(const Knots *knots, Light *light) {
    switch (1 << knots->shift) {
    case 2 * CHUNK: spread_rows(knots, light, 4); break;
    case CHUNK: spread_rows(knots, light, 2); break;
    default: spread_rows(knots, light, 1);
    }
}
#endif
