/* The shapes of the numbers and parts that a game is made of.
 *
 * A range is there to keep a forged save from breaking the game, not to say what play can come to:
 * each is far wider than that, so that no true save is refused after the rules have been tuned. */
#pragma once

#include "sim/save/shape.h"

extern const Shape flag_shape, bits_shape;
extern const Shape ticks_shape; /* a wait, or a count that stops at LONG_AGO */
extern const Shape count_shape, amount_shape;
extern const Shape share_shape, degrees_shape, measure_shape, speed_shape;
extern const Shape plan_shape, point_shape; /* in the level or near it */
extern const Shape stand_shape;             /* a point where a body could be */
extern const Shape post_shape;              /* ... or a machine */
extern const Shape heading_shape, direction_shape, velocity_shape, rotation_shape;
extern const Shape side_shape, aim_shape, course_shape, line_shape;

extern const Shape pose_shape, walker_shape, quadruped_shape, vehicle_shape, flight_shape;
extern const Shape journey_shape, patrol_shape, pilot_shape, manipulator_shape, swipe_shape;

extern const Shape kit_shape, player_shape;

extern const Shape skill_shape, options_shape, game_shape, waves_shape, score_shape;
extern const Shape actor_shape, bolt_shape, item_shape, door_shape, lift_shape, body_shape;
