#include "world/check/course.h"

#include "world/cast.h"
#include "world/ground.h"
#include "world/tank.h"

#define ONE_TICK_REACH 0.5f /* the player's radius, a move, and room to be eased out */
#define PICKUP_LURE 1.0f

const Offset course_neighbours[NEIGHBOUR_COUNT] = {{1, 0}, {0, 1},  {-1, 0},  {0, -1},
                                                   {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};

static Key key_of(ThingKind kind) {
    switch (kind) {
    case THING_RED_KEY: return KEY_RED;
    case THING_YELLOW_KEY: return KEY_YELLOW;
    case THING_BLUE_KEY: return KEY_BLUE;
    default: return KEY_NONE;
    }
}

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

static void list_near(Course *course, const Fixture *fixture, Vec3 center, float reach,
                      Arena *arena) {
    int first = course_cell_at(course, vec3_subtract(center, vec3(reach, reach, 0)));
    int last = course_cell_at(course, vec3_add(center, vec3(reach, reach, 0)));
    int columns = course_column(course, last) - course_column(course, first) + 1;
    int count = columns * (course_row(course, last) - course_row(course, first) + 1);
    FixtureLink *links = ARENA_NEW(arena, FixtureLink, count);
    for (int index = 0; index < count; index++) {
        Site *site =
            &course->sites[first + index / columns * course->level->width + index % columns];
        const FixtureLink **list = stays_in_the_way(fixture) ? &site->obstacles : &site->pickups;
        links[index] = (FixtureLink){fixture, *list};
        *list = &links[index];
    }
}

static void list_fixture(Course *course, const Fixture *fixture, Arena *arena) {
    const Thing *thing = fixture->thing, *crane = fixture->delivery.crane;
    if (stays_in_the_way(fixture))
        list_near(course, fixture, fixture->position, widest_radius(thing) + ONE_TICK_REACH, arena);
    else if (thing_types[thing->kind].role != ROLE_PICKUP)
        return;
    else if (fixture->delivery.kind == DELIVERY_HAND_OVER)
        list_near(course, fixture, crane->position, crane->reach + PICKUP_LURE, arena);
    else
        list_near(course, fixture, fixture->position, PICKUP_LURE, arena);
}

static void place_fixtures(Course *course, Arena *arena) {
    const Level *level = course->level;
    const Thing *end = level->things + level->thing_count;
    course->fixtures = ARENA_NEW(arena, Fixture, level->thing_count);
    for (const Thing *thing = level->things; thing < end; thing++)
        course->fixtures[course->fixture_count++] =
            (Fixture){thing, thing->position, .key = key_of(thing->kind)};
    for (const Thing *thing = level->things; thing < end; thing++) {
        if (thing->kind != THING_CRANE) continue;
        Delivery delivery = delivery_plan(level, thing);
        if (delivery.kind == DELIVERY_NONE) continue;
        Fixture *load = &course->fixtures[delivery.load - level->things];
        load->delivery = delivery;
        load->position = delivery.to;
    }
    for (int index = 0; index < course->fixture_count; index++)
        list_fixture(course, &course->fixtures[index], arena);
}

static void open_doors(Course *course, Arena *arena) {
    const Level *level = course->level;
    for (int keys = 0; keys < KEYRING_COUNT; keys++)
        course->door_openings[keys] = ARENA_NEW(arena, float, level->door_count);
    for (int door = 0; door < level->door_count; door++) {
        course->locks |= keyring_of(level->doors[door].key);
        for (int keys = 0; keys < KEYRING_COUNT; keys++)
            course->door_openings[keys][door] =
                keyring_opens((Keyring)keys, level->doors[door].key);
    }
}

static bool is_filled_by_pillar(const Course *course, int index) {
    const Cell *cell = course_cell(course, index);
    for (int pillar = 0; pillar < cell->pillar_count; pillar++) {
        Circle circle = level_cell_pillar(course->level, cell, pillar)->circle;
        Vec2 offset = vec2_subtract(circle.center, course_middle(course, index));
        Vec2 far_corner = vec2(fabsf(offset.x) + 0.5f, fabsf(offset.y) + 0.5f);
        if (vec2_length(far_corner) < circle.radius + COURSE_PLAYER.radius) return true;
    }
    return false;
}

Course course_lay_out(const Level *level, Arena *arena) {
    Course course = {level, .cell_count = level->width * level->height, .lowest = INFINITY};
    course.sites = ARENA_NEW(arena, Site, course.cell_count);
    for (int index = 0; index < course.cell_count; index++) {
        const Cell *cell = course_cell(&course, index);
        course.sites[index].solid =
            cell->kind == CELL_WALL ||
            !motion_fits_under(cell, ground_lowest(cell), COURSE_PLAYER.height) ||
            is_filled_by_pillar(&course, index);
        if (!course.sites[index].solid)
            course.lowest = min_float(course.lowest, ground_lowest(cell));
    }
    open_doors(&course, arena);
    place_fixtures(&course, arena);
    return course;
}

Circle course_outline(const Course *course, const Fixture *obstacle, float feet) {
    const ThingType *type = &thing_types[obstacle->thing->kind];
    float head = feet + COURSE_PLAYER.height, base = obstacle->position.z;
    Circle outline = {vec3_plan(obstacle->position), 0};
    if (obstacle->thing->kind == THING_TANK) {
        Sphere sphere = tank_sphere(course->level, obstacle->thing);
        float rise = sphere.center.z - clamp_float(sphere.center.z, feet, head);
        outline.radius = sqrtf(max_float(square(sphere.radius) - square(rise), 0));
    } else if (base < head + MOTION_HIGHEST_STEP &&
               feet < base + type->height + MOTION_HIGHEST_STEP) {
        outline.radius = type->radius;
    }
    return outline;
}

bool course_gives(const Course *course, const Fixture *pickup, Vec3 feet, Keyring keys) {
    if (pickup->delivery.kind == DELIVERY_HAND_OVER)
        return delivery_hands_to(course->level, &pickup->delivery, feet);
    Vec3 offset = vec3_subtract(pickup->position, feet);
    Vec3 top = vec3_along(pickup->position, VEC3_UP, thing_types[pickup->thing->kind].height);
    return vec2_length(vec3_plan(offset)) < COURSE_PICKUP_REACH &&
           fabsf(offset.z) < COURSE_PICKUP_HEIGHT &&
           cast_is_clear(course->level, course->door_openings[keys],
                         vec3_along(feet, VEC3_UP, COURSE_EYE_HEIGHT), top);
}
