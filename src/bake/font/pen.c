#include "bake/font/pen.h"

#include "math/circle.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#define HALF_WIDTH 1.0f
#define WIDE_BEND 3.7f /* how far before its corner a bend begins */
#define TIGHT_BEND 2.4f
#define STEEP 0.6f /* a stroke that rises more steeply than this sine ends in a level cut */
#define HAIR 0.002f
enum { MAX_POINTS = 64, BEND_PIECES = 8, TRIALS_PER_SIDE = 256 };

typedef struct {
    Vec2 points[MAX_POINTS];
    float bends[MAX_POINTS];
    int count;
    bool closed;
} Stroke;

static Vec2 stroke_point(const Stroke *stroke, int index) {
    return stroke->points[(index + stroke->count) % stroke->count];
}

static void stroke_add(Stroke *stroke, Vec2 point) {
    assert(stroke->count < MAX_POINTS);
    if (stroke->count > 0 && vec2_distance(point, stroke_point(stroke, -1)) < HAIR) return;
    stroke->points[stroke->count++] = point;
}

/* Reads up to the next lift of the pen, and moves `path` past it. */
static Stroke stroke_read(const char **path, Vec2 origin) {
    Stroke stroke = {0};
    while (**path && **path != '|') {
        char *end = NULL;
        float x = strtof(*path, &end), y = strtof(end + 1, &end);
        stroke.bends[stroke.count] = *end == 'R' ? WIDE_BEND : *end == 'r' ? TIGHT_BEND : 0;
        stroke_add(&stroke, vec2_add(origin, vec2(x, y)));
        end += strspn(end, "Rr ");
        stroke.closed = *end == 'z';
        *path = end + strspn(end, "z ");
    }
    *path += strspn(*path, "|");
    return stroke;
}

/* Where a corner's bend meets the side toward a neighbour. Two bends share a short side. */
static Vec2 bend_end(const Stroke *stroke, int index, int step) {
    int neighbour = (index + step + stroke->count) % stroke->count;
    Vec2 corner = stroke->points[index], other = stroke->points[neighbour];
    float wanted = stroke->bends[index] + stroke->bends[neighbour];
    return vec2_lerp(corner, other,
                     stroke->bends[index] / max_float(vec2_distance(corner, other), wanted));
}

/* A bend is an arc of a parabola, which keeps closer to its corner than a circle's would. */
static Stroke stroke_bend(const Stroke *stroke) {
    Stroke bent = {.closed = stroke->closed};
    for (int index = 0; index < stroke->count; index++) {
        Vec2 corner = stroke->points[index];
        Vec2 from = bend_end(stroke, index, -1), to = bend_end(stroke, index, 1);
        for (int piece = 0; piece <= BEND_PIECES; piece++) {
            float share = (float)piece / BEND_PIECES;
            stroke_add(&bent, vec2_lerp(vec2_lerp(from, corner, share),
                                        vec2_lerp(corner, to, share), share));
        }
    }
    assert(bent.count > 1);
    if (vec2_distance(bent.points[0], stroke_point(&bent, -1)) < HAIR) bent.count--;
    return bent;
}

static Vec2 stroke_normal(const Stroke *stroke, int piece) {
    Vec2 run = vec2_subtract(stroke_point(stroke, piece + 1), stroke_point(stroke, piece));
    return vec2_right(vec2_normalize(run));
}

/* From a point of the path to the stroke's side: along the mitre, or along the cut at an end. */
static Vec2 stroke_offset(const Stroke *stroke, int index) {
    bool first = !stroke->closed && index == 0;
    bool last = !stroke->closed && index == stroke->count - 1;
    Vec2 normal = stroke_normal(stroke, last ? index - 1 : index);
    Vec2 cut = fabsf(normal.x) > STEEP ? vec2(1, 0) : vec2(0, 1);
    if (!first && !last) cut = vec2_add(normal, stroke_normal(stroke, index - 1));
    return vec2_scale(cut, HALF_WIDTH / vec2_dot(cut, normal));
}

static void add_patch(Shape *shape, const Stroke *stroke, int piece) {
    assert(shape->patch_count < SHAPE_MAX_PATCHES);
    Vec2 from = stroke_point(stroke, piece), from_offset = stroke_offset(stroke, piece);
    Vec2 to = stroke_point(stroke, piece + 1), to_offset = stroke_offset(stroke, piece + 1);
    Patch patch = {{vec2_subtract(from, from_offset), vec2_subtract(to, to_offset),
                    vec2_add(to, to_offset), vec2_add(from, from_offset)}};
    shape->patches[shape->patch_count++] = patch;
    for (int index = 0; index < 4; index++) {
        Vec2 corner = patch.corners[index];
        shape->low = vec2(min_float(shape->low.x, corner.x), min_float(shape->low.y, corner.y));
        shape->high = vec2(max_float(shape->high.x, corner.x), max_float(shape->high.y, corner.y));
    }
}

void pen_draw(Shape *shape, const char *path, Vec2 origin) {
    while (*path) {
        Stroke straight = stroke_read(&path, origin);
        Stroke stroke = stroke_bend(&straight);
        int pieces = stroke.closed ? stroke.count : stroke.count - 1;
        for (int piece = 0; piece < pieces; piece++) add_patch(shape, &stroke, piece);
    }
}

static Edge patch_side(const Patch *patch, int side) {
    return (Edge){patch->corners[side], patch->corners[(side + 1) % 4]};
}

static bool patch_covers(const Patch *patch, Vec2 point) {
    for (int side = 0; side < 4; side++) {
        Edge edge = patch_side(patch, side);
        Vec2 run = vec2_subtract(edge.to, edge.from);
        if (vec2_cross(run, vec2_subtract(point, edge.from)) < -HAIR * HAIR) return false;
    }
    return true;
}

static bool shape_covers(const Shape *shape, Vec2 point) {
    for (int index = 0; index < shape->patch_count; index++)
        if (patch_covers(&shape->patches[index], point)) return true;
    return false;
}

/* Walks along a side just outside it, and keeps each stretch that lies in the open. */
static void keep_open_stretches(Shape *shape, Edge side) {
    Vec2 step = vec2_scale(vec2_subtract(side.to, side.from), 1.0f / TRIALS_PER_SIDE);
    Vec2 outside = vec2_along(side.from, vec2_right(vec2_normalize(step)), -HAIR);
    bool was_open = false;
    for (int trial = 0; trial < TRIALS_PER_SIDE; trial++) {
        bool open = !shape_covers(shape, vec2_along(outside, step, (float)trial + 0.5f));
        if (open && !was_open) {
            assert(shape->edge_count < SHAPE_MAX_EDGES);
            shape->edges[shape->edge_count++].from = vec2_along(side.from, step, (float)trial);
        }
        if (open)
            shape->edges[shape->edge_count - 1].to = vec2_along(side.from, step, (float)trial + 1);
        was_open = open;
    }
}

void shape_find_outline(Shape *shape) {
    for (int index = 0; index < shape->patch_count; index++)
        for (int side = 0; side < 4; side++)
            keep_open_stretches(shape, patch_side(&shape->patches[index], side));
}

float shape_distance(const Shape *shape, Vec2 point) {
    float nearest = INFINITY;
    for (int index = 0; index < shape->edge_count; index++) {
        Edge edge = shape->edges[index];
        nearest =
            min_float(nearest, vec2_distance(segment_nearest(edge.from, edge.to, point), point));
    }
    return shape_covers(shape, point) ? nearest : -nearest;
}
