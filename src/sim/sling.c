#include "sim/sling.h"

#include "sim/bolts.h"

#define SPEED 11.0f
#define RANGE (SPEED * BOLT_LIFE_TICKS * SECONDS_PER_TICK)
#define GRAZE_BAND 0.2f           /* either side of the edge ... */
#define GRAZE_BAND_PER_CELL 0.02f /* ... and wider far away, where a pillar is hard to hit */

static bool is_grazed(Circle pillar, const Course *line, Side *side) {
    Vec2 level = vec3_plan(line->direction), heading = vec2_normalize(level);
    Vec2 offset = vec2_subtract(pillar.center, vec3_plan(line->from));
    float depth = vec2_dot(offset, heading), across = vec2_cross(heading, offset);
    float band = GRAZE_BAND + GRAZE_BAND_PER_CELL * depth;
    *side = across > 0 ? SIDE_LEFT : SIDE_RIGHT;
    return depth > 0 && depth - pillar.radius - band < line->length * vec2_length(level) &&
           fabsf(fabsf(across) - pillar.radius) < band;
}

/* Even a part of it will do. A crane is no enemy. */
static bool is_target_behind(const Actor *actor, Circle pillar, Vec2 eye) {
    Vec2 place = vec3_plan(actor->pose.position);
    Circle shadow = {pillar.center, pillar.radius + thing_types[actor->kind].radius};
    return actor->state != STATE_DEAD && actor->kind != THING_CRANE &&
           circle_meets_segment(shadow, eye, place);
}

/* Replaces `best` with any shorter way round this pillar to a machine. */
static void try_pillar(const Game *game, Vec3 eye, Circle pillar, Side side, SlingShot *best) {
    for (const Actor *actor = game->actors; actor < game->actors + game->actor_count; actor++) {
        float to_beat = best->course.wraps ? best->course.length : RANGE;
        if (vec2_distance(vec3_plan(eye), vec3_plan(actor->pose.position)) > to_beat ||
            !is_target_behind(actor, pillar, vec3_plan(eye)))
            continue;
        Course course = wrap_shot_round(game, ID_PLAYER, eye, pillar, side, actor->id);
        if (course.wraps && course.length < to_beat) *best = (SlingShot){course, actor->id};
    }
}

static SlingShot cut_where_stopped(const Game *game, Course course) {
    Flight flight = wrap_shot_sweep(game, ID_PLAYER, &course, 0, course.length);
    course.length = flight.distance;
    return (SlingShot){course,
                       game_actor(game, flight.strike.body) ? flight.strike.body : ID_NOBODY};
}

SlingShot sling_course(const Game *game, Vec3 eye, Vec3 direction) {
    SlingShot straight = cut_where_stopped(game, wrap_straight(eye, direction, RANGE));
    if (straight.target != ID_NOBODY) return straight;
    SlingShot best = straight;
    for (int index = 0; index < game->level->pillar_count; index++) {
        Circle pillar = game->level->pillars[index].circle;
        Side side;
        if (is_grazed(pillar, &straight.course, &side)) try_pillar(game, eye, pillar, side, &best);
    }
    return best.course.wraps ? cut_where_stopped(game, best.course) : straight;
}

void sling_shoot(Game *game, Vec3 eye, Vec3 direction, int damage) {
    SlingShot shot = sling_course(game, eye, direction);
    bolts_launch_along(game, ID_PLAYER, (BoltType){BOLT_SLING, SPEED, damage}, &shot.course);
}
