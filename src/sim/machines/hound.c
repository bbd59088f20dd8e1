#include "sim/machines/hound.h"

#include "math/approach.h"
#include "sim/damage.h"
#include "sim/save/parts.h"
#include "sim/senses.h"
#include "world/cast.h"
#include "world/ground.h"

enum {
    DAMAGE = 15,
    WARNING_TICKS = 27,
    LOCK_TICKS = 12,          /* the end of the warning, in which the aim no longer follows */
    SHORTEST_REST_TICKS = 40, /* from getting up to the next crouch; up to twice this */
    SCENT_TICKS = 90,         /* it knows where you are for this long after losing sight */
    SEARCH_TICKS = 360,
    SNIFF_TICKS = 60, /* searching, it tries somewhere new this often */
    RUN_PERIOD_TICKS = 3,
    CIRCLING_PATIENCE_TICKS = 20,
    PROWL_TICKS = 100, /* before it tries again for a player whom it cannot get at */
};
#define SPRINT_SPEED 5.2f
#define TROT_SPEED 1.5f
#define SPEED_GAIN 16.0f /* cells a second, each second */
#define LEAP_SPEED (HOUND_LEAP_LENGTH * TICKS_PER_SECOND / HOUND_LEAP_TICKS)
#define REBOUND_SPEED 3.0f
#define CROUCH_WITHIN 2.2f
#define STRAIGHT_RUN_WITHIN 4.4f /* nearer, it follows your every move and not a planned path */
#define CROUCH_ARC 60.0f
#define BITE_REACH 0.6f           /* from its middle to yours */
#define STRETCHED_BITE_REACH 0.9f /* on the spot, or up at a ledge */
#define BITE_ARC 50.0f
#define CIRCLING_DISTANCE 1.7f
#define HEEL_DISTANCE 1.2f /* a passive one stops here */
#define SEARCH_DISTANCE 1.5f

static bool faces(const Actor *actor, Vec2 offset, float within_degrees) {
    return fabsf(angle_difference(actor->pose.facing, angle_of(offset))) <= within_degrees;
}

static void slow_to_trot(Hound *hound) {
    hound->speed_limit = min_float(hound->speed_limit, TROT_SPEED);
}

/* Not through a packmate or a prop. */
static bool is_leap_clear(const Game *game, const Actor *actor) {
    Vec3 to = vec3_along(game->player.position, VEC3_UP, hound_type.muzzle_height);
    float width = thing_types[actor->kind].radius / 2;
    int first = bodies_cast(&game->bodies, actor->id, actor->muzzle, to, width).id;
    return first == ID_PLAYER;
}

static bool crouch(Game *game, Actor *actor, const Hound *hound) {
    Vec2 offset = machine_offset_to_player(game, actor);
    if (actor->passive || hound->rest_ticks > 0 || !hound->has_run ||
        vec2_length(offset) > (actor->hold ? STRETCHED_BITE_REACH : CROUCH_WITHIN) ||
        !faces(actor, offset, CROUCH_ARC) || !is_leap_clear(game, actor))
        return false;
    machine_enter(actor, STATE_AIM);
    actor->aim = vec3_at(vec2_normalize(offset), 0);
    game_report(game,
                (Event){EVENT_AIM, actor->id, actor->kind, actor->muzzle, .direction = actor->aim});
    return true;
}

static void aim(Game *game, Actor *actor, Hound *hound) {
    int left = machine_warning_left(game, actor, WARNING_TICKS);
    if (left >= LOCK_TICKS)
        actor->aim = angle_aim(angle_of(machine_offset_to_player(game, actor)), 0);
    hound->walker.facing = angle_of(vec3_plan(actor->aim));
    if (left > 0) return;
    machine_enter(actor, STATE_ATTACK);
    hound->has_bitten = false;
    game_report(game, (Event){EVENT_ATTACK, actor->id, actor->kind, actor->muzzle,
                              .direction = actor->aim});
}

/* Whether jaws at this place could close on the player, if they were near enough. */
static bool is_bite_open(const Game *game, Vec3 jaws) {
    const ThingType *player = &thing_types[THING_PLAYER];
    Vec3 middle = vec3_along(game->player.position, VEC3_UP, player->height / 2);
    return fabsf(middle.z - jaws.z) <= player->height &&
           cast_is_clear(game->level, game->door_openings, jaws, middle);
}

static bool can_bite(const Game *game, const Actor *actor, const Hound *hound) {
    Vec2 offset = machine_offset_to_player(game, actor);
    float reach = actor->hold || hound->is_below ? STRETCHED_BITE_REACH : BITE_REACH;
    return vec2_length(offset) <= reach && faces(actor, offset, BITE_ARC) &&
           is_bite_open(game, actor->muzzle);
}

/* Once it is in the air it cannot turn. A bite throws it back, out of your face. */
static void leap(Game *game, Actor *actor, Hound *hound) {
    if (!hound->has_bitten && can_bite(game, actor, hound)) {
        hound->has_bitten = true;
        damage_body(game, ID_PLAYER, DAMAGE, vec3_scale(actor->aim, -1));
    }
    float speed = hound->has_bitten ? -REBOUND_SPEED : LEAP_SPEED;
    hound->walker.velocity = vec2_scale(vec3_plan(actor->aim), speed);
    if (actor->state_ticks < HOUND_LEAP_TICKS) return;
    hound->rest_ticks = HOUND_RECOVER_TICKS + machine_rest_ticks(game, SHORTEST_REST_TICKS);
    hound->circling = random_below(&game->random, 2) ? SIDE_LEFT : SIDE_RIGHT;
    hound->walker.velocity = vec2_approach(vec2(0, 0), hound->walker.velocity, SPRINT_SPEED);
    machine_enter(actor, STATE_RECOVER);
}

/* It trots round you, edging in or out to its distance, and turns back when something is in the
 * way. A pack spreads out like this. */
static void circle(const Game *game, const Actor *actor, Hound *hound) {
    Walker *walker = &hound->walker;
    Vec2 offset = machine_offset_to_player(game, actor), inward = vec2_normalize(offset);
    if (senses_is_turn(game, actor, CIRCLING_PATIENCE_TICKS) &&
        vec2_length(walker->velocity) < TROT_SPEED / 4)
        hound->circling = -hound->circling;
    Vec2 round = vec2_scale(vec2_right(inward), (float)hound->circling);
    float pull = hound->prowl_ticks > 0 ? 0 : 2 * (vec2_length(offset) - CIRCLING_DISTANCE);
    walker->heading = vec2_normalize(vec2_along(round, inward, pull));
    walker->facing = angle_of(walker->heading);
    slow_to_trot(hound);
}

static bool can_lunge_up(const Game *game, Vec2 here, Vec2 there) {
    const float spare = 0.05f;
    Vec2 foot = vec2_approach(there, here, STRETCHED_BITE_REACH - spare);
    float ground = ground_height(game->level, foot);
    return game->player.position.z > ground + MOTION_HIGHEST_STEP &&
           paths_can_go_straight(game->planner.paths, game->door_openings, here, foot) &&
           is_bite_open(game,
                        vec3_at(foot, ground + hound_type.muzzle_height + HOUND_LEAP_HEIGHT / 2));
}

static void look_for_run(Game *game, const Actor *actor, Hound *hound) {
    if (!senses_is_turn(game, actor, RUN_PERIOD_TICKS)) return;
    Vec2 here = vec3_plan(actor->pose.position), there = vec3_plan(game->player.position);
    bool is_near = actor->senses.sees && vec2_distance(here, there) < STRAIGHT_RUN_WITHIN;
    bool is_open =
        is_near && (actor->hold ||
                    paths_can_go_straight(game->planner.paths, game->door_openings, here, there));
    hound->is_below = is_near && !is_open && can_lunge_up(game, here, there);
    hound->has_run = is_open || hound->is_below;
    if (hound->has_run) journey_go_straight(&hound->journey, here, there);
    if (hound->has_run) hound->prowl_ticks = 0;
}

/* True if it is near enough to have something better to do than run. */
static bool close_in(Game *game, Actor *actor, Hound *hound) {
    float distance = vec2_length(machine_offset_to_player(game, actor));
    if (crouch(game, actor, hound) || actor->hold) return true;
    if (!hound->has_run || distance > CROUCH_WITHIN) return false;
    if (actor->passive) return distance < HEEL_DISTANCE;
    if (hound->rest_ticks > 0 || !is_leap_clear(game, actor)) circle(game, actor, hound);
    return true;
}

/* As near as it can get to a player whom it senses, it paces to and fro. False if it has nowhere to
 * go and nobody to pace for. */
static bool pursue(Game *game, const Actor *actor, Hound *hound, Vec2 goal) {
    if (hound->prowl_ticks == 0) {
        if (journey_follow(game, actor, &hound->journey, &hound->walker, goal)) return true;
        hound->prowl_ticks = PROWL_TICKS;
        hound->circling = -hound->circling;
    }
    bool has_scent = actor->senses.ticks_unseen < SCENT_TICKS;
    hound->prowl_ticks = has_scent ? hound->prowl_ticks - 1 : 0;
    if (has_scent) circle(game, actor, hound);
    return has_scent;
}

static void chase(Game *game, Actor *actor, Hound *hound) {
    Senses *senses = &actor->senses;
    bool has_scent = senses->ticks_unseen < SCENT_TICKS;
    if (has_scent) senses->last_known = game->player.position;
    Vec2 goal = vec3_plan(senses->last_known);
    hound->walker.facing = angle_of(vec2_subtract(goal, vec3_plan(actor->pose.position)));
    look_for_run(game, actor, hound);
    if (senses->sees && close_in(game, actor, hound)) return;
    if (!actor->hold && pursue(game, actor, hound, goal)) return;
    if (!has_scent) machine_enter(actor, STATE_SEARCH);
}

static void choose_spot(Game *game, const Actor *actor, Hound *hound) {
    Vec2 here = vec3_plan(actor->pose.position);
    Vec2 spot =
        vec2_along(here, angle_direction(random_between(&game->random, 0, 360)), SEARCH_DISTANCE);
    bool is_open = paths_can_go_straight(game->planner.paths, game->door_openings, here, spot);
    hound->spot = is_open ? spot : here;
    journey_go_straight(&hound->journey, here, hound->spot);
}

static void search(Game *game, Actor *actor, Hound *hound) {
    if (!actor->hold) {
        if (actor->state_ticks % SNIFF_TICKS == 1) choose_spot(game, actor, hound);
        journey_follow(game, actor, &hound->journey, &hound->walker, hound->spot);
        slow_to_trot(hound);
    }
    machine_end_search(actor, SEARCH_TICKS);
}

static void idle(Game *game, Actor *actor, Hound *hound) {
    if (actor->senses.awake)
        machine_enter(actor, STATE_CHASE);
    else
        patrol_follow(game, actor, &hound->patrol, &hound->journey, &hound->walker, 1);
    slow_to_trot(hound);
}

static void think(Game *game, Actor *actor) {
    Hound *hound = actor->own;
    hound->rest_ticks = max_int(hound->rest_ticks - 1, 0);
    hound->speed_limit =
        min_float(hound->speed_limit + SPEED_GAIN * SECONDS_PER_TICK, SPRINT_SPEED);
    switch (actor->state) {
    case STATE_CHASE: chase(game, actor, hound); break;
    case STATE_AIM: aim(game, actor, hound); break;
    case STATE_ATTACK: leap(game, actor, hound); break;
    case STATE_SEARCH: search(game, actor, hound); break;
    case STATE_RECOVER:
        hound->has_run = false;
        if (actor->state_ticks >= HOUND_RECOVER_TICKS) machine_enter(actor, STATE_CHASE);
        break;
    default: idle(game, actor, hound);
    }
    if (vec2_length(hound->walker.heading) == 0) slow_to_trot(hound);
}

static void start(Game *game, Actor *actor, const Thing *thing) {
    (void)thing;
    Hound *hound = actor->own;
    hound_motion_start(game, actor);
    if (!actor->hold) journey_prepare(game);
    hound->patrol = patrol_plan(game, actor);
    hound->circling = actor->id % 2 ? SIDE_LEFT : SIDE_RIGHT;
}

static void hash_hound(const Actor *actor, Hash *hash) {
    const Hound *hound = actor->own;
    walker_hash(&hound->walker, hash);
    quadruped_hash(&hound->legs, hash);
    journey_hash(&hound->journey, hash);
    patrol_hash(&hound->patrol, hash);
    hash_vec3(hash, vec3_at(hound->spot, hound->speed_limit));
    hash_int(hash, hound->rest_ticks);
    hash_int(hash, hound->circling);
    hash_int(hash, hound->has_run);
    hash_int(hash, hound->is_below);
    hash_int(hash, hound->prowl_ticks);
    hash_int(hash, hound->has_bitten);
}

const Journey *hound_journey(const Actor *actor) { return &((const Hound *)actor->own)->journey; }

static const ShapeField own_fields[] = {
    FIELD(Hound, walker, walker_shape),     FIELD(Hound, legs, quadruped_shape),
    FIELD(Hound, journey, journey_shape),   FIELD(Hound, patrol, patrol_shape),
    FIELD(Hound, speed_limit, speed_shape), FIELD(Hound, hop, share_shape),
    FIELD(Hound, has_run, flag_shape),      FIELD(Hound, is_below, flag_shape),
    FIELD(Hound, has_bitten, flag_shape),   FIELD(Hound, rest_ticks, ticks_shape),
    FIELD(Hound, prowl_ticks, ticks_shape), FIELD(Hound, circling, side_shape),
    FIELD(Hound, spot, plan_shape),
};
static const Shape own_shape = {SHAPE_GROUP(Hound, own_fields)};

const MachineType hound_type = {
    .health = 20,
    .muzzle_height = 0.4f,
    .own = &own_shape,
    .start = start,
    .think = think,
    .pose = hound_motion_tick,
    .hash = hash_hound,
};
