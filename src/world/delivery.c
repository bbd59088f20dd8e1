#include "world/delivery.h"

#include "math/approach.h"
#include "world/cast.h"
#include "world/ground.h"
#include "world/pace.h"
#include "world/roster.h"

#define GRIP_HEIGHT 0.4f  /* above the ground, of a load or of the player's hands */
#define HANDS_REACH 0.25f /* from the player's middle */
#define BESIDE_KEY 0.6f
#define KEY_ROOM 0.05f /* it has no body, but must not lie on the very face of a wall */
enum { PLACES_TRIED = 32, SWING_PIECES = 8 };

/* More than can stand in one without overlapping. The limit keeps a load's choice short. */
enum { MOST_CRANES_IN_CELL = 8 };

typedef struct {
    const Level *level;
    Roster cranes;        /* each with its reach */
    Roster solids;        /* where they start, and where crates are to go */
    Delivery *deliveries; /* by the crane's index in level->things */
} Yard;

/* The swings tried for a crate that has been given nowhere to go, in degrees. */
static const float shuttle_swings[] = {120, -120, 90, -90, 60, -60, 30, -30};

static Vec3 shoulder_of(const Thing *crane) {
    return vec3_along(crane->position, VEC3_UP, ARM_SHOULDER_HEIGHT);
}

static Vec3 grip_over(Vec3 ground) { return vec3_along(ground, VEC3_UP, GRIP_HEIGHT); }

static bool can_touch(const Level *level, const Thing *crane, Vec3 ground, float spare) {
    return vec3_distance(shoulder_of(crane), grip_over(ground)) <= crane->reach + spare &&
           cast_is_clear(level, NULL, shoulder_of(crane), grip_over(ground));
}

/* Of two that are equally near, the first in the map counts as nearer. `rival` may be NULL. */
static bool is_nearer(const Thing *thing, const Thing *rival, const Thing *to) {
    if (!rival) return true;
    float own = vec3_distance(thing->position, to->position);
    float other = vec3_distance(rival->position, to->position);
    return own < other || (own == other && thing < rival);
}

/* Each load goes to the nearest crane that can touch it, which keeps the nearest that it gets. */
static void offer_load(Yard *yard, const Thing *load) {
    const Thing *nearest = NULL;
    RosterSearch search = roster_search(&yard->cranes, (Circle){vec3_plan(load->position), 0});
    for (const RosterEntry *crane; (crane = roster_next(&search));)
        if (is_nearer(crane->thing, nearest, load) &&
            can_touch(yard->level, crane->thing, load->position, 0))
            nearest = crane->thing;
    if (!nearest) return;
    Delivery *delivery = &yard->deliveries[nearest - yard->level->things];
    if (is_nearer(load, delivery->load, nearest))
        *delivery = (Delivery){DELIVERY_NONE, nearest, load, load->position};
}

/* Whether the crane can hold its load here, with room for it on every side. */
static bool can_hold_at(const Level *level, const Delivery *delivery, Vec2 place) {
    float radius = max_float(delivery->load->radius, KEY_ROOM);
    Vec3 ground = ground_point(level, place), grip = grip_over(ground);
    if (level_cell_at(level, place)->kind == CELL_DOOR ||
        !can_touch(level, delivery->crane, ground, 0))
        return false;
    for (int side = 0; side < 4; side++)
        if (!cast_is_clear(level, NULL, grip,
                           vec3_along(grip, angle_aim(90 * (float)side, 0), radius)))
            return false;
    return true;
}

static bool can_set_down_at(const Yard *yard, const Delivery *delivery, Vec2 place) {
    if (!can_hold_at(yard->level, delivery, place)) return false;
    RosterSearch search = roster_search(&yard->solids, (Circle){place, delivery->load->radius});
    for (const RosterEntry *solid; (solid = roster_next(&search));) {
        float least = delivery->load->radius + solid->circle.radius;
        if (solid->thing != delivery->load && vec2_distance(place, solid->circle.center) < least)
            return false;
    }
    return true;
}

static void plan_once(const Yard *yard, Delivery *delivery) {
    Vec2 from = vec3_plan(delivery->load->position), asked = delivery->crane->delivery;
    asked = vec2(isnan(asked.x) ? from.x : asked.x, isnan(asked.y) ? from.y : asked.y);
    asked = vec2_approach(from, asked, 2 * delivery->crane->reach);
    for (int tried = 0; tried < PLACES_TRIED; tried++) {
        Vec2 place = vec2_lerp(asked, from, (float)tried / PLACES_TRIED);
        if (!can_set_down_at(yard, delivery, place)) continue;
        delivery->kind = DELIVERY_ONCE;
        delivery->to = ground_point(yard->level, place);
        return;
    }
}

static Vec2 swung(const Delivery *delivery, float degrees) {
    Vec2 center = vec3_plan(delivery->crane->position);
    Vec2 spoke = vec2_subtract(vec3_plan(delivery->load->position), center);
    return vec2_add(center, vec2_rotate(spoke, angle_direction(degrees)));
}

static bool can_swing(const Yard *yard, const Delivery *delivery, float degrees) {
    for (int piece = 1; piece < SWING_PIECES; piece++)
        if (!can_hold_at(yard->level, delivery,
                         swung(delivery, degrees * (float)piece / SWING_PIECES)))
            return false;
    return can_set_down_at(yard, delivery, swung(delivery, degrees));
}

static void plan_shuttle(const Yard *yard, Delivery *delivery) {
    for (int index = 0; index < COUNT_OF(shuttle_swings); index++) {
        if (!can_swing(yard, delivery, shuttle_swings[index])) continue;
        delivery->kind = DELIVERY_SHUTTLE;
        delivery->to = ground_point(yard->level, swung(delivery, shuttle_swings[index]));
        return;
    }
}

static void plan(Yard *yard, Delivery *delivery) {
    const Thing *load = delivery->load;
    if (!isnan(delivery->crane->delivery.x) || !isnan(delivery->crane->delivery.y))
        plan_once(yard, delivery);
    else if (thing_key(load->kind) != KEY_NONE)
        delivery->kind = DELIVERY_HAND_OVER;
    else
        plan_shuttle(yard, delivery);
    if (load->kind == THING_CRATE && delivery->kind != DELIVERY_NONE)
        roster_add(&yard->solids, load, (Circle){vec3_plan(delivery->to), load->radius});
}

static void enrol(Yard *yard, const Thing *thing) {
    Vec2 place = vec3_plan(thing->position);
    if (thing_types[thing->kind].radius > 0)
        roster_add(&yard->solids, thing, (Circle){place, thing->radius});
    if (thing->kind == THING_CRANE &&
        roster_count_in_cell(&yard->cranes, place) < MOST_CRANES_IN_CELL)
        roster_add(&yard->cranes, thing, (Circle){place, thing->reach});
}

const Delivery *deliveries_plan(const Level *level, Arena *arena) {
    Arena scratch = {0};
    Yard yard = {level, roster_create(level, &scratch), roster_create(level, &scratch),
                 ARENA_NEW(arena, Delivery, level->thing_count)};
    const Thing *end = level->things + level->thing_count;
    for (const Thing *thing = level->things; thing < end; thing++) enrol(&yard, thing);
    for (const Thing *thing = level->things; thing < end; thing++)
        if (thing->kind == THING_CRATE || thing_key(thing->kind) != KEY_NONE)
            offer_load(&yard, thing);
    for (int index = 0; index < level->thing_count; index++) {
        Delivery *delivery = &yard.deliveries[index];
        if (delivery->crane != &level->things[index]) continue;
        plan(&yard, delivery);
        yard.deliveries[delivery->load - level->things] = *delivery;
    }
    arena_free(&scratch);
    return yard.deliveries;
}

static bool lies_at_hand(const Level *level, const Thing *key, Vec3 feet) {
    Vec3 offset = vec3_subtract(key->position, feet);
    return vec2_length(vec3_plan(offset)) < PLAYER_PICKUP_REACH &&
           fabsf(offset.z) < PLAYER_PICKUP_HEIGHT &&
           cast_is_clear(level, NULL, vec3_along(feet, VEC3_UP, PLAYER_EYE_HEIGHT),
                         vec3_along(key->position, VEC3_UP, thing_types[key->kind].height));
}

bool delivery_reaches(const Level *level, const Delivery *delivery, Vec3 feet) {
    Vec3 offset = vec3_subtract(delivery->load->position, feet);
    bool beside = vec2_length(vec3_plan(offset)) < BESIDE_KEY && fabsf(offset.z) < BESIDE_KEY;
    return can_touch(level, delivery->crane, feet, beside ? INFINITY : HANDS_REACH);
}

bool delivery_hands_to(const Level *level, const Delivery *delivery, Vec3 feet) {
    return delivery_reaches(level, delivery, feet) || lies_at_hand(level, delivery->load, feet);
}
