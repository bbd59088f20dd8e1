#include "render/light/ambient.h"

#include "world/door.h"
#include "world/ground.h"

static const Color DUSK_COLOR = {0.15f, 0.15f, 0.27f};
#define SPILL_KEPT 0.5f /* of the sky's light, from one cell to the next */
enum { SPILL_CELLS = 4 };

static void spill_one_cell(const Level *level, float *shares) {
    int stride = level_stride(level);
    for (int index = stride; index < stride * (level->height + 1); index++) {
        CellKind kind = level->cells[index].kind;
        if (kind == CELL_WALL) continue;
        const int neighbours[] = {index - 1, index + 1, index - stride, index + stride};
        for (int side = 0; side < COUNT_OF(neighbours); side++)
            if (level->cells[neighbours[side]].kind != CELL_DOOR)
                shares[index] = max_float(shares[index], shares[neighbours[side]] * SPILL_KEPT);
    }
}

Ambient ambient_create(const Level *level, Arena *arena) {
    if (!level->has_sky) return (Ambient){level, NULL};
    int count = level_cell_count(level);
    float *shares = ARENA_NEW(arena, float, count);
    for (int index = 0; index < count; index++)
        shares[index] = level->cells[index].sky && level->cells[index].kind != CELL_WALL ? 1 : 0;
    for (int step = 0; step < SPILL_CELLS; step++) spill_one_cell(level, shares);
    return (Ambient){level, shares};
}

/* Blends between the centres of the four nearest cells, leaving out walls. */
static float sky_share(const Ambient *ambient, Vec2 point) {
    const Level *level = ambient->level;
    Vec2 shifted = vec2(point.x - 0.5f, point.y - 0.5f), within = ground_within_cell(shifted);
    float sum = 0, weights = 1e-6f;
    for (int corner = 0; corner < CORNER_COUNT; corner++) {
        int east = corner % 2, south = corner / 2;
        const Cell *cell =
            level_cell(level, floor_to_int(shifted.x) + east, floor_to_int(shifted.y) + south);
        if (cell_looks_solid(level, cell, NULL)) continue;
        float weight = (east ? within.x : 1 - within.x) * (south ? within.y : 1 - within.y);
        sum += weight * ambient->sky_shares[cell - level->cells];
        weights += weight;
    }
    return sum / weights;
}

/* 1 facing up, 0.72 facing down. The four sides of a wall get 0.94, 0.86, 0.7 and 0.62. */
static float side_shade(Vec3 normal) {
    float level_part = vec2_length(vec3_plan(normal));
    return 0.86f + 0.14f * normal.z - 0.04f * normal.x + 0.04f * normal.y + 0.04f * level_part -
           0.24f * square(normal.x);
}

Color ambient_light(const Ambient *ambient, const Sample *sample) {
    Color light = ambient->level->ambient;
    if (ambient->sky_shares)
        light =
            color_add(light, color_scale(DUSK_COLOR, sky_share(ambient, vec3_plan(sample->point))));
    return color_scale(light, side_shade(sample->normal));
}
