/* Makes sure that the player starts somewhere, and not inside anything. */
#include "world/ground.h"
#include "world/map/reader.h"
#include "world/tank.h"

#include <string.h>

static bool is_in_pillar(const Level *level, Vec2 point) {
    return level_cell_pillars_overlap(level, level_cell_at(level, point), (Circle){point, 0});
}

/* What a thing that stays put takes up of the floor. The radius is 0 if it is no obstacle. */
static Circle solid_outline(const Level *level, const Thing *thing) {
    const ThingType *type = &thing_types[thing->kind];
    bool stays = type->role == ROLE_PROP || thing->kind == THING_ARM || thing->kind == THING_CRANE;
    Circle outline = {vec3_plan(thing->position), stays ? type->radius : 0};
    if (thing->kind != THING_TANK) return outline;
    Sphere sphere = tank_sphere(level, thing);
    float head = thing->position.z + thing_types[THING_PLAYER].height;
    float rise = max_float(sphere.center.z - head, 0);
    outline.radius = sqrtf(max_float(square(sphere.radius) - square(rise), 0));
    return outline;
}

/* The name of what a point is inside, or NULL. */
static const char *solid_at(const Level *level, Vec2 point) {
    if (level_cell_at(level, point)->kind == CELL_WALL) return "wall";
    if (is_in_pillar(level, point)) return "pillar";
    for (const Thing *thing = level->things; thing < level->things + level->thing_count; thing++) {
        Circle outline = solid_outline(level, thing);
        if (vec2_distance(outline.center, point) < outline.radius)
            return thing_types[thing->kind].name;
    }
    return NULL;
}

/* By index in level->cells: whether a player in the middle would touch a solid thing. */
static const bool *list_crowded_cells(const Level *level, Arena *arena) {
    bool *crowded = ARENA_NEW(arena, bool, level_cell_count(level));
    for (const Thing *thing = level->things; thing < level->things + level->thing_count; thing++) {
        Circle outline = solid_outline(level, thing);
        if (outline.radius == 0) continue;
        outline.radius += thing_types[THING_PLAYER].radius;
        int reach = (int)ceilf(outline.radius), side = 2 * reach + 1;
        for (int index = 0; index < side * side; index++) {
            Vec2 middle = cell_center(floor_to_int(outline.center.x) + index % side - reach,
                                      floor_to_int(outline.center.y) + index / side - reach);
            if (vec2_distance(outline.center, middle) < outline.radius)
                crowded[level_cell_at(level, middle) - level->cells] = true;
        }
    }
    return crowded;
}

/* Starts the player in the middle of the open cell that is nearest to `wish`, or with NULL the
 * first in reading order. False if there is none. */
static bool start_in_open_cell(MapReader *reader, const Vec2 *wish) {
    Level *level = reader->level;
    const bool *crowded = list_crowded_cells(level, &reader->scratch);
    float nearest = INFINITY;
    for (int index = 0; index < level->width * level->height; index++) {
        Vec2 middle = cell_center(index % level->width, index / level->width);
        const Cell *cell = level_cell_at(level, middle);
        float distance = wish ? vec2_distance(*wish, middle) : 0;
        if (distance >= nearest || cell->kind != CELL_FLOOR || crowded[cell - level->cells] ||
            is_in_pillar(level, middle))
            continue;
        nearest = distance;
        level->start = ground_point(level, middle);
    }
    return nearest < INFINITY;
}

static void warn_of_no_start(MapReader *reader) {
    Vec3 start = reader->level->start;
    MAP_WARNING(reader, layer_place(&reader->grid, (int)start.x, (int)start.y),
                "there is no player start, so the player starts here");
    MAP_MEND(reader, "put an @ in the grid, or a player in [things]");
}

static void warn_of_moved_start(MapReader *reader, const char *solid) {
    Vec3 start = reader->level->start;
    MAP_WARNING(reader, reader->start, "the player is inside %s %s, and so starts at %g %g",
                strchr("aeiou", solid[0]) ? "an" : "a", solid, (double)start.x, (double)start.y);
    MAP_MEND(reader, MAP_MEND_POSITION);
}

void start_settle(MapReader *reader) {
    Level *level = reader->level;
    Vec2 wish = vec3_plan(level->start);
    bool given = reader->start.line > 0;
    const char *solid = solid_at(level, wish);
    if (!reader->grid_is_sound || (given && !solid)) return;
    if (!start_in_open_cell(reader, given ? &wish : NULL)) {
        MAP_ERROR(reader, layer_place(&reader->grid, 0, 0),
                  "the grid has no open cell to start in");
        MAP_MEND(reader, "draw floor with . and the player with @; a space is solid");
    } else if (given) {
        warn_of_moved_start(reader, solid);
    } else if (reader->diagnostics->errors == reader->earlier_errors) { /* none hid the player */
        warn_of_no_start(reader);
    }
}
