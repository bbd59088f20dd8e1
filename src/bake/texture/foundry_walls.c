/* The walls of the foundry: heavy riveted steel, firebrick, and fire behind bars. */
#include "bake/texture/recipe.h"

/* The riveted strap along the top of the steel walls, which lines up from one to the next. */
static void strap(Relief *relief) {
    relief_lay(relief, shape_across(0, 14), 2, SOOT);
    fit_plate(relief, shape_across(0, 14), 3, DARK_STEEL);
    relief_shade(relief, shape_across(0, 14), 1.12f, 0);
    fit_rivets(relief, vec2(8, 7), vec2(16, 0), 8, BRIGHT_STEEL);
}

static void backing(Relief *relief, Stuff stuff) {
    relief_lay(relief, shape_all(), 0, SOOT);
    fit_plate(relief, shape_box(0, 0, 64, 128), 1.5f, stuff);
    fit_plate(relief, shape_box(64, 0, 64, 128), 1.5f, stuff);
}

static void plate(Relief *relief) {
    Shape large = shape_box(0, 14, 84, 78), narrow = shape_box(84, 14, 44, 78);
    relief_lay(relief, shape_all(), 0, SOOT);
    fit_plate(relief, large, 2.2f, STEEL);
    fit_plate(relief, narrow, 2.2f, STEEL);
    Shape dish = shape_chamfered(shape_box(11, 26, 62, 55), 7);
    relief_press(relief, dish, -1.6f, 2);
    relief_shade(relief, dish, 0.86f, 2);
    for (int rib = 0; rib < 3; rib++)
        relief_press(relief, shape_rounded(shape_box(22 + 16 * (float)rib, 35, 8, 37), 4), 1.5f,
                     2.5f);
    fit_corner_bolts(relief, large, 7, 2, BRIGHT_STEEL);
    fit_rivets(relief, vec2(90, 22), vec2(0, 16), 5, STEEL);
    fit_rivets(relief, vec2(122, 22), vec2(0, 16), 5, STEEL);
    for (int slot = 0; slot < 4; slot++) {
        float y = 60 + 6 * (float)slot;
        relief_raise(relief, shape_line(vec2(99, y), vec2(113, y), 1.4f), -1.6f, 0.8f, SOOT);
    }
    fit_plate(relief, shape_box(98, 29, 16, 10), 0.8f, BRIGHT_STEEL);
    relief_shade(relief, shape_box(101, 32, 10, 1), 0.5f, 0);
    relief_shade(relief, shape_box(101, 35, 6, 1), 0.5f, 0);
    relief_round(relief, shape_across(93.5f, 5), -0.5f, COPPER);
    for (int side = 0; side < 2; side++) {
        Shape skirt = shape_box(20 + 64 * (float)side, 100, 64, 28);
        fit_plate(relief, skirt, 2.2f, SAGE_PAINT);
        relief_shade(relief, skirt, 0.82f, 0);
        relief_press(relief, shape_rounded(shape_grown(skirt, -10), 4), 1.2f, 2);
        fit_corner_bolts(relief, skirt, 6, 1.5f, STEEL);
        fit_plate(relief, shape_box(48 + 64 * (float)side, 92, 8, 8), 1.2f, DARK_STEEL);
    }
    strap(relief);
    relief_roughen(relief, shape_all(), 6, 0.22f);
    fit_scratches(relief, 30);
    fit_pits(relief, 30, 1.3f);
}

static void gauge(Relief *relief, float x, float y) {
    relief_lay(relief, shape_disc(x, y, 8), 17, WHITE_PAINT);
    relief_round(relief, shape_rim(shape_disc(x, y, 9.5f), 3), 17, BRASS);
    for (int mark = 0; mark < 6; mark++) {
        Vec2 at = vec2_along(vec2(x, y), angle_direction(150 + 48 * (float)mark), 5);
        relief_shade(relief, shape_disc(at.x, at.y, 0.7f), 0.3f, 0);
    }
    relief_coat(relief, shape_line(vec2(x, y), vec2(x + 3, y - 3.5f), 0.7f), RED_PAINT);
}

static void pipes(Relief *relief) {
    Shape wide = shape_across(20, 30), middle = shape_across(80, 20);
    backing(relief, DARK_STEEL);
    for (int side = 0; side < 2; side++)
        fit_plate(relief, shape_down(26 + 64 * (float)side, 12), 1.5f, STEEL);
    strap(relief);
    relief_round(relief, wide, 4, STEEL);
    relief_coat(relief, shape_box(70, 20, 7, 30), YELLOW_PAINT);
    relief_coat(relief, shape_box(80, 20, 2, 30), YELLOW_PAINT);
    fit_flange(relief, wide, 32, 4, STEEL);
    relief_round(relief, shape_across(57, 8), 4, COPPER);
    relief_round(relief, shape_across(67, 8), 4, COPPER);
    relief_round(relief, middle, 4, OXIDE_PAINT);
    fit_flange(relief, middle, 96, 4, DARK_STEEL);
    relief_round(relief, shape_across(107, 13), 4, BRIGHT_STEEL);
    for (int side = 0; side < 2; side++) {
        relief_raise(relief, shape_box(29 + 64 * (float)side, 55, 6, 22), 1.5f, 1, STEEL);
        relief_raise(relief, shape_box(29 + 64 * (float)side, 105, 6, 17), 1.5f, 1, DARK_STEEL);
    }
    gauge(relief, 56, 90);
    fit_scratches(relief, 30);
}

static void brick(Relief *relief, Shape shape) {
    float tone = relief_random(relief, 0.86f, 1.16f), buff = relief_random(relief, 0, 1);
    float rise = relief_random(relief, 1.6f, 2.6f);
    Color tint = color_scale((Color){1, 1 + 0.2f * square(buff), 1 + 0.22f * square(buff)}, tone);
    for (Brush brush = brush_start(relief, shape); brush_next(&brush);) {
        float depth = brush.depth - 0.9f + 0.7f * grain_noise(brush.point, 18, 18, 2, 3);
        if (depth <= 0) continue;
        spot_remake(brush.spot, rise * min_float(depth / 1.5f, 1), BRICK);
        brush.spot->tint = color_scale(tint, lerp(0.88f, 1.03f, smoothstep(0, 5, depth)));
    }
}

static void firebrick(Relief *relief) {
    relief_lay(relief, shape_all(), 0.3f, MORTAR);
    for (int row = 0; row < 10; row++)
        for (int column = 0; column < 4; column++) {
            float left = 32 * (float)column + (row % 2 ? 16 : 0);
            brick(relief, shape_rounded(shape_box(left, 12.8f * (float)row, 32, 12.8f), 2));
        }
    relief_roughen(relief, shape_all(), 28, 0.28f);
    fit_pits(relief, 110, 1.8f);
    fit_cracks(relief, 3, 6);
}

/* Flames rise as noise that scrolls one whole period in a loop. */
static void fire(Relief *relief, Shape mouth) {
    relief_lay(relief, mouth, 0, SOOT);
    for (Brush brush = brush_start(relief, mouth); brush_next(&brush);) {
        Vec2 rising = vec2(brush.point.x, brush.point.y * 2 + relief->phase * TILE);
        float low = (brush.point.y - mouth.center.y) / mouth.half_size.y;
        float heat = 0.55f + 0.38f * low + 0.32f * grain_noise(rising, 9, 2, 3, 5);
        brush.spot->glow = palette_heat(heat * lerp(0.6f, 1, smoothstep(0, 7, brush.depth)));
    }
}

static void furnace(Relief *relief) {
    Shape frame = shape_chamfered(shape_box(12, 18, 104, 96), 12);
    Shape mouth = shape_chamfered(shape_box(26, 34, 76, 52), 9);
    firebrick(relief);
    relief_shade(relief, shape_rounded(shape_box(0, -4, 128, 110), 30), 0.6f, 25);
    relief_lay(relief, frame, 2, SOOT);
    fit_plate(relief, frame, 3, DARK_STEEL);
    relief_shade(relief, frame, 0.8f, 0);
    relief_raise(relief, shape_grown(mouth, 5), 2, 2, STEEL);
    fire(relief, mouth);
    for (int bar = 0; bar < 6; bar++)
        relief_round(relief, shape_box(34 + 11 * (float)bar, 31, 5, 58), 3, SOOT);
    fit_rivets(relief, vec2(28, 24), vec2(12, 0), 7, STEEL);
    fit_rivets(relief, vec2(17, 38), vec2(0, 15), 5, STEEL);
    fit_rivets(relief, vec2(111, 38), vec2(0, 15), 5, STEEL);
    for (int vent = 0; vent < 7; vent++)
        fit_lamp(relief, shape_box(35 + 9 * (float)vent, 98, 4, 8), 0xf85010,
                 0.6f + 0.25f * fit_wave(relief->phase + 0.4f * (float)vent));
}

static void fan_blades(Relief *relief, Shape duct) {
    enum { BLADES = 5, BLADES_PER_LOOP = 2 };
    relief_lay(relief, duct, -6, SOOT);
    for (Brush brush = brush_start(relief, duct); brush_next(&brush);) {
        Vec2 offset = vec2_subtract(brush.point, duct.center);
        float swept = angle_of(offset) + 0.5f * vec2_length(offset);
        float across = fit_fraction(swept * BLADES / 360 - relief->phase * BLADES_PER_LOOP);
        if (across < 0.68f && brush.depth > 2) {
            spot_remake(brush.spot, -4 + 8 * across, STEEL);
            brush.spot->tint = color_grey(0.45f + 1.2f * across);
        } else {
            /* A far fire, seen through a mesh. */
            float mesh = (int)brush.point.x % 3 && (int)brush.point.y % 3 ? 0.6f : 0.3f;
            brush.spot->glow = color_scale(color_from_hex(GLOW_SODIUM),
                                           mesh * square(smoothstep(-8, 36, brush.depth)));
        }
    }
}

static void fan(Relief *relief) {
    Shape housing = shape_box(0, 14, 128, 114), duct = shape_disc(64, 71, 45);
    relief_lay(relief, shape_all(), 0, SOOT);
    fit_plate(relief, housing, 2.2f, STEEL);
    fit_corner_bolts(relief, housing, 11, 3, BRIGHT_STEEL);
    strap(relief);
    fit_scratches(relief, 26);
    fan_blades(relief, duct);
    relief_round(relief, shape_rim(shape_grown(duct, 7), 8), 2, DARK_STEEL);
    relief_round(relief, shape_rim(shape_grown(duct, -16), 2), 3, DARK_STEEL);
    for (int spoke = 0; spoke < 2; spoke++)
        relief_round(relief, shape_turned(shape_box(17, 69.5f, 94, 3), 45 + 90 * (float)spoke), 3,
                     DARK_STEEL);
    relief_lay(relief, shape_disc(64, 71, 11), 3, SOOT);
    relief_raise(relief, shape_disc(64, 71, 10.5f), 3, 4, STEEL);
    fit_bolt(relief, 64, 71, 3, BRASS);
}

static void girder(Relief *relief) {
    backing(relief, DARK_STEEL);
    relief_shade(relief, shape_all(), 1.15f, 0);
    for (int side = 0; side < 2; side++) {
        Shape brace = shape_turned(shape_box(-14, 64, 156, 14), side ? 43 : -43);
        relief_lay(relief, brace, 3 + (float)side, SOOT);
        relief_raise(relief, brace, 2.5f, 1.2f, OXIDE_PAINT);
        relief_press(relief, shape_grown(brace, -3.5f), -1.5f, 1);
    }
    Shape gusset = shape_chamfered(shape_box(47, 54, 34, 34), 8);
    relief_lay(relief, gusset, 6, SOOT);
    fit_plate(relief, gusset, 2, STEEL);
    fit_corner_bolts(relief, gusset, 10, 2.2f, BRIGHT_STEEL);
    relief_lay(relief, shape_across(0, 14), 6, SOOT);
    fit_plate(relief, shape_across(0, 14), 2, OXIDE_PAINT);
    fit_rivets(relief, vec2(24, 7), vec2(16, 0), 6, STEEL);
    relief_lay(relief, shape_down(-14, 28), 8, SOOT);
    fit_plate(relief, shape_down(-14, 28), 3, OXIDE_PAINT);
    relief_press(relief, shape_down(-9, 18), -3, 1.5f);
    fit_rivets(relief, vec2(0, 7), vec2(0, 16), 8, STEEL);
    fit_scratches(relief, 24);
}

static void column(Relief *relief) {
    relief_lay(relief, shape_all(), 0, SOOT);
    for (int stave = 0; stave < 4; stave++) {
        float left = 32 * (float)stave;
        Shape flute = shape_rounded(shape_box(left + 11, 24, 16, 68), 8);
        fit_plate(relief, shape_box(left, 14, 32, 86), 2, STEEL);
        relief_raise(relief, flute, -3, 2, DARK_STEEL);
        if (stave % 2)
            fit_louvre(relief, shape_box(left + 16, 36, 6, 44), 4, DARK_STEEL);
        else
            relief_round(relief, shape_grown(flute, -4), -1, COPPER);
        fit_rivets(relief, vec2(left + 5, 22), vec2(0, 14), 6, STEEL);
    }
    strap(relief);
    fit_plate(relief, shape_across(100, 28), 3.5f, DARK_STEEL);
    fit_hazard(relief, shape_across(106, 14), 6);
    fit_weld(relief, vec2(0, 100), vec2(126, 100));
    fit_scratches(relief, 30);
    fit_pits(relief, 30, 1.4f);
}

const Recipe recipes_foundry_walls[] = {
    {plate, TEXTURE_PLATE, MOUNT_WALL, 0.8f, 1},
    {pipes, TEXTURE_PIPES, MOUNT_WALL, 0.5f, 1},
    {firebrick, TEXTURE_FIREBRICK, MOUNT_WALL, 0.6f, 1},
    {furnace, TEXTURE_FURNACE, MOUNT_WALL, 0.6f, 8},
    {fan, TEXTURE_FAN, MOUNT_WALL, 0.45f, 8},
    {girder, TEXTURE_GIRDER, MOUNT_WALL, 0.6f, 1},
    {column, TEXTURE_COLUMN, MOUNT_PILLAR, 0.7f, 1},
    {0},
};
