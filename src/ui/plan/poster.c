#include "ui/plan/poster.h"

#include "ui/plan/key.h"
#include "ui/plan/panel.h"
#include "ui/theme.h"
#include "world/plural.h"

#define TITLE_SIZE 24.0f
#define LINE_SIZE 11.0f
#define LINE_HEIGHT 21.0f
#define GAP 18.0f
#define SCALE_BAR_LEAST 40.0f
#define SCALE_BAR_ROOM 200.0f /* at the right of the title */
#define LARGEST_CELL 110.0f
#define ROOMY_CELL                                                                                 \
    30.0f             /* a level is not cut up, nor its lettering shrunk, to get larger cells      \
                       */
#define CUT_GAIN 1.4f /* how much larger the cells must get for a level to be cut up */
enum { MOST_PANELS = 16, LEAST_CUT_ASPECT = 3 }; /* a squarer level is never cut up */

typedef struct {
    Box panels, key;
    int count;         /* of panels */
    bool as_lines;     /* a wide level's lie one under another; a tall one's stand side by side */
    int columns, rows; /* in each */
    float cell;
} Layout;

static int divide_up(int count, int parts) { return (count + parts - 1) / parts; }

static Layout cut_into(Layout layout, const Level *level, int count) {
    layout.as_lines = level->width >= level->height;
    int across = layout.as_lines ? 1 : count, down = layout.as_lines ? count : 1;
    layout.columns = divide_up(level->width, down);
    layout.rows = divide_up(level->height, across);
    layout.count = layout.as_lines ? divide_up(level->width, layout.columns)
                                   : divide_up(level->height, layout.rows);
    float width = (layout.panels.width + GAP) / (float)across - PANEL_RULER_WIDTH - GAP;
    float height = (layout.panels.height + GAP) / (float)down - PANEL_RULER_HEIGHT - GAP;
    layout.cell = min_float(min_float(width / (float)layout.columns, height / (float)layout.rows),
                            LARGEST_CELL);
    return layout;
}

static Layout best_cut(Layout layout, const Level *level) {
    Layout whole = cut_into(layout, level, 1), best = whole;
    if (max_int(level->width, level->height) <
        LEAST_CUT_ASPECT * min_int(level->width, level->height))
        return whole;
    for (int count = 2; count <= MOST_PANELS && best.cell < ROOMY_CELL; count++) {
        Layout cut = cut_into(layout, level, count);
        if (cut.cell > max_float(best.cell, CUT_GAIN * whole.cell)) best = cut;
    }
    return best;
}

/* Shares out spare width to either side, so that the key stays next to the level. */
static Layout drawn_together(Layout layout) {
    float across = layout.as_lines ? 1 : (float)layout.count;
    float used = across * ((float)layout.columns * layout.cell + PANEL_RULER_WIDTH + GAP);
    float margin = max_float(layout.panels.width - used, 0) / 2;
    layout.key.x -= margin;
    return layout;
}

/* The key goes beside the level or under it, whichever leaves the larger cells. */
static Layout lay_out(Box body, const Level *level, int key_rows) {
    int columns = divide_up(key_rows, (int)((body.height - PANEL_RULER_HEIGHT) / KEY_ROW_HEIGHT));
    int rows = divide_up(key_rows, (int)((body.width - PANEL_RULER_WIDTH) / KEY_COLUMN_WIDTH));
    float width = (float)columns * KEY_COLUMN_WIDTH, height = (float)rows * KEY_ROW_HEIGHT + 1;
    Layout beside = {.panels = {body.x, body.y, body.width - width - 2 * GAP, body.height},
                     .key = {body.x + body.width - width, body.y + PANEL_RULER_HEIGHT, width,
                             (float)divide_up(key_rows, columns) * KEY_ROW_HEIGHT + 1}};
    Layout under = {.panels = {body.x, body.y, body.width, body.height - height - GAP},
                    .key = {body.x + PANEL_RULER_WIDTH, body.y + body.height - height,
                            body.width - PANEL_RULER_WIDTH, height}};
    beside = best_cut(beside, level);
    under = best_cut(under, level);
    return under.cell > beside.cell ? under : drawn_together(beside);
}

static PlanView panel_view(Layout layout, const Level *level, int index) {
    Vec2 step = layout.as_lines ? vec2(0, 1) : vec2(1, 0);
    Vec2 first =
        vec2((float)(index * layout.columns) * step.y, (float)(index * layout.rows) * step.x);
    Vec2 cells = vec2(min_float((float)layout.columns, (float)level->width - first.x),
                      min_float((float)layout.rows, (float)level->height - first.y));
    Vec2 size = vec2((float)layout.columns * layout.cell + PANEL_RULER_WIDTH,
                     (float)layout.rows * layout.cell + PANEL_RULER_HEIGHT);
    float from_middle = (float)index - (float)(layout.count - 1) / 2;
    Vec2 middle =
        vec2_along(box_center(layout.panels), step, from_middle * (vec2_dot(size, step) + GAP));
    Box box = {middle.x - size.x / 2 + PANEL_RULER_WIDTH,
               middle.y - size.y / 2 + PANEL_RULER_HEIGHT, cells.x * layout.cell,
               cells.y * layout.cell};
    return (PlanView){box, vec2_along(first, cells, 0.5f), layout.cell};
}

static float route_length(const CheckReport *report) {
    float length = 0;
    for (int index = 1; index < report->route_count; index++)
        length +=
            vec2_distance(vec3_plan(report->route[index - 1]), vec3_plan(report->route[index]));
    return length;
}

static const char *verdict(const Poster *poster, const PlanKey *key, Arena *arena) {
    if (!poster->report->winnable) return "This level cannot be won.";
    if (poster->level->is_arena) return "An arena: the waves never end.";
    if (poster->level->has_exit)
        return arena_print(arena, "The way to the exit is %.1f cells long.",
                           (double)route_length(poster->report));
    for (int kind = 0; kind < THING_KIND_COUNT; kind++)
        if (key->things[kind] > 0 && thing_types[kind].role == ROLE_MACHINE && kind != THING_CRANE)
            return "There is no exit: destroy every machine to win.";
    return "There is no exit and nothing to fight: it is a walk.";
}

/* Under the title: the size and verdict, then the errors, then a count of those left out. */
static int count_lines(const Poster *poster) {
    return 1 + min_int(poster->findings->errors, PANEL_MOST_ERRORS + 1);
}

static const char *line_text(const Poster *poster, const PlanKey *key, int line, Arena *arena) {
    if (line == 0)
        return arena_print(arena, "%d × %d cells. %s", poster->level->width, poster->level->height,
                           verdict(poster, key, arena));
    if (line > PANEL_MOST_ERRORS)
        return arena_print(arena, "And %d more: tangent check lists them.",
                           poster->findings->errors - PANEL_MOST_ERRORS);
    return arena_print(arena, "Error %d: %s", line, panel_error(poster, line)->message);
}

static void draw_heading(const Poster *poster, const PlanKey *key, const Canvas *canvas) {
    Arena arena = {0};
    float width = canvas->width - 2 * THEME_MARGIN;
    TextStyle title = theme_heading(TITLE_SIZE, INK_TEXT, ALIGN_LEFT);
    title.limit = width - SCALE_BAR_ROOM;
    Vec2 place = vec2(THEME_MARGIN, THEME_MARGIN + TITLE_SIZE / 2);
    font_draw(poster->font, canvas, place, poster->level->name, title);
    place.y += TITLE_SIZE / 2;
    for (int line = 0; line < count_lines(poster); line++) {
        place.y += LINE_HEIGHT;
        font_draw(poster->font, canvas, place, line_text(poster, key, line, &arena),
                  (TextStyle){LINE_SIZE, line == 0 ? INK_QUIET : INK_SODIUM, .limit = width});
    }
    arena_free(&arena);
}

static void draw_scale(const Poster *poster, const Canvas *canvas, float cell) {
    const float thickness = 2, end = 8;
    Arena arena = {0};
    int cells = panel_round_cells(cell, SCALE_BAR_LEAST);
    float length = (float)cells * cell;
    Vec2 left = vec2(canvas->width - THEME_MARGIN - length, THEME_MARGIN + TITLE_SIZE / 2);
    canvas_fill(canvas, (Box){left.x, left.y - thickness / 2, length, thickness}, INK_QUIET);
    canvas_fill(canvas, (Box){left.x, left.y - end / 2, 1, end}, INK_QUIET);
    canvas_fill(canvas, (Box){left.x + length - 1, left.y - end / 2, 1, end}, INK_QUIET);
    font_draw(poster->font, canvas, vec2(left.x - end, left.y),
              arena_print(&arena, "%d cell%s", cells, plural_ending(cells)),
              (TextStyle){LINE_SIZE, INK_QUIET, .align = ALIGN_RIGHT});
    arena_free(&arena);
}

static Layout layout_on(const Poster *poster, const PlanKey *key, const Canvas *canvas) {
    float heading = TITLE_SIZE + (float)count_lines(poster) * LINE_HEIGHT + GAP;
    Box body = box_inset((Box){0, heading, canvas->width, canvas->height - heading}, THEME_MARGIN);
    return lay_out(body, poster->level, key->row_count);
}

/* A large picture of a large level spends its pixels on detail, not on larger lettering. */
static Canvas canvas_for(const Poster *poster, const PlanKey *key, Image frame) {
    const float most_shrink = 2.5f;
    Canvas canvas = canvas_of(frame);
    float wanted = ROOMY_CELL / layout_on(poster, key, &canvas).cell;
    float shrink = clamp_float(wanted, 1, clamp_float(canvas.scale, 1, most_shrink));
    canvas.scale /= shrink;
    canvas.width *= shrink;
    canvas.height *= shrink;
    return canvas;
}

void poster_draw(const Poster *poster, Image frame) {
    PlanKey key = plan_key_of(poster);
    Canvas canvas = canvas_for(poster, &key, frame);
    Layout layout = layout_on(poster, &key, &canvas);
    canvas_fill(&canvas, (Box){0, 0, canvas.width, canvas.height}, INK_NIGHT);
    draw_heading(poster, &key, &canvas);
    draw_scale(poster, &canvas, layout.cell);
    for (int index = 0; index < layout.count; index++)
        panel_draw(poster, &canvas, panel_view(layout, poster->level, index));
    plan_key_draw(&key, poster, &canvas, layout.key);
}
