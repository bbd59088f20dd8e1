#include "base/random.h"
#include "math/angle.h"
#include "support/testing.h"

static const double RADIANS = 3.14159265358979323846 / 180;

TEST(right_angles_are_exact) {
    const Vec2 compass[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    for (int quarter = -12; quarter <= 12; quarter++)
        assert_vec2_near(angle_direction(90.0f * quarter), compass[(quarter + 12) % 4], 0);
    assert_near(angle_of(compass[0]), 0, 0);
    assert_near(angle_of(compass[1]), 90, 0);
    assert_near(angle_of(compass[2]), 180, 0);
    assert_near(angle_of(compass[3]), -90, 0);
}

TEST(directions_agree_with_the_c_library) {
    Random random = {1};
    for (int trial = 0; trial < 20000; trial++) {
        float span = trial % 2 ? 400 : 1e6f, degrees = random_between(&random, -span, span);
        double tolerance = fabsf(degrees) < 720 ? 1e-7 : 4e-7;
        assert_near(angle_cosine(degrees), cos(degrees * RADIANS), tolerance);
        assert_near(angle_sine(degrees), sin(degrees * RADIANS), tolerance);
    }
}

TEST(angles_of_vectors_agree_with_the_c_library_at_any_length) {
    Random random = {2};
    const float lengths[] = {1e-20f, 1, 1e20f};
    for (int trial = 0; trial < 20000; trial++) {
        float x = random_between(&random, -1, 1) * lengths[trial % 3];
        float y = random_between(&random, -1, 1) * lengths[trial % 3];
        assert_near(angle_of(vec2(x, y)), atan2((double)y, (double)x) / RADIANS, 1e-5);
    }
    assert_near(angle_of(vec2(0, 0)), 0, 0);
}

TEST(wrapping_never_gives_360) {
    assert_near(angle_wrap(360), 0, 0);
    assert_near(angle_wrap(-1e-9f), 0, 0);
    assert_near(angle_wrap(-90), 270, 0);
    assert_near(angle_wrap(725), 5, 0);
    assert_false(signbit(angle_wrap(-360)));
}

TEST(a_difference_takes_the_short_way) {
    assert_near(angle_difference(350, 10), 20, 0);
    assert_near(angle_difference(10, 350), -20, 0);
    assert_near(angle_difference(-170, 890), -20, 0);
    assert_near(fabsf(angle_difference(0, 180)), 180, 0);
}

TEST(the_angle_between_vectors_is_precise_at_both_ends) {
    assert_near(angle_between(vec3(1, 0, 0), vec3(5, 5e-5f, 0)), 1e-5 / RADIANS, 1e-8);
    assert_near(angle_between(vec3(1, 2, 3), vec3(-2, -4, -6)), 180, 0);
    assert_near(angle_between(VEC3_UP, vec3(-0.447214f, 0, 0.894427f)), 26.565, 1e-3);
}

TEST(an_aim_faces_south_at_90_and_rises_with_pitch) {
    assert_vec3_near(angle_aim(90, 0), vec3(0, 1, 0), 0);
    assert_vec3_near(angle_aim(180, 30), vec3(-0.8660254f, 0, 0.5f), 1e-6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(right_angles_are_exact),
        cmocka_unit_test(directions_agree_with_the_c_library),
        cmocka_unit_test(angles_of_vectors_agree_with_the_c_library_at_any_length),
        cmocka_unit_test(wrapping_never_gives_360),
        cmocka_unit_test(a_difference_takes_the_short_way),
        cmocka_unit_test(the_angle_between_vectors_is_precise_at_both_ends),
        cmocka_unit_test(an_aim_faces_south_at_90_and_rises_with_pitch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
