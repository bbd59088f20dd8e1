/* A sound effect is a patch played once in a small room. Most have three kinds of layer: a
 * transient of a few milliseconds that says when, a body that says how big, and a tail that says of
 * what. Variants are the same patch played loosely.
 *
 * A motor's layers are HELD, and each of their pitches and wobbles fits a whole number of times
 * into its length, so that it meets itself in step. */
#pragma once

#include "bake/audio/layer.h"

typedef struct {
    SoundId sound;
    float seconds; /* its length */
    float drive;   /* saturation of the sum: makes it dense, and binds the layers into one */
    float room;    /* how much reverberation */
    Patch patch;
    bool cut_off;   /* it ends at its height, where others fade away */
    bool half_rate; /* it has little treble, so its file keeps every second sample */
} Effect;

/* Each list ends with SOUND_NONE. */
extern const Effect combat_effects[], player_effects[], machine_effects[], signal_effects[];
extern const Effect weapon_effects[], hound_effects[], rover_effects[], drone_effects[];
extern const Effect arm_effects[], foreman_effects[], works_effects[];

Signal effect_render(const Effect *effect, int variant, Arena *arena);
