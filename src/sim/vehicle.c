#include "sim/vehicle.h"

#include "math/approach.h"
#include "sim/doors.h"
#include "sim/footfall.h"
#include "sim/machine.h"
#include "sim/tilt.h"
#include "world/ground.h"

static const struct {
    float speed, acceleration, braking;
    float turn_speed, turn_acceleration; /* in degrees */
    float turn_gain;                     /* degrees a second, for each degree off its heading */
    float full_speed_within, pivot_past; /* degrees off its heading */
    float steering_speed;
} engine = {.speed = 2,
            .acceleration = 4,
            .braking = 7,
            .turn_speed = 190,
            .turn_acceleration = 1500,
            .turn_gain = 7,
            .full_speed_within = 12,
            .pivot_past = 55,
            .steering_speed = 540};

typedef struct {
    float stiffness, damping;
} Spring;

static const Spring lean_spring = {.stiffness = 64, .damping = 9.5f};
static const Spring height_spring = {.stiffness = 150, .damping = 11};
#define LEAN_PER_ACCELERATION 0.022f /* away from it: squat, dive and roll alike */
#define WHEEL_REACH 0.38f            /* above or below the ground under its middle */
#define WHEEL_DROOP 0.05f            /* with nothing under it */
#define WHEEL_CLIMB 0.08f            /* in a tick: any hill, but a step takes a moment */
#define SHORTEST_ROLL 1e-4f          /* any less has no direction to steer by */

const Vec2 vehicle_wheel_places[VEHICLE_WHEELS] = {
    {0.185f, -0.19f}, {0.185f, 0.19f}, {-0.185f, -0.19f}, {-0.185f, 0.19f}};

/* Where a wheel would be if its spring were at rest. */
static Vec3 wheel_rest(const Pose *pose, int wheel) {
    Vec2 offset = vec2_rotate(vehicle_wheel_places[wheel], angle_direction(pose->facing));
    return vec3_add(pose->position, quaternion_rotate(pose->tilt, vec3_at(offset, 0)));
}

static void place_wheel(const Level *level, Pose *pose, int wheel, bool on_ground, float climb) {
    Foot *foot = &pose->feet[wheel];
    Vec3 rest = wheel_rest(pose, wheel);
    float ground = ground_height(level, vec3_plan(rest));
    bool reaches = on_ground && fabsf(ground - pose->position.z) <= WHEEL_REACH;
    float goal = reaches ? ground : rest.z - WHEEL_DROOP;
    foot->position = vec3_at(vec3_plan(rest), approach(foot->position.z, goal, climb));
    foot->planted = reaches && foot->position.z == ground;
}

/* Normals, not heights, so that a step between two level floors is no cliff. With no wheel
 * down, it readies itself for the ground under its middle. */
static Vec2 ground_lean(const Level *level, const Pose *pose) {
    Vec3 sum = {0};
    for (const Foot *foot = pose->feet; foot < pose->feet + VEHICLE_WHEELS; foot++)
        if (foot->planted)
            sum = vec3_add(sum,
                           ground_normal_of_slope(ground_slope(level, vec3_plan(foot->position))));
    if (sum.z == 0) return vec2_scale(ground_slope(level, vec3_plan(pose->position)), -1);
    return vec2_scale(vec3_plan(sum), 1 / sum.z);
}

static Quaternion tilt_of_lean(Vec2 lean) {
    return tilt_of_normal(vec3_normalize(vec3_at(lean, 1)));
}

Quaternion vehicle_ground_tilt(const Level *level, const Pose *pose) {
    return tilt_of_lean(ground_lean(level, pose));
}

static float mean_wheel_height(const Pose *pose) {
    float sum = 0;
    for (int wheel = 0; wheel < VEHICLE_WHEELS; wheel++) sum += pose->feet[wheel].position.z;
    return sum / VEHICLE_WHEELS;
}

void vehicle_start(const Game *game, Actor *actor, Vehicle *vehicle) {
    const ThingType *body = &thing_types[actor->kind];
    Pose *pose = &actor->pose;
    *vehicle = (Vehicle){.driver.mover = {pose->position, body->radius, body->height, 0, true}};
    actor->foot_count = VEHICLE_WHEELS;
    for (int pass = 0; pass < 2; pass++) { /* the wheels set the lean, which moves the wheels */
        vehicle->lean = ground_lean(game->level, pose);
        pose->tilt = tilt_of_lean(vehicle->lean);
        for (int wheel = 0; wheel < VEHICLE_WHEELS; wheel++) {
            pose->feet[wheel].facing = pose->facing;
            place_wheel(game->level, pose, wheel, true, INFINITY);
        }
    }
    vehicle->chassis.height = vehicle->wheel_height = mean_wheel_height(pose);
    vehicle->previous_chassis = vehicle->chassis;
}

/* Returns the acceleration that the hull feels: along its way, and into the bend. */
static Vec2 work_controls(Pose *pose, Vehicle *vehicle) {
    Vec2 heading = vehicle->driver.heading;
    bool wants_to_go = vec2_length(heading) > 0;
    float off = wants_to_go ? angle_difference(pose->facing, angle_of(heading)) : 0;
    float turn = clamp_float(off * engine.turn_gain, -engine.turn_speed, engine.turn_speed);
    vehicle->turn_speed =
        approach(vehicle->turn_speed, turn, engine.turn_acceleration * SECONDS_PER_TICK);
    pose->facing = angle_wrap(pose->facing + vehicle->turn_speed * SECONDS_PER_TICK);

    float share = smoothstep(engine.pivot_past, engine.full_speed_within, fabsf(off));
    float wanted = wants_to_go ? engine.speed * share : 0;
    float push = clamp_float((wanted - vehicle->speed) * TICKS_PER_SECOND, -engine.braking,
                             engine.acceleration);
    vehicle->speed = approach(vehicle->speed, wanted, fabsf(push) * SECONDS_PER_TICK);
    return vec2_rotate(vec2(push, vehicle->speed * vehicle->turn_speed * RADIANS_PER_DEGREE),
                       angle_direction(pose->facing));
}

static void travel(Game *game, Actor *actor, Vehicle *vehicle) {
    Walker *driver = &vehicle->driver;
    Vec2 ahead = angle_direction(actor->pose.facing);
    Vec2 wish = vec2_scale(ahead, vehicle->speed * SECONDS_PER_TICK);
    Motion motion =
        bodies_move(&game->bodies, actor->id, &driver->mover, wish, game_surroundings(game));
    driver->velocity = vec2_scale(motion.moved, TICKS_PER_SECOND);
    driver->at_door = motion.door >= 0 && doors_open(game, motion.door, actor->id);
    vehicle->speed = clamp_float(vec2_dot(driver->velocity, ahead), 0, vehicle->speed);
    actor->pose.position = driver->mover.position;
    footfall_land(game, actor->id, actor->kind, actor->pose.position, motion);
}

static void spring_tick(Spring spring, float *value, float *speed, float goal, float goal_speed) {
    float pull = spring.stiffness * (goal - *value) + spring.damping * (goal_speed - *speed);
    *speed += pull * SECONDS_PER_TICK;
    *value += *speed * SECONDS_PER_TICK;
}

static void lean(const Level *level, Pose *pose, Vehicle *vehicle, Vec2 acceleration) {
    Vec2 goal = vec2_along(ground_lean(level, pose), acceleration, -LEAN_PER_ACCELERATION);
    spring_tick(lean_spring, &vehicle->lean.x, &vehicle->lean_speed.x, goal.x, 0);
    spring_tick(lean_spring, &vehicle->lean.y, &vehicle->lean_speed.y, goal.y, 0);
    pose->tilt = tilt_of_lean(vehicle->lean);
}

/* A wheel rolls backward sooner than steer past a right angle. */
static void roll_wheel(const Actor *actor, Foot *foot, Vec3 moved, float *spin) {
    float steer = angle_difference(actor->previous_pose.facing, foot->facing);
    if (vec2_length(vec3_plan(moved)) > SHORTEST_ROLL) {
        bool backward = vec2_dot(vec3_plan(moved), angle_direction(actor->pose.facing)) < 0;
        float sign = backward ? -1 : 1;
        float way = angle_of(vec2_scale(vec3_plan(moved), sign));
        steer = approach(steer, angle_difference(actor->pose.facing, way),
                         engine.steering_speed * SECONDS_PER_TICK);
        float radians = sign * vec3_length(moved) / VEHICLE_WHEEL_RADIUS;
        *spin = angle_wrap(*spin + radians / RADIANS_PER_DEGREE);
    }
    foot->facing = angle_wrap(actor->pose.facing + steer);
}

/* The damper works against the wheels' own rise, so the hull does not lag on a long slope. */
static void ride(const Level *level, Actor *actor, Vehicle *vehicle) {
    const Mover *mover = &vehicle->driver.mover;
    Pose *pose = &actor->pose;
    float climb = WHEEL_CLIMB + fabsf(mover->fall_speed) * SECONDS_PER_TICK;
    for (int wheel = 0; wheel < VEHICLE_WHEELS; wheel++) {
        Foot *foot = &pose->feet[wheel];
        Vec3 before = foot->position;
        place_wheel(level, pose, wheel, mover->on_ground, climb);
        if (vehicle->speed > 0 || vehicle->turn_speed != 0)
            roll_wheel(actor, foot, vec3_subtract(foot->position, before),
                       &vehicle->chassis.spins[wheel]);
    }
    float height = mean_wheel_height(pose);
    spring_tick(height_spring, &vehicle->chassis.height, &vehicle->rise_speed, height,
                (height - vehicle->wheel_height) * TICKS_PER_SECOND);
    vehicle->wheel_height = height;
}

void vehicle_tick(Game *game, Actor *actor, Vehicle *vehicle) {
    vehicle->previous_chassis = vehicle->chassis;
    Vec2 acceleration = work_controls(&actor->pose, vehicle);
    bool is_wreck_at_rest =
        actor->state == STATE_DEAD && vehicle->speed == 0 && vehicle->driver.mover.on_ground;
    if (!actor->hold && !is_wreck_at_rest) travel(game, actor, vehicle);
    lean(game->level, &actor->pose, vehicle, acceleration);
    ride(game->level, actor, vehicle);
    vehicle->driver.heading = vec2(0, 0);
}

void vehicle_hash(const Vehicle *vehicle, Hash *hash) {
    hash_vec3(hash, vec3(vehicle->speed, vehicle->turn_speed, vehicle->driver.mover.fall_speed));
    hash_vec2(hash, vehicle->lean);
    hash_vec2(hash, vehicle->lean_speed);
}
