/* The rivals that the lessons on paths and on the arm compare, and that the contest is fair. */
#include "lab/race.h"
#include "lab/rrt.h"
#include "lab/yard.h"
#include "math/servo.h"
#include "math/two_bone.h"
#include "support/testing.h"

static const Vec2 in_a_corner[YARD_PILLARS] = {{5, 5}, {16, 8}, {16, 8}, {16, 8}, {16, 8}};

static Vec2 anywhere(Random *random) {
    float x = random_between(random, 1.5f, YARD_COLUMNS - 1.5f);
    return vec2(x, random_between(random, 1.5f, YARD_ROWS - 1.5f));
}

static void finish_rrt(Rrt *rrt, const Yard *yard, int seed) {
    rrt_begin(rrt, &yard->obstacles, yard->start, yard->goal, seed);
    while (rrt_step(rrt)) continue;
}

/* The first pillar's circle has radius 2.15, and both ends are 3 from its centre. */
TEST(chords_are_shorter_than_the_way_and_cut_into_the_pillar) {
    Yard yard = {0};
    yard_build(&yard, in_a_corner);
    yard_cross(&yard, vec2(2, 5), vec2(8, 5));
    double tangent = sqrt(3 * 3 - 2.15 * 2.15), half_turn = asin(2.15 / 3);
    assert_int_equal(yard.leg_count, 3);
    assert_near(yard.length, 2 * tangent + 2 * 2.15 * half_turn, 1e-3);
    assert_near(yard_chords(&yard).length, 2 * tangent + 2 * 2.15 * sin(half_turn), 1e-3);
    assert_near(yard_chords(&yard).depth, 2.15 * (1 - cos(half_turn)), 1e-3);
    yard_free(&yard);
}

TEST(a_plugged_gap_stops_both_searches) {
    Yard yard = {0};
    Rrt rrt;
    yard_build(&yard, (Vec2[]){{12.5f, 3}, {3, 3}, {3, 3}, {3, 3}, {3, 3}});
    yard_cross(&yard, vec2(2, 8), vec2(16, 8));
    finish_rrt(&rrt, &yard, 1);
    assert_false(yard.found);
    assert_int_equal(rrt.phase, RRT_GAVE_UP);
    yard_free(&yard);
}

static void assert_way_is_whole_and_clear(const Rrt *rrt, const Yard *yard) {
    Probe probe = {.obstacles = &yard->graph.obstacles};
    assert_vec2_near(rrt->way[0], yard->goal, 0);
    assert_vec2_near(rrt->way[rrt->way_count - 1], yard->start, 0);
    for (int corner = 1; corner < rrt->way_count; corner++)
        assert_int_equal(passage_straight(&probe, rrt->way[corner - 1], rrt->way[corner]),
                         PASSAGE_CLEAR);
}

TEST(wherever_things_are_put_the_random_tree_never_beats_the_graph) {
    Random random = {1};
    Yard yard = {0};
    Rrt rrt;
    int compared = 0, shortened = 0;
    for (int trial = 0; trial < 150; trial++) {
        Vec2 pillars[YARD_PILLARS], start = anywhere(&random);
        for (int index = 0; index < YARD_PILLARS; index++) pillars[index] = anywhere(&random);
        yard_build(&yard, pillars);
        yard_cross(&yard, start, anywhere(&random));
        finish_rrt(&rrt, &yard, trial);
        if (rrt.phase == RRT_GAVE_UP) continue;
        assert_true(yard.found);
        assert_vec2_near(yard.legs[yard.leg_count - 1].to, yard.goal, 2e-3);
        assert_way_is_whole_and_clear(&rrt, &yard);
        assert_between(rrt.length, yard.length - 1e-3, rrt.first_length + 1e-3);
        compared++;
        shortened += rrt.length < 0.9f * rrt.first_length;
    }
    assert_between(compared, 120, 150);
    assert_between(shortened, 50, 150);
    yard_free(&yard);
}

static const Angles bent = {{0, 70, -90, 0, -40, 0}};

static void race(Run runs[METHOD_COUNT], Vec3 target, Circle pillar, float plain_rate) {
    Chain chain = chain_robot(vec3(0, 0, 0), 0, 0.5f, 4);
    ChainGoal goal = {target, .target_weight = 1};
    ChainObstacles obstacles = {&pillar, .pillar_count = 1};
    DescentProblem problem = descent_problem(&chain, &goal, &obstacles, &bent, INFINITY);
    for (Method method = 0; method < METHOD_COUNT; method++)
        race_run(&runs[method], method, &problem, bent,
                 method == METHOD_PLAIN ? plain_rate : 0.08f);
}

TEST(all_four_methods_bring_the_tip_there_and_second_order_is_first) {
    static Run runs[METHOD_COUNT];
    Vec3 target = {2, 1, 1.5f};
    race(runs, target, (Circle){{9, 9}, 0.4f}, 0.55f);
    for (Method method = 0; method < METHOD_COUNT; method++) {
        const Run *run = &runs[method];
        assert_memory_equal(&run->after[0].angles, &bent, sizeof bent);
        assert_between(run->arrival, runs[METHOD_SECOND_ORDER].arrival, RACE_STEPS);
        assert_vec3_near(run->after[run->arrival].appraisal.pose.points[CHAIN_TIP], target,
                         SERVO_TOLERANCE);
        assert_true(race_error(&run->after[run->arrival - 1]) > SERVO_TOLERANCE);
    }
    assert_between(runs[METHOD_SECOND_ORDER].arrival, 1, 8);
    race(runs, target, (Circle){{9, 9}, 0.4f}, 4);
    assert_int_equal(runs[METHOD_PLAIN].arrival, RACE_NEVER);
}

TEST(no_scene_breaks_a_method_and_those_that_undo_steps_never_climb) {
    static Run runs[METHOD_COUNT];
    Random random = {2};
    for (int trial = 0; trial < 60; trial++) {
        Vec2 target = vec2_scale(anywhere(&random), 0.3f);
        Vec2 pillar = vec2_scale(anywhere(&random), (float)(trial % 3) / 10); /* some on the base */
        race(runs, vec3_at(target, 0.5f), (Circle){pillar, 0.4f}, 2);
        for (Method method = 0; method < METHOD_COUNT; method++)
            for (int step = 1; step <= RACE_STEPS; step++) {
                const Descent *now = &runs[method].after[step];
                assert_between(race_error(now), 0,
                               method >= METHOD_ADAPTIVE ? race_error(now - 1) : 20);
            }
    }
}

TEST(the_knee_of_the_tutorials_exercise) {
    Vec3 hip = {0, 0, 0};
    assert_vec3_near(two_bone_knee(hip, vec3(5, 0, 0), 3, 4, VEC3_UP), vec3(1.8f, 0, 2.4f), 1e-5);
    assert_vec3_near(two_bone_knee(hip, vec3(9, 0, 0), 3, 4, VEC3_UP), vec3(3, 0, 0), 1e-5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(chords_are_shorter_than_the_way_and_cut_into_the_pillar),
        cmocka_unit_test(a_plugged_gap_stops_both_searches),
        cmocka_unit_test(wherever_things_are_put_the_random_tree_never_beats_the_graph),
        cmocka_unit_test(all_four_methods_bring_the_tip_there_and_second_order_is_first),
        cmocka_unit_test(no_scene_breaks_a_method_and_those_that_undo_steps_never_climb),
        cmocka_unit_test(the_knee_of_the_tutorials_exercise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
