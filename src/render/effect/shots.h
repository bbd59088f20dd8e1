/* Shots in the air: bolts with their trails and their light, and the tracers of the player's guns.
 */
#pragma once

#include "render/effect/particles.h"
#include "sim/game.h"

/* Once after each tick. */
void shots_leave_trails(Particles *particles, const Game *game);

void shots_add(Scene *scene, const Game *game, float blend);
