/* From a command to the player's turn, walk and eye. */
#pragma once

#include "sim/game.h"

void player_start(Game *game);
void player_tick(Game *game, Command command);

/* At rest there, whatever is in the way: sim/placement.h looks first. */
void player_stand(Game *game, Vec3 feet, float facing);
