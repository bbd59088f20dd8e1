#include "ui/plan.h"

#include "ui/plan/ground.h"
#include "ui/plan/marks.h"
#include "ui/plan/wires.h"
#include "ui/theme.h"
#include "world/ground.h"

#include <stdio.h>

/* The least size of a cell, in points, at which each of these is drawn. */
#define ROOM_FOR_MECHANISMS 3.0f
#define ROOM_FOR_EDGES 6.0f
#define ROOM_FOR_SIGNS 10.0f
#define ROOM_FOR_HEIGHTS 22.0f

#define SPOT_HEIGHT_GAP 80.0f /* points between the numbers on a hill */
#define INK_GRID 0x28000000
#define INK_HEIGHT 0xffffffff
#define INK_HEIGHT_BACK 0x7808141a
enum { HEIGHT_TEXT = 16 };

static void draw_grid(const Plan *plan, const Canvas *canvas, PixelBox cells) {
    Box first = plan_cell_box(plan->view, cells.left, cells.top);
    Box end = plan_cell_box(plan->view, cells.right, cells.bottom);
    float hair = 1 / canvas->scale;
    for (int column = cells.left; column < cells.right; column++)
        canvas_fill(canvas,
                    (Box){plan_cell_box(plan->view, column, 0).x, first.y, hair, end.y - first.y},
                    INK_GRID);
    for (int row = cells.top; row < cells.bottom; row++)
        canvas_fill(canvas,
                    (Box){first.x, plan_cell_box(plan->view, 0, row).y, end.x - first.x, hair},
                    INK_GRID);
}

static bool is_level_with(const Cell *cell, const Cell *other) {
    return (other->kind == CELL_FLOOR || other->kind == CELL_EXIT) && other->flat &&
           other->corner[0] == cell->corner[0];
}

static bool is_raised(const Cell *cell) {
    return cell->kind != CELL_WALL && ground_highest(cell) != 0;
}

/* Level ground is numbered where it begins, to the north-west, and hills at regular spots. */
static bool shows_height(const Plan *plan, int column, int row) {
    const Level *level = plan->level;
    int spacing = (int)(SPOT_HEIGHT_GAP / plan->view.cell) + 1;
    const Cell *cell = level_cell(level, column, row);
    if (cell->kind != CELL_FLOOR || !is_raised(cell) || cell->lift || mark_is_ramp(cell))
        return false;
    if (!cell->flat) return column % spacing == 0 && row % spacing == 0;
    return !is_level_with(cell, level_cell(level, column - 1, row)) &&
           !is_level_with(cell, level_cell(level, column, row - 1)) &&
           !(is_level_with(cell, level_cell(level, column + 1, row)) &&
             is_level_with(cell, level_cell(level, column + 1, row - 1)));
}

static TextStyle height_style(const Plan *plan) {
    return (TextStyle){.size = clamp_float(plan->view.cell / 5, 6.5f, 10),
                       .ink = INK_HEIGHT,
                       .align = ALIGN_CENTER,
                       .weight = 0.1f};
}

static void write_height(char text[HEIGHT_TEXT], const Cell *cell) {
    float height = ground_height_in(cell, vec2(0.5f, 0.5f));
    snprintf(text, HEIGHT_TEXT, cell->flat ? "%.4g" : "%.2f", (double)height);
}

bool mark_height_box(const Plan *plan, int column, int row, Box *box) {
    if (plan->view.cell < ROOM_FOR_HEIGHTS || !shows_height(plan, column, row)) return false;
    const Cell *cell = level_cell(plan->level, column, row);
    char text[HEIGHT_TEXT];
    write_height(text, cell);
    TextStyle style = height_style(plan);
    Vec2 size = vec2(font_width(plan->font, text, style) + style.size / 2, 1.5f * style.size);
    Box whole = plan_cell_box(plan->view, column, row);
    Vec2 spare = vec2(whole.width - size.x, whole.height - size.y);
    float inset = cell->flat ? style.size / 3 : INFINITY;
    *box = (Box){whole.x + min_float(inset, spare.x / 2), whole.y + min_float(inset, spare.y / 2),
                 size.x, size.y};
    return true;
}

static void draw_height(const Plan *plan, const Canvas *canvas, int column, int row) {
    Box box;
    if (!mark_height_box(plan, column, row, &box)) return;
    char text[HEIGHT_TEXT];
    write_height(text, level_cell(plan->level, column, row));
    canvas_fill(canvas, box, INK_HEIGHT_BACK);
    font_draw(plan->font, canvas, box_center(box), text, height_style(plan));
}

static void draw_signs(const Plan *plan, const Canvas *canvas, int column, int row) {
    const Cell *cell = level_cell(plan->level, column, row);
    if (cell->kind == CELL_WALL) return;
    Box box = plan_cell_box(plan->view, column, row);
    for (int side = 0; side < CELL_SIDES; side++) {
        EdgeKind kind = mark_edge_kind(plan->level, column, row, mark_sides[side]);
        if (kind != EDGE_NONE) mark_edge(canvas, box, mark_sides[side], kind);
    }
    if (plan->view.cell < ROOM_FOR_SIGNS) return;
    if (mark_is_ramp(cell))
        mark_ramp(canvas, box, vec2_normalize(ground_triangle_slope(cell, true)));
    if (cell->kind == CELL_EXIT) mark_exit(canvas, box);
}

typedef void CellDrawer(const Plan *plan, const Canvas *canvas, int column, int row);

static void draw_each(const Plan *plan, const Canvas *canvas, PixelBox cells, CellDrawer *draw) {
    for (int row = cells.top; row < cells.bottom; row++)
        for (int column = cells.left; column < cells.right; column++)
            draw(plan, canvas, column, row);
}

static void draw_pillars(const Plan *plan, const Canvas *canvas) {
    for (int index = 0; index < plan->level->pillar_count; index++) {
        const Pillar *pillar = &plan->level->pillars[index];
        Circle circle = {plan_point(plan->view, pillar->circle.center),
                         pillar->circle.radius * plan->view.cell};
        if (box_contains(box_inset(plan->view.box, -circle.radius), circle.center))
            mark_pillar(canvas, circle,
                        *thumbnails_swatch(plan->thumbnails, pillar->texture, 1).texels);
    }
}

void plan_draw_ground(const Plan *plan, const Canvas *canvas) {
    Canvas within = canvas_clipped(canvas, plan->view.box);
    PixelBox cells = ground_cells_shown(plan, &within);
    ground_paint(plan, &within);
    if (plan->view.cell >= ROOM_FOR_MECHANISMS) draw_each(plan, &within, cells, wires_draw_cell);
    if (plan->grid && plan->view.cell >= ROOM_FOR_SIGNS) draw_grid(plan, &within, cells);
    if (plan->view.cell >= ROOM_FOR_EDGES) draw_each(plan, &within, cells, draw_signs);
    draw_pillars(plan, &within);
    if (plan->view.cell >= ROOM_FOR_HEIGHTS) draw_each(plan, &within, cells, draw_height);
}
