/* The raw sources of sound, one sample at a time. */
#pragma once

#include "base/random.h"

typedef enum {
    SINE,
    SAW,    /* `timbre` adds two more, this share sharp and flat, for a chorus */
    SQUARE, /* `timbre` narrows the pulse, up to 1 */
    FM,     /* a sine whose phase is shaken by another at `timbre` times its pitch */
    METAL,  /* a struck plate; `timbre` is how much sooner its high modes die */
    NOISE,
    GRIT /* separate grains, as many in a second as its pitch says */
} Wave;

enum { OSCILLATOR_VOICES = 3, METAL_MODES = 14 };

typedef struct {
    float now, before, pull, loss;
} Mode;

typedef struct {
    Wave wave;
    float timbre;
    float phase[OSCILLATOR_VOICES]; /* in turns */
    Mode modes[METAL_MODES];
    float grain;
    Random random;
} Oscillator;

/* `hertz` tunes METAL, which cannot change its pitch once struck. */
Oscillator oscillator_create(Wave wave, float timbre, float hertz, Random *random);

/* FM is brighter at a greater `level`, as real things are when they are struck harder. */
float oscillator_step(Oscillator *oscillator, float hertz, float level);
