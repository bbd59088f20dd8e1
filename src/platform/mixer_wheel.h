/* A clip that goes round and round at any speed, like a record under a finger. SDL2_mixer plays
 * only at a clip's own pitch, so a wheel reads the samples itself, on the audio thread. */
#pragma once

#include "platform/mixer_bus.h"
#include "platform/mixer_track.h"

typedef struct {
    Strip strip;
    const Track
        *_Atomic wanted_track; /* NULL for silence; other threads write this and the pitch */
    _Atomic float wanted_pitch;
    const Track *track;
    float pitch;
    double place; /* in frames, with the fraction between two */
} Wheel;

/* Adds one buffer to the bus of its strip. */
void wheel_turn(Wheel *wheel);
