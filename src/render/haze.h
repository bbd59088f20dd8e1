/* Haze: the share of a surface's colour that the air between has replaced with its own. */
#pragma once

#include "render/camera.h"

#define HAZE_DENSITY_WHEN_THICK 0.08f /* a cell, at a map's haze = 1 */
#define HAZE_FADE_FROM 96.0f          /* even clear air closes in between here and CAMERA_FAR */

/* Like 1 - exp(-thickness), but cheap, and exactly the same in every kernel. */
static inline float haze_share(float density, float depth) {
    float thickness = density * depth, blocked = thickness + thickness * thickness;
    float fade = (depth - HAZE_FADE_FROM) * (1 / (CAMERA_FAR - HAZE_FADE_FROM));
    return min_float(max_float(blocked / (1 + blocked), fade), 1);
}
