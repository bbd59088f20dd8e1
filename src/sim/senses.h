/* How machines learn where the player is: by sight, by ear, and by being hit. */
#pragma once

#include "sim/game.h"

#define SENSES_SIGHT_RANGE 30.0f

/* Dear checks are made once in a few ticks, and each machine's in a different one. */
static inline bool senses_is_turn(const Game *game, const Actor *actor, int period) {
    return (game->tick + actor->id) % period == 0;
}

/* Looks, when it is this machine's turn, and keeps its memory. */
void senses_tick(Game *game, Actor *actor);

/* Wakes a machine, even a dormant one, and tells it where to look. */
void senses_alert(Game *game, Actor *actor, Vec3 place);

/* Alerts machines within earshot. Sound goes round corners, but not through walls or shut doors. */
void senses_make_noise(Game *game, Vec3 place);
