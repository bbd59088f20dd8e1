/* Holds the one-file raycaster to the game's own walk, and to its size. */
#include "support/levels.h"
#include "support/testing.h"
#include "world/walk.h"

#include <SDL.h>
#include <stdio.h>

#undef main
#define main first_main
#include "first/first.c" /* NOLINT(bugprone-suspicious-include): it has no header, by design */
#undef main

static Level same_level(void) {
    char text[MAP_SIDE * (MAP_SIDE + 1) + 1] = "", *end = text;
    for (int row = 0; row < MAP_SIDE; row++, *end++ = '\n')
        for (int column = 0; column < MAP_SIDE; column++) *end++ = map[row][column] ? '#' : '.';
    *strchr(text, '.') = '@';
    return level_from_text(text);
}

static void assert_same_hit(const Level *level, Vector from, Vector heading) {
    Walk walk =
        walk_start(level, vec2(from.x / CELL_SIZE, from.y / CELL_SIZE), vec2(heading.x, heading.y));
    while (walk.cell->kind != CELL_WALL) walk_step(&walk);
    Hit hit = cast_ray(from, heading);
    assert_near(hit.distance, walk.enter * CELL_SIZE, 0.001);
    assert_int_equal(hit.on_vertical_line, walk.crossed_x);
}

/* The places include grid lines and corners, and the headings exact axes and diagonals. */
TEST(rays_end_where_the_games_do) {
    Level level = same_level();
    for (int y = 0; y < TOP_VIEW_SIZE; y += 16)
        for (int x = 0; x < TOP_VIEW_SIZE; x += 16) {
            if (!body_fits(x, y)) continue;
            for (int angle = 0; angle < 360; angle++)
                assert_same_hit(&level, (Vector){x, y}, heading_of(angle + 0.37));
            for (int way = 0; way < 9; way++) {
                int east = way % 3 - 1, south = way / 3 - 1;
                if (east || south) assert_same_hit(&level, (Vector){x, y}, (Vector){east, south});
            }
        }
    level_free(&level);
}

/* The first corner is where two walls touch, and the second is the tip of one. */
TEST(no_ray_slips_through_a_corner) {
    for (int degrees = 1; degrees < 90; degrees++)
        for (int back = 1; back < CELL_SIZE; back++) {
            Vector heading = heading_of(degrees);
            Vector between = along((Vector){320, 320}, heading, -back);
            Vector at_tip = along((Vector){128, 128}, heading, -back);
            assert_near(cast_ray(between, heading).distance, back, 1e-9);
            assert_near(cast_ray(at_tip, heading).distance, back, 1e-9);
        }
}

TEST(a_wall_faced_squarely_has_one_height) {
    for (int aside = -30; aside <= 30; aside++) {
        Hit hit = cast_ray((Vector){192, 400}, heading_of(180 + aside * 0.5));
        assert_near(wall_height(hit.distance * cos(radians(aside * 0.5))), 311.77, 0.01);
    }
}

TEST(walking_slides_along_a_wall_alike_at_any_frame_rate) {
    const Uint8 held[SDL_NUM_SCANCODES] = {[SDL_SCANCODE_UP] = 1};
    for (int rate = 10; rate <= 1000; rate *= 10) {
        Player player = {{96, 416}, 60};
        for (int frame = 0; frame < rate; frame++) move_player(&player, held, 1.0 / rate);
        assert_near(player.position.x, 160, 1e-6);
        assert_near(player.position.y, 432, 0);
    }
}

TEST(wandering_never_enters_a_wall_or_jumps) {
    Uint8 held[SDL_NUM_SCANCODES] = {[SDL_SCANCODE_UP] = 1};
    Player player = START;
    for (int frame = 0; frame < 50000; frame++) {
        Vector from = player.position;
        held[SDL_SCANCODE_RIGHT] = frame % 37 < frame % 11;
        move_player(&player, held, LONGEST_FRAME);
        assert_true(body_fits(player.position.x, player.position.y));
        assert_between(hypot(player.position.x - from.x, player.position.y - from.y), 0, 12.801);
    }
}

TEST(it_is_at_most_250_lines) {
    FILE *file = fopen("src/first/first.c", "r");
    assert_non_null(file);
    int lines = 0;
    for (int letter; (letter = fgetc(file)) != EOF;) lines += letter == '\n';
    fclose(file);
    assert_in_range(lines, 1, 250);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rays_end_where_the_games_do),
        cmocka_unit_test(no_ray_slips_through_a_corner),
        cmocka_unit_test(a_wall_faced_squarely_has_one_height),
        cmocka_unit_test(walking_slides_along_a_wall_alike_at_any_frame_rate),
        cmocka_unit_test(wandering_never_enters_a_wall_or_jumps),
        cmocka_unit_test(it_is_at_most_250_lines),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
