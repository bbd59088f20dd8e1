/* Rotations. A turn by an angle about a unit axis is the quaternion
 * (axis * sin(angle / 2), cos(angle / 2)). Unlike three angles, quaternions have no pole to stick
 * at and blend evenly, so the game keeps them inside and shows people yaw, pitch and roll.
 *
 * A body's own axes are x ahead, y to its right and z up. Angles are in degrees. */
#pragma once

#include "math/vector.h"

typedef struct {
    float x, y, z, w;
} Quaternion;

/* Yaw about up, then pitch (nose up) about the new right axis, then roll (right side down). */
typedef struct {
    float yaw, pitch, roll;
} EulerAngles;

#define QUATERNION_IDENTITY ((Quaternion){0, 0, 0, 1})

Quaternion quaternion_about(Vec3 unit_axis, float degrees);
static inline Quaternion quaternion_yaw(float facing) { return quaternion_about(VEC3_UP, facing); }

/* The rotation that does `first` and then `second`. */
Quaternion quaternion_multiply(Quaternion second, Quaternion first);
Quaternion quaternion_inverse(Quaternion rotation);
Quaternion quaternion_normalize(Quaternion rotation);
Vec3 quaternion_rotate(Quaternion rotation, Vec3 vector);

/* How far it turns, the short way: 0 to 180. */
float quaternion_angle(Quaternion rotation);

/* The smallest rotation that takes one unit vector to another. */
Quaternion quaternion_from_to(Vec3 from, Vec3 to);

/* A share of the way from one rotation to another, the short way and at an even rate. */
Quaternion quaternion_slerp(Quaternion from, Quaternion to, float share);

/* The same axis, turned by no more than `degrees`. */
Quaternion quaternion_limit(Quaternion rotation, float degrees);

Quaternion quaternion_from_euler(EulerAngles angles);

/* Yaw and roll within 180 either way, pitch within 90. At the poles roll is 0. */
EulerAngles quaternion_to_euler(Quaternion rotation);
