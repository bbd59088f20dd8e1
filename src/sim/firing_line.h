/* Finding a line along which a bolt will hit, even when the middle of the target is hidden.
 *
 *                      _.--(  )  the shoulder that shows
 *              __..--''     P
 *      M ..--''  (    )          Grow the pillar by the bolt's radius and a margin, and take the
 *                 `--'           tangent from the muzzle. A wall's corner is a circle of radius 0.
 *
 * Both sides are tried, since the nearer tangent is not always the one on which the target shows.
 * If the tangent meets a second obstacle, the line swings on to that one's tangent. Every answer
 * has been swept as a bolt would fly it, so a fully hidden target has none.
 *
 * A sphere has a whole cone of tangents. The first tried is the one in the plane through the
 * muzzle, the sphere's centre and the target; then those toward the rest of the body's outline. */
#pragma once

#include "sim/game.h"

#define GRAZE_MARGIN 0.015f /* cells between a passing bolt and what it grazes */

typedef struct {
    bool exists;
    Aim aim;
    Vec3 direction; /* unit, from the muzzle */
    float miss;     /* how far from the target's centre it passes */
    Circle edge;    /* for a tangent in the plan: what it grazes ... */
    Side side;      /* ... and on which side */
} FiringLine;

FiringLine firing_line_to_player(const Game *game, const Actor *actor);

/* Past the edge of whatever hides feet at `hidden`, on the side nearer to `last_seen`. */
FiringLine firing_line_past_cover(const Game *game, const Actor *actor, Vec3 hidden,
                                  Vec3 last_seen);

/* How far a bolt would fly along the machine's aim. */
float firing_line_length(const Game *game, const Actor *actor);
