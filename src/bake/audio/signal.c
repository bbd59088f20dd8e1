#include "bake/audio/signal.h"

#include "bake/audio/filter.h"
#include "math/scalar.h"

#define LEAD_IN_SECONDS 6.0f
#define EAR_LOW_CUT 90.0f /* hertz */
#define SOUNDING 0.02f    /* a block counts if it has this share of the loudest one's power */
#define KNEE 0.55f
#define CEILING 0.84f /* Vorbis overshoots a little */
enum { LOUDNESS_BLOCK = SOUND_SAMPLE_RATE * 2 / 5 };

float gain_of_decibels(float decibels) { return powf(10, decibels / 20); }

Signal signal_create(Arena *arena, int count, bool loops) {
    return (Signal){ARENA_NEW(arena, float, count), count, loops};
}

Stereo stereo_create_loop(Arena *arena, int count) {
    return (Stereo){{signal_create(arena, count, true), signal_create(arena, count, true)}};
}

int signal_lead_in(Signal signal) {
    return signal.loops ? -min_int(signal.count, samples_in(LEAD_IN_SECONDS)) : 0;
}

void signal_add(Signal onto, Signal sound, int start, float gain) {
    for (int index = 0, at = start; index < sound.count; index++, at++) {
        if (at >= onto.count && !onto.loops) return;
        if (at >= onto.count) at %= onto.count;
        onto.samples[at] += gain * sound.samples[index];
    }
}

void stereo_add(Stereo onto, Signal sound, int start, float gain, float pan) {
    signal_add(onto.side[0], sound, start, gain * sqrtf(1 - pan));
    signal_add(onto.side[1], sound, start, gain * sqrtf(1 + pan));
}

void signal_scale(Signal signal, float gain) {
    for (int index = 0; index < signal.count; index++) signal.samples[index] *= gain;
}

void signal_normalize(Signal signal, float peak) {
    float found = 0;
    for (int index = 0; index < signal.count; index++)
        found = max_float(found, fabsf(signal.samples[index]));
    if (found > 0) signal_scale(signal, peak / found);
}

void signal_saturate(Signal signal, float drive) {
    if (drive <= 0) return;
    float restore = 1 / tanhf(drive);
    for (int index = 0; index < signal.count; index++)
        signal.samples[index] = restore * tanhf(drive * signal.samples[index]);
}

void signal_fade_out(Signal signal, int count) {
    for (int left = 0; left < min_int(count, signal.count); left++)
        signal.samples[signal.count - 1 - left] *= smoothstep(0, (float)count, (float)left);
}

static float block_power(Stereo stereo, int block) {
    float sum = 0;
    for (int side = 0; side < 2; side++) {
        const float *samples = stereo.side[side].samples + block * LOUDNESS_BLOCK;
        Filter ear = filter_create(PASS_HIGH, EAR_LOW_CUT, FILTER_GENTLE);
        for (int index = 0; index < LOUDNESS_BLOCK; index++)
            sum += square(filter_step(&ear, samples[index]));
    }
    return sum / (2.0f * LOUDNESS_BLOCK);
}

void stereo_set_loudness(Stereo stereo, float decibels) {
    Arena arena = {0};
    int blocks = stereo.side[0].count / LOUDNESS_BLOCK, sounding = 0;
    float *powers = ARENA_NEW(&arena, float, blocks), loudest = 0, sum = 0;
    for (int block = 0; block < blocks; block++) {
        powers[block] = block_power(stereo, block);
        loudest = max_float(loudest, powers[block]);
    }
    for (int block = 0; block < blocks; block++) {
        if (powers[block] <= SOUNDING * loudest) continue;
        sum += powers[block];
        sounding++;
    }
    for (int side = 0; side < 2 && sounding > 0; side++)
        signal_scale(stereo.side[side], gain_of_decibels(decibels) / sqrtf(sum / (float)sounding));
    arena_free(&arena);
}

static float bend_peak(float sample) {
    float over = fabsf(sample) - KNEE, room = CEILING - KNEE;
    return over <= 0 ? sample : copysignf(KNEE + room * tanhf(over / room), sample);
}

void stereo_master(Stereo stereo, float decibels) {
    for (int side = 0; side < 2; side++) filter_signal(stereo.side[side], PASS_HIGH, LOWEST_HEARD);
    stereo_set_loudness(stereo, decibels);
    for (int side = 0; side < 2; side++)
        for (int index = 0; index < stereo.side[side].count; index++)
            stereo.side[side].samples[index] = bend_peak(stereo.side[side].samples[index]);
}
