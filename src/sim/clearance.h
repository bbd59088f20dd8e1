/* The level as a robot arm feels it.
 *
 * Links are kept off posts: pillars, and the jutting corners of walls, which are circles of radius
 * 0. Joints are kept off flat things: walls, steps, the ground and the ceiling. A doorway counts as
 * a wall, so that no door can shut on an arm. Those are only penalties, which a hard pull could
 * overcome, so every move is also checked exactly before it is kept. */
#pragma once

#include "math/chain_cost.h"
#include "world/level.h"

enum { CLEARANCE_MOST_POSTS = 48 }; /* past this, only the exact check knows of them */

typedef struct {
    const Level *level;
    Circle posts[CLEARANCE_MOST_POSTS];
    int post_count;
} Clearance;

/* Finds the posts that overlap an area. */
Clearance clearance_survey(const Level *level, Circle area);

/* Only the posts within `range` of a pose's links. */
Clearance clearance_near(const Clearance *clearance, const ChainPose *pose, float range);

/* Borrows the clearance. */
ChainObstacles clearance_obstacles(const Clearance *clearance);

/* Whether a rod of this radius is clear of the posts, and its axis of everything else. */
bool clearance_fits(const Clearance *clearance, Vec3 from, Vec3 to, float girth);

/* Whether every link fits at `to`, and has not jumped a post on its way there. */
bool clearance_allows(const Clearance *clearance, const ChainPose *from, const ChainPose *to,
                      float girth);
