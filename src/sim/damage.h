/* Hurting the player, machines and barrels. */
#pragma once

#include "sim/game.h"

/* `source` is the unit direction from the body toward what hurt it. */
void damage_body(Game *game, int id, int amount, Vec3 source);

/* The floor bites the player. */
void damage_burn(Game *game, int amount);

/* Hurts every body near a point that the level does not shield, less with distance. */
void damage_blast(Game *game, Vec3 center);
