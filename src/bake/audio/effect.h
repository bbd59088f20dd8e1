/* A sound effect is a patch played once in a small room. Most have three kinds of layer: a
 * transient of a few milliseconds that says when, a body that says how big, and a tail that says of
 * what. Variants are the same patch played loosely. */
#pragma once

#include "bake/audio/layer.h"

typedef struct {
    SoundId sound;
    float seconds; /* its length */
    float drive;   /* saturation of the sum: makes it dense, and binds the layers into one */
    float room;    /* how much reverberation */
    Patch patch;
    bool cut_off; /* it ends at its height, where others fade away */
} Effect;

/* Each list ends with SOUND_NONE. */
extern const Effect combat_effects[], player_effects[], machine_effects[], signal_effects[];

Signal effect_render(const Effect *effect, int variant, Arena *arena);
