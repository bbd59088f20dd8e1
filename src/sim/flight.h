/* A machine's body in the air. Its mind says how it wants to move and to point; the flight banks
 * it into the turn, slides it along whatever it meets, and opens plain doors.
 *
 * Its orientation is one quaternion, multiplied each tick by a small turn. Yaw, pitch and roll say
 * where it starts and what it wants, but are never added to: at the top of a climb, a pitch read
 * back from a rotation stops at 90, and a loop would stick there.
 *
 * A flyer has no feet, so its pose's position is its centre. */
#pragma once

#include "base/hash.h"
#include "sim/airspace.h"

enum { WAKE_MARKS = 16, WAKE_TICKS_PER_MARK = 3 };

/* Where it was, for the picture to draw its trails through. */
typedef struct {
    Vec3 position;
    Quaternion orientation;
} WakeMark;

typedef struct {
    Vec3 wanted_velocity; /* what the mind wants for this tick: zero to hover */
    Vec3 wanted_nose;     /* likewise: zero to stay as it points */

    Quaternion orientation;
    Vec3 velocity;
    int loop_ticks; /* that are left of a loop, which nothing but death breaks off */
    float loop_speed;
    bool at_door, blocked, crashed;
    WakeMark wake[WAKE_MARKS]; /* the newest first */
} Flight;

void flight_start(Game *game, Actor *actor, Flight *flight, const Thing *thing);
void flight_tick(Game *game, Actor *actor, Flight *flight);

/* Pulls up into the widest loop that fits. False if none does. */
bool flight_begin_loop(const Game *game, const Actor *actor, Flight *flight);

/* Whether its body would fit at an offset from where it is. */
bool flight_has_room(const Game *game, const Actor *actor, Vec3 offset);

/* The height, from z = 0, at which it likes to cross a place. */
float flight_cruising_height(const Level *level, Vec2 point);

void flight_hash(const Flight *flight, Hash *hash);

static inline Vec3 flight_nose(const Flight *flight) {
    return quaternion_rotate(flight->orientation, vec3(1, 0, 0));
}

/* The orientation again, from a pose that may have been blended between ticks. */
static inline Quaternion flight_rotation(const Pose *pose) {
    return quaternion_multiply(pose->tilt, quaternion_yaw(pose->facing));
}
