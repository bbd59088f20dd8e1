/* What the rover's models and its figure must agree on. */
#pragma once

enum { ROVER_SPOKES = 5 }; /* a wheel's frames cover the turn from one spoke to the next */
enum { ROVER_STRUT_SPRING, ROVER_STRUT_ARM }; /* the frames of its strut */
#define ROVER_STRUT_LENGTH 0.2f

/* The yaw, pitch and roll in which the wreck's parts are baked, and so in which they must land. */
#define ROVER_FALLEN_HULL ((EulerAngles){0, -7, 12})
#define ROVER_FALLEN_TURRET ((EulerAngles){50, -12, 62})
