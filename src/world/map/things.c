/* Things, from the grid's glyphs and then from the lines of [things]. */
#include "base/number.h"
#include "world/ground.h"
#include "world/map/reader.h"
#include "world/tank.h"

static const float LAMP_DROP = 0.12f;          /* below the ceiling */
static const float TOUCHING = 0.005f;          /* a tank may overlap this much */
static const float OUTDOOR_LAMP_HEIGHT = 1.5f; /* above the ground */

static float hang_lamp(MapReader *reader, const Entry *entry, Vec3 ground, Place place) {
    const Cell *cell = level_cell_at(reader->level, vec3_plan(ground));
    float room = cell->ceiling - ground.z, usual = max_float(room - LAMP_DROP, room / 2);
    if (isnan(entry->thing.height))
        return ground.z + (cell->sky ? min_float(usual, OUTDOOR_LAMP_HEIGHT) : usual);
    if (entry->thing.height < room || cell->sky) return ground.z + entry->thing.height;
    if (reader->heights_are_sound && cell->kind != CELL_WALL) {
        MAP_WARNING(reader, place, "this light is not below the ceiling, so it is lowered");
        MAP_MEND(reader, "give it a height under %g", (double)room);
    }
    return ground.z + usual;
}

static void place_player(MapReader *reader, const Entry *entry, Vec3 ground, Place place) {
    if (reader->start.line > 0) {
        MAP_ERROR(reader, place, "there is already a player, on line %d", reader->start.line);
        MAP_MEND(reader, "keep one start: either an @ in the grid or a player in [things]");
        return;
    }
    reader->start = place;
    reader->level->start = ground;
    reader->level->start_facing = entry->thing.facing;
}

/* "a wall" or "the ceiling" if the sphere goes through that in this cell, and otherwise NULL. */
static const char *pierced_in_cell(const Level *level, Sphere sphere, int column, int row) {
    const Cell *cell = level_cell(level, column, row);
    bool is_wall = cell->kind == CELL_WALL;
    Vec3 nearest = vec3(clamp_float(sphere.center.x, (float)column, (float)column + 1),
                        clamp_float(sphere.center.y, (float)row, (float)row + 1),
                        is_wall ? sphere.center.z : max_float(sphere.center.z, cell->ceiling));
    if (cell->sky || vec3_distance(nearest, sphere.center) >= sphere.radius - TOUCHING) return NULL;
    return is_wall ? "a wall" : "the ceiling";
}

static void warn_if_tank_pierces(MapReader *reader, const Thing *tank) {
    Sphere sphere = tank_sphere(reader->level, tank);
    int reach = (int)ceilf(sphere.radius), side = 2 * reach + 1;
    for (int index = 0; index < side * side; index++) {
        const char *pierced = pierced_in_cell(reader->level, sphere,
                                              floor_to_int(sphere.center.x) + index % side - reach,
                                              floor_to_int(sphere.center.y) + index / side - reach);
        if (!pierced) continue;
        MAP_WARNING(reader, tank->place, "this tank pokes through %s", pierced);
        MAP_MEND(reader, "move it, give it a radius under %g, or make more room",
                 (double)sphere.radius);
        return;
    }
}

static void warn_if_too_tall(MapReader *reader, const Thing *machine) {
    const ThingType *type = &thing_types[machine->kind];
    const Cell *cell = level_cell_at(reader->level, vec3_plan(machine->position));
    if (cell->sky || cell->ceiling - machine->position.z >= type->height) return;
    MAP_WARNING(reader, machine->place, "this %s is too tall for the ceiling here", type->name);
    MAP_MEND(reader, "raise the ceiling to at least %g above its ground", (double)type->height);
}

/* Machines keep off lifts, and a tank is fixed. A crane is never destroyed. */
static void refuse_misuse(MapReader *reader, Thing *thing) {
    const ThingType *type = &thing_types[thing->kind];
    bool cannot_ride =
        thing->kind == THING_TANK || (type->role == ROLE_MACHINE && thing->kind != THING_DRONE);
    if (cannot_ride && level_cell_at(reader->level, vec3_plan(thing->position))->lift) {
        MAP_ERROR(reader, thing->place, "this %s is on a lift, which cannot carry it", type->name);
        MAP_MEND(reader, "move it to fixed ground");
    }
    if (thing->kind == THING_CRANE && thing->sends != SIGNAL_NONE) {
        MAP_WARNING(reader, thing->place, "a crane cannot be destroyed, so it sends nothing");
        MAP_MEND(reader, "put its sends= on another machine");
        thing->sends = SIGNAL_NONE;
    }
}

static void add_thing(MapReader *reader, const Entry *entry, Vec3 ground, Place place) {
    Level *level = reader->level;
    if (!map_has_room(reader, level->thing_count, MAP_MAX_THINGS, "things", place)) return;
    Thing thing = entry->thing;
    thing.position = ground;
    thing.place = place;
    refuse_misuse(reader, &thing);
    if (thing.kind == THING_LIGHT) {
        if (!map_has_room(reader, reader->lamp_count++, MAP_MAX_LAMPS, "lights", place)) return;
        thing.position.z = hang_lamp(reader, entry, ground, place);
    }
    if (level_cell_at(level, vec3_plan(ground))->kind == CELL_WALL && reader->grid_is_sound &&
        thing_types[thing.kind].role != ROLE_ZONE && thing.kind != THING_SPAWN) {
        MAP_WARNING(reader, place, "this %s is inside a wall", thing_types[thing.kind].name);
        MAP_MEND(reader, MAP_MEND_POSITION);
    } else if (reader->grid_is_sound && reader->heights_are_sound) {
        if (thing.kind == THING_TANK) warn_if_tank_pierces(reader, &thing);
        if (thing_types[thing.kind].role == ROLE_MACHINE) warn_if_too_tall(reader, &thing);
    }
    level->things = arena_grow(&level->arena, level->things, level->thing_count,
                               &reader->thing_capacity, sizeof thing);
    level->things[level->thing_count++] = thing;
}

static void place_entry(MapReader *reader, const Entry *entry, Vec2 point, Place place) {
    Vec3 ground = ground_point(reader->level, point);
    switch (entry->thing.kind) {
    case THING_PLAYER: place_player(reader, entry, ground, place); break;
    case THING_PILLAR: pillars_add(reader, entry, point, place); break;
    default: add_thing(reader, entry, ground, place);
    }
}

static void place_glyphs(MapReader *reader) {
    const Layer *grid = &reader->grid;
    for (int row = 0; row < grid->height; row++) {
        for (int column = 0; column < grid->lengths[row]; column++) {
            const Entry *entry = legend_find(&reader->legend, layer_glyph(grid, column, row));
            if (!entry->has_thing) continue;
            place_entry(reader, entry, cell_center(column, row), layer_place(grid, column, row));
        }
    }
}

static bool read_coordinate(MapReader *reader, Snippet *rest, const char *axis, int cells,
                            float *coordinate) {
    Word word;
    bool found = words_next(rest, &word, reader->diagnostics);
    if (!found || word.value.text) {
        MAP_ERROR(reader, found ? word.name.place : rest->place, "expected the number %s", axis);
        MAP_MEND(reader, "write KIND X Y and then any keys, as in: gunner 5.5 3.5 facing=180");
        return false;
    }
    double number = 0;
    if (cells > 0 && number_parse(word.name.text, &number) && (number < 0 || number > cells)) {
        MAP_ERROR(reader, word.name.place, "%s = %s is outside the grid", axis, word.name.text);
        MAP_MEND(reader, "keep %s between 0 and %d", axis, cells);
        return false;
    }
    return number_read(word.name, axis, 0, (float)(cells > 0 ? cells : LEVEL_MAX_SIDE), coordinate,
                       reader->diagnostics);
}

/* Without a grid the line is still checked, but nothing is placed. */
static void read_line(MapReader *reader, Snippet rest) {
    const Level *level = reader->level;
    Word kind;
    Entry entry;
    Vec2 point;
    if (!words_next(&rest, &kind, reader->diagnostics) ||
        !entry_read_kind(reader, kind, ENTRY_IN_THINGS, &entry) ||
        !read_coordinate(reader, &rest, "X", level->width, &point.x) ||
        !read_coordinate(reader, &rest, "Y", level->height, &point.y))
        return;
    entry_read_keys(reader, rest, ENTRY_IN_THINGS, &entry);
    if (level->cells) place_entry(reader, &entry, point, entry.place);
}

void things_place(MapReader *reader) {
    const Section *section = &reader->sections[SECTION_THINGS];
    place_glyphs(reader);
    for (int index = 0; index < section->count; index++) {
        if (map_is_hopeless(reader) || reader->over_limit) return;
        read_line(reader, section->lines[index]);
    }
}
