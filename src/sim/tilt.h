/* How a body leans with the ground: the rotation from up to the ground's normal, in the world's
 * frame. One probe would flicker on a crease, so several are averaged over a footprint. They read
 * normals and not heights, so a step between two level floors is no cliff.
 *
 * Lengths are in cells and angles in degrees. */
#pragma once

#include "math/quaternion.h"
#include "world/level.h"

#define TILT_STEEPEST 45.0f

enum { TILT_MOST_PROBES = 9 };

/* Where the ground is read: the middle, and the points round it that a foot could reach. */
int tilt_probes(const Level *level, Vec3 position, Vec2 probes[TILT_MOST_PROBES]);

/* The lean of a body that stands square on a plane with this unit normal, up to TILT_STEEPEST. */
Quaternion tilt_of_normal(Vec3 normal);

/* The same, for the mean of the normals at the probes. */
Quaternion tilt_of_ground(const Level *level, Vec3 position);
