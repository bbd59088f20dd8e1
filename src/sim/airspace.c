#include "sim/airspace.h"

#include "world/cast.h"
#include "world/door.h"
#include "world/ground.h"

#define DOOR_HALF_THICKNESS 0.04f
#define HARMLESS_OVERLAP 1e-3f
#define LONGEST_PUSH 0.08f /* one that starts inside something eases out */
enum { MOST_PUSHES = 4 };

/* The nearest solid found so far. */
typedef struct {
    Vec3 center;
    float distance; /* from the centre; negative inside something round */
    Vec3 normal;
    int door;
} Nearest;

/* For a solid that reaches `girth` out from `core`. True if it is the nearest yet. */
static bool offer(Nearest *nearest, Vec3 core, float girth) {
    Vec3 away = vec3_subtract(nearest->center, core);
    float length = vec3_length(away);
    if (length - girth >= nearest->distance) return false;
    Vec3 normal = length > 0 ? vec3_scale(away, 1 / length) : vec3(1, 0, 0);
    *nearest = (Nearest){nearest->center, length - girth, normal, -1};
    return true;
}

static Vec2 clamp_to_cell(Vec2 within) {
    return vec2(clamp_float(within.x, 0, 1), clamp_float(within.y, 0, 1));
}

/* The foot of the perpendicular to each triangle's plane, kept within the cell. */
static void offer_ground(Nearest *nearest, const Cell *cell, Vec2 origin) {
    Vec2 within = vec2_subtract(vec3_plan(nearest->center), origin);
    for (int triangle = 0; triangle < (cell->flat ? 1 : 2); triangle++) {
        Vec2 slope = ground_triangle_slope(cell, triangle);
        float above = nearest->center.z - cell->corner[NORTH_WEST] - vec2_dot(slope, within);
        float uphill = max_float(above, 0) / (1 + vec2_dot(slope, slope));
        Vec2 foot = clamp_to_cell(vec2_along(within, slope, uphill));
        float z = min_float(ground_height_in(cell, foot), nearest->center.z);
        offer(nearest, vec3_at(vec2_add(origin, foot), z), 0);
    }
}

static void offer_door(Nearest *nearest, const Game *game, int index) {
    const Door *door = &game->level->doors[index];
    float length = 1 - door_slide(door, game->door_openings[index]);
    if (length <= 0) return;
    Vec2 along = door->along_x ? vec2(1, 0) : vec2(0, 1);
    Vec2 start = vec2_along(cell_center(door->column, door->row), along, -0.5f);
    Vec2 point =
        segment_nearest(start, vec2_along(start, along, length), vec3_plan(nearest->center));
    if (offer(nearest, vec3_at(point, nearest->center.z), DOOR_HALF_THICKNESS))
        nearest->door = index;
}

static void offer_cell(Nearest *nearest, const Game *game, int column, int row) {
    const Cell *cell = level_cell(game->level, column, row);
    Vec3 center = nearest->center;
    Vec2 origin = vec2((float)column, (float)row);
    Vec2 point = vec2_add(origin, clamp_to_cell(vec2_subtract(vec3_plan(center), origin)));
    if (cell_bars_bodies(game->level, cell, game->door_openings)) {
        offer(nearest, vec3_at(point, center.z), 0);
        return;
    }
    offer(nearest, vec3_at(point, max_float(cell->ceiling, center.z)), 0);
    offer_ground(nearest, cell, origin);
    if (cell->kind == CELL_DOOR) offer_door(nearest, game, cell->door);
    for (int index = 0; index < cell->pillar_count; index++) {
        Circle pillar = level_cell_pillar(game->level, cell, index)->circle;
        offer(nearest, vec3_at(pillar.center, center.z), pillar.radius);
    }
}

static void offer_body(Nearest *nearest, const Body *body) {
    if (body->shape != BODY_CYLINDER) {
        offer(nearest, body_sphere(body).center, body->radius);
        return;
    }
    Vec2 axis = vec3_plan(body->position), out = vec2_subtract(vec3_plan(nearest->center), axis);
    float z = clamp_float(nearest->center.z, body->position.z, body->position.z + body->height);
    float lid = min_float(vec2_length(out), body->radius);
    if (z == nearest->center.z)
        offer(nearest, vec3_at(axis, z), body->radius);
    else
        offer(nearest, vec3_at(vec2_along(axis, vec2_normalize(out), lid), z), 0);
}

/* Its distance is the flyer's radius if nothing is nearer. */
static Nearest nearest_solid(const Game *game, Flyer flyer, Vec3 center) {
    float radius = flyer.sphere.radius;
    Nearest nearest = {center, radius, .door = -1};
    for (int row = floor_to_int(center.y - radius); row <= floor_to_int(center.y + radius); row++)
        for (int column = floor_to_int(center.x - radius);
             column <= floor_to_int(center.x + radius); column++)
            offer_cell(&nearest, game, column, row);
    BodySearch search = bodies_search(&game->bodies, (Circle){vec3_plan(center), radius});
    for (int id; bodies_next(&search, &id);) {
        const Body *body = &game->bodies.list[id];
        if (id != flyer.id && (!flyer.is_wreck || body->shape == BODY_TANK))
            offer_body(&nearest, body);
    }
    return nearest;
}

static float overlap_of(Flyer flyer, Nearest nearest) {
    return flyer.sphere.radius - nearest.distance;
}

bool airspace_fits(const Game *game, Flyer flyer, Vec3 center) {
    return overlap_of(flyer, nearest_solid(game, flyer, center)) <= HARMLESS_OVERLAP;
}

/* Deep inside a tank is worse than inside a wall, by distance alone, so that cannot be the only
 * judge of a push. One that the map put in a wall may come out of it. */
static bool crosses_level(const Game *game, Vec3 from, Vec3 to) {
    if (level_cell_at(game->level, vec3_plan(from))->kind == CELL_WALL)
        return level_cell_at(game->level, vec3_plan(to))->kind == CELL_WALL;
    return !cast_is_clear(game->level, game->door_openings, from, to);
}

/* Where pushing out of one thing only pushes it into the next, it stays where it was. */
AirMove airspace_move(const Game *game, Flyer flyer, Vec3 wish) {
    AirMove move = {vec3_add(flyer.sphere.center, wish), -1};
    Nearest nearest = nearest_solid(game, flyer, move.center);
    for (int push = 0; push < MOST_PUSHES && overlap_of(flyer, nearest) > HARMLESS_OVERLAP;
         push++) {
        move.door = max_int(move.door, nearest.door);
        move.center = vec3_along(move.center, nearest.normal,
                                 min_float(overlap_of(flyer, nearest), LONGEST_PUSH));
        nearest = nearest_solid(game, flyer, move.center);
    }
    if (overlap_of(flyer, nearest) > HARMLESS_OVERLAP &&
        (nearest.distance <= nearest_solid(game, flyer, flyer.sphere.center).distance ||
         crosses_level(game, flyer.sphere.center, move.center)))
        move.center = flyer.sphere.center;
    return move;
}

float airspace_headroom(const Level *level, Vec2 point) {
    return level_cell_at(level, point)->ceiling - ground_height(level, point);
}
