/* What an arena needs: places where any machine of a wave fits, and no way out. */
#include "world/map/reader.h"

#define LEAST_SPREAD 4.0f /* or a player who stands among the spawns keeps them all shut */

static bool is_on_prop(const Level *level, Circle room) {
    for (const Thing *thing = level->things; thing < level->things + level->thing_count; thing++)
        if (thing_types[thing->kind].role == ROLE_PROP && thing->radius > 0 &&
            vec2_distance(vec3_plan(thing->position), room.center) < thing->radius + room.radius)
            return true;
    return false;
}

/* The rover is the widest that comes, and the gunner the tallest. NULL if nothing is wrong. */
static const char *fault_of(const Level *level, const Thing *spawn) {
    Circle room = {vec3_plan(spawn->position), thing_types[THING_ROVER].radius};
    const Cell *cell = level_cell_at(level, room.center);
    if (cell->kind == CELL_WALL) return "is inside a wall";
    if (cell->kind == CELL_DOOR) return "is in a doorway";
    if (cell->lift) return "is on a lift";
    if (!cell->sky && cell->ceiling - spawn->position.z < thing_types[THING_GUNNER].height)
        return "is under too low a ceiling";
    if (level_cell_pillars_overlap(level, cell, room)) return "is too near a pillar";
    return is_on_prop(level, room) ? "is too near a prop" : NULL;
}

static void check_room(MapReader *reader, const Thing *spawn) {
    const char *fault = fault_of(reader->level, spawn);
    if (!fault) return;
    MAP_ERROR(reader, spawn->place, "this spawn %s", fault);
    MAP_MEND(reader, "move it to fixed floor, with %g clear all round and %g above",
             (double)thing_types[THING_ROVER].radius, (double)thing_types[THING_GUNNER].height);
}

static bool are_spread(const Thing *const *spawns, int count) {
    for (int first = 0; first < count; first++)
        for (int second = 0; second < first; second++)
            if (vec2_distance(vec3_plan(spawns[first]->position),
                              vec3_plan(spawns[second]->position)) >= LEAST_SPREAD)
                return true;
    return false;
}

static void check_arena(MapReader *reader, const Thing *const *spawns, int count) {
    Place setting = settings_value(reader, "mode").place;
    if (reader->level->has_exit) {
        MAP_ERROR(reader, setting, "an arena is endless, but this map has an exit");
        MAP_MEND(reader, "make the exit (X) a floor, or remove this line");
    }
    if (count == 0) {
        MAP_ERROR(reader, setting, "this arena has no spawn for its machines to arrive at");
        MAP_MEND(reader, "add a few under [things], far apart, as in: spawn 1.5 1.5");
    } else if (!are_spread(spawns, count)) {
        MAP_WARNING(reader, spawns[0]->place, "nothing can arrive while the player stands here");
        MAP_MEND(reader, "add a spawn at least %g cells from this one", (double)LEAST_SPREAD);
    }
    for (int index = 0; index < count; index++) check_room(reader, spawns[index]);
}

void spawns_check(MapReader *reader) {
    const Level *level = reader->level;
    const Thing *spawns[LEVEL_MAX_SPAWNS];
    int count = 0;
    if (reader->diagnostics->errors > reader->earlier_errors) return; /* a line may be lost */
    for (const Thing *thing = level->things; thing < level->things + level->thing_count; thing++) {
        if (thing->kind != THING_SPAWN) continue;
        if (!map_has_room(reader, count, LEVEL_MAX_SPAWNS, "spawns", thing->place)) return;
        spawns[count++] = thing;
    }
    if (reader->settings.mode == MAP_MODE_ARENA) {
        check_arena(reader, spawns, count);
    } else if (count > 0) {
        MAP_WARNING(reader, spawns[0]->place, "a spawn does nothing unless the map is an arena");
        MAP_MEND(reader, "add this line at the top: mode = arena");
    }
}
