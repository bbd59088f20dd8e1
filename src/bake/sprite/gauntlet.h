/* The player's armoured glove, closed round a grip, with its forearm. Every weapon shares it.
 *
 * It is measured as a weapon is: from the back of the bore, which runs along x. */
#pragma once

#include "bake/sprite/model.h"

/* How every weapon is turned before the eye: toward the middle, to show its left side. */
#define HELD_TURN ((EulerAngles){-9, 1, -3})

/* ... and how it floats as a pickup: side on, with its muzzle raised. */
#define LYING_TURN ((EulerAngles){104, 12, 0})

enum { HELD_RESOLUTION = 1100, LYING_RESOLUTION = 560 };

/* The grip and trigger guard that the right hand closes on. */
void gauntlet_add_grip(Model *model);

/* Places a weapon before the eye, and adds its grip with the right hand on it. */
void gauntlet_hold(Model *model, Vec3 at);

/* The left hand, on a grip of its own that is `offset` from the right's. */
void gauntlet_add_left(Model *model, Vec3 offset);
