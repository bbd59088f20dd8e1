#include "sim/flight.h"

#include "math/approach.h"
#include "sim/doors.h"
#include "sim/footfall.h"
#include "sim/machine.h"
#include "world/ground.h"

#include <string.h>

#define ACCELERATION 12.0f
#define TURN_RATE 9.0f     /* shares of the remaining turn, a second */
#define FASTEST_TURN 6.0f  /* degrees a tick */
#define WIDEST_TURN 50.0f  /* a longer one is taken in parts, so that it goes round and not over */
#define BANK_PER_TURN 4.0f /* degrees of roll for each that is left to turn */
#define STEEPEST_BANK 55.0f
#define FULL_BANK_SPEED 1.5f
#define HOVERING_BANK_SHARE 0.25f
#define BLOCKED_SHARE 0.4f /* of the move that it tried */

#define CRUISE_SHARE 0.62f /* of the headroom */
#define LOWEST_CRUISE 0.72f
#define HIGHEST_CRUISE 2.0f
#define CRUISE_MARGIN 0.04f

#define LOOP_HEADROOM 1.999f
#define LOOP_TURN 3.6f /* degrees a tick */
enum { LOOP_PROBES = 20 };
static const float loop_radii[] = {0.52f, 0.42f, 0.33f};

#define WRECK_RADIUS 0.07f
#define WRECK_LANDS_WITHIN 0.11f /* of the ground beneath, so that a slope stops it too */
#define WRECK_FASTEST_FALL 4.0f  /* under its radius in a tick */
#define WRECK_GRAVITY 7.0f       /* its rotors still hold it up a little */
#define WRECK_TUMBLE 11.0f       /* degrees a tick */
#define WRECK_SETTLING 0.3f      /* the share of what is left, a tick */
static const Vec3 tumble_axis = {0.8f, 0, 0.6f}, pull_up_axis = {0, -1, 0};
static const EulerAngles wreck_attitude = {0, -9, 12};

static Flyer flyer_of(const Actor *actor) {
    bool is_wreck = actor->state == STATE_DEAD;
    float radius = is_wreck ? WRECK_RADIUS : thing_types[actor->kind].radius;
    return (Flyer){actor->id, {actor->pose.position, radius}, is_wreck};
}

bool flight_has_room(const Game *game, const Actor *actor, Vec3 offset) {
    return airspace_fits(game, flyer_of(actor), vec3_add(actor->pose.position, offset));
}

/* A height above the ground, brought to where the body fits. */
static float fitted_height(const Level *level, Vec2 point, float height, float margin) {
    float room = airspace_headroom(level, point);
    float least = min_float(thing_types[THING_DRONE].radius + margin, room / 2);
    return ground_height(level, point) + clamp_float(height, least, room - least);
}

float flight_cruising_height(const Level *level, Vec2 point) {
    float height =
        clamp_float(CRUISE_SHARE * airspace_headroom(level, point), LOWEST_CRUISE, HIGHEST_CRUISE);
    return fitted_height(level, point, height, CRUISE_MARGIN);
}

/* The pose splits the orientation into tilt * yaw. The nose's bearing jumps by a half turn at a
 * pole, so the facing only follows it, and the tilt takes the rest. Both then blend smoothly. */
static void publish(Game *game, Actor *actor, const Flight *flight) {
    Pose *pose = &actor->pose;
    Vec2 bearing = vec3_plan(flight_nose(flight));
    const float upright_within = 0.1f;
    if (flight->loop_ticks == 0 && !flight->crashed && vec2_length(bearing) > upright_within)
        pose->facing = angle_approach(pose->facing, angle_of(bearing), FASTEST_TURN);
    pose->tilt = quaternion_multiply(flight->orientation, quaternion_yaw(-pose->facing));
    if (actor->state != STATE_DEAD)
        bodies_place_ball(&game->bodies, actor->id, flyer_of(actor).sphere);
}

void flight_start(Game *game, Actor *actor, Flight *flight, const Thing *thing) {
    Vec2 plan = vec3_plan(thing->position);
    actor->pose.position.z = isnan(thing->height)
                                 ? flight_cruising_height(game->level, plan)
                                 : fitted_height(game->level, plan, thing->height, 0);
    flight->orientation =
        quaternion_from_euler((EulerAngles){thing->facing, thing->pitch, thing->roll});
    for (int mark = 0; mark < WAKE_MARKS; mark++)
        flight->wake[mark] = (WakeMark){actor->pose.position, flight->orientation};
    publish(game, actor, flight);
}

/* `turn` is about the body's own axes. Normalising sheds the rounding that would build up. */
static void turn_by(Flight *flight, Quaternion turn) {
    flight->orientation = quaternion_normalize(quaternion_multiply(flight->orientation, turn));
}

static Quaternion wanted_orientation(const Actor *actor, const Flight *flight) {
    Vec2 bearing = vec3_plan(flight->wanted_nose);
    float turn = clamp_float(angle_difference(actor->pose.facing, angle_of(bearing)), -WIDEST_TURN,
                             WIDEST_TURN);
    float pace =
        clamp_float(vec3_length(flight->velocity) / FULL_BANK_SPEED, HOVERING_BANK_SHARE, 1);
    return quaternion_from_euler((EulerAngles){
        actor->pose.facing + turn, angle_of(vec2(vec2_length(bearing), flight->wanted_nose.z)),
        pace * clamp_float(turn * BANK_PER_TURN, -STEEPEST_BANK, STEEPEST_BANK)});
}

static void steer(const Actor *actor, Flight *flight) {
    Vec3 change = vec3_subtract(flight->wanted_velocity, flight->velocity);
    flight->velocity = vec3_along(flight->velocity, vec3_normalize(change),
                                  min_float(vec3_length(change), ACCELERATION * SECONDS_PER_TICK));
    if (vec3_length(flight->wanted_nose) == 0) return;
    Quaternion left = quaternion_multiply(quaternion_inverse(flight->orientation),
                                          wanted_orientation(actor, flight));
    Quaternion turn = quaternion_slerp(QUATERNION_IDENTITY, left, TURN_RATE * SECONDS_PER_TICK);
    turn_by(flight, quaternion_limit(turn, FASTEST_TURN));
}

static bool loop_fits(const Game *game, const Actor *actor, const Flight *flight, float radius) {
    for (int probe = 1; probe < LOOP_PROBES; probe++) {
        Vec2 round = angle_direction(360 * (float)probe / LOOP_PROBES);
        Vec3 offset = vec3(radius * round.y, 0, radius * (1 - round.x));
        if (!flight_has_room(game, actor, quaternion_rotate(flight->orientation, offset)))
            return false;
    }
    return true;
}

bool flight_begin_loop(const Game *game, const Actor *actor, Flight *flight) {
    if (airspace_headroom(game->level, vec3_plan(actor->pose.position)) < LOOP_HEADROOM)
        return false;
    for (int index = 0; index < COUNT_OF(loop_radii); index++) {
        if (!loop_fits(game, actor, flight, loop_radii[index])) continue;
        flight->loop_ticks = (int)(360 / LOOP_TURN + 0.5f);
        flight->loop_speed = loop_radii[index] * LOOP_TURN * RADIANS_PER_DEGREE * TICKS_PER_SECOND;
        return true;
    }
    return false;
}

/* The same small turn every tick: the vertical is nothing special to it. */
static void fly_loop(Flight *flight) {
    flight->loop_ticks--;
    turn_by(flight, quaternion_about(pull_up_axis, LOOP_TURN));
    flight->velocity = vec3_scale(flight_nose(flight), flight->loop_speed);
}

static void travel(Game *game, Actor *actor, Flight *flight) {
    Vec3 wish = vec3_scale(flight->velocity, SECONDS_PER_TICK);
    AirMove move = airspace_move(game, flyer_of(actor), wish);
    Vec3 moved = vec3_subtract(move.center, actor->pose.position);
    flight->at_door =
        move.door >= 0 && actor->state != STATE_DEAD && doors_open(game, move.door, actor->id);
    flight->blocked = vec3_length(moved) < BLOCKED_SHARE * vec3_length(wish);
    actor->pose.position = move.center;
}

static void fall(Game *game, Actor *actor, Flight *flight) {
    flight->loop_ticks = 0;
    flight->velocity.z -= WRECK_GRAVITY * SECONDS_PER_TICK;
    float speed = min_float(vec3_length(flight->velocity), WRECK_FASTEST_FALL);
    flight->velocity = vec3_scale(vec3_normalize(flight->velocity), speed);
    travel(game, actor, flight);
    if (!flight->blocked) turn_by(flight, quaternion_about(tumble_axis, WRECK_TUMBLE));
    Vec3 position = actor->pose.position;
    flight->crashed =
        position.z - ground_height(game->level, vec3_plan(position)) < WRECK_LANDS_WITHIN;
    if (flight->crashed)
        footfall_land(game, actor->id, actor->kind, position, (Motion){.landing_speed = speed});
}

static void settle(const Level *level, Actor *actor, Flight *flight) {
    Vec3 *position = &actor->pose.position;
    Vec3 normal = ground_normal_of_slope(ground_slope(level, vec3_plan(*position)));
    EulerAngles attitude = wreck_attitude;
    attitude.yaw = actor->pose.facing;
    Quaternion rest =
        quaternion_multiply(quaternion_from_to(VEC3_UP, normal), quaternion_from_euler(attitude));
    flight->orientation = quaternion_slerp(flight->orientation, rest, WRECK_SETTLING);
    position->z = lerp(position->z, ground_height(level, vec3_plan(*position)) + WRECK_RADIUS,
                       WRECK_SETTLING);
}

static void mark_wake(const Game *game, const Actor *actor, Flight *flight) {
    if (game->tick % WAKE_TICKS_PER_MARK != 0) return;
    memmove(flight->wake + 1, flight->wake, sizeof flight->wake - sizeof flight->wake[0]);
    flight->wake[0] =
        (WakeMark){actor->previous_pose.position, flight_rotation(&actor->previous_pose)};
}

void flight_tick(Game *game, Actor *actor, Flight *flight) {
    if (flight->crashed) {
        settle(game->level, actor, flight);
    } else if (actor->state == STATE_DEAD) {
        fall(game, actor, flight);
    } else {
        if (flight->loop_ticks > 0)
            fly_loop(flight);
        else
            steer(actor, flight);
        if (!actor->hold) travel(game, actor, flight);
    }
    publish(game, actor, flight);
    mark_wake(game, actor, flight);
    flight->wanted_velocity = flight->wanted_nose = vec3(0, 0, 0);
}

void flight_hash(const Flight *flight, Hash *hash) {
    Quaternion orientation = flight->orientation;
    hash_vec3(hash, vec3(orientation.x, orientation.y, orientation.z));
    hash_float(hash, orientation.w);
    hash_vec3(hash, flight->velocity);
    hash_int(hash, flight->loop_ticks);
}
