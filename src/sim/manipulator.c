#include "sim/manipulator.h"

#include "math/angle.h"
#include "sim/machines/arm.h"
#include "sim/machines/crane.h"
#include "sim/machines/foreman.h"
#include "sim/script/json_trace.h"

enum {
    BEARINGS = 12,
    ROOMY_BEARINGS = 8, /* a home that fits along this many is good enough */
    MOST_SHRINKINGS = 6,
    MOST_HALVINGS = 3,
    SLUMP_TICKS = 110,
};
#define SHRINKING 0.85f
#define SLIGHT_PENALTY 0.002f
#define NEAR_SHARE 0.25f   /* of the reach: no link comes further than this in a tick */
#define HEADING_SLACK 3.0f /* degrees that the bearing may drift before it turns again */
#define SLUMP_GAIN 0.0075f /* of pace, at each tick */

/* By ArmStance, and then ever lower and tighter. The last three keep the shoulder forward, since
 * under a low ceiling it could not come over the top. */
static const Angles homes[] = {
    {{0, 62, -52, 0, -112, 0}},   {{0, 102, -72, 0, -88, 0}}, {{0, 112, -68, 0, -124, 0}},
    {{0, 110, -105, 0, -75, 0}},  {{0, 38, -45, 115, 0, 85}}, {{0, 38, -100, 100, 40, 85}},
    {{0, 38, -103, 100, 15, 90}},
};

static bool fits(const Clearance *clearance, const Chain *chain, const Angles *angles) {
    ChainObstacles obstacles = clearance_obstacles(clearance);
    Appraisal appraisal = chain_appraise(chain, angles, &(ChainGoal){0}, &obstacles);
    return appraisal.penalty < SLIGHT_PENALTY &&
           clearance_allows(clearance, &appraisal.pose, &appraisal.pose, chain->girth);
}

/* Counts the headings at which a pose fits, and turns it to the one nearest to straight ahead. */
static int count_headings(const Clearance *clearance, const Chain *chain, Angles *pose) {
    int count = 0;
    Angles turned = *pose;
    for (int index = 0; index < BEARINGS; index++) {
        turned.of[0] = angle_difference(0, 360.0f * (float)index / BEARINGS);
        if (!fits(clearance, chain, &turned)) continue;
        if (count++ == 0 || fabsf(turned.of[0]) < fabsf(pose->of[0])) *pose = turned;
    }
    return count;
}

/* The first that fits along `enough` bearings, or else along the most. False if none fits. */
static bool choose_home(const Clearance *clearance, const Chain *chain, ArmStance stance,
                        int enough, Angles *home) {
    int most = 0;
    for (int index = (int)stance; index < COUNT_OF(homes) && most < enough; index++) {
        Angles pose = homes[index];
        int count = count_headings(clearance, chain, &pose);
        /* A splayed arm keeps to its own side, so it needs room only there. */
        if (index == STANCE_SPLAYED) count = count > 0 && pose.of[0] == 0 ? BEARINGS : 0;
        if (count > most) most = count, *home = pose;
    }
    return most > 0;
}

Manipulator manipulator_mount(const Level *level, Chain chain, ArmStance stance, int seed) {
    Circle area = {vec3_plan(chain.base), chain.reach + CHAIN_CUSHION * chain.girth};
    Manipulator arm = {.home = homes[COUNT_OF(homes) - 1],
                       .at_home = true,
                       .clearance = clearance_survey(level, area)};
    for (int tries = 0; !choose_home(&arm.clearance, &chain, stance, ROOMY_BEARINGS, &arm.home) &&
                        tries < MOST_SHRINKINGS;
         tries++)
        chain =
            chain_robot(chain.base, chain.facing, chain.hinges[0].length, chain.reach * SHRINKING);
    arm.tuck = arm.home;
    choose_home(&arm.clearance, &chain, stance, BEARINGS, &arm.tuck);
    arm.servo = servo_start(chain, arm.home, (float)seed);
    arm.previous_angles = arm.home;
    return arm;
}

static Clearance surroundings(const Manipulator *arm) {
    return clearance_near(&arm->clearance, &arm->servo.pose, NEAR_SHARE * arm->servo.chain.reach);
}

/* Takes back as much of this tick's move as would put a link into something. */
static void keep_clear(Manipulator *arm, const ChainPose *before) {
    Servo *servo = &arm->servo;
    if (angles_widest_difference(&servo->angles, &arm->previous_angles) == 0) return;
    for (int halvings = 0;
         !clearance_allows(&arm->clearance, before, &servo->pose, servo->chain.girth); halvings++) {
        bool gives_up = halvings == MOST_HALVINGS;
        servo->angles = angles_lerp(&arm->previous_angles, &servo->angles, gives_up ? 0 : 0.5f);
        servo->pose = chain_pose(&servo->chain, &servo->angles);
        if (gives_up) return;
    }
}

void manipulator_reach(Manipulator *arm, Vec3 target, Vec3 tool_direction, float pace) {
    ChainPose before = arm->servo.pose;
    Clearance near = surroundings(arm);
    ChainObstacles obstacles = clearance_obstacles(&near);
    servo_reach(&arm->servo, target, tool_direction, &obstacles, pace * SECONDS_PER_TICK);
    keep_clear(arm, &before);
    arm->at_home = false;
}

void manipulator_assume(Manipulator *arm, const Angles *posture, float pace) {
    ChainPose before = arm->servo.pose;
    Clearance near = surroundings(arm);
    ChainObstacles obstacles = clearance_obstacles(&near);
    servo_assume(&arm->servo, posture, &obstacles, pace * SECONDS_PER_TICK);
    keep_clear(arm, &before);
    arm->at_home = false;
}

void manipulator_fold(Manipulator *arm, float bearing, float pace) {
    float heading = chain_heading(&arm->servo.chain, arm->home.of[0], bearing);
    if (arm->at_home && fabsf(heading - arm->home.of[0]) < HEADING_SLACK) return;
    arm->home.of[0] = heading;
    manipulator_assume(arm, &arm->home, pace);
    arm->at_home =
        angles_widest_difference(&arm->servo.angles, &arm->previous_angles) < SERVO_STILL_DEGREES;
}

void manipulator_slump(Manipulator *arm, int ticks) {
    if (ticks <= 0 || ticks > SLUMP_TICKS) return;
    ChainPose before = arm->servo.pose;
    Clearance near = surroundings(arm);
    ChainObstacles obstacles = clearance_obstacles(&near);
    servo_sag(&arm->servo, &obstacles, SLUMP_GAIN * (float)ticks * SECONDS_PER_TICK);
    keep_clear(arm, &before);
}

const Manipulator *manipulator_of(const Actor *actor, int index) {
    if (actor->kind == THING_ARM && index == 0) return &((const Arm *)actor->own)->swipe.arm;
    if (actor->kind == THING_CRANE && index == 0) return &((const Crane *)actor->own)->arm;
    if (actor->kind != THING_FOREMAN || index >= FOREMAN_ARMS) return NULL;
    return &((const Foreman *)actor->own)->swipes[index].arm;
}

void manipulator_trace(const Manipulator *arm, FILE *stream) {
    json_trace_points(stream, "joints", arm->servo.pose.points, CHAIN_POINTS);
    json_trace_point(stream, "target", arm->servo.target);
}

void manipulator_hash(const Manipulator *arm, Hash *hash) {
    const Servo *servo = &arm->servo;
    for (int index = 0; index < CHAIN_HINGES; index++) hash_float(hash, servo->angles.of[index]);
    hash_vec3(hash, servo->target);
    hash_vec3(hash, servo->aim);
    hash_vec3(hash, servo->aim_velocity);
    hash_vec3(hash, vec3(servo->detour_seconds, servo->nudge_phase, arm->home.of[0]));
    hash_int(hash, servo->escapes);
    hash_int(hash, servo->resting);
    hash_int(hash, arm->at_home);
}
