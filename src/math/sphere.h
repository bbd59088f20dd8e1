/* Spheres: tanks, and whatever flies. */
#pragma once

#include "math/vector.h"

typedef struct {
    Vec3 center;
    float radius;
} Sphere;

/* Where the ray origin + t * direction enters the sphere, as circle_ray_entry has it: INFINITY if
 * it misses, or if the entry lies behind the origin. */
static inline float sphere_ray_entry(Sphere sphere, Vec3 origin, Vec3 direction) {
    Vec3 to_center = vec3_subtract(sphere.center, origin), aside = vec3_cross(direction, to_center);
    float length_squared = vec3_dot(direction, direction);
    float discriminant = square(sphere.radius) * length_squared - vec3_dot(aside, aside);
    if (discriminant <= 0) return INFINITY;
    float entry = (vec3_dot(to_center, direction) - sqrtf(discriminant)) / length_squared;
    return entry >= 0 ? entry : INFINITY;
}
