/* What an idle machine does when its map says patrol=yes. Its beat runs from where it starts,
 * straight ahead for as many whole cells as it can walk there and back, up to 8. It waits a second
 * at each end. One that was drawn away finds its way back to the beat. */
#pragma once

#include "sim/steering/journey.h"

typedef struct {
    Vec2 ends[2];
    int bound_for; /* which of them */
    int wait_ticks;
} Patrol;

/* At the start, after journey_prepare. */
Patrol patrol_plan(const Game *game, const Actor *actor);

/* Steers the walker at `pace`, a share of its full speed. Does nothing for one with no beat. */
void patrol_follow(Game *game, const Actor *actor, Patrol *patrol, Journey *journey, Walker *walker,
                   float pace);

void patrol_hash(const Patrol *patrol, Hash *hash);
