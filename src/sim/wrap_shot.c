#include "sim/wrap_shot.h"

#include "sim/bolts.h"

/* The arc is swept as chords, which dip inside it: on the widest pillar, by a third of the gap. */
#define WRAP_GAP 0.04f
#define CHORD_DEGREES 12.0f
#define WIDEST_TURN 180.0f /* any more, and the target was not behind the pillar */

/* Shares of a body's height: the chest, then whatever shows over a crest or under a beam. */
static const float target_heights[] = {0.65f, 0.92f, 0.3f};

Flight wrap_shot_sweep(const Game *game, int shooter, const Course *course, float start,
                       float end) {
    for (;;) {
        float next = min_float(wrap_piece_end(course, start, CHORD_DEGREES), end);
        Strike strike = shot_sweep(game, shooter, wrap_point(course, start),
                                   wrap_point(course, next), BOLT_RADIUS);
        if (strike_happened(strike)) return (Flight){strike, lerp(start, next, strike.hit.share)};
        if (next >= end) return (Flight){strike, end};
        start = next;
    }
}

static Vec3 point_on_body(const Game *game, int id, float height_share) {
    const Body *body = &game->bodies.list[id];
    return vec3_along(body->position, VEC3_UP, body->height * height_share);
}

static bool reaches(const Game *game, int shooter, const Course *course, int target) {
    return wrap_shot_sweep(game, shooter, course, 0, course->length).strike.body == target;
}

Course wrap_shot_round(const Game *game, int shooter, Vec3 from, Circle pillar, Side side,
                       int target) {
    Circle grown = {pillar.center, pillar.radius + BOLT_RADIUS + WRAP_GAP};
    for (int index = 0; index < COUNT_OF(target_heights); index++) {
        Vec3 to = point_on_body(game, target, target_heights[index]);
        Course course = wrap_round(from, grown, side, to);
        if (!course.wraps || wrap_turn(&course, course.length) > WIDEST_TURN) break;
        if (reaches(game, shooter, &course, target)) return course;
    }
    return (Course){.from = from};
}

static Course shorter(Course first, Course second) {
    return first.length > 0 && (second.length == 0 || first.length <= second.length) ? first
                                                                                     : second;
}

static Course round_either_side(const Game *game, int shooter, Vec3 from, int pillar) {
    Circle circle = game->level->pillars[pillar].circle;
    return shorter(wrap_shot_round(game, shooter, from, circle, SIDE_LEFT, ID_PLAYER),
                   wrap_shot_round(game, shooter, from, circle, SIDE_RIGHT, ID_PLAYER));
}

/* With several pillars in the way, the one next to either end may be the one to go round. */
static Course round_cover(const Game *game, int shooter, Vec3 from, Vec3 to) {
    Hit first = shot_sweep(game, shooter, from, to, BOLT_RADIUS).hit;
    Hit last = shot_sweep(game, ID_PLAYER, to, from, BOLT_RADIUS).hit;
    Course course = {.from = from};
    if (last.kind == HIT_PILLAR) course = round_either_side(game, shooter, from, last.index);
    if (first.kind == HIT_PILLAR && (last.kind != HIT_PILLAR || first.index != last.index))
        course = shorter(course, round_either_side(game, shooter, from, first.index));
    return course;
}

Course wrap_shot_at_player(const Game *game, int shooter, Vec3 from) {
    for (int index = 0; index < COUNT_OF(target_heights); index++) {
        Vec3 line = vec3_subtract(point_on_body(game, ID_PLAYER, target_heights[index]), from);
        Course course = wrap_straight(from, vec3_normalize(line), vec3_length(line));
        if (course.length > 0 && reaches(game, shooter, &course, ID_PLAYER)) return course;
    }
    return round_cover(game, shooter, from, point_on_body(game, ID_PLAYER, target_heights[0]));
}
