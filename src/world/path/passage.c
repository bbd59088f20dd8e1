#include "world/path/passage.h"

#include "world/path/crossing.h"
#include "world/walk.h"

static const float OPEN_ENOUGH = 0.5f;      /* of a door's travel */
static const float BODY_LEEWAY = 0.02f;     /* taken off the clearance */
static const float FORGIVEN_WITHIN = 1e-3f; /* how much closer counts as no closer */
static const float THINNEST_RADIUS = 1e-4f; /* even a forgiven obstacle cannot be crossed */
static const float NEGLIGIBLE_ARC = 5e-3f;  /* too short for its ends to show a direction */

/* The sine of the flattest angle at which a line counts as heading downhill. */
static const float LEAST_DESCENT = 0.02f, LEAST_BODY_DESCENT = 1e-3f;

typedef struct {
    Vec2 from, to;
    Vec2 direction; /* unit, or zero */
    BodyEnds bodies;
} Line;

static bool is_open_door(const Probe *probe, const Obstacle *obstacle) {
    return obstacle->door != OBSTACLE_NO_DOOR && probe->door_openings &&
           probe->door_openings[obstacle->door] >= OPEN_ENOUGH;
}

/* Most of the time goes here, so it compares squares and does not divide. */
static inline bool is_within(Vec2 point, Vec2 from, Vec2 to, float radius) {
    Vec2 run = vec2_subtract(to, from), offset = vec2_subtract(point, from);
    float length_squared = vec2_dot(run, run), along = vec2_dot(offset, run);
    float beyond = along - clamp_float(along, 0, length_squared);
    if (length_squared == 0) return vec2_dot(offset, offset) < square(radius);
    return square(vec2_cross(run, offset)) + square(beyond) < square(radius) * length_squared;
}

static float radius_for(const Obstacle *obstacle, const Line *line) {
    if (line->bodies == BODY_AT_NEITHER) return obstacle->radius;
    float nearest = INFINITY;
    if (line->bodies & BODY_AT_START) nearest = obstacle_distance(obstacle, line->from);
    if (line->bodies & BODY_AT_END)
        nearest = min_float(nearest, obstacle_distance(obstacle, line->to));
    return clamp_float(nearest - FORGIVEN_WITHIN, THINNEST_RADIUS, obstacle->radius - BODY_LEEWAY);
}

/* Two segments either cross, or are nearest at one of their four ends. */
static bool is_in_the_way(const Obstacle *obstacle, const Line *line) {
    Vec2 from = obstacle->from, to = obstacle->to;
    float from_aside = vec2_cross(line->direction, vec2_subtract(from, line->from));
    float to_aside = vec2_cross(line->direction, vec2_subtract(to, line->from));
    bool straddles = from_aside * to_aside < 0;
    if (!straddles && min_float(fabsf(from_aside), fabsf(to_aside)) >= obstacle->radius)
        return false;
    float descent = vec2_dot(obstacle->downhill, line->direction);
    if (descent > (line->bodies ? LEAST_BODY_DESCENT : LEAST_DESCENT)) return false;

    Vec2 run = vec2_subtract(to, from);
    float start_aside = vec2_cross(run, vec2_subtract(line->from, from));
    float end_aside = vec2_cross(run, vec2_subtract(line->to, from));
    if (straddles && start_aside * end_aside < 0) return true;
    float radius = radius_for(obstacle, line);
    return is_within(from, line->from, line->to, radius) ||
           is_within(to, line->from, line->to, radius) || is_within(line->from, from, to, radius) ||
           is_within(line->to, from, to, radius);
}

static Passage worse(Passage a, Passage b) { return a > b ? a : b; }

static Passage passage_in_cell(Probe *probe, const Cell *cell, const Line *line) {
    const Obstacles *obstacles = probe->obstacles;
    const int *first = &obstacles->first_listed[cell - obstacles->level->cells];
    probe->work += 1 + first[1] - first[0];
    Passage passage = PASSAGE_CLEAR;
    for (int index = first[0]; index < first[1]; index++) {
        const Obstacle *obstacle = &obstacles->items[obstacles->listed[index]];
        if (!is_in_the_way(obstacle, line) || is_open_door(probe, obstacle)) continue;
        if (obstacle->door == OBSTACLE_NO_DOOR) return PASSAGE_BLOCKED;
        passage = PASSAGE_LOCKED;
    }
    return passage;
}

static Passage walk_line(Probe *probe, Vec2 from, Vec2 to, BodyEnds bodies) {
    Vec2 run = vec2_subtract(to, from);
    Line line = {from, to, vec2_normalize(run), bodies};
    Passage passage = PASSAGE_CLEAR;
    for (Walk walk = walk_start(probe->obstacles->level, from, run);; walk_step(&walk)) {
        if (walk.cell->kind == CELL_WALL) return PASSAGE_BLOCKED;
        passage = worse(passage, passage_in_cell(probe, walk.cell, &line));
        if (passage == PASSAGE_BLOCKED || walk.leave >= 1) return passage;
    }
}

Passage passage_straight(Probe *probe, Vec2 from, Vec2 to) {
    return walk_line(probe, from, to, BODY_AT_NEITHER);
}

bool passage_is_clear_for_body(Probe *probe, Vec2 from, Vec2 to, BodyEnds bodies) {
    return walk_line(probe, from, to, bodies) == PASSAGE_CLEAR;
}

/* An arc is tested as a chain of chords. A chord of length c cuts c^2 / 8r inside its arc, and that
 * is kept to half the slack so that the arc's own obstacle stays clear of it. */
Passage passage_along(Probe *probe, PathLeg leg) {
    if (leg.length < NEGLIGIBLE_ARC) return PASSAGE_CLEAR;
    if (leg.circle.radius == 0) return passage_straight(probe, leg.from, leg.to);
    int chords = 1 + (int)(leg.length / sqrtf(4 * leg.circle.radius * OBSTACLE_SLACK));
    Passage passage = PASSAGE_CLEAR;
    Vec2 from = leg.from;
    for (int chord = 1; chord <= chords && passage != PASSAGE_BLOCKED; chord++) {
        Vec2 to = path_leg_point(&leg, leg.length * ((float)chord / (float)chords));
        passage = worse(passage, passage_straight(probe, from, to));
        from = to;
    }
    return passage;
}

bool passage_has_room(Probe *probe, Vec2 point, float spare, bool heed_one_way) {
    const Obstacles *obstacles = probe->obstacles;
    const Cell *cell = level_cell_at(obstacles->level, point);
    if (!crossing_has_room(cell)) return false;
    const int *first = &obstacles->first_listed[cell - obstacles->level->cells];
    probe->work += 1 + first[1] - first[0];
    for (int index = first[0]; index < first[1]; index++) {
        const Obstacle *obstacle = &obstacles->items[obstacles->listed[index]];
        if (obstacle->door != OBSTACLE_NO_DOOR) continue;
        if (obstacle_is_one_way(obstacle) && !heed_one_way) continue;
        if (is_within(point, obstacle->from, obstacle->to, obstacle->radius + spare)) return false;
    }
    return true;
}
