/* Points and directions, passed by value so that code reads like the geometry.
 * x runs east, y south and z up, in cells. Seen from above, turning from x to y is a right turn. */
#pragma once

#include "math/scalar.h"

typedef struct {
    float x, y;
} Vec2;

typedef struct {
    float x, y, z;
} Vec3;

static inline Vec2 vec2(float x, float y) { return (Vec2){x, y}; }
static inline Vec2 vec2_add(Vec2 a, Vec2 b) { return vec2(a.x + b.x, a.y + b.y); }
static inline Vec2 vec2_subtract(Vec2 a, Vec2 b) { return vec2(a.x - b.x, a.y - b.y); }
static inline Vec2 vec2_scale(Vec2 a, float factor) { return vec2(a.x * factor, a.y * factor); }
static inline float vec2_dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
static inline float vec2_length(Vec2 a) { return sqrtf(vec2_dot(a, a)); }
static inline float vec2_distance(Vec2 a, Vec2 b) { return vec2_length(vec2_subtract(a, b)); }

/* Positive when b points to the right of a. */
static inline float vec2_cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }

/* A quarter turn to the right. */
static inline Vec2 vec2_right(Vec2 a) { return vec2(-a.y, a.x); }

/* The point that lies `distance` times `direction` from `start`. */
static inline Vec2 vec2_along(Vec2 start, Vec2 direction, float distance) {
    return vec2_add(start, vec2_scale(direction, distance));
}

static inline Vec2 vec2_lerp(Vec2 from, Vec2 to, float share) {
    return vec2_along(from, vec2_subtract(to, from), share);
}

/* Length 1; the zero vector, which has no direction, stays zero. */
static inline Vec2 vec2_normalize(Vec2 a) {
    float length = vec2_length(a);
    return length > 0 ? vec2(a.x / length, a.y / length) : vec2(0, 0);
}

/* Turns to the right by the angle whose cosine and sine are `turn`. */
static inline Vec2 vec2_rotate(Vec2 a, Vec2 turn) {
    return vec2_along(vec2_scale(a, turn.x), vec2_right(a), turn.y);
}

static inline Vec3 vec3(float x, float y, float z) { return (Vec3){x, y, z}; }
static inline Vec3 vec3_at(Vec2 plan, float z) { return vec3(plan.x, plan.y, z); }
static inline Vec2 vec3_plan(Vec3 a) { return vec2(a.x, a.y); }
static inline Vec3 vec3_add(Vec3 a, Vec3 b) { return vec3(a.x + b.x, a.y + b.y, a.z + b.z); }
static inline Vec3 vec3_subtract(Vec3 a, Vec3 b) { return vec3(a.x - b.x, a.y - b.y, a.z - b.z); }
static inline float vec3_dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
static inline float vec3_length(Vec3 a) { return sqrtf(vec3_dot(a, a)); }
static inline float vec3_distance(Vec3 a, Vec3 b) { return vec3_length(vec3_subtract(a, b)); }

static inline Vec3 vec3_scale(Vec3 a, float factor) {
    return vec3(a.x * factor, a.y * factor, a.z * factor);
}

static inline Vec3 vec3_cross(Vec3 a, Vec3 b) {
    return vec3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

static inline Vec3 vec3_along(Vec3 start, Vec3 direction, float distance) {
    return vec3_add(start, vec3_scale(direction, distance));
}

static inline Vec3 vec3_lerp(Vec3 from, Vec3 to, float share) {
    return vec3_along(from, vec3_subtract(to, from), share);
}

static inline Vec3 vec3_normalize(Vec3 a) {
    float length = vec3_length(a);
    return length > 0 ? vec3(a.x / length, a.y / length, a.z / length) : vec3(0, 0, 0);
}

/* What is left of `a` without its part along the unit vector `axis`. */
static inline Vec3 vec3_reject(Vec3 a, Vec3 axis) {
    return vec3_along(a, axis, -vec3_dot(a, axis));
}

/* Some unit vector at right angles to the unit vector `a`; a level one unless `a` is upright. */
static inline Vec3 vec3_perpendicular(Vec3 a) {
    return vec3_normalize(vec3_cross(fabsf(a.z) < 0.9f ? vec3(0, 0, 1) : vec3(1, 0, 0), a));
}

#define VEC3_UP ((Vec3){0, 0, 1})
