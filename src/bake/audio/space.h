/* Rooms and echoes. Both add to `onto` only what comes back, never the dry sound itself. */
#pragma once

#include "bake/audio/signal.h"

typedef struct {
    float size;    /* 1 is a hall */
    float seconds; /* to die away by 60 dB */
} Room;

/* The two sides of `onto` may be one signal, for a room in mono. */
void space_reverberate(Stereo onto, Signal dry, Room room, float gain);

/* Repeats that bounce between left and right, each one duller. */
void space_echo(Stereo onto, Signal dry, int delay, float gain);
