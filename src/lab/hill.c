#include "lab/hill.h"

#include "math/angle.h"
#include "sim/machines/gunner.h"
#include "sim/machines/hound.h"
#include "sim/machines/rover.h"
#include "sim/tilt.h"
#include "world/ground.h"

#define HOUND_TROT 1.55f /* cells a second: it keeps pace with the gunner */
#define PROBE_RATE 8.0f  /* the share of the gap to a lone probe's tilt that closes in a second */

#define THRICE(row) row row row
#define NINE_TIMES(row) THRICE(THRICE(row))

/* Two sharp crests with a gully between them, and then a step between two level floors. */
static const char map[] = "ambient = 0.95\nhaze = 0.3\nceiling_height = 1.25\n"
                          "[grid]\n" NINE_TIMES("................\n") //
    "[legend]\n. = floor texture=tread side=hazard\n# = wall texture=container\n"
    "[floor]\n" NINE_TIMES("0000000000002222\n")   //
    "[ceiling]\n" NINE_TIMES("****************\n") //
    "[terrain]\n" NINE_TIMES(
        "00000394940000000\n") "00000394940000000\n"
                               "[things]\nplayer 0.5 0.5\ngunner 3 3.5\nhound 3 4.5\nrover 3 5.5\n";

void hill_open(Hill *hill, const RendererOptions *options) {
    diorama_load(&hill->diorama, options, map);
}

void hill_draw(Hill *hill, int runner, const Canvas *canvas, Box box, View view) {
    Game *game = &hill->diorama.game;
    Actor *actors = game->actors;
    game->actors = &hill->runners[runner].shown;
    game->actor_count = 1;
    diorama_draw(&hill->diorama, canvas, box, view);
    game->actors = actors;
    game->actor_count = HILL_RUNNERS;
}

float hill_foot_gap(const Hill *hill, const Foot *foot) {
    if (!foot->planted) return 0;
    return foot->position.z - ground_height(&hill->diorama.level, vec3_plan(foot->position));
}

float hill_pitch(Quaternion tilt) { return quaternion_to_euler(tilt).pitch; }

/* All that a mind does for a body is to say which way it should go. */
static void urge_east(Actor *actor) {
    const Vec2 east = {1, 0};
    if (actor->kind == THING_GUNNER) ((Gunner *)actor->own)->walker.heading = east;
    if (actor->kind == THING_ROVER) ((Rover *)actor->own)->vehicle.driver.heading = east;
    if (actor->kind != THING_HOUND) return;
    Hound *hound = actor->own;
    hound->walker.heading = east;
    hound->speed_limit = HOUND_TROT;
}

/* What each kind of body makes of the ground under it, before any smoothing. */
static Quaternion tilt_of_footprint(const Level *level, const Actor *actor) {
    if (actor->kind == THING_ROVER) return vehicle_ground_tilt(level, &actor->pose);
    if (actor->kind == THING_GUNNER) return tilt_of_ground(level, actor->pose.position);
    return tilt_of_normal(quadruped_normal(((const Hound *)actor->own)->legs.bearings));
}

static Quaternion shown_tilt(const Hill *hill, const Actor *actor, Quaternion before) {
    if (hill->aids.footprint)
        return hill->aids.smoothing ? actor->pose.tilt
                                    : tilt_of_footprint(&hill->diorama.level, actor);
    Vec2 slope = ground_slope(&hill->diorama.level, vec3_plan(actor->pose.position));
    Quaternion probed = tilt_of_normal(ground_normal_of_slope(slope));
    return hill->aids.smoothing ? quaternion_slerp(before, probed, PROBE_RATE * SECONDS_PER_TICK)
                                : probed;
}

/* The feet step as they would on a flat floor, which the body carries about with it. A biped's
 * legs hang straight down, so its floor stays level. */
static void step_on_flat_floor(const Level *level, Actor *actor) {
    Pose *pose = &actor->pose;
    Quaternion floor = actor->kind == THING_GUNNER ? QUATERNION_IDENTITY : pose->tilt;
    for (Foot *foot = pose->feet; foot < pose->feet + actor->foot_count; foot++) {
        Vec2 place = vec3_plan(foot->position);
        float lifted = foot->planted ? 0 : foot->position.z - ground_height(level, place);
        Vec3 offset = vec3_at(vec2_subtract(place, vec3_plan(pose->position)), lifted);
        foot->position = vec3_add(pose->position, quaternion_rotate(floor, offset));
    }
}

static void show(Hill *hill, int index) {
    const Actor *actor = &hill->diorama.game.actors[index];
    Runner *runner = &hill->runners[index];
    Actor *shown = &runner->shown;
    Pose before = runner->ticks > 0 ? shown->pose : actor->pose;
    *shown = *actor;
    shown->previous_pose = before;
    shown->stiff = !hill->aids.spine;
    shown->pose.tilt = shown_tilt(hill, actor, before.tilt);
    if (!hill->aids.foot_ik) step_on_flat_floor(&hill->diorama.level, shown);
    Quaternion turn = quaternion_multiply(shown->pose.tilt, quaternion_inverse(before.tilt));
    runner->worst_jolt = max_float(runner->worst_jolt, quaternion_angle(turn));
    runner->leans[runner->ticks++] = vec2(shown->pose.position.x, hill_pitch(shown->pose.tilt));
}

static void restart(Hill *hill, int index) {
    const Actor *actor = &hill->diorama.game.actors[index];
    const Thing *thing = &hill->diorama.level.things[actor->thing_index];
    machine_start(&hill->diorama.game, actor->id, thing, thing);
    hill->runners[index].ticks = 0;
    hill->runners[index].worst_jolt = 0;
    show(hill, index);
}

/* Each crossing has its own clock, so that every one is the same. */
static void advance(Hill *hill, int index) {
    Actor *actor = &hill->diorama.game.actors[index];
    hill->diorama.game.tick = hill->runners[index].ticks;
    hill->diorama.game.event_count = 0;
    actor->previous_pose = actor->pose;
    urge_east(actor);
    machine_type(actor->kind)->pose(&hill->diorama.game, actor);
    show(hill, index);
}

static bool is_short_of(const Runner *runner, float x) {
    return runner->shown.pose.position.x < x && runner->ticks < HILL_MOST_TICKS;
}

void hill_run_to(Hill *hill, HillAids aids, float x) {
    hill->aids = aids;
    for (int index = 0; index < HILL_RUNNERS; index++) {
        restart(hill, index);
        while (is_short_of(&hill->runners[index], x)) advance(hill, index);
    }
}

void hill_tick(Hill *hill) {
    bool is_over = true;
    for (int index = 0; index < HILL_RUNNERS; index++) {
        Runner *runner = &hill->runners[index];
        runner->shown.previous_pose = runner->shown.pose;
        if (!is_short_of(runner, HILL_END)) continue;
        advance(hill, index);
        is_over = false;
    }
    if (is_over) hill_run_to(hill, hill->aids, HILL_START);
}
