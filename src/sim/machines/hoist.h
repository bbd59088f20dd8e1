/* How a crane's hook and load get from place to place. Both ends of a trip are in sight of the
 * crane's shoulder, so there is always a way between them: in along one line of sight, round, and
 * out along the other. The hook goes only as far in as it must.
 *
 *            from .
 *                  `.
 *        crane o    )  O pillar
 *                  .'
 *              to '
 */
#pragma once

#include "world/level.h"

#define HOIST_THERE 0.002f /* nearer than this, the hook has arrived */

/* Where an empty hook is after a tick: round the crane, since a straight line might hit it. */
Vec3 hoist_swing(Vec3 shoulder, Vec3 hook, Vec3 end);

/* The same for one that holds a load of this radius, and draws it in to pass what is in the way. */
Vec3 hoist_swing_load(const Level *level, Vec3 shoulder, Vec3 hook, Vec3 end, float radius);

/* Where a load is after a tick of going this way: never in a wall, a pillar or the ground. */
Vec3 hoist_follow(const Level *level, Vec3 shoulder, Vec3 load, Vec3 way);
