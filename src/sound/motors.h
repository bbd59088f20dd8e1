/* The sounds that never stop: engines, rotors, servos and lifts. Events cannot start these, so they
 * are read from how each machine moves. Only the nearest few are followed, since more would be a
 * blur.
 */
#pragma once

#include "sound/cue.h"

enum { MOTORS_HEARD = 5 };

typedef struct {
    Cue cue;        /* its sound is SOUND_NONE while no machine has this place */
    float pitch;    /* 1 is as it was baked */
    float effort;   /* 0 at rest .. 1 at full speed */
    float presence; /* 0 .. 1: it fades in and out as it joins and leaves the nearest */
} Motor;

/* A machine keeps its place for as long as it is heard. Zeroed Motors are ready, and silent. */
typedef struct {
    Motor heard[MOTORS_HEARD];
} Motors;

/* Once a tick. */
void motors_follow(Motors *motors, const Game *game);
