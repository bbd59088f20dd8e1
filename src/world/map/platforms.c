/* Lifts: the touching cells of a lift's glyph are gathered into one platform. */
#include "world/ground.h"
#include "world/lift.h"
#include "world/map/reader.h"

static uint32_t glyph_of(const MapReader *reader, uint32_t index) {
    return layer_glyph(&reader->grid, level_column_of(reader->level, index),
                       level_row_of(reader->level, index));
}

static Place place_of(const MapReader *reader, uint32_t index) {
    return layer_place(&reader->grid, level_column_of(reader->level, index),
                       level_row_of(reader->level, index));
}

/* A flood from the first cell, in which the list of cells is its own queue. */
static void gather_cells(MapReader *reader, Lift *lift, uint32_t first) {
    Level *level = reader->level;
    const int sides[] = {-1, 1, -level_stride(level), level_stride(level)};
    int capacity = 0;
    uint32_t *cells = arena_grow(&level->arena, NULL, 0, &capacity, sizeof *cells);
    cells[lift->cell_count++] = first;
    level->cells[first].lift = (uint8_t)level->lift_count;
    for (int index = 0; index < lift->cell_count; index++) {
        for (int side = 0; side < COUNT_OF(sides); side++) {
            uint32_t next = (uint32_t)((int)cells[index] + sides[side]);
            if (level->cells[next].lift || glyph_of(reader, next) != glyph_of(reader, first))
                continue;
            level->cells[next].lift = (uint8_t)level->lift_count;
            cells = arena_grow(&level->arena, cells, lift->cell_count, &capacity, sizeof *cells);
            cells[lift->cell_count++] = next;
        }
    }
    lift->cells = cells;
}

static bool check_level(MapReader *reader, const Lift *lift) {
    for (int index = 0; index < lift->cell_count; index++) {
        const Cell *cell = &reader->level->cells[lift->cells[index]];
        if (cell->flat && cell->corner[0] == lift->from) continue;
        Place place = place_of(reader, lift->cells[index]);
        if (cell->flat)
            MAP_ERROR(reader, place, "this lift is not level: it is at %g here, but begins at %g",
                      (double)cell->corner[0], (double)lift->from);
        else
            MAP_ERROR(reader, place, "this lift is not level: the ground slopes here");
        MAP_MEND(reader, "give all its cells one height, with no ramp or hill; "
                         "two lifts that touch need a glyph each");
        return false;
    }
    return true;
}

static void warn_if_still(MapReader *reader, const Lift *lift) {
    if (lift->to != lift->from) return;
    MAP_WARNING(reader, lift->place, "this lift goes nowhere: it starts at %g, which is its 'to'",
                (double)lift->from);
    MAP_MEND(reader, "it starts at its height in [floor]; give 'to' the other landing's height");
}

static void add_lift(MapReader *reader, const Entry *entry, uint32_t first) {
    Level *level = reader->level;
    Place place = place_of(reader, first);
    if (!map_has_room(reader, level->lift_count, LEVEL_MAX_LIFTS, "lifts", place)) return;
    level->lifts = arena_grow(&level->arena, level->lifts, level->lift_count,
                              &reader->lift_capacity, sizeof(Lift));
    Lift *lift = &level->lifts[level->lift_count++];
    float from = level->cells[first].corner[0];
    *lift = (Lift){.from = from,
                   .to = isnan(entry->to) ? from : entry->to,
                   .waits = entry->thing.waits,
                   .once = entry->once,
                   .place = place};
    gather_cells(reader, lift, first);
    if (reader->heights_are_sound && check_level(reader, lift) && !isnan(entry->to))
        warn_if_still(reader, lift);
}

void platforms_place(MapReader *reader) {
    const Layer *grid = &reader->grid;
    for (int row = 0; row < grid->height; row++) {
        for (int column = 0; column < grid->lengths[row]; column++) {
            const Entry *entry = legend_find(&reader->legend, layer_glyph(grid, column, row));
            const Cell *cell = map_cell(reader, column, row);
            if (entry->is_lift && !cell->lift)
                add_lift(reader, entry, (uint32_t)(cell - reader->level->cells));
        }
    }
}

/* One that moves once may be a barrier, which nobody is meant to stand on at its upper end. */
static void check_headroom(MapReader *reader, const Lift *lift) {
    float top = lift_highest(lift), player = thing_types[THING_PLAYER].height;
    bool carries_up = !lift->once || lift->to > lift->from;
    for (int index = 0; carries_up && index < lift->cell_count; index++) {
        const Cell *cell = &reader->level->cells[lift->cells[index]];
        if (cell->sky || cell->ceiling >= top + player) continue;
        MAP_ERROR(reader, place_of(reader, lift->cells[index]),
                  "this lift has no headroom at %g: the ceiling here is at %g", (double)top,
                  (double)cell->ceiling);
        MAP_MEND(reader,
                 "raise the ceiling to at least %g; 'to' counts cells above z = 0, not steps",
                 (double)(top + player));
        return;
    }
}

void platforms_check_headroom(MapReader *reader) {
    for (int index = 0; reader->heights_are_sound && index < reader->level->lift_count; index++)
        check_headroom(reader, &reader->level->lifts[index]);
}
