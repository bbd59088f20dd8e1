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
        brush.spot->height = 0.55f * proud * chip.luck;
        brush.spot->tint = color_grey(0.98f + 0.3f * proud * smoothstep(0.8f, 1, chip.luck));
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
    for (int index = 0; index < 4; index++) {
        Shape flag = shape_rounded(fit_quarter(index), 2);
        bool crosswise = index == 0 || index == 3;
        fit_plate(relief, flag, 1.3f, CONCRETE);
        fit_spalling(relief, flag, 3.5f);
        /* Brushed for grip while it was wet, inside a border that was trowelled smooth. */
        for (Brush brush = brush_start(relief, shape_grown(flag, -5)); brush_next(&brush);) {
            Vec2 point = crosswise ? brush.point : vec2_right(brush.point);
            brush.spot->height += 0.16f * grain_noise(point, 7, 50, 1, 2) - 0.15f;
        }
    }
    relief_shade(relief, shape_all(), 0.88f, 0);
    relief_roughen(relief, shape_all(), 24, 0.18f);
    fit_pits(relief, 120, 1.4f);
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

/* Broken slabs, each tilted its own way and bedded among the others. */
static void rock(Relief *relief) {
    relief_lay(relief, shape_all(), -1.5f, STONE);
    for (int count = 0; count < 7 * 14; count++) {
        int row = count / 7; /* about evenly spread, or there would be holes */
        Vec2 place = vec2((float)(count % 7) + 0.5f * (float)row, (float)row / 2);
        Vec2 at = vec2_along(vec2_scale(place, TILE / 7.0f), relief_random_point(relief), 0.07f);
        float luck = relief_random(relief, 0, 1), bed = relief_random(relief, 0, 3);
        float size = relief_random(relief, 11, 17);
        Shape outline = shape_turned(shape_polygon(0, 0, size, 5), 3600 * luck);
        Vec2 tilt = vec2_scale(angle_direction(7200 * luck), 0.16f);
        Shape area = shape_box(at.x - 1.3f * size, at.y - 0.8f * size, 2.6f * size, 1.6f * size);
        for (Brush brush = brush_start(relief, area); brush_next(&brush);) {
            Vec2 offset = vec2_subtract(grain_warp(brush.point, 12, 1.2f, 1), at);
            float depth = shape_depth(&outline, vec2(offset.x, 1.7f * offset.y));
            float top = bed + min_float(0.6f * depth - 2, vec2_dot(offset, tilt) + 0.1f * depth);
            if (depth < 0 || top < brush.spot->height) continue;
            spot_remake(brush.spot, top, STONE);
            brush.spot->tint = color_scale(stone_tint(luck, 0.16f), 0.88f);
        }
    }
    for (Brush brush = brush_start(relief, shape_all()); brush_next(&brush);)
        brush.spot->height += 0.4f * grain_noise(brush.point, 9, 22, 3, 7);
}

const Recipe recipes_yard_ground[] = {
    {asphalt, TEXTURE_ASPHALT, MOUNT_FLAT, 0.6f, 1},
    {markings, TEXTURE_MARKINGS, MOUNT_FLAT, 0.6f, 1},
    {slab, TEXTURE_SLAB, MOUNT_FLAT, 0.9f, 1},
    {gravel, TEXTURE_GRAVEL, MOUNT_FLAT, 0.3f, 1},
    {rock, TEXTURE_ROCK, MOUNT_WALL, 0.3f, 1},
    {0},
};
