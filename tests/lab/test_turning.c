/* The tilt and gimbal lessons show what they say they do, and give the tutorial's answers. */
#include "lab/hill.h"
#include "lab/lab.h"
#include "math/angle.h"
#include "render/figure/gunner_body.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

static const HillAids all_aids = {true, true, true, true};

static int open_hill(void **state) {
    *state = calloc(1, sizeof(Hill));
    hill_open(*state, &(RendererOptions){0});
    return 0;
}

static int close_hill(void **state) {
    diorama_free(&((Hill *)*state)->diorama);
    free(*state);
    return 0;
}

static void all_three_cross_the_hill_and_start_again(void **state) {
    Hill *hill = *state;
    hill_run_to(hill, all_aids, HILL_END);
    for (int index = 0; index < HILL_RUNNERS; index++)
        assert_true(hill->runners[index].shown.pose.position.x >= HILL_END);
    hill_tick(hill);
    for (int index = 0; index < HILL_RUNNERS; index++)
        assert_true(hill->runners[index].shown.pose.position.x == HILL_START);
}

static void with_every_aid_the_games_own_pose_is_shown(void **state) {
    Hill *hill = *state;
    hill_run_to(hill, all_aids, 6);
    for (int index = 0; index < HILL_RUNNERS; index++)
        assert_memory_equal(&hill->runners[index].shown.pose,
                            &hill->diorama.game.actors[index].pose, sizeof(Pose));
}

static float worst_jolt(Hill *hill, int runner, bool smoothing, bool footprint) {
    hill_run_to(hill, (HillAids){smoothing, footprint, true, true}, HILL_END);
    return hill->runners[runner].worst_jolt;
}

static void smoothing_and_the_footprint_each_soften_the_crest(void **state) {
    for (int runner = 0; runner < HILL_RUNNERS; runner++) {
        float smoothed = worst_jolt(*state, runner, true, false);
        float spread = worst_jolt(*state, runner, false, true);
        assert_near(worst_jolt(*state, runner, false, false), 68.9, 0.05);
        assert_true(spread < 45);
        assert_true(smoothed < spread);
        assert_true(worst_jolt(*state, runner, true, true) < smoothed);
    }
}

static float head_lean(Hill *hill, bool spine) {
    hill_run_to(hill, (HillAids){.spine = spine}, 5.6f);
    GunnerBody body = gunner_body(&(Poser){.game = &hill->diorama.game, .blend = 1},
                                  &hill->runners[HILL_GUNNER].shown);
    return angle_between(quaternion_rotate(body.head.rotation, VEC3_UP), VEC3_UP);
}

static void the_spine_keeps_the_head_level(void **state) {
    assert_near(head_lean(*state, true), 0, 0.05);
    assert_near(head_lean(*state, false), 36.87, 0.05);
}

static float worst_gap(Hill *hill, int runner, bool foot_ik) {
    const Actor *actor = &hill->runners[runner].shown;
    float worst = 0;
    hill_run_to(hill, (HillAids){true, true, true, foot_ik}, HILL_START);
    for (int tick = 0; tick < HILL_MOST_TICKS; tick++) {
        hill_tick(hill);
        for (int foot = 0; foot < actor->foot_count; foot++)
            worst = max_float(worst, fabsf(hill_foot_gap(hill, &actor->pose.feet[foot])));
    }
    return worst;
}

static void only_foot_ik_keeps_feet_on_the_ground(void **state) {
    for (int runner = 0; runner < HILL_RUNNERS; runner++) {
        assert_true(worst_gap(*state, runner, true) < 0.001f);
        assert_true(worst_gap(*state, runner, false) > 0.08f);
    }
}

enum { QUATERNION, READ_BACK, BY_ANGLES, BY_SLERP };

/* Only the numbers are wanted, so it is drawn on one pixel and in a font with no letters. */
static Sheet gimbal_sheet(const char *yaw, const char *pitch, const char *roll) {
    static const Font font;
    const char *settings[] = {yaw, pitch, roll};
    char problem[SHEET_CAPTION_BYTES];
    uint32_t pixel = 0;
    Canvas canvas = canvas_of((Image){&pixel, 1, 1, 1});
    canvas.clip = (PixelBox){0};
    Sheet sheet = {&canvas, &font, .area = {0, 0, 800, 500}};
    Lab lab;
    lab_open(&lab, &lesson_gimbal, (RendererOptions){0});
    for (int index = 0; index < COUNT_OF(settings); index++)
        assert_true(lab_set(&lab, settings[index], problem));
    lesson_gimbal.draw(lab.state, &sheet);
    lab_close(&lab);
    sheet.canvas = NULL;
    return sheet;
}

static void a_quarter_turn_has_the_sine_of_its_half(void **state) {
    (void)state;
    Sheet sheet = gimbal_sheet("yaw=90", "pitch=0", "roll=0");
    assert_string_equal(sheet.numbers[QUATERNION].value, "0.00, 0.00, 0.71, 0.71");
}

static void in_lock_yaw_and_roll_are_one(void **state) {
    (void)state;
    Sheet up = gimbal_sheet("yaw=50", "pitch=90", "roll=20");
    Sheet down = gimbal_sheet("yaw=50", "pitch=-90", "roll=20");
    assert_string_equal(up.numbers[READ_BACK].value, "30°, 90°, 0°");
    assert_non_null(strstr(up.caption, "yaw minus roll"));
    assert_string_equal(down.numbers[READ_BACK].value, "70°, -90°, 0°");
    assert_non_null(strstr(down.caption, "yaw plus roll"));
}

static void slerp_goes_over_the_pole_and_angles_go_round_it(void **state) {
    (void)state;
    Sheet sheet = gimbal_sheet("yaw=0", "pitch=60", "roll=0");
    assert_string_equal(sheet.numbers[BY_SLERP].value, "60°");
    assert_string_equal(sheet.numbers[BY_ANGLES].value, "93°");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_three_cross_the_hill_and_start_again),
        cmocka_unit_test(with_every_aid_the_games_own_pose_is_shown),
        cmocka_unit_test(smoothing_and_the_footprint_each_soften_the_crest),
        cmocka_unit_test(the_spine_keeps_the_head_level),
        cmocka_unit_test(only_foot_ik_keeps_feet_on_the_ground),
        cmocka_unit_test(a_quarter_turn_has_the_sine_of_its_half),
        cmocka_unit_test(in_lock_yaw_and_roll_are_one),
        cmocka_unit_test(slerp_goes_over_the_pole_and_angles_go_round_it),
    };
    return cmocka_run_group_tests(tests, open_hill, close_hill);
}
