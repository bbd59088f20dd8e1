/* What each pickup gives. */
#pragma once

#include "sim/player.h"

/* False if the player has no use for it yet. */
bool pickup_give(Player *player, ThingKind kind);

/* Whether it is a weapon that the player has already. */
bool pickup_is_held(const Player *player, ThingKind kind);
