/* The one ground that is drawn, walked on and shot at. A cell is two flat triangles:
 *
 *     NW +-----+ NE
 *        | \   |       With (x, y) measured from the north-west corner, a point is in the
 *        |   \ |       north-east triangle when x > y. Both triangles hold that corner, so the
 *     SW +-----+ SE    height is corner[NORTH_WEST] + slope . (x, y), with each one's own slope.
 */
#pragma once

#include "world/level.h"

/* The rise for each cell travelled east, and south. */
static inline Vec2 ground_triangle_slope(const Cell *cell, bool north_east) {
    const float *corner = cell->corner;
    if (north_east)
        return vec2(corner[NORTH_EAST] - corner[NORTH_WEST],
                    corner[SOUTH_EAST] - corner[NORTH_EAST]);
    return vec2(corner[SOUTH_EAST] - corner[SOUTH_WEST], corner[SOUTH_WEST] - corner[NORTH_WEST]);
}

/* `within` is measured from the cell's north-west corner. On an edge, two cells may disagree:
 * that is a step. */
static inline float ground_height_in(const Cell *cell, Vec2 within) {
    return cell->corner[NORTH_WEST] +
           vec2_dot(ground_triangle_slope(cell, within.x > within.y), within);
}

static inline Vec2 ground_within_cell(Vec2 point) {
    return vec2(point.x - (float)floor_to_int(point.x), point.y - (float)floor_to_int(point.y));
}

static inline float ground_height(const Level *level, Vec2 point) {
    return ground_height_in(level_cell_at(level, point), ground_within_cell(point));
}

/* The point of the ground that lies under a place in the plan. */
static inline Vec3 ground_point(const Level *level, Vec2 place) {
    return vec3_at(place, ground_height(level, place));
}

static inline Vec2 ground_slope(const Level *level, Vec2 point) {
    Vec2 within = ground_within_cell(point);
    return ground_triangle_slope(level_cell_at(level, point), within.x > within.y);
}

static inline Vec3 ground_normal_of_slope(Vec2 slope) {
    return vec3_normalize(vec3(-slope.x, -slope.y, 1));
}

static inline float ground_lowest(const Cell *cell) {
    const float *corner = cell->corner;
    return min_float(min_float(corner[0], corner[1]), min_float(corner[2], corner[3]));
}

static inline float ground_highest(const Cell *cell) {
    const float *corner = cell->corner;
    return max_float(max_float(corner[0], corner[1]), max_float(corner[2], corner[3]));
}
