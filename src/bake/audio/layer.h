/* Every sound, be it a shot, a drum or a note of a tune, is a few layers added up, and each layer
 * is one small synthesizer:
 *
 *     oscillator -> filter -> envelope -> saturation
 *
 * A layer is scaled to a peak of its own `gain`, however much its filter took away, so a patch can
 * be balanced by reading it. Patches are tables, with the columns
 *
 *     wave, gain, start, {attack, hold, decay}, {pitch}, filter, and any extras
 */
#pragma once

#include "bake/audio/filter.h"
#include "bake/audio/oscillator.h"

/* Leaves `from` at once and closes in on `to`, covering 63% of the octaves between in `seconds`. */
typedef struct {
    float from, to, seconds;
} Sweep;

typedef struct {
    float attack, hold, decay; /* seconds; the decay is a fall of 60 dB */
} Envelope;

typedef struct {
    float hertz, depth;
} Wobble;

typedef struct {
    Wave wave;
    float gain, start;
    Envelope envelope;
    Sweep pitch; /* hertz; in a tuned instrument, multiples of the note */
    Pass pass;
    Sweep cutoff;
    float resonance;
    float timbre; /* see Wave */
    float drive;
    Wobble vibrato, tremolo;
} Layer;

#define HELD (-1) /* as a hold: for as long as the note */
#define AT(hertz)                                                                                  \
    { hertz, hertz, 1 }
#define NO_PITCH AT(1)
#define OPEN .pass = PASS_ALL
#define LOW(from, to, seconds, peak) .pass = PASS_LOW, {from, to, seconds}, peak
#define BAND(from, to, seconds, peak) .pass = PASS_BAND, {from, to, seconds}, peak
#define BELOW(hertz) .pass = PASS_LOW, AT(hertz)
#define ABOVE(hertz) .pass = PASS_HIGH, AT(hertz)
#define AROUND(hertz, peak) .pass = PASS_BAND, AT(hertz), peak

enum { PATCH_MAX_LAYERS = 10 };
typedef Layer Patch[PATCH_MAX_LAYERS]; /* ends at the first layer with no gain */

/* One playing of a patch. */
typedef struct {
    float pitch, brightness; /* multiply every pitch, and every cutoff */
    float seconds;           /* for layers that are HELD */
    float looseness;         /* the share by which each layer's pitch, start and gain may stray */
} Touch;

Signal patch_play(const Patch patch, Touch touch, Random *random, Arena *arena);
