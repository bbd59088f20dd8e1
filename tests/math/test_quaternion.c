#include "base/random.h"
#include "math/angle.h"
#include "math/quaternion.h"
#include "support/testing.h"

enum { TRIALS = 3000 };
static const Vec3 AHEAD = {1, 0, 0}, RIGHT = {0, 1, 0};

static Vec3 random_direction(Random *random) {
    float facing = random_between(random, 0, 360);
    return angle_aim(facing, random_between(random, -90, 90));
}

static Quaternion random_rotation(Random *random) {
    Vec3 axis = random_direction(random);
    return quaternion_about(axis, random_between(random, -360, 360));
}

static float degrees_apart(Quaternion a, Quaternion b) {
    return quaternion_angle(quaternion_multiply(a, quaternion_inverse(b)));
}

static Quaternion euler(float yaw, float pitch, float roll) {
    return quaternion_from_euler((EulerAngles){yaw, pitch, roll});
}

TEST(yaw_turns_right_pitch_raises_the_nose_and_roll_dips_the_right_side) {
    assert_vec3_near(quaternion_rotate(euler(90, 0, 0), AHEAD), RIGHT, 1e-6);
    assert_vec3_near(quaternion_rotate(euler(0, 90, 0), AHEAD), VEC3_UP, 1e-6);
    assert_vec3_near(quaternion_rotate(euler(0, 0, 90), RIGHT), vec3(0, 0, -1), 1e-6);
    assert_near(degrees_apart(euler(0, 30, 0), quaternion_about(RIGHT, -30)), 0, 1e-4);
}

TEST(pitch_and_roll_are_about_the_bodys_own_axes) {
    assert_vec3_near(quaternion_rotate(euler(120, 40, 75), AHEAD), angle_aim(120, 40), 1e-6);
}

TEST(a_product_does_the_first_rotation_and_then_the_second) {
    Random random = {1};
    for (int trial = 0; trial < TRIALS; trial++) {
        Quaternion first = random_rotation(&random);
        Quaternion second = random_rotation(&random);
        Vec3 vector = random_direction(&random), turned = quaternion_rotate(first, vector);
        assert_near(vec3_length(turned), 1, 1e-5);
        assert_vec3_near(quaternion_rotate(quaternion_inverse(first), turned), vector, 1e-5);
        assert_vec3_near(quaternion_rotate(quaternion_multiply(second, first), vector),
                         quaternion_rotate(second, turned), 1e-5);
    }
}

TEST(euler_angles_come_back_in_range_as_the_same_rotation) {
    Random random = {2};
    for (int trial = 0; trial < TRIALS; trial++) {
        Quaternion rotation = random_rotation(&random);
        EulerAngles angles = quaternion_to_euler(rotation);
        assert_between(angles.yaw, -180, 180);
        assert_between(angles.pitch, -90, 90);
        assert_between(angles.roll, -180, 180);
        assert_near(degrees_apart(quaternion_from_euler(angles), rotation), 0, 0.01);
    }
}

TEST(at_the_poles_yaw_takes_the_whole_turn) {
    for (int pole = -1; pole <= 1; pole += 2) {
        EulerAngles angles = quaternion_to_euler(euler(50, 90.0f * pole, 20));
        assert_near(angles.pitch, 90 * pole, 1e-3);
        assert_near(angles.roll, 0, 0);
        assert_near(angles.yaw, 50 - 20 * pole, 1e-3);
        for (int step = 0; step < 200; step++) {
            Quaternion near = euler(50, (90 - 0.001f * step) * pole, 20);
            assert_near(degrees_apart(quaternion_from_euler(quaternion_to_euler(near)), near), 0,
                        0.1);
        }
    }
}

TEST(an_integrated_quaternion_loops_where_added_angles_stick) {
    Quaternion looping = QUATERNION_IDENTITY, sticking = QUATERNION_IDENTITY;
    for (int degrees = 0; degrees < 180; degrees++) {
        looping = quaternion_normalize(quaternion_multiply(looping, euler(0, 1, 0)));
        EulerAngles angles = quaternion_to_euler(sticking);
        sticking = euler(angles.yaw, angles.pitch + 1, angles.roll);
    }
    assert_vec3_near(quaternion_rotate(looping, AHEAD), vec3(-1, 0, 0), 1e-4);
    assert_between(quaternion_to_euler(sticking).pitch, 88, 90);
}

static void assert_takes(Vec3 from, Vec3 to, double tolerance) {
    Quaternion rotation = quaternion_from_to(from, to);
    assert_vec3_near(quaternion_rotate(rotation, from), to, tolerance);
    assert_near(quaternion_angle(rotation), angle_between(from, to), 0.1);
}

TEST(from_to_copes_with_equal_opposite_and_overlong_vectors) {
    Random random = {3};
    assert_takes(VEC3_UP, vec3(0, 0, -1), 1e-6);
    for (int trial = 0; trial < TRIALS; trial++) {
        Vec3 from = random_direction(&random);
        Vec3 other = random_direction(&random);
        assert_takes(from, other, 1e-4);
        assert_takes(from, from, 1e-6);
        assert_takes(from, vec3_scale(from, 1.0000002f), 1e-6);
        assert_takes(from, vec3_scale(from, -1), 1e-6);
        assert_takes(from, vec3_normalize(vec3_along(vec3_scale(from, -1), other, 0.002f)), 2e-3);
    }
}

TEST(slerp_goes_the_short_way_at_an_even_rate) {
    Random random = {4};
    for (int trial = 0; trial < TRIALS; trial++) {
        Quaternion from = random_rotation(&random);
        Quaternion to = random_rotation(&random);
        float share = random_between(&random, 0, 1), whole = degrees_apart(from, to);
        Quaternion between = quaternion_slerp(from, to, share);
        assert_near(degrees_apart(from, between), whole * share, 0.01);
        assert_near(degrees_apart(between, to), whole * (1 - share), 0.01);
    }
}

TEST(slerp_between_ends_that_agree_stays_there) {
    Quaternion rotation = euler(10, 20, 30);
    Quaternion negated = {-rotation.x, -rotation.y, -rotation.z, -rotation.w};
    assert_near(degrees_apart(quaternion_slerp(rotation, rotation, 0.3f), rotation), 0, 1e-4);
    assert_near(degrees_apart(quaternion_slerp(rotation, negated, 0.5f), rotation), 0, 1e-4);
    Quaternion halfway = quaternion_slerp(QUATERNION_IDENTITY, quaternion_yaw(0.02f), 0.5f);
    assert_near(quaternion_angle(halfway), 0.01, 1e-5);
}

TEST(a_limit_keeps_the_axis_and_the_direction) {
    assert_near(degrees_apart(quaternion_limit(quaternion_yaw(30), 45), quaternion_yaw(30)), 0, 0);
    assert_near(quaternion_to_euler(quaternion_limit(quaternion_yaw(100), 45)).yaw, 45, 1e-4);
    assert_near(quaternion_to_euler(quaternion_limit(quaternion_yaw(260), 45)).yaw, -45, 1e-4);
}

TEST(a_tilt_comes_after_the_yaw_so_the_lean_does_not_turn_with_the_body) {
    Vec3 normal = {-0.447214f, 0, 0.894427f};
    Quaternion tilt = quaternion_from_to(VEC3_UP, normal), yaw = quaternion_yaw(180);
    assert_near(quaternion_angle(tilt), 26.565, 1e-3);
    assert_vec3_near(quaternion_rotate(quaternion_multiply(tilt, yaw), VEC3_UP), normal, 1e-5);
    assert_near(quaternion_rotate(quaternion_multiply(yaw, tilt), VEC3_UP).x, -normal.x, 1e-5);
}

TEST(normalizing_nothing_gives_no_rotation) {
    assert_near(quaternion_normalize((Quaternion){0}).w, 1, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(yaw_turns_right_pitch_raises_the_nose_and_roll_dips_the_right_side),
        cmocka_unit_test(pitch_and_roll_are_about_the_bodys_own_axes),
        cmocka_unit_test(a_product_does_the_first_rotation_and_then_the_second),
        cmocka_unit_test(euler_angles_come_back_in_range_as_the_same_rotation),
        cmocka_unit_test(at_the_poles_yaw_takes_the_whole_turn),
        cmocka_unit_test(an_integrated_quaternion_loops_where_added_angles_stick),
        cmocka_unit_test(from_to_copes_with_equal_opposite_and_overlong_vectors),
        cmocka_unit_test(slerp_goes_the_short_way_at_an_even_rate),
        cmocka_unit_test(slerp_between_ends_that_agree_stays_there),
        cmocka_unit_test(a_limit_keeps_the_axis_and_the_direction),
        cmocka_unit_test(a_tilt_comes_after_the_yaw_so_the_lean_does_not_turn_with_the_body),
        cmocka_unit_test(normalizing_nothing_gives_no_rotation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
