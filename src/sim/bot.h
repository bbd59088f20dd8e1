/* A player made of code, for the title screen and for testing levels. docs/bot.md describes it.
 *
 * It only reads the game, and answers with the Command that a person would give, so a recording of
 * its play replays without it. The same game and seed give the same play on every machine. */
#pragma once

#include "sim/game.h"

enum { BOT_PATIENCE_TICKS = 15 * 60 * TICKS_PER_SECOND }; /* by when a run counts as given up */

typedef struct Bot Bot;

/* For one attempt at the game's level, from wherever the game stands. Never NULL. */
Bot *bot_create(const Game *game, uint64_t seed);

/* Call it once before each tick, and give the result to game_tick. It allocates nothing. */
Command bot_command(Bot *bot, const Game *game);

/* NULL is allowed. */
void bot_destroy(Bot *bot);
