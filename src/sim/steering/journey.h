/* Following a path to a goal that may move, among bodies that the path knows nothing about.
 *
 * Searches are the dearest thing that a machine does, so all share a budget each tick and take
 * turns at it; one that must wait keeps to its old path. A walker steers round the body in front
 * of it along that body's tangent, and if it still gets nowhere it steps aside and plans afresh. */
#pragma once

#include "base/hash.h"
#include "sim/walker.h"

typedef struct {
    Path path; /* it has no legs before the first search */
    Vec2 goal; /* that the path was made for */
    bool stale;
    int ticks_since_search;
    int failures; /* searches in a row that gave up; each allows the next to cost more */

    Vec2 checkpoint; /* where it was when its progress was last judged */
    int ticks_since_checkpoint;
    int obstacle; /* the body last seen in its way; ID_PLAYER, whom it never skirts, for none */
    Vec2 sidestep;
    int sidestep_ticks;
} Journey;

/* For a machine that will walk. The first such call builds the level's graph. */
void journey_prepare(Game *game);

/* Once a tick, before the machines think. */
void journey_refill_budget(Game *game);

/* Sets the walker's heading and facing. False once it is there, or as near as it can get. */
bool journey_follow(Game *game, const Actor *actor, Journey *journey, Walker *walker, Vec2 goal);

/* Replaces the path without a search, when the way to the goal is known to be straight. */
void journey_go_straight(Journey *journey, Vec2 from, Vec2 goal);

void journey_hash(const Journey *journey, Hash *hash);
