/* The drone: a hull baked from all round, above and below, and two ducts that swing with it. Their
 * trails show the bank of a turn and the whole ring of a loop. */
#include "sim/machines/drone.h"
#include "math/angle.h"
#include "render/figure/kinds.h"
#include "render/figure/laser.h"

#define BOUNDS 2.5f /* with its trails */
#define DUCT ((Vec3){0, 0.175f, 0.03f})
#define WING_TIP ((Vec3){-0.03f, 0.25f, 0.05f})
#define EYE ((Vec3){0.16f, 0, -0.006f})
#define DUCT_LEAN 12.0f          /* degrees forward ... */
#define DUCT_LEAN_PER_SPEED 7.0f /* ... and more for each cell a second */
#define DUCT_DIHEDRAL 20.0f      /* so that they are never both edge on */
#define BROKEN_DUCT_ROLL 32.0f
#define BOB 0.012f
#define BOB_SECONDS 1.7f
#define BOB_PHASE 137.5f   /* between one drone and the next */
#define TRAIL_WIDTH 0.028f /* one cell away; like the halos, it grows with distance */
#define TIP_HALO 0.06f
#define TRAIL_FROM_SPEED 0.5f
#define TRAIL_FULL_SPEED 1.4f
#define TRAIL_RANGE 14.0f
#define EYE_HALO 0.09f /* one cell away; it grows with distance, to mark a far drone */
#define CHARGE_HALO 0.3f
#define FLASH_SIZE 0.4f
#define OWN_LIGHT 0.2f /* it is small, and flies up where the lamps do not reach */
#define SHADOW_RADIUS 0.26f
#define FALLING_FIRE 0.45f

static const struct { float charge, burst; } seconds_for = {0.4f, 0.2f};

static const Color eye_color = {1, 0.1f, 0.06f}, flash_color = {1.5f, 0.55f, 0.6f};
static const Color trail_color = {1.1f, 0.2f, 0.55f}, fire_color = {1.2f, 0.5f, 0.15f};

static Vec3 on_side(Vec3 right_point, int side) {
    return vec3(right_point.x, right_point.y * (float)side, right_point.z);
}

static void add_body(const Poser *poser, const Actor *actor, Joint hull) {
    const Flight *flight = drone_flight(actor);
    Finish finish = poser_body_finish(poser, actor, hull.position);
    float headroom =
        clamp_float(1 - finish.light.red, 0, OWN_LIGHT); /* more would bleach its orange */
    if (actor->state != STATE_DEAD && poser->outage == 0)
        finish.light = color_add(finish.light, color_grey(headroom));
    float lean = flight->crashed ? 0
                                 : DUCT_LEAN + DUCT_LEAN_PER_SPEED *
                                                   vec3_dot(flight->velocity, flight_nose(flight));
    int blades = poser->game->tick % stock_sprites[SPRITE_DRONE_DUCT].frames;
    poser_add_part(poser, flight->crashed ? SPRITE_DRONE_DEAD_HULL : SPRITE_DRONE_HULL, 0, hull, 0,
                   finish);
    for (int side = SIDE_LEFT; side <= SIDE_RIGHT; side += 2) {
        EulerAngles swing = {0, -lean,
                             flight->crashed ? -BROKEN_DUCT_ROLL : (float)-side * DUCT_DIHEDRAL};
        Joint duct = {joint_point(hull, on_side(DUCT, side)),
                      quaternion_multiply(hull.rotation, quaternion_from_euler(swing))};
        poser_add_part(poser,
                       actor->state == STATE_DEAD ? SPRITE_DRONE_DEAD_DUCT : SPRITE_DRONE_DUCT,
                       blades, duct, 0, finish);
    }
}

static void add_wing_light(const Poser *poser, const Flight *flight, Joint hull, Vec3 tip) {
    float age =
        ((float)(poser->game->tick % WAKE_TICKS_PER_MARK) + poser->blend) / WAKE_TICKS_PER_MARK;
    Vec3 from = joint_point(hull, tip);
    float growth = sqrtf(vec3_distance(from, scene_eye(poser->scene))),
          width = TRAIL_WIDTH * growth;
    poser_add_halo(poser, from, TIP_HALO * growth, trail_color);
    for (int index = 0; index < WAKE_MARKS - 1; index++) {
        const WakeMark *mark = &flight->wake[index];
        Vec3 to = joint_point((Joint){mark->position, mark->orientation}, tip);
        float speed = vec3_distance(mark[0].position, mark[1].position) * TICKS_PER_SECOND /
                      WAKE_TICKS_PER_MARK;
        float strength = smoothstep(TRAIL_FROM_SPEED, TRAIL_FULL_SPEED, speed) *
                         (1 - ((float)index + age) / WAKE_MARKS);
        if (strength > 0 && vec3_distance(from, to) > 0)
            scene_add_limb(poser->scene, SPRITE_BEAM, 0, from, to, width,
                           scene_shining(color_scale(trail_color, strength)));
        from = to;
    }
}

static void add_lights(const Poser *poser, const Actor *actor, Joint hull) {
    float seconds = poser_seconds(poser, actor->state_ticks);
    Vec3 eye = joint_point(hull, EYE), to_viewer = vec3_subtract(scene_eye(poser->scene), eye);
    poser_add_halo(poser, eye, EYE_HALO * sqrtf(vec3_length(to_viewer)),
                   color_scale(eye_color, poser_facing_eye(poser, hull)));
    if (actor->state == STATE_AIM) {
        float charge = smoothstep(0, seconds_for.charge, seconds);
        poser_add_halo(poser, eye, CHARGE_HALO * charge, color_scale(flash_color, charge));
    }
    if ((actor->state == STATE_ATTACK || actor->state == STATE_FIRE) && seconds < seconds_for.burst)
        scene_add_puff(poser->scene, SPRITE_FLASH,
                       actor->state_ticks % stock_sprites[SPRITE_FLASH].frames, eye, FLASH_SIZE, 0,
                       scene_shining(flash_color));
}

void figure_drone(const Poser *poser, const Actor *actor) {
    const Flight *flight = drone_flight(actor);
    Pose pose = poser_pose(poser, actor);
    Joint hull = {pose.position, flight_rotation(&pose)};
    if (actor->state != STATE_DEAD)
        hull.position.z += BOB * poser_wave(poser, BOB_SECONDS, (float)actor->id * BOB_PHASE);
    if (actor->laser) laser_add(poser, actor, vec3_along(hull.position, actor->aim, EYE.x));
    if (!scene_may_show(poser->scene, hull.position, BOUNDS)) return;
    scene_add_shadow(poser->scene, hull.position, SHADOW_RADIUS);
    add_body(poser, actor, hull);
    if (actor->state == STATE_DEAD) {
        if (!flight->crashed) poser_add_halo(poser, hull.position, FALLING_FIRE, fire_color);
        return;
    }
    add_lights(poser, actor, hull);
    if (vec3_distance(hull.position, scene_eye(poser->scene)) > TRAIL_RANGE) return;
    add_wing_light(poser, flight, hull, on_side(WING_TIP, SIDE_LEFT));
    add_wing_light(poser, flight, hull, on_side(WING_TIP, SIDE_RIGHT));
}
