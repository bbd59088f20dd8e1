#include "world/path/regions.h"

#include "world/door.h"
#include "world/path/crossing.h"

/* Past this many gates the answer is no longer quick, and it is left to the search. */
enum { GATES_TRIED_MAX = 256 };

static bool is_locked_door(const Level *level, const Cell *cell) {
    return cell->kind == CELL_DOOR && !door_is_plain(&level->doors[cell->door]);
}

static int neighbour(const Level *level, int cell, Heading heading) {
    return cell + heading_rows(heading) * level_stride(level) + heading_columns(heading);
}

static bool can_come_and_go(const Level *level, const Cell *a, const Cell *b, Heading heading) {
    return crossing_is_possible(a, b, heading) &&
           crossing_is_possible(b, a, heading_back(heading)) && !is_locked_door(level, a) &&
           !is_locked_door(level, b);
}

static void flood(Regions *regions, int first_cell, int region, int *stack) {
    const Level *level = regions->level;
    regions->of_cell[first_cell] = region;
    stack[0] = first_cell;
    for (int count = 1; count > 0;) {
        int cell = stack[--count];
        for (Heading heading = 0; heading < HEADING_COUNT; heading++) {
            int next = neighbour(level, cell, heading);
            if (regions->of_cell[next]) continue;
            if (!can_come_and_go(level, &level->cells[cell], &level->cells[next], heading))
                continue;
            regions->of_cell[next] = region;
            stack[count++] = next;
        }
    }
}

/* Returns the new count of gates. A long ledge makes one gate, not one for each of its cells. */
static int add_gates(Regions *regions, int cell, int count) {
    const Cell *cells = regions->level->cells;
    Region *region = &regions->items[regions->of_cell[cell]];
    for (Heading heading = 0; heading < HEADING_COUNT; heading++) {
        int next = neighbour(regions->level, cell, heading), to = regions->of_cell[next];
        if (to == regions->of_cell[cell] || to == regions->gates[region->first_gate].to) continue;
        if (!crossing_is_possible(&cells[cell], &cells[next], heading)) continue;
        regions->gates[++count] = (Gate){to, region->first_gate};
        region->first_gate = count;
    }
    return count;
}

Regions regions_find(const Level *level, Arena *arena) {
    int cell_count = level_cell_count(level);
    Regions regions = {level, ARENA_NEW(arena, int, cell_count),
                       ARENA_NEW(arena, Region, cell_count),
                       ARENA_NEW(arena, Gate, cell_count * HEADING_COUNT)};
    Arena scratch = {0};
    int *stack = ARENA_NEW(&scratch, int, cell_count);
    for (int cell = 0, count = 0; cell < cell_count; cell++) {
        if (regions.of_cell[cell] || !crossing_has_room(&level->cells[cell])) continue;
        flood(&regions, cell, ++count, stack);
        if (is_locked_door(level, &level->cells[cell]))
            regions.items[count].locked_door = &level->cells[cell];
    }
    arena_free(&scratch);
    for (int cell = 0, count = 0; cell < cell_count; cell++)
        if (regions.of_cell[cell]) count = add_gates(&regions, cell, count);
    return regions;
}

static int region_at(const Regions *regions, Vec2 point) {
    return regions->of_cell[level_cell_at(regions->level, point) - regions->level->cells];
}

static bool is_shut(const Region *region, const float *door_openings) {
    return region->locked_door && door_opening(door_openings, region->locked_door->door) <= 0;
}

static bool contains(const int *items, int count, int item) {
    for (int index = 0; index < count; index++)
        if (items[index] == item) return true;
    return false;
}

/* A shut door is in the middle of its cell, so one can step into that cell, or out if one starts
 * there, but not through. */
bool regions_may_connect(const Regions *regions, const float *door_openings, Vec2 from, Vec2 to) {
    int goal = region_at(regions, to), tried = 0;
    int reached[GATES_TRIED_MAX + 1] = {region_at(regions, from)}, count = 1;
    for (int index = 0; index < count; index++) {
        const Region *region = &regions->items[reached[index]];
        if (reached[index] == goal) return true;
        if (index > 0 && is_shut(region, door_openings)) continue;
        for (int gate = region->first_gate; gate; gate = regions->gates[gate].next) {
            if (++tried > GATES_TRIED_MAX) return true;
            if (!contains(reached, count, regions->gates[gate].to))
                reached[count++] = regions->gates[gate].to;
        }
    }
    return false;
}
