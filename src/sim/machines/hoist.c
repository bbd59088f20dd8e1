#include "sim/machines/hoist.h"

#include "math/approach.h"
#include "world/cast.h"
#include "world/ground.h"
#include "world/pace.h"

#define HOOK_STEP (1.7f * SECONDS_PER_TICK)
#define SWING_STEP (95 * SECONDS_PER_TICK) /* degrees */
#define LOAD_STEP (5 * SECONDS_PER_TICK)
#define LEAST_SPAN 0.05f /* any further in, and the hook would lose its bearing */
#define LEAST_GAP 0.1f   /* from a load's middle to what it passes */

/* A place as the crane sees it. */
typedef struct {
    float bearing, span, height;
} Spoke;

static Spoke spoke_to(Vec3 shoulder, Vec3 point) {
    Vec2 offset = vec2_subtract(vec3_plan(point), vec3_plan(shoulder));
    return (Spoke){angle_of(offset), vec2_length(offset), point.z};
}

static Vec3 end_of(Vec3 shoulder, Spoke spoke) {
    return vec3_at(vec2_along(vec3_plan(shoulder), angle_direction(spoke.bearing), spoke.span),
                   spoke.height);
}

static Spoke step_toward(Spoke spoke, Spoke end) {
    return (Spoke){angle_approach(spoke.bearing, end.bearing, SWING_STEP),
                   approach(spoke.span, end.span, HOOK_STEP),
                   approach(spoke.height, end.height, HOOK_STEP / 2)};
}

Vec3 hoist_swing(Vec3 shoulder, Vec3 hook, Vec3 end) {
    Vec3 next = end_of(shoulder, step_toward(spoke_to(shoulder, hook), spoke_to(shoulder, end)));
    return vec3_distance(next, end) < HOIST_THERE ? end : next;
}

/* How far out a load can hang on this bearing, by lines to its middle and both its sides. INFINITY
 * if it is clear as it is. */
static float room_along(const Level *level, Vec3 shoulder, Spoke spoke, float radius) {
    Vec3 aside = vec3_at(vec2_right(angle_direction(spoke.bearing)), 0);
    float gap = max_float(radius, LEAST_GAP), room = INFINITY;
    spoke.span += gap;
    for (int side = -1; side <= 1; side++) {
        Vec3 edge = vec3_along(end_of(shoulder, spoke), aside, radius * (float)side);
        Hit hit = cast_line(level, NULL, shoulder, edge);
        if (hit.kind != HIT_NOTHING && hit.kind != HIT_CEILING && hit.kind != HIT_SKY)
            room = min_float(room, hit.share * spoke.span - gap);
    }
    return max_float(room, LEAST_SPAN);
}

Vec3 hoist_swing_load(const Level *level, Vec3 shoulder, Vec3 hook, Vec3 end, float radius) {
    Spoke now = spoke_to(shoulder, hook), last = spoke_to(shoulder, end),
          next = step_toward(now, last);
    bool is_in_line = fabsf(angle_difference(now.bearing, last.bearing)) <= SWING_STEP &&
                      next.span <= last.span + HOIST_THERE;
    float room = is_in_line ? INFINITY : room_along(level, shoulder, next, radius);
    if (next.span <= room) return hoist_swing(shoulder, hook, end);
    next.span = approach(now.span, room, HOOK_STEP);
    if (next.span > room) next.bearing = now.bearing;
    return end_of(shoulder, next);
}

static bool is_open(const Level *level, Vec2 place) {
    const Cell *cell = level_cell_at(level, place);
    return cell->kind != CELL_WALL && !level_cell_pillars_overlap(level, cell, (Circle){place, 0});
}

/* A load that lags would cut corners. It goes round them instead, on the crane's side. */
static Vec2 slide(const Level *level, Vec2 crane, Vec2 from, Vec2 to) {
    static const float turns[] = {45, 90, -45, -90};
    if (is_open(level, to) || !is_open(level, from)) return to;
    Vec2 way = vec2_subtract(to, from);
    float inward = vec2_cross(way, vec2_subtract(crane, from)) < 0 ? -1 : 1;
    for (int index = 0; index < COUNT_OF(turns); index++) {
        Vec2 place = vec2_add(from, vec2_rotate(way, angle_direction(inward * turns[index])));
        if (is_open(level, place)) return place;
    }
    return from;
}

Vec3 hoist_follow(const Level *level, Vec3 shoulder, Vec3 load, Vec3 way) {
    Vec3 next = vec3_along(load, vec3_normalize(way), min_float(vec3_length(way), LOAD_STEP));
    Vec2 place = slide(level, vec3_plan(shoulder), vec3_plan(load), vec3_plan(next));
    float ground = ground_height(level, place);
    bool must_rise_first = ground > load.z + LOAD_STEP;
    if (must_rise_first) return vec3_along(load, VEC3_UP, LOAD_STEP);
    return vec3_at(place, max_float(next.z, ground));
}
