/* Moving toward a goal by at most a step, without overshooting: `approach` for points and angles.
 */
#pragma once

#include "math/angle.h"

static inline Vec2 vec2_approach(Vec2 value, Vec2 goal, float step) {
    float distance = vec2_distance(value, goal);
    return distance <= step ? goal : vec2_lerp(value, goal, step / distance);
}

/* The short way round. */
static inline float angle_approach(float degrees, float goal, float step) {
    return angle_wrap(degrees + clamp_float(angle_difference(degrees, goal), -step, step));
}
