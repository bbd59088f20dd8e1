#include "sim/machines/gunner.h"

#include "math/angle.h"
#include "sim/bolts.h"
#include "sim/firing_line.h"
#include "sim/save/parts.h"
#include "sim/script/json_trace.h"
#include "sim/senses.h"
#include "sim/steering/journey.h"

enum {
    DAMAGE = 12,
    WARNING_TICKS = 29,
    LOCK_TICKS = 10, /* the end of the warning, in which the aim no longer follows */
    RECOIL_TICKS = 14,
    SHORTEST_REST_TICKS = 45, /* from a shot to the next warning; up to twice this */
    COVER_TICKS = 120,
    HELD_COVER_TICKS = 900, /* one that cannot flank watches for longer */
    SEARCH_TICKS = 480,
    GLANCE_TICKS = 80, /* searching, it tries somewhere new this often */
    LINE_PERIOD_TICKS = 6,
    BLOCKED_LINE_PERIOD_TICKS = 24, /* a search that fails is the dearest, and a crowd has many */
};
#define BOLT_SPEED 9.0f
#define AIM_ARC 45.0f /* it must face this nearly toward its line before it takes aim */
#define FIGHTING_DISTANCE 3.0f
#define CLOSEST_DISTANCE 0.9f
#define FLANK_CLEARANCE 0.8f
#define SEARCH_DISTANCE 1.5f
#define PATROL_PACE 0.6f

static const WalkerShape legs = {
    .speed = 1.55f,
    .acceleration = 5,
    .braking = 12,
    .turn_speed = 270,
    .tilt_rate = 8,
    .standing_tilt_rate = 15,
    .gait = {.foot_count = 2,
             .feet = {{{0, -0.065f}, 0}, {{0, 0.065f}, 1}},
             .swing_ticks = 9,
             .lift = 0.05f,
             .slack = 0.04f,
             .twist = 20},
};

static float bearing_to(const Actor *actor, Vec3 place) {
    return angle_of(vec3_plan(vec3_subtract(place, actor->pose.position)));
}

static void point_along_line(Actor *actor, Gunner *gunner) {
    actor->laser = true;
    actor->aim = gunner->line.direction;
    gunner->walker.facing = angle_of(vec3_plan(actor->aim));
}

/* Called once the player is out of sight. False if there is no edge to watch. */
static bool take_cover(const Game *game, Actor *actor, Gunner *gunner) {
    Vec3 last_seen = actor->senses.last_known;
    Vec3 hidden = gunner->had_sight ? game->player.position : last_seen;
    gunner->had_sight = false;
    if (actor->passive || game->outcome != OUTCOME_PLAYING) return false;
    gunner->line = firing_line_past_cover(game, actor, hidden, last_seen);
    if (!gunner->line.exists) return false;
    machine_enter(actor, STATE_COVER);
    point_along_line(actor, gunner);
    return true;
}

/* True if it has begun to announce a shot. */
static bool take_aim(Game *game, Actor *actor, Gunner *gunner, FiringLine line) {
    float turn = angle_difference(actor->pose.facing, angle_of(vec3_plan(line.direction)));
    if (!line.exists || gunner->rest_ticks > 0 || fabsf(turn) > AIM_ARC) return false;
    gunner->line = line;
    machine_enter(actor, STATE_AIM);
    point_along_line(actor, gunner);
    game_report(game,
                (Event){EVENT_AIM, actor->id, actor->kind, actor->muzzle, .direction = actor->aim});
    return true;
}

static void fire(Game *game, Actor *actor, Gunner *gunner) {
    gunner->rest_ticks = machine_rest_ticks(game, SHORTEST_REST_TICKS);
    bolts_launch(game, actor, BOLT_SPEED, DAMAGE, gunner->line.aim);
    machine_enter(actor, STATE_FIRE);
}

static void aim(Game *game, Actor *actor, Gunner *gunner) {
    int left = machine_warning_left(game, actor, WARNING_TICKS);
    if (left >= LOCK_TICKS) gunner->line = firing_line_to_player(game, actor);
    if (!gunner->line.exists || game->outcome != OUTCOME_PLAYING) {
        if (!take_cover(game, actor, gunner)) machine_enter(actor, STATE_CHASE);
        return;
    }
    point_along_line(actor, gunner);
    if (left <= 0) fire(game, actor, gunner);
}

static bool is_time_to_look_for_line(const Game *game, const Actor *actor) {
    const Gunner *gunner = actor->own;
    int period = gunner->is_blocked ? BLOCKED_LINE_PERIOD_TICKS : LINE_PERIOD_TICKS;
    return actor->senses.sees && !actor->passive && senses_is_turn(game, actor, period);
}

/* You expect it at the edge that it has been watching, so it comes round the other. */
static void begin_flank(Actor *actor, Gunner *gunner) {
    FiringLine line = gunner->line;
    Vec2 across = vec2_right(vec2_normalize(vec3_plan(line.direction)));
    gunner->had_sight = false;
    gunner->detouring = line.edge.radius > 0;
    gunner->spot = vec2_along(line.edge.center, across,
                              -(float)line.side * (line.edge.radius + FLANK_CLEARANCE));
    machine_enter(actor, STATE_CHASE);
}

static void cover(Game *game, Actor *actor, Gunner *gunner) {
    point_along_line(actor, gunner);
    if (is_time_to_look_for_line(game, actor)) {
        FiringLine line = firing_line_to_player(game, actor);
        if (line.exists) {
            gunner->line = line;
            if (!take_aim(game, actor, gunner, line)) machine_enter(actor, STATE_CHASE);
            return;
        }
    }
    if (actor->hold && actor->state_ticks >= HELD_COVER_TICKS) machine_enter(actor, STATE_SEARCH);
    if (!actor->hold && actor->state_ticks >= COVER_TICKS) begin_flank(actor, gunner);
}

/* False once there is nowhere further to go. */
static bool advance(Game *game, const Actor *actor, Gunner *gunner) {
    if (actor->hold) return false;
    Vec2 goal = gunner->detouring ? gunner->spot : vec3_plan(actor->senses.last_known);
    if (journey_follow(game, actor, &gunner->journey, &gunner->walker, goal)) return true;
    bool was_detour = gunner->detouring;
    gunner->detouring = false;
    return was_detour;
}

static void close_in(Game *game, Actor *actor, Gunner *gunner) {
    if (is_time_to_look_for_line(game, actor)) {
        gunner->line = firing_line_to_player(game, actor);
        gunner->is_blocked = !gunner->line.exists;
        if (take_aim(game, actor, gunner, gunner->line)) return;
    }
    if (gunner->line.exists) gunner->detouring = false;
    float distance = vec3_distance(actor->pose.position, game->player.position);
    bool stands = gunner->line.exists && (distance < FIGHTING_DISTANCE || gunner->rest_ticks == 0);
    if (!stands && distance > CLOSEST_DISTANCE) advance(game, actor, gunner);
}

static void chase(Game *game, Actor *actor, Gunner *gunner) {
    gunner->walker.facing = bearing_to(actor, actor->senses.last_known);
    if (actor->senses.sees) {
        close_in(game, actor, gunner);
        return;
    }
    bool just_lost = gunner->had_sight && !gunner->detouring;
    if ((just_lost || actor->hold) && take_cover(game, actor, gunner)) return;
    gunner->had_sight = false;
    if (!advance(game, actor, gunner)) machine_enter(actor, STATE_SEARCH);
}

/* It looks first toward where you were, then at random, and walks that way if it can. */
static void choose_glance(Game *game, const Actor *actor, Gunner *gunner) {
    Vec2 here = vec3_plan(actor->pose.position);
    bool first = actor->state_ticks < GLANCE_TICKS;
    gunner->glance =
        first ? bearing_to(actor, actor->senses.last_known) : random_between(&game->random, 0, 360);
    gunner->spot = vec2_along(here, angle_direction(gunner->glance), SEARCH_DISTANCE);
    gunner->detouring =
        !actor->hold &&
        paths_can_go_straight(game->planner.paths, game->door_openings, here, gunner->spot);
}

static void search(Game *game, Actor *actor, Gunner *gunner) {
    if (actor->state_ticks % GLANCE_TICKS == 1) choose_glance(game, actor, gunner);
    gunner->walker.facing = gunner->glance;
    if (gunner->detouring) advance(game, actor, gunner);
    if (machine_end_search(actor, SEARCH_TICKS)) gunner->detouring = false;
}

static void think(Game *game, Actor *actor) {
    Gunner *gunner = actor->own;
    gunner->rest_ticks = max_int(gunner->rest_ticks - 1, 0);
    gunner->had_sight |= actor->senses.sees;
    gunner->is_blocked &= actor->senses.sees;
    switch (actor->state) {
    case STATE_CHASE: chase(game, actor, gunner); break;
    case STATE_AIM: aim(game, actor, gunner); break;
    case STATE_COVER: cover(game, actor, gunner); break;
    case STATE_SEARCH: search(game, actor, gunner); break;
    case STATE_FIRE:
        if (actor->state_ticks >= RECOIL_TICKS) machine_enter(actor, STATE_CHASE);
        break;
    default:
        if (actor->senses.awake)
            machine_enter(actor, STATE_CHASE);
        else
            patrol_follow(game, actor, &gunner->patrol, &gunner->journey, &gunner->walker,
                          PATROL_PACE);
    }
}

static void start(Game *game, Actor *actor, const Thing *thing) {
    (void)thing;
    Gunner *gunner = actor->own;
    walker_start(game, actor, &gunner->walker, &legs);
    if (!actor->hold) journey_prepare(game);
    gunner->patrol = patrol_plan(game, actor);
}

static void pose(Game *game, Actor *actor) {
    Gunner *gunner = actor->own;
    walker_tick(game, actor, &gunner->walker, &legs);
    if (!actor->laser && actor->state != STATE_FIRE) actor->aim = angle_aim(actor->pose.facing, 0);
}

static void trace(const Actor *actor, FILE *stream) {
    if (actor->laser)
        json_trace_point(stream, "laser",
                         vec3_along(actor->muzzle, actor->aim, actor->laser_length));
}

static void hash_gunner(const Actor *actor, Hash *hash) {
    const Gunner *gunner = actor->own;
    walker_hash(&gunner->walker, hash);
    journey_hash(&gunner->journey, hash);
    patrol_hash(&gunner->patrol, hash);
    hash_int(hash, gunner->rest_ticks);
    hash_int(hash, gunner->had_sight);
    hash_int(hash, gunner->is_blocked);
    hash_int(hash, gunner->detouring);
    hash_vec2(hash, gunner->spot);
}

const Journey *gunner_journey(const Actor *actor) { return &((const Gunner *)actor->own)->journey; }
const FiringLine *gunner_line(const Actor *actor) { return &((const Gunner *)actor->own)->line; }

static const ShapeField own_fields[] = {
    FIELD(Gunner, walker, walker_shape),    FIELD(Gunner, journey, journey_shape),
    FIELD(Gunner, patrol, patrol_shape),    FIELD(Gunner, line, line_shape),
    FIELD(Gunner, rest_ticks, ticks_shape), FIELD(Gunner, is_blocked, flag_shape),
    FIELD(Gunner, had_sight, flag_shape),   FIELD(Gunner, detouring, flag_shape),
    FIELD(Gunner, spot, plan_shape),        FIELD(Gunner, glance, degrees_shape),
};
static const Shape own_shape = {SHAPE_GROUP(Gunner, own_fields)};

const MachineType gunner_type = {
    .health = 30,
    .muzzle_height = 0.5f,
    .most_bolts = BOLT_LIFE_TICKS / (LOCK_TICKS + RECOIL_TICKS) + 1,
    .own = &own_shape,
    .start = start,
    .think = think,
    .pose = pose,
    .trace = trace,
    .hash = hash_gunner,
};
