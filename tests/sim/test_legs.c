#include "math/angle.h"
#include "math/two_bone.h"
#include "support/play.h"
#include "support/testing.h"
#include "world/ground.h"

#define WALKER "alert=yes passive=yes"
#define LANE(row) "##########\n#" row "#\n##########\n"

static Vec3 up_of(Pose pose) { return quaternion_rotate(pose.tilt, VEC3_UP); }

TEST(the_knee_keeps_both_lengths_and_follows_the_hint) {
    Vec3 hip = {0, 0, 5}, foot = {0, 0, 0};
    assert_vec3_near(two_bone_knee(hip, foot, 3, 4, vec3(1, 0, 1)), vec3(2.4f, 0, 3.2f), 1e-5);
    assert_vec3_near(two_bone_knee(hip, foot, 1, 2, vec3(1, 0, 0)), vec3(0, 0, 4), 1e-5);
    assert_near(vec3_distance(two_bone_knee(hip, foot, 3, 4, VEC3_UP), foot), 4, 1e-5);
    assert_vec3_near(two_bone_knee(hip, hip, 1, 1, vec3(0, 1, 0)), vec3(0, 1, 5), 1e-3);
}

TEST(the_tilt_is_settled_from_the_start_and_does_not_turn_with_the_body) {
    Play play;
    play_start_file(&play, "maps/ramp.map");
    const Actor *gunner = &play.game.actors[0];
    for (int tick = 0; tick < 100; tick++) {
        assert_vec3_near(up_of(gunner->pose), vec3(-0.447214f, 0, 0.894427f), 1e-4);
        play_tick(&play, (Command){.buttons = BUTTON_LEFT});
    }
    assert_between(fabsf(gunner->pose.facing - 90), 20, 90);
    play_free(&play);
}

TEST(the_tilt_stops_at_45_degrees) {
    Play play;
    play_start(&play, LANE("@.......") "[floor]\n" LANE("00>ttttt") "[things]\ngunner 3.5 1.5");
    assert_near(angle_between(up_of(play.game.actors[0].pose), VEC3_UP), 45, 0.01);
    play_free(&play);
}

typedef struct {
    float most_tilt, furthest_foot, highest_lift;
} Stride;

static void check_foot(const Play *play, int index, Stride *stride) {
    const Actor *actor = &play->game.actors[0];
    Foot foot = actor->pose.feet[index], before = actor->previous_pose.feet[index];
    float lift = foot.position.z - ground_height(&play->level, vec3_plan(foot.position));
    assert_between(lift, -1e-5, foot.planted ? 1e-5 : 0.4);
    assert_vec3_near(foot.position, before.position, foot.planted && before.planted ? 0 : 0.2);
    Vec2 side = vec2_right(angle_direction(actor->pose.facing));
    Vec2 hip = vec2_along(vec3_plan(actor->pose.position), side, index ? 0.065f : -0.065f);
    stride->furthest_foot =
        max_float(stride->furthest_foot, vec2_distance(hip, vec3_plan(foot.position)));
    stride->highest_lift = max_float(stride->highest_lift, lift);
}

/* Checks, at every tick, what must hold on any ground. */
static Stride watch_walk(Play *play, int ticks) {
    const Actor *actor = &play->game.actors[0];
    Stride stride = {0};
    for (; ticks > 0; ticks--) {
        play_tick(play, (Command){0});
        check_foot(play, 0, &stride);
        check_foot(play, 1, &stride);
        assert_near(actor->pose.position.z - actor->pose.step_lag,
                    actor->previous_pose.position.z - actor->previous_pose.step_lag, 0.06);
        assert_true(actor->pose.feet[0].planted || actor->pose.feet[1].planted);
        assert_between(angle_between(up_of(actor->pose), up_of(actor->previous_pose)), 0, 4);
        stride.most_tilt = max_float(stride.most_tilt, angle_between(up_of(actor->pose), VEC3_UP));
    }
    assert_between(stride.furthest_foot, 0.03, 0.18);
    assert_between(stride.highest_lift, 0.04, 0.4);
    return stride;
}

TEST(feet_stay_planted_over_a_hill_from_every_side) {
    for (int way = 0; way < 360; way += 30) {
        Vec2 offset = vec2_scale(angle_direction(way), 2.6f);
        Play play;
        play_start(&play,
                   PLAY_ROOM "player %f %f\ngunner %f %f " WALKER
                             "\n[terrain]\n000000000\n000000000\n000122100\n"
                             "001344310\n002465420\n001344310\n000122100\n000000000\n000000000",
                   4 + offset.x, 4 + offset.y, 4 - offset.x, 4 - offset.y);
        assert_between(watch_walk(&play, 300).most_tilt, 10, 30);
        assert_between(vec3_distance(play.game.actors[0].pose.position, play.level.start), 0.5, 1);
        play_free(&play);
    }
}

TEST(steps_are_climbed_upright) {
    Play play;
    play_start(&play,
               LANE(".......@") "[floor]\n" LANE("02464200") "[things]\ngunner 1.5 1.5 " WALKER);
    assert_near(watch_walk(&play, 300).most_tilt, 0, 0.01);
    assert_between(play.game.actors[0].pose.position.x, 7.5, 8);
    play_free(&play);
}

TEST(it_steps_to_turn_on_the_spot_and_then_stands_still) {
    Play play;
    play_start(&play, LANE("@.......") "[things]\ngunner 5 1.5 hold=yes " WALKER);
    watch_walk(&play, 90);
    assert_between(play.counts[EVENT_STEP], 3, 8);
    assert_false(play_until(&play, EVENT_STEP, 200));
    const Pose *pose = &play.game.actors[0].pose;
    assert_vec3_near(pose->position, vec3(5, 1.5f, 0), 0);
    assert_vec3_near(pose->feet[0].position, vec3(5, 1.565f, 0), 0.04);
    play_free(&play);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_knee_keeps_both_lengths_and_follows_the_hint),
        cmocka_unit_test(the_tilt_is_settled_from_the_start_and_does_not_turn_with_the_body),
        cmocka_unit_test(the_tilt_stops_at_45_degrees),
        cmocka_unit_test(feet_stay_planted_over_a_hill_from_every_side),
        cmocka_unit_test(steps_are_climbed_upright),
        cmocka_unit_test(it_steps_to_turn_on_the_spot_and_then_stands_still),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
