/* The walls of the loading yard: concrete and painted sheet that have stood out in the rain. */
#include "bake/texture/recipe.h"

/* The hole left by a rod that held the formwork together. */
static void tie_hole(Relief *relief, float x, float y) {
    relief_press(relief, shape_disc(x, y, 3.6f), -1.8f, 1.6f);
    relief_shade(relief, shape_disc(x, y, 1.6f), 0.5f, 0);
    relief_bleed(relief, shape_disc(x, y + 2, 3), relief_random(relief, 0.5f, 2.2f));
}

static void weather_concrete(Relief *relief) {
    relief_roughen(relief, shape_all(), 24, 0.18f);
    fit_pits(relief, 130, 1.7f);
    fit_cracks(relief, 3, 7);
}

static void concrete(Relief *relief) {
    relief_lay(relief, shape_all(), 0, DARK_CONCRETE);
    for (int row = 0; row < 2; row++) {
        float top = 64 * (float)row;
        fit_plate(relief, shape_box(0, top, 128, 64), 1.6f, CONCRETE);
        fit_spalling(relief, shape_box(0, top, 128, 64), 4.5f);
        for (int board = 0; board < 4; board++) {
            Shape mark = shape_across(top + 16 * (float)board, 16);
            relief_shade(relief, mark, relief_random(relief, 0.97f, 1.04f), 0);
            relief_press(relief, mark, 0.15f, 0.7f);
        }
        for (int hole = 0; hole < 3; hole++) tie_hole(relief, 22 + 42 * (float)hole, top + 24);
    }
    weather_concrete(relief);
}

static void corrugated(Relief *relief) {
    relief_lay(relief, shape_all(), 0, ZINC);
    for (Brush brush = brush_start(relief, shape_all()); brush_next(&brush);) {
        float lap = fit_fraction(brush.point.y / TILE); /* each sheet hangs over the one below */
        brush.spot->height = 2.4f * fit_wave(brush.point.x * 12 / TILE) + 2.5f * lap;
    }
    relief_shade(relief, shape_down(0, 64), 1.07f, 0);
    relief_shade(relief, shape_down(0, 1), 0.6f, 0);
    relief_shade(relief, shape_down(64, 1), 0.6f, 0);
    relief_bleed(relief, shape_across(123, 5), 0.3f);
    fit_rivets(relief, vec2(5.3f, 9), vec2(TILE / 6.0f, 0), 6, BRIGHT_STEEL);
    fit_rivets(relief, vec2(16, 70), vec2(TILE / 6.0f, 0), 6, BRIGHT_STEEL);
    relief_roughen(relief, shape_all(), 5, 0.5f);
    fit_scratches(relief, 14);
}

static void container_side(Relief *relief, Stuff paint) {
    relief_lay(relief, shape_all(), 0, paint);
    for (int rib = 0; rib < 6; rib++)
        relief_press(relief, shape_down((float)rib * TILE / 6 + 3, 15), 3, 3.5f);
    relief_roughen(relief, shape_all(), 5, 0.5f);
    relief_lay(relief, shape_across(-10, 19), 3, SOOT);
    fit_plate(relief, shape_across(0, 9), 2.5f, paint);
    fit_plate(relief, shape_across(117, 11), 2.5f, paint);
    relief_bleed(relief, shape_across(8, 3), 0.35f);
    relief_bleed(relief, shape_across(112, 6), 0.3f);
    relief_raise(relief, shape_rounded(shape_box(22, 120, 20, 5), 1), -3, 1, SOOT);
    relief_raise(relief, shape_rounded(shape_box(86, 120, 20, 5), 1), -3, 1, SOOT);
    fit_scratches(relief, 26);
}

static void container(Relief *relief) {
    container_side(relief, TEAL_PAINT);
    stencil_paint(relief, "TGN", 43, 30, 14, WHITE_PAINT);
    stencil_paint(relief, "407-2", 43, 45, 7, WHITE_PAINT);
}

static void container_rust(Relief *relief) {
    container_side(relief, OXIDE_PAINT);
    relief_coat(relief, shape_across(82, 7), WHITE_PAINT);
    relief_coat(relief, shape_across(92, 2), WHITE_PAINT);
    stencil_paint(relief, "C-23", 92, 26, 9, WHITE_PAINT);
}

static void shutter(Relief *relief) {
    relief_lay(relief, shape_all(), 0, SOOT);
    for (int slat = 0; slat < 16; slat++) {
        Shape strip = shape_across(8 * (float)slat + 0.5f, 7.5f);
        relief_raise(relief, strip, 1.1f, 2, SAGE_PAINT);
        relief_shade(relief, strip, relief_random(relief, 0.92f, 1.04f), 0);
    }
    relief_roughen(relief, shape_all(), 4, 0.4f);
    stencil_paint(relief, "07", 36, 36, 22, WHITE_PAINT);
    fit_hazard(relief, shape_across(112, 16), 6);
    relief_round(relief, shape_line(vec2(54, 100), vec2(74, 100), 1.8f), 3, BRIGHT_STEEL);
    relief_lay(relief, shape_down(-8, 16), 3, SOOT);
    fit_plate(relief, shape_down(-8, 16), 3, ZINC);
    for (int bolt = 0; bolt < 4; bolt++) fit_bolt(relief, 0, 16 + 32 * (float)bolt, 2.2f, ZINC);
    fit_scratches(relief, 20);
}

/* Dark glass shows the sky, paler toward the top. A lit pane is dimmed by dust round its edge. */
static void pane(Relief *relief, Shape glass, float light) {
    relief_raise(relief, glass, -1.2f, 0.8f, GLASS);
    float tone = relief_random(relief, 0.8f, 1.35f);
    for (Brush brush = brush_start(relief, glass); brush_next(&brush);) {
        float streak = fit_wave((brush.point.x + 0.7f * brush.point.y) / 55);
        brush.spot->tint = color_grey(tone * (1.7f - brush.point.y / 110 + 0.45f * square(streak)));
        float clear = 0.7f + 0.3f * smoothstep(0, 5, brush.depth) +
                      0.1f * grain_noise(brush.point, 20, 6, 2, 1);
        if (light == 0) continue;
        brush.spot->tint = color_grey(0.5f);
        brush.spot->glow = color_scale(color_from_hex(GLOW_SODIUM), light * clear);
    }
}

static void windows(Relief *relief) {
    static const float lights[3][6] = {
        {0, 0, 0, 0.6f, 0.75f, 0.65f}, {0, 0, 0, 0.8f, 1, 0.9f}, {0, 0, 0, 0.7f, 0.9f, 0}};
    relief_lay(relief, shape_all(), 0, DARK_CONCRETE);
    fit_plate(relief, shape_box(0, 16, 128, 78), 2, CONCRETE);
    fit_plate(relief, shape_box(0, 94, 64, 50), 2, CONCRETE);
    fit_plate(relief, shape_box(64, 94, 64, 50), 2, CONCRETE);
    weather_concrete(relief);
    for (int side = 0; side < 2; side++) {
        float left = 7 + 64 * (float)side;
        relief_raise(relief, shape_box(left, 24, 50, 62), -3, 1, BLACK_PAINT);
        for (int row = 0; row < 3; row++)
            for (int column = 0; column < 3; column++)
                pane(relief, shape_box(left + 3 + 15 * (float)column, 28 + 19 * (float)row, 13, 17),
                     lights[row][3 * side + column]);
        relief_raise(relief, shape_box(left - 3, 86, 56, 6), 3.5f, 1.5f, CONCRETE);
    }
}

static void hazard(Relief *relief) {
    relief_lay(relief, shape_all(), 0, DARK_CONCRETE);
    relief_roughen(relief, shape_all(), 24, 0.18f);
    fit_hazard(relief, shape_all(), 4);
    fit_pits(relief, 90, 1.8f);
    fit_scratches(relief, 50);
    for (int row = 0; row < 2; row++)
        relief_press(relief, shape_across(64 * (float)row - 1, 2), -1, 1);
}

static void pier(Relief *relief) {
    relief_lay(relief, shape_all(), 0, DARK_CONCRETE);
    fit_plate(relief, shape_across(0, 128), 1.6f, CONCRETE);
    fit_spalling(relief, shape_across(0, 128), 6);
    for (int board = 0; board < 8; board++) {
        Shape mark = shape_down(16 * (float)board, 16);
        relief_shade(relief, mark, relief_random(relief, 0.97f, 1.07f), 0);
        relief_press(relief, mark, 0.9f, 1.2f);
    }
    tie_hole(relief, 24, 22);
    tie_hole(relief, 88, 22);
    weather_concrete(relief);
    stencil_paint(relief, "24", 56, 56, 16, WHITE_PAINT);
    fit_plate(relief, shape_across(84, 30), 1.5f, ZINC);
    fit_hazard(relief, shape_across(90, 18), 4);
    fit_rivets(relief, vec2(8, 87), vec2(16, 0), 8, ZINC);
    fit_rivets(relief, vec2(8, 111), vec2(16, 0), 8, ZINC);
}

const Recipe recipes_yard_walls[] = {
    {concrete, TEXTURE_CONCRETE, MOUNT_WALL, 0.9f, 1},
    {corrugated, TEXTURE_CORRUGATED, MOUNT_WALL, 0.9f, 1},
    {container, TEXTURE_CONTAINER, MOUNT_WALL, 0.8f, 1},
    {container_rust, TEXTURE_CONTAINER_RUST, MOUNT_WALL, 1, 1},
    {shutter, TEXTURE_SHUTTER, MOUNT_WALL, 0.75f, 1},
    {windows, TEXTURE_WINDOWS, MOUNT_WALL, 0.9f, 1},
    {hazard, TEXTURE_HAZARD, MOUNT_WALL, 0.9f, 1},
    {pier, TEXTURE_PIER, MOUNT_PILLAR, 0.9f, 1},
    {0},
};
