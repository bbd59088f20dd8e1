/* Pickups and props: what lies about until it is taken or blown up. */
#pragma once

#include "sim/game.h"

/* Adds the next item, and its body if it blocks the way. */
void items_add(Game *game, const Thing *thing);

/* Brings back one that has gone, where it last stood, unless it is solid and has no room. */
void items_restock(Game *game, int index);

void items_tick(Game *game);
