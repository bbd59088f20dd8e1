/* The rule for moving an upright cylinder over the level: what stops it, and how high it stands.
 *
 * A body stands at the height of the ground under its centre. It climbs steps up to a quarter of a
 * cell and slopes up to 45 degrees, needs its own height in headroom, and can always go down.
 * Walls, doors, pillars, high ledges and other bodies stop its rim, and it slides along them. */
#pragma once

#include "world/level.h"

#define MOTION_HIGHEST_STEP 0.25f
#define MOTION_STEEPEST_SLOPE 1.0f   /* rise over run */
#define MOTION_GRAVITY 14.0f         /* cells a second, each second */
#define MOTION_HEIGHT_ROUNDING 1e-3f /* so that a step or slope exactly at its limit is allowed */

typedef struct {
    Vec3 position; /* the feet */
    float radius;  /* under half a cell */
    float height;
    float fall_speed;
    bool on_ground;
} Mover;

typedef struct {
    const Level *level;
    const float *door_openings; /* as for cast_line: with NULL all are shut */
    const Circle *bodies;       /* whatever else is near and in the way */
    int body_count;
    bool bars_lifts; /* to a machine, a lift is a wall */
} Surroundings;

typedef struct {
    Vec2 moved;          /* what was left of the wish after sliding */
    float stepped;       /* the sudden part of the change in height, for an eye to ease over */
    float landing_speed; /* 0 unless a fall ended */
    int door;            /* the index of one that it pushed against, or -1 */
} Motion;

/* The three limits. Whatever is exactly at one is allowed. */
static inline bool motion_can_step(float from_height, float to_height) {
    return to_height <= from_height + MOTION_HIGHEST_STEP + MOTION_HEIGHT_ROUNDING;
}

static inline bool motion_can_climb(Vec2 slope) {
    return vec2_length(slope) <= MOTION_STEEPEST_SLOPE + MOTION_HEIGHT_ROUNDING;
}

static inline bool motion_fits_under(const Cell *cell, float feet, float height) {
    return cell->sky || feet + height <= cell->ceiling + MOTION_HEIGHT_ROUNDING;
}

/* Moves by as much of `wish` as is allowed, and falls for `seconds` if it is in the air. A body
 * that overlaps something, as one does that has just left a ledge, is eased out of it. */
Motion motion_move(Mover *mover, Vec2 wish, float seconds, const Surroundings *surroundings);
