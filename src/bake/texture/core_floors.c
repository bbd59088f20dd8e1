/* The floors and the ceiling of the core. */
#include "bake/texture/recipe.h"

/* Regular hexagons do not fit a square, so these are stretched a little to go 4 by 4. */
static void hexagon(Relief *relief, Vec2 center) {
    static const float STRETCH = 1.1547f; /* 2 over the root of 3 */
    Shape outline = shape_polygon(0, 0, 16, 6);
    float tone = relief_random(relief, 0.95f, 1.09f);
    Vec2 ribs = angle_direction(30 + 60 * (float)random_below(&relief->random, 3));
    for (Brush brush = brush_start(relief, shape_disc(center.x, center.y, 24));
         brush_next(&brush);) {
        Vec2 offset = vec2_subtract(brush.point, center);
        float depth = shape_depth(&outline, vec2(offset.x / STRETCH, offset.y)) - 0.7f;
        if (depth <= 0) continue;
        spot_remake(brush.spot, min_float(depth, 1.3f) - 0.4f * smoothstep(4, 5, depth), SLATE);
        brush.spot->tint = color_grey(tone * (depth > 4.5f ? 0.93f : 1.03f));
        if (depth > 6) brush.spot->height += 0.3f * fit_wave(vec2_dot(offset, ribs) / 4);
    }
}

static void hex(Relief *relief) {
    relief_lay(relief, shape_all(), 0, NAVY);
    for (int column = 0; column < 4; column++)
        for (int row = 0; row < 4; row++)
            hexagon(relief, vec2(32 * (float)column, 32 * (float)row + (column % 2 ? 16 : 0)));
    for (int node = 0; node < 2; node++)
        fit_lamp(relief, shape_disc(21.3f + 64 * (float)node, 32 + 64 * (float)node, 1.7f),
                 GLOW_CYAN, 0.9f);
    fit_scratches(relief, 14);
}

static void tile(Relief *relief) {
    relief_lay(relief, shape_all(), 0, SLATE);
    for (int index = 0; index < 4; index++) {
        Shape slab = shape_chamfered(fit_quarter(index), 8);
        Vec2 corner = vec2_subtract(slab.center, slab.half_size);
        fit_plate(relief, slab, 1.2f, ENAMEL);
        relief_shade(relief, slab, index == 0 || index == 3 ? 0.88f : 0.82f, 0);
        relief_press(relief, shape_rim(shape_grown(slab, -6), 2), -0.5f, 1);
        for (int dot = 0; dot < 25; dot++) {
            int across = dot % 5 - 2, down = dot / 5 - 2;
            Vec2 at = vec2_along(slab.center, vec2((float)across, (float)down), 8);
            relief_press(relief, shape_disc(at.x, at.y, 2), 0.5f, 1.2f);
        }
        fit_plate(relief, shape_turned(shape_polygon(corner.x, corner.y, 5.5f, 4), 45), 1.2f, NAVY);
    }
    fit_scratches(relief, 14);
}

/* A net of bright ripples, as light makes on the bed of a pool. */
static void liquid(Relief *relief) {
    static const uint32_t depths[] = {0x083c68, 0x0c78a4, 0x28bcdc, 0xb0f4ff};
    for (Brush brush = brush_start(relief, shape_all()); brush_next(&brush);) {
        float lag = grain_noise(brush.point, 3, 3, 1, 2);
        Vec2 point = vec2_along(grain_warp(brush.point, 6, 4, 3),
                                angle_direction(360 * (relief->phase + lag)), 2.5f);
        float ripple = square(1 - smoothstep(-1, 7, grain_cell(point, 6, 6, 4).border));
        brush.spot->glow =
            palette_blend(depths, COUNT_OF(depths), 0.16f + 0.15f * lag + 0.45f * ripple);
    }
}

static void coolant(Relief *relief) {
    relief_lay(relief, shape_all(), 0, SOOT);
    liquid(relief);
    for (int bar = 1; bar < 4; bar++) {
        relief_round(relief, shape_down(32 * (float)bar - 2, 4), 1, SOOT);
        relief_round(relief, shape_across(32 * (float)bar - 2, 4), 1, SOOT);
    }
    Shape frame = shape_rim(shape_box(0, 0, 128, 128), 6);
    relief_lay(relief, frame, 2, SOOT);
    relief_raise(relief, frame, 1.5f, 1.2f, SLATE);
}

static void coffer(Relief *relief) {
    Shape whole = shape_box(0, 0, 128, 128), well = shape_chamfered(shape_grown(whole, -13), 14);
    relief_lay(relief, shape_all(), 0, NAVY);
    relief_raise(relief, shape_grown(whole, -0.5f), 1.5f, 1.5f, ENAMEL);
    relief_shade(relief, whole, 0.86f, 0);
    relief_press(relief, well, -5, 6);
    relief_raise(relief, shape_grown(well, -11), -2, 2, SLATE);
    fit_slots(relief, shape_box(44, 31, 40, 8), 8);
    fit_slots(relief, shape_box(44, 89, 40, 8), 8);
    Shape lens = shape_chamfered(shape_box(50, 50, 28, 28), 7);
    fit_plate(relief, shape_grown(lens, 5), 2, NAVY);
    fit_lamp(relief, shape_rim(lens, 3), GLOW_WHITE, 0.95f);
    fit_corner_bolts(relief, whole, 10, 2, CHROME);
}

const Recipe recipes_core_floors[] = {
    {hex, TEXTURE_HEX, MOUNT_FLAT, 0.2f, 1},
    {tile, TEXTURE_TILE, MOUNT_FLAT, 0.2f, 1},
    {coolant, TEXTURE_COOLANT, MOUNT_FLAT, 0, 16},
    {coffer, TEXTURE_COFFER, MOUNT_FLAT, 0.15f, 1},
    {0},
};
