#include "render/figure/poser.h"

#include "math/angle.h"

#define MOST_LIFT_SHARE 0.5f /* of the way to the eye */
#define MOST_LIGHT 1.12f
#define LEAST_LIGHT 0.5f /* an enemy is never lost in the dark */
#define WRECK_LIGHT 0.5f
#define HURT_FLASH 0.75f
#define HURT_FLASH_SECONDS 0.16f
#define BURNING_OUT_SECONDS 0.5f
#define UNPOWERED_LIGHT ((Color){0.36f, 0.5f, 0.56f}) /* short of red, so that eyes go dark */
#define HALO_LIFT 0.12f

float poser_wave(const Poser *poser, float period_seconds, float phase) {
    return angle_sine(360 * poser_seconds(poser, poser->game->tick) / period_seconds + phase);
}

/* The scene only eases strong light, which suits smoke and debris. A figure's is capped as well. */
Finish poser_lit(const Poser *poser, Vec3 point) {
    Finish finish = scene_lit(poser->scene, point);
    float brightest = color_brightest(finish.light);
    if (brightest > MOST_LIGHT) finish.light = color_scale(finish.light, MOST_LIGHT / brightest);
    return finish;
}

Finish poser_powered(const Poser *poser, Finish finish) {
    finish.light =
        color_multiply(finish.light, color_lerp(color_grey(1), UNPOWERED_LIGHT, poser->outage));
    finish.outage = poser->outage;
    return finish;
}

Finish poser_body_finish(const Poser *poser, const Actor *actor, Vec3 middle) {
    Finish finish = poser_lit(poser, middle);
    float hurt = fading(poser_seconds(poser, actor->ticks_since_hurt), HURT_FLASH_SECONDS);
    float dark = max_float(LEAST_LIGHT - max_float(finish.light.red, finish.light.green), 0);
    finish.light = color_add(finish.light, color_grey(dark));
    finish.flash = color_grey(HURT_FLASH * hurt);
    return poser_powered(poser, finish);
}

Finish poser_scorched(const Poser *poser, const Actor *actor, Finish finish) {
    if (actor->state != STATE_DEAD) return finish;
    float burnt = smoothstep(0, BURNING_OUT_SECONDS, poser_seconds(poser, actor->state_ticks));
    finish.light = color_scale(finish.light, lerp(1, WRECK_LIGHT, burnt));
    return finish;
}

float poser_facing_eye(const Poser *poser, Joint joint) {
    Vec3 to_eye = vec3_normalize(vec3_subtract(scene_eye(poser->scene), joint.position));
    return smoothstep(-0.5f, 0.5f,
                      vec3_dot(quaternion_rotate(joint.rotation, vec3(1, 0, 0)), to_eye));
}

static float blend_facing(float from, float to, float share) {
    return from + angle_difference(from, to) * share;
}

Pose poser_pose(const Poser *poser, const Actor *actor) {
    const Pose *before = &actor->previous_pose;
    Pose pose = actor->pose;
    pose.position = vec3_lerp(before->position, pose.position, poser->blend);
    pose.facing = blend_facing(before->facing, pose.facing, poser->blend);
    pose.tilt = quaternion_slerp(before->tilt, pose.tilt, poser->blend);
    pose.step_lag = lerp(before->step_lag, pose.step_lag, poser->blend);
    pose.bank = lerp(before->bank, pose.bank, poser->blend);
    pose.stride = blend_facing(before->stride, pose.stride, poser->blend);
    pose.gallop = lerp(before->gallop, pose.gallop, poser->blend);
    for (int index = 0; index < actor->foot_count; index++) {
        Foot *foot = &pose.feet[index];
        foot->position = vec3_lerp(before->feet[index].position, foot->position, poser->blend);
        foot->facing = blend_facing(before->feet[index].facing, foot->facing, poser->blend);
    }
    return pose;
}

/* Moves a point toward the eye, and returns the scale at which things there look unchanged. */
static float slide_to_eye(const Poser *poser, Vec3 *point, float lift) {
    Vec3 eye = scene_eye(poser->scene);
    float distance = max_float(vec3_distance(*point, eye), fabsf(lift) / MOST_LIFT_SHARE);
    float share = distance > 0 ? lift / distance : 0;
    *point = vec3_lerp(*point, eye, share);
    return 1 - share;
}

void poser_add_part(const Poser *poser, SpriteId sprite, int frame, Joint joint, float lift,
                    Finish finish) {
    float scale = slide_to_eye(poser, &joint.position, lift);
    scene_add_part(poser->scene, sprite, frame, joint.position, joint.rotation, scale, finish);
}

static int limb_view(Vec3 axis, Vec3 front, Vec3 to_eye) {
    Vec3 ahead = vec3_normalize(vec3_reject(front, axis)), right = vec3_cross(axis, ahead);
    float facing = angle_wrap(angle_of(vec2(vec3_dot(to_eye, ahead), vec3_dot(to_eye, right))));
    return floor_to_int(facing * LIMB_VIEWS / 360 + 0.5f) % LIMB_VIEWS;
}

void poser_add_limb(const Poser *poser, SpriteId sprite, float length, Vec3 low, Vec3 high,
                    Vec3 front, Finish finish) {
    const SpriteSheet *sheet = &stock_sprites[sprite];
    Vec3 run = vec3_subtract(high, low), to_eye = vec3_subtract(scene_eye(poser->scene), low);
    Vec3 foot = vec3_along(low, run, -sheet->origin_height / length);
    scene_add_limb(poser->scene, sprite, limb_view(vec3_normalize(run), front, to_eye), foot,
                   vec3_along(foot, run, sheet->height / length), sheet->width, finish);
}

void poser_add_halo(const Poser *poser, Vec3 center, float size, Color color) {
    if (poser->outage > 0) return;
    float scale = slide_to_eye(poser, &center, HALO_LIFT);
    scene_add_puff(poser->scene, SPRITE_HALO, 0, center, size * scale, 0, scene_shining(color));
}
