/* Where a lift meets other ground. The chart asks whether a step there can ever be made, and travel
 * whether to make it now. Both go by where the lift will really go (see sim/lifts.h), so the bot
 * never waits for one that is not coming. The two points lie in cells that share a side. */
#pragma once

#include "sim/game.h"

bool landing_can_be_crossed(const Game *game, Vec2 from, Vec2 to);

/* For a player at `from`: the step is too high as yet, or is a drop that a lift is about to
 * shorten. */
bool landing_is_worth_waiting_at(const Game *game, Vec2 from, Vec2 to);
