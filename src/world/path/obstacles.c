#include "world/path/obstacles.h"

#include "world/door.h"
#include "world/path/crossing.h"
#include "world/tank.h"

typedef struct {
    const Level *level;
    Arena arena; /* the growing list leaves its old copies here, not in the game's arena */
    Obstacle *items;
    int count, capacity;
} Gathering;

static Obstacle *add(Gathering *gathering, Vec2 from, Vec2 to) {
    gathering->items = arena_grow(&gathering->arena, gathering->items, gathering->count,
                                  &gathering->capacity, sizeof(Obstacle));
    Obstacle *obstacle = &gathering->items[gathering->count++];
    *obstacle = (Obstacle){from, to, OBSTACLE_CLEARANCE, .door = OBSTACLE_NO_DOOR};
    return obstacle;
}

static void add_round(Gathering *gathering, Circle circle) {
    add(gathering, circle.center, circle.center)->radius += circle.radius;
}

/* A walker meets only the slice of a tank that is as low as its head, with a step to spare. */
static float radius_in_the_way(const Level *level, const Thing *thing) {
    if (thing->kind == THING_TANK) {
        Sphere sphere = tank_sphere(level, thing);
        float head = thing->position.z + WALKER_HEIGHT + MOTION_HIGHEST_STEP;
        float above = max_float(sphere.center.z - head, 0);
        return sqrtf(max_float(square(sphere.radius) - square(above), 0));
    }
    bool is_fixed = thing_types[thing->kind].role == ROLE_PROP || thing->kind == THING_ARM ||
                    thing->kind == THING_CRANE || thing->kind == THING_FOREMAN;
    return is_fixed ? thing->radius : 0;
}

static void add_pillars_and_things(Gathering *gathering) {
    const Level *level = gathering->level;
    for (int index = 0; index < level->pillar_count; index++)
        add_round(gathering, level->pillars[index].circle);
    for (int index = 0; index < level->thing_count; index++) {
        const Thing *thing = &level->things[index];
        float radius = radius_in_the_way(level, thing);
        if (radius > 0) add_round(gathering, (Circle){vec3_plan(thing->position), radius});
    }
}

static void add_locked_doors(Gathering *gathering) {
    for (int index = 0; index < gathering->level->door_count; index++) {
        const Door *door = &gathering->level->doors[index];
        if (door_is_plain(door)) continue;
        Vec2 middle = cell_center(door->column, door->row);
        Vec2 half = door->along_x ? vec2(0.5f, 0) : vec2(0, 0.5f);
        add(gathering, vec2_subtract(middle, half), vec2_add(middle, half))->door = index;
    }
}

/* A fence stands between two cells, unless one can pass both ways. */
typedef enum { FENCE_NONE, FENCE_SOLID, FENCE_DROP_AHEAD, FENCE_DROP_BEHIND } Fence;

static Fence fence_into(const Level *level, int column, int row, Heading heading) {
    const Cell *ahead = level_cell(level, column, row);
    const Cell *behind =
        level_cell(level, column - heading_columns(heading), row - heading_rows(heading));
    if (!crossing_has_room(behind) && !crossing_has_room(ahead)) return FENCE_NONE;
    bool back = crossing_is_possible(ahead, behind, heading_back(heading));
    if (crossing_is_possible(behind, ahead, heading)) return back ? FENCE_NONE : FENCE_DROP_AHEAD;
    return back ? FENCE_DROP_BEHIND : FENCE_SOLID;
}

/* Follows the grid line that `heading` (east or south) crosses, joining like fences into one. */
static void add_fences_on_line(Gathering *gathering, int line, int length, Heading heading) {
    Vec2 across = vec2((float)heading_columns(heading), (float)heading_rows(heading));
    Vec2 along = vec2(across.y, across.x);
    Fence previous = FENCE_NONE;
    for (int place = 0; place < length; place++) {
        int column = heading == HEADING_EAST ? line : place;
        int row = heading == HEADING_EAST ? place : line;
        Vec2 start = vec2((float)column, (float)row);
        Fence fence = fence_into(gathering->level, column, row, heading);
        if (fence != FENCE_NONE && fence != previous) {
            int fall = (fence == FENCE_DROP_AHEAD) - (fence == FENCE_DROP_BEHIND);
            add(gathering, start, start)->downhill = vec2_scale(across, (float)fall);
        }
        if (fence != FENCE_NONE) gathering->items[gathering->count - 1].to = vec2_add(start, along);
        previous = fence;
    }
}

static void add_fences(Gathering *gathering) {
    const Level *level = gathering->level;
    for (int column = 0; column <= level->width; column++)
        add_fences_on_line(gathering, column, level->height, HEADING_EAST);
    for (int row = 0; row <= level->height; row++)
        add_fences_on_line(gathering, row, level->width, HEADING_SOUTH);
}

/* No point of the triangle is as far as the clearance from its sides, so they cover it. */
static void add_triangle_if_steep(Gathering *gathering, int column, int row, bool north_east) {
    const Cell *cell = level_cell(gathering->level, column, row);
    Vec2 slope = ground_triangle_slope(cell, north_east);
    if (vec2_length(slope) <= MOTION_STEEPEST_SLOPE + CROSSING_ROUNDING || !crossing_has_room(cell))
        return;
    Vec2 first = vec2((float)column, (float)row);
    Vec2 points[] = {first, vec2_add(first, north_east ? vec2(1, 0) : vec2(0, 1)),
                     vec2_add(first, vec2(1, 1)), first};
    for (int side = 0; side + 1 < COUNT_OF(points); side++)
        add(gathering, points[side], points[side + 1])->downhill =
            vec2_normalize(vec2_scale(slope, -1));
}

static void add_steep_ground(Gathering *gathering) {
    for (int row = 0; row < gathering->level->height; row++)
        for (int column = 0; column < gathering->level->width; column++) {
            add_triangle_if_steep(gathering, column, row, true);
            add_triangle_if_steep(gathering, column, row, false);
        }
}

/* Visits the cells under its bounding box: once to count, and again, given room, to fill. */
static void list_in_cells(Obstacles *obstacles, int index) {
    const Level *level = obstacles->level;
    const Obstacle *obstacle = &obstacles->items[index];
    Vec2 from = obstacle->from, to = obstacle->to;
    float reach = obstacle->radius + OBSTACLE_SLACK;
    int west = max_int(floor_to_int(min_float(from.x, to.x) - reach), 0);
    int north = max_int(floor_to_int(min_float(from.y, to.y) - reach), 0);
    int east = min_int(floor_to_int(max_float(from.x, to.x) + reach), level->width - 1);
    int south = min_int(floor_to_int(max_float(from.y, to.y) + reach), level->height - 1);
    for (int row = north; row <= south; row++)
        for (int column = west; column <= east; column++) {
            int *first = &obstacles->first_listed[level_cell(level, column, row) - level->cells];
            if (obstacles->listed)
                obstacles->listed[--*first] = index;
            else
                ++*first;
        }
}

/* Summing the counts gives each list's end; filling it backward leaves its start. */
static void index_by_cell(Obstacles *obstacles, Arena *arena) {
    int cell_count = level_cell_count(obstacles->level);
    obstacles->first_listed = ARENA_NEW(arena, int, cell_count + 1);
    for (int index = 0; index < obstacles->count; index++) list_in_cells(obstacles, index);
    for (int cell = 0; cell < cell_count; cell++)
        obstacles->first_listed[cell + 1] += obstacles->first_listed[cell];
    obstacles->listed = ARENA_NEW(arena, int, obstacles->first_listed[cell_count]);
    for (int index = 0; index < obstacles->count; index++) list_in_cells(obstacles, index);
}

Obstacles obstacles_gather(const Level *level, Arena *arena) {
    Gathering gathering = {.level = level};
    add_pillars_and_things(&gathering);
    add_locked_doors(&gathering);
    add_fences(&gathering);
    add_steep_ground(&gathering);

    Obstacles obstacles = {level, ARENA_NEW(arena, Obstacle, gathering.count),
                           .count = gathering.count};
    for (int index = 0; index < gathering.count; index++)
        obstacles.items[index] = gathering.items[index];
    arena_free(&gathering.arena);
    index_by_cell(&obstacles, arena);
    return obstacles;
}
