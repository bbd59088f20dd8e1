/* Doors slide open when asked, wait, and close once the doorway is empty. Gates open on
 * their signal and push walls when used, and both stay open. */
#pragma once

#include "sim/game.h"

void doors_start(Game *game);

/* From shut to open. */
int doors_slide_ticks(const Door *door);

/* The player or a machine tries a door. Only the player carries keys. False if it stays shut. */
bool doors_open(Game *game, int index, int who);

/* The player uses one. Unlike walking into it, this moves a push wall. */
void doors_use(Game *game, int index);

void doors_tick(Game *game);

/* At once and in silence, locked or not. */
void doors_fling_open(Game *game, int index);
