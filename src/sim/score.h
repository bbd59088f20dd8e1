/* An arena's score. A kill is worth its kind's points times the chain, which grows with each kill
 * that comes soon after the last. A kill by geometry pays a second time. */
#pragma once

#include "sim/actor.h"

typedef struct Game Game;

enum { SCORE_CHAIN_TICKS = 180, SCORE_LONGEST_CHAIN = 5, SCORE_MOST_POINTS = 99999999 };

typedef enum { MERIT_KILL, MERIT_WRAP, MERIT_BARREL, MERIT_WAVE, MERIT_COUNT } Merit;

typedef struct {
    int points;
    int chain; /* as of the last kill */
    int ticks_since_kill;
} Score;

/* For a machine that has just been hit. Nothing is paid unless that destroyed it, in an arena, and
 * with the player alive. MERIT_KILL comes first, and any other on top of it. */
void score_add_hit(Game *game, const Actor *victim, Merit merit);

void score_add_wave(Game *game, int wave);

/* Ticks for which another kill would lengthen the chain. */
static inline int score_chain_left(const Score *score) {
    return score->chain > 0 ? max_int(SCORE_CHAIN_TICKS - score->ticks_since_kill, 0) : 0;
}
