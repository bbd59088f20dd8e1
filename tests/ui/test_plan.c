#include "platform/image_file.h"
#include "support/inks.h"
#include "support/levels.h"
#include "support/studio.h"
#include "support/testing.h"
#include "ui/plan/key.h"
#include "ui/plan/labels.h"
#include "ui/plan/panel.h"
#include "ui/theme.h"

#include <string.h>

#define UNTOUCHED 0x123456u
#define CLASSIC "########\n#@.....#\n#..O...#\n#r...g.#\n#.###R##\n#.#....#\n#.#...X#\n########\n"

static const AssetFolders stock = {.stock = "assets"};
static Arena arena;
static Font font;
static Thumbnails thumbnails;

static int load(void **state) {
    (void)state;
    thumbnails_load(&thumbnails, &(Level){0}, stock, image_file_read);
    return font_load(&font, "assets/" FONT_FILE, image_file_read) != NULL;
}

static int unload(void **state) {
    (void)state;
    thumbnails_free(&thumbnails);
    font_free(&font);
    arena_free(&arena);
    return 0;
}

/* A point is a pixel. */
static Canvas blank_canvas(void) {
    return canvas_of(picture_of_one_color(&arena, CANVAS_LEAST_WIDTH, CANVAS_HEIGHT, UNTOUCHED));
}

static uint32_t color_at(const Canvas *canvas, Vec2 point) {
    return *image_at(canvas->image, (int)point.x, (int)point.y) & 0xffffff;
}

static int lightness_at(const Canvas *canvas, PlanView view, float x, float y) {
    uint32_t color = color_at(canvas, plan_point(view, vec2(x, y)));
    return (int)((color >> 16) + (color >> 8 & 255) + (color & 255));
}

static void plan_draw(const Plan *plan, const Canvas *canvas) {
    plan_draw_ground(plan, canvas);
    plan_draw_things(plan, canvas);
}

static PlanView draw_whole(const Canvas *canvas, const char *map) {
    Level level = level_from_text(map);
    Plan plan = {&level, &thumbnails, &font, plan_fit((Box){0, 0, 400, 400}, &level), false};
    plan_draw(&plan, canvas);
    level_free(&level);
    return plan.view;
}

TEST(points_and_places_convert_both_ways_and_zoom_about_the_pointer) {
    PlanView view = {{100, 50, 400, 200}, {10, 20}, 8};
    assert_vec2_near(plan_point(view, vec2(11, 18)), vec2(308, 134), 1e-4);
    assert_vec2_near(plan_place(view, vec2(308, 134)), vec2(11, 18), 1e-4);
    PlanView zoomed = plan_zoomed(view, vec2(308, 134), 50);
    assert_near(zoomed.cell, 50, 0);
    assert_vec2_near(plan_place(zoomed, vec2(308, 134)), vec2(11, 18), 1e-4);
}

TEST(any_view_fills_its_box_and_nothing_else) {
    static const float cells[] = {0.05f, 0.7f, 3.3f, 23.7f, 900};
    static const Vec2 centers[] = {{16, 11}, {0, 0}, {33, 22}, {-900, 4}, {4, 1e7f}};
    Level level = level_from_file("maps/showcase.map");
    Box box = {30, 20, 150, 100};
    for (int index = 0; index < COUNT_OF(cells) * COUNT_OF(centers); index++) {
        Canvas canvas = {
            picture_of_one_color(&arena, 200, 140, UNTOUCHED), {0, 0, 200, 140}, .scale = 1};
        PlanView view = {box, centers[index / COUNT_OF(cells)], cells[index % COUNT_OF(cells)]};
        plan_draw(&(Plan){&level, &thumbnails, &font, view, true}, &canvas);
        for (int y = 0; y < canvas.image.height; y++)
            for (int x = 0; x < canvas.image.width; x++)
                assert_int_equal(*image_at(canvas.image, x, y) != UNTOUCHED,
                                 box_contains(box, vec2((float)x, (float)y)));
    }
    level_free(&level);
}

TEST(the_palest_wall_is_darker_than_the_darkest_floor) {
    int palest = 0, darkest = INT32_MAX;
    Canvas canvas = blank_canvas();
    for (int id = 0; id < STOCK_TEXTURE_COUNT; id++) {
        const char *name = stock_textures[id].name;
        Level level = level_from_text(arena_print(
            &arena, "#.@\n[legend]\n# = wall texture=%s\n. = floor texture=%s\n", name, name));
        Plan plan = {&level, &thumbnails, &font, plan_fit((Box){0, 0, 3, 1}, &level), false};
        plan_draw_ground(&plan, &canvas);
        palest = max_int(palest, lightness_at(&canvas, plan.view, 0.5f, 0.5f));
        darkest = min_int(darkest, lightness_at(&canvas, plan.view, 1.5f, 0.5f));
        level_free(&level);
    }
    assert_true(palest < darkest);
}

TEST(higher_ground_is_lighter_and_open_sky_is_warmer) {
    Canvas canvas = blank_canvas();
    PlanView view = draw_whole(&canvas, "@....\n[floor]\n00280\n[ceiling]\n....*\n");
    assert_true(lightness_at(&canvas, view, 1.5f, 0.6f) < lightness_at(&canvas, view, 2.5f, 0.6f));
    assert_true(lightness_at(&canvas, view, 2.5f, 0.6f) < lightness_at(&canvas, view, 3.5f, 0.6f));
    uint32_t roofed = color_at(&canvas, plan_point(view, vec2(1.5f, 0.6f)));
    uint32_t open = color_at(&canvas, plan_point(view, vec2(4.5f, 0.6f)));
    assert_true(roofed >> 16 < (roofed & 255) && open >> 16 > (open & 255));
}

TEST(the_player_machines_keys_doors_and_exit_are_in_their_cells_and_colours) {
    Canvas canvas = blank_canvas();
    PlanView view = draw_whole(&canvas, CLASSIC);
    assert_true(count_ink(canvas.image, plan_cell_box(view, 1, 1), INK_CYAN) > 100);
    assert_true(count_ink(canvas.image, plan_cell_box(view, 5, 3), INK_DANGER) > 100);
    assert_true(count_ink(canvas.image, plan_cell_box(view, 1, 3), theme_key_ink(KEY_RED)) > 50);
    assert_true(count_ink(canvas.image, plan_cell_box(view, 5, 4), theme_key_ink(KEY_RED)) > 300);
    assert_true(count_ink(canvas.image, plan_cell_box(view, 6, 6), INK_GREEN) > 300);
    /* The gunner faces east, so its pointer pokes into the next cell. */
    assert_true(count_ink(canvas.image, plan_cell_box(view, 6, 3), INK_DANGER) > 0);
    assert_int_equal(count_ink(canvas.image, plan_cell_box(view, 4, 3), INK_DANGER), 0);
}

TEST(every_kind_of_thing_has_a_picture_of_its_own) {
    enum { SIDE = 40 };
    Image pictures[THING_KIND_COUNT];
    for (int kind = 0; kind < THING_KIND_COUNT; kind++) {
        pictures[kind] = picture_of_one_color(&arena, SIDE, SIDE, UNTOUCHED);
        Canvas canvas = {pictures[kind], {0, 0, SIDE, SIDE}, .scale = 1};
        thumbnails_draw_thing(&thumbnails, &canvas, kind, (Box){0, 0, SIDE, SIDE});
        int touched = 0;
        for (int index = 0; index < SIDE * SIDE; index++)
            touched += pictures[kind].pixels[index] != UNTOUCHED;
        assert_in_range(touched, SIDE * SIDE / 8, SIDE * SIDE - 1);
        for (int other = 0; other < kind; other++)
            assert_memory_not_equal(pictures[kind].pixels, pictures[other].pixels,
                                    sizeof(uint32_t) * SIDE * SIDE);
    }
}

static int files_read;

static const char *read_green(const char *path, Arena *into, Image *image) {
    if (!into || strstr(path, ".glow.")) return NO_SUCH_PICTURE;
    files_read++;
    *image = picture_of_one_color(into, 8, 8, 0xff00ff00);
    return NULL;
}

TEST(loading_again_reads_only_the_new_textures) {
    Level level = {.own_textures = &(OwnTexture){.path = "green.png"}, .own_texture_count = 1};
    thumbnails_load(&thumbnails, &level, stock, read_green);
    thumbnails_load(&thumbnails, &level, stock, read_green);
    assert_int_equal(files_read, 1);
    Canvas canvas = blank_canvas();
    thumbnails_draw_texture(&thumbnails, &canvas, TEXTURE_FIRST_OWN, (Box){5, 5, 30, 20});
    assert_int_equal(count_ink(canvas.image, EVERYWHERE, 0xff00ff00), 30 * 20);
}

static bool overlap(Box a, Box b) {
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

TEST(labels_in_a_crowd_keep_apart_or_are_left_out) {
    enum { CROWD = 40 };
    Canvas canvas = blank_canvas();
    Labels labels = labels_begin(&arena, &canvas, &font, (Box){0, 0, 200, 120});
    Box placed[CROWD + 1] = {{90, 50, 20, 20}};
    labels_claim(&labels, placed[0], CLAIM_FIRM);
    int count = 1;
    for (int index = 0; index < CROWD; index++) {
        Box box = labels_add(&labels, (Circle){{70 + 2 * (float)index, 60}, 8}, "hound", INK_TEXT);
        if (box.width == 0) continue;
        assert_true(box.x >= 0 && box.x + box.width <= 200);
        for (int other = 0; other < count; other++) assert_false(overlap(box, placed[other]));
        placed[count++] = box;
    }
    assert_in_range(count, 7, CROWD - 1);
}

typedef struct {
    Image image;
    PlanKey key;
    bool exit_is_cut_off;
} Printed;

static Printed print_poster(const char *map, int width, int height) {
    Level level = level_from_text(map);
    Diagnostics findings = {0};
    CheckReport report = check_level(&level, &findings);
    Poster poster = {&level, &thumbnails, &font, &report, &findings};
    Printed printed = {picture_of_one_color(&arena, width, height, UNTOUCHED), plan_key_of(&poster),
                       level.height > 6 && panel_is_cut_off(&poster, 6, 6)};
    poster_draw(&poster, printed.image);
    check_report_free(&report);
    diagnostics_free(&findings);
    level_free(&level);
    return printed;
}

TEST(a_poster_shows_the_route_and_a_key_of_only_what_is_there) {
    Printed printed = print_poster(CLASSIC, 1280, 720);
    assert_true(printed.key.signs[SIGN_ROUTE] && printed.key.signs[SIGN_DOOR + KEY_RED]);
    assert_int_equal(printed.key.things[THING_GUNNER], 1);
    assert_int_equal(printed.key.row_count, 9); /* four things; route, exit, door, wall and roof */
    assert_false(printed.exit_is_cut_off);
    assert_int_equal(count_ink(printed.image, EVERYWHERE, INK_SODIUM), 0);
    assert_true(count_ink(printed.image, EVERYWHERE, INK_CYAN) > 1500);
}

TEST(a_poster_of_a_lost_level_says_why_and_shades_what_is_out_of_reach) {
    char map[] = CLASSIC;
    *strchr(map, 'r') = '.';
    Printed printed = print_poster(map, 1280, 720);
    assert_false(printed.key.signs[SIGN_ROUTE]);
    assert_true(printed.exit_is_cut_off);
    assert_true(count_ink(printed.image, EVERYWHERE, INK_SODIUM) > 100);
}

TEST(a_long_thin_level_is_cut_into_strips) {
    char map[LEVEL_MAX_SIDE + 2] = {0};
    memset(map, '.', LEVEL_MAX_SIDE);
    map[0] = '@', map[LEVEL_MAX_SIDE - 1] = 'X';
    Image image = print_poster(map, 1280, 720).image;
    /* The route is in sight at the top and at the bottom, and the exit after it. */
    assert_true(count_ink(image, (Box){200, 0, 600, 240}, INK_CYAN) > 300);
    assert_true(count_ink(image, (Box){200, 480, 600, 240}, INK_CYAN) > 300);
    assert_true(count_ink(image, (Box){0, 480, 1280, 240}, INK_GREEN) > 30);
}

TEST(a_poster_fills_a_frame_of_any_shape) {
    static const int sizes[][2] = {{1, 1}, {64, 48}, {2000, 30}, {30, 2000}};
    for (int index = 0; index < COUNT_OF(sizes); index++) {
        Image image = print_poster(CLASSIC, sizes[index][0], sizes[index][1]).image;
        for (int pixel = 0; pixel < image.width * image.height; pixel++)
            assert_int_not_equal(image.pixels[pixel], UNTOUCHED);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(points_and_places_convert_both_ways_and_zoom_about_the_pointer),
        cmocka_unit_test(any_view_fills_its_box_and_nothing_else),
        cmocka_unit_test(the_palest_wall_is_darker_than_the_darkest_floor),
        cmocka_unit_test(higher_ground_is_lighter_and_open_sky_is_warmer),
        cmocka_unit_test(the_player_machines_keys_doors_and_exit_are_in_their_cells_and_colours),
        cmocka_unit_test(every_kind_of_thing_has_a_picture_of_its_own),
        cmocka_unit_test(loading_again_reads_only_the_new_textures),
        cmocka_unit_test(labels_in_a_crowd_keep_apart_or_are_left_out),
        cmocka_unit_test(a_poster_shows_the_route_and_a_key_of_only_what_is_there),
        cmocka_unit_test(a_poster_of_a_lost_level_says_why_and_shades_what_is_out_of_reach),
        cmocka_unit_test(a_long_thin_level_is_cut_into_strips),
        cmocka_unit_test(a_poster_fills_a_frame_of_any_shape),
    };
    return cmocka_run_group_tests(tests, load, unload);
}
