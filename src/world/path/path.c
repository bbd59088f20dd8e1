#include "world/path/path.h"

#include "math/angle.h"

/* Heading for a point ahead cuts inside a bend. This is short enough to stay within the margin. */
static const float STEER_AHEAD = 0.15f;

PathLeg path_straight_leg(Vec2 from, Vec2 to) {
    return (PathLeg){.from = from, .to = to, .length = vec2_distance(from, to)};
}

Vec2 path_leg_point(const PathLeg *leg, float distance) {
    if (distance <= 0) return leg->from;
    if (distance >= leg->length) return leg->to;
    if (leg->circle.radius == 0) return vec2_lerp(leg->from, leg->to, distance / leg->length);
    float degrees = distance / (leg->circle.radius * RADIANS_PER_DEGREE);
    Vec2 spoke = vec2_subtract(leg->from, leg->circle.center);
    Vec2 turn = angle_direction(-(float)leg->side * degrees);
    return vec2_add(leg->circle.center, vec2_rotate(spoke, turn));
}

Vec2 path_point(const Path *path, float distance) {
    const PathLeg *leg = path->legs, *last = &path->legs[path->leg_count - 1];
    for (; leg < last && distance > leg->length; leg++) distance -= leg->length;
    return path_leg_point(leg, distance);
}

typedef struct {
    float along, away;
} Nearest;

static Nearest nearest_on_leg(const PathLeg *leg, Vec2 position) {
    Circle circle = leg->circle;
    if (circle.radius == 0) {
        Vec2 point = segment_nearest(leg->from, leg->to, position);
        return (Nearest){vec2_distance(leg->from, point), vec2_distance(point, position)};
    }
    float degrees = tangent_arc_degrees(circle, leg->side, leg->from, position);
    float along = degrees * RADIANS_PER_DEGREE * circle.radius;
    if (along > leg->length) return (Nearest){leg->length, vec2_distance(leg->to, position)};
    return (Nearest){along, fabsf(vec2_distance(circle.center, position) - circle.radius)};
}

float path_progress(const Path *path, Vec2 position) {
    Nearest best = {0, INFINITY};
    float behind = 0;
    for (int index = 0; index < path->leg_count; index++) {
        Nearest nearest = nearest_on_leg(&path->legs[index], position);
        if (nearest.away <= best.away) best = (Nearest){behind + nearest.along, nearest.away};
        behind += path->legs[index].length;
    }
    return best.along;
}

Vec2 path_steer(const Path *path, Vec2 position) {
    return path_point(path, path_progress(path, position) + STEER_AHEAD);
}
