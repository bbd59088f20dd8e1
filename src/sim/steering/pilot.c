#include "sim/steering/pilot.h"

#include "math/angle.h"
#include "sim/machine.h"
#include "sim/senses.h"
#include "sim/shot.h"
#include "world/ground.h"

#define SPEED 2.4f
#define SLOWEST_SHARE 0.35f /* it slows to turn */
#define CLIMB_RATE 3.0f     /* shares of the missing height, a second */
#define FASTEST_CLIMB 1.5f
#define NOSE_RISE 0.3f /* for each cell a second of climb */
#define LOOK_AHEAD 0.6f
#define ELBOW_ROOM 0.7f
#define ARRIVED_WITHIN 0.6f
#define RING_RADIUS 3.8f
#define RING_PULL 0.8f       /* how far it heads in or out, for each cell off the ring */
#define STEEPEST_SIGHT 0.45f /* rise over run from the player's eye: 24 degrees */
#define PATROL_PACE 0.5f
#define SWERVE 35.0f
enum { LOOK_PERIOD_TICKS = 10, DETOUR_TICKS = 120, SHORTEST_SIDE_TICKS = 45, MOST_SWERVES = 5 };

/* Away from other flyers; the more so, the nearer they are. */
static Vec2 shyness(const Game *game, const Actor *actor) {
    Vec2 here = vec3_plan(actor->pose.position), sum = {0, 0};
    BodySearch search = bodies_search(&game->bodies, (Circle){here, ELBOW_ROOM});
    for (int id; bodies_next(&search, &id);) {
        const Body *other = &game->bodies.list[id];
        if (id == actor->id || other->shape != BODY_BALL) continue;
        Vec2 away = vec2_subtract(here, vec3_plan(other->position));
        sum = vec2_along(sum, vec2_normalize(away),
                         1 - (vec2_length(away) - other->radius) / ELBOW_ROOM);
    }
    return sum;
}

/* Whichever of here and the place ahead asks for it: up for a ledge, and down for a lintel. */
static float passable_height(const Level *level, const Actor *actor, Vec2 heading, float wanted) {
    float room = thing_types[actor->kind].radius + MOTION_HIGHEST_STEP / 4;
    Vec2 here = vec3_plan(actor->pose.position), ahead = vec2_along(here, heading, LOOK_AHEAD);
    if (level_cell_at(level, ahead)->kind == CELL_WALL) ahead = here;
    float ground = max_float(ground_height(level, here), ground_height(level, ahead));
    float ceiling =
        min_float(level_cell_at(level, here)->ceiling, level_cell_at(level, ahead)->ceiling);
    return clamp_float(wanted, ground + room, ceiling - room);
}

static void fly(const Game *game, const Actor *actor, Flight *flight, Vec2 heading, float pace,
                float height) {
    float missing = passable_height(game->level, actor, heading, height) - actor->pose.position.z;
    float climb = clamp_float(missing * CLIMB_RATE, -FASTEST_CLIMB, FASTEST_CLIMB);
    float ahead = max_float(vec2_dot(heading, vec3_plan(flight_nose(flight))), SLOWEST_SHARE);
    Vec2 course = vec2_normalize(vec2_add(heading, shyness(game, actor)));
    flight->wanted_velocity = vec3_at(vec2_scale(course, SPEED * pace * ahead), climb);
    if (vec2_length(heading) > 0) flight->wanted_nose = vec3_at(heading, climb * NOSE_RISE);
}

static float cruising_height(const Game *game, const Actor *actor) {
    return flight_cruising_height(game->level, vec3_plan(actor->pose.position));
}

void pilot_cruise(const Game *game, const Actor *actor, Flight *flight, Vec2 heading, float pace) {
    fly(game, actor, flight, heading, pace, cruising_height(game, actor));
}

static bool is_air_clear(const Game *game, const Actor *actor, Vec3 to) {
    Strike strike =
        shot_sweep(game, actor->id, actor->pose.position, to, thing_types[actor->kind].radius);
    return strike.body == ID_PLAYER || !strike_happened(strike);
}

/* A journey speaks to a walker, so one stands in to take down its heading. */
static bool follow_path(Game *game, const Actor *actor, Pilot *pilot, Flight *flight, Vec2 goal) {
    Walker stand_in = {.at_door = flight->at_door};
    bool going = journey_follow(game, actor, &pilot->journey, &stand_in, goal);
    pilot_cruise(game, actor, flight, stand_in.heading, 1);
    return going;
}

void pilot_patrol(Game *game, const Actor *actor, Pilot *pilot, Flight *flight) {
    Walker stand_in = {.at_door = flight->at_door};
    patrol_follow(game, actor, &pilot->patrol, &pilot->journey, &stand_in, 1);
    if (vec2_length(stand_in.heading) > 0)
        pilot_cruise(game, actor, flight, stand_in.heading, PATROL_PACE);
}

bool pilot_travel(Game *game, const Actor *actor, Pilot *pilot, Flight *flight, Vec3 goal) {
    Vec2 offset = vec3_plan(vec3_subtract(goal, actor->pose.position));
    Vec3 above_goal =
        vec3_at(vec3_plan(goal), flight_cruising_height(game->level, vec3_plan(goal)));
    if (vec2_length(offset) < ARRIVED_WITHIN) return false;
    if (senses_is_turn(game, actor, LOOK_PERIOD_TICKS))
        pilot->air_is_clear = is_air_clear(game, actor, above_goal);
    pilot->detour_ticks = flight->blocked ? DETOUR_TICKS : max_int(pilot->detour_ticks - 1, 0);
    if (!pilot->air_is_clear || pilot->detour_ticks > 0)
        return follow_path(game, actor, pilot, flight, vec3_plan(goal));
    fly(game, actor, flight, vec2_normalize(offset), 1,
        max_float(above_goal.z, cruising_height(game, actor)));
    return true;
}

/* How many swerves from a heading, toward the ring's middle, it takes to find room. */
static int swerve(const Game *game, const Actor *actor, Side side, Vec2 *heading) {
    int swerves = 0;
    for (; swerves < MOST_SWERVES; swerves++) {
        float z = actor->pose.position.z,
              rise = passable_height(game->level, actor, *heading, z) - z;
        Vec3 step = vec3_at(vec2_scale(*heading, LOOK_AHEAD), rise);
        if (flight_has_room(game, actor, step) &&
            flight_has_room(game, actor, vec3_scale(step, 0.5f)))
            break;
        *heading = vec2_rotate(*heading, angle_direction(-(float)side * SWERVE));
    }
    return swerves;
}

void pilot_circle(const Game *game, const Actor *actor, Pilot *pilot, Flight *flight) {
    const int swerves_to_turn_back = 3;
    Vec3 eye = player_eye(&game->player);
    Vec2 offset = vec3_plan(vec3_subtract(eye, actor->pose.position)),
         inward = vec2_normalize(offset);
    float distance = vec2_length(offset);
    Vec2 heading = vec2_normalize(vec2_along(vec2_scale(vec2_right(inward), (float)pilot->side),
                                             inward, (distance - RING_RADIUS) * RING_PULL));
    bool cornered =
        swerve(game, actor, pilot->side, &heading) >= swerves_to_turn_back || flight->blocked;
    pilot->ticks_on_side = ticks_later(pilot->ticks_on_side);
    if (cornered && pilot->ticks_on_side >= SHORTEST_SIDE_TICKS) {
        pilot->side = pilot->side == SIDE_LEFT ? SIDE_RIGHT : SIDE_LEFT;
        pilot->ticks_on_side = 0;
    }
    float reach = distance * STEEPEST_SIGHT;
    fly(game, actor, flight, heading, 1,
        clamp_float(cruising_height(game, actor), eye.z - reach, eye.z + reach));
}

void pilot_hash(const Pilot *pilot, Hash *hash) {
    journey_hash(&pilot->journey, hash);
    patrol_hash(&pilot->patrol, hash);
    hash_int(hash, pilot->air_is_clear);
    hash_int(hash, pilot->detour_ticks);
    hash_int(hash, pilot->side);
    hash_int(hash, pilot->ticks_on_side);
}
