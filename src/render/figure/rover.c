/* The rover: a hull and a turret, hung by springs between four wheels that the simulation placed.
 */
#include "sim/machines/rover.h"
#include "math/angle.h"
#include "render/effect/palette.h"
#include "render/figure/kinds.h"
#include "stock/rover_build.h"

#define BOUNDS 0.6f
#define FAR_AWAY 9.0f /* from here the struts are a pixel wide, and are left out */
#define HULL_HEIGHT 0.215f
#define TURRET_RING ((Vec3){0, 0, 0.085f})          /* in the hull's frame */
#define SPRING_MOUNT ((Vec3){0.14f, 0.125f, 0.06f}) /* likewise, for the front right wheel */
#define ARM_MOUNT ((Vec3){0.13f, 0.04f, -0.05f})
#define HOOP ((Vec3){0.11f, 0, 0.12f}) /* in the turret's frame */
#define WHEEL_INSIDE 0.04f
#define RECOIL_DEGREES 9.0f
#define RECOIL_SLIDE 0.04f
#define JOLT_DEGREES 8.0f
#define EMBER_HALO 0.13f /* one cell away; it grows with distance, to mark a far rover */
#define CHARGE_HALO 0.55f

/* How far each card is drawn toward the eye, which settles which covers which. */
static const struct { float turret, wreck_turret; } lift = {0.04f, 0.1f};

static const struct {
    float charge, recoil, jolt, collapse, turret_flight;
} seconds_for = {0.5f, 0.33f, 0.35f, 0.25f, 0.75f};

/* The hull drops on its belly, the wheels are wrenched aside, and the turret is blown off. */
static const struct {
    float hull_height, toss_height;
    Vec3 turret_landing; /* in the hull's frame, and so near it that it is never inside a wall */
    EulerAngles wheel_turns[VEHICLE_WHEELS];
} wreck = {
    0.085f, 0.6f, {0.2f, -0.1f, 0.02f}, {{-50, 0, 45}, {40, 0, -40}, {55, 0, 50}, {-35, 0, -55}}};

typedef struct {
    Joint hull, turret, wheels[VEHICLE_WHEELS];
    float collapse; /* 0 alive .. 1 a wreck */
    bool turret_fallen;
} RoverBody;

static float blend_angle(const Poser *poser, float from, float to) {
    return from + angle_difference(from, to) * poser->blend;
}

static Joint joint_turned(Joint joint, Vec3 axis, float degrees) {
    joint.rotation = quaternion_multiply(quaternion_about(axis, degrees), joint.rotation);
    return joint;
}

/* A swing that dies away: 0 at the start and the end. */
static float rocking(float seconds, float length) {
    return 2 * fading(seconds, length) * angle_sine(360 * seconds / length);
}

static Joint wheel_joint(const Pose *pose, int wheel, float collapse) {
    const Foot *foot = &pose->feet[wheel];
    Quaternion turn = quaternion_multiply(
        quaternion_yaw(foot->facing),
        quaternion_slerp(QUATERNION_IDENTITY, quaternion_from_euler(wreck.wheel_turns[wheel]),
                         collapse));
    Joint contact = {foot->position, quaternion_multiply(pose->tilt, turn)};
    return (Joint){joint_point(contact, vec3(0, 0, VEHICLE_WHEEL_RADIUS)), contact.rotation};
}

static void throw_turret(RoverBody *body, float seconds) {
    float share = min_float(seconds / seconds_for.turret_flight, 1);
    Quaternion landed =
        quaternion_multiply(body->hull.rotation, quaternion_from_euler(ROVER_FALLEN_TURRET));
    Joint *turret = &body->turret;
    body->turret_fallen = share >= 1;
    turret->position =
        vec3_lerp(turret->position, joint_point(body->hull, wreck.turret_landing), share);
    turret->position.z += 4 * wreck.toss_height * share * (1 - share);
    turret->rotation =
        share < 1 ? quaternion_slerp(turret->rotation, landed, share) : body->hull.rotation;
}

static RoverBody rover_body(const Poser *poser, const Actor *actor) {
    const Rover *rover = actor->own;
    Pose pose = poser_pose(poser, actor);
    float seconds = poser_seconds(poser, actor->state_ticks);
    float height =
        lerp(rover->vehicle.previous_chassis.height, rover->vehicle.chassis.height, poser->blend);
    float recoil = actor->state == STATE_FIRE ? rocking(seconds, seconds_for.recoil) : 0;
    float jolt = rocking(poser_seconds(poser, actor->ticks_since_hurt), seconds_for.jolt);
    Vec3 aim = angle_aim(blend_angle(poser, rover->previous_turret, rover->turret), 0);
    RoverBody body = {.collapse = actor->state == STATE_DEAD
                                      ? square(min_float(seconds / seconds_for.collapse, 1))
                                      : 0};
    Joint base = {vec3_at(vec3_plan(pose.position), height), pose.tilt};
    base = joint_turned(base, vec3_cross(aim, VEC3_UP), RECOIL_DEGREES * recoil);
    base = joint_turned(base, aim, JOLT_DEGREES * jolt);
    body.hull =
        (Joint){joint_point(base, vec3(0, 0, lerp(HULL_HEIGHT, wreck.hull_height, body.collapse))),
                quaternion_multiply(base.rotation, quaternion_yaw(pose.facing))};
    body.turret =
        (Joint){vec3_along(joint_point(body.hull, TURRET_RING), aim, -RECOIL_SLIDE * recoil),
                quaternion_multiply(base.rotation, quaternion_yaw(angle_of(vec3_plan(aim))))};
    for (int wheel = 0; wheel < VEHICLE_WHEELS; wheel++)
        body.wheels[wheel] = wheel_joint(&pose, wheel, body.collapse);
    if (actor->state == STATE_DEAD) throw_turret(&body, seconds);
    return body;
}

static int wheel_frame(const Poser *poser, const Vehicle *vehicle, int wheel) {
    int frames = stock_sprites[SPRITE_ROVER_WHEEL].frames;
    float spin = angle_wrap(
        blend_angle(poser, vehicle->previous_chassis.spins[wheel], vehicle->chassis.spins[wheel]));
    return (int)(spin / 360 * (float)(ROVER_SPOKES * frames)) % frames;
}

static void add_strut(const Poser *poser, const RoverBody *body, int wheel, int frame, Vec3 mount,
                      Finish finish) {
    const SpriteSheet *sheet = &stock_sprites[SPRITE_ROVER_STRUT];
    Vec2 place = vehicle_wheel_places[wheel];
    Vec3 hub = joint_point(body->wheels[wheel], vec3(0, copysignf(WHEEL_INSIDE, -place.y), 0));
    Vec3 top = joint_point(body->hull,
                           vec3(copysignf(mount.x, place.x), copysignf(mount.y, place.y), mount.z));
    Vec3 run = vec3_scale(vec3_subtract(top, hub), 1 / ROVER_STRUT_LENGTH);
    Vec3 foot = vec3_along(hub, run, -sheet->origin_height);
    scene_add_limb(poser->scene, SPRITE_ROVER_STRUT, frame, foot,
                   vec3_along(foot, run, sheet->height), sheet->width, finish);
}

static void add_wheels(const Poser *poser, const Rover *rover, const RoverBody *body,
                       Finish finish) {
    bool near = vec3_distance(body->hull.position, scene_eye(poser->scene)) < FAR_AWAY;
    for (int wheel = 0; wheel < VEHICLE_WHEELS; wheel++) {
        poser_add_part(poser, SPRITE_ROVER_WHEEL, wheel_frame(poser, &rover->vehicle, wheel),
                       body->wheels[wheel], 0, finish);
        if (!near || body->collapse >= 1) continue;
        add_strut(poser, body, wheel, ROVER_STRUT_SPRING, SPRING_MOUNT, finish);
        add_strut(poser, body, wheel, ROVER_STRUT_ARM, ARM_MOUNT, finish);
    }
}

/* The bolt gathers in the hoop. */
static void add_charge(const Poser *poser, const Actor *actor, Joint turret) {
    Vec3 hoop = joint_point(turret, HOOP);
    float ember = EMBER_HALO * sqrtf(vec3_distance(hoop, scene_eye(poser->scene)));
    float seconds = poser_seconds(poser, actor->state_ticks);
    float charge = actor->state == STATE_AIM ? smoothstep(0, seconds_for.charge, seconds) : 0;
    poser_add_halo(poser, hoop, ember + CHARGE_HALO * charge,
                   color_scale((Color)GLOW_ORB, 1 + charge));
    if (charge > 0) poser_add_halo(poser, hoop, CHARGE_HALO * charge / 3, color_grey(1));
}

/* The fallen parts are baked with their soot on, so they take the plain light. */
void figure_rover(const Poser *poser, const Actor *actor) {
    const ThingType *type = &thing_types[actor->kind];
    Vec3 base = vec3_lerp(actor->previous_pose.position, actor->pose.position, poser->blend);
    Vec3 middle = vec3_along(base, VEC3_UP, type->height / 2);
    if (!scene_may_show(poser->scene, middle, BOUNDS)) return;
    RoverBody body = rover_body(poser, actor);
    Finish plain = poser_body_finish(poser, actor, middle);
    Finish sooty = poser_scorched(poser, actor, plain);
    scene_add_shadow(poser->scene, base, type->radius + VEHICLE_WHEEL_RADIUS);
    add_wheels(poser, actor->own, &body, sooty);
    poser_add_part(poser, body.collapse < 1 ? SPRITE_ROVER_HULL : SPRITE_ROVER_DEAD_HULL, 0,
                   body.hull, 0, plain);
    if (body.turret_fallen)
        poser_add_part(poser, SPRITE_ROVER_DEAD_TURRET, 0, body.turret, lift.wreck_turret, plain);
    else
        poser_add_part(poser, SPRITE_ROVER_TURRET, 0, body.turret, lift.turret, sooty);
    if (actor->state != STATE_DEAD) add_charge(poser, actor, body.turret);
}
