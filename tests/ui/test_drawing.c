/* Shapes, text and menus, checked against areas and places worked out by hand. */
#include "base/random.h"
#include "math/angle.h"
#include "platform/image_file.h"
#include "support/inks.h"
#include "support/testing.h"
#include "ui/menu.h"
#include "ui/shapes.h"
#include "ui/theme.h"

#include <string.h>

#define WHITE 0xffffffff
enum { WIDTH = 440, HEIGHT = 360 }; /* half a pixel to the point */

static uint32_t pixels[WIDTH * HEIGHT];
static Font font;

static Canvas blank(void) {
    memset(pixels, 0, sizeof pixels);
    return canvas_of((Image){pixels, WIDTH, HEIGHT, WIDTH});
}

/* In square points. */
static double inked_area(void) {
    double sum = 0;
    for (int index = 0; index < COUNT_OF(pixels); index++) sum += pixels[index] & 255;
    return 4 * sum / 255;
}

TEST(blending_weighs_each_channel_alike_in_runs_and_alone) {
    uint32_t run[7];
    for (int index = 0; index < COUNT_OF(run); index++) run[index] = 0x5a204060;
    ink_blend_run(run, COUNT_OF(run), 0x40a0c0e0);
    for (int index = 0; index < COUNT_OF(run); index++)
        assert_int_equal(run[index] & 0xffffff, 0x406080);
}

TEST(shapes_cover_their_true_areas) {
    Canvas canvas = blank();
    shape_disc(&canvas, (Circle){{200.3f, 300.7f}, 50}, WHITE);
    assert_near(inked_area(), PI * 50 * 50, 20);
    canvas = blank();
    shape_ring(&canvas, (Circle){{200.3f, 300.7f}, 100}, 6, WHITE);
    assert_near(inked_area(), 2 * PI * 100 * 6, 20);
    canvas = blank();
    shape_panel(&canvas, (Box){10, 10, 200, 100}, 20, WHITE);
    assert_near(inked_area(), 200 * 100 - 20 * 20, 20);
    for (int angle = 0; angle < 360; angle += 15) {
        canvas = blank();
        shape_line(&canvas, vec2(400, 351),
                   vec2_along(vec2(400, 351), angle_direction((float)angle), 300), 1, WHITE);
        assert_near(inked_area(), 300, angle % 90 == 45 ? 35 : 15); /* diagonals are the worst */
    }
}

TEST(an_arc_lies_about_its_middle) {
    Canvas canvas = blank();
    shape_arc(&canvas, (Circle){{400, 300}, 100}, 12, 90, 30, WHITE);
    int all = count_ink(canvas.image, EVERYWHERE, WHITE);
    assert_true(all > 100);
    assert_int_equal(count_ink(canvas.image, (Box){350, 380, 100, 28}, WHITE), all);
}

TEST(a_fade_runs_from_one_opacity_to_the_other) {
    Canvas canvas = blank();
    canvas_fade(&canvas, (Box){0, 0, 602, 10}, WHITE, 1, 0);
    assert_between(pixels[0] & 255, 250, 255);
    assert_between(pixels[150] & 255, 124, 131);
    assert_between(pixels[300] & 255, 0, 2);
}

TEST(nothing_lands_outside_the_clip) {
    Canvas whole = blank(), canvas = canvas_clipped(&whole, (Box){400, 300, 40, 40});
    Random random = {1};
    for (int trial = 0; trial < 300; trial++) {
        Vec2 points[3];
        float reach = trial % 3 ? 60 : 1e10f;
        for (int index = 0; index < COUNT_OF(points); index++) {
            points[index].x = 420 + random_between(&random, -reach, reach);
            points[index].y = 320 + random_between(&random, -reach, reach);
        }
        shape_polygon(&canvas, points, 3, WHITE);
        shape_line(&canvas, points[0], points[0], 5, WHITE);
        shape_arc(&canvas, (Circle){points[0], reach}, 9, (float)trial, 100, WHITE);
        canvas_fade(&canvas, (Box){points[1].x, points[1].y, reach, reach}, WHITE, 1, 0);
        font_draw(&font, &canvas, points[2], "Wg|",
                  (TextStyle){.size = 60, .ink = WHITE, .slant = 0.2f});
    }
    canvas_fill(&canvas, EVERYWHERE, WHITE);
    assert_near(inked_area(), 40 * 40, 0);
}

static double area_of_text(const char *text, float size) {
    Canvas canvas = blank();
    font_draw(&font, &canvas, vec2(100, 360), text, (TextStyle){.size = size, .ink = WHITE});
    return inked_area();
}

TEST(text_keeps_its_weight_at_every_size) {
    static const float sizes[] = {14, 28, 70, 420};
    for (int index = 0; index < COUNT_OF(sizes); index++) /* an L is 14 and 7.6 units of stroke */
        assert_near(area_of_text("L", sizes[index]) / square(sizes[index] / 14), 2 * 21.6,
                    1 + 35 / sizes[index]);
}

TEST(every_ascii_character_has_a_shape_and_the_unknown_a_box) {
    double box = area_of_text("\x7f", 56);
    for (char text[] = "!"; text[0] <= '~'; text[0]++) {
        double area = area_of_text(text, 56);
        assert_true(area > 50 && area != box);
    }
    assert_near(area_of_text(" ", 56), 0, 0);
    assert_true(area_of_text("é", 56) > area_of_text("e", 56));
    assert_true(area_of_text("°", 56) < box);
    assert_near(area_of_text("漢", 56), box, 0);
    assert_near(area_of_text("\xff", 56), box, 0);
    assert_near(area_of_text("\033", 56), box, 0);
}

TEST(pairs_are_kerned_and_long_text_shrinks_to_its_limit) {
    TextStyle style = {.size = 14};
    float apart = font_width(&font, "TH", style) - font_width(&font, "H", style) +
                  font_width(&font, "A", style);
    assert_true(font_width(&font, "TA", style) < apart - 1);
    style.limit = 50;
    assert_near(font_width(&font, "A name that runs on and on", style), 50, 1e-3);
}

TEST(rounding_its_size_never_takes_text_past_its_limit) {
    const char *text = "A name that runs on and on";
    for (int limit = 120; limit < 330; limit += 7) {
        Canvas canvas = blank();
        font_draw(&font, &canvas, vec2(0, 360), text,
                  (TextStyle){.size = 15, .ink = WHITE, .limit = (float)limit});
        int last = 0;
        for (int index = 0; index < WIDTH * HEIGHT; index++)
            if (pixels[index]) last = max_int(last, index % WIDTH);
        assert_between(last, 0.7f * limit * canvas.scale, limit * canvas.scale + 1);
    }
}

TEST(a_path_too_long_for_a_line_breaks_after_a_folder) {
    static uint32_t broken[WIDTH * HEIGHT];
    TextStyle style = theme_body(WHITE, ALIGN_LEFT);
    Box box = {20, 20, font_width(&font, "/home/pictures/20", style), 200};
    Canvas canvas = blank();
    theme_paragraph(&canvas, &font, box, "/home/pictures/2026.png", style);
    memcpy(broken, pixels, sizeof pixels);
    canvas = blank();
    theme_paragraph(&canvas, &font, box, "/home/pictures/ 2026.png", style);
    assert_true(inked_area() > 0);
    assert_memory_equal(broken, pixels, sizeof pixels);
}

TEST(a_menu_answers_to_keys_and_to_a_pointer_that_moves) {
    Menu menu = {.corner = {100, 100}, .count = 3};
    Vec2 second = box_center(menu_item_box(menu, 1));
    int selected = 0;
    assert_int_equal(menu_update(menu, (MenuInput){.step = -1, .pointer = second}, &selected),
                     MENU_NOTHING);
    assert_int_equal(selected, 2);
    assert_int_equal(menu_update(menu, (MenuInput){.confirm = true}, &selected), 2);
    menu_update(menu, (MenuInput){.pointer = second, .pointer_moved = true}, &selected);
    assert_int_equal(selected, 1);
    assert_int_equal(menu_update(menu, (MenuInput){.click = true}, &selected), MENU_NOTHING);
    assert_int_equal(menu_update(menu, (MenuInput){.pointer = second, .click = true}, &selected),
                     1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blending_weighs_each_channel_alike_in_runs_and_alone),
        cmocka_unit_test(shapes_cover_their_true_areas),
        cmocka_unit_test(an_arc_lies_about_its_middle),
        cmocka_unit_test(a_fade_runs_from_one_opacity_to_the_other),
        cmocka_unit_test(nothing_lands_outside_the_clip),
        cmocka_unit_test(text_keeps_its_weight_at_every_size),
        cmocka_unit_test(every_ascii_character_has_a_shape_and_the_unknown_a_box),
        cmocka_unit_test(pairs_are_kerned_and_long_text_shrinks_to_its_limit),
        cmocka_unit_test(rounding_its_size_never_takes_text_past_its_limit),
        cmocka_unit_test(a_path_too_long_for_a_line_breaks_after_a_folder),
        cmocka_unit_test(a_menu_answers_to_keys_and_to_a_pointer_that_moves),
    };
    if (font_load(&font, "assets/" FONT_FILE, image_file_read)) return 1;
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    font_free(&font);
    return failures;
}
