/* Ground that moves. Everything that walks, looks or draws asks a Level how high the ground is, so
 * a lift needs nothing new from any of them: whoever moves lifts keeps a copy of the level, and
 * writes their heights into its cells. */
#pragma once

#include "world/level.h"

#include <string.h>

/* A level with cells of its own. It shares all else with the first, and lives in the arena. */
static inline Level *level_copy_ground(const Level *level, Arena *arena) {
    size_t count = (size_t)level_stride(level) * (size_t)(level->height + 2);
    Level *copy = ARENA_NEW(arena, Level, 1);
    *copy = *level;
    copy->arena = (Arena){0};
    copy->cells = memcpy(ARENA_NEW(arena, Cell, count), level->cells, count * sizeof(Cell));
    return copy;
}

static inline void lift_set_height(Level *level, const Lift *lift, float height) {
    for (int index = 0; index < lift->cell_count; index++)
        for (Corner corner = 0; corner < CORNER_COUNT; corner++)
            level->cells[lift->cells[index]].corner[corner] = height;
}

/* NULL where the ground is fixed. */
static inline const Lift *cell_lift(const Level *level, const Cell *cell) {
    return cell->lift ? &level->lifts[cell->lift - 1] : NULL;
}

static inline float lift_lowest(const Lift *lift) { return min_float(lift->from, lift->to); }
static inline float lift_highest(const Lift *lift) { return max_float(lift->from, lift->to); }

/* Whether a height is nearer to `to` than to `from`. */
static inline bool lift_is_nearer_far_end(const Lift *lift, float height) {
    return fabsf(height - lift->to) < fabsf(height - lift->from);
}
