#include "sim/walker.h"

#include "math/approach.h"
#include "sim/doors.h"
#include "sim/footfall.h"
#include "sim/machine.h"
#include "sim/senses.h"
#include "sim/tilt.h"

enum { PROBE_PERIOD_TICKS = 5 };
#define HARMLESS_OVERLAP 0.04f /* cells by which two bodies may overlap and not be a heap */
#define HEAP_JOSTLE 0.005f     /* one that moves less in a tick is not getting out by itself */
#define HEAP_STEP 0.1f         /* cells, for each push out of one */

void walker_start(const Game *game, Actor *actor, Walker *walker, const WalkerShape *shape) {
    const ThingType *body = &thing_types[actor->kind];
    *walker = (Walker){.facing = actor->pose.facing,
                       .mover = {actor->pose.position, body->radius, body->height, 0, true},
                       .ground_tilt = tilt_of_ground(game->level, actor->pose.position)};
    actor->pose.tilt = walker->ground_tilt;
    actor->foot_count = shape->gait.foot_count;
    gait_stand(&shape->gait, game->level, &actor->pose);
}

static bool is_zero(Vec2 vector) { return vector.x == 0 && vector.y == 0; }

/* It slows to turn, so that its legs never have to run sideways. */
static Vec2 next_velocity(const Actor *actor, const Walker *walker, const WalkerShape *shape) {
    const float slowest_share = 0.3f;
    float ahead = vec2_dot(vec2_normalize(walker->heading), angle_direction(actor->pose.facing));
    Vec2 wanted = vec2_scale(walker->heading, shape->speed * max_float(ahead, slowest_share));
    float rate = is_zero(wanted) ? shape->braking : shape->acceleration;
    return vec2_approach(walker->velocity, wanted, rate * SECONDS_PER_TICK);
}

static bool is_buried(const Game *game, const Actor *actor) {
    const Body *own = &game->bodies.list[actor->id];
    Circle core = {vec3_plan(own->position), own->radius - HARMLESS_OVERLAP};
    BodySearch search = bodies_search(&game->bodies, core);
    for (int id; bodies_next(&search, &id);)
        if (id != actor->id &&
            fabsf(game->bodies.list[id].position.z - own->position.z) < MOTION_HIGHEST_STEP)
            return true;
    return false;
}

/* A map may put many on one spot, where every move would deepen some overlap. Each then pushes out
 * through the others in a direction of its own, a new one each second, and only the level stops it.
 */
static Motion leave_heap(Game *game, const Actor *actor, Walker *walker) {
    const float golden_angle = 137.5f;
    int seconds = game->tick / TICKS_PER_SECOND;
    Surroundings surroundings = game_surroundings(game);
    Vec2 wish = vec2_scale(angle_direction((float)(actor->id + seconds) * golden_angle), HEAP_STEP);
    Motion motion = motion_move(&walker->mover, wish, SECONDS_PER_TICK, &surroundings);
    bodies_place(&game->bodies, actor->id, actor->kind, walker->mover.position);
    return motion;
}

static Motion travel(Game *game, Actor *actor, Walker *walker, const WalkerShape *shape) {
    Vec2 wish = vec2_scale(next_velocity(actor, walker, shape), SECONDS_PER_TICK);
    Motion motion =
        bodies_move(&game->bodies, actor->id, &walker->mover, wish, game_surroundings(game));
    walker->velocity = vec2_scale(motion.moved, TICKS_PER_SECOND);
    bool is_still = vec3_distance(walker->mover.position, actor->pose.position) < HEAP_JOSTLE;
    if (is_still && actor->state != STATE_DEAD && senses_is_turn(game, actor, PROBE_PERIOD_TICKS) &&
        is_buried(game, actor))
        motion = leave_heap(game, actor, walker);
    walker->at_door = motion.door >= 0 && doors_open(game, motion.door, actor->id);
    actor->pose.position = walker->mover.position;
    footfall_land(game, actor->id, actor->kind, actor->pose.position, motion);
    return motion;
}

/* The ground is read now and then, and the body closes a share of the gap in every tick. */
static void lean(const Game *game, Actor *actor, Walker *walker, const WalkerShape *shape) {
    if (senses_is_turn(game, actor, PROBE_PERIOD_TICKS))
        walker->ground_tilt = tilt_of_ground(game->level, actor->pose.position);
    float rate = is_zero(walker->velocity) ? shape->standing_tilt_rate : shape->tilt_rate;
    actor->pose.tilt =
        quaternion_slerp(actor->pose.tilt, walker->ground_tilt, rate * SECONDS_PER_TICK);
}

static void place_feet(Game *game, Actor *actor, Walker *walker, const GaitShape *shape,
                       Motion motion) {
    if (!walker->mover.on_ground) {
        gait_dangle(&walker->gait, shape, &actor->pose);
    } else if (motion.landing_speed > 0) {
        gait_stand(shape, game->level, &actor->pose);
    } else {
        const Foot *foot =
            gait_step(&walker->gait, shape, game->level, &actor->pose, walker->velocity);
        if (foot) footfall_step(game, actor->id, actor->kind, foot->position);
    }
}

Motion walker_move(Game *game, Actor *actor, Walker *walker, const WalkerShape *shape) {
    bool is_fixed = actor->hold || (actor->state == STATE_DEAD && walker->mover.on_ground);
    Motion motion = {0};
    if (is_fixed)
        walker->velocity = vec2(0, 0);
    else
        motion = travel(game, actor, walker, shape);
    actor->pose.step_lag = footfall_ease(actor->pose.step_lag + motion.stepped);
    actor->pose.facing =
        angle_approach(actor->pose.facing, walker->facing, shape->turn_speed * SECONDS_PER_TICK);
    walker->heading = vec2(0, 0);
    walker->facing = actor->pose.facing;
    return motion;
}

void walker_tick(Game *game, Actor *actor, Walker *walker, const WalkerShape *shape) {
    Motion motion = walker_move(game, actor, walker, shape);
    lean(game, actor, walker, shape);
    place_feet(game, actor, walker, &shape->gait, motion);
}

void walker_hash(const Walker *walker, Hash *hash) {
    hash_vec3(hash, vec3_at(walker->velocity, walker->mover.fall_speed));
    hash_int(hash, walker->gait.team);
    hash_int(hash, walker->gait.ticks_left);
}
