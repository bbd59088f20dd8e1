/* Light, measured in frames of a world that is painted one grey. */
#include "support/levels.h"
#include "support/studio.h"
#include "support/testing.h"

#include <string.h>

enum { GREY = 100 };

/* `molten` glows, `grate` is a chequer of single texels, `rock` is red, and of the sprites only the
 * shadow shows. */
static const char *load_grey(const char *path, Arena *arena, Image *image) {
    if (strstr(path, ".glow.") && !strstr(path, "molten")) return NO_SUCH_PICTURE;
    const SpriteSheet *sheet = sheet_at_path(path);
    uint32_t paint = strstr(path, ".glow.") ? 0xffffffff
                     : strstr(path, "rock") ? 0xffc80000
                                            : 0xff000000 | GREY * 0x010101;
    *image = sheet ? picture_of_one_color(arena, sheet->views, sheet->frames * sheet->elevations,
                                          strstr(path, "shadow") ? 0xff000000 : 0)
                   : picture_of_one_color(arena, 128, 128, paint);
    for (int index = 0; strstr(path, "textures/grate") && index < 128 * 128; index++)
        image->pixels[index] = (index + index / 128) % 2 ? 0xffc8c8c8 : 0xff000000;
    return NULL;
}

static Studio *open_grey(const char *map) {
    return studio_open(level_from_text(map), (RendererOptions){.load_image = load_grey});
}

/* The light on a point, as seen from an eye. */
static Color light_seen(Studio *studio, Vec3 eye, Vec3 point) {
    View view = {.eye = eye,
                 .facing = atan2f(point.y - eye.y, point.x - eye.x) * 180 / acosf(-1),
                 .field_of_view = 90,
                 .blend = 1};
    Image frame = studio_draw(studio, view, 16, 720);
    Vec2 pixel = studio_project(view, frame, point);
    assert_between(pixel.y, 0, frame.height - 1);
    return color_scale(color_from_hex(*image_at(frame, (int)pixel.x, (int)pixel.y)), 255.0f / GREY);
}

static float floor_light(Studio *studio, float x, float y) {
    return light_seen(studio, vec3(x + 0.5f, y, 0.25f), vec3(x, y, 0)).red;
}

#define ROOM                                                                                       \
    "haze = 0\n[grid]\n##########\n#@.......#\n#........#\n#........#\n#........#\n#........#\n#........#\n##########\n"

TEST(ambient_light_is_as_the_map_says_and_corners_darken) {
    Studio *studio = open_grey("ambient = 0.5\n" ROOM);
    assert_near(floor_light(studio, 4, 4), 0.5, 0.015);
    assert_between(floor_light(studio, 4, 1.05f), 0.25, 0.35);
    assert_between(floor_light(studio, 1.05f, 1.05f), 0.1, 0.22);
    float east = light_seen(studio, vec3(4, 4, 0.5f), vec3(9, 4, 0.5f)).red;
    float north = light_seen(studio, vec3(4, 4, 0.5f), vec3(4, 1, 0.5f)).red;
    assert_between(north / east, 1.15, 1.6);
    studio_close(studio);
}

TEST(a_lamp_has_its_colour_and_fades_to_nothing_at_its_range) {
    Studio *studio = open_grey("ambient = 0\n" ROOM
                               "[things]\nlight 2.5 4 color=#ff8000 range=4 strength=0.5\n");
    Color under = light_seen(studio, vec3(3.5f, 4, 0.5f), vec3(2.5f, 4, 0));
    assert_between(under.red, 0.5, 1);
    assert_near(under.green, under.red / 2, 0.03);
    assert_near(under.blue, 0, 0);
    for (int step = 0; step < 6; step++)
        assert_true(floor_light(studio, 3 + 0.5f * step, 4) >
                    floor_light(studio, 3.5f + 0.5f * step, 4));
    assert_near(floor_light(studio, 6.6f, 4), 0, 0);
    studio_close(studio);
}

TEST(a_pillar_casts_a_soft_shadow_and_shades_round) {
    Studio *studio = open_grey("ambient = 0\n" ROOM
                               "[things]\nlight 2 4 color=white range=9\npillar 4 4 radius=0.4\n");
    float lit = floor_light(studio, 7, 5.7f), edge = 4 + 5 * tanf(asinf(0.4f / 2));
    assert_near(floor_light(studio, 7, 4), 0, 0);
    assert_between(floor_light(studio, 7, edge) / lit, 0.3, 0.75);
    assert_between(floor_light(studio, 7, edge - 0.1f) / lit, 0.03, 0.4);
    float previous = INFINITY;
    for (int step = 0; step < 4; step++) {
        Vec2 outward = vec2(-cosf(0.6f * step), sinf(0.6f * step));
        float light = light_seen(studio, vec3_at(vec2_along(vec2(4, 4), outward, 1.2f), 0.5f),
                                 vec3_at(vec2_along(vec2(4, 4), outward, 0.4f), 0.5f))
                          .red;
        assert_true(light < previous);
        previous = light;
    }
    assert_near(previous, 0, 0.05);
    studio_close(studio);
}

TEST(no_light_leaks_through_a_wall_or_between_two_that_touch) {
    Studio *studio = open_grey(
        "ambient = 0\nhaze = 0\n[grid]\n#######\n#@.#..#\n#..#..#\n###...#\n#.....#\n#######\n[things]\nlight 2.5 2.5 strength=4\n");
    View view = {.eye = {5.5f, 4.5f, 0.5f}, .facing = 215, .field_of_view = 120, .blend = 1};
    Image frame = studio_draw(studio, view, 320, 180);
    for (int index = 0; index < 320 * 180; index++)
        assert_int_equal(frame.pixels[index] & 0xffffff, 0);
    assert_true(floor_light(studio, 1.5f, 1.5f) > 1);
    studio_close(studio);
}

#define RIDGE                                                                                       \
    "haze = 0\nceiling_height = 3\n[grid]\n#########\n#@......#\n#.......#\n#.......#\n#########\n" \
    "[floor]\n#########\n#0>>8<<0#\n#0>>8<<0#\n#0>>8<<0#\n#########\n"

TEST(a_slope_that_faces_the_lamp_is_brighter) {
    Studio *studio = open_grey("ambient = 0\n" RIDGE
                               "[things]\nlight 1.2 2.5 range=32 strength=0.5 height=2.9\n");
    float toward = light_seen(studio, vec3(1.5f, 2.5f, 0.6f), vec3(3, 2.5f, 0.5f)).red;
    float away = light_seen(studio, vec3(7.5f, 2.5f, 0.6f), vec3(6, 2.5f, 0.5f)).red;
    assert_between(toward / away, 1.8, 4);
    studio_close(studio);
}

TEST(steep_ground_changes_material_only_if_asked) {
    Studio *plain = open_grey("ambient = 1\n" RIDGE),
           *rocky = open_grey("ambient = 1\n" RIDGE "[legend]\n. = floor steep=rock\n");
    Vec3 eye = vec3(1.2f, 2.5f, 0.6f), slope = vec3(3, 2.5f, 0.5f);
    assert_between(light_seen(plain, eye, slope).green, 0.8, 1.05);
    assert_between(light_seen(rocky, eye, slope).green, 0, 0.2);
    assert_between(light_seen(rocky, vec3(1.5f, 1.2f, 0.5f), vec3(1.5f, 2.5f, 0)).green, 0.9, 1.05);
    studio_close(plain);
    studio_close(rocky);
}

TEST(open_sky_gives_dusk_light) {
    Studio *studio = open_grey(
        "ambient = 0\nhaze = 0\n[grid]\n@...........\n............\n............\n[ceiling]\n***.........\n***.........\n***.........\n");
    assert_true(light_seen(studio, vec3(2.5f, 1.5f, 0.5f), vec3(1.5f, 1.5f, 0)).blue > 0.2f);
    assert_near(floor_light(studio, 10, 1.5f), 0, 0.01);
    studio_close(studio);
}

TEST(glowing_texels_ignore_the_dark) {
    Studio *studio = open_grey("ambient = 0\n" ROOM "[legend]\n. = floor texture=molten\n");
    assert_near(floor_light(studio, 4, 4), 1, 0.015);
    assert_near(light_seen(studio, vec3(4, 4, 0.5f), vec3(9, 4, 0.5f)).red, 0, 0);
    studio_close(studio);
}

TEST(haze_grows_with_distance) {
    Studio *studio = open_grey(
        "ambient = 0\nhaze = 1\nhaze_color = #006400\n[grid]\n@.............................\n");
    float near = light_seen(studio, vec3(28, 0.5f, 0.5f), vec3(30, 0.5f, 0.5f)).green;
    float far = light_seen(studio, vec3(1, 0.5f, 0.5f), vec3(30, 0.5f, 0.5f)).green;
    assert_between(near, 0.05, 0.25);
    assert_between(far, 0.8, 0.95);
    studio_close(studio);
}

TEST(flickering_lamps_dip_each_in_its_own_time) {
    Studio *studio = open_grey(
        "ambient = 0\n" ROOM
        "[things]\nlight 2.5 4 range=2 strength=0.5 flicker=1\nlight 7 4 range=2 strength=0.5 flicker=1\n");
    float least = INFINITY, most = 0, most_apart = 0, first = floor_light(studio, 2.5f, 4);
    for (int moment = 0; moment < 100; moment++) {
        studio->game.tick = 5 * moment;
        float light = floor_light(studio, 2.5f, 4);
        least = min_float(least, light), most = max_float(most, light);
        most_apart = max_float(most_apart, fabsf(light - floor_light(studio, 7, 4)));
    }
    assert_true(least < 0.3f * most && most_apart > 0.5f * most);
    studio->game.tick = 0;
    assert_near(floor_light(studio, 2.5f, 4), first, 0);
    studio_close(studio);
}

TEST(a_shot_lights_the_room_for_a_moment) {
    Studio *studio = open_grey("ambient = 0\n" ROOM);
    studio_play(studio, 1, (Command){.buttons = BUTTON_FIRE});
    assert_true(light_seen(studio, vec3(7, 1.5f, 0.5f), vec3(9, 1.5f, 0.7f)).blue > 0.3f);
    studio_play(studio, 30, (Command){0});
    assert_near(light_seen(studio, vec3(7, 1.5f, 0.5f), vec3(9, 1.5f, 0.7f)).blue, 0, 0);
    studio_close(studio);
}

static bool looks_as_it_did(Studio *studio, bool steady, int ticks, Command command) {
    View view = studio_view(studio);
    view.steady = steady;
    view.weapon = true;
    view.pitch = -35; /* at the floor, away from the bolt and the gun */
    uint32_t before = *image_at(studio_draw(studio, view, 64, 36), 8, 30);
    bool same = true;
    for (int tick = 0; tick < ticks; tick++) {
        studio_play(studio, 1, command);
        same &= *image_at(studio_draw(studio, view, 64, 36), 8, 30) == before;
    }
    return same;
}

TEST(a_steady_view_has_no_flicker_and_no_light_from_shots) {
    for (int steady = 0; steady < 2; steady++) {
        Studio *lit = open_grey(ROOM "[things]\nlight 4 4 range=9 strength=0.5 flicker=1\n");
        assert_int_equal(looks_as_it_did(lit, steady, 120, (Command){0}), steady);
        studio_close(lit);
        Studio *dark = open_grey("ambient = 0\n" ROOM);
        assert_int_equal(looks_as_it_did(dark, steady, 3, (Command){.buttons = BUTTON_FIRE}),
                         steady);
        studio_close(dark);
    }
}

TEST(a_body_has_a_shadow) {
    Studio *studio = open_grey("ambient = 1\n" ROOM "[things]\ngunner 4 4 passive=yes hold=yes\n");
    assert_between(floor_light(studio, 4.1f, 4), 0, 0.5);
    assert_near(floor_light(studio, 5, 4), 1, 0.015);
    studio_close(studio);
}

/* Without mip-maps each far pixel would be black or white by chance, and change with every step. */
TEST(a_far_floor_is_its_average_and_a_near_one_is_sharp) {
    Studio *studio = open_grey("ambient = 1\n" ROOM "[legend]\n. = floor texture=grate\n");
    for (int step = 0; step < 20; step++)
        assert_near(light_seen(studio, vec3(1.5f + 0.013f * step, 4, 0.5f), vec3(7, 4, 0)).red, 1,
                    0.03);
    assert_true(fabsf(floor_light(studio, 4, 4) - 1) > 0.9f);
    studio_close(studio);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ambient_light_is_as_the_map_says_and_corners_darken),
        cmocka_unit_test(a_lamp_has_its_colour_and_fades_to_nothing_at_its_range),
        cmocka_unit_test(a_pillar_casts_a_soft_shadow_and_shades_round),
        cmocka_unit_test(no_light_leaks_through_a_wall_or_between_two_that_touch),
        cmocka_unit_test(a_slope_that_faces_the_lamp_is_brighter),
        cmocka_unit_test(steep_ground_changes_material_only_if_asked),
        cmocka_unit_test(open_sky_gives_dusk_light),
        cmocka_unit_test(glowing_texels_ignore_the_dark),
        cmocka_unit_test(haze_grows_with_distance),
        cmocka_unit_test(flickering_lamps_dip_each_in_its_own_time),
        cmocka_unit_test(a_shot_lights_the_room_for_a_moment),
        cmocka_unit_test(a_steady_view_has_no_flicker_and_no_light_from_shots),
        cmocka_unit_test(a_body_has_a_shadow),
        cmocka_unit_test(a_far_floor_is_its_average_and_a_near_one_is_sharp),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
