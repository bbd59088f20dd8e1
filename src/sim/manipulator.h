/* A robot arm standing in a level: a servo that never passes through anything. The arm and the
 * crane have one each, and the foreman has three. A machine moves each at most once in a tick.
 *
 * To show one at work: servo.pose has the joints and their axes, servo.target is where the tip has
 * been sent, servo.aim is the smoothed point that it chases, and servo.gradient has the cost's
 * slope at each hinge. */
#pragma once

#include "math/servo.h"
#include "sim/clearance.h"
#include "sim/machine.h"

typedef struct {
    Servo servo;
    Angles previous_angles; /* a tick ago */
    Angles home;            /* folded, to suit the room that it has; the first is its heading */
    Angles tuck;            /* the pose that can turn past the most, whatever its heading */
    bool at_home;
    Clearance clearance;
} Manipulator;

/* How it stands when there is room. */
typedef enum { STANCE_SPLAYED, STANCE_UPRIGHT } ArmStance;

/* Short of room it crouches or curls up, and where even that will not fit it is built smaller. */
Manipulator manipulator_mount(const Level *level, Chain chain, ArmStance stance, int seed);

/* Call it in every tick, before any move. */
static inline void manipulator_begin_tick(Manipulator *arm) {
    arm->previous_angles = arm->servo.angles;
}

/* `pace` is the share of their full speed at which the hinges may turn. */
void manipulator_reach(Manipulator *arm, Vec3 target, Vec3 tool_direction, float pace);
void manipulator_assume(Manipulator *arm, const Angles *posture, float pace);

/* Goes home, facing along a bearing. Once there it costs nothing. */
void manipulator_fold(Manipulator *arm, float bearing, float pace);

/* Falls under its own weight, this many ticks after losing power, and then lies still. */
void manipulator_slump(Manipulator *arm, int ticks);

/* The arm of this number, counted from 0, or NULL if the machine has no more. */
const Manipulator *manipulator_of(const Actor *actor, int index);

/* `joints` and `target`. */
void manipulator_trace(const Manipulator *arm, FILE *stream);
void manipulator_hash(const Manipulator *arm, Hash *hash);
