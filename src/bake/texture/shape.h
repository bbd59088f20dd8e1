/* Flat shapes, known by their depth: how far inside the edge a point lies (negative outside).
 * A bevel, a pipe's roundness and a soft glow are all functions of that one number.
 * Lengths are in texels, with y running down. */
#pragma once

#include "math/angle.h"

typedef struct {
    Vec2 center, half_size;
    Vec2 axis;      /* the unit direction of its width */
    float rounding; /* corners are arcs of this radius, */
    float chamfer;  /* or are cut off by this much */
    int sides;      /* if not 0, a regular polygon whose sides lie half_size.x from the centre */
    float rim;      /* if not 0, only this much inside the edge belongs to it */
} Shape;

enum { SHAPE_ENDLESS = 4096 };

static inline Shape shape_box(float left, float top, float width, float height) {
    return (Shape){.center = {left + width / 2, top + height / 2},
                   .half_size = {width / 2, height / 2},
                   .axis = {1, 0}};
}

/* Strips right across and right down the tile, and the whole of it. They have no ends to bevel. */
static inline Shape shape_across(float top, float height) {
    return shape_box(0, top, SHAPE_ENDLESS, height);
}

static inline Shape shape_down(float left, float width) {
    return shape_box(left, 0, width, SHAPE_ENDLESS);
}

static inline Shape shape_all(void) { return shape_down(0, SHAPE_ENDLESS); }

static inline Shape shape_rounded(Shape shape, float radius) {
    shape.rounding = radius;
    return shape;
}

static inline Shape shape_chamfered(Shape shape, float cut) {
    shape.chamfer = cut;
    return shape;
}

static inline Shape shape_rim(Shape shape, float width) {
    shape.rim = width;
    return shape;
}

static inline Shape shape_turned(Shape shape, float degrees) {
    shape.axis = angle_direction(degrees);
    return shape;
}

static inline Shape shape_grown(Shape shape, float margin) {
    shape.half_size = vec2_add(shape.half_size, vec2(margin, margin));
    if (shape.rounding > 0) shape.rounding = max_float(shape.rounding + margin, 0);
    if (shape.chamfer > 0) shape.chamfer = max_float(shape.chamfer + margin * 0.586f, 0);
    return shape;
}

static inline Shape shape_disc(float x, float y, float radius) {
    return shape_rounded(shape_box(x - radius, y - radius, 2 * radius, 2 * radius), radius);
}

/* It stands on a flat side. */
static inline Shape shape_polygon(float x, float y, float inner_radius, int sides) {
    return (Shape){{x, y}, {inner_radius, inner_radius}, {1, 0}, .sides = sides};
}

/* A stroke with round ends. The two points must differ. */
static inline Shape shape_line(Vec2 from, Vec2 to, float radius) {
    return (Shape){.center = vec2_lerp(from, to, 0.5f),
                   .half_size = {vec2_distance(from, to) / 2 + radius, radius},
                   .axis = vec2_normalize(vec2_subtract(to, from)),
                   .rounding = radius};
}

/* Half the size of an upright box that holds the shape. */
static inline Vec2 shape_reach(Shape shape) {
    if (shape.sides) return vec2_scale(shape.half_size, 2);
    Vec2 lean = vec2(fabsf(shape.axis.x), fabsf(shape.axis.y));
    return vec2(vec2_dot(shape.half_size, lean), vec2_dot(shape.half_size, vec2(lean.y, lean.x)));
}

static inline float shape_polygon_depth(const Shape *shape, Vec2 local) {
    Vec2 turn = angle_direction(360 / (float)shape->sides), normal = vec2(0, 1);
    float furthest = 0;
    for (int side = 0; side < shape->sides; side++, normal = vec2_rotate(normal, turn))
        furthest = max_float(furthest, vec2_dot(local, normal));
    return shape->half_size.x - furthest;
}

static inline float shape_box_depth(const Shape *shape, Vec2 local) {
    Vec2 inside = vec2(shape->half_size.x - fabsf(local.x), shape->half_size.y - fabsf(local.y));
    Vec2 corner = vec2(shape->rounding - inside.x, shape->rounding - inside.y);
    float depth = corner.x > 0 && corner.y > 0 ? shape->rounding - vec2_length(corner)
                                               : min_float(inside.x, inside.y);
    if (shape->chamfer == 0) return depth;
    return min_float(depth, (inside.x + inside.y - shape->chamfer) * sqrtf(0.5f));
}

static inline float shape_depth(const Shape *shape, Vec2 point) {
    Vec2 offset = vec2_subtract(point, shape->center);
    Vec2 local = vec2(vec2_dot(shape->axis, offset), vec2_cross(shape->axis, offset));
    float depth = shape->sides ? shape_polygon_depth(shape, local) : shape_box_depth(shape, local);
    return shape->rim > 0 ? min_float(depth, shape->rim - depth) : depth;
}
