/* Whether a walker can pass from a cell into the next. It may fall where it cannot climb, so the
 * answer can differ on the way back. */
#pragma once

#include "world/ground.h"

#define WALKER_HEIGHT 0.76f
#define WALKER_STEP 0.25f
#define WALKER_SLOPE 1.0f
#define HEIGHT_ROUNDING 1e-4f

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

static inline bool crossing_has_room(const Cell *cell) {
    return cell->kind != CELL_WALL && cell->ceiling - ground_highest(cell) >= WALKER_HEIGHT;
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
        if (there - here > WALKER_STEP + HEIGHT_ROUNDING) return false;
        if (min_float(from->ceiling, to->ceiling) - max_float(here, there) < WALKER_HEIGHT)
            return false;
    }
    return true;
}
