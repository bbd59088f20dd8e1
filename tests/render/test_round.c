/* Sheets with several elevations, from the baker to the frame, and the outline of a sphere. */
#include "math/angle.h"
#include "platform/image_file.h"
#include "support/levels.h"
#include "support/studio.h"
#include "support/testing.h"

#include <string.h>

#define HALL                                                                                       \
    "ambient = %d\nhaze = 0\nceiling_height = 6\n[grid]\n########\n#@.....#\n#......#\n#......#\n#......#\n#......#\n#......#\n########\n[things]\n"

static Studio *open_hall(int ambient, const char *things, RendererOptions options) {
    char text[512];
    snprintf(text, sizeof text, HALL "%s\n", ambient, things);
    return studio_open(level_from_text(text), options);
}

static bool is_stock_hull(const char *path) { return strstr(path, "drone_hull.png") != NULL; }

static const char *load_blank(const char *path, Arena *arena, Image *image) {
    const SpriteSheet *sheet = sheet_at_path(path);
    *image = picture_of_one_color(arena, sheet ? sheet->views : 8,
                                  sheet ? sheet->frames * sheet->elevations : 8, 0);
    return strstr(path, ".glow.") ? NO_SUCH_PICTURE : NULL;
}

/* The world is black, but for the drone's hull as it was baked. */
static const char *load_hull(const char *path, Arena *arena, Image *image) {
    return is_stock_hull(path) ? image_file_read(path, arena, image)
                               : load_blank(path, arena, image);
}

static bool is_yellow(uint32_t pixel) {
    Color color = color_from_hex(pixel);
    return color.red > 0.2f && color.green > 0.68f * color.red && color.blue < 0.4f * color.red;
}

static Vec2 middle_of_yellow(Image frame) {
    Vec2 sum = {0, 0};
    int count = 0;
    for (int y = 0; y < frame.height; y++)
        for (int x = 0; x < frame.width; x++)
            if (is_yellow(*image_at(frame, x, y))) {
                sum = vec2_add(sum, vec2(x + 0.5f, y + 0.5f));
                count++;
            }
    return vec2_scale(sum, 1.0f / count);
}

/* Only the tail is yellow. It must show where the body's rotation puts it, from every side. */
TEST(the_drones_tail_is_drawn_where_it_is_in_any_attitude) {
    Studio *studio = open_hall(1, "drone 4 4 height=3", (RendererOptions){.load_image = load_hull});
    Actor *drone = studio->game.actors;
    const View view = {{2.8f, 3.8f, 2.7f}, 0, 10, .field_of_view = 60};
    int seen = 0;
    for (int trial = 0; trial < 5 * 6 * 4; trial++) {
        int pitch = trial % 5, yaw = trial / 5 % 6, roll = trial / 30;
        Quaternion rotation = quaternion_from_euler(
            (EulerAngles){yaw * 60.0f + 25, pitch * 45.0f - 90, roll * 85.0f});
        Vec3 tail = quaternion_rotate(rotation, vec3(-0.11f, 0, 0.008f));
        if (tail.x > 0.03f) continue; /* behind the rest */
        drone->previous_pose.tilt = drone->pose.tilt = rotation;
        Image frame = studio_draw(studio, view, 320, 180);
        assert_vec2_near(middle_of_yellow(frame),
                         studio_project(view, frame, vec3_add(drone->pose.position, tail)), 10);
        seen++;
    }
    assert_true(seen > 60);
    studio_close(studio);
}

/* Each of the hull's pictures is one colour: red counts its column, and green its row. */
static const char *load_numbered(const char *path, Arena *arena, Image *image) {
    const char *problem = load_blank(path, arena, image);
    if (strstr(path, "drone_hull.glow")) {
        *image = picture_of_one_color(arena, 1, 1, 0xffffffff);
        return NULL;
    }
    for (int y = 0; is_stock_hull(path) && y < image->height; y++)
        for (int x = 0; x < image->width; x++)
            *image_at(*image, x, y) = 0xff000000 | (uint32_t)(x * 15 << 16 | y * 30 << 8);
    return problem;
}

TEST(rows_run_from_the_belly_to_the_back) {
    const struct {
        const char *drone;
        int column, row;
    } cases[] = {{"drone 4 4 height=3 facing=180 pitch=60", 0, 1},
                 {"drone 4 4 height=3 facing=180 pitch=-30", 0, 4},
                 {"drone 4 4 height=3 facing=90 roll=60", 4, 5},
                 {"drone 4 4 height=3 facing=90 roll=180", 12, 3}};
    for (int index = 0; index < COUNT_OF(cases); index++) {
        Studio *studio =
            open_hall(0, cases[index].drone, (RendererOptions){.load_image = load_numbered});
        uint32_t pixel =
            *image_at(studio_draw(studio, (View){{2, 4, 3}, .field_of_view = 90}, 128, 72), 64, 36);
        assert_near(pixel >> 16 & 255, cases[index].column * 15, 4);
        assert_near(pixel >> 8 & 255, cases[index].row * 30, 4);
        studio_close(studio);
    }
}

static const char *load_shell(const char *path, Arena *arena, Image *image) {
    return strstr(path, "tank_shell.png") ? image_file_read(path, arena, image)
                                          : load_blank(path, arena, image);
}

/* A point just inside or outside the sphere's rim, as seen from the eye. */
static bool shows_by_rim(View view, Image frame, Vec3 center, float radius, float degrees) {
    Vec3 axis = vec3_normalize(vec3_subtract(center, view.eye));
    Vec3 out = quaternion_rotate(quaternion_about(axis, degrees), vec3_perpendicular(axis));
    float slope = tanf(asinf(radius / vec3_distance(center, view.eye)));
    Vec2 pixel = studio_project(view, frame, vec3_add(view.eye, vec3_along(axis, out, slope)));
    assert_between(pixel.x, 0, frame.width - 1);
    assert_between(pixel.y, 0, frame.height - 1);
    return (*image_at(frame, (int)pixel.x, (int)pixel.y) >> 8 & 255) > 12;
}

TEST(a_tanks_outline_is_true_far_off_centre) {
    Studio *studio =
        open_hall(1, "tank 4 4 radius=1 height=3", (RendererOptions){.load_image = load_shell});
    for (int side = -1; side <= 1; side++) {
        View view = {{1.2f, 4, 2.6f}, side * 35.0f, .field_of_view = 120};
        Image frame = studio_draw(studio, view, 960, 540);
        for (int point = 0; point < 12; point++) {
            assert_true(shows_by_rim(view, frame, vec3(4, 4, 3), 0.98f, point * 30.0f));
            assert_false(shows_by_rim(view, frame, vec3(4, 4, 3), 1.02f, point * 30.0f));
        }
    }
    studio_close(studio);
}

/* What is behind its core is skipped, so nothing may be left of what the frame held before. */
TEST(a_tank_close_by_leaves_no_pixel_undrawn) {
    Studio *studio =
        open_hall(1, "tank 4 4 radius=1.4 height=1.6\ntank 6 4\npillar 2.3 3.2 radius=0.1",
                  (RendererOptions){0});
    Image dirty = image_create(&studio->arena, 640, 360);
    const size_t size = sizeof(uint32_t) * dirty.width * dirty.height;
    for (int trial = 0; trial < 12; trial++) {
        View view = {{1.2f + 0.11f * trial, 3.4f, 0.5f + 0.1f * trial},
                     9.0f * trial - 40,
                     30 - 5.0f * trial,
                     .field_of_view = 90};
        Image clean = studio_draw(studio, view, dirty.width, dirty.height);
        memset(dirty.pixels, 0xff, size);
        renderer_draw(studio->renderer, &studio->game, view, dirty);
        for (int index = 0; index < dirty.width * dirty.height; index++)
            assert_int_equal(dirty.pixels[index] & 0xffffff, clean.pixels[index] & 0xffffff);
    }
    studio_close(studio);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_drones_tail_is_drawn_where_it_is_in_any_attitude),
        cmocka_unit_test(rows_run_from_the_belly_to_the_back),
        cmocka_unit_test(a_tanks_outline_is_true_far_off_centre),
        cmocka_unit_test(a_tank_close_by_leaves_no_pixel_undrawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
