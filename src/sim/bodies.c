#include "sim/bodies.h"

#include "math/angle.h"
#include "sim/rules.h"
#include "world/tank.h"

#include <float.h>

enum { NO_CELL = -1, MAX_NEIGHBOURS = 64 };

static void make_round(Body *body, BodyShape shape, Sphere sphere) {
    body->shape = shape;
    body->position = vec3_along(sphere.center, VEC3_UP, -sphere.radius);
    body->radius = sphere.radius;
    body->height = 2 * sphere.radius;
}

/* Every other body has the size of its kind. Items have the last ids. */
static void shape_tanks(Bodies *bodies, const Level *level, int count) {
    for (int index = level->thing_count - 1, id = count; index >= 0; index--) {
        const Thing *thing = &level->things[index];
        ThingRole role = thing_types[thing->kind].role;
        id -= role == ROLE_PICKUP || role == ROLE_PROP;
        if (thing->kind != THING_TANK) continue;
        make_round(&bodies->list[id], BODY_TANK, tank_sphere(level, thing));
        bodies->has_tanks = true;
    }
}

Bodies bodies_create(const Level *level, int count, Arena *arena) {
    int cells = level->width * level->height;
    Bodies bodies = {ARENA_NEW(arena, Body, count),
                     ARENA_NEW(arena, int, cells),
                     level->width,
                     level->height,
                     0,
                     false};
    for (int id = 0; id < count; id++) bodies.list[id].cell = NO_CELL;
    for (int cell = 0; cell < cells; cell++) bodies.first[cell] = ID_NOBODY;
    shape_tanks(&bodies, level, count);
    return bodies;
}

static int column_of(const Bodies *bodies, float x) {
    return clamp_int(floor_to_int(x), 0, bodies->width - 1);
}

static int row_of(const Bodies *bodies, float y) {
    return clamp_int(floor_to_int(y), 0, bodies->height - 1);
}

void bodies_remove(Bodies *bodies, int id) {
    Body *body = &bodies->list[id];
    if (body->cell == NO_CELL) return;
    int *link = &bodies->first[body->cell];
    while (*link != id) link = &bodies->list[*link].next;
    *link = body->next;
    body->cell = NO_CELL;
}

static void relocate(Bodies *bodies, int id, Vec3 position) {
    Body *body = &bodies->list[id];
    int cell = row_of(bodies, position.y) * bodies->width + column_of(bodies, position.x);
    body->position = position;
    if (cell == body->cell) return;
    bodies_remove(bodies, id);
    body->cell = cell;
    body->next = bodies->first[cell];
    bodies->first[cell] = id;
}

void bodies_return(Bodies *bodies, int id) {
    bodies_remove(bodies, id);
    relocate(bodies, id, bodies->list[id].position);
}

void bodies_place(Bodies *bodies, int id, ThingKind kind, Vec3 position) {
    Body *body = &bodies->list[id];
    if (body->shape != BODY_TANK) {
        body->radius = thing_types[kind].radius;
        body->height = thing_types[kind].height;
        body->position = position;
    }
    bodies->widest = max_float(bodies->widest, body->radius);
    relocate(bodies, id, body->position);
}

void bodies_place_ball(Bodies *bodies, int id, Sphere sphere) {
    make_round(&bodies->list[id], BODY_BALL, sphere);
    bodies->widest = max_float(bodies->widest, sphere.radius);
    relocate(bodies, id, bodies->list[id].position);
}

BodySearch bodies_search(const Bodies *bodies, Circle area) {
    float reach = area.radius + bodies->widest;
    int first_column = column_of(bodies, area.center.x - reach);
    return (BodySearch){.bodies = bodies,
                        .area = area,
                        .first_column = first_column,
                        .last_column = column_of(bodies, area.center.x + reach),
                        .last_row = row_of(bodies, area.center.y + reach),
                        .column = first_column,
                        .row = row_of(bodies, area.center.y - reach),
                        .next = ID_NOBODY};
}

static bool open_next_cell(BodySearch *search) {
    if (search->row > search->last_row) return false;
    search->next = search->bodies->first[search->row * search->bodies->width + search->column];
    if (search->column++ == search->last_column) {
        search->column = search->first_column;
        search->row++;
    }
    return true;
}

bool bodies_next(BodySearch *search, int *id) {
    const Body *list = search->bodies->list;
    Circle area = search->area;
    do {
        for (int next = search->next; next != ID_NOBODY; next = list[next].next) {
            Vec2 offset = vec2_subtract(vec3_plan(list[next].position), area.center);
            if (vec2_dot(offset, offset) >= square(area.radius + list[next].radius)) continue;
            search->next = list[next].next;
            *id = next;
            return true;
        }
        search->next = ID_NOBODY;
    } while (open_next_cell(search));
    return false;
}

/* The line comes in through the side or, failing that, through the lid or base that faces it. */
static void meet_cylinder(const Body *body, int id, Vec3 from, Vec3 line, float radius,
                          BodyHit *hit) {
    Circle circle = {vec3_plan(body->position), body->radius + radius};
    bool inside = vec2_distance(vec3_plan(from), circle.center) <= circle.radius;
    float share = inside ? 0 : circle_ray_entry(circle, vec3_plan(from), vec3_plan(line));
    if (share >= hit->share) return;
    float bottom = body->position.z, top = bottom + body->height;
    Vec3 point = vec3_along(from, line, share);
    if (point.z >= bottom && point.z <= top) {
        Vec2 outward = vec2_normalize(vec2_subtract(vec3_plan(point), circle.center));
        *hit = (BodyHit){id, share, vec3_at(outward, 0)};
        return;
    }
    bool above = point.z > top;
    if (above ? line.z >= 0 : line.z <= 0) return;
    share = ((above ? top : bottom) - from.z) / line.z;
    point = vec3_along(from, line, share);
    if (share < hit->share && vec2_distance(vec3_plan(point), circle.center) <= circle.radius)
        *hit = (BodyHit){id, share, vec3(0, 0, above ? 1 : -1)};
}

static void meet_sphere(const Body *body, int id, Vec3 from, Vec3 line, float radius,
                        BodyHit *hit) {
    Sphere sphere = body_sphere(body);
    sphere.radius += radius;
    bool inside = vec3_distance(from, sphere.center) <= sphere.radius;
    float share = inside ? 0 : sphere_ray_entry(sphere, from, line);
    if (share >= hit->share) return;
    Vec3 outward = vec3_subtract(vec3_along(from, line, share), sphere.center);
    *hit = (BodyHit){id, share, vec3_normalize(outward)};
}

/* The least and greatest x of the part of a line that lies between two values of y. */
static Vec2 x_range_between(Vec3 from, Vec3 line, float low_y, float high_y) {
    float first = line.y == 0 ? 0 : clamp_float((low_y - from.y) / line.y, 0, 1);
    float second = line.y == 0 ? 1 : clamp_float((high_y - from.y) / line.y, 0, 1);
    float a = from.x + line.x * first, b = from.x + line.x * second;
    return vec2(min_float(a, b), max_float(a, b));
}

typedef struct {
    Vec3 from, line;
    float radius;
    int ignored;
    bool tanks_only;
} Probe;

/* Most bodies are well away from the line in the plan, which one test shows. */
static void meet_cell(const Bodies *bodies, int cell, const Probe *probe, BodyHit *hit) {
    Vec2 way = vec3_plan(probe->line);
    float scale = 1 / max_float(vec2_dot(way, way), FLT_MIN);
    for (int id = bodies->first[cell]; id != ID_NOBODY; id = bodies->list[id].next) {
        const Body *body = &bodies->list[id];
        Vec2 offset = vec3_plan(vec3_subtract(body->position, probe->from));
        Vec2 gap =
            vec2_along(offset, way, -clamp_float(vec2_dot(offset, way) * scale, 0, hit->share));
        if (vec2_dot(gap, gap) > square(body->radius + probe->radius)) continue;
        if (id == probe->ignored || (probe->tanks_only && body->shape != BODY_TANK)) continue;
        if (body->shape == BODY_CYLINDER)
            meet_cylinder(body, id, probe->from, probe->line, probe->radius, hit);
        else
            meet_sphere(body, id, probe->from, probe->line, probe->radius, hit);
    }
}

/* Rows, and the cells in each, are taken in the order in which the line comes to them. A hit
 * shortens the line, so nothing far beyond it is looked at. */
static BodyHit cast(const Bodies *bodies, Probe probe) {
    BodyHit hit = {.id = ID_NOBODY, .share = 1};
    Vec3 from = probe.from, line = probe.line;
    float reach = bodies->widest + probe.radius;
    int south = line.y < 0 ? -1 : 1, east = line.x < 0 ? -1 : 1;
    float reach_y = reach * (float)south, reach_x = reach * (float)east;
    for (int row = row_of(bodies, from.y - reach_y);
         (row_of(bodies, from.y + line.y * hit.share + reach_y) - row) * south >= 0; row += south) {
        Vec2 range = x_range_between(from, line, (float)row - reach, (float)row + 1 + reach);
        int last = column_of(bodies, (east > 0 ? range.y : range.x) + reach_x);
        for (int column = column_of(bodies, (east > 0 ? range.x : range.y) - reach_x);
             (last - column) * east >= 0; column += east) {
            int cell = row * bodies->width + column;
            if (bodies->first[cell] == ID_NOBODY) continue;
            meet_cell(bodies, cell, &probe, &hit);
            if (hit.id == ID_NOBODY) continue;
            int end = column_of(bodies, from.x + line.x * hit.share + reach_x);
            if ((last - end) * east > 0) last = end;
        }
    }
    return hit;
}

bool bodies_are_clear(const Bodies *bodies, Circle area) {
    BodySearch search = bodies_search(bodies, area);
    int id = ID_NOBODY;
    return !bodies_next(&search, &id);
}

BodyHit bodies_cast(const Bodies *bodies, int ignored, Vec3 from, Vec3 to, float radius) {
    return cast(bodies, (Probe){from, vec3_subtract(to, from), radius, ignored, false});
}

bool bodies_block_sight(const Bodies *bodies, Vec3 from, Vec3 to) {
    Probe probe = {from, vec3_subtract(to, from), 0, ID_NOBODY, true};
    return bodies->has_tanks && cast(bodies, probe).id != ID_NOBODY;
}

/* The radius of a sphere's widest slice between a mover's feet and head; 0 if there is none. */
static float slice_radius(const Mover *mover, Sphere sphere) {
    float nearest =
        clamp_float(sphere.center.z, mover->position.z, mover->position.z + mover->height);
    return sqrtf(max_float(square(sphere.radius) - square(sphere.center.z - nearest), 0));
}

/* A step's height is allowed for, so that no one steps up or down into another. */
static bool shares_height(const Mover *mover, const Body *body) {
    if (body->shape != BODY_CYLINDER) return slice_radius(mover, body_sphere(body)) > 0;
    return body->position.z < mover->position.z + mover->height + MOTION_HIGHEST_STEP &&
           mover->position.z < body->position.z + body->height + MOTION_HIGHEST_STEP;
}

/* Two bodies on one spot have no way apart, so each is given one of its own. */
static Circle obstacle_for(int id, const Mover *mover, const Body *other) {
    const float golden_angle = 137.5f, hair = 1e-3f;
    Circle circle = body_outline(other);
    if (other->shape != BODY_CYLINDER) circle.radius = slice_radius(mover, body_sphere(other));
    if (vec2_distance(circle.center, vec3_plan(mover->position)) == 0)
        circle.center = vec2_along(circle.center, angle_direction((float)id * golden_angle), hair);
    return circle;
}

/* Bodies that do not overlap cannot number MAX_NEIGHBOURS. In a heap where they do, motion_move
 * holds this one still well before the list is full. */
Motion bodies_move(Bodies *bodies, int id, Mover *mover, Vec2 wish, Surroundings surroundings) {
    Circle near[MAX_NEIGHBOURS];
    float reach = mover->radius * 1.5f + vec2_length(wish); /* with room to be eased out */
    BodySearch search = bodies_search(bodies, (Circle){vec3_plan(mover->position), reach});
    surroundings.bodies = near;
    surroundings.body_count = 0;
    surroundings.bars_lifts = id != ID_PLAYER;
    for (int other; surroundings.body_count < MAX_NEIGHBOURS && bodies_next(&search, &other);)
        if (other != id && shares_height(mover, &bodies->list[other]))
            near[surroundings.body_count++] = obstacle_for(id, mover, &bodies->list[other]);
    Motion motion = motion_move(mover, wish, SECONDS_PER_TICK, &surroundings);
    if (bodies->list[id].cell != NO_CELL) relocate(bodies, id, mover->position);
    return motion;
}
