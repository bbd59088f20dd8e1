#include "render/figure/robot.h"

#include "math/angle.h"
#include "stock/robot.h"

#define LEAST_LIGHT 0.55f
#define WOUND_FLASH 0.4f
#define WOUND_SECONDS 0.16f
#define WRECK_LIGHT 0.45f
#define BURNING_OUT_SECONDS 0.8f
#define HUB_LIFT 0.1f
#define CLAW_LIFT 0.06f
#define CHARGE_SECONDS 0.4f
#define CHARGE_HALO 0.55f
#define NEAREST_HALO 1.0f /* it would fill the picture */
#define MARK_SPACING 0.16f
#define MARK_SIZE 0.11f
#define MARK_DROP 0.14f /* so that the marks pass under the eye, and do not line up with it */
#define MARK_SPEED 9.0f
#define MARKS_END_SHORT 0.3f

/* How thick each link's limb and each hinge's drum are drawn. */
static const float limb_bulk[CHAIN_HINGES] = {[1] = 1, 1, 0.85f, 0.95f};
static const float hub_bulk[CHAIN_HINGES] = {[1] = 0.95f, 0.95f, 0.76f, 0.7f, 0.52f};

ChainPose robot_pose(const Poser *poser, const Manipulator *arm) {
    Angles angles = angles_lerp(&arm->previous_angles, &arm->servo.angles, poser->blend);
    return chain_pose(&arm->servo.chain, &angles);
}

Finish robot_finish(const Poser *poser, const Actor *actor, Vec3 point, int ticks_since_wound) {
    Finish finish = poser_lit(poser, point);
    float lack = LEAST_LIGHT - max_float(finish.light.red, finish.light.green);
    finish.light = color_add(finish.light, color_grey(max_float(lack, 0)));
    finish.flash =
        color_grey(WOUND_FLASH * fading(poser_seconds(poser, ticks_since_wound), WOUND_SECONDS));
    float dead_seconds = actor->state == STATE_DEAD ? poser_seconds(poser, actor->state_ticks) : 0;
    finish.light = color_scale(
        finish.light, lerp(1, WRECK_LIGHT, smoothstep(0, BURNING_OUT_SECONDS, dead_seconds)));
    return poser_powered(poser, finish);
}

/* A part that is round about its axis is baked from one side only, at many elevations. So it is
 * turned about that axis until that side is toward the eye. */
static void add_round_part(const Poser *poser, SpriteId sprite, int frame, Vec3 center, Vec3 axis,
                           float scale, float lift, Finish finish) {
    Quaternion upright = quaternion_from_to(VEC3_UP, axis);
    Vec3 to_eye = vec3_subtract(scene_eye(poser->scene), center);
    float spin = angle_of(vec3_plan(quaternion_rotate(quaternion_inverse(upright), to_eye)));
    float share = lift / max_float(vec3_length(to_eye), 2 * lift);
    scene_add_part(poser->scene, sprite, frame, vec3_along(center, to_eye, share),
                   quaternion_multiply(upright, quaternion_yaw(spin)), scale * (1 - share), finish);
}

/* A limb's front is the top of its link, when the arm is stretched out level. */
static void add_link(const Poser *poser, SpriteId sprite, float length, const Chain *chain,
                     const ChainPose *pose, int link, Finish finish) {
    const SpriteSheet *sheet = &stock_sprites[sprite];
    Vec3 from = pose->points[link], run = vec3_subtract(pose->points[link + 1], from);
    Vec3 along = vec3_normalize(run), axis = pose->axes[link];
    Vec3 front = chain->hinges[link].kind == HINGE_YAW ? axis : vec3_cross(axis, along);
    Vec3 to_eye = vec3_subtract(scene_eye(poser->scene), from);
    Vec2 seen = vec2(vec3_dot(to_eye, front), vec3_dot(to_eye, vec3_cross(along, front)));
    int view = (int)((angle_of(seen) / 360 + 1) * (float)sheet->frames + 0.5f) % sheet->frames;
    from = vec3_along(from, run, -sheet->origin_height / length);
    scene_add_limb(poser->scene, sprite, view, from, vec3_along(from, run, sheet->height / length),
                   sheet->width * limb_bulk[link] * chain->reach / ROBOT_MODEL_REACH, finish);
}

void robot_add(const Poser *poser, const RobotLook *look, const Manipulator *arm, int claw,
               Finish finish) {
    const Chain *chain = &arm->servo.chain;
    ChainPose pose = robot_pose(poser, arm);
    float scale = chain->reach / ROBOT_MODEL_REACH;
    add_link(poser, look->upper, ROBOT_UPPER_LENGTH, chain, &pose, 1, finish);
    add_link(poser, look->boom, ROBOT_BOOM_LENGTH, chain, &pose, 2, finish);
    add_link(poser, look->boom, ROBOT_BOOM_LENGTH, chain, &pose, 3, finish);
    add_link(poser, SPRITE_ROBOT_RAM, ROBOT_RAM_LENGTH, chain, &pose, 4, finish);
    for (int hinge = CHAIN_SHOULDER; hinge < CHAIN_HINGES; hinge++)
        add_round_part(poser, look->hub, 0, pose.points[hinge], pose.axes[hinge],
                       scale * hub_bulk[hinge], HUB_LIFT * hub_bulk[hinge], finish);
    Vec3 wrist = pose.points[CHAIN_WRIST], tip = pose.points[CHAIN_TIP];
    add_round_part(poser, look->claw, claw, vec3_lerp(wrist, tip, 0.5f),
                   vec3_normalize(vec3_subtract(tip, wrist)), scale, CLAW_LIFT, finish);
}

static void add_warning(const Poser *poser, const RobotLook *look, const Swipe *swipe) {
    const Course *route = &swipe->route;
    float seconds = poser_seconds(poser, swipe->ticks);
    Vec3 tip = robot_pose(poser, &swipe->arm).points[CHAIN_TIP];
    if (vec3_distance(tip, scene_eye(poser->scene)) > NEAREST_HALO)
        poser_add_halo(poser, tip, CHARGE_HALO * smoothstep(0, CHARGE_SECONDS, seconds),
                       look->light);
    int marks =
        (int)(min_float(route->length - MARKS_END_SHORT, seconds * MARK_SPEED) / MARK_SPACING);
    for (int mark = 2; mark <= marks; mark++) {
        Vec3 point = vec3_along(wrap_point(route, (float)mark * MARK_SPACING), VEC3_UP, -MARK_DROP);
        scene_add_puff(poser->scene, SPRITE_HALO, 0, point, MARK_SIZE, 0,
                       scene_shining(look->light));
    }
}

void robot_add_swiping(const Poser *poser, const RobotLook *look, const Swipe *swipe, bool dead,
                       Finish finish) {
    bool threatens = swipe->phase >= SWIPE_WINDING && swipe->phase <= SWIPE_SPENT;
    robot_add(poser, look, &swipe->arm, threatens && !dead ? CLAW_OPEN : CLAW_SHUT, finish);
    if (!dead && swipe->phase == SWIPE_WINDING) add_warning(poser, look, swipe);
}
