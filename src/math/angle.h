/* Angles, in degrees throughout: 0 is east and 90 is south.
 *
 * The C library's sin and atan2 differ in their last bit between systems, and one bit is enough to
 * send a replay astray. These use only +, -, * and /, which agree everywhere. Degrees help too:
 * right angles reduce exactly, so facing 90 looks precisely along the y axis. */
#pragma once

#include "math/vector.h"

#define PI 3.14159265358979323846f
#define RADIANS_PER_DEGREE (PI / 180)

/* The unit vector (cosine, sine). */
Vec2 angle_direction(float degrees);
static inline float angle_cosine(float degrees) { return angle_direction(degrees).x; }
static inline float angle_sine(float degrees) { return angle_direction(degrees).y; }

/* The angle of a vector of any length, from -180 to 180; 0 for the zero vector. */
float angle_of(Vec2 direction);

/* The angle between two vectors of any length, from 0 to 180. */
float angle_between(Vec3 a, Vec3 b);

/* The same direction, from 0 up to 360. */
float angle_wrap(float degrees);

/* The shorter turn from one angle to another, from -180 to 180; positive is to the right. */
float angle_difference(float from, float to);

/* The unit vector of a facing, raised by a pitch. */
Vec3 angle_aim(float facing, float pitch);
