/* Step 3: the circles that a path can bend round, and how to find the near ones. They are the grown
 * pillars and props, and the ends of the other obstacles where those stick out.
 *
 * Each is filed under its nearest grid point. A flood spreads from a point over one quadrant, along
 * the grid lines, only ever outward and never through a wall. So it meets near circles first, and
 * in a maze it dies out within a few cells, as sight does. */
#pragma once

#include "world/path/crossing.h"
#include "world/path/obstacles.h"

enum { BENDS_NEAR_MAX = 128, BEND_NONE = -1 };

typedef struct {
    Circle *circles;
    int count;

    int columns, rows; /* of grid points: one more each way than there are cells */
    uint8_t *ways;    /* for each grid point, a bit for each Heading in which the flood can leave */
    int *first_filed; /* for each grid point, a circle ... */
    int *next_filed;  /* ... and for each circle, the next one there */
} Bends;

typedef struct {
    int circles[BENDS_NEAR_MAX];
    int count;
    int work; /* grid points visited */
} NearBends;

Bends bends_find(const Obstacles *obstacles, Arena *arena);

/* Up to `limit` circles that might be seen from a point, nearest first, in the quadrant from
 * `heading` round to its right. The four quadrants share no circle. If the level has fewer
 * than that in all, there is nothing to choose, and the east quadrant gets them all. */
NearBends bends_near(const Bends *bends, Vec2 point, Heading heading, int limit);
