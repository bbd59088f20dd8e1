/* Pickups and props: what lies about until it is taken or blown up. */
#pragma once

#include "sim/game.h"

/* Adds the next item, and its body if it blocks the way. */
void items_add(Game *game, const Thing *thing);

void items_tick(Game *game);
