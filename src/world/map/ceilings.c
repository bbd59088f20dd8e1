/* Ceilings and open sky, from [ceiling] and the setting ceiling_height. */
#include "world/ground.h"
#include "world/map/reader.h"

static float highest_floor(const Level *level) {
    float highest = 0;
    for (int index = 0; index < level_cell_count(level); index++)
        if (level->cells[index].kind != CELL_WALL)
            highest = max_float(highest, ground_highest(&level->cells[index]));
    for (int index = 0; index < level->lift_count; index++)
        highest = max_float(highest, level->lifts[index].to);
    return highest;
}

static bool is_push_wall(const MapReader *reader, int column, int row) {
    return map_cell(reader, column, row)->kind == CELL_DOOR &&
           legend_find(&reader->legend, layer_glyph(&reader->grid, column, row))->is_push_wall;
}

/* A door keeps a lintel over it, however high the room and even under the sky. */
static void roof_cell(MapReader *reader, Cell *cell, uint32_t glyph, float usual) {
    cell->ceiling = usual;
    if (cell->kind == CELL_WALL) return;
    if (layer_steps(glyph) >= 0)
        cell->ceiling = (float)layer_steps(glyph) * reader->settings.height_step;
    else if (cell->kind == CELL_DOOR)
        cell->ceiling = min_float(usual, ground_highest(cell) + MAP_HEADROOM);
    else
        cell->sky = glyph == '*';
}

static void open_sky(Level *level) {
    int count = level_cell_count(level);
    for (int index = 0; index < count; index++)
        level->sky_height = max_float(level->sky_height, level->cells[index].ceiling);
    for (int index = 0; index < count; index++) {
        if (!level->cells[index].sky) continue;
        level->cells[index].ceiling = level->sky_height;
        level->has_sky = true;
    }
}

static void refuse_low_ceiling(MapReader *reader, const Layer *layer, int column, int row) {
    const Cell *cell = map_cell(reader, column, row);
    bool is_drawn = layer_steps(layer_glyph(layer, column, row)) >= 0;
    MAP_ERROR(reader,
              is_drawn ? layer_place(layer, column, row)
                       : settings_value(reader, "ceiling_height").place,
              "the ceiling, at %g, is not above the ground, at %g, in column %d of row %d",
              (double)cell->ceiling, (double)ground_highest(cell), column, row);
    diagnostics_locate(reader->diagnostics, (float)column + 0.5f, (float)row + 0.5f);
    if (is_drawn)
        MAP_MEND(reader, "raise it, or write . for the default; it counts steps of %g from z = 0",
                 (double)reader->settings.height_step);
    else
        MAP_MEND(reader, "raise it above %g, or remove the line; it is measured from z = 0",
                 (double)highest_floor(reader->level));
}

/* One wrong height usually covers many cells, so each is reported where it first does harm. */
static void check_headroom(MapReader *reader, const Layer *layer) {
    uint64_t reported = 0; /* a bit for the default, and one for each height */
    for (int row = 0; row < reader->level->height; row++) {
        for (int column = 0; column < reader->level->width; column++) {
            const Cell *cell = map_cell(reader, column, row);
            uint64_t bit = UINT64_C(1) << (layer_steps(layer_glyph(layer, column, row)) + 1);
            if (cell->kind == CELL_WALL || cell->ceiling > ground_highest(cell) || reported & bit ||
                is_push_wall(reader, column, row))
                continue;
            refuse_low_ceiling(reader, layer, column, row);
            reported |= bit;
        }
    }
    if (reported) reader->heights_are_sound = false;
}

void ceilings_read(MapReader *reader) {
    Level *level = reader->level;
    Layer layer =
        layer_read_heights(reader, &reader->sections[SECTION_CEILING], LAYER_OF_CELLS, "*");
    float usual = reader->settings.ceiling_height;
    if (isnan(usual)) usual = highest_floor(level) + MAP_HEADROOM;
    for (int row = -1; row <= level->height; row++)
        for (int column = -1; column <= level->width; column++)
            roof_cell(reader, map_cell(reader, column, row), layer_glyph(&layer, column, row),
                      usual);
    open_sky(level);
    if (reader->grid_is_sound && reader->heights_are_sound) check_headroom(reader, &layer);
}
