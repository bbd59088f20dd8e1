/* Files in tests/maps/stored are as a release wrote them, and are never edited. If a hash differs
 * on every system, the rules have changed: raise RULES_VERSION, and store new recordings beside
 * these. If it differs on one, the simulation has come to depend on a compiler or a processor. */
#include "sim/script/script.h"
#include "support/play.h"
#include "support/testing.h"

#define STORED "tests/maps/stored/"

static void win(Play *play, const char *map, const char *recording) {
    Script script;
    Diagnostics diagnostics = {0};
    assert_true(script_read_file(recording, &script, &diagnostics));
    assert_int_equal(diagnostics.count, 0);
    play_start_file(play, map);
    play_restart(play, script.options);
    while (play->game.tick < script.ticks && play->game.outcome == OUTCOME_PLAYING)
        play_tick(play, script_command(&script, play->game.tick));
    assert_int_equal(play->game.outcome, OUTCOME_WON);
    script_free(&script);
}

TEST(a_stored_recording_wins_its_level_with_the_hash_that_it_ended_on) {
    Play play;
    win(&play, STORED "dock.map", STORED "dock-rules-1.txt");
    assert_int_equal(game_hash(&play.game), 0xb50b1378079c04bd);
    play_free(&play);
}

/* The level has hints and a secret that the stored one lacks, so its hash differs. */
TEST(that_recording_wins_the_campaigns_first_level_on_the_same_tick) {
    Play play;
    win(&play, "maps/campaign/01-loading-dock.map", STORED "dock-rules-1.txt");
    assert_int_equal(play.game.tick, 1015);
    assert_int_equal(play.game.player.health, 52);
    play_free(&play);
}

TEST(a_long_fight_with_forty_machines_ends_on_one_hash) {
    Play play;
    win(&play, STORED "spine.map", STORED "spine-rules-1.txt");
    assert_int_equal(game_hash(&play.game), 0x440bc4caa7931cf8);
    play_free(&play);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stored_recording_wins_its_level_with_the_hash_that_it_ended_on),
        cmocka_unit_test(that_recording_wins_the_campaigns_first_level_on_the_same_tick),
        cmocka_unit_test(a_long_fight_with_forty_machines_ends_on_one_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
