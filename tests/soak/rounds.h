/* A round of the soak is one level, which follows from the round's number. */
#pragma once

#include "world/level.h"

enum { ROUNDS_PER_STOCK_LEVEL = 12 };

/* Whether it is on one of the game's own levels, which come in turn. The rest are random. */
static inline bool round_is_stock(int round) { return round % ROUNDS_PER_STOCK_LEVEL == 0; }

Level round_level(int round);
int round_ticks(int round);
