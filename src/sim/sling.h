/* The sling's rule. A shot that grazes a pillar, a little inside its edge or a little outside, is
 * caught by it, wraps round, and leaves on the tangent toward the machine hidden behind. With no
 * such machine, or with one already in its path, it flies straight.
 *
 * The shot and its preview both come from sling_course, so they cannot differ. */
#pragma once

#include "sim/wrap_shot.h"

typedef struct {
    Course course; /* its length is how far the bolt would get */
    int target;    /* the machine that it would hit, or ID_NOBODY */
} SlingShot;

/* `direction` is a unit vector. */
SlingShot sling_course(const Game *game, Vec3 eye, Vec3 direction);

/* Launches the bolt, and reports EVENT_FIRE with its true direction and aim. At most one in
 * BOLT_LIFE_TICKS / PLAYER_MOST_BOLTS ticks. */
void sling_shoot(Game *game, Vec3 eye, Vec3 direction, int damage);
