/* Whether a walker can pass from a cell into the next. It may fall where it cannot climb, so the
 * answer can differ on the way back. */
#pragma once

#include "world/ground.h"
#include "world/motion.h"

#define WALKER_HEIGHT 0.76f     /* the tallest walker's */
#define CROSSING_ROUNDING 1e-4f /* so that a step or slope exactly at its limit is allowed */

/* Each is a right turn from the one before. */
typedef enum { HEADING_EAST, HEADING_SOUTH, HEADING_WEST, HEADING_NORTH, HEADING_COUNT } Heading;

static inline int heading_columns(Heading heading) {
    return (heading == HEADING_EAST) - (heading == HEADING_WEST);
}

static inline int heading_rows(Heading heading) {
    return (heading == HEADING_SOUTH) - (heading == HEADING_NORTH);
}

static inline Heading heading_right(Heading heading) { return (heading + 1) % HEADING_COUNT; }
static inline Heading heading_back(Heading heading) { return (heading + 2) % HEADING_COUNT; }

static inline float crossing_roof(const Cell *cell) { return cell->sky ? INFINITY : cell->ceiling; }

/* Walkers keep off lifts, so no path depends on where one is. */
static inline bool crossing_has_room(const Cell *cell) {
    return cell->kind != CELL_WALL && !cell->lift &&
           crossing_roof(cell) - ground_highest(cell) >= WALKER_HEIGHT;
}

/* The ground along a side is a straight line, so its two ends tell all. */
static inline bool crossing_is_possible(const Cell *from, const Cell *to, Heading heading) {
    static const Corner side_ends[HEADING_COUNT][2] = {{NORTH_EAST, SOUTH_EAST},
                                                       {SOUTH_WEST, SOUTH_EAST},
                                                       {NORTH_WEST, SOUTH_WEST},
                                                       {NORTH_WEST, NORTH_EAST}};
    if (!crossing_has_room(from) || !crossing_has_room(to)) return false;
    for (int end = 0; end < 2; end++) {
        float here = from->corner[side_ends[heading][end]];
        float there = to->corner[side_ends[heading_back(heading)][end]];
        if (there - here > MOTION_HIGHEST_STEP + CROSSING_ROUNDING) return false;
        if (min_float(crossing_roof(from), crossing_roof(to)) - max_float(here, there) <
            WALKER_HEIGHT)
            return false;
    }
    return true;
}
