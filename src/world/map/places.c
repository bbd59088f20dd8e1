/* Ties the level to its file both ways: from a cell to its character, and from a finding to the
 * point in the world that it is about. */
#include "world/map/reader.h"

#include <string.h>

static void keep_rows(MapReader *reader, LayerKind kind) {
    const Section *section = &reader->sections[kind];
    LayerPlaces *layer = &reader->level->layers[kind];
    *layer = (LayerPlaces){ARENA_NEW(&reader->level->arena, Place, section->count), section->count};
    for (int row = 0; row < section->count; row++) layer->rows[row] = section->lines[row].place;
}

static bool find_in_layers(const Level *level, Place place, Vec2 *point) {
    for (int kind = 0; kind < LAYER_COUNT; kind++) {
        float inset = kind == LAYER_TERRAIN ? 0 : 0.5f;
        for (int row = 0; row < level->layers[kind].count; row++) {
            if (level->layers[kind].rows[row].line != place.line) continue;
            *point = vec2((float)(place.column - 1) + inset, (float)row + inset);
            return true;
        }
    }
    return false;
}

static bool find_among_things(const Level *level, Place place, Vec2 *point) {
    *point = vec2(NAN, NAN);
    if (level->start_place.line == place.line) *point = vec3_plan(level->start);
    for (int index = 0; index < level->thing_count; index++)
        if (level->things[index].place.line == place.line)
            *point = vec3_plan(level->things[index].position);
    for (int index = 0; index < level->pillar_count; index++)
        if (level->pillars[index].place.line == place.line)
            *point = level->pillars[index].circle.center;
    return !isnan(point->x);
}

static void locate(const MapReader *reader, Finding *finding) {
    Place place = finding->place;
    Vec2 point;
    if (finding->is_located || strcmp(place.path, reader->file.path) != 0) return;
    if (!find_in_layers(reader->level, place, &point) &&
        !find_among_things(reader->level, place, &point))
        return;
    finding->is_located = true;
    finding->x = point.x;
    finding->y = point.y;
}

void places_keep(MapReader *reader) {
    Level *level = reader->level;
    for (int kind = 0; kind < LAYER_COUNT; kind++) keep_rows(reader, (LayerKind)kind);
    level->start_place = reader->start.line > 0
                             ? reader->start
                             : level_cell_place(level, (int)level->start.x, (int)level->start.y);
    for (int index = 0; index < reader->diagnostics->count; index++)
        locate(reader, &reader->diagnostics->findings[index]);
}
