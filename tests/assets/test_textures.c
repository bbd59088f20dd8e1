/* Checks on the baked textures and sky as they stand in assets/. */
#include "support/testing.h"

#include "math/color.h"
#include "platform/image_file.h"
#include "stock/textures.h"

enum { TILE = STOCK_TEXTURE_SIZE, SKY_HORIZON = 480 };

static Arena arena;
static Image pictures[STOCK_TEXTURE_COUNT], glows[STOCK_TEXTURE_COUNT], sky;

static int load(void **state) {
    (void)state;
    for (int id = 0; id < STOCK_TEXTURE_COUNT; id++) {
        const char *stem = arena_print(&arena, "assets/textures/%s", stock_textures[id].name);
        const char *problem =
            image_file_read(arena_print(&arena, "%s.png", stem), &arena, &pictures[id]);
        if (problem) fail_msg("%s.png: %s", stem, problem);
        if (image_file_read(arena_print(&arena, "%s.glow.png", stem), &arena, &glows[id]))
            glows[id] = image_create(&arena, pictures[id].width, pictures[id].height);
    }
    return image_file_read("assets/sky.png", &arena, &sky) != NULL;
}

static int unload(void **state) {
    (void)state;
    arena_free(&arena);
    return 0;
}

static Image part(Image image, int x, int y, int width, int height) {
    return (Image){image_at(image, x, y), width, height, image.stride};
}

static Image frame(Image strip, int index) { return part(strip, 0, index * TILE, TILE, TILE); }
static Color color_at(Image image, int x, int y) { return color_from_hex(*image_at(image, x, y)); }
static float brightness(Color color) { return (color.red + color.green + color.blue) / 3; }
static float warmth(Color color) { return color.red - color.blue; }

static Color mean_color(Image image) {
    Color sum = {0};
    for (int y = 0; y < image.height; y++)
        for (int x = 0; x < image.width; x++) sum = color_add(sum, color_at(image, x, y));
    return color_scale(sum, 1 / (float)(image.width * image.height));
}

static float difference(Image a, Image b) {
    float sum = 0;
    for (int y = 0; y < a.height; y++)
        for (int x = 0; x < a.width; x++)
            sum += fabsf(brightness(color_at(a, x, y)) - brightness(color_at(b, x, y)));
    return sum / (float)(a.width * a.height);
}

/* With the image cut into slices: the jump from the last back to the first, as a multiple of the
 * largest jump between neighbours. */
static float seam(Image image, int slice_width, int slice_height) {
    int across = image.width / slice_width, count = across * (image.height / slice_height);
    Image first = part(image, 0, 0, slice_width, slice_height), last = first;
    float largest = 0;
    for (int index = 1; index < count; index++) {
        Image next = part(image, index % across * slice_width, index / across * slice_height,
                          slice_width, slice_height);
        largest = max_float(largest, difference(last, next));
        last = next;
    }
    return difference(last, first) / largest;
}

static void expect(int id, const char *what, float value, float low, float high) {
    if (!(value >= low && value <= high))
        fail_msg("%s: %s is %g, not %g to %g", stock_textures[id].name, what, value, low, high);
}

TEST(each_is_a_strip_of_whole_tiles_with_a_mask_to_match) {
    for (int id = 0; id < STOCK_TEXTURE_COUNT; id++) {
        int height = pictures[id].height;
        assert_int_equal(pictures[id].width, TILE);
        assert_true(height == TILE || height == 8 * TILE || height == 16 * TILE);
        assert_int_equal(glows[id].width, TILE);
        assert_int_equal(glows[id].height, height);
    }
}

/* Built things may have a joint on the edge, whose shadow meets a lit bevel. Ground may not. */
TEST(edges_meet) {
    for (int id = 0; id < STOCK_TEXTURE_COUNT; id++) {
        bool ground = id == TEXTURE_ASPHALT || id == TEXTURE_MARKINGS || id == TEXTURE_GRAVEL ||
                      id == TEXTURE_ROCK || id == TEXTURE_MOLTEN || id == TEXTURE_HEX;
        float limit = ground ? 1.05f : 2;
        expect(id, "the side seam", seam(frame(pictures[id], 0), 1, TILE), 0, limit);
        expect(id, "the top seam", seam(frame(pictures[id], 0), TILE, 1), 0, limit);
    }
}

TEST(animations_move_and_loop) {
    static const int moving[] = {TEXTURE_FURNACE, TEXTURE_FAN,  TEXTURE_MOLTEN,  TEXTURE_CIRCUIT,
                                 TEXTURE_SCREENS, TEXTURE_COIL, TEXTURE_COOLANT, TEXTURE_EXIT};
    for (int index = 0; index < COUNT_OF(moving); index++) {
        int id = moving[index];
        assert_true(pictures[id].height > TILE);
        expect(id, "the jump at the loop", seam(pictures[id], TILE, TILE), 0.5f, 1.15f);
    }
}

TEST(none_is_too_dark_or_too_pale_to_take_light) {
    for (int id = 0; id < STOCK_TEXTURE_COUNT; id++)
        expect(id, "brightness", 255 * brightness(mean_color(frame(pictures[id], 0))), 70, 165);
}

/* One dark or pale quarter would show as a grid across a large floor. */
TEST(floors_have_no_blotch) {
    static const int floors[] = {TEXTURE_ASPHALT, TEXTURE_SLAB,  TEXTURE_GRAVEL, TEXTURE_ROCK,
                                 TEXTURE_DECK,    TEXTURE_TREAD, TEXTURE_HEX};
    for (int index = 0; index < COUNT_OF(floors); index++) {
        Image whole = pictures[floors[index]];
        for (int corner = 0; corner < 4; corner++) {
            Image quarter =
                part(whole, corner % 2 * TILE / 2, corner / 2 * TILE / 2, TILE / 2, TILE / 2);
            expect(floors[index], "a quarter's share of light",
                   brightness(mean_color(quarter)) / brightness(mean_color(whole)), 0.92f, 1.08f);
        }
    }
}

TEST(foundry_walls_are_warm_the_core_cold_and_the_yard_between) {
    for (int id = TEXTURE_PLATE; id <= TEXTURE_COLUMN; id++)
        expect(id, "warmth", warmth(mean_color(pictures[id])), 0.02f, 1);
    for (int id = TEXTURE_PANEL; id <= TEXTURE_COFFER; id++)
        expect(id, "warmth", warmth(mean_color(pictures[id])), -1, -0.08f);
    static const int grey[] = {TEXTURE_CONCRETE, TEXTURE_CORRUGATED, TEXTURE_ASPHALT, TEXTURE_SLAB};
    for (int index = 0; index < COUNT_OF(grey); index++)
        expect(grey[index], "warmth", warmth(mean_color(pictures[grey[index]])), -0.07f, 0.04f);
}

/* What is left of a texture in a room with no light, with its strongest channel scaled to 1. */
static Color hue_in_the_dark(int id) {
    Color sum = {0};
    for (int y = 0; y < TILE; y++)
        for (int x = 0; x < TILE; x++)
            sum = color_add(
                sum, color_multiply(color_at(pictures[id], x, y), color_at(glows[id], x, y)));
    float strongest = max_float(sum.red, max_float(sum.green, sum.blue));
    expect(id, "glow", strongest / (TILE * TILE), 0.08f, 1);
    return color_scale(sum, 1 / strongest);
}

TEST(doors_and_exits_show_their_colour_in_the_dark) {
    Color red = hue_in_the_dark(TEXTURE_DOOR_RED), yellow = hue_in_the_dark(TEXTURE_DOOR_YELLOW);
    Color blue = hue_in_the_dark(TEXTURE_DOOR_BLUE);
    assert_true(red.green < 0.5f && red.blue < 0.5f);
    assert_true(yellow.red > 0.8f && yellow.green > 0.8f && yellow.blue < 0.5f);
    assert_true(blue.red < 0.5f && blue.green < 0.65f);
    for (int id = TEXTURE_EXIT; id <= TEXTURE_EXIT_SIGN; id++) {
        Color green = hue_in_the_dark(id);
        assert_true(green.red < 0.5f && green.blue < 0.65f);
    }
}

TEST(the_sky_wraps_and_sets_in_the_west) {
    assert_int_equal(sky.width, 2048);
    assert_int_equal(sky.height, 512);
    assert_between(seam(part(sky, 0, 0, sky.width, SKY_HORIZON / 2), 1, SKY_HORIZON / 2), 0, 1);
    Color sunset = mean_color(part(sky, sky.width * 160 / 360 - 20, SKY_HORIZON - 80, 40, 40));
    Color opposite = mean_color(part(sky, sky.width * 340 / 360 - 20, SKY_HORIZON - 80, 40, 40));
    assert_between(brightness(sunset) / brightness(opposite), 1.5, 10);
    assert_between(warmth(sunset), 0.3, 1);
    assert_between(warmth(mean_color(part(sky, 0, 0, sky.width, 40))), -1, -0.1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_is_a_strip_of_whole_tiles_with_a_mask_to_match),
        cmocka_unit_test(edges_meet),
        cmocka_unit_test(animations_move_and_loop),
        cmocka_unit_test(none_is_too_dark_or_too_pale_to_take_light),
        cmocka_unit_test(floors_have_no_blotch),
        cmocka_unit_test(foundry_walls_are_warm_the_core_cold_and_the_yard_between),
        cmocka_unit_test(doors_and_exits_show_their_colour_in_the_dark),
        cmocka_unit_test(the_sky_wraps_and_sets_in_the_west),
    };
    return cmocka_run_group_tests(tests, load, unload);
}
