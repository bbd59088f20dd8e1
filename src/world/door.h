/* The shape of a door as it opens, seen from above. A plain one is a thin panel that slides. A push
 * wall first sinks back from both its faces, until it is such a panel, and then slides too:
 *
 *     ###+-----+###      ###       ###      ###       ###
 *     ###|     |###      ###=======###      ###===    ###
 *     ###+-----+###      ###       ###      ###       ###
 *         shut            half open            sliding
 *
 * An opening runs from 0 (shut) to 1. Where there is a list of them, NULL means that all are shut.
 */
#pragma once

#include "world/level.h"

#define DOOR_PUSHED_BACK 0.5f /* the opening at which a push wall has become a panel */

static inline float door_opening(const float *openings, int index) {
    return openings ? openings[index] : 0;
}

/* How much of its width has gone into the wall. */
static inline float door_slide(const Door *door, float opening) {
    if (!door->is_push_wall) return opening;
    return max_float(opening - DOOR_PUSHED_BACK, 0) / (1 - DOOR_PUSHED_BACK);
}

/* From the middle of its cell to either face. */
static inline float door_half_depth(const Door *door, float opening) {
    return door->is_push_wall ? 0.5f * max_float(1 - opening / DOOR_PUSHED_BACK, 0) : 0;
}

/* Whether a machine can open it by walking up to it. */
static inline bool door_is_plain(const Door *door) {
    return door->key == KEY_NONE && door->waits == SIGNAL_NONE && !door->is_push_wall;
}

static inline bool cell_is_push_wall(const Level *level, const Cell *cell) {
    return cell->kind == CELL_DOOR && level->doors[cell->door].is_push_wall;
}

/* A wall, or a push wall that nothing can tell from one. */
static inline bool cell_looks_solid(const Level *level, const Cell *cell, const float *openings) {
    return cell->kind == CELL_WALL ||
           (cell_is_push_wall(level, cell) && door_opening(openings, cell->door) <= 0);
}

/* A wall, or a push wall that is still too thick to share its cell with a body. */
static inline bool cell_bars_bodies(const Level *level, const Cell *cell, const float *openings) {
    return cell->kind == CELL_WALL || (cell_is_push_wall(level, cell) &&
                                       door_opening(openings, cell->door) < DOOR_PUSHED_BACK);
}
