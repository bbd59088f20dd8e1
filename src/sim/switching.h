/* Changing weapons: the one in the hand goes down out of sight, and the next comes up.
 *
 * The simulation knows only numbers. The mouse wheel and the last-weapon key are turned into a
 * number before they reach it, so a recording needs nothing but `weapon=N`. */
#pragma once

#include "sim/game.h"

/* `number` is the weapon asked for, or 0. An empty weapon gives way to a loaded one. */
void switching_tick(Game *game, int number);

/* The nearest usable weapon after `from` (way 1) or before it (way -1), round the ring. */
WeaponKind switching_neighbour(const Player *player, WeaponKind from, int way);

/* The weapon that was in the hand before the one now chosen. */
WeaponKind switching_last(const Player *player);
