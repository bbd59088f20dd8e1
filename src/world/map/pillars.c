/* Pillars, and for each cell the list of those that overlap it, so that a ray tests only the few
 * that it may meet. The lists lie end to end in one array: count, share out the room, then fill. */
#include "world/map/reader.h"

enum { MOST_CELLS_COVERED = 5 * 5 }; /* by a pillar of radius 2 */

typedef struct {
    Cell *cells[MOST_CELLS_COVERED];
    int count;
} Footprint;

static bool overlaps_cell(Circle circle, int column, int row) {
    Vec2 nearest = vec2(clamp_float(circle.center.x, (float)column, (float)column + 1),
                        clamp_float(circle.center.y, (float)row, (float)row + 1));
    return vec2_distance(nearest, circle.center) < circle.radius;
}

/* The cells of the grid that a circle overlaps. */
static Footprint footprint_of(const MapReader *reader, Circle circle) {
    Footprint footprint = {.count = 0};
    int west = max_int(floor_to_int(circle.center.x - circle.radius), 0);
    int east = min_int(floor_to_int(circle.center.x + circle.radius), reader->level->width - 1);
    int north = max_int(floor_to_int(circle.center.y - circle.radius), 0);
    int south = min_int(floor_to_int(circle.center.y + circle.radius), reader->level->height - 1);
    for (int row = north; row <= south; row++)
        for (int column = west; column <= east; column++)
            if (overlaps_cell(circle, column, row))
                footprint.cells[footprint.count++] = map_cell(reader, column, row);
    return footprint;
}

/* A pillar may stand half in a wall, as a pilaster or a rounded corner. */
static void warn_if_buried(MapReader *reader, const Footprint *footprint, Place place) {
    if (!reader->grid_is_sound) return;
    for (int index = 0; index < footprint->count; index++)
        if (footprint->cells[index]->kind != CELL_WALL) return;
    MAP_WARNING(reader, place, "this pillar is inside a wall");
    MAP_MEND(reader, MAP_MEND_POSITION);
}

void pillars_add(MapReader *reader, const Entry *entry, Vec2 center, Place place) {
    Level *level = reader->level;
    Pillar pillar = {{center, entry->thing.radius}, entry->texture, place};
    Footprint footprint = footprint_of(reader, pillar.circle);
    if (!map_has_room(reader, level->pillar_count, MAP_MAX_PILLARS, "pillars", place)) return;
    for (int index = 0; index < footprint.count; index++)
        if (!map_has_room(reader, footprint.cells[index]->pillar_count, MAP_MAX_PILLARS_IN_CELL,
                          "pillars in one cell", place))
            return;
    for (int index = 0; index < footprint.count; index++) footprint.cells[index]->pillar_count++;
    warn_if_buried(reader, &footprint, place);
    level->pillars = arena_grow(&level->arena, level->pillars, level->pillar_count,
                                &reader->pillar_capacity, sizeof pillar);
    level->pillars[level->pillar_count++] = pillar;
}

void pillars_list_by_cell(MapReader *reader) {
    Level *level = reader->level;
    uint32_t total = 0;
    for (int index = 0; index < level_cell_count(level); index++) {
        Cell *cell = &level->cells[index];
        cell->first_pillar = total;
        total += cell->pillar_count;
        cell->pillar_count = 0;
    }
    level->cell_pillars = ARENA_NEW(&level->arena, uint32_t, total);
    for (int pillar = 0; pillar < level->pillar_count; pillar++) {
        Footprint footprint = footprint_of(reader, level->pillars[pillar].circle);
        for (int index = 0; index < footprint.count; index++) {
            Cell *cell = footprint.cells[index];
            level->cell_pillars[cell->first_pillar + cell->pillar_count++] = (uint32_t)pillar;
        }
    }
}
