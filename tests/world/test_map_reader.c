/* What a good map means. */
#include "base/folder.h"
#include "support/levels.h"
#include "support/testing.h"
#include "world/ground.h"
#include "world/map_reader.h"

#include <string.h>

#define EVERYTHING "tests/maps/everything.map"
#define ROOM "#####\n#@..#\n#...#\n#...#\n#####\n"

static float height_at(const Level *level, float x, float y) {
    return ground_height(level, vec2(x, y));
}

TEST(the_stock_maps_load_without_a_word) {
    const char *paths[] = {"maps/classic.map",  "maps/hill.map",        "maps/ramp.map",
                           "maps/shoulder.map", "tests/bench/room.map", EVERYTHING};
    for (int index = 0; index < COUNT_OF(paths); index++) {
        Level level;
        Diagnostics diagnostics = {0};
        assert_true(map_read_file(paths[index], &level, &diagnostics));
        assert_int_equal(diagnostics.count, 0);
        level_free(&level);
    }
}

TEST(a_bare_grid_gets_every_default) {
    Level level = level_from_file("maps/classic.map");
    assert_string_equal(level.name, "classic");
    assert_string_equal(level.folder, "maps");
    assert_string_equal(level.music, "foundry");
    assert_string_equal(level.ambience, "foundry");
    assert_near(level.ambient.blue, 0.85f, 0);
    assert_true(level.width == 8 && level.height == 8 && level.has_exit && !level.has_sky);
    assert_vec3_near(level.start, vec3(1.5f, 1.5f, 0), 0);
    assert_vec2_near(level.pillars[0].circle.center, vec2(3.5f, 2.5f), 0);
    assert_near(level.pillars[0].circle.radius, 0.35f, 0);
    assert_int_equal(level.pillars[0].texture, TEXTURE_COLUMN);
    const Cell *floor = level_cell(&level, 5, 3);
    assert_true(floor->kind == CELL_FLOOR && floor->flat && floor->ceiling == 1);
    assert_true(floor->texture == TEXTURE_DECK && floor->ceiling_texture == TEXTURE_VENTS);
    assert_true(floor->side_texture == TEXTURE_PLATE && floor->steep_texture == TEXTURE_NONE);
    assert_int_equal(level_cell(&level, 6, 6)->texture, TEXTURE_EXIT);
    level_free(&level);
}

TEST(stock_glyphs_mean_what_the_manual_says) {
    const ThingKind kinds[] = {THING_GUNNER,  THING_HOUND,      THING_ROVER,
                               THING_DRONE,   THING_ARM,        THING_HEALTH,
                               THING_RED_KEY, THING_YELLOW_KEY, THING_BLUE_KEY};
    Level level = level_from_text("#123456789\n@ghvda+ryb\n#D#R#Y#B#0\n");
    assert_int_equal(level.thing_count, COUNT_OF(kinds));
    for (int index = 0; index < COUNT_OF(kinds); index++)
        assert_int_equal(level.things[index].kind, kinds[index]);
    for (int key = KEY_NONE; key < KEY_COUNT; key++) {
        assert_int_equal(level.doors[level_cell(&level, 1 + 2 * key, 2)->door].key, key);
        assert_int_equal(level.doors[key].texture, TEXTURE_DOOR + key);
    }
    for (int column = 0; column < 10; column++)
        for (int other = 0; other < column; other++)
            assert_int_not_equal(level_cell(&level, column, 0)->texture,
                                 level_cell(&level, other, 0)->texture);
    assert_int_equal(level_cell(&level, 9, 2)->kind, CELL_FLOOR);
    level_free(&level);
}

TEST(spaces_ragged_ends_and_the_outside_are_the_plain_wall) {
    Level level = level_from_text(" @. .\n   \n..\n[legend]\n# = wall texture=rock\n");
    const int solid[][2] = {{0, 0}, {3, 0}, {2, 1}, {4, 1}, {-1, -1}, {5, 0}, {1, 2}};
    assert_true(level.width == 5 && level.height == 2);
    for (int index = 0; index < COUNT_OF(solid); index++) {
        const Cell *cell = level_cell(&level, solid[index][0], solid[index][1]);
        assert_true(cell->kind == CELL_WALL && cell->texture == TEXTURE_ROCK);
    }
    level_free(&level);
}

TEST(settings_are_read) {
    Level level = level_from_file(EVERYTHING);
    assert_string_equal(level.name, "Loading Dock");
    assert_int_equal(color_to_hex(color_scale(level.ambient, 2)), 0xff8800);
    assert_int_equal(color_to_hex(level.haze_color), 0x30c0b0);
    assert_near(level.haze, 0.75, 0);
    assert_null(level.music);
    assert_string_equal(level.ambience, "core");
    level_free(&level);
}

TEST(lamps_dim_the_default_light_and_sky_changes_the_default_sound) {
    Level level = level_from_text("@.\n[things]\nlight 1 0.5\n[ceiling]\n.*");
    assert_near(level.ambient.green, 0.35f, 0);
    assert_string_equal(level.ambience, "yard");
    level_free(&level);
}

TEST(what_a_legend_entry_leaves_out_comes_from_the_plain_glyphs) {
    const struct {
        int column, row;
        TextureId ground, side, steep;
    } cells[] = {{2, 1, TEXTURE_GRATE, TEXTURE_HAZARD, TEXTURE_ROCK},
                 {3, 1, TEXTURE_TILE, TEXTURE_CONCRETE, TEXTURE_NONE},
                 {6, 2, TEXTURE_GRATE, TEXTURE_HAZARD, TEXTURE_ROCK},
                 {2, 2, TEXTURE_SLAB, TEXTURE_HAZARD, TEXTURE_NONE},
                 {3, 3, TEXTURE_GRATE, TEXTURE_HAZARD, TEXTURE_ROCK},
                 {6, 4, TEXTURE_EXIT, TEXTURE_HAZARD, TEXTURE_NONE}};
    Level level = level_from_file(EVERYTHING);
    for (int index = 0; index < COUNT_OF(cells); index++) {
        const Cell *cell = level_cell(&level, cells[index].column, cells[index].row);
        assert_int_equal(cell->texture, cells[index].ground);
        assert_int_equal(cell->ceiling_texture, TEXTURE_BEAMS);
        assert_int_equal(cell->side_texture, cells[index].side);
        assert_int_equal(cell->steep_texture, cells[index].steep);
    }
    level_free(&level);
}

TEST(an_image_is_found_beside_the_map_and_listed_once) {
    Level level = level_from_file(EVERYTHING);
    assert_int_equal(level.own_texture_count, 1);
    assert_string_equal(level.own_textures[0].path, "tests/maps/art/old brick.png");
    assert_int_equal(level_cell(&level, 5, 1)->texture, TEXTURE_FIRST_OWN);
    assert_int_equal(level.pillars[0].texture, TEXTURE_FIRST_OWN);
    level_free(&level);
}

TEST(an_image_is_never_looked_for_on_another_computer) {
    Arena arena = {0};
    const char *image = path_real("tests/maps/art/old brick.png", &arena);
    Level level = level_from_text(
        arena_print(&arena, "[grid]\n#@#\n[legend]\n# = wall texture=\"\\/%s\"\n", image));
    assert_string_equal(level.own_textures[0].path, image);
    level_free(&level);
    arena_free(&arena);
}

TEST(things_take_their_keys_and_stand_on_the_ground) {
    Level level = level_from_file(EVERYTHING);
    assert_int_equal(level.thing_count, 11);
    const Thing *gunner = &level.things[7], *barrel = &level.things[10];
    assert_vec3_near(gunner->position, vec3(2.5f, 1.5f, 0.25f), 1e-6);
    assert_true(gunner->facing == 270 && gunner->hold && gunner->alert && gunner->passive);
    assert_false(level.things[1].hold || level.things[1].alert || level.things[1].passive);
    assert_true(barrel->kind == THING_BARREL && barrel->facing == 90);
    assert_string_equal(barrel->place.text, "barrel 1.25 2.75 facing=south");
    assert_true(level.things[1].place.line == 15 && level.things[1].place.column == 7);
    level_free(&level);
}

TEST(lamps_hang_under_the_ceiling_or_low_under_the_sky) {
    Level level = level_from_file(EVERYTHING);
    const Thing *plain = &level.things[0], *outdoor = &level.things[8];
    assert_int_equal(color_to_hex(plain->lamp.color), 0x0000ff);
    assert_true(plain->lamp.range == 6 && plain->lamp.strength == 1 && plain->lamp.fixture);
    assert_true(outdoor->lamp.range == 9 && outdoor->lamp.strength == 2);
    assert_true(outdoor->lamp.flicker == 1 && !outdoor->lamp.fixture);
    assert_near(outdoor->position.z, 1.5, 0);
    assert_near(level.things[9].position.z, 0.5, 0);
    level_free(&level);
    level = level_from_text("ceiling_height = 2\n@.\n[floor]\n44\n[things]\nlight 1 0.5");
    assert_near(level.things[0].position.z, 1.88, 1e-6);
    level_free(&level);
}

TEST(ramps_rise_evenly_the_way_that_each_arrow_points) {
    const struct {
        const char *floor;
        Vec2 foot, uphill;
    } ramps[] = {{".....\n.....\n2>>>8\n.....\n.....", {1, 2.5f}, {1, 0}},
                 {".....\n.....\n8<<<2\n.....\n.....", {4, 2.5f}, {-1, 0}},
                 {"..2..\n..v..\n..v..\n..v..\n..8..", {2.5f, 1}, {0, 1}},
                 {"..8..\n..^..\n..^..\n..^..\n..2..", {2.5f, 4}, {0, -1}}};
    for (int index = 0; index < COUNT_OF(ramps); index++) {
        char text[200];
        snprintf(text, sizeof text, ROOM "[floor]\n%s", ramps[index].floor);
        Level level = level_from_text(text);
        for (int tenths = 1; tenths < 30; tenths++) {
            Vec2 point = vec2_along(ramps[index].foot, ramps[index].uphill, (float)tenths / 10);
            assert_near(ground_height(&level, point), 0.25 + 0.025 * tenths, 1e-6);
        }
        level_free(&level);
    }
}

TEST(a_ramp_meets_its_landings_without_the_slightest_step) {
    Level level = level_from_text("height_step = 0.1\n@........\n[floor]\n1>>>>>>>t");
    for (int column = 0; column < 8; column++)
        assert_near(level_cell(&level, column, 0)->corner[NORTH_EAST],
                    level_cell(&level, column + 1, 0)->corner[NORTH_WEST], 0);
    assert_near(height_at(&level, 8.5f, 0.5f), 2.9, 1e-6);
    level_free(&level);
}

TEST(terrain_adds_to_the_floor_and_only_open_cells_raise_the_ceiling) {
    Level level = level_from_text("@.#\n[floor]\n.2t\n[terrain]\n0000\n004t");
    assert_near(height_at(&level, 1.75f, 0.25f), 0.25 + 0.125, 1e-6);
    assert_near(height_at(&level, 1.25f, 0.75f), 0.25 + 0.125, 1e-6);
    assert_near(height_at(&level, 1.5f, 0.5f), 0.25 + 0.25, 1e-6);
    assert_true(level_cell(&level, 0, 0)->flat && !level_cell(&level, 1, 0)->flat);
    assert_near(level_cell(&level, 0, 0)->ceiling, 1.75, 0);
    level_free(&level);
}

TEST(sky_lies_at_the_highest_ceiling_and_doors_keep_a_lintel) {
    Level level = level_from_file(EVERYTHING);
    assert_true(level.has_sky && level.sky_height == 4);
    assert_true(level_cell(&level, 3, 2)->sky && level_cell(&level, 3, 2)->ceiling == 4);
    assert_true(!level_cell(&level, 3, 3)->sky && level_cell(&level, 3, 3)->ceiling == 1);
    assert_near(level_cell(&level, 1, 4)->ceiling, 1.25, 0);
    assert_near(level_cell(&level, 2, 4)->ceiling, 3, 0);
    level_free(&level);
}

TEST(a_door_stands_across_its_gap) {
    const struct {
        const char *text;
        bool along_x;
    } cases[] = {{"@..\n#D#\n...", true},
                 {"@#.\n.D.\n.#.", false},
                 {"@...\n#DD#\n....", true},
                 {"@#.\n.D.\n.D.\n.#.", false},
                 {"@##.\n.DD.\n.##.", false},
                 {"#@.\nD..\n#..", false},
                 {"@..\n.D.\n...\n[floor]\n.8.\n...\n.8.", false}};
    for (int index = 0; index < COUNT_OF(cases); index++) {
        Level level = level_from_text(cases[index].text);
        assert_true(level.door_count > 0);
        for (int door = 0; door < level.door_count; door++)
            assert_int_equal(level.doors[door].along_x, cases[index].along_x);
        level_free(&level);
    }
}

TEST(a_pillar_is_listed_in_just_the_cells_that_it_overlaps) {
    const char *counts[] = {"01110", "11111", "11122", "11122", "01110"};
    Level level = level_from_text("@....\n.....\n.....\n.....\n.....\n[things]\n"
                                  "pillar 2.5 2.5 radius=2\npillar 4 3 radius=1");
    for (int row = 0; row < 5; row++) {
        for (int column = 0; column < 5; column++) {
            const Cell *cell = level_cell(&level, column, row);
            assert_int_equal(cell->pillar_count, counts[row][column] - '0');
            for (int index = 0; index < cell->pillar_count; index++)
                assert_ptr_equal(level_cell_pillar(&level, cell, index), &level.pillars[index]);
        }
    }
    level_free(&level);
}

TEST(the_player_always_starts_in_the_open) {
    const struct {
        const char *text;
        Vec3 start;
    } cases[] = {{"1111\n1101\n1001\n1111", {2.5f, 1.5f, 0}},
                 {"XO..", {2.5f, 0.5f, 0}},
                 {".###.\n[things]\nplayer 3.2 0.5", {4.5f, 0.5f, 0}},
                 {".O.\n[things]\nplayer 1.6 0.5", {2.5f, 0.5f, 0}}};
    for (int index = 0; index < COUNT_OF(cases); index++) {
        Level level = level_from_text(cases[index].text);
        assert_vec3_near(level.start, cases[index].start, 0);
        level_free(&level);
    }
}

TEST(the_way_that_a_map_is_typed_changes_nothing) {
    const char *texts[] = {
        "ambient = 0.5\n[grid]\n@.Q\n[legend]\nQ = wall texture=rock\n[things]\narm 1.5 .5 hold=yes",
        "\357\273\277AMBIENT=0.5\r\n\r\n@.Q  \r\n [ Legend ] // c\r\n Q=Wall Texture = \"Rock\"\r\n"
        "[THINGS]\r\n\tArm\t1.5\302\2400.5 HOLD=True\r\n",
        "[things]\n[legend]\nQ = wall texture=“rock”\n[floor]\n[grid]\n@.Q\nambient = .5\n"
        "[things]\nambient = .5\narm 1.50 +0.5 hold=on hold=on",
        "Q = wall texture=rock\nambient = \"0.5\"\n@.Q\n[things]\narm 15e-1 0.5 hold=1"};
    for (int index = 0; index < COUNT_OF(texts); index++) {
        Level level;
        Diagnostics diagnostics = {0};
        assert_true(
            map_read_text("a.map", texts[index], strlen(texts[index]), &level, &diagnostics));
        assert_int_equal(diagnostics.count, 0);
        assert_true(level.width == 3 && level.height == 1 && level.ambient.red == 0.5f);
        assert_int_equal(level_cell(&level, 2, 0)->texture, TEXTURE_ROCK);
        assert_true(level.thing_count == 1 && level.things[0].hold);
        assert_vec3_near(level.things[0].position, vec3(1.5f, 0.5f, 0), 0);
        level_free(&level);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_stock_maps_load_without_a_word),
        cmocka_unit_test(a_bare_grid_gets_every_default),
        cmocka_unit_test(stock_glyphs_mean_what_the_manual_says),
        cmocka_unit_test(spaces_ragged_ends_and_the_outside_are_the_plain_wall),
        cmocka_unit_test(settings_are_read),
        cmocka_unit_test(lamps_dim_the_default_light_and_sky_changes_the_default_sound),
        cmocka_unit_test(what_a_legend_entry_leaves_out_comes_from_the_plain_glyphs),
        cmocka_unit_test(an_image_is_found_beside_the_map_and_listed_once),
        cmocka_unit_test(an_image_is_never_looked_for_on_another_computer),
        cmocka_unit_test(things_take_their_keys_and_stand_on_the_ground),
        cmocka_unit_test(lamps_hang_under_the_ceiling_or_low_under_the_sky),
        cmocka_unit_test(ramps_rise_evenly_the_way_that_each_arrow_points),
        cmocka_unit_test(a_ramp_meets_its_landings_without_the_slightest_step),
        cmocka_unit_test(terrain_adds_to_the_floor_and_only_open_cells_raise_the_ceiling),
        cmocka_unit_test(sky_lies_at_the_highest_ceiling_and_doors_keep_a_lintel),
        cmocka_unit_test(a_door_stands_across_its_gap),
        cmocka_unit_test(a_pillar_is_listed_in_just_the_cells_that_it_overlaps),
        cmocka_unit_test(the_player_always_starts_in_the_open),
        cmocka_unit_test(the_way_that_a_map_is_typed_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
