#include "base/random.h"
#include "math/angle.h"
#include "math/servo.h"
#include "support/testing.h"

#define TICK (1.0f / 60)
#define ANY_DIRECTION ((Vec3){0})

static const ChainObstacles open_space = {0};
static const Angles folded = {{0, 115, -85, 0, -100, 0}};

static Chain robot(float facing) { return chain_robot(vec3(0, 0, 0), facing, 0.5f, 2.5f); }

static Angles random_angles(const Chain *chain, Random *random) {
    Angles angles;
    for (int index = 0; index < CHAIN_HINGES; index++)
        angles.of[index] =
            random_between(random, chain->hinges[index].least, chain->hinges[index].most);
    return angles;
}

/* The tip of some pose that does not run into itself. */
static Vec3 reachable_target(const Chain *chain, Random *random) {
    for (;;) {
        Angles angles = random_angles(chain, random);
        Appraisal appraisal = chain_appraise(chain, &angles, &(ChainGoal){0}, &open_space);
        if (appraisal.penalty == 0) return appraisal.pose.points[CHAIN_TIP];
    }
}

/* Returns the error that is left. No hinge may pass its limits or its speed on the way. */
static float reach_for(Servo *servo, Vec3 target, Vec3 direction, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        Angles before = servo->angles;
        servo_reach(servo, target, direction, &open_space, TICK);
        for (int index = 0; index < CHAIN_HINGES; index++) {
            const Hinge *hinge = &servo->chain.hinges[index];
            assert_between(servo->angles.of[index], hinge->least, hinge->most);
            assert_near(servo->angles.of[index], before.of[index], hinge->speed * TICK + 1e-3);
        }
    }
    return vec3_distance(servo_tip(servo), target);
}

TEST(a_pose_follows_the_signs_of_yaw_and_pitch) {
    Chain chain = robot(90);
    assert_vec3_near(chain_pose(&chain, &(Angles){0}).points[CHAIN_TIP], vec3(0, 2.5f, 0.5f), 1e-5);
    assert_vec3_near(chain_pose(&chain, &(Angles){{0, 90}}).points[CHAIN_TIP], vec3(0, 0, 3), 1e-5);
    assert_vec3_near(chain_pose(&chain, &(Angles){{0, 0, 0, 90}}).points[CHAIN_TIP],
                     vec3(-1.25f, 1.25f, 0.5f), 1e-5);
}

static Vec3 above_the_ground(const void *room, Vec3 center, float radius) {
    (void)room;
    return vec3(0, 0, max_float(radius - center.z, 0));
}

/* There the cost comes to a point, and has no slope. */
static bool crosses_a_middle(const ChainPose *pose, const ChainObstacles *obstacles) {
    for (int index = 0; index < obstacles->pillar_count; index++)
        for (int link = CHAIN_SHOULDER; link < CHAIN_HINGES; link++)
            if (circle_meets_segment((Circle){obstacles->pillars[index].center, 0.02f},
                                     vec3_plan(pose->points[link]),
                                     vec3_plan(pose->points[link + 1])))
                return true;
    return false;
}

TEST(the_jacobian_agrees_with_central_differences_on_every_term) {
    Random random = {1};
    Chain chain = robot(30);
    const Circle pillars[] = {{{1, 0.3f}, 0.35f}, {{-0.8f, -0.9f}, 0.5f}};
    ChainObstacles obstacles = {pillars, 2, above_the_ground, NULL};
    ChainGoal goal = {{1, 1, 1}, 1, {0, 0, -1}, 0.3f, folded, 0.05f, 0.1f};
    int penalised = 0;
    for (int trial = 0; trial < 300; trial++) {
        Angles angles = random_angles(&chain, &random);
        angles.of[trial % CHAIN_HINGES] = chain.hinges[trial % CHAIN_HINGES].most;
        Appraisal appraisal = chain_appraise(&chain, &angles, &goal, &obstacles);
        if (crosses_a_middle(&appraisal.pose, &obstacles)) continue;
        Angles probed = chain_probe_gradient(&chain, &angles, &goal, &obstacles);
        for (int index = 0; index < CHAIN_HINGES; index++)
            assert_near(appraisal.gradient.of[index], probed.of[index],
                        0.02 + 0.005 * appraisal.cost);
        penalised += appraisal.penalty > 0;
    }
    assert_between(penalised, 100, 280);
}

TEST(no_step_raises_the_cost) {
    Chain chain = robot(0);
    ChainGoal goal = {{1, 1.2f, 0.3f}, .target_weight = 1};
    DescentProblem problem = descent_problem(&chain, &goal, &open_space, &folded, INFINITY);
    Descent descent = descent_start(&problem, folded);
    for (int step = 0; step < 100; step++) {
        float before = descent.appraisal.cost;
        descent_step(&descent, &problem);
        assert_between(descent.appraisal.cost, 0, before);
    }
    assert_vec3_near(descent.appraisal.pose.points[CHAIN_TIP], goal.target, SERVO_TOLERANCE);
}

TEST(it_reaches_98_in_100_targets_within_a_second) {
    Random random = {2};
    Servo moving_on = servo_start(robot(0), folded, 1);
    int from_rest = 0, from_the_last = 0;
    for (int trial = 0; trial < 1000; trial++) {
        Servo fresh = servo_start(robot(0), folded, 1);
        Vec3 target = reachable_target(&fresh.chain, &random);
        from_rest += reach_for(&fresh, target, ANY_DIRECTION, 60) <= SERVO_TOLERANCE;
        from_the_last += reach_for(&moving_on, target, ANY_DIRECTION, 60) <= SERVO_TOLERANCE;
    }
    print_message("reached %d from rest and %d from the last target\n", from_rest, from_the_last);
    assert_between(from_rest, 980, 1000);
    assert_between(from_the_last, 980, 1000);
}

TEST(it_rests_pointing_at_a_target_out_of_reach) {
    Random random = {3};
    for (int trial = 0; trial < 100; trial++) {
        Servo servo = servo_start(robot(0), folded, 1);
        float bearing = random_between(&random, 0, 360), pitch = random_between(&random, -30, 80);
        float beyond = random_between(&random, 0.05f, 4);
        Vec3 target = vec3_along(vec3(0, 0, 0.5f), angle_aim(bearing, pitch), 2.5f + beyond);
        assert_near(reach_for(&servo, target, ANY_DIRECTION, 120), beyond, 0.02);
        Angles settled = servo.angles;
        reach_for(&servo, target, ANY_DIRECTION, 60);
        assert_memory_equal(&settled, &servo.angles, sizeof settled);
    }
}

TEST(a_straight_arm_escapes_to_a_target_on_its_own_line) {
    Servo servo = servo_start(robot(0), (Angles){0}, 1);
    ChainGoal goal = {{1.5f, 0, 0.5f}, .target_weight = 1};
    Angles gradient = chain_appraise(&servo.chain, &servo.angles, &goal, &open_space).gradient;
    for (int index = 0; index < CHAIN_HINGES; index++) assert_near(gradient.of[index], 0, 0);
    assert_near(reach_for(&servo, goal.target, ANY_DIRECTION, 60), 0, SERVO_TOLERANCE);
}

TEST(the_tool_points_the_way_it_is_asked) {
    const Vec3 directions[] = {{0, 0, -1}, {1, 0, 0}, {0, 1, 0}};
    for (int index = 0; index < 3; index++) {
        Servo servo = servo_start(robot(0), folded, 1);
        assert_near(reach_for(&servo, vec3(1.4f, 0.4f, 0.5f), directions[index], 90), 0, 0.01);
        Vec3 tool = vec3_subtract(servo_tip(&servo), servo.pose.points[CHAIN_WRIST]);
        assert_near(angle_between(tool, directions[index]), 0, 5);
    }
}

TEST(it_moves_alike_turned_and_mirrored) {
    Servo model = servo_start(robot(0), folded, 1);
    reach_for(&model, vec3(1.2f, 0.9f, 0.4f), ANY_DIRECTION, 60);
    for (int layout = 0; layout < 8; layout++) {
        float facing = 90.0f * (float)layout, hand = layout < 4 ? 1 : -1;
        Servo servo = servo_start(robot(facing), folded, 1);
        Vec2 place = vec2_rotate(vec2(1.2f, 0.9f * hand), angle_direction(facing));
        reach_for(&servo, vec3_at(place, 0.4f), ANY_DIRECTION, 60);
        for (int index = 0; index < CHAIN_HINGES; index++) {
            float sign = servo.chain.hinges[index].kind == HINGE_YAW ? hand : 1;
            assert_near(servo.angles.of[index], sign * model.angles.of[index], 0.5);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pose_follows_the_signs_of_yaw_and_pitch),
        cmocka_unit_test(the_jacobian_agrees_with_central_differences_on_every_term),
        cmocka_unit_test(no_step_raises_the_cost),
        cmocka_unit_test(it_reaches_98_in_100_targets_within_a_second),
        cmocka_unit_test(it_rests_pointing_at_a_target_out_of_reach),
        cmocka_unit_test(a_straight_arm_escapes_to_a_target_on_its_own_line),
        cmocka_unit_test(the_tool_points_the_way_it_is_asked),
        cmocka_unit_test(it_moves_alike_turned_and_mirrored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
