#include "bake/audio/effect.h"

#include "bake/audio/space.h"
#include "math/scalar.h"

#define PEAK 0.89f /* -1 dB */
#define CUT_SECONDS 0.02f
#define OVERLAP_SECONDS 0.05f
#define VARIANT_LOOSENESS 0.11f
#define EFFECT_ROOM ((Room){.size = 0.45f, .seconds = 0.8f})
#define HIGHEST_KEPT 13000.0f /* hertz: above this, saturation leaves only fizz */
#define HIGHEST_AT_HALF_RATE 6000.0f
enum { HALF_RATE_FILTERINGS = 3 };
enum { FADE_DIVISOR = 3 }; /* the last third fades out */

static Signal played_once(const Effect *effect, Signal dry, Arena *arena) {
    Signal sound = signal_create(arena, samples_in(effect->seconds), false);
    Signal wet = signal_create(arena, sound.count, false);
    signal_add(sound, dry, 0, 1);
    space_reverberate((Stereo){{wet, wet}}, sound, EFFECT_ROOM, effect->room);
    signal_add(sound, wet, 0, 1);
    return sound;
}

/* It begins as what comes after its end, and fades from that into its own beginning. */
static Signal played_round(const Effect *effect, Signal dry, Arena *arena) {
    Signal loop = signal_create(arena, samples_in(effect->seconds), true);
    int overlap = samples_in(OVERLAP_SECONDS);
    for (int index = 0; index < loop.count; index++) loop.samples[index] = dry.samples[index];
    for (int index = 0; index < overlap; index++)
        loop.samples[index] = lerp(dry.samples[loop.count + index], dry.samples[index],
                                   (float)index / (float)overlap);
    return loop;
}

Signal effect_render(const Effect *effect, int variant, Arena *arena) {
    Random random = {(uint64_t)effect->sound * SOUND_MAX_VARIANTS + (uint64_t)variant};
    Touch touch = {.pitch = 1,
                   .brightness = 1,
                   .seconds = effect->seconds + OVERLAP_SECONDS,
                   .looseness = variant ? VARIANT_LOOSENESS : 0};
    Signal dry = patch_play(effect->patch, touch, &random, arena);
    signal_normalize(dry, 1);
    signal_saturate(dry, effect->drive);

    Signal sound =
        (stock_sounds[effect->sound].loops ? played_round : played_once)(effect, dry, arena);
    filter_signal(sound, PASS_HIGH, LOWEST_HEARD);
    filter_signal(sound, PASS_LOW, HIGHEST_KEPT);
    for (int pass = 0; effect->half_rate && pass < HALF_RATE_FILTERINGS; pass++)
        filter_signal(sound, PASS_LOW, HIGHEST_AT_HALF_RATE);
    if (!sound.loops)
        signal_fade_out(sound,
                        effect->cut_off ? samples_in(CUT_SECONDS) : sound.count / FADE_DIVISOR);
    signal_normalize(sound, PEAK);
    return sound;
}
