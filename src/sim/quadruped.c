#include "sim/quadruped.h"

#include "math/approach.h"
#include "sim/footfall.h"
#include "sim/machine.h"
#include "sim/tilt.h"

enum { CYCLE_TICKS = 18, SHORTEST_SWING_TICKS = 5, LANDING_TICKS = 2 };
#define REACH 0.17f       /* of a planted foot from its home */
#define FASTEST_TROT 2.0f /* cells a second */
#define SLOWEST_GALLOP 3.6f
#define GALLOP_CHANGE 0.1f /* in a tick */
#define GALLOP_LIFT 0.13f
#define FOLLOW_THROUGH 0.25f   /* the share of a swing in which the foot trails, or is held out */
#define FASTEST_RISE 0.1f      /* of a foot, in a tick, unless the ground pushes it up */
#define LARGEST_SURPRISE 10.0f /* degrees of a sudden change in the plane that count at once */

/* The tick of the cycle at which each foot comes down. */
static const struct {
    float trot, gallop;
} landings[QUADRUPED_FEET] = {
    [FRONT_LEFT] = {0, 7}, [FRONT_RIGHT] = {9, 9}, [HIND_LEFT] = {9, 2}, [HIND_RIGHT] = {0, 0}};

/* What all four legs need to know in one tick. */
typedef struct {
    const Level *level;
    const GaitShape *shape;
    Vec2 lead; /* a foot lands this far from home, to be under the hip halfway through its stance */
    int swing_ticks;
    bool airborne;
} Pace;

Vec3 quadruped_normal(const Vec3 feet[QUADRUPED_FEET]) {
    Vec3 ahead = vec3_subtract(vec3_add(feet[FRONT_LEFT], feet[FRONT_RIGHT]),
                               vec3_add(feet[HIND_LEFT], feet[HIND_RIGHT]));
    Vec3 right = vec3_subtract(vec3_add(feet[FRONT_RIGHT], feet[HIND_RIGHT]),
                               vec3_add(feet[FRONT_LEFT], feet[HIND_LEFT]));
    Vec3 normal = vec3_normalize(vec3_cross(ahead, right));
    return normal.z > 0 ? normal : VEC3_UP; /* crossed or bunched feet say nothing of the ground */
}

static Quaternion tilt_of_feet(const Quadruped *legs) {
    return tilt_of_normal(quadruped_normal(legs->bearings));
}

void quadruped_start(Quadruped *legs, Pose *pose) {
    for (int index = 0; index < QUADRUPED_FEET; index++)
        legs->bearings[index] = pose->feet[index].position;
    pose->tilt = legs->plane = tilt_of_feet(legs);
}

static Pace pace_of(const Level *level, const GaitShape *shape, Vec2 velocity, bool airborne) {
    float step = vec2_length(velocity) * SECONDS_PER_TICK;
    float stance_ticks = (float)(CYCLE_TICKS - shape->swing_ticks);
    if (step * stance_ticks > 2 * REACH) stance_ticks = 2 * REACH / step;
    return (Pace){level, shape, vec2_scale(velocity, stance_ticks / 2 * SECONDS_PER_TICK),
                  CYCLE_TICKS - (int)stance_ticks, airborne};
}

static int ticks_to_landing(const Quadruped *legs, const Pose *pose, int index) {
    int landing = (int)(lerp(landings[index].trot, landings[index].gallop, pose->gallop) + 0.5f);
    return (landing - legs->clock + CYCLE_TICKS) % CYCLE_TICKS + 1;
}

/* A foot lifts when its turn comes, if it is out of place, and at once if the leg cannot hold it.
 */
static bool must_lift(const Pace *pace, const Pose *pose, int index, int ticks) {
    const Foot *foot = &pose->feet[index];
    Vec2 home = gait_home(pace->shape, pose, index), at = vec3_plan(foot->position);
    if (pace->airborne || vec2_distance(at, home) > REACH + pace->shape->slack) return true;
    if (ticks > pace->swing_ticks || ticks < SHORTEST_SWING_TICKS) return false;
    Vec3 spot = gait_foothold(pace->level, pose->position, vec2_add(home, pace->lead));
    return vec2_distance(at, vec3_plan(spot)) > pace->shape->slack ||
           fabsf(angle_difference(foot->facing, pose->facing)) > pace->shape->twist;
}

static void lift(Swing *swing, Vec2 offset, int ticks) {
    swing->ticks = swing->ticks_left = max_int(ticks, SHORTEST_SWING_TICKS);
    swing->offset = vec2_approach(vec2(0, 0), offset, REACH);
}

/* It trails, whips forward and is held out. Each tick covers its share of whatever way is left. */
static float portion_of_way(const Swing *swing, float gallop) {
    float now = 1 - (float)swing->ticks_left / (float)swing->ticks;
    float pause = FOLLOW_THROUGH * gallop / 2;
    float before = smoothstep(pause, 1 - pause, now - 1 / (float)swing->ticks);
    return before < 1 ? (smoothstep(pause, 1 - pause, now) - before) / (1 - before) : 1;
}

/* A swinging foot is carried by the body, so however that turns or brakes it stays in reach. */
static void swing_foot(const Pace *pace, Pose *pose, int index, Swing *swing) {
    Foot *foot = &pose->feet[index];
    swing->ticks_left = max_int(swing->ticks_left - 1, pace->airborne ? LANDING_TICKS : 0);
    swing->offset = vec2_lerp(swing->offset, pace->lead, portion_of_way(swing, pose->gallop));
    Vec2 over = vec2_add(gait_home(pace->shape, pose, index), swing->offset);
    Vec3 spot = gait_foothold(pace->level, pose->position, over);
    if (swing->ticks_left > 0) {
        float share = (float)swing->ticks_left / (float)swing->ticks;
        float arc = lerp(pace->shape->lift, GALLOP_LIFT, pose->gallop) * 4 * share * (1 - share);
        float height = pace->airborne ? pose->position.z : spot.z + arc;
        spot.z = max_float(approach(foot->position.z, height, FASTEST_RISE), spot.z);
    }
    *foot = (Foot){spot, pose->facing, swing->ticks_left == 0};
}

/* True if the foot has just come down. */
static bool step(const Pace *pace, Quadruped *legs, Pose *pose, int index) {
    const Foot *foot = &pose->feet[index];
    Swing *swing = &legs->swings[index];
    Vec2 home = gait_home(pace->shape, pose, index);
    if (foot->planted) {
        int ticks = ticks_to_landing(legs, pose, index);
        if (!must_lift(pace, pose, index, ticks)) return false;
        lift(swing, vec2_subtract(vec3_plan(foot->position), home), ticks);
    }
    swing_foot(pace, pose, index, swing);
    legs->bearings[index] =
        foot->planted ? foot->position : gait_foothold(pace->level, pose->position, home);
    return foot->planted;
}

/* A foot that finds a step moves the plane all at once. Smoothing once would still jerk the body
 * into its turn, so it is smoothed twice, each time at double the rate. */
static void lean(Quadruped *legs, Pose *pose, float rate) {
    float share = 2 * rate * SECONDS_PER_TICK;
    Quaternion change = quaternion_multiply(tilt_of_feet(legs), quaternion_inverse(legs->plane));
    Quaternion wanted =
        quaternion_multiply(quaternion_limit(change, LARGEST_SURPRISE), legs->plane);
    legs->plane = quaternion_slerp(legs->plane, wanted, share);
    pose->tilt = quaternion_slerp(pose->tilt, legs->plane, share);
}

void quadruped_tick(Game *game, Actor *actor, Quadruped *legs, const WalkerShape *shape,
                    Vec2 velocity, bool airborne) {
    Pose *pose = &actor->pose;
    Pace pace = pace_of(game->level, &shape->gait, velocity, airborne);
    float speed = vec2_length(velocity);
    legs->clock = (legs->clock + 1) % CYCLE_TICKS;
    pose->stride = 360 * (float)legs->clock / CYCLE_TICKS;
    pose->gallop =
        approach(pose->gallop, airborne ? 0 : smoothstep(FASTEST_TROT, SLOWEST_GALLOP, speed),
                 GALLOP_CHANGE);
    /* One footfall is heard for each pair, as two so close together sound like one. */
    for (int index = 0; index < QUADRUPED_FEET; index++)
        if (step(&pace, legs, pose, index) && (index == FRONT_RIGHT || index == HIND_RIGHT))
            footfall_step(game, actor->id, actor->kind, pose->feet[index].position);
    lean(legs, pose, speed > 0 ? shape->tilt_rate : shape->standing_tilt_rate);
}

void quadruped_hash(const Quadruped *legs, Hash *hash) {
    hash_int(hash, legs->clock);
    for (int index = 0; index < QUADRUPED_FEET; index++) {
        hash_int(hash, legs->swings[index].ticks_left);
        hash_vec2(hash, legs->swings[index].offset);
    }
}
