/* The projection from the world to the frame.
 *
 *         camera plane
 *     <-------+------->  right     Each column has one ray: ahead + right * x, with x spaced evenly
 *      \      |      /             along the plane. (Even *angles* would bow straight walls.)
 *        \  ahead  /               Its part along `ahead` is always 1, so t on the ray is depth
 *          \  |  /                 along the view axis, and the fisheye never arises.
 *            eye
 *
 * Looking up or down slides the horizon instead of tilting the plane, so that upright walls stay
 * upright and a column of pixels stays one ray. Pixel (0, 0) has its centre at (0.5, 0.5). */
#pragma once

#include "math/vector.h"

#define CAMERA_NEAR 0.02f /* cards are cut off nearer than this */
#define CAMERA_FAR 128.0f /* haze hides everything beyond, so rays stop here */

typedef struct {
    Vec3 eye;
    Vec2 ahead, right;
    float focal;   /* pixels that one cell covers at a depth of one cell */
    float horizon; /* in rows from the top */
    int width, height;
} Camera;

/* `field_of_view` is the angle across a 16:9 picture. Other shapes keep its vertical angle. */
Camera camera_create(Vec3 eye, float facing, float pitch, float field_of_view, int width,
                     int height);

/* How far right of the view axis, and above it, a place in the frame lies at depth 1. */
static inline float camera_slope_across(const Camera *camera, float x) {
    return (x - (float)camera->width / 2) / camera->focal;
}

static inline float camera_slope_up(const Camera *camera, float y) {
    return (camera->horizon - y) / camera->focal;
}

static inline Vec2 camera_ray(const Camera *camera, int column) {
    return vec2_along(camera->ahead, camera->right,
                      camera_slope_across(camera, (float)column + 0.5f));
}

/* In the camera's own space x is to the right, y is up and z is depth. */
static inline Vec3 camera_direction(const Camera *camera, Vec3 direction) {
    Vec2 plan = vec3_plan(direction);
    return vec3(vec2_dot(plan, camera->right), direction.z, vec2_dot(plan, camera->ahead));
}

static inline Vec3 camera_point(const Camera *camera, Vec3 point) {
    return camera_direction(camera, vec3_subtract(point, camera->eye));
}

/* From the camera's space to the frame. The depth must be positive. */
static inline Vec2 camera_project(const Camera *camera, Vec3 seen) {
    float scale = camera->focal / seen.z;
    return vec2((float)camera->width / 2 + seen.x * scale, camera->horizon - seen.y * scale);
}
