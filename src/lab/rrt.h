/* A rapidly exploring random tree: the usual rival of the tangent graph. Pick a place at random,
 * and grow the nearest branch one stride toward it, until some branch can see the goal. Then
 * shorten the way: pick two places on it, and join them if nothing lies between.
 *
 * It asks only whether a straight line is clear, so it suits obstacles of any shape. Its way is
 * made of straight pieces, so it can come close to the shortest but never reach it.
 * Distances are in cells. An Rrt is a plain value, which borrows its obstacles. */
#pragma once

#include "base/random.h"
#include "world/path/passage.h"

enum { RRT_MOST_SAMPLES = 1500, RRT_SHORTCUTS = 150 };

typedef enum { RRT_GROWING, RRT_SHORTENING, RRT_FINISHED, RRT_GAVE_UP } RrtPhase;

typedef struct {
    Vec2 point;
    int parent;
} Branch;

typedef struct {
    RrtPhase phase;
    Probe probe;
    Random random;
    Vec2 goal;
    Branch branches[RRT_MOST_SAMPLES + 1]; /* the first is the start */
    int branch_count, samples, shortcuts;
    Vec2 way[RRT_MOST_SAMPLES + RRT_SHORTCUTS + 2]; /* from the goal back to the start */
    int way_count;
    float first_length, length; /* of the way: as found, and as it is now */
    Vec2 tried_from, tried_to;  /* the latest line, for those who watch */
} Rrt;

void rrt_begin(Rrt *rrt, const Obstacles *obstacles, Vec2 start, Vec2 goal, int seed);

/* Tries one sample, or one shortcut. False if there was nothing left to do. */
bool rrt_step(Rrt *rrt);
