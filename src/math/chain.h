/* A chain of six hinges: where its joints are, given their angles, and how they move as one turns.
 *
 *            2       3       4        Hinge n stands at point n, and carries the link from there
 *            o=======o=======o        to the next point. A yaw hinge swings its link to the right,
 *             \\              \\      and a pitch hinge raises it. The first link is the upright
 *              o 1             o 5    column, which only turns about itself.
 *              H               ^ 6
 *            ==o== 0                  Lengths are in cells and angles in degrees.
 */
#pragma once

#include "math/vector.h"

enum { CHAIN_HINGES = 6, CHAIN_POINTS = CHAIN_HINGES + 1 };
enum {
    CHAIN_SHOULDER = 1,
    CHAIN_MIDDLE = 3,
    CHAIN_WRIST = CHAIN_HINGES - 1,
    CHAIN_TIP = CHAIN_HINGES
};

typedef enum { HINGE_YAW, HINGE_PITCH } HingeKind;

typedef struct {
    HingeKind kind;
    float least, most; /* its limits */
    float speed;       /* degrees a second */
    float length;      /* of the link that it carries */
    float outboard;    /* the length of all that it swings */
} Hinge;

typedef struct {
    Vec3 base;
    float facing;       /* where it points with every angle 0 */
    float reach;        /* from the shoulder to the tip, when straight */
    float girth;        /* the radius of a link ... */
    float column_girth; /* ... and of the column */
    Hinge hinges[CHAIN_HINGES];
} Chain;

/* One number for each hinge: its angle, or a slope or a speed of that angle. */
typedef struct {
    float of[CHAIN_HINGES];
} Angles;

Angles angles_lerp(const Angles *from, const Angles *to, float share);
float angles_widest_difference(const Angles *a, const Angles *b);

typedef struct {
    Vec3 points[CHAIN_POINTS];
    Vec3 axes[CHAIN_HINGES]; /* a point at r from a hinge moves along axis x r as it turns */
} ChainPose;

/* The game's robot arm. */
Chain chain_robot(Vec3 base, float facing, float column_height, float reach);

/* Forward kinematics. */
ChainPose chain_pose(const Chain *chain, const Angles *angles);

/* The Jacobian's transpose, applied: from the slope of some cost by each point's position to its
 * slope by each angle, for each radian. Think of `pulls` as forces; the result is their torques. */
Angles chain_torques(const ChainPose *pose, const Vec3 pulls[CHAIN_POINTS]);

/* The angle of the first hinge that points along a bearing: the nearest to `now` that leaves it
 * room to work. */
float chain_heading(const Chain *chain, float now, float bearing);
