/* How any weapon is carried: it swings with the player's steps, kicks, and sinks in death. */
#pragma once

#include "render/figure/stage.h"

/* Places are in heights of the frame, and spins in degrees. */
typedef struct {
    Vec2 place; /* of the sheet's origin */
    float spin;
    Finish finish;
} Hand;

/* `kick` is the recoil: 0 at rest, and 1 at the height of a pistol's. */
Hand hand_hold(const Stage *stage, float kick);

/* A star of light at `muzzle`, measured from the sheet's origin, and its glare on the level.
 * Add it before the weapon. */
void hand_add_flash(const Stage *stage, Hand hand, Vec2 muzzle, float size, Color color);
