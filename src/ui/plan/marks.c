#include "ui/plan/marks.h"

#include "ui/plan/ground.h"
#include "ui/shapes.h"
#include "ui/theme.h"
#include "world/ground.h"
#include "world/motion.h"

#define INK_WALL_RIM 0xffd0e4e4
#define INK_SHADOW 0x3008141a
#define INK_ROOF_EDGE 0xe0ffe6a0
#define INK_RAMP 0xb0ffffff
#define INK_PLAIN_DOOR 0xffd8c8b0
#define LEAST_RISE 0.005f
#define LEAST_DETAIL 12.0f /* a smaller cell has only plain lines */

/* As shares of a cell. */
#define LINE_WIDTH 0.03f
#define SHADOW_WIDTH 0.1f
#define TICK_LENGTH 0.14f
#define RAMP_ARROW 0.15f
#define DOOR_WIDTH 0.2f
#define DOOR_SIGN 0.24f
enum { LEDGE_TICKS = 4, ROOF_DASHES = 3, FLAG_SQUARES = 4 };

const Vec2 mark_sides[CELL_SIDES] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

EdgeKind mark_edge_kind(const Level *level, int column, int row, Vec2 outward) {
    const Cell *cell = level_cell(level, column, row);
    const Cell *next = level_cell(level, column + (int)outward.x, row + (int)outward.y);
    if (next->kind == CELL_WALL) return EDGE_WALL;
    Vec2 middle = vec2_along(vec2(0.5f, 0.5f), outward, 0.5f);
    float rise =
        ground_height_in(next, vec2_subtract(middle, outward)) - ground_height_in(cell, middle);
    if (rise > MOTION_HIGHEST_STEP + LEAST_RISE) return EDGE_LEDGE;
    if (rise > LEAST_RISE) return EDGE_STEP;
    return cell->sky && !next->sky ? EDGE_ROOF : EDGE_NONE;
}

/* The band of this depth inside one side of a box. */
static Box band_along(Box box, Vec2 outward, float depth) {
    if (outward.x > 0) box.x += box.width - depth;
    if (outward.y > 0) box.y += box.height - depth;
    *(outward.x != 0 ? &box.width : &box.height) = depth;
    return box;
}

/* Whole pixels, so that all lines are equally thick. */
static float line_width(const Canvas *canvas, float cell) {
    const float thickest = 2.5f;
    return max_float(canvas_snap(canvas, min_float(cell * LINE_WIDTH, thickest)),
                     1 / canvas->scale);
}

/* Evenly spaced pieces of a band, each this long. */
static void fill_pieces(const Canvas *canvas, Box band, Vec2 outward, int count, float length,
                        Ink ink) {
    float *start = outward.x != 0 ? &band.y : &band.x;
    float *size = outward.x != 0 ? &band.height : &band.width, pitch = *size / (float)count;
    *start += (pitch - length) / 2;
    *size = length;
    for (int piece = 0; piece < count; piece++, *start += pitch) canvas_fill(canvas, band, ink);
}

void mark_edge(const Canvas *canvas, Box cell, Vec2 outward, EdgeKind kind) {
    float width = line_width(canvas, cell.width);
    bool detailed = cell.width >= LEAST_DETAIL;
    Box line = band_along(cell, outward, width);
    if (detailed && kind != EDGE_ROOF)
        canvas_fill(canvas, band_along(cell, outward, cell.width * SHADOW_WIDTH), INK_SHADOW);
    if (kind == EDGE_WALL) canvas_fill(canvas, line, ink_faded(INK_WALL_RIM, detailed ? 1 : 0.4f));
    if (kind == EDGE_STEP) canvas_fill(canvas, line, ink_faded(INK_PLAN_DARK, 0.6f));
    if (kind == EDGE_LEDGE) canvas_fill(canvas, line, INK_PLAN_DARK);
    if (kind == EDGE_LEDGE && detailed)
        fill_pieces(canvas, band_along(cell, outward, cell.width * TICK_LENGTH), outward,
                    LEDGE_TICKS, width, INK_PLAN_DARK);
    if (kind == EDGE_ROOF)
        fill_pieces(canvas, line, outward, ROOF_DASHES, cell.width / (2 * ROOF_DASHES),
                    INK_ROOF_EDGE);
}

bool mark_is_ramp(const Cell *cell) {
    const float *corner = cell->corner;
    return !cell->flat &&
           ((corner[NORTH_WEST] == corner[NORTH_EAST] &&
             corner[SOUTH_WEST] == corner[SOUTH_EAST]) ||
            (corner[NORTH_WEST] == corner[SOUTH_WEST] && corner[NORTH_EAST] == corner[SOUTH_EAST]));
}

void mark_ramp(const Canvas *canvas, Box cell, Vec2 uphill) {
    float size = cell.width * RAMP_ARROW, width = 1.5f * line_width(canvas, cell.width);
    Vec2 tip = vec2_along(box_center(cell), uphill, size / 2);
    Vec2 back = vec2_along(tip, uphill, -size);
    shape_line(canvas, tip, vec2_along(back, vec2_right(uphill), size), width, INK_RAMP);
    shape_line(canvas, tip, vec2_along(back, vec2_right(uphill), -size), width, INK_RAMP);
}

void mark_door(const Canvas *canvas, Box cell, bool along_x, Key key) {
    const float least_width = 1.5f;
    Ink ink = key == KEY_NONE ? INK_PLAIN_DOOR : theme_key_ink(key);
    Vec2 middle = box_center(cell),
         half = along_x ? vec2(cell.width / 2, 0) : vec2(0, cell.width / 2);
    Vec2 from = vec2_subtract(middle, half), to = vec2_add(middle, half);
    float width = max_float(cell.width * DOOR_WIDTH, least_width);
    float rim = line_width(canvas, cell.width), sign = cell.width * DOOR_SIGN;
    shape_line(canvas, from, to, width + 2 * rim, INK_PLAN_DARK);
    shape_line(canvas, from, to, width, ink);
    if (key == KEY_NONE || cell.width < LEAST_DETAIL) return;
    theme_key_symbol(canvas, key, (Circle){middle, sign + 2 * rim}, INK_PLAN_DARK);
    theme_key_symbol(canvas, key, (Circle){middle, sign}, ink);
    theme_key_symbol(canvas, key, (Circle){middle, sign / 3}, INK_PLAN_DARK);
}

/* A chequered flag. */
void mark_exit(const Canvas *canvas, Box cell) {
    Box flag = box_inset(cell, cell.width / 6);
    float side = flag.width / FLAG_SQUARES;
    canvas_fill(canvas, box_inset(flag, -line_width(canvas, cell.width)), INK_PLAN_DARK);
    for (int row = 0; row < FLAG_SQUARES; row++)
        for (int column = row % 2; column < FLAG_SQUARES; column += 2)
            canvas_fill(
                canvas,
                (Box){flag.x + (float)column * side, flag.y + (float)row * side, side, side},
                INK_GREEN);
}

void mark_pillar(const Canvas *canvas, Circle circle, uint32_t texel) {
    shape_disc(canvas, circle, ground_wall_ink(texel));
    if (circle.radius < LEAST_DETAIL / 4) return;
    float width = line_width(canvas, min_float(3 * circle.radius, 4 * LEAST_DETAIL));
    shape_ring(canvas, (Circle){circle.center, circle.radius - width / 2}, width, INK_WALL_RIM);
}
