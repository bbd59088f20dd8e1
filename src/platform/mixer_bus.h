/* The arithmetic of the mix, which runs on the audio thread.
 *
 *     voice ---- strip --+
 *     ambience - strip --+-- bus (floats, so nothing clips here) -- limiter -- 16 bits
 *     music ---- strip --+
 *
 * SDL2_mixer would add its channels in 16 bits, where a few loud ones clip. So each channel hands
 * its samples to the bus and keeps silence, and the bus is played in their place. Samples are
 * stereo frames throughout: left, then right. */
#pragma once

#include <stdint.h>

enum { BUS_RATE = 44100, BUS_FRAMES = 512, BUS_LOOK_AHEAD = 64 };

typedef struct {
    float left, right; /* gains */
    float dullness;    /* 0 clear .. 1 a rumble */
} StripSetting;

typedef struct {
    float frames[BUS_LOOK_AHEAD + BUS_FRAMES][2]; /* the start is held over from the last buffer */
    float reduction;                              /* the limiter's: 0 is none */
    unsigned buffers_played;
} Bus;

/* One sound's way onto the bus. It glides toward what is wanted, since a jump would click. */
typedef struct {
    Bus *bus;
    _Atomic float wanted_left, wanted_right, wanted_dullness; /* other threads write these ... */
    _Atomic float step;  /* ... and the most that a gain or the dullness moves in a frame */
    _Atomic float level; /* the greater gain just now, for other threads to read */
    float gain[2], dullness;
    float low[2][2]; /* two stages of low-pass filter for each ear */
    unsigned buffer; /* a loop comes in two pieces at its seam: which buffer, and how far in */
    int filled;
} Strip;

/* Only while no sound is passing through it. A change of 1 takes `glide_seconds`. */
void strip_start(Strip *strip, Bus *bus, StripSetting setting, float glide_seconds);
void strip_set(Strip *strip, StripSetting setting);
void strip_set_glide(Strip *strip, float seconds);

/* Moves the samples through the Strip in `context`. Its form is that of an SDL2_mixer effect. */
void strip_take(int channel, void *samples, int bytes, void *context);

/* Writes BUS_FRAMES frames that never reach full scale, and empties the bus. */
void bus_play(Bus *bus, int16_t *samples);
