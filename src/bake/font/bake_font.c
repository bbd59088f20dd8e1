#include "bake/font/bake_font.h"

#include "bake/font/letters.h"
#include "bake/font/pen.h"
#include "math/color.h"
#include "stock/font.h"

#include <assert.h>

static void paint_cell(Image sheet, uint32_t character, Shape *shape) {
    int cell = font_cell_of(character);
    int left = cell % FONT_COLUMNS * FONT_CELL_WIDTH, top = cell / FONT_COLUMNS * FONT_CELL_HEIGHT;
    shape_find_outline(shape);
    for (int y = 0; y < FONT_CELL_HEIGHT; y++) {
        for (int x = 0; x < FONT_CELL_WIDTH; x++) {
            Vec2 texels =
                vec2((float)(x - FONT_ORIGIN_X) + 0.5f, (float)(FONT_ORIGIN_Y - y) - 0.5f);
            Vec2 point = vec2_scale(texels, 1.0f / FONT_TEXELS_PER_UNIT);
            point.x += shape->low.x; /* a mark may overhang its letter's left side */
            float level = 0.5f + 0.5f * shape_distance(shape, point) / FONT_REACH_UNITS;
            *image_at(sheet, left + x, top + y) = color_to_hex(color_grey(level));
        }
    }
}

static Shape shape_of(uint32_t character) {
    Shape shape = {0};
    for (int index = 0; index < letter_count; index++)
        if (letters[index].character == character)
            pen_draw(&shape, letters[index].path, vec2(0, 0));
    assert(shape.patch_count > 0);
    return shape;
}

static void paint_accented(Image sheet, const Accent *accent) {
    for (int index = 0; accent->characters[index]; index++) {
        Shape shape = shape_of((uint8_t)accent->bases[index]);
        pen_draw(&shape, accent->path, vec2(shape.high.x / 2, shape.high.y));
        paint_cell(sheet, (uint8_t)accent->characters[index], &shape);
    }
}

void bake_font(const Output *output) {
    if (!output_wants(output, FONT_FILE)) return;
    Arena arena = {0};
    Image sheet =
        image_create(&arena, FONT_COLUMNS * FONT_CELL_WIDTH, FONT_ROWS * FONT_CELL_HEIGHT);
    for (int index = 0; index < letter_count; index++) {
        if (letters[index].character == LETTER_DOTLESS_I) continue;
        Shape shape = shape_of(letters[index].character);
        paint_cell(sheet, letters[index].character, &shape);
    }
    for (int index = 0; index < accent_count; index++) paint_accented(sheet, &accents[index]);
    output_write_png(output, FONT_FILE, sheet, PNG_GREY);
    arena_free(&arena);
}
