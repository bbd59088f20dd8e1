#include "ui/plan/wires.h"

#include "ui/plan/marks.h"
#include "ui/shapes.h"
#include "ui/theme.h"
#include "world/lift.h"

#include <stdio.h>

#define INK_HARM_WASH 0x60ff5010
#define INK_HARM_STRIPE 0x90ffb030
#define INK_LIFT_WASH 0x5030a0ff
#define LINE 1.4f /* points, like the next four */
#define DASH 3.5f
#define LEAST_TAG 5.0f
#define LARGEST_TAG 8.0f
#define LEAST_DETAIL 8.0f
#define WIRE_OPACITY 0.7f
#define ZONE_OPACITY 0.1f
#define MESSAGE_OPACITY 0.55f

/* As shares of a cell, and then of a tag's radius. */
#define GATE_WIDTH 0.3f
#define LIFT_ARROW 0.24f
#define TAG_RADIUS 0.27f
#define TAG_OFFSET 0.38f
#define TAG_LETTER 1.15f
enum { GATE_BARS = 3, LETTERS = 26, MOST_WIRES = 40 };

/* None is the red of machines or the cyan of the route. */
Ink wires_ink(Signal signal) {
    static const Ink inks[] = {0xffffd23a, 0xffc8a0ff, 0xffa8f050, 0xffff9a50,
                               0xff80b0ff, 0xffffa8c8, 0xfff0f0d8, 0xff50d8b0};
    return signal == SIGNAL_NONE ? INK_QUIET : inks[(signal - 1) % COUNT_OF(inks)];
}

static Vec2 corner_of(Box box, float east, float south) {
    return vec2(box.x + east * box.width, box.y + south * box.height);
}

static void dash_round(const Canvas *canvas, Box box, Ink ink) {
    const Vec2 corners[] = {corner_of(box, 0, 0), corner_of(box, 1, 0), corner_of(box, 1, 1),
                            corner_of(box, 0, 1)};
    for (int side = 0; side < CELL_SIDES; side++)
        shape_dashes(canvas, corners[side], corners[(side + 1) % CELL_SIDES], LINE, DASH, ink);
}

void wires_mark_hazard(const Canvas *canvas, Box cell) {
    canvas_fill(canvas, cell, INK_HARM_WASH);
    if (cell.width >= LEAST_DETAIL)
        shape_line(canvas, corner_of(cell, 0, 1), corner_of(cell, 1, 0), LINE, INK_HARM_STRIPE);
}

void wires_mark_lift(const Canvas *canvas, Box cell, bool goes_up) {
    canvas_fill(canvas, box_inset(cell, cell.width >= LEAST_DETAIL ? 1 : 0), INK_LIFT_WASH);
    if (cell.width >= LEAST_DETAIL)
        shape_dart(canvas, (Circle){box_center(cell), cell.width * LIFT_ARROW}, goes_up ? -90 : 90,
                   INK_LIFT);
}

void wires_mark_gate(const Canvas *canvas, Box cell, bool along_x, Ink ink) {
    Vec2 along = along_x ? vec2(cell.width, 0) : vec2(0, cell.width);
    Vec2 from = vec2_along(box_center(cell), along, -0.5f);
    float width = cell.width * GATE_WIDTH, pitch = 1.0f / (2 * GATE_BARS - 1);
    shape_line(canvas, from, vec2_add(from, along), width + 2, INK_PLAN_DARK);
    for (int bar = 0; bar < GATE_BARS; bar++)
        shape_line(canvas, vec2_along(from, along, (float)(2 * bar) * pitch),
                   vec2_along(from, along, (float)(2 * bar + 1) * pitch), width, ink);
}

void wires_mark_push_wall(const Canvas *canvas, Box cell) {
    canvas_fill(canvas, cell, ink_faded(INK_PLAN_DARK, WIRE_OPACITY));
    dash_round(canvas, box_inset(cell, min_float(LINE, cell.width / 4)), INK_SECRET);
}

void wires_mark_tag(const Font *font, const Canvas *canvas, Circle circle, Signal signal,
                    bool sends) {
    char letter[sizeof "65535"];
    if (signal <= LETTERS)
        snprintf(letter, sizeof letter, "%c", 'A' + signal - 1);
    else
        snprintf(letter, sizeof letter, "%d", signal);
    Ink ink = wires_ink(signal);
    Box box = box_inset((Box){circle.center.x, circle.center.y, 0, 0}, -circle.radius);
    canvas_fill(canvas, box, ink);
    if (!sends) canvas_fill(canvas, box_inset(box, 1), INK_PLAN_DARK);
    font_draw(font, canvas, circle.center, letter,
              (TextStyle){circle.radius * TAG_LETTER, sends ? INK_PLAN_DARK : ink,
                          .align = ALIGN_CENTER, .weight = 0.15f});
}

void wires_draw_cell(const Plan *plan, const Canvas *canvas, int column, int row) {
    const Cell *cell = level_cell(plan->level, column, row);
    if (!cell->lift && cell->harm == 0) return;
    const Lift *lift = cell_lift(plan->level, cell);
    Box box = plan_cell_box(plan->view, column, row);
    if (lift)
        wires_mark_lift(canvas, box, lift->to > lift->from);
    else
        wires_mark_hazard(canvas, box);
}

Box wires_lift_box(const Plan *plan, const Lift *lift) {
    return plan_cell_box(plan->view, level_column_of(plan->level, lift->cells[0]),
                         level_row_of(plan->level, lift->cells[0]));
}

/* Cut to a little more than the view, since a box may be far larger. */
static void draw_zone(const Plan *plan, const Canvas *canvas, const Thing *zone) {
    Box view = box_inset(plan->view.box, -DASH);
    Vec2 low = plan_point(plan->view, vec2_along(vec3_plan(zone->position), zone->size, -0.5f));
    Vec2 high = vec2_along(low, zone->size, plan->view.cell);
    Box box = {max_float(low.x, view.x), max_float(low.y, view.y), 0, 0};
    box.width = min_float(high.x, view.x + view.width) - box.x;
    box.height = min_float(high.y, view.y + view.height) - box.y;
    if (box.width <= 0 || box.height <= 0) return;
    Ink ink = wires_ink(zone->sends);
    bool is_trigger = zone->kind == THING_TRIGGER;
    if (is_trigger) canvas_fill(canvas, box, ink_faded(ink, ZONE_OPACITY));
    dash_round(canvas, box, is_trigger ? ink : ink_faded(ink, MESSAGE_OPACITY));
}

static void draw_wire(const Plan *plan, const Canvas *canvas, const Thing *sender, Box waiter) {
    shape_line(canvas, plan_point(plan->view, vec3_plan(sender->position)), box_center(waiter), 1,
               ink_faded(wires_ink(sender->sends), WIRE_OPACITY));
}

/* A wide gate is many doors, and the first stands for it. */
static bool heads_a_gate(const Level *level, const Door *door) {
    const Cell *before =
        level_cell(level, door->column - door->along_x, door->row - !door->along_x);
    return door->waits != SIGNAL_NONE &&
           (before->kind != CELL_DOOR || level->doors[before->door].waits != door->waits);
}

static void draw_wires(const Plan *plan, const Canvas *canvas, const Thing *sender, int *left) {
    const Level *level = plan->level;
    for (const Door *door = level->doors; door < level->doors + level->door_count; door++)
        if (door->waits == sender->sends && heads_a_gate(level, door) && --*left >= 0)
            draw_wire(plan, canvas, sender, plan_cell_box(plan->view, door->column, door->row));
    for (const Lift *lift = level->lifts; lift < level->lifts + level->lift_count; lift++)
        if (lift->waits == sender->sends && --*left >= 0)
            draw_wire(plan, canvas, sender, wires_lift_box(plan, lift));
}

void wires_draw_under(const Plan *plan, const Canvas *canvas) {
    int wires_left = MOST_WIRES;
    for (int index = 0; index < plan->level->thing_count; index++) {
        const Thing *thing = &plan->level->things[index];
        if (thing_types[thing->kind].role == ROLE_ZONE) draw_zone(plan, canvas, thing);
        if (thing->kind == THING_SWITCH && thing->sends != SIGNAL_NONE && wires_left > 0)
            draw_wires(plan, canvas, thing, &wires_left);
    }
}

Circle wires_tag_circle(const Plan *plan, Vec2 owner, bool sends) {
    float radius = clamp_float(plan->view.cell * TAG_RADIUS, LEAST_TAG, LARGEST_TAG);
    float offset = min_float(plan->view.cell * TAG_OFFSET, 2 * LARGEST_TAG) + radius / 2;
    return (Circle){vec2_along(owner, vec2(sends ? 1 : -1, -1), offset), radius};
}

static void draw_tag(const Plan *plan, const Canvas *canvas, Vec2 owner, Signal signal,
                     bool sends) {
    if (signal != SIGNAL_NONE && box_contains(plan->view.box, owner))
        wires_mark_tag(plan->font, canvas, wires_tag_circle(plan, owner, sends), signal, sends);
}

void wires_draw_over(const Plan *plan, const Canvas *canvas) {
    const Level *level = plan->level;
    if (plan->view.cell < WIRES_ROOM_FOR_TAGS) return;
    for (const Door *door = level->doors; door < level->doors + level->door_count; door++)
        if (heads_a_gate(level, door))
            draw_tag(plan, canvas, plan_point(plan->view, cell_center(door->column, door->row)),
                     door->waits, false);
    for (const Lift *lift = level->lifts; lift < level->lifts + level->lift_count; lift++)
        draw_tag(plan, canvas, box_center(wires_lift_box(plan, lift)), lift->waits, false);
    for (const Thing *thing = level->things; thing < level->things + level->thing_count; thing++) {
        Vec2 point = plan_point(plan->view, vec3_plan(thing->position));
        draw_tag(plan, canvas, point, thing->waits, false);
        draw_tag(plan, canvas, point, thing->sends, true);
    }
}
