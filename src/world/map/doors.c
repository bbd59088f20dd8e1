/* Doors and push walls, and which way each one stands: across the gap in its wall. */
#include "world/ground.h"
#include "world/map/reader.h"
#include "world/motion.h"

static const float LOWEST_JAMB = 0.3f; /* ground this much higher or lower frames a door too */
enum { VOTES_FOR_DOOR = 1, VOTES_FOR_STEP = 3, VOTES_FOR_WALL = 4 };

/* The first cell in one direction that is not a door. */
static const Cell *past_doors(const Level *level, int column, int row, int east, int south) {
    const Cell *cell = level_cell(level, column, row);
    while (cell->kind == CELL_DOOR) cell += south * level_stride(level) + east;
    return cell;
}

/* How much the cells in one direction look like the door's frame. It looks past other doors, to the
 * far jamb of a double door. */
static int frame_votes(const Level *level, int column, int row, int east, int south) {
    const Cell *door = level_cell(level, column, row),
               *next = past_doors(level, column, row, east, south);
    int votes =
        level_cell(level, column + east, row + south)->kind == CELL_DOOR ? VOTES_FOR_DOOR : 0;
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

/* `way` is -1 or 1. */
static const Cell *cell_beside(const Level *level, const Door *door, int way) {
    return past_doors(level, door->column, door->row, door->along_x ? way : 0,
                      door->along_x ? 0 : way);
}

static const Cell *cell_joined(const Level *level, const Door *door, int way) {
    return past_doors(level, door->column, door->row, door->along_x ? 0 : way,
                      door->along_x ? way : 0);
}

static void warn_if_no_passage(MapReader *reader, const Door *door) {
    const Level *level = reader->level;
    const Cell *before = cell_joined(level, door, -1), *behind = cell_joined(level, door, 1);
    float ground = ground_highest(level_cell(level, door->column, door->row));
    float lower = min_float(ground_lowest(before), ground_lowest(behind));
    if (before->kind == CELL_WALL || behind->kind == CELL_WALL) {
        MAP_WARNING(reader, door->place, "this pushwall joins nothing");
        MAP_MEND(reader, "put open cells on two opposite sides of it, and walls on the other two");
    } else if (!motion_can_step(ground, lower)) {
        MAP_WARNING(reader, door->place, "this pushwall stands in a pit: its floor is at %g",
                    (double)ground);
        MAP_MEND(reader,
                 "give it the height of the cells that it joins; in [floor], # is height 0");
    }
}

static void disguise_push_wall(MapReader *reader, Door *door) {
    for (int way = -1; way <= 1 && door->texture == TEXTURE_NONE; way += 2) {
        const Cell *beside = cell_beside(reader->level, door, way);
        if (beside->kind == CELL_WALL) door->texture = beside->texture;
    }
    if (door->texture == TEXTURE_NONE) door->texture = reader->legend.wall;
    map_cell(reader, door->column, door->row)->side_texture = door->texture;
    if (reader->grid_is_sound && reader->heights_are_sound) warn_if_no_passage(reader, door);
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
                                               .place = place,
                                               .waits = entry->thing.waits,
                                               .is_push_wall = entry->is_push_wall};
    if (entry->is_push_wall) disguise_push_wall(reader, &level->doors[level->door_count - 1]);
}

void doors_place(MapReader *reader) {
    for (int row = 0; row < reader->level->height; row++)
        for (int column = 0; column < reader->level->width; column++)
            if (map_cell(reader, column, row)->kind == CELL_DOOR) add_door(reader, column, row);
}

/* A lintel would give it away, so it is as high as the higher of the cells that it joins. */
static void roof_push_wall(MapReader *reader, const Door *door) {
    Cell *cell = map_cell(reader, door->column, door->row);
    cell->ceiling = ground_highest(cell);
    cell->sky = true;
    for (int way = -1; way <= 1; way += 2) {
        const Cell *joined = cell_joined(reader->level, door, way);
        if (joined->kind != CELL_WALL) cell->ceiling = max_float(cell->ceiling, joined->ceiling);
        cell->sky = cell->sky && joined->sky;
    }
}

void doors_roof_push_walls(MapReader *reader) {
    for (int index = 0; index < reader->level->door_count; index++)
        if (reader->level->doors[index].is_push_wall)
            roof_push_wall(reader, &reader->level->doors[index]);
}
