#include "math/tangent.h"

#include "math/angle.h"

Tangent tangent_from_point(Vec2 point, Circle circle, Side side) {
    return tangent_between((Circle){point, 0}, side, circle, side);
}

/* Give each radius the sign of its side. Shrinking both circles by the first radius slides the
 * tangent sideways without turning it, and leaves the header's picture: a point and a circle. */
Tangent tangent_between(Circle first, Side first_side, Circle second, Side second_side) {
    float first_offset = (float)first_side * first.radius;
    float second_offset = (float)second_side * second.radius;
    float radius = second_offset - first_offset;
    Vec2 apart = vec2_subtract(second.center, first.center);
    float distance_squared = vec2_dot(apart, apart);
    if (distance_squared <= square(radius)) return (Tangent){.exists = false};

    float length = sqrtf(distance_squared - square(radius));
    Vec2 direction = vec2_scale(vec2_rotate(apart, vec2(length, radius)), 1 / distance_squared);
    return (Tangent){.exists = true,
                     .from = vec2_along(first.center, vec2_right(direction), first_offset),
                     .to = vec2_along(second.center, vec2_right(direction), second_offset),
                     .direction = direction,
                     .length = length};
}

float tangent_arc_degrees(Circle circle, Side side, Vec2 from, Vec2 to) {
    Vec2 start = vec2_subtract(from, circle.center), end = vec2_subtract(to, circle.center);
    float to_the_right = angle_of(vec2(vec2_dot(start, end), vec2_cross(start, end)));
    return angle_wrap(-(float)side * to_the_right); /* passing on the right means turning left */
}

TangentCone tangent_cone(Vec3 point, Sphere sphere) {
    Vec3 apart = vec3_subtract(sphere.center, point);
    float distance = vec3_length(apart);
    if (distance <= sphere.radius) return (TangentCone){.exists = false};
    float length = sqrtf(square(distance) - square(sphere.radius));
    return (TangentCone){.exists = true,
                         .apex = point,
                         .axis = vec3_scale(apart, 1 / distance),
                         .sine = sphere.radius / distance,
                         .cosine = length / distance,
                         .length = length};
}

/* The axis is turned about the plane's normal. Turning about the vertical instead, as in the plan,
 * would find a line that is in neither the plane nor the cone. */
Vec3 tangent_cone_toward(TangentCone cone, Vec3 target) {
    const float in_line_within = 1e-5f; /* a sine; below it the normal is all rounding */
    Vec3 normal = vec3_cross(cone.axis, vec3_normalize(vec3_subtract(target, cone.apex)));
    Vec3 outward = vec3_length(normal) > in_line_within
                       ? vec3_normalize(vec3_cross(normal, cone.axis))
                       : vec3_perpendicular(cone.axis);
    return vec3_along(vec3_scale(cone.axis, cone.cosine), outward, cone.sine);
}
