/* How a cue reaches the player's ears: quieter with distance, louder on its own side, a little
 * duller from behind, and much duller through a wall or a shut door. It is asked again at every
 * tick, so a sound that is still playing moves as the player turns. */
#pragma once

#include "sound/cue.h"

typedef struct {
    float left, right; /* gains; a sound straight ahead and close by has its cue's in both */
    float dullness;    /* 0 is clear, and 1 leaves only a rumble; even steps are even in octaves */
} Heard;

Heard hearing_of_cue(const Game *game, const Cue *cue);
