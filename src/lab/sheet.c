#include "lab/sheet.h"

#include "math/angle.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>

#define INK_GRID 0x2478b4bc
#define NEAREST_DEPTH 0.05f /* what is nearer to the eye is drawn as if it were here */
#define DASH 5.0f
#define ARC_PIECE_DEGREES 5.0f
#define OUTLINE 1.5f
#define TAB_HEIGHT 24.0f
#define ARROW_HEAD 6.0f /* points long, and as many again for every two of thickness */

void sheet_number(Sheet *sheet, const char *label, Ink ink, const char *format, ...) {
    assert(sheet->number_count < SHEET_MOST_NUMBERS);
    Reading *reading = &sheet->numbers[sheet->number_count++];
    *reading = (Reading){.label = label, .ink = ink};
    va_list values;
    va_start(values, format);
    vsnprintf(reading->value, sizeof reading->value, format, values);
    va_end(values);
}

void sheet_caption(Sheet *sheet, const char *format, ...) {
    va_list values;
    va_start(values, format);
    vsnprintf(sheet->caption, sizeof sheet->caption, format, values);
    va_end(values);
}

Box sheet_cut_left(Box *rest, float share) {
    Box slice = {rest->x, rest->y, (rest->width - SHEET_GAP) * share, rest->height};
    rest->x += slice.width + SHEET_GAP;
    rest->width -= slice.width + SHEET_GAP;
    return slice;
}

Box sheet_cut_top(Box *rest, float share) {
    Box slice = {rest->x, rest->y, rest->width, (rest->height - SHEET_GAP) * share};
    rest->y += slice.height + SHEET_GAP;
    rest->height -= slice.height + SHEET_GAP;
    return slice;
}

Canvas sheet_pane(const Sheet *sheet, Box box) {
    canvas_fill(sheet->canvas, box, INK_PANE);
    return canvas_clipped(sheet->canvas, box);
}

void sheet_title(const Sheet *sheet, Box box, const char *title) {
    TextStyle style = theme_label(INK_QUIET, ALIGN_CENTER);
    style.size = 10;
    style.limit = box.width - 2 * SHEET_GAP;
    float width = min_float(font_width(sheet->font, title, style), style.limit);
    Box tab = {box.x, box.y, width + 2 * SHEET_GAP, TAB_HEIGHT};
    canvas_fill(sheet->canvas, tab, INK_PANEL);
    font_draw(sheet->font, sheet->canvas, box_center(tab), title, style);
}

PlanView sketch_fit(Box box, Box places) {
    return (PlanView){box, box_center(places),
                      min_float(box.width / places.width, box.height / places.height)};
}

Sketch sketch_top(const Sheet *sheet, PlanView view) {
    return (Sketch){sheet_pane(sheet, view.box), sheet->font, .view = view};
}

Sketch sketch_wire(const Sheet *sheet, Box box, Orbit orbit) {
    float cell = min_float(box.width, box.height) / (2 * orbit.reach);
    Sketch sketch = sketch_top(sheet, (PlanView){box, .cell = cell});
    sketch.is_wire = true;
    sketch.ahead = angle_aim(orbit.facing, orbit.pitch);
    sketch.right = flat(vec2_right(angle_direction(orbit.facing)));
    sketch.up = vec3_cross(sketch.ahead, sketch.right);
    sketch.eye = vec3_along(orbit.center, sketch.ahead, -orbit.distance);
    sketch.distance = orbit.distance;
    return sketch;
}

float sketch_depth(const Sketch *sketch, Vec3 place) {
    return vec3_dot(vec3_subtract(place, sketch->eye), sketch->ahead) - sketch->distance;
}

float sketch_scale(const Sketch *sketch, Vec3 place) {
    if (!sketch->is_wire) return sketch->view.cell;
    float depth = max_float(sketch_depth(sketch, place) + sketch->distance, NEAREST_DEPTH);
    return sketch->view.cell * sketch->distance / depth;
}

Vec2 sketch_point(const Sketch *sketch, Vec3 place) {
    if (!sketch->is_wire) return plan_point(sketch->view, vec3_plan(place));
    Vec3 seen = vec3_subtract(place, sketch->eye);
    Vec2 offset = vec2(vec3_dot(seen, sketch->right), -vec3_dot(seen, sketch->up));
    return vec2_along(box_center(sketch->view.box), offset, sketch_scale(sketch, place));
}

void sketch_line(const Sketch *sketch, Vec3 from, Vec3 to, float thickness, Ink ink) {
    shape_line(&sketch->canvas, sketch_point(sketch, from), sketch_point(sketch, to), thickness,
               ink);
}

void sketch_dashes(const Sketch *sketch, Vec3 from, Vec3 to, float thickness, Ink ink) {
    shape_dashes(&sketch->canvas, sketch_point(sketch, from), sketch_point(sketch, to), thickness,
                 DASH, ink);
}

void sketch_arrow(const Sketch *sketch, Vec3 from, Vec3 to, float thickness, Ink ink) {
    Vec2 tail = sketch_point(sketch, from), tip = sketch_point(sketch, to);
    float length = min_float(ARROW_HEAD * (1 + thickness / 2), vec2_distance(tail, tip));
    if (length < 1) return;
    Vec2 way = vec2_normalize(vec2_subtract(tip, tail)), neck = vec2_along(tip, way, -length);
    Vec2 head[] = {tip, vec2_along(neck, vec2_right(way), length / 3),
                   vec2_along(neck, vec2_right(way), -length / 3)};
    shape_line(&sketch->canvas, tail, neck, thickness, ink);
    shape_polygon(&sketch->canvas, head, COUNT_OF(head), ink);
}

void sketch_dot(const Sketch *sketch, Vec3 place, float radius, Ink ink) {
    shape_disc(&sketch->canvas, (Circle){sketch_point(sketch, place), radius}, ink);
}

void sketch_polygon(const Sketch *sketch, const Vec3 *corners, int count, Ink ink) {
    Vec2 points[POLYGON_MAX_CORNERS];
    for (int index = 0; index < count; index++)
        points[index] = sketch_point(sketch, corners[index]);
    shape_polygon(&sketch->canvas, points, count, ink);
}

void sketch_arc(const Sketch *sketch, Vec3 center, Vec3 axis, Vec3 start, float degrees,
                float thickness, Ink ink) {
    int pieces = 1 + (int)(fabsf(degrees) / ARC_PIECE_DEGREES);
    Quaternion turn = quaternion_about(axis, degrees / (float)pieces);
    for (int piece = 0; piece < pieces; piece++) {
        Vec3 end = vec3_add(center, quaternion_rotate(turn, vec3_subtract(start, center)));
        sketch_line(sketch, start, end, thickness, ink);
        start = end;
    }
}

void sketch_ball(const Sketch *sketch, Sphere ball, Ink fill, Ink edge) {
    Circle outline = {sketch_point(sketch, ball.center),
                      ball.radius * sketch_scale(sketch, ball.center)};
    if (fill) shape_disc(&sketch->canvas, outline, fill);
    if (edge) shape_ring(&sketch->canvas, outline, OUTLINE, edge);
}

void sketch_grid(const Sketch *sketch, Box places, float height) {
    float right = places.x + places.width, bottom = places.y + places.height;
    for (int x = (int)ceilf(places.x); x <= floor_to_int(right); x++)
        sketch_line(sketch, vec3((float)x, places.y, height), vec3((float)x, bottom, height), 1,
                    INK_GRID);
    for (int y = (int)ceilf(places.y); y <= floor_to_int(bottom); y++)
        sketch_line(sketch, vec3(places.x, (float)y, height), vec3(right, (float)y, height), 1,
                    INK_GRID);
}

void sketch_level(const Sketch *sketch, const Level *level) {
    for (int row = 0; row < level->height; row++)
        for (int column = 0; column < level->width; column++)
            if (level_cell(level, column, row)->kind == CELL_WALL)
                canvas_fill(&sketch->canvas, plan_cell_box(sketch->view, column, row), INK_SOLID);
    sketch_grid(sketch, (Box){0, 0, (float)level->width, (float)level->height}, 0);
    for (int index = 0; index < level->pillar_count; index++) {
        Circle circle = level->pillars[index].circle;
        sketch_ball(sketch, (Sphere){flat(circle.center), circle.radius}, INK_SOLID, INK_QUIET);
    }
}

void sketch_label(const Sketch *sketch, Vec3 place, Vec2 offset, const char *text, Ink ink) {
    Vec2 point = vec2_add(sketch_point(sketch, place), offset);
    TextStyle style = {.size = 12, .ink = INK_PANE, .align = ALIGN_CENTER, .weight = 1};
    font_draw(sketch->font, &sketch->canvas, point, text, style); /* a dark rim, to read by */
    style.ink = ink;
    style.weight = 0.1f;
    font_draw(sketch->font, &sketch->canvas, point, text, style);
}
