#include "math/servo.h"

#include "math/angle.h"

#define SMOOTHING_SECONDS 0.1f
#define CAUGHT_UP 0.002f    /* cells from the target, within which the aim jumps to it */
#define LAG_TOLERANCE 0.06f /* the tip may miss the aim by this share of the aim's own lag */
#define TOOL_WEIGHT 0.3f
#define TOOL_TOLERANCE 0.15f /* the tip may give this much to point the tool */
#define SAG_WEIGHT 0.08f
#define POSTURE_COST_ENOUGH 1e-7f
#define STALLED_SHARE 0.97f /* of the cost, left after a whole tick */
#define NEAR_AIM 0.05f      /* cells */
#define NUDGE_DEGREES 20.0f
#define GOLDEN_ANGLE 137.508f /* steps of this never come round to the same place */
#define DETOUR_SECONDS 0.5f
#define DETOUR_DONE_DEGREES 15.0f
#define WRONG_WAY_DEGREES 100.0f
enum { MOST_ESCAPES = 4 };

/* Starting points spread over all that it can reach. Each is turned to face the target. */
static const Angles stored_poses[] = {
    {{0, 25, -35, 0, -15, 0}},  {{0, 70, -90, 0, -40, 0}},   {{0, 105, -120, 0, -90, 0}},
    {{0, 100, -35, 0, -30, 0}}, {{0, -15, -40, 0, -30, 0}},  {{0, 112, -65, 0, -120, 0}},
    {{0, 20, -90, 0, -70, 0}},  {{0, 110, -150, 0, -30, 0}},
};

Servo servo_start(Chain chain, Angles angles, float seed) {
    Servo servo = {.chain = chain, .nudge_phase = seed};
    servo_place(&servo, angles);
    return servo;
}

static void forget_target(Servo *servo) {
    servo->target = servo->aim = servo_tip(servo);
    servo->aim_velocity = (Vec3){0};
    servo->detour_seconds = 0;
    servo->resting = false;
}

void servo_place(Servo *servo, Angles angles) {
    servo->angles = angles;
    servo->pose = chain_pose(&servo->chain, &angles);
    forget_target(servo);
}

typedef struct {
    bool arrived, stalled, still;
} Progress;

/* One tick's descent, which stops early at a cost of `enough`. */
static Progress descend(Servo *servo, const ChainGoal *goal, const ChainObstacles *obstacles,
                        float seconds, float enough) {
    DescentProblem problem =
        descent_problem(&servo->chain, goal, obstacles, &servo->angles, seconds);
    Descent descent = descent_start(&problem, servo->angles);
    const Appraisal *now = &descent.appraisal;
    float before = now->cost;
    for (int step = 0; step < SERVO_STEPS_PER_TICK && now->cost > enough; step++)
        if (!descent_step(&descent, &problem)) break;
    Progress progress = {now->cost <= enough, now->cost > STALLED_SHARE * before,
                         angles_widest_difference(&descent.angles, &servo->angles) <
                             SERVO_STILL_DEGREES};
    servo->angles = descent.angles;
    servo->pose = now->pose;
    servo->gradient = now->gradient;
    return progress;
}

/* It asks only for this tick's share of the way, with every hinge due to arrive together. That is
 * a gentle pull, so an obstacle bends the arm aside and is not forced. */
static Progress move_toward(Servo *servo, const Angles *posture, const ChainObstacles *obstacles,
                            float seconds) {
    float needed = seconds;
    for (int index = 0; index < CHAIN_HINGES; index++)
        needed = max_float(needed, fabsf(posture->of[index] - servo->angles.of[index]) /
                                       servo->chain.hinges[index].speed);
    ChainGoal goal = {.posture = angles_lerp(&servo->angles, posture, seconds / needed),
                      .posture_weight = 1};
    return descend(servo, &goal, obstacles, seconds, POSTURE_COST_ENOUGH);
}

void servo_assume(Servo *servo, const Angles *posture, const ChainObstacles *obstacles,
                  float seconds) {
    move_toward(servo, posture, obstacles, seconds);
    forget_target(servo);
}

void servo_sag(Servo *servo, const ChainObstacles *obstacles, float seconds) {
    descend(servo, &(ChainGoal){.sag_weight = SAG_WEIGHT}, obstacles, seconds, -INFINITY);
    forget_target(servo);
}

/* A critically damped spring, stepped implicitly so that no length of tick can make it ring. */
static void follow_target(Servo *servo, float seconds) {
    float frequency = 2 / SMOOTHING_SECONDS;
    Vec3 gap = vec3_subtract(servo->target, servo->aim);
    servo->aim_velocity =
        vec3_scale(vec3_along(servo->aim_velocity, gap, square(frequency) * seconds),
                   1 / square(1 + frequency * seconds));
    servo->aim = vec3_along(servo->aim, servo->aim_velocity, seconds);
    if (vec3_length(gap) < CAUGHT_UP) servo->aim = servo->target;
}

static float heading_to_target(const Servo *servo) {
    Vec2 offset = vec3_plan(vec3_subtract(servo->target, servo->chain.base));
    return chain_heading(&servo->chain, servo->angles.of[0], angle_of(offset));
}

static Angles nearest_stored_pose(const Servo *servo, const ChainObstacles *obstacles) {
    ChainGoal goal = {servo->target, .target_weight = 1};
    Angles nearest = servo->angles;
    float least = INFINITY, heading = heading_to_target(servo);
    for (unsigned index = 0; index < sizeof stored_poses / sizeof *stored_poses; index++) {
        Angles pose = stored_poses[index];
        pose.of[0] = heading;
        float cost = chain_appraise(&servo->chain, &pose, &goal, obstacles).cost;
        if (cost < least) least = cost, nearest = pose;
    }
    return nearest;
}

static void begin_detour(Servo *servo, Angles pose, float nudge) {
    for (int index = 0; index < CHAIN_HINGES; index++) {
        const Hinge *hinge = &servo->chain.hinges[index];
        servo->nudge_phase = angle_wrap(servo->nudge_phase + GOLDEN_ANGLE);
        float nudged = pose.of[index] + nudge * angle_sine(servo->nudge_phase);
        servo->detour.of[index] = clamp_float(nudged, hinge->least, hinge->most);
    }
    servo->detour_seconds = DETOUR_SECONDS;
}

/* Descent would reach over its own back for a target behind it, and end against its limits. */
static void take_target(Servo *servo, Vec3 target, const ChainObstacles *obstacles) {
    bool jumped = vec3_distance(target, servo->target) > servo->chain.hinges[CHAIN_WRIST].outboard;
    servo->target = target;
    servo->escapes = 0;
    servo->resting = false;
    if (jumped && fabsf(heading_to_target(servo) - servo->angles.of[0]) > WRONG_WAY_DEGREES)
        begin_detour(servo, nearest_stored_pose(servo, obstacles), 0);
}

/* Leaves a hollow that is not the target, by a detour. False if that would be no use. */
static bool escape(Servo *servo, const ChainObstacles *obstacles, float tolerance) {
    float distance = vec3_distance(servo->pose.points[CHAIN_SHOULDER], servo->target);
    float shortfall = max_float(distance - servo->chain.reach, 0);
    float error = vec3_distance(servo_tip(servo), servo->target);
    if (servo->escapes == MOST_ESCAPES || error < shortfall + tolerance) return false;
    if (shortfall > 0 && error < shortfall + NEAR_AIM) return false;
    begin_detour(servo, servo->escapes == 0 ? servo->angles : nearest_stored_pose(servo, obstacles),
                 NUDGE_DEGREES);
    servo->escapes++;
    return true;
}

static void follow_detour(Servo *servo, const ChainObstacles *obstacles, float seconds) {
    bool blocked = move_toward(servo, &servo->detour, obstacles, seconds).still;
    bool there = angles_widest_difference(&servo->angles, &servo->detour) < DETOUR_DONE_DEGREES;
    servo->detour_seconds = blocked || there ? 0 : servo->detour_seconds - seconds;
}

void servo_reach(Servo *servo, Vec3 target, Vec3 tool_direction, const ChainObstacles *obstacles,
                 float seconds) {
    if (vec3_distance(target, servo->target) > 0) take_target(servo, target, obstacles);
    if (servo->resting) return;
    follow_target(servo, seconds);
    if (servo->detour_seconds > 0) {
        follow_detour(servo, obstacles, seconds);
        return;
    }
    ChainGoal goal = {servo->aim, 1, tool_direction,
                      .direction_weight = TOOL_WEIGHT * vec3_length(tool_direction)};
    /* While the aim is still on its way, exactness would be wasted. */
    float lag = vec3_distance(servo->aim, target);
    float enough = max_float(SERVO_TOLERANCE / 2, LAG_TOLERANCE * lag);
    Progress progress = descend(servo, &goal, obstacles, seconds, square(enough) / 2);
    float tolerance = goal.direction_weight > 0 ? TOOL_TOLERANCE : SERVO_TOLERANCE;
    if (progress.stalled && !progress.arrived && lag < NEAR_AIM &&
        escape(servo, obstacles, tolerance))
        return;
    servo->resting = lag == 0 && (progress.arrived || progress.still);
}
