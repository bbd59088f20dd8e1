/* Lines through the level in three dimensions, for sight, shots and shadows. */
#pragma once

#include "world/level.h"

typedef enum {
    HIT_NOTHING,
    HIT_WALL,
    HIT_PILLAR,
    HIT_DOOR,
    HIT_GROUND,
    HIT_CEILING,
    HIT_SKY
} HitKind;

typedef struct {
    HitKind kind; /* the face of a step counts as a wall */
    float share;  /* of the way from start to end; 1 for HIT_NOTHING */
    Vec3 point, normal;
    int index; /* of the pillar or door */
} Hit;

/* The first thing on the straight line between two points. `door_openings` holds a number for each
 * door, from 0 (shut) to 1; with NULL all are shut. Bodies are not the level's business. */
Hit cast_line(const Level *level, const float *door_openings, Vec3 from, Vec3 to);

static inline bool cast_is_clear(const Level *level, const float *door_openings, Vec3 from,
                                 Vec3 to) {
    return cast_line(level, door_openings, from, to).kind == HIT_NOTHING;
}
