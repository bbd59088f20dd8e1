/* The arm and the crane: a plinth, a turret that turns with the first hinge, and a robot arm. */
#include "sim/machines/arm.h"
#include "render/figure/kinds.h"
#include "render/figure/robot.h"
#include "sim/machines/crane.h"
#include "stock/robot.h"

#define TURRET_LIFT 0.16f /* its yoke covers the shoulder's drum */
#define SHADOW_RADIUS 0.42f
#define CLAW_SHADOW_RADIUS 0.16f
#define BOUNDS_BEYOND_REACH 0.4f

static const RobotLook arm_look = {SPRITE_ARM_UPPER, SPRITE_ARM_BOOM, SPRITE_ARM_HUB,
                                   SPRITE_ARM_CLAW, .light = {1.7f, 0.14f, 0.1f}};
static const RobotLook crane_look = {SPRITE_CRANE_UPPER, SPRITE_CRANE_BOOM, SPRITE_CRANE_HUB,
                                     .claw = SPRITE_CRANE_CLAW};

static bool may_show(const Poser *poser, const Actor *actor) {
    float reach = manipulator_of(actor, 0)->servo.chain.reach;
    return scene_may_show(poser->scene, actor->muzzle, reach + BOUNDS_BEYOND_REACH);
}

static void add_base(const Poser *poser, const Actor *actor, SpriteId turret, Finish finish) {
    Pose pose = poser_pose(poser, actor);
    scene_add_shadow(poser->scene, pose.position, SHADOW_RADIUS);
    scene_add_shadow(poser->scene, robot_pose(poser, manipulator_of(actor, 0)).points[CHAIN_TIP],
                     CLAW_SHADOW_RADIUS);
    poser_add_part(poser, SPRITE_ROBOT_PLINTH, 0, (Joint){pose.position, QUATERNION_IDENTITY}, 0,
                   finish);
    Joint joint = {vec3_along(pose.position, VEC3_UP, ROBOT_TURRET_FOOT),
                   quaternion_yaw(pose.facing)};
    poser_add_part(poser, turret, 0, joint, TURRET_LIFT, finish);
}

void figure_arm(const Poser *poser, const Actor *actor) {
    if (!may_show(poser, actor)) return;
    bool dead = actor->state == STATE_DEAD;
    Finish finish = robot_finish(poser, actor, actor->muzzle, actor->ticks_since_hurt);
    add_base(poser, actor, dead ? SPRITE_ARM_DEAD_TURRET : SPRITE_ARM_TURRET, finish);
    robot_add_swiping(poser, &arm_look, &((const Arm *)actor->own)->swipe, dead, finish);
}

void figure_crane(const Poser *poser, const Actor *actor) {
    if (!may_show(poser, actor)) return;
    const Crane *crane = actor->own;
    bool open = crane->step != CRANE_WAITING && !crane_is_holding(crane);
    Finish finish = robot_finish(poser, actor, actor->muzzle, LONG_AGO);
    add_base(poser, actor, SPRITE_CRANE_TURRET, finish);
    robot_add(poser, &crane_look, &crane->arm, open ? CLAW_OPEN : CLAW_SHUT, finish);
}
