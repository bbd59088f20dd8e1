/* The twin of plain_light.c, eight knots at a time. */
#include "render/haze.h"
#include "render/kernel/lanes.h"
#include "render/kernel/plain.h"

#ifdef KERNELS_HAVE_AVX2

/* Eight samples, with two channels in each lane. */
typedef struct {
    Halves blue_red, green_steepness;
} Samples;

LANEWISE Samples split(Pixels packed) {
    const int widen = 7; /* from LIGHTMAP_FULL to LIGHT_FULL */
    return (Samples){((Halves)packed & 0xff) << widen, (Halves)packed >> 8 << widen};
}

LANEWISE Halves in_both_halves(Ints value) { return (Halves)(value | value << 16); }

LANEWISE Samples blend(Samples from, Samples to, Halves share) {
    return (Samples){halves_lerp(from.blue_red, to.blue_red, share),
                     halves_lerp(from.green_steepness, to.green_steepness, share)};
}

LANEWISE Samples sample_lightmap(Image lightmap, Floats s, Floats t) {
    s = floats_clamp(s, 0, (float)(lightmap.width - 2));
    t = floats_clamp(t, 0, (float)(lightmap.height - 2));
    Ints whole_s = ints_from(s), whole_t = ints_from(t),
         indices = whole_t * lightmap.stride + whole_s;
    Halves across = in_both_halves(ints_from((s - floats_from(whole_s)) * (float)SHARE_FULL));
    Halves down = in_both_halves(ints_from((t - floats_from(whole_t)) * (float)SHARE_FULL));
    PixelPairs upper = pixels_gather_pairs(lightmap.pixels, indices);
    PixelPairs lower = pixels_gather_pairs(lightmap.pixels + lightmap.stride, indices);
    return blend(blend(split(upper.first), split(lower.first), down),
                 blend(split(upper.second), split(lower.second), down), across);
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

LANEWISE Ints haze_at(float density, Floats depth) {
    Floats thickness = density * depth, blocked = thickness + thickness * thickness;
    Floats fade = (depth - HAZE_FADE_FROM) * (1 / (CAMERA_FAR - HAZE_FADE_FROM));
    return ints_from(floats_min(floats_max(blocked / (1 + blocked), fade), floats_all(1)) *
                     (float)KNOT_FULL);
}

LANEWISE void store_knots(Knot *knots, int32_t *steepness, Samples samples, Ints haze) {
    Halves kept = in_both_halves((KNOT_FULL - haze) * ((SHARE_FULL + 1) / LIGHT_FULL));
    __m256i blue_red = (__m256i)halves_share(samples.blue_red, kept);
    __m256i green_haze = _mm256_blend_epi16((__m256i)halves_share(samples.green_steepness, kept),
                                            (__m256i)(haze << 16), 0xaa);
    __m256i low = _mm256_unpacklo_epi16(blue_red, green_haze),
            high = _mm256_unpackhi_epi16(blue_red, green_haze);
    pixels_store(knots, (Pixels)_mm256_permute2x128_si256(low, high, 0x20));
    pixels_store(knots + CHUNK / 2, (Pixels)_mm256_permute2x128_si256(low, high, 0x31));
    pixels_store(steepness, ((Pixels)samples.green_steepness >> 16) / (LIGHT_FULL / LIGHTMAP_FULL));
}

AVX2 void avx2_light(const Column *shared, const Run *run, LightPlace place) {
    const Column column = *shared; /* a copy, which the compiler knows no store can change */
    const Run rows = *run;
    for (int index = 0, last = run_chunks(&rows); index <= last; index += CHUNK) {
        Ints row = ints_min(rows.top + (index + LANE_NUMBERS) * CHUNK, ints_all(rows.bottom - 1));
        Floats depth = 1 / (place.is_face ? floats_all(column.nearness[rows.top])
                                          : (Floats)pixels_gather(column.nearness, row));
        Floats x = column.ray.x * depth, y = column.ray.y * depth, s = floats_all(place.s), t;
        if (place.is_face) {
            t = place.t + place.t_step * floats_from(row - rows.top);
        } else {
            s = ground_place(column.light_density, column.eye.x + x);
            t = ground_place(column.light_density, column.eye.y + y) + place.t;
        }
        Samples samples = sample_lightmap(column.lightmap, s, t);
        for (int light = 0; light < column.light_count; light++)
            samples =
                add_moving_light(samples, &column.lights[light], x, y,
                                 (column.top_slope + column.slope_step * floats_from(row)) * depth);
        store_knots(rows.knots + index, rows.steepness + index, samples,
                    haze_at(column.haze_density, depth));
    }
}
#endif
