/* Feet that are really planted. A foot stays exactly where it was put until the body has moved or
 * turned away from it, and then swings to where the body will be halfway through its next stance.
 *
 * Feet belong to two teams that take turns, so one is always on the ground unless the body is
 * falling. That is a walk; sim/quadruped.h has the gaits that leave the ground.
 * Lengths are in cells, velocities in cells a second and angles in degrees. */
#pragma once

#include "sim/actor.h"
#include "world/level.h"

typedef struct {
    int foot_count;
    struct {
        Vec2 home; /* ahead of the body's middle, and to its right */
        int team;  /* 0 or 1 */
    } feet[ACTOR_MAX_FEET];
    int swing_ticks;
    float lift;         /* at the top of the swing */
    float slack, twist; /* a foot steps when it is this far, or this many degrees, from home */
} GaitShape;

typedef struct {
    int team;                          /* that is swinging, or that swung last */
    int ticks_left;                    /* of its swing; 0 when all feet are down */
    float lifted_from[ACTOR_MAX_FEET]; /* the height at which each swing began */
} Gait;

/* Where a foot stands when the body is at rest. */
Vec2 gait_home(const GaitShape *shape, const Pose *pose, int foot);

/* The ground at the wanted spot or, if a foot could not stand there, at one nearer the body. */
Vec3 gait_foothold(const Level *level, Vec3 body, Vec2 wanted);

/* Plants every foot at home. */
void gait_stand(const GaitShape *shape, const Level *level, Pose *pose);

/* Moves the feet of a body that has just been moved. Returns a foot that came down, or NULL. */
const Foot *gait_step(Gait *gait, const GaitShape *shape, const Level *level, Pose *pose,
                      Vec2 velocity);

/* The feet hang under a falling body. */
void gait_dangle(Gait *gait, const GaitShape *shape, Pose *pose);
