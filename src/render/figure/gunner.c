/* The gunner: baked parts hung on a skeleton that is posed afresh for every frame. */
#include "render/figure/gunner_body.h"
#include "render/figure/kinds.h"
#include "render/figure/laser.h"

#define BOUNDS 0.7f
#define FAR_AWAY 14.0f /* from here the waist and feet are a pixel or two, and are left out */
#define MUZZLE ((Vec3){0.22f, 0, 0.06f}) /* in the torso's frame */
#define EYE ((Vec3){0.07f, 0, 0.037f})   /* in the head's */
#define EYE_HALO 0.07f /* one cell away; it grows with distance, to mark a far gunner */
#define CHARGE_HALO 0.24f
#define FLASH_SIZE 0.5f

/* How far each card is drawn toward the eye, which settles which covers which. */
static const struct {
    float waist, pelvis, torso, head_in_front, head_behind, foot, wreck;
} lift = {-0.02f, 0.01f, 0.04f, 0.07f, -0.02f, 0.03f, 0.04f};

static const struct { float charge, muzzle_flash; } seconds_for = {0.5f, 0.11f};

static const Color eye_color = {1, 0.1f, 0.06f}, flash_color = {1.5f, 0.62f, 0.5f};

static void add_lower_body(const Poser *poser, const GunnerBody *body, Finish finish) {
    bool near = vec3_distance(body->pelvis.position, scene_eye(poser->scene)) < FAR_AWAY;
    for (const GunnerLeg *leg = body->legs; leg < body->legs + 2; leg++) {
        poser_add_limb(poser, SPRITE_GUNNER_THIGH, GUNNER_BONE, leg->knee, leg->hip, leg->front,
                       finish);
        poser_add_limb(poser, SPRITE_GUNNER_SHIN, GUNNER_BONE, leg->ankle, leg->knee, leg->front,
                       finish);
        if (near) poser_add_part(poser, SPRITE_GUNNER_FOOT, 0, leg->foot, lift.foot, finish);
    }
    poser_add_part(poser, SPRITE_GUNNER_PELVIS, 0, body->pelvis, lift.pelvis, finish);
    if (near) poser_add_part(poser, SPRITE_GUNNER_WAIST, 0, body->waist, lift.waist, finish);
}

/* The fallen parts are baked with their soot on, so they take the plain light. */
static void add_upper_body(const Poser *poser, const GunnerBody *body, Finish finish,
                           Finish plain) {
    float head_lift =
        poser_facing_eye(poser, body->torso) < 1 ? lift.head_behind : lift.head_in_front;
    if (body->torso_fallen)
        poser_add_part(poser, SPRITE_GUNNER_DEAD_TORSO, 0, body->torso, lift.wreck, plain);
    else
        poser_add_part(poser, SPRITE_GUNNER_TORSO, 0, body->torso, lift.torso, finish);
    if (body->head_fallen)
        poser_add_part(poser, SPRITE_GUNNER_DEAD_HEAD, 0, body->head, lift.wreck, plain);
    else
        poser_add_part(poser, SPRITE_GUNNER_HEAD, 0, body->head, head_lift, finish);
}

static void add_lights(const Poser *poser, const Actor *actor, const GunnerBody *body) {
    float seconds = poser_seconds(poser, actor->state_ticks);
    Vec3 muzzle = joint_point(body->torso, MUZZLE);
    float distance = vec3_distance(muzzle, scene_eye(poser->scene));
    poser_add_halo(poser, joint_point(body->head, EYE), EYE_HALO * sqrtf(distance),
                   color_scale(eye_color, poser_facing_eye(poser, body->head)));
    if (actor->state == STATE_AIM) {
        float charge = smoothstep(0, seconds_for.charge, seconds);
        poser_add_halo(poser, muzzle, CHARGE_HALO * charge,
                       color_scale(flash_color, charge * poser_facing_eye(poser, body->torso)));
    }
    if (actor->state == STATE_FIRE && seconds < seconds_for.muzzle_flash) {
        int variant = (poser->game->tick - actor->state_ticks) % stock_sprites[SPRITE_FLASH].frames;
        float size = FLASH_SIZE * sqrtf(1 - seconds / seconds_for.muzzle_flash);
        scene_add_puff(poser->scene, SPRITE_FLASH, variant, muzzle, size, 0,
                       scene_shining(flash_color));
    }
}

void figure_gunner(const Poser *poser, const Actor *actor) {
    const ThingType *type = &thing_types[actor->kind];
    Vec3 base = vec3_lerp(actor->previous_pose.position, actor->pose.position, poser->blend);
    Vec3 middle = vec3_along(base, VEC3_UP, type->height / 2);
    bool shows = scene_may_show(poser->scene, middle, BOUNDS);
    if (!shows && !actor->laser) return;
    GunnerBody body = gunner_body(poser, actor);
    if (actor->laser) laser_add(poser, actor, joint_point(body.torso, MUZZLE));
    if (!shows) return;
    Finish plain = poser_body_finish(poser, actor, middle),
           finish = poser_scorched(poser, actor, plain);
    scene_add_shadow(poser->scene, base, type->radius);
    add_lower_body(poser, &body, finish);
    add_upper_body(poser, &body, finish, plain);
    if (actor->state != STATE_DEAD) add_lights(poser, actor, &body);
}
