/* A robot arm, drawn from its real joints: a limb along each link, a drum on each hinge, a claw. */
#pragma once

#include "render/figure/poser.h"
#include "sim/swipe.h"

typedef struct {
    SpriteId upper, boom, hub, claw;
    Color light;
} RobotLook;

/* Between the last two ticks. */
ChainPose robot_pose(const Poser *poser, const Manipulator *arm);

/* Lit at a point, never lost in the dark, flashing for a wound this many ticks ago, and sooty once
 * the machine is dead. */
Finish robot_finish(const Poser *poser, const Actor *actor, Vec3 point, int ticks_since_wound);

/* All from the shoulder out. `claw` is one of the CLAW_ frames. */
void robot_add(const Poser *poser, const RobotLook *look, const Manipulator *arm, int claw,
               Finish finish);

/* The same for one that fights: it opens its claw and glows as it winds up, and marks the way that
 * it will strike. */
void robot_add_swiping(const Poser *poser, const RobotLook *look, const Swipe *swipe, bool dead,
                       Finish finish);
