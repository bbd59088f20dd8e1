/* A way from one place to another, as straight legs and arcs. It is a plain value that a machine
 * can keep. Distances are in cells, measured in the plan. */
#pragma once

#include "math/tangent.h"

enum { PATH_MAX_LEGS = 12 };

typedef enum {
    PATH_UNREACHABLE, /* there is no way; the legs lead as near as the search came */
    PATH_GAVE_UP,     /* the cost limit was reached; likewise */
    PATH_FOUND
} PathOutcome;

typedef struct {
    Vec2 from, to;
    Circle circle; /* that an arc follows; a straight leg's has radius 0 */
    Side side;
    float length;
} PathLeg;

typedef struct {
    PathOutcome outcome;
    PathLeg legs[PATH_MAX_LEGS]; /* at least one, though it may have no length */
    int leg_count;
    float length;       /* of these legs */
    float whole_length; /* more than `length` if there were too many legs: ask again at the end */
    int cost;           /* of finding it */
} Path;

PathLeg path_straight_leg(Vec2 from, Vec2 to);

static inline PathLeg path_leg_reversed(PathLeg leg) {
    return (PathLeg){leg.to, leg.from, leg.circle, -leg.side, leg.length};
}

/* The point a distance along; it stops at either end. */
Vec2 path_leg_point(const PathLeg *leg, float distance);
Vec2 path_point(const Path *path, float distance);

/* How far along the path is its nearest point to `position`. */
float path_progress(const Path *path, Vec2 position);

/* Where a walker at `position` should head: a little way on from the nearest point. */
Vec2 path_steer(const Path *path, Vec2 position);

static inline Vec2 path_end(const Path *path) { return path->legs[path->leg_count - 1].to; }
