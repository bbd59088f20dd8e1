/* States that a game should never be in. Each function says what is wrong, in text from `arena`, or
 * gives NULL. */
#pragma once

#include "sim/game.h"

/* A number that is not finite, or a body off the grid, in a wall or under the ground. */
const char *fault_in_game(const Game *game, Arena *arena);

/* Loads `copy` from the text of a save of the game. At a fault there is no copy to free. */
const char *fault_in_loading(const Game *game, const Level *level, Game *copy, Arena *arena);

/* Plays both for a second, in which they must not differ. */
const char *fault_in_copy(Game *game, Game *copy, Command command);
