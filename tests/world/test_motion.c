#include "base/random.h"
#include "math/angle.h"
#include "support/levels.h"
#include "support/play.h"
#include "support/testing.h"
#include "world/ground.h"
#include "world/motion.h"

#include <string.h>

#define SECONDS (1.0f / 60)
#define RADIUS 0.25f
#define ROOM PLAY_ROOM "player 1.5 1.5\n"
#define LANE "########\n#@.....#\n#......#\n########\n"
#define LANE_LAYER(name, row) "[" name "]\n########\n#" row "#\n#" row "#\n########\n"

static Mover standing_at(const Level *level, float x, float y) {
    return (Mover){vec3(x, y, ground_height(level, vec2(x, y))), RADIUS, 0.7f, 0, true};
}

static Motion push(const Level *level, Mover *mover, Vec2 wish, int ticks) {
    Motion motion = {0};
    for (; ticks > 0; ticks--)
        motion = motion_move(mover, wish, SECONDS, &(Surroundings){.level = level});
    return motion;
}

static Vec3 end_of_walk(const char *map, Vec2 start, Vec2 wish, int ticks) {
    Level level = level_from_text(map);
    Mover mover = standing_at(&level, start.x, start.y);
    push(&level, &mover, wish, ticks);
    level_free(&level);
    return mover.position;
}

static Vec3 end_of_lane(const char *map) {
    return end_of_walk(map, vec2(1.5f, 1.5f), vec2(0.1f, 0), 120);
}

TEST(a_wall_stops_the_rim_at_any_speed) {
    assert_vec3_near(end_of_lane(LANE), vec3(6.75f, 1.5f, 0), 1e-4);
    assert_near(end_of_walk(ROOM "pillar 4 4 radius=0.05", vec2(2, 4), vec2(40, 0), 1).x, 3.7,
                1e-4);
}

TEST(sliding_along_a_wall_loses_nothing_at_its_seams) {
    Vec3 end = end_of_walk(ROOM, vec2(1.5f, 1.25f), vec2(0.07f, -0.07f), 70);
    assert_vec3_near(end, vec3(6.4f, 1.25f, 0), 1e-4);
}

TEST(a_pillar_is_slid_round) {
    Vec3 end = end_of_walk(ROOM "pillar 4 4 radius=0.5", vec2(2, 4.1f), vec2(0.1f, 0), 90);
    assert_vec3_near(end, vec3(6.75f, 4.75f, 0), 0.03);
}

TEST(a_gap_must_be_wider_than_the_body) {
    const char *narrow = ROOM "pillar 4 3.455 radius=0.3\npillar 4 4.545 radius=0.3";
    const char *wide = ROOM "pillar 4 3.445 radius=0.3\npillar 4 4.555 radius=0.3";
    assert_between(end_of_walk(narrow, vec2(2, 4.1f), vec2(0.1f, 0), 200).x, 3.5, 4);
    assert_near(end_of_walk(wide, vec2(2, 4.1f), vec2(0.1f, 0), 200).x, 6.75, 1e-3);
}

TEST(walls_that_touch_at_a_corner_are_closed) {
    Vec3 end = end_of_walk("####\n#@##\n##.#\n####\n", vec2(1.5f, 1.5f), vec2(0.07f, 0.07f), 60);
    assert_vec3_near(end, vec3(1.75f, 1.75f, 0), 1e-4);
}

TEST(steps_are_climbed_up_to_a_quarter) {
    assert_vec3_near(end_of_lane(LANE LANE_LAYER("floor", "024688")), vec3(6.75f, 1.5f, 1), 1e-4);
    assert_vec3_near(end_of_lane(LANE LANE_LAYER("floor", "003333")), vec3(2.75f, 1.5f, 0), 1e-4);
}

TEST(a_staircase_can_be_taken_on_the_diagonal) {
    const char *map =
        "#####\n#@..#\n#...#\n#...#\n#####\n[floor]\n#####\n#024#\n#246#\n#468#\n#####";
    assert_near(end_of_walk(map, vec2(1.5f, 1.5f), vec2(0.06f, 0.06f), 60).z, 1, 1e-4);
}

TEST(slopes_are_climbed_up_to_45_degrees) {
    assert_near(end_of_lane(LANE LANE_LAYER("floor", "00>>gg")).z, 2, 1e-4);
    assert_near(end_of_lane(LANE LANE_LAYER("floor", "00>>hh")).z, 0, 1e-4);
}

TEST(zigzags_gain_no_height_on_a_steep_slope) {
    Level level = level_from_text(LANE LANE_LAYER("floor", "00>>hh"));
    Mover mover = standing_at(&level, 3.5f, 1.5f);
    float start = mover.position.z;
    for (int leg = 0; leg < 200; leg++)
        push(&level, &mover, vec2(0.01f, leg % 2 ? 0.1f : -0.1f), 8);
    assert_near(mover.position.z, start, 1e-3);
    push(&level, &mover, vec2(-0.1f, 0), 30);
    assert_near(mover.position.z, 0, 1e-6);
    level_free(&level);
}

TEST(running_downhill_keeps_to_the_ground) {
    Level level = level_from_text(LANE LANE_LAYER("floor", "g<<000"));
    Mover mover = standing_at(&level, 1.5f, 1.5f);
    for (int tick = 0; tick < 50; tick++) {
        assert_near(push(&level, &mover, vec2(0.1f, 0), 1).stepped, 0, 0);
        assert_near(mover.position.z, ground_height(&level, vec3_plan(mover.position)), 0);
    }
    level_free(&level);
}

TEST(low_ceilings_block) {
    assert_near(end_of_lane(LANE LANE_LAYER("ceiling", "886888")).x, 6.75, 1e-4);
    assert_near(end_of_lane(LANE LANE_LAYER("ceiling", "885888")).x, 2.75, 1e-4);
    const char *wedge = LANE LANE_LAYER("floor", "0>>>>4") LANE_LAYER("ceiling", "88888g");
    assert_between(end_of_lane(wedge).z, 0.28, 0.302);
}

TEST(a_fall_ends_clear_of_the_ledge) {
    Level level = level_from_text(LANE LANE_LAYER("floor", "880000"));
    Mover mover = standing_at(&level, 2.99f, 1.5f);
    push(&level, &mover, vec2(0.02f, 0), 1);
    assert_false(mover.on_ground);
    float landing_speed = 0;
    for (int tick = 0; tick < 60; tick++)
        landing_speed += push(&level, &mover, vec2(0, 0), 1).landing_speed;
    assert_near(landing_speed, sqrtf(2 * MOTION_GRAVITY), 0.25);
    assert_vec3_near(mover.position, vec3(3.25f, 1.5f, 0), 2e-3);
    level_free(&level);
}

static float clearance(const Level *level, Vec2 point) {
    float least = INFINITY;
    for (int index = 0; index < level->pillar_count; index++) {
        Circle circle = level->pillars[index].circle;
        least = min_float(least, vec2_distance(point, circle.center) - circle.radius);
    }
    for (int row = 0; row < level->height; row++)
        for (int column = 0; column < level->width; column++) {
            Vec2 nearest = {clamp_float(point.x, column, column + 1),
                            clamp_float(point.y, row, row + 1)};
            if (level_cell(level, column, row)->kind == CELL_WALL)
                least = min_float(least, vec2_distance(point, nearest));
        }
    return least;
}

static Vec2 random_wish(Random *random) {
    return vec2_scale(angle_direction(random_between(random, 0, 360)), 0.1f);
}

static Level cluttered_level(Random *random) {
    char text[1024] =
        "########\n#@.....#\n#..#...#\n#....#.#\n#.#....#\n#...#..#\n#......#\n########\n[things]\n";
    int length = 9 * 8 + 9;
    for (int pillar = 0; pillar < 6; pillar++) {
        float x = random_between(random, 2.5f, 6.9f), y = random_between(random, 1.1f, 6.9f);
        length += snprintf(text + length, sizeof text - length, "pillar %f %f radius=%f\n", x, y,
                           random_between(random, 0.05f, 0.7f));
    }
    return level_from_text(text);
}

/* A move that never goes against the wish cannot take back an earlier one, which is what shaking
 * is. */
TEST(in_any_clutter_a_body_neither_overlaps_nor_shakes) {
    Random random = {1};
    for (int layout = 0; layout < 60; layout++) {
        Level level = cluttered_level(&random);
        Mover mover = standing_at(&level, 1.5f, 1.5f);
        Vec2 wish = {0, 0};
        for (int tick = 0; tick < 1500; tick++) {
            if (tick % 50 == 0) wish = random_wish(&random);
            Vec2 before = vec3_plan(mover.position);
            push(&level, &mover, wish, 1);
            Vec2 moved = vec2_subtract(vec3_plan(mover.position), before);
            assert_between(vec2_dot(moved, wish), -1e-7, 0.01001);
            assert_between(clearance(&level, vec3_plan(mover.position)), RADIUS - 1e-3, 10);
        }
        level_free(&level);
    }
}

static Level stepped_level(Random *random) {
    char text[] = ROOM "[floor]\n" PLAY_ROOM_GRID;
    for (char *glyph = strstr(text, "[floor]"); *glyph; glyph++)
        if (*glyph == '.') *glyph = (char)('0' + random_below(random, 5));
    return level_from_text(text);
}

TEST(among_any_steps_and_ledges_a_body_does_not_shake) {
    Random random = {2};
    for (int layout = 0; layout < 60; layout++) {
        Level level = stepped_level(&random);
        Mover mover = standing_at(&level, 3.5f, 3.5f);
        Vec2 wish = {0, 0};
        for (int tick = 0; tick < 1500; tick++) {
            if (tick % 50 == 0) wish = random_wish(&random);
            Mover before = mover;
            push(&level, &mover, wish, 1);
            Vec2 moved = vec3_plan(vec3_subtract(mover.position, before.position));
            if (before.on_ground && mover.on_ground)
                assert_between(vec2_dot(moved, wish), -2e-6, 1);
        }
        level_free(&level);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wall_stops_the_rim_at_any_speed),
        cmocka_unit_test(sliding_along_a_wall_loses_nothing_at_its_seams),
        cmocka_unit_test(a_pillar_is_slid_round),
        cmocka_unit_test(a_gap_must_be_wider_than_the_body),
        cmocka_unit_test(walls_that_touch_at_a_corner_are_closed),
        cmocka_unit_test(steps_are_climbed_up_to_a_quarter),
        cmocka_unit_test(a_staircase_can_be_taken_on_the_diagonal),
        cmocka_unit_test(slopes_are_climbed_up_to_45_degrees),
        cmocka_unit_test(zigzags_gain_no_height_on_a_steep_slope),
        cmocka_unit_test(running_downhill_keeps_to_the_ground),
        cmocka_unit_test(low_ceilings_block),
        cmocka_unit_test(a_fall_ends_clear_of_the_ledge),
        cmocka_unit_test(in_any_clutter_a_body_neither_overlaps_nor_shakes),
        cmocka_unit_test(among_any_steps_and_ledges_a_body_does_not_shake),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
