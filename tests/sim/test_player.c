#include "support/play.h"
#include "support/testing.h"
#include "world/ground.h"

#define CORRIDOR(row) "############\n#" row "#\n############\n"

static float speed_after(const char *script) {
    Play play;
    play_start(&play, PLAY_ROOM "player 2 2");
    play_script(&play, script);
    float speed = vec3_distance(play.game.player.position, play.game.player.previous_position) * 60;
    play_free(&play);
    return speed;
}

TEST(speeds_are_reached_quickly_and_are_no_higher_diagonally) {
    assert_near(speed_after("6 forward"), 3.5, 1e-3);
    assert_near(speed_after("8 forward run"), 6, 1e-3);
    assert_near(speed_after("20 forward right run"), 6, 1e-3);
    assert_between(speed_after("1 forward"), 0.1, 1);
    assert_near(speed_after("20 forward run\n8"), 0, 0);
}

TEST(a_stick_gives_any_speed_up_to_a_run) {
    assert_near(speed_after("10 ahead=1"), 0.06, 1e-3);
    assert_near(speed_after("10 ahead=30 aside=-40"), 3, 1e-3);
    assert_near(speed_after("10 ahead=30 aside=-40 run"), 3, 1e-3);
    assert_near(speed_after("10 ahead=100 aside=100"), 6, 1e-3);
    assert_near(speed_after("10 forward ahead=-25"), 2, 1e-3);
    assert_near(speed_after("10 forward run ahead=100"), 6, 1e-3);
}

TEST(a_turn_adds_up_over_any_number_of_ticks) {
    const char *scripts[] = {"1 turn=90 look=20", "7 turn=90 look=20", "9973 turn=90 look=20",
                             "1000 turn=-630 look=20"};
    for (int index = 0; index < COUNT_OF(scripts); index++) {
        Play play;
        play_start(&play, PLAY_ROOM "player 2 2 facing=200");
        play_script(&play, scripts[index]);
        assert_near(play.game.player.facing, 290, 4e-5);
        assert_near(play.game.player.pitch, 20, 4e-5);
        play_script(&play, "10 look=100\n1 look=-5");
        assert_near(play.game.player.pitch, 30, 4e-5);
        play_free(&play);
    }
}

TEST(the_eye_is_exact_on_hills) {
    Play play;
    play_start(&play, CORRIDOR("@.........") "[floor]\n" CORRIDOR("0>>8<<<000"));
    for (int tick = 0; tick < 100; tick++) {
        play_tick(&play, (Command){.buttons = BUTTON_FORWARD | BUTTON_RUN});
        float ground = ground_height(&play.level, vec3_plan(play.game.player.position));
        assert_near(play.game.player.eye_z, ground + 0.5, 1e-6);
    }
    play_free(&play);
}

TEST(the_eye_eases_over_steps) {
    Play play;
    play_start(&play, CORRIDOR("@.........") "[floor]\n" CORRIDOR("0242022222"));
    for (int tick = 0; tick < 160; tick++) {
        play_tick(&play, (Command){.buttons = BUTTON_FORWARD});
        assert_near(play.game.player.eye_z, play.game.player.previous_eye_z, 0.06);
    }
    assert_near(play.game.player.eye_z, 0.75, 0);
    play_free(&play);
}

TEST(steps_a_landing_and_one_bump_are_heard) {
    Play play;
    play_start(&play, CORRIDOR("@.........") "[floor]\n" CORRIDOR("8800000000"));
    play_script(&play, "400 forward");
    assert_between(play.counts[EVENT_STEP], 5, 7);
    assert_int_equal(play.counts[EVENT_LAND], 1);
    assert_int_equal(play.counts[EVENT_BUMP], 1);
    play_free(&play);
}

TEST(a_door_opens_waits_and_closes) {
    Play play;
    play_start(&play, CORRIDOR("@D........"));
    play_script(&play, "1 use\n34");
    assert_between(play.game.door_openings[0], 0.9, 0.99);
    play_script(&play, "1");
    assert_near(play.game.door_openings[0], 1, 0);
    assert_true(play_until(&play, EVENT_DOOR_CLOSE, 300));
    assert_int_equal(play.game.tick, 36 + 240);
    play_script(&play, "36");
    assert_near(play.game.door_openings[0], 0, 0);
    assert_int_equal(play.counts[EVENT_DOOR_OPEN], 1);
    play_free(&play);
}

TEST(a_door_never_closes_on_anyone) {
    Play play;
    play_start(&play, CORRIDOR("@D........"));
    play_script(&play, "1 use\n40\n17 forward\n600");
    assert_between(play.game.player.position.x, 2.3, 2.7);
    assert_near(play.game.door_openings[0], 1, 0);
    play_script(&play, "20 back");
    assert_between(play.game.door_openings[0], 0.5, 0.99);
    play_script(&play, "20 forward\n60");
    assert_near(play.game.door_openings[0], 1, 0);
    play_free(&play);
}

TEST(a_locked_door_names_its_key_once_and_yields_to_it) {
    Play play;
    play_start(&play, CORRIDOR("y.@.Y...X."));
    play_script(&play, "300 forward use");
    assert_int_equal(play.counts[EVENT_DOOR_LOCKED], 1);
    assert_int_equal(play.latest[EVENT_DOOR_LOCKED].detail, KEY_YELLOW);
    assert_between(play.game.player.position.x, 5, 5.25);
    play_script(&play, "90 back\n240 forward");
    assert_int_equal(play.game.outcome, OUTCOME_WON);
    assert_int_equal(play.counts[EVENT_WIN], 1);
    assert_between(play.game.player.position.x, 9, 9.3);
    play_free(&play);
}

TEST(health_is_left_lying_until_it_is_needed) {
    Play play;
    play_start(&play, CORRIDOR("@+........"));
    play_script(&play, "18 forward\n10");
    assert_false(play.game.items[0].gone);
    play.game.player.health = 90;
    play_script(&play, "5");
    assert_int_equal(play.game.player.health, 100);
    assert_int_equal(play.counts[EVENT_PICKUP], 1);
    play_free(&play);
}

TEST(three_shots_destroy_a_gunner_and_win_a_level_with_no_exit) {
    Play play;
    play_start(&play, PLAY_ROOM "player 1.5 4\ngunner 5 4.24 hold=yes passive=yes");
    play_script(&play, "42 fire");
    assert_int_equal(play.game.actors[0].health, 10);
    assert_int_equal(play.game.outcome, OUTCOME_PLAYING);
    play_script(&play, "1 fire");
    assert_int_equal(play.game.actors[0].state, STATE_DEAD);
    assert_int_equal(play.game.outcome, OUTCOME_WON);
    play_free(&play);
}

static int hits_with(const char *things, const char *script) {
    Play play;
    play_start(&play, PLAY_ROOM "player 1.5 4\n%s", things);
    play_script(&play, script);
    int hits = play.game.player.hits;
    play_free(&play);
    return hits;
}

TEST(the_pistol_is_exact) {
    assert_int_equal(hits_with("gunner 5 4.26", "1 fire"), 0);
    assert_int_equal(hits_with("gunner 5 4", "1 fire look=4"), 1);
    assert_int_equal(hits_with("gunner 5 4", "1 fire look=5"), 0);
    assert_int_equal(hits_with("hound 3 4", "1 fire look=2"), 0);
    assert_int_equal(hits_with("hound 3 4", "1 fire"), 1); /* a level shot meets it */
    assert_int_equal(hits_with("gunner 5 4\ncrate 3 4", "1 fire"), 1);
    assert_int_equal(hits_with("gunner 5 4\nterminal 3 4", "1 fire"), 0);
}

TEST(machines_and_props_block_but_wrecks_do_not) {
    Play play;
    play_start(&play,
               CORRIDOR("@........X") "[things]\ngunner 4 1.5 hold=yes passive=yes\ncrate 7 1.5");
    play_script(&play, "90 forward run");
    assert_near(play.game.player.position.x, 3.5, 1e-3);
    play_script(&play, "120 forward run fire");
    assert_near(play.game.player.position.x, 7 - 0.26 - 0.25, 1e-3);
    play_free(&play);
}

TEST(barrels_go_up_in_a_chain_that_walls_stop) {
    Play play;
    play_start(&play, "############\n#..........#\n############\n#..........#\n############\n"
                      "[things]\nplayer 1.5 1.5\nbarrel 3 1.5\nbarrel 4.5 1.5\nbarrel 6 1.8\n"
                      "hound 6.8 1.5\nhound 6 3.3\nbarrel 10 1.5");
    play_script(&play, "1 fire look=-10");
    assert_true(play_until(&play, EVENT_EXPLOSION, 15));
    assert_between(play.game.player.health, 60, 90);
    assert_false(play_until(&play, EVENT_EXPLOSION, 5));
    play_script(&play, "60");
    assert_int_equal(play.counts[EVENT_EXPLOSION], 3);
    assert_int_equal(play.game.actors[0].state, STATE_DEAD);
    assert_int_equal(play.game.actors[1].health, 20);
    play_free(&play);
}

TEST(skill_sets_the_damage_and_a_god_survives_it) {
    const int damage[SKILL_COUNT] = {6, 12, 18};
    Play play;
    play_start(&play, PLAY_ROOM "player 1.5 4\ngunner 5 4 alert=yes");
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        play_restart(&play, (GameOptions){.skill = skill});
        assert_true(play_until(&play, EVENT_HURT, 200));
        assert_int_equal(play.game.player.health, 100 - damage[skill]);
    }
    assert_true(play_until(&play, EVENT_DEATH, 2000));
    play_script(&play, "60 forward");
    assert_int_equal(play.game.outcome, OUTCOME_DEAD);
    assert_vec3_near(player_eye(&play.game.player), vec3(1.5f, 4, 0.12f), 1e-4);
    play_restart(&play, (GameOptions){.skill = SKILL_HARD, .god = true});
    assert_false(play_until(&play, EVENT_DEATH, 2000));
    assert_between(play.counts[EVENT_HURT], 10, 100);
    play_free(&play);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(speeds_are_reached_quickly_and_are_no_higher_diagonally),
        cmocka_unit_test(a_stick_gives_any_speed_up_to_a_run),
        cmocka_unit_test(a_turn_adds_up_over_any_number_of_ticks),
        cmocka_unit_test(the_eye_is_exact_on_hills),
        cmocka_unit_test(the_eye_eases_over_steps),
        cmocka_unit_test(steps_a_landing_and_one_bump_are_heard),
        cmocka_unit_test(a_door_opens_waits_and_closes),
        cmocka_unit_test(a_door_never_closes_on_anyone),
        cmocka_unit_test(a_locked_door_names_its_key_once_and_yields_to_it),
        cmocka_unit_test(health_is_left_lying_until_it_is_needed),
        cmocka_unit_test(three_shots_destroy_a_gunner_and_win_a_level_with_no_exit),
        cmocka_unit_test(the_pistol_is_exact),
        cmocka_unit_test(machines_and_props_block_but_wrecks_do_not),
        cmocka_unit_test(barrels_go_up_in_a_chain_that_walls_stop),
        cmocka_unit_test(skill_sets_the_damage_and_a_god_survives_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
