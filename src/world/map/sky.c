/* Lifts the sky clear of whoever may stand under it. Sight lines and the picture both take all the
 * action to lie below sky_height, but a block that nobody gets onto may be as high as the walls. */
#include "world/ground.h"
#include "world/lift.h"
#include "world/map/reader.h"
#include "world/motion.h"
#include "world/path/queue.h"

typedef struct {
    const Level *level;
    Queue shore; /* cells beside the flood, lowest first */
    bool *met;   /* by index in level->cells */
} Flood;

static void meet(Flood *flood, int index) {
    const Cell *cell = &flood->level->cells[index];
    if (cell->kind == CELL_WALL || flood->met[index]) return;
    flood->met[index] = true;
    float lowest = ground_lowest(cell);
    if (cell->lift) lowest = min_float(lowest, cell_lift(flood->level, cell)->to);
    queue_add(&flood->shore, (QueueEntry){lowest, index});
}

static bool has_gentle_part(const Cell *cell) {
    return motion_can_climb(ground_triangle_slope(cell, true)) ||
           motion_can_climb(ground_triangle_slope(cell, false));
}

/* Headroom counts from the middle of a cell, so that the tip of a hill does not lift every wall;
 * but a player on that tip must fit too. Nobody gets higher up a cliff than `limit`. */
static float height_over_cell(const Level *level, const Cell *cell, float limit) {
    if (cell->lift) return max_float(cell->corner[0], cell_lift(level, cell)->to) + MAP_HEADROOM;
    float middle = min_float(ground_height_in(cell, vec2(0.5f, 0.5f)), limit);
    float tip = min_float(ground_highest(cell), limit);
    return max_float(middle + MAP_HEADROOM, tip + thing_types[THING_PLAYER].height);
}

/* Water that rises from the start by one step or slope at a time. It covers all that the player can
 * walk, ride, drop or leap to, and perhaps more. */
static float height_for_player(const Level *level, Arena *arena) {
    int stride = level_stride(level), count = stride * (level->height + 2);
    const int sides[] = {-1, 1, -stride, stride};
    Flood flood = {level, {ARENA_NEW(arena, QueueEntry, count), 0}, ARENA_NEW(arena, bool, count)};
    float water = level->start.z, height = 0;
    meet(&flood, (int)(level_cell_at(level, vec3_plan(level->start)) - level->cells));
    while (flood.shore.count > 0) {
        QueueEntry next = queue_take_least(&flood.shore);
        if (!motion_can_step(water, next.estimate)) break;
        const Cell *cell = &level->cells[next.node];
        if (has_gentle_part(cell)) water = max_float(water, ground_highest(cell));
        if (cell->lift) water = max_float(water, cell_lift(level, cell)->to);
        if (cell->sky) height = max_float(height, height_over_cell(level, cell, water));
        for (int side = 0; side < COUNT_OF(sides); side++) meet(&flood, next.node + sides[side]);
    }
    return height;
}

/* A machine must see and be seen, even on a perch that the player never gets to. */
static float height_for_machines(const Level *level) {
    float height = 0;
    for (const Thing *thing = level->things; thing < level->things + level->thing_count; thing++) {
        const ThingType *type = &thing_types[thing->kind];
        if (type->role == ROLE_MACHINE && level_cell_at(level, vec3_plan(thing->position))->sky)
            height = max_float(height, thing->position.z + max_float(type->height, MAP_HEADROOM));
    }
    return height;
}

void sky_lift(MapReader *reader) {
    Level *level = reader->level;
    if (!level->has_sky) return;
    float needed =
        max_float(height_for_player(level, &reader->scratch), height_for_machines(level));
    level->sky_height = max_float(level->sky_height, needed);
    for (int index = 0; index < level_cell_count(level); index++)
        if (level->cells[index].sky) level->cells[index].ceiling = level->sky_height;
}
