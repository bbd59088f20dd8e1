/* One channel of sound in memory, and what can be done to all of it at once. Times are in seconds,
 * and full scale is 1. A signal that loops has no ends: whatever runs past its last sample comes in
 * again at its first, so that a loop's seam is a place like any other. */
#pragma once

#include "base/arena.h"
#include "stock/sounds.h"

#include <stdbool.h>

#define SAMPLE_RATE ((float)SOUND_SAMPLE_RATE)

typedef struct {
    float *samples;
    int count;
    bool loops;
} Signal;

typedef struct {
    Signal side[2]; /* left, right */
} Stereo;

static inline int samples_in(float seconds) { return (int)(seconds * SAMPLE_RATE); }
float gain_of_decibels(float decibels);

Signal signal_create(Arena *arena, int count, bool loops);
Stereo stereo_create_loop(Arena *arena, int count);

/* Anything with a memory (a filter, an echo) must hear a loop's end before its start. It runs from
 * signal_lead_in, which is negative for a loop, reads by signal_at, and writes only from 0 on. */
int signal_lead_in(Signal signal);
static inline float signal_at(Signal signal, int index) {
    return signal.samples[index < 0 ? index + signal.count : index];
}

void signal_add(Signal onto, Signal sound, int start, float gain);

/* `pan` runs from -1 (left) to 1. */
void stereo_add(Stereo onto, Signal sound, int start, float gain, float pan);

void signal_scale(Signal signal, float gain);
void signal_normalize(Signal signal, float peak);

/* Rounds off the peaks, as an overdriven amplifier does. Full scale stays full scale. */
void signal_saturate(Signal signal, float drive);

void signal_fade_out(Signal signal, int count);

/* Scales it to a loudness in decibels: the mean power while it sounds, with the bass turned down as
 * the ear turns it down. Levels can then be written as they should be heard. */
void stereo_set_loudness(Stereo stereo, float decibels);

/* Takes out what is too low to hear, sets the loudness, and bends the peaks that would clip. */
void stereo_master(Stereo stereo, float decibels);
