/* A stand-in for the player, moved a tick at a time by the game's own motion_move. The checker has
 * no rules of its own about what can be passed: it sends the runner and sees where it gets to.
 *
 * Every move starts and ends at rest on the ground, or ends in an exit. */
#pragma once

#include "world/check/venue.h"

typedef struct {
    const Venue *venue;
    Keyring keys;
    Mover mover;
    int ticks;     /* so far, as a measure of effort */
    bool hindered; /* it has slid along something, fallen, or trodden on a hazard */
} Runner;

Runner runner_at(const Venue *venue, Vec3 feet, Keyring keys);

bool runner_has_left(const Runner *runner); /* by an exit */

/* One step toward a point, and the fall that may follow. False if it got nowhere. */
bool runner_step(Runner *runner, Vec2 target);

/* Steps toward a point for as long as that helps, taking any drop slowly. True if it got there. */
bool runner_walk(Runner *runner, Vec2 target);

/* Runs flat out at a point, over whatever gaps there are, and brakes once in that point's cell. */
void runner_dash(Runner *runner, Vec2 target);
