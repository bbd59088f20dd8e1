/* Two-bone inverse kinematics: where the knee goes, given the hip and the foot.
 *
 *              knee            The knee is `thigh` from the hip and `shin` from the foot, so it
 *      thigh  .'|'.  shin      lies on a circle round the line between them. By Pythagoras on both
 *           .'  |h '.          sides, a = (d^2 + thigh^2 - shin^2) / 2d and h^2 = thigh^2 - a^2.
 *       hip --a-+---- foot     The hint picks the point of that circle.
 *           <--- d -->
 */
#pragma once

#include "math/vector.h"

/* `hint` is the direction in which the knee should point. The thigh always keeps its length: a foot
 * out of reach gives a straight leg that points at it. */
Vec3 two_bone_knee(Vec3 hip, Vec3 foot, float thigh, float shin, Vec3 hint);
