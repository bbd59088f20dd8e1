/* Inverse kinematics, live: a chain that moves a little toward its goal at every tick.
 *
 * Each tick descends from the last pose (the warm start), and no further than the hinges could
 * really turn in that time, so every pose on the way has felt the obstacles. Descent only finds the
 * nearest hollow. When that is not the target, the servo escapes: first by a seeded nudge, which
 * bends a straight arm, then by way of a stored pose. When nothing helps, it rests. */
#pragma once

#include "math/descent.h"

#define SERVO_TOLERANCE 0.01f
#define SERVO_STILL_DEGREES 0.02f /* a tick */
enum { SERVO_STEPS_PER_TICK = 20 };

typedef struct {
    Chain chain;
    Angles angles;
    ChainPose pose;
    Angles gradient; /* as the last tick left it */

    Vec3 target;            /* as last asked for */
    Vec3 aim, aim_velocity; /* follows the target smoothly; this is what the tip chases */
    Angles detour;          /* the pose that it is escaping by ... */
    float detour_seconds;   /* ... for at most this much longer */
    int escapes;            /* tried for this target */
    bool resting;           /* it can do no better, and costs nothing until the target moves */
    float nudge_phase;      /* degrees; any value is a good seed */
} Servo;

Servo servo_start(Chain chain, Angles angles, float seed);

/* Puts it in a pose at once, and forgets its target. */
void servo_place(Servo *servo, Angles angles);

/* Each of these is one tick of `seconds`; a shorter time makes the same arm move more slowly. */
void servo_reach(Servo *servo, Vec3 target, Vec3 tool_direction, const ChainObstacles *obstacles,
                 float seconds); /* the direction is a unit vector, or zero for any */
void servo_assume(Servo *servo, const Angles *posture, const ChainObstacles *obstacles,
                  float seconds);
void servo_sag(Servo *servo, const ChainObstacles *obstacles, float seconds);

static inline Vec3 servo_tip(const Servo *servo) { return servo->pose.points[CHAIN_TIP]; }
