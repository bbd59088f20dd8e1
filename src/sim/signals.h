/* Signals join what the player does to what happens. Senders only mark themselves done. Once in a
 * tick the signals that are due fire, and gates, lifts and ambushes each watch for their own. */
#pragma once

#include "sim/game.h"

void signals_start(Game *game);

/* One of the level's things is thrown, sprung, destroyed or taken. Its text, if any, is shown. */
void signals_finish_thing(Game *game, const Thing *thing);

/* Springs the triggers and messages that cover the player, and then fires what is due. */
void signals_tick(Game *game);
