/* Planning shots that wrap round a pillar, and finding what stops them. A plan is swept just as its
 * bolt will be, so a course that is offered is clear, for as long as nothing moves. */
#pragma once

#include "math/wrap.h"
#include "sim/shot.h"

typedef struct {
    Strike strike;
    float distance; /* along the course: where it struck, or else where the sweep ended */
} Flight;

/* What a bolt meets between two distances along a course. */
Flight wrap_shot_sweep(const Game *game, int shooter, const Course *course, float start, float end);

/* Round one side of a pillar to a body. Its length is 0 if anything else is in the way. */
Course wrap_shot_round(const Game *game, int shooter, Vec3 from, Circle pillar, Side side,
                       int target);

/* From a machine's muzzle (or any point of it) to the player: straight if that is clear, or else
 * round the pillar that hides them, on the shorter clear side. Its length is 0 if there is no way.
 */
Course wrap_shot_at_player(const Game *game, int shooter, Vec3 from);
