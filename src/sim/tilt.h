/* How a body leans with the ground: the rotation from up to the ground's normal, in the world's
 * frame. One probe would flicker on a crease, so several are averaged over a footprint. They read
 * normals and not heights, so a step between two level floors is no cliff. */
#pragma once

#include "math/quaternion.h"
#include "world/level.h"

#define TILT_STEEPEST 45.0f

Quaternion tilt_of_ground(const Level *level, Vec3 position);
