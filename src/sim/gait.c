#include "sim/gait.h"

#include "math/angle.h"
#include "sim/rules.h"
#include "world/ground.h"
#include "world/motion.h"

#define FASTEST_RISE 0.09f /* in a tick */
#define HURRY_BEYOND 0.11f /* how far a planted foot trails before the other hurries */
#define LANDS_WITHIN 0.14f /* of the ground: from any farther, a swing takes another tick */
#define HALF_FOOT 0.06f    /* from the ankle to the toe, or the heel */
#define HEIGHT_ROUNDING 0.01f
enum { FOOTHOLD_TRIES = 4 };

Vec2 gait_home(const GaitShape *shape, const Pose *pose, int foot) {
    return vec2_add(vec3_plan(pose->position),
                    vec2_rotate(shape->feet[foot].home, angle_direction(pose->facing)));
}

/* Ground that carries on from the body's, or is a step away: not a wall, a ledge or a drop. */
static bool is_foothold(const Level *level, Vec3 body, Vec2 point) {
    float slope =
        vec2_length(ground_slope(level, point)) + vec2_length(ground_slope(level, vec3_plan(body)));
    float reach = MOTION_HIGHEST_STEP + HEIGHT_ROUNDING +
                  vec2_distance(vec3_plan(body), point) * min_float(slope, MOTION_STEEPEST_SLOPE);
    return level_cell_at(level, point)->kind != CELL_WALL &&
           fabsf(ground_height(level, point) - body.z) <= reach;
}

/* Moved just far enough from any riser that neither toe nor heel is inside it. */
static Vec2 clear_of_risers(const Level *level, Vec2 point) {
    const Vec2 ways[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    for (int index = 0; index < COUNT_OF(ways); index++) {
        Vec2 middle = vec2_subtract(ground_within_cell(point), vec2(0.5f, 0.5f));
        float overhang = vec2_dot(middle, ways[index]) + HALF_FOOT - 0.5f;
        if (overhang <= 0) continue;
        float rise = ground_height(level, vec2_along(point, ways[index], HALF_FOOT)) -
                     ground_height(level, point);
        if (rise > HALF_FOOT * MOTION_STEEPEST_SLOPE + HEIGHT_ROUNDING)
            point = vec2_along(point, ways[index], -overhang);
    }
    return point;
}

Vec3 gait_foothold(const Level *level, Vec3 body, Vec2 wanted) {
    for (int tries = 0; tries < FOOTHOLD_TRIES; tries++) {
        Vec2 point = clear_of_risers(
            level, vec2_lerp(wanted, vec3_plan(body), (float)tries / FOOTHOLD_TRIES));
        if (is_foothold(level, body, point)) return ground_point(level, point);
    }
    return body;
}

void gait_stand(const GaitShape *shape, const Level *level, Pose *pose) {
    for (int foot = 0; foot < shape->foot_count; foot++)
        pose->feet[foot] = (Foot){
            gait_foothold(level, pose->position, gait_home(shape, pose, foot)), pose->facing, true};
}

void gait_dangle(Gait *gait, const GaitShape *shape, Pose *pose) {
    gait->ticks_left = 0;
    for (int foot = 0; foot < shape->foot_count; foot++)
        pose->feet[foot] =
            (Foot){vec3_at(gait_home(shape, pose, foot), pose->position.z), pose->facing, false};
}

static Vec3 landing_spot(const GaitShape *shape, const Level *level, const Pose *pose, int foot,
                         Vec2 velocity, int ticks_left) {
    float lead_seconds = ((float)ticks_left + (float)shape->swing_ticks / 2) * SECONDS_PER_TICK;
    return gait_foothold(level, pose->position,
                         vec2_along(gait_home(shape, pose, foot), velocity, lead_seconds));
}

static bool wants_to_step(const GaitShape *shape, const Level *level, const Pose *pose, int team,
                          Vec2 velocity) {
    for (int index = 0; index < shape->foot_count; index++) {
        if (shape->feet[index].team != team) continue;
        const Foot *foot = &pose->feet[index];
        Vec3 spot = landing_spot(shape, level, pose, index, velocity, shape->swing_ticks);
        if (vec2_distance(vec3_plan(foot->position), vec3_plan(spot)) > shape->slack ||
            fabsf(angle_difference(foot->facing, pose->facing)) > shape->twist)
            return true;
    }
    return false;
}

static void choose_team(Gait *gait, const GaitShape *shape, const Level *level, const Pose *pose,
                        Vec2 velocity) {
    if (wants_to_step(shape, level, pose, !gait->team, velocity))
        gait->team = !gait->team;
    else if (!wants_to_step(shape, level, pose, gait->team, velocity))
        return;
    gait->ticks_left = shape->swing_ticks;
    for (int foot = 0; foot < shape->foot_count; foot++)
        gait->lifted_from[foot] = pose->feet[foot].position.z;
}

/* A foot rises early for higher ground and sinks late for lower, which takes it over the nose of a
 * step. */
static float arc_height(const GaitShape *shape, float from, float to, float share) {
    const float risen_by = 0.5f, sinks_from = 0.3f;
    float change = to > from ? smoothstep(0, risen_by, share) : smoothstep(sinks_from, 1, share);
    return lerp(from, to, change) + shape->lift * 4 * share * (1 - share);
}

/* A foot that cannot rise fast enough to clear what is ahead waits, and goes straight up. */
static Vec3 move_clear_of_ground(const Level *level, Vec3 from, Vec3 wanted) {
    float ground = ground_height(level, vec3_plan(wanted)), highest = from.z + FASTEST_RISE;
    if (ground > highest) return vec3_at(vec3_plan(from), highest);
    return vec3_at(vec3_plan(wanted), max_float(approach(from.z, wanted.z, FASTEST_RISE), ground));
}

/* The landing spot moves as the body turns or brakes, so each tick covers its share of whatever
 * distance is left. A foot that is still far above or below it takes another tick. */
static void swing_foot(Gait *gait, const GaitShape *shape, const Level *level, Pose *pose,
                       int index, Vec2 velocity) {
    Foot *foot = &pose->feet[index];
    Vec3 spot = landing_spot(shape, level, pose, index, velocity, gait->ticks_left);
    if (gait->ticks_left == 0 && fabsf(spot.z - foot->position.z) > LANDS_WITHIN)
        gait->ticks_left = 1;
    if (gait->ticks_left == 0) {
        *foot = (Foot){spot, pose->facing, true};
        return;
    }
    float portion = 1 / (float)(gait->ticks_left + 1);
    float share = 1 - (float)gait->ticks_left / (float)shape->swing_ticks;
    Vec2 over = vec2_lerp(vec3_plan(foot->position), vec3_plan(spot), portion);
    float height = arc_height(shape, gait->lifted_from[index], spot.z, share);
    float facing = foot->facing + angle_difference(foot->facing, pose->facing) * portion;
    *foot = (Foot){move_clear_of_ground(level, foot->position, vec3_at(over, height)),
                   angle_wrap(facing), false};
}

/* A step cut short by a riser leaves that foot trailing early, and the other must hurry down. */
static bool is_overstretched(const GaitShape *shape, const Pose *pose, Vec2 velocity) {
    for (int foot = 0; foot < shape->foot_count; foot++) {
        Vec2 offset =
            vec2_subtract(vec3_plan(pose->feet[foot].position), gait_home(shape, pose, foot));
        if (pose->feet[foot].planted && vec2_dot(offset, velocity) < 0 &&
            vec2_length(offset) > HURRY_BEYOND)
            return true;
    }
    return false;
}

const Foot *gait_step(Gait *gait, const GaitShape *shape, const Level *level, Pose *pose,
                      Vec2 velocity) {
    if (gait->ticks_left == 0) choose_team(gait, shape, level, pose, velocity);
    if (gait->ticks_left == 0) return NULL;
    gait->ticks_left--;
    if (gait->ticks_left > 1 && is_overstretched(shape, pose, velocity)) gait->ticks_left--;
    const Foot *landed = NULL;
    for (int foot = 0; foot < shape->foot_count; foot++) {
        if (shape->feet[foot].team != gait->team) continue;
        swing_foot(gait, shape, level, pose, foot, velocity);
        if (pose->feet[foot].planted) landed = &pose->feet[foot];
    }
    return landed;
}
