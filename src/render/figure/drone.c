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

static void add_body(const Stage *stage, const Actor *actor, Joint hull) {
    const Flight *flight = drone_flight(actor);
    Finish finish = stage_body_finish(stage, actor, hull.position);
    float headroom =
        clamp_float(1 - finish.light.red, 0, OWN_LIGHT); /* more would bleach its orange */
    if (actor->state != STATE_DEAD && stage->outage == 0)
        finish.light = color_add(finish.light, color_grey(headroom));
    float lean = flight->crashed ? 0
                                 : DUCT_LEAN + DUCT_LEAN_PER_SPEED *
                                                   vec3_dot(flight->velocity, flight_nose(flight));
    int blades = stage->game->tick % stock_sprites[SPRITE_DRONE_DUCT].frames;
    stage_add_part(stage, flight->crashed ? SPRITE_DRONE_DEAD_HULL : SPRITE_DRONE_HULL, 0, hull, 0,
                   finish);
    for (int side = SIDE_LEFT; side <= SIDE_RIGHT; side += 2) {
        EulerAngles swing = {0, -lean,
                             flight->crashed ? -BROKEN_DUCT_ROLL : (float)-side * DUCT_DIHEDRAL};
        Joint duct = {joint_point(hull, on_side(DUCT, side)),
                      quaternion_multiply(hull.rotation, quaternion_from_euler(swing))};
        stage_add_part(stage,
                       actor->state == STATE_DEAD ? SPRITE_DRONE_DEAD_DUCT : SPRITE_DRONE_DUCT,
                       blades, duct, 0, finish);
    }
}

static void add_wing_light(const Stage *stage, const Flight *flight, Joint hull, Vec3 tip) {
    float age =
        ((float)(stage->game->tick % WAKE_TICKS_PER_MARK) + stage->blend) / WAKE_TICKS_PER_MARK;
    Vec3 from = joint_point(hull, tip);
    float growth = sqrtf(vec3_distance(from, scene_eye(stage->scene))),
          width = TRAIL_WIDTH * growth;
    stage_add_halo(stage, from, TIP_HALO * growth, trail_color);
    for (int index = 0; index < WAKE_MARKS - 1; index++) {
        const WakeMark *mark = &flight->wake[index];
        Vec3 to = joint_point((Joint){mark->position, mark->orientation}, tip);
        float speed = vec3_distance(mark[0].position, mark[1].position) * TICKS_PER_SECOND /
                      WAKE_TICKS_PER_MARK;
        float strength = smoothstep(TRAIL_FROM_SPEED, TRAIL_FULL_SPEED, speed) *
                         (1 - ((float)index + age) / WAKE_MARKS);
        if (strength > 0 && vec3_distance(from, to) > 0)
            scene_add_limb(stage->scene, SPRITE_BEAM, 0, from, to, width,
                           scene_shining(color_scale(trail_color, strength)));
        from = to;
    }
}

static void add_lights(const Stage *stage, const Actor *actor, Joint hull) {
    float seconds = stage_seconds(stage, actor->state_ticks);
    Vec3 eye = joint_point(hull, EYE), to_viewer = vec3_subtract(scene_eye(stage->scene), eye);
    stage_add_halo(stage, eye, EYE_HALO * sqrtf(vec3_length(to_viewer)),
                   color_scale(eye_color, stage_facing_eye(stage, hull)));
    if (actor->state == STATE_AIM) {
        float charge = smoothstep(0, seconds_for.charge, seconds);
        stage_add_halo(stage, eye, CHARGE_HALO * charge, color_scale(flash_color, charge));
    }
    if ((actor->state == STATE_ATTACK || actor->state == STATE_FIRE) && seconds < seconds_for.burst)
        scene_add_puff(stage->scene, SPRITE_FLASH,
                       actor->state_ticks % stock_sprites[SPRITE_FLASH].frames, eye, FLASH_SIZE, 0,
                       scene_shining(flash_color));
}

void figure_drone(const Stage *stage, const Actor *actor) {
    const Flight *flight = drone_flight(actor);
    Pose pose = stage_pose(stage, actor);
    Joint hull = {pose.position, flight_rotation(&pose)};
    if (actor->state != STATE_DEAD)
        hull.position.z += BOB * stage_wave(stage, BOB_SECONDS, (float)actor->id * BOB_PHASE);
    if (actor->laser) laser_add(stage, actor, vec3_along(hull.position, actor->aim, EYE.x));
    if (!scene_may_show(stage->scene, hull.position, BOUNDS)) return;
    scene_add_shadow(stage->scene, hull.position, SHADOW_RADIUS);
    add_body(stage, actor, hull);
    if (actor->state == STATE_DEAD) {
        if (!flight->crashed) stage_add_halo(stage, hull.position, FALLING_FIRE, fire_color);
        return;
    }
    add_lights(stage, actor, hull);
    if (vec3_distance(hull.position, scene_eye(stage->scene)) > TRAIL_RANGE) return;
    add_wing_light(stage, flight, hull, on_side(WING_TIP, SIDE_LEFT));
    add_wing_light(stage, flight, hull, on_side(WING_TIP, SIDE_RIGHT));
}
