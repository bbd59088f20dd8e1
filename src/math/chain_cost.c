#include "math/chain_cost.h"

#include "math/angle.h"

#define OBSTACLE_WEIGHT 30.0f
#define SELF_WEIGHT 6.0f
#define PROBE_DEGREES 0.05f
enum { SELF_GAP = 3 }; /* the limits alone keep a point off links nearer than this in the chain */

typedef struct {
    const Vec3 *points;
    Vec3 pulls[CHAIN_POINTS];
    float cost;
} Tally;

/* A spring that is `stretch` from rest. Returns its pull. */
static Vec3 add_spring(Tally *tally, Vec3 stretch, float weight) {
    tally->cost += weight * vec3_dot(stretch, stretch) / 2;
    return vec3_scale(stretch, weight);
}

static void pull_point(Tally *tally, int point, Vec3 pull, float share) {
    tally->pulls[point] = vec3_along(tally->pulls[point], pull, share);
}

/* A pull part of the way along a link is shared between its ends. */
static void pull_link(Tally *tally, int link, float share, Vec3 pull) {
    pull_point(tally, link, pull, 1 - share);
    pull_point(tally, link + 1, pull, share);
}

/* How far along a run the point nearest to `offset` lies, from 0 to 1. */
static float nearest_share(Vec3 run, Vec3 offset) {
    return clamp_float(vec3_dot(offset, run) / vec3_dot(run, run), 0, 1);
}

/* The stretch of a spring that holds `apart` out to a length of `least`. */
static Vec3 squeeze(Vec3 apart, float least) {
    return vec3_along(apart, vec3_normalize(apart), -least);
}

static void avoid_pillar(Tally *tally, int link, Circle pillar, float cushion) {
    Vec2 from = vec3_plan(tally->points[link]);
    Vec3 run = vec3_at(vec2_subtract(vec3_plan(tally->points[link + 1]), from), 0);
    Vec3 offset = vec3_at(vec2_subtract(pillar.center, from), 0);
    float share = nearest_share(run, offset), least = pillar.radius + cushion;
    Vec3 apart = vec3_subtract(vec3_scale(run, share), offset);
    if (vec3_dot(apart, apart) < square(least))
        pull_link(tally, link, share, add_spring(tally, squeeze(apart, least), OBSTACLE_WEIGHT));
}

static void avoid_obstacles(Tally *tally, const ChainObstacles *obstacles, float cushion) {
    for (int link = CHAIN_SHOULDER; link < CHAIN_HINGES; link++) {
        for (int index = 0; index < obstacles->pillar_count; index++)
            avoid_pillar(tally, link, obstacles->pillars[index], cushion);
        if (!obstacles->way_out) continue;
        Vec3 way_out = obstacles->way_out(obstacles->room, tally->points[link + 1], cushion);
        pull_point(tally, link + 1, add_spring(tally, way_out, OBSTACLE_WEIGHT), -1);
    }
}

static void avoid_link(Tally *tally, int point, int link, float least) {
    Vec3 run = vec3_subtract(tally->points[link + 1], tally->points[link]);
    Vec3 offset = vec3_subtract(tally->points[point], tally->points[link]);
    float share = nearest_share(run, offset);
    Vec3 apart = vec3_along(offset, run, -share);
    if (vec3_dot(apart, apart) >= square(least)) return;
    Vec3 pull = add_spring(tally, squeeze(apart, least), SELF_WEIGHT);
    pull_point(tally, point, pull, 1);
    pull_link(tally, link, share, vec3_scale(pull, -1));
}

static void avoid_itself(Tally *tally, const Chain *chain) {
    for (int link = 0; link <= CHAIN_SHOULDER; link++) {
        float least = chain->girth + (link == 0 ? chain->column_girth : chain->girth);
        for (int point = link + 1 + SELF_GAP; point < CHAIN_POINTS; point++)
            avoid_link(tally, point, link, least);
    }
}

static void seek_goal(Tally *tally, const Chain *chain, const ChainGoal *goal) {
    Vec3 tip = tally->points[CHAIN_TIP], tool = vec3_subtract(tip, tally->points[CHAIN_WRIST]);
    pull_point(tally, CHAIN_TIP,
               add_spring(tally, vec3_subtract(tip, goal->target), goal->target_weight), 1);

    Vec3 astray = vec3_along(tool, goal->direction, -chain->hinges[CHAIN_WRIST].length);
    Vec3 pull = add_spring(tally, astray, goal->direction_weight);
    pull_point(tally, CHAIN_TIP, pull, 1);
    pull_point(tally, CHAIN_WRIST, pull, -1);

    for (int point = 0; goal->sag_weight > 0 && point < CHAIN_POINTS; point++) {
        tally->cost += goal->sag_weight * (tally->points[point].z - chain->base.z);
        tally->pulls[point].z += goal->sag_weight;
    }
}

/* These springs act on the angles themselves, each as stiff as the distance that it swings. */
static void seek_posture(Appraisal *appraisal, const Chain *chain, const Angles *angles,
                         const ChainGoal *goal) {
    for (int index = 0; index < CHAIN_HINGES; index++) {
        float weight = goal->posture_weight * square(chain->hinges[index].outboard);
        float astray = (angles->of[index] - goal->posture.of[index]) * RADIANS_PER_DEGREE;
        appraisal->cost += weight * square(astray) / 2;
        appraisal->gradient.of[index] += weight * astray;
    }
}

Appraisal chain_appraise(const Chain *chain, const Angles *angles, const ChainGoal *goal,
                         const ChainObstacles *obstacles) {
    Appraisal appraisal;
    appraisal.pose = chain_pose(chain, angles);
    Tally tally = {.points = appraisal.pose.points};
    avoid_obstacles(&tally, obstacles, CHAIN_CUSHION * chain->girth);
    avoid_itself(&tally, chain);
    appraisal.penalty = tally.cost;
    seek_goal(&tally, chain, goal);
    appraisal.cost = tally.cost;
    appraisal.gradient = chain_torques(&appraisal.pose, tally.pulls);
    if (goal->posture_weight > 0) seek_posture(&appraisal, chain, angles, goal);
    return appraisal;
}

/* Each probe is a copy, and is not clamped. Nudging the real angle up and back down through its
 * limit would leave it somewhere new. */
Angles chain_probe_gradient(const Chain *chain, const Angles *angles, const ChainGoal *goal,
                            const ChainObstacles *obstacles) {
    Angles gradient;
    for (int index = 0; index < CHAIN_HINGES; index++) {
        Angles above = *angles, below = *angles;
        above.of[index] += PROBE_DEGREES;
        below.of[index] -= PROBE_DEGREES;
        float rise = chain_appraise(chain, &above, goal, obstacles).cost -
                     chain_appraise(chain, &below, goal, obstacles).cost;
        gradient.of[index] = rise / (2 * PROBE_DEGREES * RADIANS_PER_DEGREE);
    }
    return gradient;
}
