/* Step 1: everything that stops a walker, as one kind of shape. An obstacle is all that lies within
 * some distance of a line segment:
 *
 *       .-----------.        .-.       A wall's face, a ledge or the side of a steep triangle is a
 *      (  *-------*  )      ( * )      segment; a pillar or a prop is a single point. The distance
 *       `-----------'        `-'       includes the walker's radius, so the walker is a point.
 */
#pragma once

#include "world/level.h"

/* The widest walker's radius, 0.3, and a safety margin. Nothing is passed more closely. */
#define OBSTACLE_CLEARANCE 0.33f

/* Paths bend this much further out again, so that rounding never makes touching into hitting. */
#define OBSTACLE_SLACK 0.02f

enum { OBSTACLE_NO_DOOR = -1 };

typedef struct {
    Vec2 from, to;
    float radius;
    Vec2 downhill; /* a unit vector if it lets through whoever heads that way; otherwise zero */
    int door;      /* the one that it stands for, which no walker can open */
} Obstacle;

typedef struct {
    const Level *level;
    Obstacle *items;
    int count;
    /* The grid is their index: those that reach into cell c (counted as in level->cells) are
     * listed from first_listed[c] up to first_listed[c + 1]. */
    int *first_listed, *listed;
} Obstacles;

Obstacles obstacles_gather(const Level *level, Arena *arena);

static inline bool obstacle_is_one_way(const Obstacle *obstacle) {
    return obstacle->downhill.x != 0 || obstacle->downhill.y != 0;
}

/* From a point to the segment at its core. */
static inline float obstacle_distance(const Obstacle *obstacle, Vec2 point) {
    return vec2_distance(segment_nearest(obstacle->from, obstacle->to, point), point);
}
