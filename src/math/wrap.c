#include "math/wrap.h"

#include "math/angle.h"

#define SHORTEST_PIECE 0.001f /* so that a piece still has a direction, far from the origin */

Course wrap_straight(Vec3 from, Vec3 direction, float length) {
    return (Course){.from = from, .direction = direction, .length = length};
}

Course wrap_round(Vec3 from, Circle circle, Side side, Vec3 to) {
    Tangent in = tangent_from_point(vec3_plan(from), circle, side);
    Tangent out = tangent_between(circle, side, (Circle){vec3_plan(to), 0}, side);
    if (!in.exists || !out.exists) return (Course){.from = from};
    float degrees = tangent_arc_degrees(circle, side, in.to, out.from);
    float arc = degrees * RADIANS_PER_DEGREE * circle.radius;
    /* Unrolled, the course is the slope of a right triangle. */
    float run = in.length + arc + out.length, rise = to.z - from.z;
    float length = vec2_length(vec2(run, rise)), stretch = length / run;
    return (Course){.from = from,
                    .direction = vec3_at(vec2_scale(in.direction, run / length), rise / length),
                    .length = length,
                    .wraps = true,
                    .circle = circle,
                    .side = side,
                    .arc_start = in.length * stretch,
                    .arc_end = (in.length + arc) * stretch};
}

static float distance_per_degree(const Course *course) {
    return RADIANS_PER_DEGREE * course->circle.radius / vec2_length(vec3_plan(course->direction));
}

float wrap_turn(const Course *course, float distance) {
    if (!course->wraps) return 0;
    float on_arc = clamp_float(distance, course->arc_start, course->arc_end) - course->arc_start;
    return on_arc / distance_per_degree(course);
}

Vec3 wrap_direction(const Course *course, float distance) {
    /* Passing on the right means turning left. */
    Vec2 turn = angle_direction(-(float)course->side * wrap_turn(course, distance));
    return vec3_at(vec2_rotate(vec3_plan(course->direction), turn), course->direction.z);
}

Vec3 wrap_point(const Course *course, float distance) {
    Vec3 unbent = vec3_along(course->from, course->direction, distance);
    if (!course->wraps || distance <= course->arc_start) return unbent;
    Vec2 heading = vec3_plan(wrap_direction(course, distance));
    Vec2 touch = vec2_along(course->circle.center, vec2_right(vec2_normalize(heading)),
                            (float)course->side * course->circle.radius);
    return vec3_at(vec2_along(touch, heading, max_float(distance - course->arc_end, 0)), unbent.z);
}

float wrap_piece_end(const Course *course, float distance, float degrees) {
    if (!course->wraps || distance + SHORTEST_PIECE >= course->arc_end) return INFINITY;
    if (distance + SHORTEST_PIECE < course->arc_start) return course->arc_start;
    return min_float(distance + degrees * distance_per_degree(course), course->arc_end);
}
