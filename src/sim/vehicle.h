/* A machine's body on four sprung wheels. It takes the same wishes as a walker, but only ever rolls
 * the way it faces: it slows for a bend, and turns on the spot for a sharp one.
 *
 * Each wheel is steered along its own path, so all four axles point at the middle of the turn, and
 * none scrubs. Each finds the ground for itself. The hull hangs between them on two damped springs:
 * one for its height, one for its lean. Lengths are in cells and angles in degrees. */
#pragma once

#include "sim/walker.h"

enum { VEHICLE_WHEELS = 4 };
#define VEHICLE_WHEEL_RADIUS 0.1f

/* Where each wheel meets level ground, ahead of the middle and to its right. */
extern const Vec2 vehicle_wheel_places[VEHICLE_WHEELS];

/* What the picture needs besides the actor's Pose, whose feet are the wheels. */
typedef struct {
    float height;                /* of the hull's origin, which rests on the ground */
    float spins[VEHICLE_WHEELS]; /* degrees rolled forward, from 0 up to 360 */
} Chassis;

typedef struct {
    Walker driver; /* for its heading, and for sim/steering/journey.h; it has no gait */
    Chassis chassis, previous_chassis;
    float speed, turn_speed; /* cells and degrees a second */
    float rise_speed, wheel_height;
    Vec2 lean, lean_speed; /* the hull's up axis is (lean, 1) */
} Vehicle;

/* It starts settled. */
void vehicle_start(const Game *game, Actor *actor, Vehicle *vehicle);
void vehicle_tick(Game *game, Actor *actor, Vehicle *vehicle);

/* The lean that the springs are pulled toward at a steady speed: that of the wheels' ground. */
Quaternion vehicle_ground_tilt(const Level *level, const Pose *pose);

void vehicle_hash(const Vehicle *vehicle, Hash *hash);
