/* The cone of tangents to a sphere, and its traps. */
#include "base/random.h"
#include "math/tangent.h"
#include "support/testing.h"

static const Sphere sphere = {{5, 0, 0}, 3};
static const Vec3 origin = {0, 0, 0};

static float closest_pass(Sphere ball, Vec3 from, Vec3 direction) {
    return vec3_length(vec3_reject(vec3_subtract(ball.center, from), direction));
}

static Vec3 random_point(Random *random) {
    float x = random_between(random, -8, 8), y = random_between(random, -8, 8);
    return vec3(x, y, random_between(random, -8, 8));
}

TEST(the_three_four_five_cone) {
    TangentCone cone = tangent_cone(origin, sphere);
    assert_near(cone.length, 4, 1e-5);
    assert_vec3_near(tangent_cone_toward(cone, vec3(9, 1, 0)), vec3(0.8f, 0.6f, 0), 1e-5);
    assert_vec3_near(tangent_cone_toward(cone, vec3(9, 0, -1)), vec3(0.8f, 0, -0.6f), 1e-5);
    assert_vec3_near(tangent_cone_toward(cone, vec3(9, -0.3f, 0.4f)), vec3(0.8f, -0.36f, 0.48f),
                     1e-5);
}

TEST(there_is_none_from_on_or_inside) {
    assert_false(tangent_cone(vec3(2, 0, 0), sphere).exists);
    assert_false(tangent_cone(vec3(4, 1, 1), sphere).exists);
    assert_false(tangent_cone(sphere.center, sphere).exists);
    assert_true(tangent_cone(vec3(1.99f, 0, 0), sphere).exists);
}

TEST(the_tangent_grazes_in_the_targets_plane_and_on_its_side) {
    Random random = {7};
    for (int trial = 0; trial < 2000; trial++) {
        Vec3 from = random_point(&random), target = random_point(&random);
        TangentCone cone = tangent_cone(from, sphere);
        if (!cone.exists) continue;
        Vec3 direction = tangent_cone_toward(cone, target), offset = vec3_subtract(target, from);
        assert_near(vec3_length(direction), 1, 1e-5);
        assert_near(vec3_distance(vec3_along(from, direction, cone.length), sphere.center), 3,
                    1e-4);
        assert_near(closest_pass(sphere, from, direction), 3, 1e-4);
        assert_near(vec3_dot(direction, vec3_normalize(vec3_cross(cone.axis, offset))), 0, 1e-4);
        assert_true(vec3_dot(vec3_reject(direction, cone.axis), offset) > 0);
    }
}

TEST(three_in_line_still_give_a_tangent) {
    const Vec3 points[] = {{0, 0, 0}, {5, 0, 7}, {5, 0, -7}, {1.1f, 2.3f, 3.7f}};
    const float shares[] = {0, 1, 1.7f, 100, -2};
    for (int point = 0; point < 4; point++)
        for (int share = 0; share < 5; share++) {
            Vec3 from = points[point], target = vec3_lerp(from, sphere.center, shares[share]);
            Vec3 direction = tangent_cone_toward(tangent_cone(from, sphere), target);
            assert_near(vec3_length(direction), 1, 1e-4);
            assert_near(closest_pass(sphere, from, direction), 3, 1e-3);
        }
}

TEST(a_ray_enters_a_sphere_only_ahead) {
    assert_near(sphere_ray_entry(sphere, origin, vec3(2, 0, 0)), 1, 1e-6);
    assert_true(isinf(sphere_ray_entry(sphere, origin, vec3(-1, 0, 0))));
    assert_true(isinf(sphere_ray_entry(sphere, vec3(0, 2.2f, 2.2f), vec3(1, 0, 0))));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_three_four_five_cone),
        cmocka_unit_test(there_is_none_from_on_or_inside),
        cmocka_unit_test(the_tangent_grazes_in_the_targets_plane_and_on_its_side),
        cmocka_unit_test(three_in_line_still_give_a_tangent),
        cmocka_unit_test(a_ray_enters_a_sphere_only_ahead),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
