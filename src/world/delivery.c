#include "world/delivery.h"

#include "math/approach.h"
#include "world/cast.h"
#include "world/ground.h"

#define GRIP_HEIGHT 0.4f  /* above the ground, of a load or of the player's hands */
#define HANDS_REACH 0.25f /* from the player's middle */
#define BESIDE_KEY 0.6f
enum { PLACES_TRIED = 32, SWING_PIECES = 8 };

/* The swings tried for a crate that has been given nowhere to go, in degrees. */
static const float shuttle_swings[] = {120, -120, 90, -90, 60, -60, 30, -30};

static bool can_touch(const Level *level, const Thing *crane, Vec3 ground, float spare) {
    Vec3 shoulder = vec3_along(crane->position, VEC3_UP, ARM_SHOULDER_HEIGHT);
    Vec3 grip = vec3_along(ground, VEC3_UP, GRIP_HEIGHT);
    return vec3_distance(shoulder, grip) <= crane->reach + spare &&
           cast_is_clear(level, NULL, shoulder, grip);
}

/* Of two that are equally near, the first in the map has it. */
static bool is_nearest_crane(const Level *level, const Thing *crane, const Thing *load) {
    float distance = vec3_distance(crane->position, load->position);
    for (const Thing *other = level->things; other < level->things + level->thing_count; other++) {
        if (other->kind != THING_CRANE || other == crane) continue;
        float rival = vec3_distance(other->position, load->position);
        if ((rival < distance || (rival == distance && other < crane)) &&
            can_touch(level, other, load->position, 0))
            return false;
    }
    return true;
}

static const Thing *nearest_load(const Level *level, const Thing *crane) {
    const Thing *nearest = NULL;
    float least = INFINITY;
    for (const Thing *thing = level->things; thing < level->things + level->thing_count; thing++) {
        if (thing->kind != THING_CRATE && thing_key(thing->kind) == KEY_NONE) continue;
        float distance = vec3_distance(crane->position, thing->position);
        if (distance < least && can_touch(level, crane, thing->position, 0) &&
            is_nearest_crane(level, crane, thing))
            least = distance, nearest = thing;
    }
    return nearest;
}

/* Whether the crane can hold its load here, with room for it on every side. */
static bool can_hold_at(const Level *level, const Delivery *delivery, Vec2 place) {
    float radius = thing_types[delivery->load->kind].radius;
    Vec3 ground = ground_point(level, place), grip = vec3_along(ground, VEC3_UP, GRIP_HEIGHT);
    if (level_cell_at(level, place)->kind == CELL_DOOR ||
        !can_touch(level, delivery->crane, ground, 0))
        return false;
    for (int side = 0; side < 4 && radius > 0; side++)
        if (!cast_is_clear(level, NULL, grip,
                           vec3_along(grip, angle_aim(90 * (float)side, 0), radius)))
            return false;
    return true;
}

static bool can_set_down_at(const Level *level, const Delivery *delivery, Vec2 place) {
    float radius = thing_types[delivery->load->kind].radius;
    for (const Thing *thing = level->things; thing < level->things + level->thing_count; thing++) {
        float other = thing_types[thing->kind].radius;
        if (thing != delivery->load && other > 0 &&
            vec2_distance(place, vec3_plan(thing->position)) < radius + other)
            return false;
    }
    return can_hold_at(level, delivery, place);
}

static void plan_once(const Level *level, Delivery *delivery) {
    Vec2 from = vec3_plan(delivery->load->position), asked = delivery->crane->delivery;
    asked = vec2(isnan(asked.x) ? from.x : asked.x, isnan(asked.y) ? from.y : asked.y);
    asked = vec2_approach(from, asked, 2 * delivery->crane->reach);
    for (int tried = 0; tried < PLACES_TRIED; tried++) {
        Vec2 place = vec2_lerp(asked, from, (float)tried / PLACES_TRIED);
        if (!can_set_down_at(level, delivery, place)) continue;
        delivery->kind = DELIVERY_ONCE;
        delivery->to = ground_point(level, place);
        return;
    }
}

static Vec2 swung(const Delivery *delivery, float degrees) {
    Vec2 center = vec3_plan(delivery->crane->position);
    Vec2 spoke = vec2_subtract(vec3_plan(delivery->load->position), center);
    return vec2_add(center, vec2_rotate(spoke, angle_direction(degrees)));
}

static bool can_swing(const Level *level, const Delivery *delivery, float degrees) {
    for (int piece = 1; piece < SWING_PIECES; piece++)
        if (!can_hold_at(level, delivery, swung(delivery, degrees * (float)piece / SWING_PIECES)))
            return false;
    return can_set_down_at(level, delivery, swung(delivery, degrees));
}

static void plan_shuttle(const Level *level, Delivery *delivery) {
    for (int index = 0; index < COUNT_OF(shuttle_swings); index++) {
        if (!can_swing(level, delivery, shuttle_swings[index])) continue;
        delivery->kind = DELIVERY_SHUTTLE;
        delivery->to = ground_point(level, swung(delivery, shuttle_swings[index]));
        return;
    }
}

Delivery delivery_plan(const Level *level, const Thing *crane) {
    Delivery delivery = {.crane = crane, .load = nearest_load(level, crane)};
    if (!delivery.load) return delivery;
    delivery.to = delivery.load->position;
    if (!isnan(crane->delivery.x) || !isnan(crane->delivery.y))
        plan_once(level, &delivery);
    else if (thing_key(delivery.load->kind) != KEY_NONE)
        delivery.kind = DELIVERY_HAND_OVER;
    else
        plan_shuttle(level, &delivery);
    return delivery;
}

bool delivery_hands_to(const Level *level, const Delivery *delivery, Vec3 feet) {
    Vec3 key = vec3_along(delivery->load->position, VEC3_UP, GRIP_HEIGHT);
    Vec3 hands = vec3_along(feet, VEC3_UP, GRIP_HEIGHT);
    bool beside = vec2_distance(vec3_plan(hands), vec3_plan(key)) < BESIDE_KEY &&
                  fabsf(hands.z - key.z) < BESIDE_KEY && cast_is_clear(level, NULL, hands, key);
    return beside || can_touch(level, delivery->crane, feet, HANDS_REACH);
}
