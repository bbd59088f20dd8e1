/* The band. Drums give their pitches in hertz, and tuned instruments as multiples of the note. */
#pragma once

#include "bake/audio/layer.h"
#include "bake/audio/space.h"

/* What all of an instrument's notes pass through together. 0 leaves a stage out. */
typedef struct {
    float drive, lowest, highest;
} Amplifier;

typedef struct {
    float doubling; /* how far apart two players of it stand, from 0 (there is one) to 1 */
    Amplifier amplifier;
    Patch patch;
} Instrument;

extern const Instrument deep_kick, hard_kick, big_snare, tight_snare, closed_hat, steam_hat;
extern const Instrument anvil, pipe_knock, floor_tom, crash_cymbal, steam_riser;
extern const Instrument round_bass, rubber_bass, growl_bass;
extern const Instrument warm_pad, glass_pad, pluck, organ_stab, guitar;
extern const Instrument horn, reed, siren, bell;
