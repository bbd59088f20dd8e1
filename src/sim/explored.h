/* Which cells the player has seen, for the maps. It only watches the game: it is no part of the
 * state or the hash, and has no effect on play. It is plain data, and zeroed it holds nothing.
 *
 * Sight goes all the way round, since a turn of the head costs nothing. Walls, shut doors, hills
 * and low ceilings stop it. Pillars do not, or they would leave holes in the map. */
#pragma once

#include "sim/game.h"

#include <limits.h>

typedef struct {
    uint8_t bits[LEVEL_MAX_SIDE][LEVEL_MAX_SIDE / CHAR_BIT];
    int count;                    /* of cells */
    int left, top, right, bottom; /* the first and last columns and rows that hold any */
} Explored;

/* Once after each tick. The first call looks everywhere; later ones cast a few rays each. */
void explored_observe(Explored *explored, const Game *game);

/* Any column and row may be given: what lies outside the largest level is never seen. */
void explored_mark(Explored *explored, int column, int row);
bool explored_has(const Explored *explored, int column, int row);
