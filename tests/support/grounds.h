/* Seeded random ground, for tests that must hold on any. */
#pragma once

#include "support/play.h"

typedef enum {
    GROUND_HILLS,   /* creases everywhere, and no slope over 36 degrees */
    GROUND_STEPS,   /* a patchwork of level cells, each within a step of all the others */
    GROUND_PILLARS, /* level, among walls and pillars that leave a way between any two cells */
} GroundKind;

/* A room of 12 by 12 cells. The player is in one corner, and `count` machines start from the
 * opposite one. `machine` is a kind's name, and `keys` the rest of each one's line. */
void play_start_on_ground(Play *play, GroundKind kind, int seed, const char *machine, int count,
                          const char *keys);
