/* The ray walk (DDA): every cell that a ray crosses, in order, with no cell missed and none tested
 * twice. Drawing, sight, shots and shadows all use it, so what you see is what you hit.
 *
 *     +-----+-----+--o--+     The ray is origin + t * direction. It meets the vertical grid lines
 *     |     |     x'    |     (x) at evenly spaced values of t, and the horizontal ones (o) too.
 *     +-----+-o'--+-----+     Keep the next t of each kind, and always take the smaller.
 *     |  *--x'    |     |
 *     +-----+-----+-----+     t counts lengths of `direction`, which need not be 1.
 *
 * The caller stops at the first wall; the ring of walls round the level makes sure of one. */
#pragma once

#include "world/door.h"
#include "world/ground.h"

typedef struct {
    Vec2 origin, direction;
    const Cell *cell;
    int column, row;
    float enter, leave; /* the stretch of t inside this cell */
    bool crossed_x;     /* it came in over a vertical grid line, from the east or west */

    Vec2 next, spacing; /* t at the next grid line of each kind, and from line to line */
    int column_step, row_step, cells_per_row_step;
} Walk;

/* A ray along one axis never meets the other's lines. Dividing would give 0 / 0 on a line. */
static inline float walk_first_line(float within, float direction) {
    if (direction == 0) return INFINITY;
    return (direction > 0 ? 1 - within : within) / fabsf(direction);
}

static inline Walk walk_start(const Level *level, Vec2 origin, Vec2 direction) {
    Vec2 within = ground_within_cell(origin);
    Walk walk = {
        .origin = origin,
        .direction = direction,
        .cell = level_cell_at(level, origin),
        .column = floor_to_int(origin.x),
        .row = floor_to_int(origin.y),
        .next = {walk_first_line(within.x, direction.x), walk_first_line(within.y, direction.y)},
        .spacing = {walk_first_line(1, -fabsf(direction.x)),
                    walk_first_line(1, -fabsf(direction.y))},
        .column_step = direction.x < 0 ? -1 : 1,
        .row_step = direction.y < 0 ? -1 : 1,
    };
    walk.cells_per_row_step = walk.row_step * level_stride(level);
    walk.leave = min_float(walk.next.x, walk.next.y);
    return walk;
}

/* Through an exact corner it takes one axis and then the other, so it cannot slip between two
 * walls that touch diagonally. */
static inline void walk_step(Walk *walk) {
    walk->enter = walk->leave;
    walk->crossed_x = walk->next.x < walk->next.y;
    if (walk->crossed_x) {
        walk->next.x += walk->spacing.x;
        walk->column += walk->column_step;
        walk->cell += walk->column_step;
    } else {
        walk->next.y += walk->spacing.y;
        walk->row += walk->row_step;
        walk->cell += walk->cells_per_row_step;
    }
    walk->leave = min_float(walk->next.x, walk->next.y);
}

static inline const Cell *walk_next_cell(const Walk *walk) {
    return walk->cell +
           (walk->next.x < walk->next.y ? walk->column_step : walk->cells_per_row_step);
}

/* The ray's point at t, measured from this cell's north-west corner. */
static inline Vec2 walk_within(const Walk *walk, float t) {
    Vec2 corner = vec2((float)walk->column, (float)walk->row);
    return vec2_along(vec2_subtract(walk->origin, corner), walk->direction, t);
}

/* The ground under part of the ray, which is a straight line: height = base + rise * t. */
typedef struct {
    float until; /* the t at which this piece ends */
    float base, rise;
    bool north_east;
} GroundPiece;

static inline GroundPiece walk_ground_piece(const Walk *walk, bool north_east, float until) {
    Vec2 slope = ground_triangle_slope(walk->cell, north_east);
    float base = walk->cell->corner[NORTH_WEST] + vec2_dot(slope, walk_within(walk, 0));
    return (GroundPiece){until, base, vec2_dot(slope, walk->direction), north_east};
}

/* The ground from walk->enter on. It ends short of `until` if the ray crosses the cell's diagonal,
 * and then the other triangle has the rest. */
static inline GroundPiece walk_near_ground(const Walk *walk, float until) {
    Vec2 start = walk_within(walk, 0);
    float offset = start.x - start.y, drift = walk->direction.x - walk->direction.y;
    float near_side = offset + drift * walk->enter, far_side = offset + drift * until;
    if (near_side * far_side >= 0) return walk_ground_piece(walk, near_side + far_side > 0, until);
    return walk_ground_piece(walk, near_side > 0, -offset / drift);
}

/* All the ground from walk->enter to `until`: one piece or two. */
static inline int walk_ground(const Walk *walk, float until, GroundPiece pieces[2]) {
    pieces[0] = walk->cell->flat ? (GroundPiece){until, walk->cell->corner[NORTH_WEST], 0, false}
                                 : walk_near_ground(walk, until);
    if (pieces[0].until >= until) return 1;
    pieces[1] = walk_ground_piece(walk, !pieces[0].north_east, until);
    return 2;
}

/* The t at which the ray meets a pillar inside this cell, or INFINITY. A pillar can overlap several
 * cells, so a hit counts only once the walk has reached it. */
static inline float walk_pillar(const Walk *walk, const Level *level, const Pillar **pillar) {
    float nearest = INFINITY;
    for (int index = 0; index < walk->cell->pillar_count; index++) {
        const Pillar *candidate = level_cell_pillar(level, walk->cell, index);
        float entry = circle_ray_entry(candidate->circle, walk->origin, walk->direction);
        if (entry > walk->leave || entry >= nearest) continue;
        nearest = max_float(entry, walk->enter);
        *pillar = candidate;
    }
    return nearest;
}

/* The t at which the ray meets the near face of this cell's door, or INFINITY. `along` is set to
 * how far along the panel it hit, from 0 to 1. */
static inline float walk_door(const Walk *walk, const Door *door, float opening, float *along) {
    Vec2 start = walk_within(walk, 0);
    float speed = door->along_x ? walk->direction.y : walk->direction.x;
    if (speed == 0) return INFINITY;
    float face = 0.5f - copysignf(door_half_depth(door, opening), speed);
    float t = (face - (door->along_x ? start.y : start.x)) / speed;
    if (t < walk->enter || t > walk->leave) return INFINITY;
    Vec2 hit = walk_within(walk, t);
    float slide = door_slide(door, opening);
    *along = (door->along_x ? hit.x : hit.y) + slide;
    return slide <= 0 || *along < 1 ? t : INFINITY;
}
