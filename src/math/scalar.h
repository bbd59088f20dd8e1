/* Small helpers on single numbers. The comparisons are written out because fminf and fmaxf, which
 * must treat NaN specially, compile to library calls. */
#pragma once

#include <math.h>

static inline float min_float(float a, float b) { return a < b ? a : b; }
static inline float max_float(float a, float b) { return a > b ? a : b; }
static inline int min_int(int a, int b) { return a < b ? a : b; }
static inline int max_int(int a, int b) { return a > b ? a : b; }
static inline float square(float value) { return value * value; }
static inline float lerp(float from, float to, float share) { return from + (to - from) * share; }

/* NaN becomes `low`. */
static inline float clamp_float(float value, float low, float high) {
    return min_float(max_float(value, low), high);
}

static inline int clamp_int(int value, int low, int high) {
    return min_int(max_int(value, low), high);
}

/* Rounds down, where a cast would round toward zero. */
static inline int floor_to_int(float value) {
    int truncated = (int)value;
    return truncated - (value < (float)truncated);
}

/* 0 at `from`, 1 at `to`, and an S-curve between. */
static inline float smoothstep(float from, float to, float value) {
    float share = clamp_float((value - from) / (to - from), 0, 1);
    return share * share * (3 - 2 * share);
}

/* Moves toward a goal by at most `step`, without overshooting. */
static inline float approach(float value, float goal, float step) {
    return clamp_float(goal, value - step, value + step);
}
