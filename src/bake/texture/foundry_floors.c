/* The floors and ceilings of the foundry. */
#include "bake/texture/recipe.h"

/* Raised bars for grip, lying one way or the other in a box. */
static void grip_bars(Relief *relief, Shape box, float degrees) {
    Vec2 along = angle_direction(degrees);
    for (int bar = -2; bar <= 2; bar++) {
        Vec2 middle = vec2_along(box.center, vec2_right(along), 8 * (float)bar);
        float reach = bar == -2 || bar == 2 ? 13 : 17;
        Shape rib =
            shape_line(vec2_along(middle, along, -reach), vec2_along(middle, along, reach), 2);
        relief_raise(relief, rib, 1.1f, 1.4f, FLOOR_STEEL);
    }
}

static void deck(Relief *relief) {
    relief_lay(relief, shape_all(), 0, DARK_STEEL);
    for (int index = 0; index < 4; index++) {
        Shape sheet = shape_chamfered(fit_quarter(index), 4);
        fit_plate(relief, sheet, 2, FLOOR_STEEL);
        Shape well = shape_chamfered(shape_grown(sheet, -8), 8);
        relief_press(relief, well, -1, 1.2f);
        relief_shade(relief, well, 0.86f, 1);
        grip_bars(relief, sheet, index == 0 || index == 3 ? 0 : 90);
        fit_corner_bolts(relief, sheet, 7, 1.5f, FLOOR_STEEL);
    }
    fit_scratches(relief, 60);
    fit_pits(relief, 40, 1.2f);
}

static void tread(Relief *relief) {
    Shape sheet = shape_box(0, 0, 128, 128);
    relief_lay(relief, shape_all(), 0, DARK_STEEL);
    relief_raise(relief, shape_grown(sheet, -0.5f), 1.6f, 1.5f, FLOOR_STEEL);
    relief_shade(relief, sheet, 0.88f, 0);
    for (int row = 0; row < 12; row++)
        for (int column = 0; column < 12; column++) {
            if (row % 11 == 0 && column % 11 == 0) continue; /* room for the bolts */
            Shape lug = shape_box(4 + 10 * (float)column, 7.3f + 10 * (float)row, 10, 3.4f);
            lug = shape_turned(shape_chamfered(lug, 2), (row + column) % 2 ? 45 : -45);
            relief_raise(relief, lug, 1.3f, 1.7f, FLOOR_STEEL);
        }
    fit_corner_bolts(relief, sheet, 7, 2, BRIGHT_STEEL);
    fit_scratches(relief, 40);
}

static void grate(Relief *relief) {
    relief_lay(relief, shape_all(), -3, RUST);
    relief_round(relief, shape_across(24, 18), -10, COPPER);
    relief_round(relief, shape_across(88, 12), -8, STEEL);
    relief_shade(relief, shape_all(), 0.7f, 0);
    for (int bar = 0; bar < 8; bar++)
        relief_round(relief, shape_across(16 * (float)bar - 1.5f, 3), -0.5f, STEEL);
    for (int bar = 0; bar < 16; bar++) {
        Shape strip = shape_down(8 * (float)bar - 2, 4);
        relief_lay(relief, strip, 0, SOOT);
        relief_raise(relief, strip, 0.6f, 1, FLOOR_STEEL);
    }
    Shape frame = shape_rim(shape_box(0, 0, 128, 128), 7);
    relief_lay(relief, frame, 0.5f, SOOT);
    relief_raise(relief, frame, 1.5f, 1.2f, FLOOR_STEEL);
    fit_rivets(relief, vec2(16, 3.5f), vec2(32, 0), 4, STEEL);
    fit_rivets(relief, vec2(16, 124.5f), vec2(32, 0), 4, STEEL);
    fit_scratches(relief, 30);
}

/* Plates of crust sway on the melt, whose bright veins swell and fade. */
static void molten(Relief *relief) {
    relief_lay(relief, shape_all(), 0, DARK_STEEL);
    for (Brush brush = brush_start(relief, shape_all()); brush_next(&brush);) {
        float lag = grain_noise(brush.point, 3, 3, 1, 2);
        Vec2 sway = angle_direction(360 * (relief->phase + lag));
        Vec2 point = vec2_along(brush.point, sway, 0.8f);
        float detail = grain_noise(point, 12, 12, 3, 8);
        GrainCell raft = grain_cell(vec2_add(point, vec2(2 * detail, 7 * lag)), 5, 5, 6);
        float shore = raft.border + 1.5f * detail - 2.2f * lag - 0.6f;
        float crust = smoothstep(-0.5f, 2, shore);
        float melt = 0.76f + 0.08f * sway.x + 0.12f * detail - 0.05f * shore;
        float ember = 0.3f * smoothstep(7, 0, shore) +
                      (0.3f + 0.06f * sway.y) * smoothstep(0.13f, 0, fabsf(detail));
        brush.spot->height = crust * (2 + 1.2f * detail);
        brush.spot->tint = (Color){0.68f, 0.54f, 0.44f};
        brush.spot->glow = palette_heat(lerp(melt, ember, crust));
    }
}

static void vents(Relief *relief) {
    relief_lay(relief, shape_all(), 0, DARK_STEEL);
    for (int index = 0; index < 4; index++) {
        Shape sheet = fit_quarter(index);
        fit_plate(relief, sheet, 1.6f, FLOOR_STEEL);
        if (index == 0 || index == 3)
            fit_louvre(relief, shape_grown(sheet, -14), 6, FLOOR_STEEL);
        else
            relief_press(relief, shape_chamfered(shape_grown(sheet, -12), 5), -1.2f, 2);
        fit_corner_bolts(relief, sheet, 7, 1.4f, STEEL);
    }
    for (int side = 0; side < 2; side++) {
        Shape runner = side ? shape_down(-3, 6) : shape_across(-3, 6);
        relief_lay(relief, runner, 2, SOOT);
        relief_raise(relief, runner, 1.5f, 1, STEEL);
    }
    relief_shade(relief, shape_all(), 0.9f, 0);
    fit_scratches(relief, 16);
}

static void beams(Relief *relief) {
    relief_lay(relief, shape_all(), 0, DARK_STEEL);
    for (int rib = 0; rib < 8; rib++)
        relief_press(relief, shape_down(16 * (float)rib + 3, 10), 1.8f, 2);
    relief_shade(relief, shape_all(), 1.15f, 0);
    relief_round(relief, shape_across(58, 6), 3, COPPER);
    relief_round(relief, shape_across(66, 5), 3, STEEL);
    relief_lay(relief, shape_down(-6, 12), 6, SOOT);
    fit_plate(relief, shape_down(-6, 12), 2, STEEL);
    relief_lay(relief, shape_across(-14, 28), 9, SOOT);
    fit_plate(relief, shape_across(-14, 28), 2.5f, OXIDE_PAINT);
    relief_shade(relief, shape_across(-14, 28), 0.85f, 0);
    relief_press(relief, shape_across(-3, 6), -1, 1);
    fit_rivets(relief, vec2(8, -8.5f), vec2(16, 0), 8, STEEL);
    fit_rivets(relief, vec2(8, 8.5f), vec2(16, 0), 8, STEEL);
}

const Recipe recipes_foundry_floors[] = {
    {deck, TEXTURE_DECK, MOUNT_FLAT, 1, 1},
    {tread, TEXTURE_TREAD, MOUNT_FLAT, 0.8f, 1},
    {grate, TEXTURE_GRATE, MOUNT_FLAT, 0.3f, 1},
    {molten, TEXTURE_MOLTEN, MOUNT_FLAT, 0, 16},
    {vents, TEXTURE_VENTS, MOUNT_FLAT, 0.9f, 1},
    {beams, TEXTURE_BEAMS, MOUNT_FLAT, 0.9f, 1},
    {0},
};
