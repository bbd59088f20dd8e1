/* Circles in the plan: pillars, bodies, and wall corners grown by a walker's radius. */
#pragma once

#include "math/vector.h"

#include <stdbool.h>

typedef struct {
    Vec2 center;
    float radius;
} Circle;

/* Where the ray origin + t * direction enters the circle: the smaller root of
 * |origin + t * direction - center|^2 = radius^2. INFINITY if it misses, or if the entry lies
 * behind the origin. The direction may have any length but zero. */
static inline float circle_ray_entry(Circle circle, Vec2 origin, Vec2 direction) {
    Vec2 to_center = vec2_subtract(circle.center, origin);
    float length_squared = vec2_dot(direction, direction);
    /* Written with the cross product, the discriminant keeps its precision far from the circle. */
    float discriminant =
        square(circle.radius) * length_squared - square(vec2_cross(direction, to_center));
    if (discriminant <= 0) return INFINITY;
    float entry = (vec2_dot(to_center, direction) - sqrtf(discriminant)) / length_squared;
    return entry >= 0 ? entry : INFINITY;
}

/* The point of the segment that is nearest to `point`. */
static inline Vec2 segment_nearest(Vec2 from, Vec2 to, Vec2 point) {
    Vec2 run = vec2_subtract(to, from);
    float length_squared = vec2_dot(run, run);
    if (length_squared == 0) return from;
    float share = vec2_dot(vec2_subtract(point, from), run) / length_squared;
    return vec2_along(from, run, clamp_float(share, 0, 1));
}

static inline bool circle_meets_segment(Circle circle, Vec2 from, Vec2 to) {
    return vec2_distance(segment_nearest(from, to, circle.center), circle.center) < circle.radius;
}
