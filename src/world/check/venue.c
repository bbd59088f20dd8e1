#include "world/check/venue.h"

#include "world/cast.h"
#include "world/check/works.h"
#include "world/ground.h"
#include "world/lift.h"
#include "world/tank.h"

#define ONE_TICK_REACH 0.5f /* the player's radius, a move, and room to be eased out */
#define PICKUP_LURE 1.0f
#define GRAZE 1e-3f

const Offset venue_neighbours[NEIGHBOUR_COUNT] = {{1, 0}, {0, 1},  {-1, 0},  {0, -1},
                                                  {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};

/* A crate that shuttles is out of the way for half of the time, wherever one wants to pass. */
static bool stays_in_the_way(const Fixture *fixture) {
    ThingKind kind = fixture->thing->kind;
    if (kind == THING_BARREL || fixture->delivery.kind == DELIVERY_SHUTTLE) return false;
    return kind == THING_CRANE ||
           (thing_types[kind].role == ROLE_PROP && thing_types[kind].radius > 0);
}

static float widest_radius(const Thing *thing) {
    return thing->kind == THING_TANK ? thing->radius : thing_types[thing->kind].radius;
}

static void list_near(Venue *venue, const Fixture *fixture, Vec3 center, float reach,
                      bool as_obstacle, Arena *arena) {
    int first = venue_cell_at(venue, vec3_subtract(center, vec3(reach, reach, 0)));
    int last = venue_cell_at(venue, vec3_add(center, vec3(reach, reach, 0)));
    int columns = venue_column(venue, last) - venue_column(venue, first) + 1;
    int count = columns * (venue_row(venue, last) - venue_row(venue, first) + 1);
    FixtureLink *links = ARENA_NEW(arena, FixtureLink, count);
    for (int index = 0; index < count; index++) {
        Site *site = &venue->sites[first + index / columns * venue->level->width + index % columns];
        const FixtureLink **list = as_obstacle ? &site->obstacles : &site->pickups;
        links[index] = (FixtureLink){fixture, *list};
        *list = &links[index];
    }
}

static bool is_lure(const Thing *thing) {
    ThingRole role = thing_types[thing->kind].role;
    return role == ROLE_PICKUP || (role != ROLE_MACHINE && thing->sends != SIGNAL_NONE);
}

static void list_fixture(Venue *venue, const Fixture *fixture, Arena *arena) {
    const Thing *thing = fixture->thing, *crane = fixture->delivery.crane;
    if (stays_in_the_way(fixture))
        list_near(venue, fixture, fixture->position, widest_radius(thing) + ONE_TICK_REACH, true,
                  arena);
    if (!is_lure(thing)) return;
    if (fixture->delivery.kind == DELIVERY_HAND_OVER)
        list_near(venue, fixture, crane->position, crane->reach + PICKUP_LURE, false, arena);
    else
        list_near(venue, fixture, fixture->position, PICKUP_LURE, false, arena);
}

static void place_fixtures(Venue *venue, Arena *arena) {
    const Level *level = venue->level;
    const Delivery *deliveries = deliveries_plan(level, arena);
    venue->fixtures = ARENA_NEW(arena, Fixture, level->thing_count);
    for (int index = 0; index < level->thing_count; index++) {
        const Thing *thing = &level->things[index];
        Fixture *fixture = &venue->fixtures[venue->fixture_count++];
        *fixture = (Fixture){thing, thing->position, .key = thing_key(thing->kind)};
        if (deliveries[index].kind == DELIVERY_NONE || deliveries[index].load != thing) continue;
        fixture->delivery = deliveries[index];
        fixture->position = deliveries[index].to;
    }
    for (int index = 0; index < venue->fixture_count; index++)
        list_fixture(venue, &venue->fixtures[index], arena);
}

static void open_doors(Venue *venue, Arena *arena) {
    const Level *level = venue->level;
    for (int keys = 0; keys < KEYRING_COUNT; keys++)
        venue->door_openings[keys] = ARENA_NEW(arena, float, level->door_count);
    for (int door = 0; door < level->door_count; door++) {
        venue->locks |= keyring_of(level->doors[door].key);
        for (int keys = 0; keys < KEYRING_COUNT; keys++)
            venue->door_openings[keys][door] = keyring_opens((Keyring)keys, level->doors[door].key);
    }
}

Sill venue_sill(const Venue *venue, int from, int to, Vec2 point) {
    Vec2 half = vec2(0.5f, 0.5f);
    Vec2 near = vec2_add(vec2_subtract(point, venue_middle(venue, from)), half);
    Vec2 far = vec2_add(vec2_subtract(point, venue_middle(venue, to)), half);
    return (Sill){ground_height_in(venue_cell(venue, from), near),
                  ground_height_in(venue_cell(venue, to), far)};
}

Vec2 venue_steepest_slope(const Cell *cell) {
    Vec2 first = ground_triangle_slope(cell, true), second = ground_triangle_slope(cell, false);
    return vec2_length(first) > vec2_length(second) ? first : second;
}

bool venue_is_cluttered(const Venue *venue, int cell) {
    return venue_cell(venue, cell)->pillar_count > 0 || venue->sites[cell].obstacles;
}

bool venue_is_steep(const Venue *venue, int cell) {
    return !motion_can_climb(venue_steepest_slope(venue_cell(venue, cell)));
}

bool venue_is_cramped(const Venue *venue, int index) {
    const Cell *cell = venue_cell(venue, index);
    return !motion_fits_under(cell, ground_highest(cell), VENUE_PLAYER.height);
}

/* Whether one pillar keeps the player from a whole square, `half` across each way, about the
 * middle. */
static bool is_covered_by_pillar(const Venue *venue, int index, float half) {
    const Cell *cell = venue_cell(venue, index);
    for (int pillar = 0; pillar < cell->pillar_count; pillar++) {
        Circle circle = level_cell_pillar(venue->level, cell, pillar)->circle;
        Vec2 offset = vec2_subtract(circle.center, venue_middle(venue, index));
        Vec2 far_corner = vec2(fabsf(offset.x) + half, fabsf(offset.y) + half);
        if (vec2_length(far_corner) < circle.radius + VENUE_PLAYER.radius - GRAZE) return true;
    }
    return false;
}

static void survey_site(Venue *venue, int index) {
    const Cell *cell = venue_cell(venue, index);
    Site *site = &venue->sites[index];
    site->solid =
        cell->kind == CELL_WALL || is_covered_by_pillar(venue, index, 0.5f) ||
        (!cell->lift && !motion_fits_under(cell, ground_lowest(cell), VENUE_PLAYER.height));
    if (site->solid) return;
    site->has_middle = !is_covered_by_pillar(venue, index, 0);
    site->plain = !venue_is_cluttered(venue, index) && !venue_is_steep(venue, index) &&
                  !venue_is_cramped(venue, index) && venue_is_fixed(venue, index);
    venue->lowest = min_float(venue->lowest, ground_lowest(cell));
    if (cell->lift) venue->lowest = min_float(venue->lowest, cell_lift(venue->level, cell)->to);
}

Venue venue_lay_out(const Level *level, Arena *arena) {
    Works *works = works_create(level, arena);
    Venue venue = {works ? works->ground : level, works, .cell_count = level->width * level->height,
                   .lowest = INFINITY};
    venue.sites = ARENA_NEW(arena, Site, venue.cell_count);
    open_doors(&venue, arena);
    place_fixtures(&venue, arena);
    for (int index = 0; index < venue.cell_count; index++) survey_site(&venue, index);
    return venue;
}

/* What stands on a lift goes with it. */
static Vec3 position_now(const Venue *venue, const Fixture *fixture) {
    Vec2 place = vec3_plan(fixture->position);
    bool rides = venue->level->lift_count > 0 && level_cell_at(venue->level, place)->lift;
    return rides ? ground_point(venue->level, place) : fixture->position;
}

Circle venue_outline(const Venue *venue, const Fixture *obstacle, float feet) {
    const ThingType *type = &thing_types[obstacle->thing->kind];
    float head = feet + VENUE_PLAYER.height, base = position_now(venue, obstacle).z;
    Circle outline = {vec3_plan(obstacle->position), 0};
    if (obstacle->thing->kind == THING_TANK) {
        Sphere sphere = tank_sphere(venue->level, obstacle->thing);
        float rise = sphere.center.z - clamp_float(sphere.center.z, feet, head);
        outline.radius = sqrtf(max_float(square(sphere.radius) - square(rise), 0));
    } else if (base < head + MOTION_HIGHEST_STEP &&
               feet < base + type->height + MOTION_HIGHEST_STEP) {
        outline.radius = type->radius;
    }
    return outline;
}

bool venue_gives(const Venue *venue, const Fixture *pickup, Vec3 feet, Keyring keys) {
    if (pickup->delivery.kind == DELIVERY_HAND_OVER)
        return delivery_hands_to(venue->level, &pickup->delivery, feet);
    ThingKind kind = pickup->thing->kind;
    if (kind == THING_TRIGGER) return thing_covers(pickup->thing, vec3_plan(feet));
    bool is_switch = kind == THING_SWITCH;
    Vec3 position = position_now(venue, pickup), offset = vec3_subtract(position, feet);
    Vec3 top =
        vec3_along(position, VEC3_UP, is_switch ? PLAYER_EYE_HEIGHT : thing_types[kind].height);
    return vec2_length(vec3_plan(offset)) < (is_switch ? PLAYER_USE_REACH : PLAYER_PICKUP_REACH) &&
           fabsf(offset.z) < PLAYER_PICKUP_HEIGHT &&
           cast_is_clear(venue->level, venue->door_openings[keys],
                         vec3_along(feet, VEC3_UP, PLAYER_EYE_HEIGHT), top);
}
