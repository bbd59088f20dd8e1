/* Bolts: shots slow enough to see and to dodge. Each keeps to the course that it was given, and
 * each tick sweeps the whole stretch that it flies, so none can jump a door or a pillar's edge. */
#pragma once

#include "sim/game.h"

#define BOLT_RADIUS 0.03f
enum { BOLT_LIFE_TICKS = 4 * TICKS_PER_SECOND };

typedef struct {
    BoltKind kind;
    float speed;
    int damage;
} BoltType;

/* Both report EVENT_FIRE. A machine's table must allow for as many as it can have in flight. */

/* A dart, straight from the machine's muzzle along its aim. */
void bolts_launch(Game *game, const Actor *actor, float speed, int damage, Aim aim);

/* `owner` is a machine's id, or ID_PLAYER. sim/wrap_shot.h plans courses that wrap. */
void bolts_launch_along(Game *game, int owner, BoltType type, const Course *course);

void bolts_tick(Game *game);
