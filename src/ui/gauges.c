#include "ui/gauges.h"

#include "sim/machine.h"
#include "sim/weapon.h"
#include "ui/minimap.h"
#include "ui/shapes.h"
#include "ui/theme.h"

#define PANEL_HEIGHT 60.0f
#define HEALTH_WIDTH 304.0f
#define WEAPON_WIDTH 224.0f
#define MAP_WIDTH 168.0f
#define PADDING 16.0f
#define GAP 6.0f
#define NUMBER_RIGHT 118.0f /* of health and armour, in their panels */
#define BAR_LEFT 138.0f
#define BAR_WIDTH (HEALTH_WIDTH - BAR_LEFT - PADDING - 2)
enum { BAR_SEGMENTS = 10, LOW_AMMO_SHARE = 10 /* percent */ };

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

static void draw_number(const Canvas *canvas, const Font *font, Vec2 place, int number,
                        TextStyle style) {
    char digits[16];
    snprintf(digits, sizeof digits, "%d", number);
    font_draw(font, canvas, place, digits, style);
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
    float pitch = (bar.width + gap) / BAR_SEGMENTS, width = pitch - gap;
    for (int segment = 0; segment < BAR_SEGMENTS; segment++) {
        float start = clamp_float(from * BAR_SEGMENTS - (float)segment, 0, 1);
        float end = clamp_float(to * BAR_SEGMENTS - (float)segment, 0, 1);
        Box part = {bar.x + (float)segment * pitch + start * width, bar.y, (end - start) * width,
                    bar.height};
        if (end > start) shape_slanted(canvas, part, bar.height * THEME_SLANT, ink);
    }
}

void gauge_health(const Canvas *canvas, const Font *font, int health, float lost, float alarm) {
    const float bar_height = 14;
    Box box = {THEME_MARGIN, panel_top(canvas), HEALTH_WIDTH, PANEL_HEIGHT};
    bool low = health <= LOW_HEALTH;
    Ink ink = low ? INK_DANGER : INK_GREEN;
    float middle = box_center(box).y + 1, full = (float)health / PLAYER_FULL_HEALTH;

    Ink ground = INK_PANEL;
    ink_blend(&ground, ink_faded(INK_DANGER, alarm / 4));
    draw_panel(canvas, box, ground | (INK_PANEL & 0xff000000), ink);
    draw_cross(canvas, vec2(box.x + PADDING + 9, middle), ink);
    draw_number(canvas, font, vec2(box.x + NUMBER_RIGHT, middle), health,
                theme_heading(30, low ? INK_DANGER : INK_TEXT, ALIGN_RIGHT));
    font_draw(font, canvas, vec2(box.x + BAR_LEFT + 3, middle - 11), low ? "CRITICAL" : "HEALTH",
              theme_label(low ? INK_DANGER : INK_QUIET, ALIGN_LEFT));
    Box bar = {box.x + BAR_LEFT, middle + 2, BAR_WIDTH, bar_height};
    draw_segments(canvas, bar, full, 1, INK_TRACK);
    draw_segments(canvas, bar, full, full + lost / PLAYER_FULL_HEALTH, INK_TEXT);
    draw_segments(canvas, bar, 0, full, ink);
}

static void draw_shield(const Canvas *canvas, Vec2 center, Ink ink) {
    Vec2 corners[] = {{-7, -6}, {0, -8}, {7, -6}, {6, 3}, {0, 9}, {-6, 3}};
    for (int index = 0; index < COUNT_OF(corners); index++)
        corners[index] = vec2_add(corners[index], center);
    shape_polygon(canvas, corners, COUNT_OF(corners), ink);
}

void gauge_armour(const Canvas *canvas, const Font *font, int armour) {
    const float height = 30, bar_height = 8;
    if (armour == 0) return;
    Box box = {THEME_MARGIN, panel_top(canvas) - GAP - height, HEALTH_WIDTH, height};
    float middle = box_center(box).y, full = (float)armour / PLAYER_FULL_ARMOUR;
    shape_panel(canvas, box, THEME_CHAMFER, INK_PANEL);
    draw_shield(canvas, vec2(box.x + PADDING + 9, middle), INK_CYAN);
    draw_number(canvas, font, vec2(box.x + NUMBER_RIGHT, middle), armour,
                theme_heading(16, INK_TEXT, ALIGN_RIGHT));
    Box bar = {box.x + BAR_LEFT, middle - bar_height / 2, BAR_WIDTH, bar_height};
    draw_segments(canvas, bar, full, 1, INK_TRACK);
    draw_segments(canvas, bar, 0, full, INK_CYAN);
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

static void draw_ammo(const Canvas *canvas, const Font *font, Vec2 right, const Player *player) {
    const float sign_radius = 17;
    WeaponKind weapon = player->next_weapon;
    int ammo = player->ammo[weapon];
    bool low = ammo * 100 <= weapon_types[weapon].ammo.most * LOW_AMMO_SHARE;
    if (weapon_needs_ammo(weapon))
        draw_number(canvas, font, right, ammo,
                    theme_heading(26, low ? INK_SODIUM : INK_TEXT, ALIGN_RIGHT));
    else
        draw_endless(canvas, vec2(right.x - sign_radius, right.y), INK_CYAN);
}

/* A tab for each weapon: blank until it is held, and with an orange number when it is empty. */
static void draw_slots(const Canvas *canvas, const Font *font, Vec2 corner, const Player *player) {
    const float width = 27, height = 17, gap = 3;
    for (WeaponKind weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        Box tab = {corner.x + (float)weapon * (width + gap), corner.y, width, height};
        bool chosen = weapon == player->next_weapon;
        Ink ink = weapon_is_usable(player, weapon) ? INK_TEXT : INK_SODIUM;
        Ink ground = player->holds[weapon] ? INK_TRACK : ink_faded(INK_TRACK, 0.35f);
        shape_slanted(canvas, tab, height * THEME_SLANT, chosen ? INK_CYAN : ground);
        if (player->holds[weapon])
            draw_number(canvas, font, vec2(box_center(tab).x + 1, box_center(tab).y),
                        (int)weapon + 1, theme_heading(11, chosen ? INK_NIGHT : ink, ALIGN_CENTER));
    }
}

static void draw_heat(const Canvas *canvas, Box panel, float heat) {
    const float height = 8;
    Box bar = {panel.x, panel.y - GAP - height, panel.width - THEME_CHAMFER, height};
    draw_segments(canvas, bar, heat, 1, INK_PANEL);
    draw_segments(canvas, bar, 0, heat, heat < 0.5f ? INK_HAZARD : INK_SODIUM);
}

void gauge_weapon(const Canvas *canvas, const Font *font, const Player *player) {
    static const char *const titles[WEAPON_COUNT] = {"PISTOL", "SCATTERGUN", "RIVETER", "SLING"};
    Box box = {canvas->width - THEME_MARGIN - WEAPON_WIDTH, panel_top(canvas), WEAPON_WIDTH,
               PANEL_HEIGHT};
    float middle = box_center(box).y + 1;
    draw_panel(canvas, box, INK_PANEL, INK_CYAN);
    font_draw(font, canvas, vec2(box.x + PADDING + 2, middle - 12), titles[player->next_weapon],
              theme_label(INK_TEXT, ALIGN_LEFT));
    draw_slots(canvas, font, vec2(box.x + PADDING, middle + 1), player);
    draw_ammo(canvas, font, vec2(box.x + box.width - PADDING, middle), player);
    if (weapon_types[player->next_weapon].heat > 0) draw_heat(canvas, box, player_heat(player));
}

void gauge_boss(const Canvas *canvas, const Font *font, const Actor *boss) {
    const float width = 420, height = 48, bar_height = 10;
    Box box = {(canvas->width - width) / 2, THEME_MARGIN, width, height};
    float middle = box_center(box).y + 1;
    float full = (float)boss->health / (float)machine_type(boss->kind)->health;
    draw_panel(canvas, box, INK_PANEL, INK_DANGER);
    font_draw(font, canvas, vec2(box_center(box).x, middle - 9), "THE FOREMAN",
              theme_label(INK_TEXT, ALIGN_CENTER));
    Box bar = {box.x + PADDING, middle + 4, width - 2 * PADDING, bar_height};
    draw_segments(canvas, bar, full, 1, INK_TRACK);
    draw_segments(canvas, bar, 0, full, INK_DANGER);
}

void gauge_map(const Canvas *canvas, const Font *font, const Game *game, const Explored *explored,
               View view) {
    const float border = 8, footer = 24;
    Box chart = {canvas->width - THEME_MARGIN - border - MAP_WIDTH, THEME_MARGIN + border + 2,
                 MAP_WIDTH, MAP_WIDTH};
    Box box = {chart.x - border, THEME_MARGIN, MAP_WIDTH + 2 * border, MAP_WIDTH + 2 * border + 2};
    if (game->foe_count > 0) box.height += footer;
    draw_panel(canvas, box, INK_PANEL, INK_SODIUM);
    Chart seen = minimap_chart(canvas, chart, game->level, vec3_plan(view.eye));
    seen.explored = explored;
    minimap_draw(&seen, game, view);
    if (game->foe_count == 0) return;

    char count[32];
    snprintf(count, sizeof count, "%d/%d", game->player.kills, game->foe_count);
    float middle = box.y + box.height - (footer + border) / 2;
    font_draw(font, canvas, vec2(box.x + PADDING, middle), "KILLS",
              theme_label(INK_QUIET, ALIGN_LEFT));
    font_draw(font, canvas, vec2(box.x + box.width - PADDING, middle), count,
              theme_label(INK_TEXT, ALIGN_RIGHT));
}
