/* Doors, and which way each one stands: across the gap in its wall. */
#include "world/ground.h"
#include "world/map/reader.h"

static const float LOWEST_JAMB = 0.3f; /* ground this much higher or lower frames a door too */
enum { VOTES_FOR_DOOR = 1, VOTES_FOR_STEP = 3, VOTES_FOR_WALL = 4 };

/* How much the cells in one direction look like the door's frame. It looks past other doors, to the
 * far jamb of a double door. */
static int frame_votes(const Level *level, int column, int row, int east, int south) {
    const Cell *door = level_cell(level, column, row), *next = NULL;
    int distance = 0;
    do {
        distance++;
        next = level_cell(level, column + east * distance, row + south * distance);
    } while (next->kind == CELL_DOOR);
    int votes = distance > 1 ? VOTES_FOR_DOOR : 0;
    if (next->kind == CELL_WALL) return votes + VOTES_FOR_WALL;
    bool is_step = ground_lowest(next) > ground_highest(door) + LOWEST_JAMB ||
                   ground_highest(next) < ground_lowest(door) - LOWEST_JAMB;
    return is_step ? votes + VOTES_FOR_STEP : votes;
}

static bool runs_along_x(MapReader *reader, int column, int row) {
    const Level *level = reader->level;
    int along_x = frame_votes(level, column, row, -1, 0) + frame_votes(level, column, row, 1, 0);
    int along_y = frame_votes(level, column, row, 0, -1) + frame_votes(level, column, row, 0, 1);
    if (along_x == along_y && along_x < 2 * VOTES_FOR_STEP && reader->grid_is_sound &&
        reader->heights_are_sound) {
        MAP_WARNING(reader, layer_place(&reader->grid, column, row),
                    "nothing shows which way this door stands, so it runs east to west");
        MAP_MEND(reader, "put walls on two opposite sides of it");
    }
    return along_x >= along_y;
}

static void add_door(MapReader *reader, int column, int row) {
    Level *level = reader->level;
    Place place = layer_place(&reader->grid, column, row);
    if (!map_has_room(reader, level->door_count, MAP_MAX_DOORS, "doors", place)) return;
    const Entry *entry = legend_find(&reader->legend, layer_glyph(&reader->grid, column, row));
    level->doors = arena_grow(&level->arena, level->doors, level->door_count,
                              &reader->door_capacity, sizeof(Door));
    map_cell(reader, column, row)->door = (int16_t)level->door_count;
    level->doors[level->door_count++] = (Door){.column = column,
                                               .row = row,
                                               .along_x = runs_along_x(reader, column, row),
                                               .key = (Key)entry->key,
                                               .texture = entry->texture,
                                               .place = place};
}

void doors_place(MapReader *reader) {
    for (int row = 0; row < reader->level->height; row++)
        for (int column = 0; column < reader->level->width; column++)
            if (map_cell(reader, column, row)->kind == CELL_DOOR) add_door(reader, column, row);
}
