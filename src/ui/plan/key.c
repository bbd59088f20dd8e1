#include "ui/plan/key.h"

#include "ui/plan/ground.h"
#include "ui/plan/marks.h"
#include "ui/plan/panel.h"
#include "ui/plan/wires.h"
#include "ui/shapes.h"
#include "ui/theme.h"
#include "world/ground.h"

#include <stdio.h>

#define SAMPLE_SIZE 20.0f
#define TAG_SIZE 7.0f
#define TEXT_INDENT 32.0f
#define TEXT_SIZE 10.0f
#define SAMPLE_TEXEL 0x707070
enum { ROW_TEXT = 48, MOST_SIGNALS = 12 };

static const char *const sign_names[SIGN_COUNT] = {
    [SIGN_ROUTE] = "way to the exit",
    [SIGN_UNREACHED] = "out of reach",
    [SIGN_EXIT] = "exit",
    [SIGN_DOOR + KEY_NONE] = "door",
    [SIGN_DOOR + KEY_RED] = "red door",
    [SIGN_DOOR + KEY_YELLOW] = "yellow door",
    [SIGN_DOOR + KEY_BLUE] = "blue door",
    [SIGN_WALL] = "wall",
    [SIGN_GATE] = "gate",
    [SIGN_PUSH_WALL] = "push wall",
    [SIGN_LIFT] = "lift, going up",
    [SIGN_HAZARD] = "hazard floor",
    [SIGN_AMBUSH] = "in ambush",
    [SIGN_SENDS] = "sends a signal",
    [SIGN_WAITS] = "waits for one",
    [SIGN_ROOFED] = "under a roof",
    [SIGN_SKY] = "open sky",
    [SIGN_HEIGHTS] = "height",
    [SIGN_STEP] = "step",
    [SIGN_LEDGE] = "too high to climb",
    [SIGN_RAMP] = "slope, uphill",
    [SIGN_CONTOUR] = "contour, every",
};

static void survey_cell(PlanKey *key, const Poster *poster, int column, int row) {
    const Level *level = poster->level;
    const Cell *cell = level_cell(level, column, row);
    key->signs[SIGN_WALL] |= cell->kind == CELL_WALL;
    if (cell->kind == CELL_WALL) return;
    key->signs[cell->sky ? SIGN_SKY : SIGN_ROOFED] = true;
    key->signs[SIGN_UNREACHED] |= panel_is_cut_off(poster, column, row);
    key->signs[SIGN_LIFT] |= cell->lift > 0;
    key->signs[SIGN_HAZARD] |= cell->harm > 0;
    key->signs[SIGN_RAMP] |= mark_is_ramp(cell);
    key->signs[SIGN_CONTOUR] |=
        !cell->flat &&
        (!mark_is_ramp(cell) || ground_highest(cell) - ground_lowest(cell) > PLAN_CONTOUR_INTERVAL);
    key->lowest = min_float(key->lowest, ground_lowest(cell));
    key->highest = max_float(key->highest, ground_highest(cell));
    for (int side = 0; side < CELL_SIDES; side++) {
        EdgeKind edge = mark_edge_kind(level, column, row, mark_sides[side]);
        key->signs[SIGN_STEP] |= edge == EDGE_STEP;
        key->signs[SIGN_LEDGE] |= edge == EDGE_LEDGE;
    }
}

static Sign sign_of(const Door *door) {
    if (door->is_push_wall) return SIGN_PUSH_WALL;
    return door->waits != SIGNAL_NONE ? SIGN_GATE : (Sign)(SIGN_DOOR + door->key);
}

PlanKey plan_key_of(const Poster *poster) {
    const Level *level = poster->level;
    PlanKey key = {
        .things = {[THING_PLAYER] = 1, [THING_PILLAR] = level->pillar_count},
        .signs = {[SIGN_ROUTE] = poster->report->route_count > 0, [SIGN_EXIT] = level->has_exit},
        .lowest = INFINITY,
        .start = level->start.z};
    for (int index = 0; index < level->thing_count; index++) {
        const Thing *thing = &level->things[index];
        key.things[thing->kind]++;
        key.signs[SIGN_AMBUSH] |= thing_types[thing->kind].role == ROLE_MACHINE && thing->waits;
    }
    for (int index = 0; index < level->door_count; index++)
        key.signs[sign_of(&level->doors[index])] = true;
    for (int row = 0; row < level->height; row++)
        for (int column = 0; column < level->width; column++)
            survey_cell(&key, poster, column, row);
    key.signs[SIGN_HEIGHTS] = key.highest > key.lowest;
    key.row_count = key.signal_count = clamp_int(level->signal_count - 1, 0, MOST_SIGNALS);
    key.signs[SIGN_SENDS] = key.signs[SIGN_WAITS] = key.signal_count > 0;
    for (int kind = 0; kind < THING_KIND_COUNT; kind++) key.row_count += key.things[kind] > 0;
    for (int sign = 0; sign < SIGN_COUNT; sign++) key.row_count += key.signs[sign];
    return key;
}

static void draw_heights(const PlanKey *key, const Canvas *canvas, Box box) {
    enum { BANDS = 5 };
    box.width /= BANDS;
    for (int band = 0; band < BANDS; band++, box.x += box.width) {
        float height = lerp(key->lowest, key->highest, (float)band / (BANDS - 1));
        canvas_fill(canvas, box,
                    ground_floor_ink(SAMPLE_TEXEL, height - key->start, !key->signs[SIGN_ROOFED]));
    }
}

static void draw_sign(const PlanKey *key, const Canvas *canvas, Sign sign, Box box) {
    const Vec2 east = {1, 0};
    Box half = {box.x - box.width / 2, box.y, box.width, box.height};
    Canvas within = canvas_clipped(canvas, box);
    Vec2 left = vec2(box.x, box_center(box).y), right = vec2_along(left, east, box.width);
    canvas_fill(canvas, box, ground_floor_ink(SAMPLE_TEXEL, 0, sign == SIGN_SKY));
    if (sign >= SIGN_DOOR && sign < SIGN_WALL) mark_door(canvas, box, true, sign - SIGN_DOOR);
    switch (sign) {
    case SIGN_ROUTE:
        panel_draw_route(&within, (Vec3[]){vec3_at(left, 0), vec3_at(right, 0)}, 2,
                         (PlanView){.cell = 1});
        break;
    case SIGN_UNREACHED: panel_draw_cut_off(canvas, box); break;
    case SIGN_EXIT: mark_exit(canvas, box); break;
    case SIGN_WALL: canvas_fill(canvas, box, ground_wall_ink(SAMPLE_TEXEL)); break;
    case SIGN_GATE: wires_mark_gate(canvas, box, true, INK_TEXT); break;
    case SIGN_PUSH_WALL: wires_mark_push_wall(canvas, box); break;
    case SIGN_LIFT: wires_mark_lift(canvas, box, true); break;
    case SIGN_HAZARD: wires_mark_hazard(canvas, box); break;
    case SIGN_HEIGHTS: draw_heights(key, canvas, box); break;
    case SIGN_STEP: mark_edge(&within, half, east, EDGE_STEP); break;
    case SIGN_LEDGE: mark_edge(&within, half, east, EDGE_LEDGE); break;
    case SIGN_RAMP: mark_ramp(canvas, box_inset(box, -box.width / 2), east); break;
    case SIGN_CONTOUR:
        shape_ring(&within, (Circle){vec2(box.x, box.y), 0.8f * box.width}, 1, INK_PLAN_DARK);
        break;
    default: break;
    }
}

static void draw_tag(const Poster *poster, const Canvas *canvas, Box box, int signal, bool sends) {
    wires_mark_tag(poster->font, canvas, (Circle){box_center(box), TAG_SIZE}, (Signal)signal,
                   sends);
}

static void draw_sample(const PlanKey *key, const Poster *poster, const Canvas *canvas, Sign sign,
                        Box box) {
    if (sign == SIGN_SENDS || sign == SIGN_WAITS)
        draw_tag(poster, canvas, box, SIGNAL_NONE + 1, sign == SIGN_SENDS);
    else if (sign == SIGN_AMBUSH)
        plan_draw_thing(poster->thumbnails, canvas,
                        &(Thing){THING_GUNNER, .waits = SIGNAL_NONE + 1},
                        (Circle){box_center(box), box.width / 2});
    else
        draw_sign(key, canvas, sign, box);
}

static void write_sign(char text[ROW_TEXT], const PlanKey *key, Sign sign) {
    const char *name = sign_names[sign];
    if (sign == SIGN_HEIGHTS)
        snprintf(text, ROW_TEXT, "%s %.4g to %.4g", name, (double)key->lowest,
                 (double)key->highest);
    else if (sign == SIGN_CONTOUR)
        snprintf(text, ROW_TEXT, "%s %g", name, (double)PLAN_CONTOUR_INTERVAL);
    else
        snprintf(text, ROW_TEXT, "%s", name);
}

/* Writes the text of a row, and returns the box for its sample. */
static Box draw_row(const Poster *poster, const Canvas *canvas, Box box, int index,
                    const char *text) {
    int rows = max_int(1, (int)(box.height / KEY_ROW_HEIGHT)), column = index / rows;
    Box sample = {box.x + (float)column * KEY_COLUMN_WIDTH,
                  box.y + (float)(index % rows) * KEY_ROW_HEIGHT, SAMPLE_SIZE, SAMPLE_SIZE};
    TextStyle style = {TEXT_SIZE, INK_TEXT, .limit = KEY_COLUMN_WIDTH - TEXT_INDENT - TEXT_SIZE};
    font_draw(poster->font, canvas, vec2(sample.x + TEXT_INDENT, box_center(sample).y), text,
              style);
    return sample;
}

/* The level's own first of that kind, so that a lamp has a colour that is really there. */
static Thing sample_of(const Level *level, ThingKind kind) {
    Thing sample = {.kind = kind};
    for (int index = level->thing_count - 1; index >= 0; index--)
        if (level->things[index].kind == kind) sample.lamp = level->things[index].lamp;
    return sample;
}

void plan_key_draw(const PlanKey *key, const Poster *poster, const Canvas *canvas, Box box) {
    char text[ROW_TEXT];
    int index = 0;
    for (int kind = 0; kind < THING_KIND_COUNT; kind++) {
        if (key->things[kind] == 0) continue;
        snprintf(text, sizeof text, key->things[kind] > 1 ? "%s × %d" : "%s",
                 thing_types[kind].name, key->things[kind]);
        Box sample = draw_row(poster, canvas, box, index++, text);
        Thing thing = sample_of(poster->level, (ThingKind)kind);
        Circle circle = {box_center(sample), sample.width / (kind == THING_LIGHT ? 4 : 2)};
        plan_draw_thing(poster->thumbnails, canvas, &thing, circle);
    }
    for (int sign = 0; sign < SIGN_COUNT; sign++) {
        if (!key->signs[sign]) continue;
        write_sign(text, key, (Sign)sign);
        draw_sample(key, poster, canvas, (Sign)sign, draw_row(poster, canvas, box, index++, text));
    }
    for (int signal = SIGNAL_NONE + 1; signal <= key->signal_count; signal++)
        draw_tag(poster, canvas,
                 draw_row(poster, canvas, box, index++, poster->level->signal_names[signal]),
                 signal, true);
}
