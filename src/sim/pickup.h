/* What each pickup gives. */
#pragma once

#include "sim/player.h"

/* False if the player has no use for it yet. */
bool pickup_give(Player *player, ThingKind kind);
