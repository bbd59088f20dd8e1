/* Bolts: shots slow enough to see and to dodge. Each tick sweeps the whole stretch that one flies,
 * so none can jump a door or the edge of a pillar. */
#pragma once

#include "sim/game.h"

#define BOLT_RADIUS 0.03f
enum { BOLT_LIFE_TICKS = 4 * TICKS_PER_SECOND };

/* From the machine's muzzle, along its aim. Its kind's table must allow for this many in flight. */
void bolts_launch(Game *game, const Actor *actor, float speed, int damage, Aim aim);

void bolts_tick(Game *game);
