/* The foreman: a furnace in a tower, a head that turns, three plates that fold up to hide the
 * furnace, and three robot arms. */
#include "sim/machines/foreman.h"
#include "math/angle.h"
#include "render/figure/kinds.h"
#include "render/figure/laser.h"
#include "render/figure/robot.h"
#include "stock/robot.h"
#include "world/ground.h"

#define BOUNDS 4.2f
#define SHADOW_RADIUS 0.8f
#define CORE_HEIGHT 0.44f
#define CORE_HALO 0.9f
#define CORE_PULSE_SECONDS 1.2f /* in the first phase; it quickens */
#define CORE_PULSE 0.3f
#define HEAD_LIFT (-0.12f) /* behind the tower's rim, for an eye below it */
#define MUZZLE_AHEAD 0.43f
#define CHARGE_HALO 0.5f
#define CHARGE_SECONDS 0.5f
#define FLASH_SIZE 0.8f
#define FLASH_SECONDS 0.12f
#define STAGGER_DEGREES 7.0f
#define STAGGER_SECONDS 0.22f
#define STRUT_WIDTH 0.26f
#define PLATE_RADIUS 0.6f
#define PLATE_FOOT 0.06f
#define PLATE_LOWERED_SHARE 0.16f
#define PLATE_SIDE_SHADE 0.78f
#define PLATE_FLASH_SECONDS 0.14f
#define HEAD_THROW 0.95f
#define HEAD_FLIGHT_SECONDS 0.9f
#define HEAD_FLIGHT_HEIGHT 1.3f
#define FALLEN_HEAD_HEIGHT 0.04f
enum { PLATES = 3 };

static const RobotLook look = {SPRITE_FOREMAN_UPPER, SPRITE_FOREMAN_BOOM, SPRITE_FOREMAN_HUB,
                               SPRITE_FOREMAN_CLAW, .light = {1.7f, 0.14f, 0.1f}};
static const Color core_color = {0.8f, 0.22f, 0.05f}, block_color = {0.25f, 0.4f, 0.55f};
static const Color dart_color = {1.5f, 0.5f, 0.4f}, orb_color = {1.5f, 0.2f, 1.3f};

static void add_plate(const Poser *poser, Vec3 base, float facing, float raised, Finish finish) {
    const SpriteSheet *sheet = &stock_sprites[SPRITE_FOREMAN_PLATE];
    Vec3 outward = angle_aim(facing, 0),
         across = vec3_scale(angle_aim(facing - 90, 0), sheet->width);
    float height = sheet->height * lerp(PLATE_LOWERED_SHARE, 1, smoothstep(0, 1, raised));
    Vec3 top = vec3_along(vec3_along(base, outward, PLATE_RADIUS), VEC3_UP, PLATE_FOOT + height);
    scene_add_panel(poser->scene, SPRITE_FOREMAN_PLATE, 0, vec3_along(top, across, -0.5f), across,
                    vec3(0, 0, -height), finish);
}

static void add_shield(const Poser *poser, const Actor *actor, Finish finish) {
    const Foreman *foreman = actor->own;
    const Shield *before = &foreman->previous_shield, *now = &foreman->shield;
    float facing = before->facing + angle_difference(before->facing, now->facing) * poser->blend;
    float raised = lerp(before->raised, now->raised, poser->blend);
    if (raised == 0) return;
    finish.flash = color_scale(
        block_color, fading(poser_seconds(poser, foreman->ticks_since_block), PLATE_FLASH_SECONDS));
    for (int plate = -PLATES / 2; plate <= PLATES / 2; plate++) {
        Finish shaded = finish;
        if (plate != 0) shaded.light = color_scale(finish.light, PLATE_SIDE_SHADE);
        add_plate(poser, actor->pose.position,
                  facing + (float)plate * 2 * FOREMAN_SHIELD_HALF_ARC / PLATES, raised, shaded);
    }
}

static void add_core_glow(const Poser *poser, const Actor *actor) {
    const Foreman *foreman = actor->own;
    float pulse = 1 + CORE_PULSE * poser_wave(poser, CORE_PULSE_SECONDS / (float)foreman->phase, 0);
    if (foreman->shield.raised < 1)
        poser_add_halo(poser, vec3_along(actor->pose.position, VEC3_UP, CORE_HEIGHT), CORE_HALO,
                       color_scale(core_color, pulse * (1 - foreman->shield.raised)));
}

static void add_gunfire(const Poser *poser, const Actor *actor, float facing) {
    Color color = ((const Foreman *)actor->own)->orb.wraps ? orb_color : dart_color;
    Vec3 muzzle = vec3_along(actor->muzzle, angle_aim(facing, 0), MUZZLE_AHEAD);
    float seconds = poser_seconds(poser, actor->state_ticks);
    if (actor->laser) laser_add(poser, actor, muzzle);
    if (actor->state == STATE_AIM)
        poser_add_halo(poser, muzzle, CHARGE_HALO * smoothstep(0, CHARGE_SECONDS, seconds), color);
    if (actor->state == STATE_FIRE && seconds < FLASH_SECONDS)
        scene_add_puff(poser->scene, SPRITE_FLASH, 0, muzzle,
                       FLASH_SIZE * (1 - seconds / FLASH_SECONDS), 0, scene_shining(color));
}

static void add_head(const Poser *poser, const Actor *actor, float facing, Finish finish) {
    bool reels = actor->state == STATE_RECOVER || actor->state == STATE_DEAD;
    float roll = reels ? STAGGER_DEGREES * poser_wave(poser, STAGGER_SECONDS, 0) : 0;
    Joint neck = {vec3_along(actor->pose.position, VEC3_UP, FOREMAN_NECK),
                  quaternion_from_euler((EulerAngles){facing, 0, roll})};
    poser_add_part(poser, SPRITE_FOREMAN_HEAD, 0, neck, HEAD_LIFT, finish);
}

/* The last blast throws it up, and it comes down in front. */
static void add_thrown_head(const Poser *poser, const Actor *actor, Finish finish) {
    float seconds = poser_seconds(poser, actor->state_ticks - FOREMAN_DYING_TICKS);
    float share = min_float(seconds / HEAD_FLIGHT_SECONDS, 1);
    Vec3 landing = vec3_along(actor->pose.position, angle_aim(actor->pose.facing, 0), HEAD_THROW);
    landing.z = ground_height(poser->game->level, vec3_plan(landing)) + FALLEN_HEAD_HEIGHT;
    Vec3 place = vec3_lerp(vec3_along(actor->pose.position, VEC3_UP, FOREMAN_NECK), landing, share);
    place.z += 4 * HEAD_FLIGHT_HEIGHT * share * (1 - share);
    EulerAngles tumble = {actor->pose.facing, 0, 360 * share};
    poser_add_part(poser, SPRITE_FOREMAN_DEAD_HEAD, 0,
                   (Joint){place, quaternion_from_euler(tumble)}, 0, finish);
}

static void add_arms(const Poser *poser, const Actor *actor, Finish finish) {
    const Foreman *foreman = actor->own;
    for (const Swipe *swipe = foreman->swipes; swipe < foreman->swipes + FOREMAN_ARMS; swipe++) {
        Vec3 shoulder = swipe->arm.servo.pose.points[CHAIN_SHOULDER];
        Vec3 deck = vec3_at(vec3_plan(shoulder), actor->pose.position.z + FOREMAN_NECK);
        scene_add_limb(poser->scene, SPRITE_ROBOT_RAM, 0, deck, shoulder, STRUT_WIDTH, finish);
        robot_add_swiping(poser, &look, swipe, actor->state == STATE_DEAD, finish);
    }
}

void figure_foreman(const Poser *poser, const Actor *actor) {
    float facing = poser_pose(poser, actor).facing;
    add_gunfire(poser, actor, facing);
    if (!scene_may_show(poser->scene, actor->muzzle, BOUNDS)) return;
    bool burnt = actor->state == STATE_DEAD && actor->state_ticks >= FOREMAN_DYING_TICKS;
    Finish finish =
        robot_finish(poser, actor, actor->muzzle, ((const Foreman *)actor->own)->ticks_since_wound);
    Finish plain = poser_lit(poser, actor->muzzle); /* burnt parts are baked with their soot on */
    scene_add_shadow(poser->scene, actor->pose.position, SHADOW_RADIUS);
    poser_add_part(poser, SPRITE_FOREMAN_TOWER, burnt,
                   (Joint){actor->pose.position, QUATERNION_IDENTITY}, 0, burnt ? plain : finish);
    add_arms(poser, actor, finish);
    if (burnt) {
        add_thrown_head(poser, actor, plain);
        return;
    }
    add_head(poser, actor, facing, finish);
    add_shield(poser, actor, finish);
    add_core_glow(poser, actor);
}
