#include "base/random.h"
#include "math/angle.h"
#include "math/tangent.h"
#include "support/testing.h"

static const Circle UNIT = {{0, 0}, 1};

static Circle random_circle(Random *random) {
    float x = random_between(random, -8, 8);
    float y = random_between(random, -8, 8);
    return (Circle){{x, y}, random_between(random, 0.05f, 3)};
}

/* Facing east, the right hand is south: toward +y. */
TEST(the_three_four_five_triangle) {
    Circle circle = {{5, 0}, 3};
    for (int side = SIDE_LEFT; side <= SIDE_RIGHT; side += 2) {
        Tangent tangent = tangent_from_point(vec2(0, 0), circle, side);
        assert_true(tangent.exists);
        assert_near(tangent.length, 4, 1e-6);
        assert_vec2_near(tangent.from, vec2(0, 0), 0);
        assert_vec2_near(tangent.to, vec2(3.2f, 2.4f * side), 1e-6);
        assert_vec2_near(tangent.direction, vec2(0.8f, 0.6f * side), 1e-6);
    }
}

TEST(there_is_no_tangent_from_on_or_inside_a_circle) {
    assert_false(tangent_from_point(vec2(1, 0), UNIT, SIDE_LEFT).exists);
    assert_false(tangent_from_point(vec2(0.3f, 0.3f), UNIT, SIDE_RIGHT).exists);
    assert_false(tangent_from_point(UNIT.center, UNIT, SIDE_RIGHT).exists);
    assert_true(tangent_from_point(vec2(1.0001f, 0), UNIT, SIDE_LEFT).exists);
}

TEST(the_way_round_a_circle_follows_the_arc_not_the_chord) {
    for (int side = SIDE_LEFT; side <= SIDE_RIGHT; side += 2) {
        Tangent in = tangent_from_point(vec2(-2, 0), UNIT, side);
        Tangent out = tangent_between(UNIT, side, (Circle){{2, 0}, 0}, side);
        float degrees = tangent_arc_degrees(UNIT, side, in.to, out.from);
        assert_near(in.length + degrees * RADIANS_PER_DEGREE + out.length, 4.511299, 1e-5);
        assert_near(tangent_arc_degrees(UNIT, -side, in.to, out.from), 300, 1e-3);
        assert_true(circle_meets_segment((Circle){UNIT.center, 0.9f}, in.to, out.from));
    }
}

TEST(overlapping_circles_have_only_outer_tangents_and_nested_ones_none) {
    Circle overlapping = {{1.5f, 0}, 1}, nested = {{0.2f, 0}, 0.5f};
    assert_near(tangent_between(UNIT, SIDE_LEFT, overlapping, SIDE_LEFT).length, 1.5, 1e-6);
    assert_false(tangent_between(UNIT, SIDE_LEFT, overlapping, SIDE_RIGHT).exists);
    assert_false(tangent_between(UNIT, SIDE_LEFT, nested, SIDE_LEFT).exists);
    assert_false(tangent_between(UNIT, SIDE_LEFT, UNIT, SIDE_LEFT).exists);
}

static void assert_touches(Circle circle, Side side, Vec2 point, Vec2 direction) {
    Vec2 spoke = vec2_subtract(point, circle.center);
    assert_near(vec2_dot(direction, spoke), 0, 1e-5);
    assert_near(vec2_cross(direction, spoke), side * circle.radius, 1e-5);
}

TEST(every_tangent_touches_both_circles_on_the_sides_asked_for) {
    Random random = {3};
    for (int trial = 0; trial < 8000; trial++) {
        Circle first = random_circle(&random);
        Circle second = random_circle(&random);
        Side leave = trial & 1 ? SIDE_LEFT : SIDE_RIGHT, pass = trial & 2 ? SIDE_LEFT : SIDE_RIGHT;
        Tangent tangent = tangent_between(first, leave, second, pass);
        float least =
            leave == pass ? fabsf(first.radius - second.radius) : first.radius + second.radius;
        assert_int_equal(tangent.exists, vec2_distance(first.center, second.center) > least);
        if (!tangent.exists) continue;
        assert_touches(first, leave, tangent.from, tangent.direction);
        assert_touches(second, pass, tangent.to, tangent.direction);
        assert_vec2_near(vec2_along(tangent.from, tangent.direction, tangent.length), tangent.to,
                         1e-4);
        assert_vec2_near(tangent_between(second, -pass, first, -leave).to, tangent.from, 1e-5);
    }
}

TEST(a_bolt_aimed_along_a_grown_circle_grazes_the_pillar) {
    const float bolt_radius = 0.03f, margin = 0.02f;
    Circle pillar = {{40, 9}, 0.35f}, grown = {pillar.center, pillar.radius + bolt_radius + margin};
    Vec2 muzzle = {2, 3};
    Vec2 end = vec2_along(muzzle, tangent_from_point(muzzle, grown, SIDE_LEFT).direction, 60);
    Vec2 nearest = segment_nearest(muzzle, end, pillar.center);
    assert_near(vec2_distance(nearest, pillar.center) - pillar.radius, bolt_radius + margin, 1e-4);
}

TEST(a_ray_enters_a_circle_only_ahead_of_it) {
    assert_near(circle_ray_entry(UNIT, vec2(-5, 0), vec2(2, 0)), 2, 1e-6);
    assert_near(circle_ray_entry(UNIT, vec2(-500, 0.6f), vec2(1, 0)), 499.2, 1e-4);
    assert_true(isinf(circle_ray_entry(UNIT, vec2(5, 0), vec2(1, 0))));
    assert_true(isinf(circle_ray_entry(UNIT, vec2(-5, 1), vec2(1, 0))));
    assert_true(isinf(circle_ray_entry(UNIT, vec2(0, 0), vec2(1, 0))));
}

TEST(the_nearest_point_of_a_segment_stays_on_it) {
    assert_vec2_near(segment_nearest(vec2(0, 0), vec2(4, 0), vec2(1, 3)), vec2(1, 0), 0);
    assert_vec2_near(segment_nearest(vec2(0, 0), vec2(4, 0), vec2(9, 3)), vec2(4, 0), 0);
    assert_vec2_near(segment_nearest(vec2(2, 2), vec2(2, 2), vec2(9, 3)), vec2(2, 2), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_three_four_five_triangle),
        cmocka_unit_test(there_is_no_tangent_from_on_or_inside_a_circle),
        cmocka_unit_test(the_way_round_a_circle_follows_the_arc_not_the_chord),
        cmocka_unit_test(overlapping_circles_have_only_outer_tangents_and_nested_ones_none),
        cmocka_unit_test(every_tangent_touches_both_circles_on_the_sides_asked_for),
        cmocka_unit_test(a_bolt_aimed_along_a_grown_circle_grazes_the_pillar),
        cmocka_unit_test(a_ray_enters_a_circle_only_ahead_of_it),
        cmocka_unit_test(the_nearest_point_of_a_segment_stays_on_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
