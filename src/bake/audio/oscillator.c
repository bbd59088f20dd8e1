#include "bake/audio/oscillator.h"

#include "bake/audio/filter.h"
#include "math/angle.h"

#define TURN (2 * PI)
#define FM_DEPTH 2.4f /* radians */
#define HIGHEST_MODE 16000.0f
#define GRAIN_KEPT 0.97f /* from one sample to the next */

/* The modes of a plate are not whole multiples of the lowest, which is why it clangs. Some come in
 * close pairs, which beat. */
static const float mode_ratios[METAL_MODES] = {1,     1.014f, 1.59f, 2.14f, 2.31f, 2.76f, 2.79f,
                                               3.52f, 4.15f,  5.4f,  6.27f, 7.43f, 8.93f, 11.3f};

/* A decaying sine needs only its last two samples to make the next. */
static Mode mode_strike(float hertz, float strength, float loss_per_second) {
    float angle = TURN * hertz / SAMPLE_RATE, kept = expf(-loss_per_second / SAMPLE_RATE);
    if (hertz > HIGHEST_MODE) return (Mode){0};
    return (Mode){0, -strength * sinf(angle), 2 * kept * cosf(angle), kept * kept};
}

Oscillator oscillator_create(Wave wave, float timbre, float hertz, Random *random) {
    Oscillator oscillator = {.wave = wave, .timbre = timbre, .random = {random_bits(random)}};
    for (int voice = 1; voice < OSCILLATOR_VOICES && wave == SAW; voice++)
        oscillator.phase[voice] = random_between(random, 0, 1);
    for (int mode = 0; mode < METAL_MODES && wave == METAL; mode++) {
        float ratio = mode_ratios[mode], strength = random_between(random, 0.3f, 1) / sqrtf(ratio);
        oscillator.modes[mode] =
            mode_strike(hertz * ratio, mode % 2 ? -strength : strength, timbre * ratio);
    }
    return oscillator;
}

static float advance(float *phase, float step) {
    float now = *phase;
    *phase += step;
    *phase -= (float)floor_to_int(*phase);
    return now;
}

/* A plain ramp jumps between two samples, and the jump folds back as false tones. Rounding it off
 * with a parabola on each side removes most of them (a "polynomial band-limited step"). */
static float saw_at(float phase, float step) {
    float ramp = 2 * phase - 1;
    if (phase < step) return ramp + square(1 - phase / step);
    return phase > 1 - step ? ramp - square(1 - (1 - phase) / step) : ramp;
}

static float step_saw(Oscillator *oscillator, float step) {
    static const float spread[OSCILLATOR_VOICES] = {0, 1, -1}, gains[] = {1, 0.6f, 0.6f};
    float sum = 0;
    for (int voice = 0; voice < (oscillator->timbre > 0 ? OSCILLATOR_VOICES : 1); voice++) {
        float own_step = step * (1 + spread[voice] * oscillator->timbre);
        sum += gains[voice] * saw_at(advance(&oscillator->phase[voice], own_step), own_step);
    }
    return sum;
}

static float step_square(Oscillator *oscillator, float step) {
    float phase = advance(oscillator->phase, step), later = phase + (1 - oscillator->timbre) / 2;
    return saw_at(phase, step) - saw_at(later < 1 ? later : later - 1, step);
}

static float step_fm(Oscillator *oscillator, float step, float level) {
    float shake = sinf(TURN * advance(&oscillator->phase[1], step * oscillator->timbre));
    return sinf(TURN * advance(oscillator->phase, step) + FM_DEPTH * level * shake);
}

static float step_metal(Oscillator *oscillator) {
    float sum = 0;
    for (Mode *mode = oscillator->modes; mode < oscillator->modes + METAL_MODES; mode++) {
        float next = mode->pull * mode->now - mode->loss * mode->before + FILTER_HUSH;
        mode->before = mode->now;
        sum += mode->now = next;
    }
    return sum;
}

static float step_grit(Oscillator *oscillator, float step) {
    oscillator->grain = oscillator->grain * GRAIN_KEPT + FILTER_HUSH;
    if (random_between(&oscillator->random, 0, 1) < step)
        oscillator->grain = square(random_between(&oscillator->random, 0.3f, 1));
    return oscillator->grain * random_between(&oscillator->random, -1, 1);
}

float oscillator_step(Oscillator *oscillator, float hertz, float level) {
    float step = hertz / SAMPLE_RATE;
    switch (oscillator->wave) {
    case SINE: return sinf(TURN * advance(oscillator->phase, step));
    case SAW: return step_saw(oscillator, step);
    case SQUARE: return step_square(oscillator, step);
    case FM: return step_fm(oscillator, step, level);
    case METAL: return step_metal(oscillator);
    case GRIT: return step_grit(oscillator, step);
    default: return random_between(&oscillator->random, -1, 1);
    }
}
