#include "render/light/flicker.h"

#include "base/random.h"

#define NOTICED_WITHIN 32.0f
#define SPELLS_PER_SECOND 1.3f /* a spell is either calm or sputtering */
#define DIPS_PER_SECOND 9.0f
#define SPUTTERING_SHARE 0.35f
#define SPELL_FADE 0.1f /* in the noise, from sputtering to calm */
#define DIP_BEGINS 0.3f /* in the noise */
#define DIP_IS_DEEPEST 0.8f
#define CALM_DIP 0.12f /* the share of its light that a calm lamp may lose */
#define SEEDS_PER_CELL 64

static float noise_at(uint64_t seed, int step) {
    Random random = {random_scramble(seed + (uint64_t)step)};
    return random_between(&random, 0, 1);
}

static float smooth_noise(uint64_t seed, float time) {
    int step = floor_to_int(time);
    return lerp(noise_at(seed, step), noise_at(seed, step + 1),
                smoothstep(0, 1, time - (float)step));
}

float flicker_level(Vec3 position, float seconds) {
    uint64_t seed = random_scramble((uint64_t)floor_to_int(position.x * SEEDS_PER_CELL) << 32 |
                                    (uint32_t)floor_to_int(position.y * SEEDS_PER_CELL));
    float sputtering = smoothstep(SPUTTERING_SHARE + SPELL_FADE, SPUTTERING_SHARE,
                                  smooth_noise(seed, seconds * SPELLS_PER_SECOND));
    float dip =
        smoothstep(DIP_BEGINS, DIP_IS_DEEPEST, smooth_noise(~seed, seconds * DIPS_PER_SECOND));
    return 1 - dip * lerp(CALM_DIP, 1, sputtering);
}

/* A sphere against the two upright planes that bound the view. */
static bool is_noticed(const FlickeringLamp *lamp, const Camera *camera) {
    Vec3 seen = camera_point(camera, lamp->lamp.position);
    float range = lamp->lamp.range, side = camera_slope_across(camera, (float)camera->width);
    return vec3_length(seen) < NOTICED_WITHIN + range &&
           fabsf(seen.x) - side * seen.z < range * sqrtf(1 + square(side));
}

/* Red and blue lie a byte apart, so they are worked on together. A channel that carries is full. */
static uint32_t brighten(uint32_t sample, uint32_t added, uint32_t scale) {
    uint32_t red_blue = (sample & 0xff00ff) + (((added & 0xff00ff) * scale >> 8) & 0xff00ff);
    uint32_t green = (sample & 0xff00) + (((added & 0xff00) * scale >> 8) & 0xff00);
    uint32_t carries = (red_blue & 0x1000100) | (green & 0x10000), full = carries - (carries >> 8);
    return (sample & 0xff000000) | (red_blue & 0xff00ff) | (green & 0xff00) | full;
}

void flicker_apply(Lightmap *lightmap, const Camera *camera, float seconds, bool steady) {
    const FlickeringLamp *first = lightmap->flickering, *end = first + lightmap->flickering_count;
    uint32_t *pixels = lightmap->samples.pixels;
    for (const FlickeringLamp *lamp = first; lamp < end; lamp++)
        for (int index = is_noticed(lamp, camera) ? lamp->sample_count : 0; index-- > 0;)
            pixels[lamp->samples[index].index] = lamp->samples[index].steady;
    for (const FlickeringLamp *lamp = first; lamp < end; lamp++) {
        if (!is_noticed(lamp, camera)) continue;
        uint32_t scale =
            (uint32_t)(256 * (steady ? 1 : flicker_level(lamp->lamp.position, seconds)));
        for (const FlickeringSample *sample = lamp->samples;
             sample < lamp->samples + lamp->sample_count; sample++)
            pixels[sample->index] = brighten(pixels[sample->index], sample->added, scale);
    }
}
