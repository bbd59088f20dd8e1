/* The ground of the yard. It repeats hundreds of times in one view, so all its marks are small. */
#include "bake/texture/recipe.h"

/* Stones vary from warm to cool as well as from dark to pale. */
static Color stone_tint(float luck, float spread) {
    float warmth = (fit_fraction(luck * 17) - 0.5f) * spread * 0.4f;
    return color_scale((Color){1 + warmth, 1, 1 - warmth}, 1 + spread * (luck - 0.5f));
}

static void asphalt(Relief *relief) {
    relief_lay(relief, shape_all(), 0, ASPHALT);
    for (Brush brush = brush_start(relief, shape_all()); brush_next(&brush);) {
        GrainCell chip = grain_cell(brush.point, 50, 50, 1);
        float proud = min_float(chip.border, 0.8f);
        brush.spot->height = 0.7f * proud * chip.luck;
        brush.spot->tint = color_grey(0.98f + 0.45f * proud * smoothstep(0.8f, 1, chip.luck));
    }
    /* The surface has crazed into a net of cracks, which fade in and out. */
    for (Brush brush = brush_start(relief, shape_all()); brush_next(&brush);) {
        float border = grain_cell(grain_warp(brush.point, 12, 2.5f, 2), 4, 4, 9).border;
        float open = smoothstep(-0.2f, 0.5f, grain_noise(brush.point, 5, 5, 1, 3));
        brush.spot->height -= 0.6f * open * smoothstep(1, 0, border);
    }
    fit_pits(relief, 40, 1.6f);
}

static void markings(Relief *relief) {
    asphalt(relief);
    fit_stripes(relief, shape_all(), 2, 0.2f, YELLOW_PAINT);
}

static void slab(Relief *relief) {
    relief_lay(relief, shape_all(), 0, DARK_CONCRETE);
    Shape whole = shape_chamfered(shape_box(0.5f, 0.5f, 127, 127), 3);
    relief_raise(relief, whole, 1.8f, 1.8f, CONCRETE);
    /* Brushed for grip while it was wet, inside a border that was trowelled smooth. */
    for (Brush brush = brush_start(relief, shape_grown(whole, -6)); brush_next(&brush);) {
        brush.spot->height += 0.2f * grain_noise(brush.point, 5, 56, 1, 2) - 0.25f;
        brush.spot->tint = color_grey(0.94f);
    }
    relief_press(relief, shape_down(63, 2), -0.7f, 1);
    relief_press(relief, shape_across(63, 2), -0.7f, 1);
    relief_shade(relief, shape_all(), 0.9f, 0);
    relief_roughen(relief, shape_all(), 24, 0.16f);
    fit_pits(relief, 120, 1.6f);
    fit_cracks(relief, 3, 8);
}

static void gravel(Relief *relief) {
    relief_lay(relief, shape_all(), 0, MORTAR);
    relief_roughen(relief, shape_all(), 32, 0.5f);
    for (int count = 0; count < 1700; count++) {
        Vec2 at = relief_random_point(relief);
        float size = lerp(1.5f, 3.8f, square(square(relief_random(relief, 0, 1))));
        float luck = relief_random(relief, 0, 1), bed = relief_random(relief, 0, 1);
        Shape stone = shape_turned(shape_polygon(at.x, at.y, size, 5), 3600 * luck);
        for (Brush brush = brush_start(relief, stone); brush_next(&brush);) {
            float top = bed + 0.7f * min_float(brush.depth, 0.6f * size);
            if (top < brush.spot->height) continue;
            spot_remake(brush.spot, top, STONE);
            brush.spot->tint = stone_tint(luck, 0.36f);
        }
    }
}

static void rock(Relief *relief) {
    relief_lay(relief, shape_all(), 0, STONE);
    for (Brush brush = brush_start(relief, shape_all()); brush_next(&brush);) {
        Vec2 point = grain_warp(brush.point, 9, 1.6f, 1);
        GrainCell block = grain_cell(point, 4, 9, 13), facet = grain_cell(point, 9, 14, 5);
        float ledge = 0.11f * block.offset.y + 0.14f * (block.luck - 0.5f) * block.offset.x;
        float chip = 0.2f * vec2_dot(facet.offset, angle_direction(360 * facet.luck));
        float strata = 0.45f * grain_noise(point, 7, 22, 3, 7);
        brush.spot->height = ledge + chip * smoothstep(-1, 2, facet.border) + strata +
                             0.25f * min_float(block.border, 4);
        brush.spot->tint =
            color_multiply(stone_tint(facet.luck, 0.12f), (Color){0.97f, 0.93f, 0.9f});
    }
}

const Recipe recipes_yard_ground[] = {
    {TEXTURE_ASPHALT, asphalt, MOUNT_FLAT, 0.6f, 1},
    {TEXTURE_MARKINGS, markings, MOUNT_FLAT, 0.6f, 1},
    {TEXTURE_SLAB, slab, MOUNT_FLAT, 0.7f, 1},
    {TEXTURE_GRAVEL, gravel, MOUNT_FLAT, 0.3f, 1},
    {TEXTURE_ROCK, rock, MOUNT_WALL, 0.3f, 1},
    {0},
};
