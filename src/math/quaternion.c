#include "math/quaternion.h"

#include "math/angle.h"

static Vec3 axis_part(Quaternion q) { return vec3(q.x, q.y, q.z); }
static Quaternion from_parts(Vec3 axis, float w) { return (Quaternion){axis.x, axis.y, axis.z, w}; }
static float dot(Quaternion a, Quaternion b) {
    return vec3_dot(axis_part(a), axis_part(b)) + a.w * b.w;
}

static Quaternion weighted_sum(Quaternion a, float a_weight, Quaternion b, float b_weight) {
    return from_parts(vec3_along(vec3_scale(axis_part(a), a_weight), axis_part(b), b_weight),
                      a.w * a_weight + b.w * b_weight);
}

Quaternion quaternion_about(Vec3 unit_axis, float degrees) {
    Vec2 half = angle_direction(degrees / 2);
    return from_parts(vec3_scale(unit_axis, half.y), half.x);
}

Quaternion quaternion_multiply(Quaternion second, Quaternion first) {
    Vec3 a = axis_part(second), b = axis_part(first);
    Vec3 axis = vec3_along(vec3_along(vec3_cross(a, b), b, second.w), a, first.w);
    return from_parts(axis, second.w * first.w - vec3_dot(a, b));
}

Quaternion quaternion_inverse(Quaternion rotation) {
    return from_parts(vec3_scale(axis_part(rotation), -1), rotation.w);
}

Quaternion quaternion_normalize(Quaternion rotation) {
    float length = sqrtf(dot(rotation, rotation));
    if (length == 0) return QUATERNION_IDENTITY;
    return from_parts(vec3_scale(axis_part(rotation), 1 / length), rotation.w / length);
}

/* The product q v q^-1, multiplied out: v + 2w (a x v) + 2 a x (a x v), for the axis part a. */
Vec3 quaternion_rotate(Quaternion rotation, Vec3 vector) {
    Vec3 axis = axis_part(rotation), swing = vec3_scale(vec3_cross(axis, vector), 2);
    return vec3_add(vec3_along(vector, swing, rotation.w), vec3_cross(axis, swing));
}

float quaternion_angle(Quaternion rotation) {
    return 2 * angle_of(vec2(fabsf(rotation.w), vec3_length(axis_part(rotation))));
}

/* (from x to, from . to) turns by twice the angle between them, so use the vector halfway between
 * in place of `to`. No arc cosine is taken, so a dot product rounded past 1 does no harm. */
Quaternion quaternion_from_to(Vec3 from, Vec3 to) {
    const float opposite_within = 1e-3f;
    Vec3 halfway = vec3_add(from, to);
    if (vec3_length(halfway) < opposite_within) return from_parts(vec3_perpendicular(from), 0);
    return quaternion_normalize(from_parts(vec3_cross(from, halfway), vec3_dot(from, halfway)));
}

Quaternion quaternion_slerp(Quaternion from, Quaternion to, float share) {
    const float nearly_equal = 0.9995f;
    /* q and -q are the same rotation; the one nearer to `from` is the short way round. */
    float sign = dot(from, to) < 0 ? -1.0f : 1.0f, cosine = sign * dot(from, to);
    if (cosine > nearly_equal) /* the sines below would vanish, and the arc is all but straight */
        return quaternion_normalize(weighted_sum(from, 1 - share, to, sign * share));
    float arc = angle_of(vec2(cosine, sqrtf(1 - cosine * cosine)));
    return quaternion_normalize(
        weighted_sum(from, angle_sine(arc * (1 - share)), to, sign * angle_sine(arc * share)));
}

Quaternion quaternion_limit(Quaternion rotation, float degrees) {
    if (quaternion_angle(rotation) <= degrees) return rotation;
    Vec3 axis = vec3_normalize(axis_part(rotation));
    return quaternion_about(axis, rotation.w < 0 ? -degrees : degrees);
}

/* A positive turn about y takes x down, and one about x takes y up: hence the two minus signs. */
Quaternion quaternion_from_euler(EulerAngles angles) {
    Quaternion pitch = quaternion_about(vec3(0, 1, 0), -angles.pitch);
    Quaternion roll = quaternion_about(vec3(1, 0, 0), -angles.roll);
    return quaternion_multiply(quaternion_yaw(angles.yaw), quaternion_multiply(pitch, roll));
}

/* Yaw and pitch are where the nose points, and roll is how far the right side has dropped. */
EulerAngles quaternion_to_euler(Quaternion rotation) {
    const float pole_within = 5e-4f;
    Vec3 ahead = quaternion_rotate(rotation, vec3(1, 0, 0));
    Vec3 right = quaternion_rotate(rotation, vec3(0, 1, 0));
    Vec3 up = quaternion_rotate(rotation, VEC3_UP);
    float level = vec2_length(vec3_plan(ahead)), pitch = angle_of(vec2(level, ahead.z));
    if (level < pole_within) /* gimbal lock: yaw and roll share an axis, so yaw takes it all */
        return (EulerAngles){angle_of(vec2(right.y, -right.x)), pitch, 0};
    return (EulerAngles){angle_of(vec3_plan(ahead)), pitch, angle_of(vec2(up.z, -right.z))};
}
