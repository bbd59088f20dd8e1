#include "math/two_bone.h"

Vec3 two_bone_knee(Vec3 hip, Vec3 foot, float thigh, float shin, Vec3 hint) {
    const float no_direction_within = 1e-4f;
    float distance = max_float(vec3_distance(hip, foot), no_direction_within);
    Vec3 axis = distance > no_direction_within ? vec3_normalize(vec3_subtract(foot, hip))
                                               : vec3_scale(VEC3_UP, -1);
    Vec3 outward = vec3_reject(vec3_normalize(hint), axis);
    if (vec3_length(outward) < no_direction_within) outward = vec3_perpendicular(axis);
    float along = (square(distance) + square(thigh) - square(shin)) / (2 * distance);
    along = clamp_float(along, -thigh, thigh);
    float height = sqrtf(square(thigh) - square(along));
    return vec3_along(vec3_along(hip, axis, along), vec3_normalize(outward), height);
}
