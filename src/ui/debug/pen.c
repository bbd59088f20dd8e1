#include "ui/debug/pen.h"

#include "math/angle.h"
#include "ui/shapes.h"
#include "ui/theme.h"
#include "world/cast.h"

#define NEAREST_DEPTH 0.1f
#define PIECE_LENGTH 0.25f /* cells; each piece is hidden or not as a whole */
#define DASH_LENGTH 0.12f
#define HIDDEN_OPACITY 0.35f
#define HIDDEN_BEHIND 0.06f /* cells, so that what lies on a surface shows */
#define SHADOW_OPACITY 0.45f
#define SHADOW_WIDTH 1.6f /* points added, so that a line shows against any light */
#define DOT_RADIUS 1.7f   /* thicknesses */
#define RING_RADIUS 3.2f
#define BARB_LENGTH 7.0f /* points */
#define BARB_DEGREES 25.0f
enum { CIRCLE_SIDES = 32, MOST_PIECES = 64 };

static Vec2 project(Pen pen, Vec3 seen) {
    return vec2_scale(camera_project(pen.camera, seen), 1 / pen.canvas->scale);
}

bool pen_place(Pen pen, Vec3 point, Vec2 *place) {
    if (pen.chart) {
        *place = chart_point(pen.chart, vec3_plan(point));
        return box_contains(pen.chart->box, *place);
    }
    Vec3 seen = camera_point(pen.camera, point);
    if (seen.z < NEAREST_DEPTH) return false;
    *place = project(pen, seen);
    return box_contains((Box){0, 0, pen.canvas->width, pen.canvas->height}, *place);
}

bool pen_is_hidden(Pen pen, Vec3 point) {
    if (pen.chart) return false;
    if (bodies_block_sight(&pen.game->bodies, pen.camera->eye, point)) return true;
    Hit hit = cast_line(pen.game->level, pen.game->door_openings, pen.camera->eye, point);
    return hit.kind != HIT_SKY &&
           (1 - hit.share) * vec3_distance(pen.camera->eye, point) > HIDDEN_BEHIND;
}

static void stroke(Pen pen, Vec2 from, Vec2 to, bool hidden) {
    if (!hidden)
        shape_line(pen.canvas, from, to, pen.thickness + SHADOW_WIDTH,
                   ink_faded(INK_NIGHT, SHADOW_OPACITY));
    shape_line(pen.canvas, from, to, pen.thickness,
               ink_faded(pen.ink, hidden ? HIDDEN_OPACITY : 1));
}

/* The part of a line that is left, as shares of its length. */
typedef struct {
    float start, end;
} Stretch;

/* Keeps the part where a measure that changes evenly along the line is positive. */
static Stretch keep_positive(Stretch kept, float at_start, float at_end) {
    if (at_start < 0 && at_end < 0) return (Stretch){1, 0};
    if (at_start < 0) kept.start = max_float(kept.start, at_start / (at_start - at_end));
    if (at_end < 0) kept.end = min_float(kept.end, at_start / (at_start - at_end));
    return kept;
}

/* A point behind the eye would project to the opposite side, so lines are cut before they are
 * projected: by the near plane, and by the four planes through the eye and the frame's sides. */
static Stretch in_view(const Camera *camera, Vec3 from, Vec3 to) {
    float across = camera_slope_across(camera, (float)camera->width);
    const Vec3 inward[] = {{1, 0, across},
                           {-1, 0, across},
                           {0, -1, camera_slope_up(camera, 0)},
                           {0, 1, -camera_slope_up(camera, (float)camera->height)}};
    Stretch kept = keep_positive((Stretch){0, 1}, from.z - NEAREST_DEPTH, to.z - NEAREST_DEPTH);
    for (int side = 0; side < COUNT_OF(inward); side++)
        kept = keep_positive(kept, vec3_dot(inward[side], from), vec3_dot(inward[side], to));
    return kept;
}

static void line_over_view(Pen pen, Vec3 from, Vec3 to) {
    Vec3 near = camera_point(pen.camera, from), far = camera_point(pen.camera, to);
    Stretch kept = in_view(pen.camera, near, far);
    if (kept.start >= kept.end) return;
    float length = (kept.end - kept.start) * vec3_distance(from, to);
    int pieces = min_int(1 + (int)(length / PIECE_LENGTH), MOST_PIECES);
    float step = (kept.end - kept.start) / (float)pieces;
    for (int piece = 0; piece < pieces; piece++) {
        float share = kept.start + step * (float)piece;
        stroke(pen, project(pen, vec3_lerp(near, far, share)),
               project(pen, vec3_lerp(near, far, share + step)),
               pen_is_hidden(pen, vec3_lerp(from, to, share + step / 2)));
    }
}

void pen_line(Pen pen, Vec3 from, Vec3 to) {
    if (pen.chart)
        stroke(pen, chart_point(pen.chart, vec3_plan(from)), chart_point(pen.chart, vec3_plan(to)),
               false);
    else
        line_over_view(pen, from, to);
}

void pen_dashes(Pen pen, Vec3 from, Vec3 to) {
    int dashes = min_int(1 + (int)(vec3_distance(from, to) / (2 * DASH_LENGTH)), MOST_PIECES);
    for (int dash = 0; dash < dashes; dash++)
        pen_line(pen, vec3_lerp(from, to, (float)dash / (float)dashes),
                 vec3_lerp(from, to, ((float)dash + 0.5f) / (float)dashes));
}

void pen_arrow(Pen pen, Vec3 from, Vec3 to) {
    Vec2 tail, tip;
    pen_line(pen, from, to);
    if (!pen_place(pen, from, &tail) || !pen_place(pen, to, &tip)) return;
    Vec2 back = vec2_normalize(vec2_subtract(tail, tip));
    float length = min_float(BARB_LENGTH, vec2_distance(tail, tip) / 2);
    for (int side = -1; side <= 1; side += 2) {
        Vec2 barb = vec2_rotate(back, angle_direction((float)side * BARB_DEGREES));
        stroke(pen, tip, vec2_along(tip, barb, length), pen_is_hidden(pen, to));
    }
}

void pen_circle(Pen pen, Circle circle, float height) {
    Vec2 spoke = vec2(circle.radius, 0), turn = angle_direction(360.0f / CIRCLE_SIDES);
    for (int side = 0; side < CIRCLE_SIDES; side++) {
        Vec3 from = vec3_at(vec2_add(circle.center, spoke), height);
        spoke = vec2_rotate(spoke, turn);
        pen_line(pen, from, vec3_at(vec2_add(circle.center, spoke), height));
    }
}

static Ink ink_at(Pen pen, Vec3 point) {
    return ink_faded(pen.ink, pen_is_hidden(pen, point) ? HIDDEN_OPACITY : 1);
}

void pen_dot(Pen pen, Vec3 point) {
    Circle dot = {.radius = DOT_RADIUS * pen.thickness};
    if (pen_place(pen, point, &dot.center)) shape_disc(pen.canvas, dot, ink_at(pen, point));
}

void pen_ring(Pen pen, Vec3 point) {
    Circle ring = {.radius = RING_RADIUS * pen.thickness};
    if (pen_place(pen, point, &ring.center))
        shape_ring(pen.canvas, ring, pen.thickness, ink_at(pen, point));
}
