/* The hound: baked parts hung on a skeleton that is posed afresh for every frame. */
#include "sim/machines/hound.h"
#include "render/figure/hound_body.h"
#include "render/figure/kinds.h"
#include "world/cast.h"
#include "world/ground.h"

#define BOUNDS 0.75f
#define FAR_AWAY 14.0f /* from here each leg is one card, and the neck and paws are left out */
#define MODELLED_LENGTH 0.2f /* of the spine and the tail */
#define SHADOW_RADIUS 0.3f
#define EYES ((Vec3){0.08f, 0, 0.017f}) /* in the head's frame */
#define THROAT ((Vec3){0.1f, 0, -0.02f})
#define BACK ((Vec3){0, 0, 0.035f}) /* in the chest's and the haunch's */
#define NAPE ((Vec3){0.05f, 0, 0.05f})
#define EYE_HALO 0.07f /* one cell away; it grows with distance, to mark a far hound */
#define THROAT_HALO 0.34f
#define MARK_SIZE 0.34f
#define CHARGE_SECONDS 0.25f
enum { JAWS_SHUT, JAWS_OPEN };
enum { TRACK_MARKS = 10 };

/* How far each card is drawn toward the eye, which settles which covers which. */
static const struct { float girdle, head, paw; } lift = {0.025f, 0.05f, 0.03f};

static const Color eye_color = {1, 0.1f, 0.06f}, warning_color = {1.3f, 0.08f, 0.06f};

static bool is_attacking(const Actor *actor) {
    return actor->state == STATE_AIM || actor->state == STATE_ATTACK;
}

/* For a sheet with one picture, modelled upright. */
static void add_rod(const Poser *poser, SpriteId sprite, Vec3 from, Vec3 to, Finish finish) {
    const SpriteSheet *sheet = &stock_sprites[sprite];
    Vec3 foot = vec3_lerp(from, to, -sheet->origin_height / MODELLED_LENGTH);
    Vec3 top = vec3_lerp(from, to, (sheet->height - sheet->origin_height) / MODELLED_LENGTH);
    scene_add_limb(poser->scene, sprite, 0, foot, top, sheet->width, finish);
}

static void add_leg(const Poser *poser, const HoundLeg *leg, bool detail, Finish finish) {
    poser_add_limb(poser, SPRITE_HOUND_THIGH, HOUND_BONE, detail ? leg->knee : leg->ankle, leg->hip,
                   leg->front, finish);
    if (!detail) return;
    poser_add_limb(poser, SPRITE_HOUND_SHIN, HOUND_BONE, leg->ankle, leg->knee, leg->front, finish);
    poser_add_part(poser, SPRITE_HOUND_PAW, 0, leg->paw, lift.paw, finish);
}

/* The fallen parts are baked with their soot on, so they take the plain light. */
static void add_fore_parts(const Poser *poser, const Actor *actor, const HoundBody *body,
                           Finish finish, Finish plain) {
    if (body->fallen) {
        poser_add_part(poser, SPRITE_HOUND_DEAD_CHEST, 0, body->chest, lift.girdle, plain);
        poser_add_part(poser, SPRITE_HOUND_DEAD_HEAD, 0, body->head, lift.head, plain);
        return;
    }
    bool gapes = is_attacking(actor) || actor->state == STATE_FLINCH || actor->state == STATE_DEAD;
    poser_add_part(poser, SPRITE_HOUND_CHEST, 0, body->chest, lift.girdle, finish);
    poser_add_part(poser, SPRITE_HOUND_HEAD, gapes ? JAWS_OPEN : JAWS_SHUT, body->head, lift.head,
                   finish);
}

/* Red marks run out along the ground, down the line that it is about to leap. */
static void add_track(const Poser *poser, const Actor *actor, float charge) {
    const Game *game = poser->game;
    Vec3 last = actor->muzzle;
    for (int mark = 1; mark <= (int)(charge * TRACK_MARKS); mark++) {
        Vec2 plan = vec2_along(vec3_plan(actor->muzzle), vec3_plan(actor->aim),
                               HOUND_LEAP_LENGTH * (float)mark / TRACK_MARKS);
        Vec3 ground = ground_point(game->level, plan);
        Vec3 above = vec3_along(ground, VEC3_UP, hound_type.muzzle_height);
        if (!cast_is_clear(game->level, game->door_openings, last, above)) return;
        last = above;
        scene_add_decal(poser->scene, SPRITE_HALO, 0, ground,
                        ground_normal_of_slope(ground_slope(game->level, plan)), MARK_SIZE, 0,
                        (Finish){.light = warning_color, .opacity = 1});
    }
}

static float charge_of(const Poser *poser, const Actor *actor) {
    if (actor->state != STATE_AIM) return actor->state == STATE_ATTACK;
    return smoothstep(0, CHARGE_SECONDS, poser_seconds(poser, actor->state_ticks));
}

static void add_lights(const Poser *poser, const Actor *actor, Joint head, float distance) {
    float facing = poser_facing_eye(poser, head), charge = charge_of(poser, actor);
    poser_add_halo(poser, joint_point(head, EYES), EYE_HALO * sqrtf(distance),
                   color_scale(eye_color, facing));
    if (charge > 0)
        poser_add_halo(poser, joint_point(head, THROAT), THROAT_HALO * charge,
                       color_scale(warning_color, charge / 2));
}

void figure_hound(const Poser *poser, const Actor *actor) {
    Vec3 base = vec3_lerp(actor->previous_pose.position, actor->pose.position, poser->blend);
    Vec3 middle = vec3_along(base, VEC3_UP, thing_types[actor->kind].height / 2);
    if (actor->state == STATE_AIM && !actor->hold) add_track(poser, actor, charge_of(poser, actor));
    if (!scene_may_show(poser->scene, middle, BOUNDS)) return;
    float distance = vec3_distance(middle, scene_eye(poser->scene));
    bool detail = distance < FAR_AWAY;
    HoundBody body = hound_body(poser, actor, detail);
    Finish plain = poser_body_finish(poser, actor, middle),
           finish = poser_scorched(poser, actor, plain);
    scene_add_shadow(poser->scene, base, SHADOW_RADIUS);
    for (int leg = 0; leg < QUADRUPED_FEET; leg++) add_leg(poser, &body.legs[leg], detail, finish);
    add_rod(poser, SPRITE_HOUND_TAIL, joint_point(body.haunch, HOUND_TAIL_ROOT), body.tail_tip,
            finish);
    add_rod(poser, SPRITE_HOUND_SPINE, joint_point(body.haunch, BACK),
            joint_point(body.chest, BACK), finish);
    if (detail)
        add_rod(poser, SPRITE_HOUND_SPINE, body.head.position, joint_point(body.chest, NAPE),
                finish);
    poser_add_part(poser, SPRITE_HOUND_HAUNCH, 0, body.haunch, lift.girdle, finish);
    add_fore_parts(poser, actor, &body, finish, plain);
    if (actor->state != STATE_DEAD) add_lights(poser, actor, body.head, distance);
}
