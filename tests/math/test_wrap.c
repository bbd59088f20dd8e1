#include "math/angle.h"
#include "math/wrap.h"
#include "support/testing.h"

static const Circle unit = {{0, 0}, 1};

TEST(the_way_round_the_unit_circle_has_the_known_length) {
    for (int side = SIDE_LEFT; side <= SIDE_RIGHT; side += 2) {
        Course course = wrap_round(vec3(-2, 0, 0), unit, side, vec3(2, 0, 0));
        assert_near(course.length, 4.511299, 1e-5);
        assert_near(course.arc_start, sqrt(3), 1e-5);
        assert_near(wrap_turn(&course, course.length), 60, 1e-3);
        assert_vec3_near(wrap_point(&course, course.length / 2), vec3(0, side, 0), 1e-5);
    }
}

TEST(there_is_no_course_from_or_to_the_inside) {
    assert_near(wrap_round(vec3(0.5f, 0, 0), unit, SIDE_LEFT, vec3(2, 0, 0)).length, 0, 0);
    assert_near(wrap_round(vec3(-2, 0, 0), unit, SIDE_LEFT, vec3(1, 0, 0)).length, 0, 0);
}

TEST(a_climbing_course_is_even_smooth_and_outside_its_circle) {
    const float step = 0.01f;
    const Vec3 from = {-3, 0.4f, 0.5f}, to = {0.6f, 1.3f, 2.5f};
    Course course = wrap_round(from, unit, SIDE_LEFT, to);
    assert_between(wrap_turn(&course, course.length), 130, 140);
    assert_vec3_near(wrap_point(&course, course.length), to, 1e-4);
    for (int index = 0; index * step < course.length + 1; index++) {
        float distance = index * step;
        Vec3 here = wrap_point(&course, distance);
        Vec3 moved = vec3_subtract(wrap_point(&course, distance + step), here);
        assert_vec3_near(vec3_scale(moved, 1 / step), wrap_direction(&course, distance), step);
        assert_near(vec3_length(moved), step, 1e-5);
        assert_near(here.z, lerp(from.z, to.z, distance / course.length), 1e-4);
        assert_true(vec2_length(vec3_plan(here)) > 0.9999f);
    }
}

TEST(pieces_break_at_both_ends_of_the_arc_and_along_it) {
    Course course = wrap_round(vec3(-2, 0, 0), unit, SIDE_LEFT, vec3(2, 0, 0));
    const float turns[] = {0, 25, 50, 60};
    float distance = 0;
    for (int piece = 0; piece < 4; piece++) {
        distance = wrap_piece_end(&course, distance, 25);
        assert_near(distance, course.arc_start + turns[piece] * RADIANS_PER_DEGREE, 1e-5);
    }
    assert_true(isinf(wrap_piece_end(&course, distance, 25)));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_way_round_the_unit_circle_has_the_known_length),
        cmocka_unit_test(there_is_no_course_from_or_to_the_inside),
        cmocka_unit_test(a_climbing_course_is_even_smooth_and_outside_its_circle),
        cmocka_unit_test(pieces_break_at_both_ends_of_the_arc_and_along_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
