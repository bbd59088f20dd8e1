/* Makes sure that the player starts somewhere, and not inside anything. */
#include "world/ground.h"
#include "world/map/reader.h"

static bool is_in_pillar(const Level *level, Vec2 point) {
    const Cell *cell = level_cell_at(level, point);
    for (int index = 0; index < cell->pillar_count; index++) {
        Circle circle = level_cell_pillar(level, cell, index)->circle;
        if (vec2_distance(circle.center, point) < circle.radius) return true;
    }
    return false;
}

/* Starts the player in the middle of the open cell that is nearest to `wish`, or with NULL the
 * first in reading order. False if there is none. */
static bool start_in_open_cell(Level *level, const Vec2 *wish) {
    float nearest = INFINITY;
    for (int index = 0; index < level->width * level->height; index++) {
        int column = index % level->width, row = index / level->width;
        Vec2 middle = vec2((float)column + 0.5f, (float)row + 0.5f);
        float distance = wish ? vec2_distance(*wish, middle) : 0;
        if (distance >= nearest || level_cell(level, column, row)->kind != CELL_FLOOR ||
            is_in_pillar(level, middle))
            continue;
        nearest = distance;
        level->start = vec3_at(middle, ground_height(level, middle));
    }
    return nearest < INFINITY;
}

static void warn_of_no_start(MapReader *reader) {
    Vec3 start = reader->level->start;
    MAP_WARNING(reader, layer_place(&reader->grid, (int)start.x, (int)start.y),
                "there is no player start, so the player starts here");
    MAP_MEND(reader, "put an @ in the grid, or a player in [things]");
}

static void warn_of_moved_start(MapReader *reader, bool in_wall) {
    Vec3 start = reader->level->start;
    MAP_WARNING(reader, reader->start, "the player is inside a %s, and so starts at %g %g",
                in_wall ? "wall" : "pillar", (double)start.x, (double)start.y);
    MAP_MEND(reader, MAP_MEND_POSITION);
}

void start_settle(MapReader *reader) {
    Level *level = reader->level;
    Vec2 wish = vec3_plan(level->start);
    bool given = reader->start.line > 0, in_wall = level_cell_at(level, wish)->kind == CELL_WALL;
    if (!reader->grid_is_sound || (given && !in_wall && !is_in_pillar(level, wish))) return;
    if (!start_in_open_cell(level, given ? &wish : NULL)) {
        MAP_ERROR(reader, layer_place(&reader->grid, 0, 0),
                  "the grid has no open cell to start in");
        MAP_MEND(reader, "draw floor with . and the player with @; a space is solid");
    } else if (given) {
        warn_of_moved_start(reader, in_wall);
    } else if (reader->diagnostics->errors == reader->earlier_errors) { /* none hid the player */
        warn_of_no_start(reader);
    }
}
