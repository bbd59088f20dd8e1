/* The ray walk, the ground and lines through the level, against geometry worked out another way. */
#include "base/random.h"
#include "support/levels.h"
#include "support/testing.h"
#include "world/cast.h"
#include "world/walk.h"

#include <stdlib.h>

#define ROOM "######\n#@...#\n#....#\n#....#\n#....#\n######\n"

static const char mixed[] = "ceiling_height = 3\n"
                            "########\n#@.....#\n#..O.#.#\n#...#..#\n##D#...#\n#..#...#\n"
                            "#..D...#\n########\n"
                            "[floor]\n........\n.0>>4.3.\n........\n......2.\n......v.\n"
                            ".1....6.\n........\n........\n"
                            "[terrain]\n000000000\n000000000\n012100000\n003100000\n000002100\n"
                            "000013000\n000001200\n000000000\n000000000\n"
                            "[ceiling]\n........\n..**.9..\n..**....\n.a......\n.....t..\n"
                            ".7...c*.\n........\n........\n"
                            "[things]\npillar 5 5 radius=0.9\npillar 1 2.5 radius=0.3\n";

/* A weighted mean of the triangle's three corners. */
static double mean_of_corners(const Level *level, double x, double y) {
    const float *corner = level_cell(level, (int)floor(x), (int)floor(y))->corner;
    double east = x - floor(x), south = y - floor(y);
    return (1 - fmax(east, south)) * corner[NORTH_WEST] + fmin(east, south) * corner[SOUTH_EAST] +
           fabs(east - south) * corner[east > south ? NORTH_EAST : SOUTH_WEST];
}

static const float HAIR = 0.002f;

/* Knows nothing of the walk or of the cells' pillar lists. A door is given a thickness of HAIR. */
static HitKind matter_at(const Level *level, const float *openings, Vec3 point) {
    const Cell *cell = level_cell(level, (int)floorf(point.x), (int)floorf(point.y));
    if (cell->kind == CELL_WALL) return HIT_WALL;
    if (point.z < mean_of_corners(level, point.x, point.y)) return HIT_GROUND;
    if (point.z > cell->ceiling) return cell->sky ? HIT_SKY : HIT_CEILING;
    for (int index = 0; index < level->pillar_count; index++) {
        Circle circle = level->pillars[index].circle;
        if (vec2_distance(circle.center, vec3_plan(point)) < circle.radius) return HIT_PILLAR;
    }
    if (cell->kind != CELL_DOOR) return HIT_NOTHING;
    const Door *door = &level->doors[cell->door];
    float east = point.x - (float)door->column, south = point.y - (float)door->row;
    bool in_panel = fabsf((door->along_x ? south : east) - 0.5f) < HAIR &&
                    (door->along_x ? east : south) < 1 - openings[cell->door];
    return in_panel ? HIT_DOOR : HIT_NOTHING;
}

static Vec3 random_point(Random *random) {
    float x = random_between(random, 1, 7), y = random_between(random, 1, 7);
    return vec3(x, y, random_between(random, -0.5f, 4));
}

static void check_hit_is_on_a_surface(const Level *level, const float *openings, Hit hit) {
    HitKind behind = matter_at(level, openings, vec3_along(hit.point, hit.normal, -HAIR / 20));
    if (hit.kind == HIT_WALL) /* or the face of a step in the floor or the ceiling */
        assert_true(behind == HIT_WALL || behind == HIT_GROUND || behind == HIT_CEILING);
    else
        assert_int_equal(behind, hit.kind);
    assert_near(vec3_length(hit.normal), 1, 1e-5);
}

/* It may brush a door's made-up thickness, but never pass through the panel. */
static void check_way_is_clear(const Level *level, const float *openings, Vec3 from, Vec3 to) {
    int steps = (int)(vec3_distance(from, to) / HAIR);
    for (int step = 0; step < steps; step++) {
        Vec3 point = vec3_lerp(from, to, (float)step / (float)steps);
        HitKind matter = matter_at(level, openings, point);
        if (matter != HIT_DOOR) {
            assert_int_equal(matter, HIT_NOTHING);
            continue;
        }
        bool along_x = level->doors[level_cell_at(level, vec3_plan(point))->door].along_x;
        float plane = floorf(along_x ? point.y : point.x) + 0.5f;
        float share =
            along_x ? (plane - from.y) / (to.y - from.y) : (plane - from.x) / (to.x - from.x);
        if (share > 0 && share < 0.999f)
            assert_int_equal(matter_at(level, openings, vec3_lerp(from, to, share)), HIT_NOTHING);
    }
}

TEST(a_cast_stops_at_the_first_matter_that_small_steps_find) {
    Level level = level_from_text(mixed);
    const float openings[] = {0, 0.4f};
    int hits[HIT_SKY + 1] = {0};
    Random random = {7};
    for (int trial = 0; trial < 4000; trial++) {
        Vec3 from = random_point(&random), to = random_point(&random);
        if (matter_at(&level, openings, from) != HIT_NOTHING) continue;
        Hit hit = cast_line(&level, openings, from, to);
        hits[hit.kind]++;
        check_way_is_clear(&level, openings, from, hit.point);
        if (hit.kind == HIT_NOTHING) {
            assert_vec3_near(hit.point, to, 1e-5);
            continue;
        }
        check_hit_is_on_a_surface(&level, openings, hit);
        assert_true(vec3_dot(hit.normal, vec3_subtract(to, from)) < 0);
    }
    for (int kind = HIT_NOTHING; kind <= HIT_SKY; kind++) assert_true(hits[kind] >= 5);
    level_free(&level);
}

TEST(the_ground_is_two_flat_triangles) {
    Level level = level_from_text(mixed);
    Random random = {3};
    for (int trial = 0; trial < 2000; trial++) {
        Vec2 point = vec3_plan(random_point(&random));
        assert_near(ground_height(&level, point), mean_of_corners(&level, point.x, point.y), 1e-5);
        double height = mean_of_corners(&level, point.x, point.y), nudge = 1e-9;
        Vec2 slope = ground_slope(&level, point);
        assert_near(slope.x, (mean_of_corners(&level, point.x + nudge, point.y) - height) / nudge,
                    1e-4);
        assert_near(slope.y, (mean_of_corners(&level, point.x, point.y + nudge) - height) / nudge,
                    1e-4);
    }
    level_free(&level);
}

TEST(a_ramp_of_one_in_two_has_the_reference_normal) {
    Level level = level_from_file("maps/ramp.map");
    Hit hit = cast_line(&level, NULL, vec3(4, 3.5f, 1.5f), vec3(4, 3.5f, -1));
    assert_int_equal(hit.kind, HIT_GROUND);
    assert_vec3_near(hit.point, vec3(4, 3.5f, 0.5f), 1e-6);
    assert_vec3_near(hit.normal, vec3(-0.447214f, 0, 0.894427f), 1e-6);
    level_free(&level);
}

TEST(the_walk_passes_from_each_cell_to_a_neighbour_that_holds_the_ray) {
    Level level = level_from_text(ROOM);
    Random random = {5};
    for (int trial = 0; trial < 2000; trial++) {
        float x = random_between(&random, 1, 5), angle = random_between(&random, 0, 6.2832f);
        Vec2 origin = vec2(x, random_between(&random, 1, 5));
        Walk walk = walk_start(&level, origin, vec2(3 * cosf(angle), 3 * sinf(angle)));
        while (walk.cell->kind != CELL_WALL) {
            Walk before = walk;
            walk_step(&walk);
            assert_int_equal(abs(walk.column - before.column), walk.crossed_x);
            assert_int_equal(abs(walk.row - before.row), !walk.crossed_x);
            assert_ptr_equal(walk.cell, level_cell(&level, walk.column, walk.row));
            Vec2 middle = walk_within(&walk, (walk.enter + walk.leave) / 2);
            assert_between(middle.x, -1e-5, 1 + 1e-5);
            assert_between(middle.y, -1e-5, 1 + 1e-5);
        }
    }
    level_free(&level);
}

TEST(rays_along_axes_and_through_corners_from_an_eye_on_the_grid_lines) {
    Level level = level_from_text(ROOM);
    for (int east = -1; east <= 1; east++) {
        for (int south = -1; south <= 1; south++) {
            Vec3 eye = vec3(3, 3, 0.5f), direction = vec3((float)east, (float)south, 0);
            Hit hit = cast_line(&level, NULL, eye, vec3_along(eye, direction, 8));
            assert_int_equal(hit.kind, east || south ? HIT_WALL : HIT_NOTHING);
            assert_vec3_near(hit.point, vec3_along(eye, direction, 2), 1e-6);
        }
    }
    level_free(&level);
}

TEST(nothing_slips_between_walls_that_touch_at_a_corner_or_between_double_doors) {
    Level level = level_from_text("@#.\n#.#\n.#.");
    for (int corner = 0; corner < 4; corner++) {
        Vec3 middle = vec3(1.5f, 1.5f, 0.5f);
        Vec3 outer = vec3(corner & 1 ? 2.5f : 0.5f, corner & 2 ? 2.5f : 0.5f, 0.5f);
        assert_near(cast_line(&level, NULL, middle, outer).share, 0.5, 1e-6);
        assert_near(cast_line(&level, NULL, outer, middle).share, 0.5, 1e-6);
    }
    level_free(&level);
    level = level_from_text("@...\n#DD#\n....");
    assert_int_equal(cast_line(&level, NULL, vec3(2, 0.5f, 0.5f), vec3(2, 2.5f, 0.5f)).kind,
                     HIT_DOOR);
    level_free(&level);
}

TEST(a_pillar_counts_only_once_the_walk_has_reached_it) {
    /* The ray starts in a cell that the pillar overlaps, but meets the wall before the pillar. */
    Level level = level_from_text("@...\n.#..\n....\n....\n[things]\npillar 2.2 2 radius=1.3");
    assert_int_equal(level_cell(&level, 0, 1)->pillar_count, 1);
    Hit hit = cast_line(&level, NULL, vec3(0.5f, 1.1f, 0.5f), vec3(3.5f, 1.1f, 0.5f));
    assert_int_equal(hit.kind, HIT_WALL);
    assert_near(hit.point.x, 1, 1e-6);
    level_free(&level);
}

TEST(a_line_from_outside_the_level_stops_at_once) {
    Level level = level_from_text("@.");
    Hit hit = cast_line(&level, NULL, vec3(-50, 900, 0.5f), vec3(1, 0.5f, 0.5f));
    assert_true(hit.kind == HIT_WALL && hit.share == 0);
    level_free(&level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cast_stops_at_the_first_matter_that_small_steps_find),
        cmocka_unit_test(the_ground_is_two_flat_triangles),
        cmocka_unit_test(a_ramp_of_one_in_two_has_the_reference_normal),
        cmocka_unit_test(the_walk_passes_from_each_cell_to_a_neighbour_that_holds_the_ray),
        cmocka_unit_test(rays_along_axes_and_through_corners_from_an_eye_on_the_grid_lines),
        cmocka_unit_test(
            nothing_slips_between_walls_that_touch_at_a_corner_or_between_double_doors),
        cmocka_unit_test(a_pillar_counts_only_once_the_walk_has_reached_it),
        cmocka_unit_test(a_line_from_outside_the_level_stops_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
