#include "sim/machines/drone.h"

#include "math/angle.h"
#include "sim/bolts.h"
#include "sim/firing_line.h"
#include "sim/save/parts.h"
#include "sim/script/json_trace.h"
#include "sim/senses.h"
#include "sim/steering/pilot.h"

enum {
    DAMAGE = 4, /* of each bolt */
    BURST_BOLTS = 3,
    BURST_GAP_TICKS = 4,
    BURST_TICKS = BURST_BOLTS * BURST_GAP_TICKS,
    WARNING_TICKS = 24,
    SHORTEST_WARNING_TICKS = 21, /* at any skill */
    LOCK_TICKS = 9,              /* the end of the warning, in which the aim no longer follows */
    LONGEST_DIVE_TICKS = 75,
    PULL_OUT_TICKS = 45,
    SHORTEST_REST_TICKS = 60, /* from pulling out to the next warning; up to twice this */
    PATIENCE_TICKS = 90,      /* that it circles, ready but with no line, before it closes in */
    SEARCH_TICKS = 480,
    LINE_PERIOD_TICKS = 6,
};
#define BOLT_SPEED 9.0f
#define AIM_ARC 25.0f       /* its nose must be this near its line before it takes aim */
#define STEEPEST_AIM 32.0f  /* from the player's eye, as it takes aim ... */
#define STEEPEST_SHOT 34.5f /* ... and as it fires: the player can look 35 degrees up or down */
#define ATTACK_RANGE 7.0f   /* unless it is held */
#define CIRCLING_RANGE 5.5f
#define CLOSEST_DISTANCE 1.2f
#define DIVE_SPEED 3.6f
#define PULL_OUT_DISTANCE 2.1f /* from the player */
#define PULL_OUT_ROOM 0.7f     /* from anything else ahead */
#define PULL_OUT_PACE 0.45f
#define PULL_OUT_TURN 60.0f
#define PULL_OUT_RISE 0.7f
#define SEARCH_PACE 0.4f
#define SEARCH_TURN 8.0f

const Flight *drone_flight(const Actor *actor) { return &((const Drone *)actor->own)->flight; }

static Vec3 to_player(const Game *game, const Actor *actor) {
    return vec3_subtract(player_eye(&game->player), actor->pose.position);
}

static bool is_within_look(const Game *game, const Actor *actor, float degrees) {
    Vec3 offset = to_player(game, actor);
    return angle_of(vec2(vec2_length(vec3_plan(offset)), fabsf(offset.z))) <= degrees;
}

static FiringLine find_line(const Game *game, const Actor *actor) {
    bool may_attack = !actor->passive && game->outcome == OUTCOME_PLAYING &&
                      is_within_look(game, actor, actor->hold ? STEEPEST_SHOT : STEEPEST_AIM);
    return may_attack ? firing_line_to_player(game, actor) : (FiringLine){0};
}

static void point_along_line(Actor *actor, Drone *drone) {
    actor->aim = drone->flight.wanted_nose = drone->line.direction;
}

static void report(Game *game, const Actor *actor, EventType type) {
    game_report(game,
                (Event){type, actor->id, actor->kind, actor->muzzle, .direction = actor->aim});
}

static void rest(Game *game, Actor *actor, Drone *drone) {
    drone->rest_ticks = machine_rest_ticks(game, SHORTEST_REST_TICKS);
    drone->ticks_ready = 0;
    drone->line.exists = false;
    machine_enter(actor, STATE_CHASE);
}

/* It dives along its own line of fire, so each bolt grazes the edge just as the laser did. */
static void fire_burst(Game *game, const Actor *actor, const Drone *drone) {
    if (actor->state_ticks < BURST_TICKS && actor->state_ticks % BURST_GAP_TICKS == 0 &&
        is_within_look(game, actor, STEEPEST_SHOT))
        bolts_launch(game, actor, BOLT_SPEED, DAMAGE, drone->line.aim);
}

static bool can_dive(const Game *game, const Actor *actor) {
    return !actor->hold && vec3_length(to_player(game, actor)) > PULL_OUT_DISTANCE &&
           vec3_dot(to_player(game, actor), actor->aim) > 0 &&
           flight_has_room(game, actor, vec3_scale(actor->aim, PULL_OUT_ROOM)) &&
           flight_has_room(game, actor, vec3_scale(actor->aim, PULL_OUT_ROOM / 2));
}

static void aim(Game *game, Actor *actor, Drone *drone) {
    int warning = skill_warning_ticks(game->options.skill, WARNING_TICKS);
    int left = max_int(warning, SHORTEST_WARNING_TICKS) - actor->state_ticks;
    if (left >= LOCK_TICKS) drone->line = find_line(game, actor);
    if (left <= LOCK_TICKS)
        drone->flight.velocity = vec3(0, 0, 0); /* a drift would spoil a graze */
    if (!drone->line.exists) {
        machine_enter(actor, STATE_CHASE);
        return;
    }
    point_along_line(actor, drone);
    if (left > 0) return;
    machine_enter(actor, can_dive(game, actor) ? STATE_ATTACK : STATE_FIRE);
    if (actor->state == STATE_ATTACK) report(game, actor, EVENT_ATTACK);
    fire_burst(game, actor, drone);
}

static void attack(Game *game, Actor *actor, Drone *drone) {
    bool diving = actor->state == STATE_ATTACK && actor->state_ticks < LONGEST_DIVE_TICKS &&
                  can_dive(game, actor);
    point_along_line(actor, drone);
    fire_burst(game, actor, drone);
    if (diving) drone->flight.wanted_velocity = vec3_scale(actor->aim, DIVE_SPEED);
    if (diving || actor->state_ticks < BURST_TICKS) return;
    machine_enter(actor, STATE_RECOVER);
    if (!actor->hold) flight_begin_loop(game, actor, &drone->flight);
}

/* With no room to loop it rears and peels away, slowly. */
static void pull_out(Game *game, Actor *actor, Drone *drone) {
    if (drone->flight.loop_ticks > 0) return;
    if (!actor->hold) {
        Vec2 away = angle_direction(actor->pose.facing + (float)drone->pilot.side * PULL_OUT_TURN);
        pilot_cruise(game, actor, &drone->flight, away, PULL_OUT_PACE);
        drone->flight.wanted_nose.z =
            PULL_OUT_RISE * (1 - (float)actor->state_ticks / PULL_OUT_TICKS);
    }
    if (actor->state_ticks >= PULL_OUT_TICKS) rest(game, actor, drone);
}

/* True while it has a line, and so turns to it in place of flying on. */
static bool line_up(Game *game, Actor *actor, Drone *drone) {
    bool in_range = actor->hold || vec3_length(to_player(game, actor)) < ATTACK_RANGE;
    if (drone->rest_ticks > 0 || !in_range || drone->flight.loop_ticks > 0) return false;
    drone->ticks_ready = ticks_later(drone->ticks_ready);
    bool looks = senses_is_turn(game, actor, LINE_PERIOD_TICKS);
    if (looks) drone->line = find_line(game, actor);
    if (!drone->line.exists) return false;
    point_along_line(actor, drone);
    if (looks && angle_between(flight_nose(&drone->flight), actor->aim) <= AIM_ARC) {
        machine_enter(actor, STATE_AIM);
        actor->laser = true;
        report(game, actor, EVENT_AIM);
    }
    return true;
}

static void engage(Game *game, Actor *actor, Drone *drone) {
    float distance = vec2_length(vec3_plan(to_player(game, actor)));
    if (line_up(game, actor, drone) || actor->hold) return;
    bool closes_in =
        !actor->passive && drone->ticks_ready > PATIENCE_TICKS && distance > CLOSEST_DISTANCE;
    if ((distance > CIRCLING_RANGE || closes_in) &&
        pilot_travel(game, actor, &drone->pilot, &drone->flight, game->player.position))
        return;
    if (drone->ticks_ready > PATIENCE_TICKS) drone->ticks_ready = 0;
    pilot_circle(game, actor, &drone->pilot, &drone->flight);
}

static void chase(Game *game, Actor *actor, Drone *drone) {
    Vec3 known = actor->senses.last_known;
    drone->flight.wanted_nose = vec3_at(vec3_plan(vec3_subtract(known, actor->pose.position)), 0);
    if (actor->senses.sees) {
        engage(game, actor, drone);
        return;
    }
    drone->line.exists = false;
    bool keeps_on = actor->hold ? actor->senses.ticks_unseen < SEARCH_TICKS
                                : pilot_travel(game, actor, &drone->pilot, &drone->flight, known);
    if (!keeps_on) machine_enter(actor, STATE_SEARCH);
}

/* It wheels slowly over the place. */
static void search(Game *game, Actor *actor, Drone *drone) {
    Vec2 heading = angle_direction(actor->pose.facing + (float)drone->pilot.side * SEARCH_TURN);
    drone->flight.wanted_nose = vec3_at(heading, 0);
    if (!actor->hold) pilot_cruise(game, actor, &drone->flight, heading, SEARCH_PACE);
    bool has_news = actor->senses.ticks_unseen <= actor->state_ticks;
    if (!has_news && actor->state_ticks < SEARCH_TICKS) return;
    actor->senses.awake = has_news;
    machine_enter(actor, has_news ? STATE_CHASE : STATE_IDLE);
}

static void think(Game *game, Actor *actor) {
    Drone *drone = actor->own;
    drone->rest_ticks = max_int(drone->rest_ticks - 1, 0);
    switch (actor->state) {
    case STATE_CHASE: chase(game, actor, drone); break;
    case STATE_AIM: aim(game, actor, drone); break;
    case STATE_ATTACK:
    case STATE_FIRE: attack(game, actor, drone); break;
    case STATE_RECOVER: pull_out(game, actor, drone); break;
    case STATE_SEARCH: search(game, actor, drone); break;
    default:
        if (actor->senses.awake)
            machine_enter(actor, STATE_CHASE);
        else
            pilot_patrol(game, actor, &drone->pilot, &drone->flight);
    }
}

static void start(Game *game, Actor *actor, const Thing *thing) {
    Drone *drone = actor->own;
    flight_start(game, actor, &drone->flight, thing);
    drone->pilot.side = actor->id % 2 ? SIDE_RIGHT : SIDE_LEFT;
    if (!actor->hold) journey_prepare(game);
    drone->pilot.patrol = patrol_plan(game, actor);
}

static void pose(Game *game, Actor *actor) {
    Drone *drone = actor->own;
    flight_tick(game, actor, &drone->flight);
    bool on_line = actor->laser || actor->state == STATE_ATTACK || actor->state == STATE_FIRE;
    if (!on_line) actor->aim = flight_nose(&drone->flight);
}

static void trace(const Actor *actor, FILE *stream) {
    EulerAngles angles = quaternion_to_euler(drone_flight(actor)->orientation);
    fprintf(stream, ", \"yaw\": %.4f, \"pitch\": %.4f, \"roll\": %.4f", (double)angles.yaw,
            (double)angles.pitch, (double)angles.roll);
    if (actor->laser)
        json_trace_point(stream, "laser",
                         vec3_along(actor->muzzle, actor->aim, actor->laser_length));
}

static void hash_drone(const Actor *actor, Hash *hash) {
    const Drone *drone = actor->own;
    flight_hash(&drone->flight, hash);
    pilot_hash(&drone->pilot, hash);
    hash_int(hash, drone->rest_ticks);
    hash_int(hash, drone->ticks_ready);
}

const Pilot *drone_pilot(const Actor *actor) { return &((const Drone *)actor->own)->pilot; }
const FiringLine *drone_line(const Actor *actor) { return &((const Drone *)actor->own)->line; }

static const ShapeField own_fields[] = {
    FIELD(Drone, flight, flight_shape),     FIELD(Drone, pilot, pilot_shape),
    FIELD(Drone, line, line_shape),         FIELD(Drone, rest_ticks, ticks_shape),
    FIELD(Drone, ticks_ready, ticks_shape),
};
static const Shape own_shape = {SHAPE_GROUP(Drone, own_fields)};

const MachineType drone_type = {
    .health = 20,
    .most_bolts = BURST_BOLTS * (BOLT_LIFE_TICKS / SHORTEST_WARNING_TICKS + 1),
    .own = &own_shape,
    .start = start,
    .think = think,
    .pose = pose,
    .trace = trace,
    .hash = hash_drone,
};
