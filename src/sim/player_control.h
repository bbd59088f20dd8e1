/* From a command to the player's turn, walk and eye. */
#pragma once

#include "sim/game.h"

void player_start(Game *game);
void player_tick(Game *game, Command command);

/* At rest there, whatever is in the way: sim/placement.h looks first. */
void player_stand(Game *game, Vec3 feet, float facing);

/* The player is refused by a locked door, a gate or a dead switch. Leaning on one is a single try,
 * however long it lasts: true if this is a new one. */
bool player_count_refusal(Player *player);
