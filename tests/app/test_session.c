/* The game between launch and quit, fed input and time by hand. */
#include "app/session.h"
#include "support/inks.h"
#include "support/shell.h"
#include "support/testing.h"
#include "ui/theme.h"

#include <stdlib.h>
#include <string.h>

#define TICK (1.0 / TICKS_PER_SECOND)
#define HALL "############\n#@........X#\n############\n"
#define AMBUSH "#######\n#@..gg#\n#...gg#\n#######\n[things]\ngunner 3.5 1.5 facing=180 alert=yes\n"

static Session session;
static Input input;

static void begin(const char *map, const char *record) {
    Diagnostics diagnostics = {0};
    file_write("level.map", map);
    Stage *stage = stage_open(
        (StageOptions){.map = "level.map", .home = getenv("TOP"), .game = GAME_DEFAULT_OPTIONS},
        &diagnostics);
    diagnostics_free(&diagnostics);
    assert_non_null(stage);
    session = (Session){.settings = default_settings,
                        .play = {.stage = stage, .recording.path = record},
                        .screen = SCREEN_PLAYING};
    input = (Input){0};
    recording_begin(&session.play.recording, GAME_DEFAULT_OPTIONS);
    session_start_sound(&session, speaker_open(stage->folders, stderr));
}

static int end(void **state) {
    (void)state;
    recording_end(&session.play.recording, &session.play.stage->game);
    speaker_close(session.speaker);
    stage_close(session.play.stage);
    return 0;
}

static const Game *game(void) { return &session.play.stage->game; }
static View view(void) { return play_view(&session.play, &session.settings); }

static void frames(int count, double seconds) {
    for (int frame = 0; frame < count; frame++) {
        session_update(&session, &input, seconds);
        input.events = (InputEvents){0};
    }
}

static void tap(Control control) {
    input.events.pressed[control] = true;
    frames(1, TICK / 10);
}

TEST(ticks_keep_their_rate_at_any_frame_rate_but_skip_a_stall) {
    begin(HALL, NULL);
    frames(144, 1.0 / 144);
    assert_between(game()->tick, 59, 60);
    frames(23, 1.0 / 23);
    assert_between(game()->tick, 119, 120);
    frames(1, 30);
    assert_between(game()->tick, 121, 135);
}

TEST(the_picture_moves_evenly_between_ticks) {
    begin(HALL, NULL);
    input.held[CONTROL_W] = true;
    frames(40, TICK);
    for (int frame = 0; frame < 20; frame++) {
        float before = view().eye.x;
        frames(1, 1.0 / 144);
        assert_near(view().eye.x - before, game()->player.velocity.x / 144, 1e-4);
    }
    assert_true(game()->player.velocity.x > 3);
}

TEST(the_mouse_turns_the_view_at_once_and_no_fraction_is_lost) {
    begin(HALL, NULL);
    session.settings.mouse_sensitivity = 0.013f;
    for (int frame = 1; frame <= 100; frame++) {
        input.events.mouse_x = 1;
        frames(1, TICK / 7);
        assert_near(view().facing, 0.013 * frame, 1e-4);
    }
    input.events.mouse_y = -1e5f;
    frames(1, 0);
    assert_near(view().pitch, PLAYER_MAX_PITCH, 0);
}

TEST(a_tap_between_two_ticks_fires_once) {
    begin(HALL, NULL);
    tap(CONTROL_LEFT_CTRL);
    assert_int_equal(game()->tick, 0);
    frames(100, TICK);
    assert_int_equal(game()->player.shots, 1);
}

static WeaponKind weapon_after(Control control) {
    tap(control);
    frames(20, TICK);
    return game()->player.weapon;
}

TEST(numbers_the_wheel_and_the_last_weapon_key_change_weapons) {
    begin(HALL "[things]\nscattergun 1.5 1.5\nsling 1.5 1.5\n", NULL);
    assert_int_equal(weapon_after(CONTROL_3), WEAPON_SLING);
    assert_int_equal(weapon_after(CONTROL_WHEEL_UP), WEAPON_SCATTERGUN);
    assert_int_equal(weapon_after(CONTROL_1), WEAPON_PISTOL);
    assert_int_equal(weapon_after(CONTROL_Q), WEAPON_SCATTERGUN);
    assert_int_equal(weapon_after(CONTROL_Q), WEAPON_PISTOL);
    tap(CONTROL_WHEEL_DOWN);
    assert_int_equal(weapon_after(CONTROL_WHEEL_DOWN), WEAPON_SLING);
}

TEST(a_new_binding_applies_at_once) {
    begin(HALL, NULL);
    session.settings.bindings[ACTION_FORWARD][0] = CONTROL_MOUSE_RIGHT;
    input.held[CONTROL_W] = true;
    frames(10, TICK);
    assert_near(game()->player.position.x, 1.5, 0);
    input.held[CONTROL_MOUSE_RIGHT] = true;
    frames(10, TICK);
    assert_true(game()->player.position.x > 1.7f);
}

TEST(lost_focus_pauses_and_a_paused_picture_is_drawn_once) {
    uint32_t pixels[64 * 36];
    begin(HALL, NULL);
    input.events.focus_lost = true;
    frames(1, TICK);
    assert_int_equal(session.screen, SCREEN_PAUSED);
    session_draw(&session, (Image){pixels, 64, 36, 64});
    input.events.mouse_x = 500;
    frames(50, TICK);
    assert_true(session.drawn);
    assert_int_equal(game()->tick, 0);
    tap(CONTROL_DOWN);
    assert_false(session.drawn);
    tap(CONTROL_ESCAPE);
    frames(2, TICK);
    assert_true(game()->tick > 0);
    assert_near(view().facing, 0, 0);
}

TEST(death_leads_to_a_fresh_start_and_shakes_only_if_allowed) {
    begin(AMBUSH, NULL);
    for (int tick = 0; tick < 1000 && game()->player.health == PLAYER_FULL_HEALTH; tick++)
        frames(1, TICK);
    frames(1, TICK);
    assert_between(fabsf(view().facing) + fabsf(view().pitch), 0.01, 2);
    session.settings.shake = false;
    assert_near(fabsf(view().facing) + fabsf(view().pitch), 0, 0);
    frames(600, 0.1);
    assert_int_equal(session.screen, SCREEN_DEAD);
    tap(CONTROL_ENTER);
    assert_int_equal(session.screen, SCREEN_PLAYING);
    assert_int_equal(game()->player.health, PLAYER_FULL_HEALTH);
}

TEST(the_head_bobs_gently_and_only_if_allowed) {
    begin(HALL, NULL);
    input.held[CONTROL_W] = true;
    float lowest = 1;
    for (int tick = 0; tick < 60; tick++) {
        frames(1, TICK);
        lowest = min_float(lowest, view().eye.z);
        session.settings.head_bob = false;
        assert_near(view().eye.z, PLAYER_EYE_HEIGHT, 1e-6);
        session.settings.head_bob = true;
    }
    assert_between(PLAYER_EYE_HEIGHT - lowest, 0.005, 0.02);
}

TEST(after_a_restart_the_recording_holds_the_new_attempt) {
    begin(HALL, "run.txt");
    tap(CONTROL_MOUSE_LEFT);
    frames(5, TICK);
    tap(CONTROL_ESCAPE);
    tap(CONTROL_DOWN);
    tap(CONTROL_ENTER);
    input.held[CONTROL_W] = true;
    for (int frame = 0; frame < 2000 && session.screen == SCREEN_PLAYING; frame++) {
        input.events.mouse_x = (float)(frame % 7 - 3);
        frames(1, 0.0071);
    }
    assert_int_equal(session.screen, SCREEN_WON);
    char *recording = file_read("run.txt");
    assert_null(strstr(recording, "fire"));
    Ran ran = shell_run("\"$TANGENT\" sim level.map --script run.txt | grep -o '[0-9a-f]\\{16\\}'");
    assert_int_equal(strlen(ran.out), 17);
    assert_contains(recording, ran.out);
}

TEST(a_script_plays_in_place_of_the_keys) {
    Script script;
    Diagnostics diagnostics = {0};
    assert_true(script_read_text("test", "10 turn=90", 10, &script, &diagnostics));
    begin(HALL, NULL);
    session.play.script = &script;
    input.held[CONTROL_W] = true;
    frames(1, 2.5 * TICK);
    assert_near(view().facing, 22.5, 1e-3);
    frames(30, TICK);
    assert_near(view().facing, 90, 1e-3);
    assert_near(game()->player.position.x, 1.5, 0);
    script_free(&script);
}

TEST(every_screen_can_be_drawn_at_any_size) {
    static const int sizes[][2] = {{1, 1}, {3, 200}, {500, 2}, {320, 180}};
    Arena arena = {0};
    begin(HALL, NULL);
    for (session.screen = 0; session.screen < SCREEN_COUNT; session.screen++) {
        session.tour.campaign = &(Campaign){.name = "Tour", .map_count = 1};
        Image frame = {0};
        for (int index = 0; index < COUNT_OF(sizes); index++) {
            frame = image_create(&arena, sizes[index][0], sizes[index][1]);
            session_draw(&session, frame);
        }
        bool has_menu = count_ink(frame, EVERYWHERE, INK_SODIUM) > 500;
        assert_int_equal(has_menu,
                         session.screen != SCREEN_PLAYING && session.screen != SCREEN_WATCHING);
    }
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(ticks_keep_their_rate_at_any_frame_rate_but_skip_a_stall, end),
        cmocka_unit_test_teardown(the_picture_moves_evenly_between_ticks, end),
        cmocka_unit_test_teardown(the_mouse_turns_the_view_at_once_and_no_fraction_is_lost, end),
        cmocka_unit_test_teardown(a_tap_between_two_ticks_fires_once, end),
        cmocka_unit_test_teardown(numbers_the_wheel_and_the_last_weapon_key_change_weapons, end),
        cmocka_unit_test_teardown(a_new_binding_applies_at_once, end),
        cmocka_unit_test_teardown(lost_focus_pauses_and_a_paused_picture_is_drawn_once, end),
        cmocka_unit_test_teardown(death_leads_to_a_fresh_start_and_shakes_only_if_allowed, end),
        cmocka_unit_test_teardown(the_head_bobs_gently_and_only_if_allowed, end),
        cmocka_unit_test_teardown(after_a_restart_the_recording_holds_the_new_attempt, end),
        cmocka_unit_test_teardown(a_script_plays_in_place_of_the_keys, end),
        cmocka_unit_test_teardown(every_screen_can_be_drawn_at_any_size, end),
    };
    return cmocka_run_group_tests(tests, shell_enter, shell_leave);
}
