/* Sprites in frames: which picture shows, how it leans, what hides it, and how files are found. */
#include "support/levels.h"
#include "support/studio.h"
#include "support/testing.h"

#include <string.h>

/* The world is black. The terminal's sheet and the gunner's pelvis glow green, with the number of
 * the view in the red channel. */
static const char *load_marked(const char *path, Arena *arena, Image *image) {
    bool is_marked = strstr(path, "terminal.") || strstr(path, "gunner_pelvis.");
    if (strstr(path, ".glow.")) {
        *image = picture_of_one_color(arena, 1, 1, 0xffffffff);
        return is_marked ? NULL : NO_SUCH_PICTURE;
    }
    const SpriteSheet *sheet = sheet_at_path(path);
    *image = picture_of_one_color(arena, sheet ? sheet->views : 8,
                                  sheet ? sheet->frames * sheet->elevations : 8, 0);
    for (int view = 0; is_marked && view < image->width; view++)
        image->pixels[view] = 0xff00ff00 | (uint32_t)(view * 15) << 16;
    return NULL;
}

static Studio *open_marked(Level level) {
    return studio_open(level, (RendererOptions){.load_image = load_marked});
}

static bool is_marked(Image frame, int x, int y) {
    return (*image_at(frame, x, y) >> 8 & 255) > 128;
}

static bool shows_at(View view, Image frame, Vec3 point) {
    Vec2 pixel = studio_project(view, frame, point);
    return is_marked(frame, (int)pixel.x, (int)pixel.y);
}

#define ROOM                                                                                       \
    "ambient = 0\nhaze = 0\nceiling_height = 2\n[grid]\n########\n#@.....#\n#......#\n#......#\n#......#\n########\n"

TEST(each_direction_has_its_own_picture) {
    Studio *studio = open_marked(level_from_text(ROOM "[things]\nterminal 4 3 facing=90\n"));
    int views = stock_sprites[SPRITE_TERMINAL].views;
    assert_true(views >= 8);
    for (int column = 0; column < views; column++) {
        float degrees = 90 + 360.0f * column / views, radians = degrees * acosf(-1) / 180;
        View view = {{4 + 1.5f * cosf(radians), 3 + 1.5f * sinf(radians), 0.3f},
                     degrees + 180,
                     .field_of_view = 90};
        assert_near(*image_at(studio_draw(studio, view, 64, 36), 32, 18) >> 16 & 255, 15 * column,
                    3);
    }
    studio_close(studio);
}

TEST(a_sprite_is_its_true_size) {
    Studio *studio = open_marked(level_from_text(ROOM "[things]\nterminal 4 2\n"));
    const SpriteSheet *sheet = &stock_sprites[SPRITE_TERMINAL];
    View view = studio_view(studio);
    Image frame = studio_draw(studio, view, 1280, 720);
    float top = sheet->height - sheet->origin_height, side = 2 + sheet->width / 2;
    assert_true(shows_at(view, frame, vec3(4, side - 0.01f, top - 0.01f)));
    assert_false(shows_at(view, frame, vec3(4, side + 0.01f, top - 0.01f)));
    assert_false(shows_at(view, frame, vec3(4, side - 0.01f, top + 0.01f)));
    studio_close(studio);
}

TEST(a_hill_hides_only_the_lower_part_and_a_pillar_only_one_side) {
    Studio *studio = open_marked(level_from_text(
        ROOM
        "[terrain]\n000000000\n000030000\n000030000\n000030000\n000000000\n000000000\n000000000\n"
        "[things]\nterminal 6.5 1.5\npillar 2.5 1.8 radius=0.3\n"));
    View view = studio_view(studio);
    Image frame = studio_draw(studio, view, 1280, 720);
    /* From 0.5 high, over a crest of 0.375 halfway there, the line of sight comes down to 0.25. */
    assert_true(shows_at(view, frame, vec3(6.5f, 1.45f, 0.27f)));
    assert_false(shows_at(view, frame, vec3(6.5f, 1.45f, 0.23f)));
    assert_false(shows_at(view, frame, vec3(6.5f, 1.55f, 0.4f)));
    studio_close(studio);
}

static float middle_of_row(Image frame, int y) {
    float sum = 0, count = 0;
    for (int x = 0; x < frame.width; x++)
        if (is_marked(frame, x, y)) sum += x, count++;
    return sum / count;
}

TEST(the_gunner_leans_with_the_ramp) {
    Studio *studio = open_marked(level_from_file("maps/ramp.map"));
    studio_play(studio, 60, (Command){0});
    View view = {{4, 4.3f, 0.85f}, 270, .field_of_view = 60, .blend = 1};
    Image frame = studio_draw(studio, view, 1280, 720);
    int top = 0, bottom = frame.height - 1;
    while (isnan(middle_of_row(frame, top))) top++;
    while (isnan(middle_of_row(frame, bottom))) bottom--;
    int middle =
        (top + bottom) / 2; /* the ramp rises 0.5 a cell, so the sprite's sides lean as much */
    assert_near((middle_of_row(frame, middle + 10) - middle_of_row(frame, middle - 10)) / 20, 0.5,
                0.06);
    studio_close(studio);
}

/* Bodies behind walls are not even posed. That must never lose one that shows through a gap. */
TEST(a_sprite_seen_through_a_gap_is_drawn) {
    Studio *studio = open_marked(level_from_text(
        "haze = 0\n[grid]\n@..#........\n......#.....\n............\n[things]\nterminal 10.5 0.6\n"));
    View view = {{0.5f, 1.35f, 0.3f}, 0, .field_of_view = 60};
    assert_true(shows_at(view, studio_draw(studio, view, 1280, 720), vec3(10.5f, 0.6f, 0.3f)));
    studio_close(studio);
}

static const char *load_badly(const char *path, Arena *arena, Image *image) {
    if (strstr(path, "plate")) return "Corrupt PNG";
    const char *problem = load_marked(path, arena, image);
    if (strstr(path, "terminal.png")) image->width--;
    return problem;
}

TEST(a_bad_picture_gets_a_warning_and_a_stand_in) {
    Studio *studio = studio_open(level_from_text(ROOM "[things]\nterminal 4 4\n"),
                                 (RendererOptions){.load_image = load_badly});
    assert_int_equal(studio->diagnostics.warnings, 2);
    assert_non_null(
        strstr(studio->diagnostics.findings[0].message, "do not divide into 16 columns"));
    assert_non_null(strstr(studio->diagnostics.findings[1].message, "plate.png: Corrupt PNG"));
    Image frame = studio_draw(studio, studio_view(studio), 320, 180);
    int magenta = 0;
    for (int index = 0; index < 320 * 180; index++) {
        Color color = color_from_hex(frame.pixels[index]);
        magenta += color.red > 0.3f && color.blue > 0.3f && color.green < 0.1f;
    }
    assert_true(magenta > 320 * 180 / 8);
    studio_close(studio);
}

static _Atomic int files_read;

static const char *load_counted(const char *path, Arena *arena, Image *image) {
    files_read += strstr(path, ".glow.") == NULL;
    return load_marked(path, arena, image);
}

TEST(an_edited_level_reads_only_the_pictures_that_are_new_to_it) {
    Studio *studio =
        studio_open(level_from_text(ROOM), (RendererOptions){.load_image = load_counted});
    game_free(&studio->game);
    level_free(&studio->level);
    studio->level = level_from_text(ROOM "[things]\nterminal 4 1.5\n");
    game_start(&studio->game, &studio->level, GAME_DEFAULT_OPTIONS);
    files_read = 0;
    renderer_change_level(studio->renderer, &studio->level, (AssetFolders){.stock = "assets"},
                          &studio->diagnostics);
    assert_int_equal(files_read, 1);
    assert_false(renderer_pictures_changed(studio->renderer));
    View view = studio_view(studio);
    assert_true(shows_at(view, studio_draw(studio, view, 320, 180), vec3(4, 1.5f, 0.3f)));
    studio_close(studio);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_direction_has_its_own_picture),
        cmocka_unit_test(a_sprite_is_its_true_size),
        cmocka_unit_test(a_hill_hides_only_the_lower_part_and_a_pillar_only_one_side),
        cmocka_unit_test(the_gunner_leans_with_the_ramp),
        cmocka_unit_test(a_sprite_seen_through_a_gap_is_drawn),
        cmocka_unit_test(a_bad_picture_gets_a_warning_and_a_stand_in),
        cmocka_unit_test(an_edited_level_reads_only_the_pictures_that_are_new_to_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
