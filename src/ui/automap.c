#include "ui/automap.h"

#include "ui/minimap_signs.h"
#include "ui/shapes.h"
#include "ui/theme.h"

#include <stdio.h>

#define INK_BACKDROP 0xc8040c0f
#define SMALLEST_CELL 10.0f /* points */
#define LARGEST_CELL 52.0f
#define ABOVE_THE_GAUGES 132.0f
#define SIDEBAR_WIDTH 200.0f
#define HEADER_HEIGHT 52.0f
#define PADDING 18.0f
#define ROW_HEIGHT 28.0f
#define SIGN_SIZE 20.0f

/* The middle of the cells from `first` to `last`, or as near to the player as keeps the box full.
 */
static float middle_of(float player, int first, int last, float shown) {
    float low = (float)first + shown / 2, high = (float)(last + 1) - shown / 2;
    return low >= high ? (low + high) / 2 : clamp_float(player, low, high);
}

Chart automap_chart(const Canvas *canvas, Box box, const Level *level, const Explored *explored,
                    Vec2 player) {
    int left = explored->left - 1, right = explored->right + 1;
    int top = explored->top - 1, bottom = explored->bottom + 1;
    float fit =
        min_float(box.width / (float)(right - left + 1), box.height / (float)(bottom - top + 1));
    /* Cells of whole pixels are all the same size. */
    float pixels = floorf(clamp_float(fit, SMALLEST_CELL, LARGEST_CELL) * canvas->scale);
    float cell = max_float(pixels, 1) / canvas->scale;
    Vec2 middle = vec2(middle_of(player.x, left, right, box.width / cell),
                       middle_of(player.y, top, bottom, box.height / cell));
    Chart chart = chart_around(canvas, box, level, middle, cell);
    chart.explored = explored;
    return chart;
}

static void draw_figure(const Canvas *canvas, const Font *font, Box *row, const char *label,
                        const char *figure) {
    float middle = box_center(*row).y;
    font_draw(font, canvas, vec2(row->x, middle), label, theme_label(INK_QUIET, ALIGN_LEFT));
    font_draw(font, canvas, vec2(row->x + row->width, middle), figure,
              theme_body(INK_TEXT, ALIGN_RIGHT));
    row->y += row->height;
}

static void draw_count(const Canvas *canvas, const Font *font, Box *row, const char *label,
                       int count, int total) {
    if (total == 0) return;
    char figure[32];
    snprintf(figure, sizeof figure, "%d/%d", count, total);
    draw_figure(canvas, font, row, label, figure);
}

static void draw_key(const Canvas *canvas, const Font *font, Box row) {
    static const char *const names[SIGN_COUNT] = {
        [SIGN_EXIT] = "Exit",     [SIGN_DOOR] = "Door",     [SIGN_LOCK] = "Locked door",
        [SIGN_KEY] = "Key",       [SIGN_GATE] = "Gate",     [SIGN_SWITCH] = "Switch",
        [SIGN_THROWN] = "Thrown", [SIGN_DEAD] = "No power", [SIGN_LIFT] = "Lift",
        [SIGN_HAZARD] = "Hazard", [SIGN_SECRET] = "Secret"};
    for (Sign sign = 0; sign < SIGN_COUNT; sign++) {
        float middle = row.y + ((float)sign + 1) * row.height;
        minimap_draw_sign(canvas, sign, (Box){row.x, middle - SIGN_SIZE / 2, SIGN_SIZE, SIGN_SIZE});
        font_draw(font, canvas, vec2(row.x + SIGN_SIZE + PADDING, middle), names[sign],
                  theme_body(INK_QUIET, ALIGN_LEFT));
    }
}

static void draw_sidebar(const Canvas *canvas, const Font *font, const Game *game, Box box) {
    canvas_fill(canvas, (Box){box.x, box.y, 2, box.height}, INK_TRACK);
    Box area = box_inset(box, PADDING), row = {area.x, area.y, area.width, ROW_HEIGHT};
    draw_figure(canvas, font, &row, "TIME", clock_face(game->tick).text);
    if (game->level->par_seconds > 0)
        draw_figure(canvas, font, &row, "PAR",
                    clock_face(game->level->par_seconds * TICKS_PER_SECOND).text);
    draw_count(canvas, font, &row, "KILLS", game->player.kills, game->foe_count);
    draw_count(canvas, font, &row, "SECRETS", game->player.secrets, game->secret_count);
    draw_key(canvas, font, row);
}

void automap_draw(const Canvas *canvas, const Font *font, const Game *game,
                  const Explored *explored, View view) {
    const float stripes = 5;
    Box panel = {THEME_MARGIN, THEME_MARGIN, canvas->width - 2 * THEME_MARGIN,
                 canvas->height - THEME_MARGIN - ABOVE_THE_GAUGES};
    Box box = {panel.x, panel.y + HEADER_HEIGHT, panel.width - SIDEBAR_WIDTH,
               panel.height - HEADER_HEIGHT};
    shape_panel(canvas, panel, THEME_CHAMFER, INK_BACKDROP);
    theme_stripes(canvas, (Box){panel.x, panel.y, panel.width - THEME_CHAMFER, stripes},
                  INK_HAZARD);
    TextStyle name = theme_heading(20, INK_TEXT, ALIGN_LEFT);
    name.limit = box.width - 2 * PADDING;
    font_draw(font, canvas, vec2(panel.x + PADDING, panel.y + stripes + HEADER_HEIGHT / 2),
              game->level->name, name);
    Chart chart = automap_chart(canvas, box_inset(box, THEME_CHAMFER), game->level, explored,
                                vec3_plan(view.eye));
    minimap_draw(&chart, game, view);
    draw_sidebar(
        canvas, font, game,
        (Box){box.x + box.width, panel.y + stripes, SIDEBAR_WIDTH, panel.height - stripes});
}
