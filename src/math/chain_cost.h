/* How bad a pose is, as one number, and which way each hinge would make it worse.
 *
 * Nearly every term is a spring: half a weight times the square of some distance. Its slope is the
 * weight times that distance, a pull on a point of the chain, and chain_torques turns the pulls
 * into slopes by angle. */
#pragma once

#include "math/chain.h"
#include "math/circle.h"

/* What the chain should do. A term whose weight is 0 is left out. */
typedef struct {
    Vec3 target; /* for the tip */
    float target_weight;
    Vec3 direction; /* unit, for the last link: the tool */
    float direction_weight;
    Angles posture;
    float posture_weight;
    float sag_weight; /* the cost of each cell of each point's height */
} ChainGoal;

/* The move that would bring a ball clear of the walls, ground and ceiling; zero if it is clear. */
typedef Vec3 WayOut(const void *room, Vec3 center, float radius);

/* What it should keep out of. All zero is empty space. */
typedef struct {
    const Circle *pillars;
    int pillar_count;
    WayOut *way_out;
    const void *room;
} ChainObstacles;

/* The penalties begin this many girths from a link's axis, so they have room to push back. */
#define CHAIN_CUSHION 2.0f

typedef struct {
    ChainPose pose;
    float cost;
    float penalty;   /* the part of it that is for obstacles, and for meeting itself */
    Angles gradient; /* for each radian */
} Appraisal;

Appraisal chain_appraise(const Chain *chain, const Angles *angles, const ChainGoal *goal,
                         const ChainObstacles *obstacles);

/* The same gradient by central differences: twelve poses in place of one, and no calculus. */
Angles chain_probe_gradient(const Chain *chain, const Angles *angles, const ChainGoal *goal,
                            const ChainObstacles *obstacles);
