/* Doors slide open when asked, wait, and close once the doorway is empty. */
#pragma once

#include "sim/game.h"

/* The player or a machine tries a door. Only the player carries keys. False if it is locked. */
bool doors_open(Game *game, int index, int who);

/* The player tries whichever door is in front. */
void doors_use(Game *game);

void doors_tick(Game *game);

/* At once and in silence, locked or not. */
void doors_fling_open(Game *game, int index);
