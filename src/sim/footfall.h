/* Feet meeting the ground, for the player and machines alike. */
#pragma once

#include "sim/game.h"

void footfall_step(Game *game, int who, ThingKind kind, Vec3 position);

/* Does nothing unless the motion ended a fall. */
void footfall_land(Game *game, int who, ThingKind kind, Vec3 position, Motion motion);

/* Feet take a step at once, and the body follows. This is how far it lags one tick later. */
float footfall_ease(float lag);
