/* The parts that machines are built from. */
#include "sim/save/parts.h"

#include "sim/quadruped.h"
#include "sim/steering/pilot.h"
#include "sim/swipe.h"
#include "sim/vehicle.h"

#include <float.h>

enum { MOST_FAILURES = 16 }; /* each doubles a cost that must fit an int */

static const Shape either_shape = {SHAPE_WHOLE(0, 1)};

static const ShapeField foot_fields[] = {
    FIELD(Foot, position, point_shape),
    FIELD(Foot, facing, degrees_shape),
    FIELD(Foot, planted, flag_shape),
};
static const Shape foot_shape = {SHAPE_GROUP(Foot, foot_fields), .starts_zeroed = true};

static const ShapeField pose_fields[] = {
    FIELD(Pose, position, post_shape),    FIELD(Pose, facing, degrees_shape),
    FIELD(Pose, tilt, rotation_shape),    FIELD(Pose, feet, foot_shape),
    FIELD(Pose, step_lag, measure_shape), FIELD(Pose, bank, degrees_shape),
    FIELD(Pose, stride, degrees_shape),   FIELD(Pose, gallop, share_shape),
};
const Shape pose_shape = {SHAPE_GROUP(Pose, pose_fields)};

static const ShapeField walker_fields[] = {
    FIELD(Walker, heading, heading_shape),       FIELD(Walker, facing, degrees_shape),
    FIELD(Walker, mover.position, post_shape),   FIELD(Walker, mover.fall_speed, speed_shape),
    FIELD(Walker, mover.on_ground, flag_shape),  FIELD(Walker, velocity, heading_shape),
    FIELD(Walker, ground_tilt, rotation_shape),  FIELD(Walker, gait.team, either_shape),
    FIELD(Walker, gait.ticks_left, ticks_shape), FIELD(Walker, gait.lifted_from, measure_shape),
    FIELD(Walker, at_door, flag_shape),
};
const Shape walker_shape = {SHAPE_GROUP(Walker, walker_fields)};

static const ShapeField swing_fields[] = {
    FIELD(Swing, ticks, ticks_shape),
    FIELD(Swing, ticks_left, ticks_shape),
    FIELD(Swing, offset, heading_shape),
};
static const Shape swing_shape = {SHAPE_GROUP(Swing, swing_fields)};

static const ShapeField quadruped_fields[] = {
    FIELD(Quadruped, clock, ticks_shape),
    FIELD(Quadruped, swings, swing_shape),
    FIELD(Quadruped, bearings, point_shape),
    FIELD(Quadruped, plane, rotation_shape),
};
const Shape quadruped_shape = {SHAPE_GROUP(Quadruped, quadruped_fields)};

static const ShapeField chassis_fields[] = {
    FIELD(Chassis, height, measure_shape),
    FIELD(Chassis, spins, degrees_shape),
};
static const Shape chassis_shape = {SHAPE_GROUP(Chassis, chassis_fields)};

/* Its driver has no legs. */
static const ShapeField vehicle_fields[] = {
    FIELD(Vehicle, driver.heading, heading_shape),
    FIELD(Vehicle, driver.facing, degrees_shape),
    FIELD(Vehicle, driver.mover.position, post_shape),
    FIELD(Vehicle, driver.mover.fall_speed, speed_shape),
    FIELD(Vehicle, driver.mover.on_ground, flag_shape),
    FIELD(Vehicle, driver.velocity, heading_shape),
    FIELD(Vehicle, driver.at_door, flag_shape),
    FIELD(Vehicle, chassis, chassis_shape),
    FIELD(Vehicle, previous_chassis, chassis_shape),
    FIELD(Vehicle, speed, speed_shape),
    FIELD(Vehicle, turn_speed, degrees_shape),
    FIELD(Vehicle, rise_speed, measure_shape),
    FIELD(Vehicle, wheel_height, measure_shape),
    FIELD(Vehicle, lean, heading_shape),
    FIELD(Vehicle, lean_speed, heading_shape),
};
const Shape vehicle_shape = {SHAPE_GROUP(Vehicle, vehicle_fields)};

static const ShapeField wake_fields[] = {
    FIELD(WakeMark, position, point_shape),
    FIELD(WakeMark, orientation, rotation_shape),
};
static const Shape wake_shape = {SHAPE_GROUP(WakeMark, wake_fields)};

static const ShapeField flight_fields[] = {
    FIELD(Flight, wanted_velocity, velocity_shape),
    FIELD(Flight, wanted_nose, velocity_shape),
    FIELD(Flight, orientation, rotation_shape),
    FIELD(Flight, velocity, velocity_shape),
    FIELD(Flight, loop_ticks, ticks_shape),
    FIELD(Flight, loop_speed, speed_shape),
    FIELD(Flight, at_door, flag_shape),
    FIELD(Flight, blocked, flag_shape),
    FIELD(Flight, crashed, flag_shape),
    FIELD(Flight, wake, wake_shape),
};
const Shape flight_shape = {SHAPE_GROUP(Flight, flight_fields)};

static bool is_body_known(void *value, const Game *game) {
    return *(int *)value < game_item_id(game, game->item_count);
}

static const char *const outcome_names[] = {
    [PATH_UNREACHABLE] = "unreachable", [PATH_GAVE_UP] = "gave up", [PATH_FOUND] = "found"};
static const Shape outcome_shape = {SHAPE_CHOICE(outcome_names)};
static const Shape leg_count_shape = {SHAPE_WHOLE(0, PATH_MAX_LEGS)};
static const Shape distance_shape = {SHAPE_FLOATS(float, 0, FLT_MAX)};
static const Shape failures_shape = {SHAPE_WHOLE(0, MOST_FAILURES)};
static const Shape body_id_shape = {SHAPE_WHOLE(0, LONG_AGO), .settle = is_body_known};

static const ShapeField leg_fields[] = {
    FIELD(PathLeg, from, plan_shape),          FIELD(PathLeg, to, plan_shape),
    FIELD(PathLeg, circle.center, plan_shape), FIELD(PathLeg, circle.radius, measure_shape),
    FIELD(PathLeg, side, side_shape),          FIELD(PathLeg, length, measure_shape),
};
static const Shape leg_shape = {SHAPE_GROUP(PathLeg, leg_fields), .starts_zeroed = true};

static const ShapeField journey_fields[] = {
    FIELD(Journey, path.outcome, outcome_shape),
    FIELD(Journey, path.legs, leg_shape),
    FIELD(Journey, path.leg_count, leg_count_shape),
    FIELD(Journey, path.length, distance_shape),
    FIELD(Journey, path.whole_length, distance_shape),
    FIELD(Journey, path.cost, count_shape),
    FIELD(Journey, goal, plan_shape),
    FIELD(Journey, stale, flag_shape),
    FIELD(Journey, ticks_since_search, ticks_shape),
    FIELD(Journey, failures, failures_shape),
    FIELD(Journey, checkpoint, plan_shape),
    FIELD(Journey, ticks_since_checkpoint, ticks_shape),
    FIELD(Journey, obstacle, body_id_shape),
    FIELD(Journey, sidestep, heading_shape),
    FIELD(Journey, sidestep_ticks, ticks_shape),
};
const Shape journey_shape = {SHAPE_GROUP(Journey, journey_fields), .starts_zeroed = true};

static const ShapeField patrol_fields[] = {
    FIELD(Patrol, ends, plan_shape),
    FIELD(Patrol, bound_for, either_shape),
    FIELD(Patrol, wait_ticks, ticks_shape),
};
const Shape patrol_shape = {SHAPE_GROUP(Patrol, patrol_fields)};

static const ShapeField pilot_fields[] = {
    FIELD(Pilot, journey, journey_shape),   FIELD(Pilot, patrol, patrol_shape),
    FIELD(Pilot, air_is_clear, flag_shape), FIELD(Pilot, detour_ticks, ticks_shape),
    FIELD(Pilot, side, side_shape),         FIELD(Pilot, ticks_on_side, ticks_shape),
};
const Shape pilot_shape = {SHAPE_GROUP(Pilot, pilot_fields)};

static bool pose_joints(void *value, const Game *game) {
    (void)game;
    Servo *servo = &((Manipulator *)value)->servo;
    servo->pose = chain_pose(&servo->chain, &servo->angles);
    return true;
}

static const Shape angles_shape = {SHAPE_FLOATS(Angles, -2 * 360, 2 * 360)};
static const Shape seed_shape = {SHAPE_FLOATS(float, 0, LONG_AGO)};
static const Shape gradient_shape = {SHAPE_FLOATS(Angles, -LONG_AGO, LONG_AGO)};

/* Its chain, its tuck and what it must keep clear of all follow from the level. */
static const ShapeField manipulator_fields[] = {
    FIELD(Manipulator, servo.angles, angles_shape),
    FIELD(Manipulator, servo.gradient, gradient_shape),
    FIELD(Manipulator, servo.target, point_shape),
    FIELD(Manipulator, servo.aim, point_shape),
    FIELD(Manipulator, servo.aim_velocity, velocity_shape),
    FIELD(Manipulator, servo.detour, angles_shape),
    FIELD(Manipulator, servo.detour_seconds, measure_shape),
    FIELD(Manipulator, servo.escapes, amount_shape),
    FIELD(Manipulator, servo.resting, flag_shape),
    FIELD(Manipulator, servo.nudge_phase, seed_shape),
    FIELD(Manipulator, previous_angles, angles_shape),
    FIELD(Manipulator, home, angles_shape),
    FIELD(Manipulator, at_home, flag_shape),
};
const Shape manipulator_shape = {SHAPE_GROUP(Manipulator, manipulator_fields),
                                 .settle = pose_joints};

static const char *const phase_names[] = {
    [SWIPE_READY] = "ready",       [SWIPE_COILING] = "coiling", [SWIPE_WINDING] = "winding",
    [SWIPE_STRIKING] = "striking", [SWIPE_SPENT] = "spent",     [SWIPE_RETURNING] = "returning"};
static const Shape phase_shape = {SHAPE_CHOICE(phase_names)};
static const Shape trail_shape = {SHAPE_FLOATS(Angles, -2 * 360, 2 * 360), .starts_zeroed = true};
static const Shape trail_count_shape = {SHAPE_WHOLE(0, SWIPE_MOST_STRIKE_TICKS)};

/* A strike adds to the trail at each tick, and there must be room for that. */
static bool can_strike_on(void *value, const Game *game) {
    (void)game;
    const Swipe *swipe = value;
    if (swipe->route.length > LEVEL_MAX_SIDE) return false;
    if (swipe->phase == SWIPE_SPENT || swipe->phase == SWIPE_RETURNING) return true;
    if (swipe->phase != SWIPE_STRIKING) return swipe->trail_count == 0;
    return swipe->trail_count <= swipe->ticks && swipe->trail_count < SWIPE_MOST_STRIKE_TICKS;
}

static const ShapeField swipe_fields[] = {
    FIELD(Swipe, arm, manipulator_shape), FIELD(Swipe, phase, phase_shape),
    FIELD(Swipe, ticks, ticks_shape),     FIELD(Swipe, rest_ticks, ticks_shape),
    FIELD(Swipe, route, course_shape),    FIELD(Swipe, led, measure_shape),
    FIELD(Swipe, trail, trail_shape),     FIELD(Swipe, trail_count, trail_count_shape),
};
const Shape swipe_shape = {SHAPE_GROUP(Swipe, swipe_fields), .settle = can_strike_on};
