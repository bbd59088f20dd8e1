#include "editor/text/steps.h"

static const char digits[STEPS_MAX + 2] = "0123456789abcdefghijklmnopqrst";

/* A run of one arrow, with the cells just beyond its ends. */
typedef struct {
    Spot foot, top, uphill;
} Run;

static Spot uphill_of(uint32_t glyph) {
    return (Spot){(glyph == '>') - (glyph == '<'), (glyph == 'v') - (glyph == '^')};
}

uint32_t steps_arrow(Spot uphill) {
    if (uphill.column != 0) return uphill.column > 0 ? '>' : '<';
    return uphill.row > 0 ? 'v' : '^';
}

int steps_of_glyph(uint32_t glyph) {
    Spot uphill = uphill_of(glyph);
    if (uphill.column != 0 || uphill.row != 0) return STEPS_RAMP;
    return glyph == '*' ? STEPS_SKY : max_int(layer_steps(glyph), STEPS_DEFAULT);
}

/* Anything else is an error in the map, which setting a height there mends. */
static bool is_default(uint32_t glyph) {
    return glyph == 0 || glyph == ' ' || glyph == '.' || glyph == '#';
}

void steps_set_ground(Sheet *sheet, Spot spot, int steps) {
    uint32_t old = sheet_get(sheet, spot.column, spot.row);
    steps = clamp_int(steps, 0, STEPS_MAX);
    if (steps == 0 && (old == '0' || is_default(old))) return;
    sheet_set(sheet, spot.column, spot.row, steps == 0 ? '.' : (uint32_t)digits[steps]);
}

void steps_set_ceiling(Sheet *sheet, Spot cell, int steps) {
    if (steps == STEPS_DEFAULT && is_default(sheet_get(sheet, cell.column, cell.row))) return;
    char glyph = steps >= 0 ? digits[min_int(steps, STEPS_MAX)] : steps == STEPS_SKY ? '*' : '.';
    sheet_set(sheet, cell.column, cell.row, (uint32_t)glyph);
}

static Spot along(Spot from, Spot step, int count) {
    return (Spot){from.column + step.column * count, from.row + step.row * count};
}

typedef uint32_t GlyphReader(const Sheet *sheet, int column, int row);

static Run run_through(const Sheet *floor, GlyphReader *read, Spot cell) {
    uint32_t arrow = read(floor, cell.column, cell.row);
    Run run = {cell, cell, uphill_of(arrow)};
    while (read(floor, run.foot.column, run.foot.row) == arrow)
        run.foot = along(run.foot, run.uphill, -1);
    while (read(floor, run.top.column, run.top.row) == arrow)
        run.top = along(run.top, run.uphill, 1);
    return run;
}

static int cells_up(Run run, Spot cell) {
    return (cell.column - run.foot.column) * run.uphill.column +
           (cell.row - run.foot.row) * run.uphill.row;
}

static int height_at(const Sheet *floor, GlyphReader *read, Spot cell) {
    return max_int(layer_steps(read(floor, cell.column, cell.row)), 0);
}

int steps_floor_was(const Sheet *floor, Spot cell) {
    if (steps_of_glyph(sheet_was(floor, cell.column, cell.row)) != STEPS_RAMP)
        return height_at(floor, sheet_was, cell);
    Run run = run_through(floor, sheet_was, cell);
    float share = ((float)cells_up(run, cell) - 0.5f) / (float)(cells_up(run, run.top) - 1);
    return (int)lroundf(lerp((float)height_at(floor, sheet_was, run.foot),
                             (float)height_at(floor, sheet_was, run.top), share));
}

/* Where the cell beyond a ramp gives it no height, the ramp's own last cell becomes a landing. */
static Spot settle_end(Sheet *floor, Spot end, Spot inward) {
    uint32_t glyph = sheet_get(floor, end.column, end.row);
    if (glyph != 0 && steps_of_glyph(glyph) != STEPS_RAMP) return end;
    steps_set_ground(floor, inward, steps_floor_was(floor, inward));
    return inward;
}

static bool has_changed(const Sheet *floor, Spot cell) {
    return sheet_get(floor, cell.column, cell.row) != sheet_was(floor, cell.column, cell.row);
}

static void mend_run(Sheet *floor, Run run) {
    run.foot = settle_end(floor, run.foot, along(run.foot, run.uphill, 1));
    run.top = settle_end(floor, run.top, along(run.top, run.uphill, -1));
    int foot = height_at(floor, sheet_get, run.foot), top = height_at(floor, sheet_get, run.top);
    if (top > foot || !(has_changed(floor, run.foot) || has_changed(floor, run.top))) return;
    for (int index = 1; index < cells_up(run, run.top); index++) {
        Spot cell = along(run.foot, run.uphill, index);
        if (top == foot)
            steps_set_ground(floor, cell, foot);
        else
            sheet_set(floor, cell.column, cell.row, steps_arrow(along((Spot){0}, run.uphill, -1)));
    }
}

void steps_mend_ramps(Sheet *floor) {
    for (int row = 0; row < floor->height; row++) {
        for (int column = 0; column < floor->width; column++) {
            uint32_t glyph = sheet_get(floor, column, row);
            if (steps_of_glyph(glyph) != STEPS_RAMP) continue;
            Spot cell = {column, row}, uphill = uphill_of(glyph);
            Spot earlier = {column - (uphill.column != 0), row - (uphill.row != 0)};
            if (sheet_get(floor, earlier.column, earlier.row) != glyph)
                mend_run(floor, run_through(floor, sheet_get, cell));
        }
    }
}
