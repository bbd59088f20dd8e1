#include "ui/plan/panel.h"

#include "math/angle.h"
#include "ui/plan/ground.h"
#include "ui/plan/labels.h"
#include "ui/plan/marks.h"
#include "ui/plan/wires.h"
#include "ui/shapes.h"
#include "ui/theme.h"
#include "world/lift.h"

#include <stdio.h>

#define INK_ROUTE INK_CYAN
#define INK_CUT_OFF 0x50701020
#define INK_HATCH 0x70701020
#define HATCH_SPACING 12.0f
#define ROUTE_WIDTH 2.2f
#define ROUTE_ARROW 6.5f
#define ROUTE_ARROW_SPACING 90.0f
#define RULER_TEXT_SIZE 8.5f
#define RULER_SPACING 22.0f      /* the least from one number to the next */
#define LONG_RULER_SPACING 32.0f /* ... of three digits */
#define RULER_TICK 3.0f
#define ERROR_RING 14.0f
#define LEAST_EXIT 12.0f /* a smaller exit gets a flag of this size */

/* The least size of a cell at which things of each role are named. Keys always are. */
static const float room_for_label[] = {
    [ROLE_LIGHT] = INFINITY, [ROLE_MACHINE] = 15, [ROLE_PICKUP] = 20, [ROLE_PROP] = 45};

int panel_round_cells(float cell, float points) {
    static const int leads[] = {1, 2, 5};
    for (int power = 1;; power *= 10)
        for (int lead = 0; lead < COUNT_OF(leads); lead++)
            if ((float)(leads[lead] * power) * cell >= points) return leads[lead] * power;
}

static void draw_rulers(const Plan *plan, const Canvas *canvas, PixelBox cells) {
    Box box = plan->view.box;
    bool is_long = plan->level->width >= 100;
    int every = panel_round_cells(plan->view.cell, is_long ? LONG_RULER_SPACING : RULER_SPACING);
    char text[sizeof "-2147483648"];
    for (int number = 0; number < LEVEL_MAX_SIDE; number += every) {
        Vec2 at = box_center(plan_cell_box(plan->view, number, number));
        snprintf(text, sizeof text, "%d", number);
        if (number < cells.right && box_contains(box, vec2(at.x, box.y))) {
            canvas_fill(canvas, (Box){at.x, box.y - RULER_TICK, 1, RULER_TICK}, INK_QUIET);
            font_draw(plan->font, canvas, vec2(at.x, box.y - RULER_TICK - RULER_TEXT_SIZE), text,
                      (TextStyle){RULER_TEXT_SIZE, INK_QUIET, .align = ALIGN_CENTER});
        }
        if (number < cells.bottom && box_contains(box, vec2(box.x, at.y))) {
            canvas_fill(canvas, (Box){box.x - RULER_TICK, at.y, RULER_TICK, 1}, INK_QUIET);
            font_draw(plan->font, canvas, vec2(box.x - 2 * RULER_TICK, at.y), text,
                      (TextStyle){RULER_TEXT_SIZE, INK_QUIET, .align = ALIGN_RIGHT});
        }
    }
}

bool panel_is_cut_off(const Poster *poster, int column, int row) {
    return !poster->report->winnable && level_cell(poster->level, column, row)->kind != CELL_WALL &&
           !poster->report->reached[row * poster->level->width + column];
}

void panel_draw_cut_off(const Canvas *canvas, Box cell) {
    Canvas within = canvas_clipped(canvas, cell);
    canvas_fill(canvas, cell, INK_CUT_OFF);
    int lines = (int)(cell.width / HATCH_SPACING);
    for (int line = 1; line < 2 * lines; line++) {
        float along = cell.width * (float)line / (float)lines;
        shape_line(&within, vec2(cell.x + along, cell.y), vec2(cell.x, cell.y + along), 1,
                   INK_HATCH);
    }
}

static void shade_cut_off(const Poster *poster, const Canvas *canvas, PlanView view,
                          PixelBox cells) {
    for (int row = cells.top; row < cells.bottom; row++)
        for (int column = cells.left; column < cells.right; column++)
            if (panel_is_cut_off(poster, column, row))
                panel_draw_cut_off(canvas, plan_cell_box(view, column, row));
}

/* `margin` widens it, for an outline. */
static void stroke_route(const Canvas *canvas, const Vec3 *route, int count, PlanView view,
                         float margin, Ink ink) {
    float next_arrow = ROUTE_ARROW_SPACING / 2, width = ROUTE_WIDTH + 2 * margin;
    for (int index = 1; index < count; index++) {
        Vec2 from = plan_point(view, vec3_plan(route[index - 1]));
        Vec2 to = plan_point(view, vec3_plan(route[index]));
        Vec2 along = vec2_normalize(vec2_subtract(to, from));
        float length = vec2_distance(from, to);
        shape_line(canvas, from, to, width, ink);
        shape_disc(canvas, (Circle){to, width / 2}, ink);
        while (next_arrow < length) {
            Circle arrow = {vec2_along(from, along, next_arrow), ROUTE_ARROW + 2 * margin};
            shape_dart(canvas, arrow, angle_of(along), ink);
            next_arrow += ROUTE_ARROW_SPACING;
        }
        next_arrow -= length;
    }
}

void panel_draw_route(const Canvas *canvas, const Vec3 *route, int count, PlanView view) {
    stroke_route(canvas, route, count, view, 1, INK_PLAN_DARK);
    stroke_route(canvas, route, count, view, 0, INK_ROUTE);
}

const Finding *panel_error(const Poster *poster, int number) {
    for (int index = 0; index < poster->findings->count; index++) {
        const Finding *finding = &poster->findings->findings[index];
        if (finding->severity == SEVERITY_ERROR && --number == 0) return finding;
    }
    return NULL;
}

/* A square a little inside the circle, so that labels fit at its corners. */
static Box claim_of(Circle circle) {
    return box_inset((Box){circle.center.x, circle.center.y, 0, 0}, -0.9f * circle.radius);
}

static Circle start_circle(const Plan *plan) {
    return plan_thing_circle(plan->view, &(Thing){THING_PLAYER, .position = plan->level->start});
}

static void claim_route(Labels *labels, const CheckReport *report, PlanView view) {
    for (int index = 1; index < report->route_count; index++) {
        Vec2 from = plan_point(view, vec3_plan(report->route[index - 1]));
        Vec2 to = plan_point(view, vec3_plan(report->route[index]));
        int steps = (int)(vec2_distance(from, to) / ROUTE_ARROW) + 1;
        for (int step = 0; step < steps; step++) {
            Circle spot = {vec2_lerp(from, to, (float)step / (float)steps), ROUTE_WIDTH};
            labels_claim(labels, claim_of(spot), CLAIM_WEAK);
        }
    }
}

static void claim_tags(Labels *labels, const Plan *plan, Vec2 owner, Signal waits, Signal sends) {
    if (plan->view.cell < WIRES_ROOM_FOR_TAGS) return;
    if (waits) labels_claim(labels, claim_of(wires_tag_circle(plan, owner, false)), CLAIM_FIRM);
    if (sends) labels_claim(labels, claim_of(wires_tag_circle(plan, owner, true)), CLAIM_FIRM);
}

static void claim_marks(Labels *labels, const Plan *plan, PixelBox cells) {
    const Level *level = plan->level;
    labels_claim(labels, claim_of(start_circle(plan)), CLAIM_FIRM);
    for (int index = 0; index < level->thing_count; index++) {
        Circle circle = plan_thing_circle(plan->view, &level->things[index]);
        labels_claim(labels, claim_of(circle),
                     circle.radius > RULER_TICK ? CLAIM_FIRM : CLAIM_WEAK);
        claim_tags(labels, plan, circle.center, level->things[index].waits,
                   level->things[index].sends);
        if (thing_types[level->things[index].kind].role != ROLE_MACHINE) continue;
        Vec2 ahead = angle_direction(level->things[index].facing);
        Circle pointer = {vec2_along(circle.center, ahead, circle.radius), circle.radius / 2};
        labels_claim(labels, claim_of(pointer), CLAIM_WEAK);
    }
    for (int row = cells.top; row < cells.bottom; row++) {
        for (int column = cells.left; column < cells.right; column++) {
            const Cell *cell = level_cell(level, column, row);
            Box box = plan_cell_box(plan->view, column, row);
            if (cell->kind == CELL_DOOR || cell->kind == CELL_EXIT || cell->pillar_count > 0)
                labels_claim(labels, box_inset(box, box.width / 6), CLAIM_WEAK);
            if (cell->kind == CELL_DOOR)
                claim_tags(labels, plan, box_center(box), level->doors[cell->door].waits,
                           SIGNAL_NONE);
            const Lift *lift = cell_lift(level, cell);
            if (lift && level->cells + lift->cells[0] == cell)
                claim_tags(labels, plan, box_center(box), lift->waits, SIGNAL_NONE);
            if (mark_height_box(plan, column, row, &box)) labels_claim(labels, box, CLAIM_FIRM);
        }
    }
}

static void label(Labels *labels, const Plan *plan, Circle beside, const char *text, Ink ink) {
    if (box_contains(plan->view.box, beside.center)) labels_add(labels, beside, text, ink);
}

static void label_errors(Labels *labels, const Poster *poster, const Plan *plan) {
    for (int number = 1; number <= PANEL_MOST_ERRORS; number++) {
        const Finding *error = panel_error(poster, number);
        if (!error || !error->is_located) continue;
        Circle ring = {plan_point(plan->view, vec2(error->x, error->y)),
                       max_float(ERROR_RING, 0.6f * plan->view.cell)};
        if (!box_contains(plan->view.box, ring.center)) continue;
        char text[sizeof "error -2147483648"];
        snprintf(text, sizeof text, "error %d", number);
        shape_ring(labels->canvas, ring, 2 * ROUTE_WIDTH + 1, INK_TEXT);
        shape_ring(labels->canvas, ring, ROUTE_WIDTH + 1, INK_DANGER);
        labels_claim(labels, claim_of(ring), CLAIM_FIRM);
        labels_add(labels, ring, text, INK_TEXT);
    }
}

/* A block of exit cells is named once. */
static void label_exits(Labels *labels, const Plan *plan, PixelBox cells) {
    for (int row = cells.top; row < cells.bottom; row++) {
        for (int column = cells.left; column < cells.right; column++) {
            if (level_cell(plan->level, column, row)->kind != CELL_EXIT ||
                level_cell(plan->level, column - 1, row)->kind == CELL_EXIT ||
                level_cell(plan->level, column, row - 1)->kind == CELL_EXIT)
                continue;
            Box box = plan_cell_box(plan->view, column, row);
            if (!box_contains(plan->view.box, box_center(box))) continue;
            box = box_inset(box, min_float(box.width - LEAST_EXIT, 0) / 2);
            if (plan->view.cell < LEAST_EXIT) mark_exit(labels->canvas, box);
            labels_add(labels, (Circle){box_center(box), 0.4f * box.width}, "exit", INK_GREEN);
        }
    }
}

/* Pure red and blue are hard to read on black. */
static Ink paler(Ink ink) {
    ink_blend(&ink, ink_faded(INK_TEXT, 1.0f / 3));
    return ink | 0xff000000;
}

static void label_keys(Labels *labels, const Plan *plan) {
    for (int index = 0; index < plan->level->thing_count; index++) {
        const Thing *thing = &plan->level->things[index];
        if (thing_key(thing->kind) != KEY_NONE)
            label(labels, plan, plan_thing_circle(plan->view, thing), thing_types[thing->kind].name,
                  paler(mark_thing_ink(thing)));
    }
}

static void label_things(Labels *labels, const Plan *plan, ThingRole role, Ink ink) {
    if (plan->view.cell < room_for_label[role]) return;
    for (int index = 0; index < plan->level->thing_count; index++) {
        const Thing *thing = &plan->level->things[index];
        const ThingType *type = &thing_types[thing->kind];
        if (type->role == role && thing_key(thing->kind) == KEY_NONE)
            label(labels, plan, plan_thing_circle(plan->view, thing), type->name, ink);
    }
}

static void label_lifts(Labels *labels, const Plan *plan) {
    for (int index = 0; index < plan->level->lift_count; index++) {
        const Lift *lift = &plan->level->lifts[index];
        char text[sizeof "-1.234e+38 to -1.234e+38, once"];
        snprintf(text, sizeof text, "%.4g to %.4g%s", (double)lift->from, (double)lift->to,
                 lift->once ? ", once" : "");
        Box box = wires_lift_box(plan, lift);
        label(labels, plan, (Circle){box_center(box), box.width / 2}, text, INK_LIFT);
    }
}

static void draw_labels(const Poster *poster, const Plan *plan, const Canvas *canvas,
                        PixelBox cells) {
    Arena arena = {0};
    Box bounds = plan->view.box;
    bounds.width += PANEL_RULER_WIDTH / 2;
    bounds.height += PANEL_RULER_HEIGHT / 2;
    Labels labels = labels_begin(&arena, canvas, plan->font, bounds);
    claim_route(&labels, poster->report, plan->view);
    claim_marks(&labels, plan, cells);
    label_errors(&labels, poster, plan);
    label(&labels, plan, start_circle(plan), "start", INK_CYAN);
    label_exits(&labels, plan, cells);
    label_keys(&labels, plan);
    if (plan->view.cell >= WIRES_ROOM_FOR_TAGS) label_lifts(&labels, plan);
    label_things(&labels, plan, ROLE_MACHINE, paler(INK_DANGER));
    label_things(&labels, plan, ROLE_PICKUP, INK_TEXT);
    label_things(&labels, plan, ROLE_PROP, INK_QUIET);
    arena_free(&arena);
}

void panel_draw(const Poster *poster, const Canvas *canvas, PlanView view) {
    Plan plan = {poster->level, poster->thumbnails, poster->font, view, .grid = true};
    Canvas within = canvas_clipped(canvas, view.box);
    PixelBox cells = ground_cells_shown(&plan, &within);
    canvas_fill(canvas, box_inset(view.box, -1), INK_TRACK);
    plan_draw_ground(&plan, canvas);
    shade_cut_off(poster, &within, view, cells);
    panel_draw_route(&within, poster->report->route, poster->report->route_count, view);
    plan_draw_things(&plan, canvas);
    draw_rulers(&plan, canvas, cells);
    draw_labels(poster, &plan, canvas, cells);
}
