#include "ui/gauges.h"

#include "ui/minimap.h"
#include "ui/shapes.h"
#include "ui/theme.h"

#define PANEL_HEIGHT 60.0f
#define HEALTH_WIDTH 304.0f
#define WEAPON_WIDTH 184.0f
#define MAP_WIDTH 168.0f
#define PADDING 16.0f
#define GAP 6.0f
enum { HEALTH_SEGMENTS = 10 };

static float panel_top(const Canvas *canvas) {
    return canvas->height - THEME_MARGIN - PANEL_HEIGHT;
}

/* A panel with a tab of colour along its top. */
static void draw_panel(const Canvas *canvas, Box box, Ink ground, Ink accent) {
    const float tab_width = 44, tab_height = 2;
    shape_panel(canvas, box, THEME_CHAMFER, ground);
    canvas_fill(canvas, (Box){box.x, box.y, box.width - THEME_CHAMFER, tab_height}, INK_TRACK);
    canvas_fill(canvas, (Box){box.x, box.y, tab_width, tab_height}, accent);
}

static void draw_cross(const Canvas *canvas, Vec2 center, Ink ink) {
    float arm = canvas_snap(canvas, 9), half = canvas_snap(canvas, 3);
    float x = canvas_snap(canvas, center.x), y = canvas_snap(canvas, center.y);
    canvas_fill(canvas, (Box){x - arm, y - half, 2 * arm, 2 * half}, ink);
    canvas_fill(canvas, (Box){x - half, y - arm, 2 * half, 2 * arm}, ink);
}

/* Inks the stretch of a segmented bar between two shares of its length. */
static void draw_segments(const Canvas *canvas, Box bar, float from, float to, Ink ink) {
    const float gap = 3;
    float pitch = (bar.width + gap) / HEALTH_SEGMENTS, width = pitch - gap;
    for (int segment = 0; segment < HEALTH_SEGMENTS; segment++) {
        float start = clamp_float(from * HEALTH_SEGMENTS - (float)segment, 0, 1);
        float end = clamp_float(to * HEALTH_SEGMENTS - (float)segment, 0, 1);
        Box part = {bar.x + (float)segment * pitch + start * width, bar.y, (end - start) * width,
                    bar.height};
        if (end > start) shape_slanted(canvas, part, bar.height * THEME_SLANT, ink);
    }
}

void gauge_health(const Canvas *canvas, const Font *font, int health, float lost, float alarm) {
    const float number_right = 122, bar_left = 138, bar_height = 14;
    Box box = {THEME_MARGIN, panel_top(canvas), HEALTH_WIDTH, PANEL_HEIGHT};
    bool low = health <= LOW_HEALTH;
    Ink ink = low ? INK_DANGER : INK_GREEN;
    float middle = box_center(box).y + 1, full = (float)health / PLAYER_FULL_HEALTH;
    char number[16];
    snprintf(number, sizeof number, "%d", max_int(health, 0));

    Ink ground = INK_PANEL;
    ink_blend(&ground, ink_faded(INK_DANGER, alarm / 4));
    draw_panel(canvas, box, ground | (INK_PANEL & 0xff000000), ink);
    draw_cross(canvas, vec2(box.x + PADDING + 9, middle), ink);
    font_draw(font, canvas, vec2(box.x + number_right - 4, middle), number,
              theme_heading(30, low ? INK_DANGER : INK_TEXT, ALIGN_RIGHT));
    font_draw(font, canvas, vec2(box.x + bar_left + 3, middle - 11), low ? "CRITICAL" : "HEALTH",
              theme_label(low ? INK_DANGER : INK_QUIET, ALIGN_LEFT));
    Box bar = {box.x + bar_left, middle + 2, HEALTH_WIDTH - bar_left - PADDING - 2, bar_height};
    draw_segments(canvas, bar, full, 1, INK_TRACK);
    draw_segments(canvas, bar, full, full + lost / PLAYER_FULL_HEALTH, INK_TEXT);
    draw_segments(canvas, bar, 0, full, ink);
}

void gauge_keys(const Canvas *canvas, const Player *player) {
    const float width = 44, symbol_radius = 10;
    Box box = {THEME_MARGIN + HEALTH_WIDTH + GAP, panel_top(canvas), width, PANEL_HEIGHT};
    for (Key key = KEY_RED; key < KEY_COUNT; key++) {
        if (!player->keys[key]) continue;
        shape_panel(canvas, box, THEME_CHAMFER, INK_PANEL);
        canvas_fill(canvas, (Box){box.x, box.y, width - THEME_CHAMFER, 2}, theme_key_ink(key));
        theme_key_symbol(canvas, key, (Circle){box_center(box), symbol_radius}, theme_key_ink(key));
        box.x += width + GAP;
    }
}

/* The sign for ammunition without end. */
static void draw_endless(const Canvas *canvas, Vec2 center, Ink ink) {
    const float radius = 6.5f, thickness = 3;
    for (int side = -1; side <= 1; side += 2)
        shape_ring(canvas, (Circle){{center.x + (float)side * radius, center.y}, radius}, thickness,
                   ink);
}

void gauge_weapon(const Canvas *canvas, const Font *font, const char *name) {
    const float sign_width = 30;
    Box box = {canvas->width - THEME_MARGIN - WEAPON_WIDTH, panel_top(canvas), WEAPON_WIDTH,
               PANEL_HEIGHT};
    float middle = box_center(box).y + 1;
    TextStyle style = theme_heading(18, INK_TEXT, ALIGN_LEFT);
    style.limit = box.width - 3 * PADDING - sign_width;
    draw_panel(canvas, box, INK_PANEL, INK_CYAN);
    font_draw(font, canvas, vec2(box.x + PADDING + 2, middle), name, style);
    draw_endless(canvas, vec2(box.x + box.width - PADDING - sign_width / 2 - 2, middle), INK_CYAN);
}

void gauge_map(const Canvas *canvas, const Font *font, const Game *game, View view) {
    const float border = 8, footer = 24;
    Box chart = {canvas->width - THEME_MARGIN - border - MAP_WIDTH, THEME_MARGIN + border + 2,
                 MAP_WIDTH, MAP_WIDTH};
    Box box = {chart.x - border, THEME_MARGIN, MAP_WIDTH + 2 * border, MAP_WIDTH + 2 * border + 2};
    if (game->actor_count > 0) box.height += footer;
    draw_panel(canvas, box, INK_PANEL, INK_SODIUM);
    minimap_draw(canvas, chart, game, view);
    if (game->actor_count == 0) return;

    char count[32];
    snprintf(count, sizeof count, "%d/%d", game->player.kills, game->actor_count);
    float middle = box.y + box.height - (footer + border) / 2;
    font_draw(font, canvas, vec2(box.x + PADDING, middle), "KILLS",
              theme_label(INK_QUIET, ALIGN_LEFT));
    font_draw(font, canvas, vec2(box.x + box.width - PADDING, middle), count,
              theme_label(INK_TEXT, ALIGN_RIGHT));
}
