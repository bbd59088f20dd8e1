/* A player made of code, for the title screen and for testing levels. docs/bot.md describes it.
 *
 * It only reads the game, and answers with the Command that a person would give, so a recording of
 * its play replays without it. The same game and seed give the same play on every machine. */
#pragma once

#include "sim/game.h"

enum { BOT_PATIENCE_TICKS = 15 * 60 * TICKS_PER_SECOND }; /* by when a run counts as given up */

typedef struct Bot Bot;

typedef enum {
    TROUBLE_NONE,
    TROUBLE_STUCK, /* it could not walk where it thought that it could */
    TROUBLE_LOST,  /* it could reach nothing more that needed doing */
} TroubleKind;

typedef struct {
    TroubleKind kind;
    Vec2 place; /* where it stood then */
} BotTrouble;

/* For one attempt at the game's level, from wherever the game stands. Never NULL. */
Bot *bot_create(const Game *game, uint64_t seed);

/* Call it once before each tick, and give the result to game_tick. It allocates nothing. */
Command bot_command(Bot *bot, const Game *game);

/* The latest, for saying why a run was given up. */
BotTrouble bot_trouble(const Bot *bot);

/* NULL is allowed. */
void bot_destroy(Bot *bot);
