/* A short soak, and a proof that each of its checks can fail. */
#include "soak/faults.h"
#include "soak/rounds.h"
#include "soak/soak.h"
#include "support/play.h"
#include "support/testing.h"

#define CORRIDOR "@.g.+#\n"

TEST(two_random_maps_and_the_start_of_a_campaign_level_show_no_fault) {
    SoakTally tally = soak_run(ROUNDS_PER_STOCK_LEVEL - 2, 6000);
    assert_int_equal(tally.faults, 0);
    assert_int_equal(tally.rounds, 3);
    assert_true(tally.frames > 0 && tally.saves > 0);
}

static void assert_noticed(Play *play, float *number, float wrong, const char *expected) {
    float right = *number;
    assert_null(fault_in_game(&play->game, &play->level.arena));
    *number = wrong;
    const char *fault = fault_in_game(&play->game, &play->level.arena);
    assert_string_equal(fault ? fault : "no fault", expected);
    *number = right;
}

TEST(a_number_that_is_not_finite_is_noticed) {
    Play play;
    play_start(&play, CORRIDOR);
    Game *game = &play.game;
    game->bolt_count = game->event_count = 1;
    float *numbers[] = {&game->player.velocity.y, &game->actors->pose.feet[1].position.z,
                        &game->items->position.x, &game->bolts->velocity.z,
                        &game->events->direction.x};
    for (int index = 0; index < COUNT_OF(numbers); index++) {
        assert_noticed(&play, numbers[index], NAN, "a number is not finite");
        assert_noticed(&play, numbers[index], -INFINITY, "a number is not finite");
    }
    play_free(&play);
}

TEST(a_body_outside_the_level_is_noticed) {
    Play play;
    play_start(&play, CORRIDOR);
    Game *game = &play.game;
    assert_noticed(&play, &game->player.position.x, -1, "the player at -1 0.5 0 is off the grid");
    assert_noticed(&play, &game->actors->pose.position.x, 5.5f,
                   "the gunner at 5.5 0.5 0 is in a wall");
    assert_noticed(&play, &game->items->position.z, -1,
                   "the health at 4.5 0.5 -1 is under the ground");
    play_free(&play);
}

TEST(a_save_that_does_not_load_or_plays_differently_is_noticed) {
    Play play;
    play_start(&play, CORRIDOR);
    Game copy;
    assert_null(fault_in_loading(&play.game, &play.level, &copy, &play.level.arena));
    assert_null(fault_in_copy(&play.game, &copy, (Command){0}));
    copy.player.health--;
    assert_non_null(fault_in_copy(&play.game, &copy, (Command){0}));
    game_free(&copy);
    play.game.player.eye_lag = NAN;
    assert_non_null(fault_in_loading(&play.game, &play.level, &copy, &play.level.arena));
    play_free(&play);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_random_maps_and_the_start_of_a_campaign_level_show_no_fault),
        cmocka_unit_test(a_number_that_is_not_finite_is_noticed),
        cmocka_unit_test(a_body_outside_the_level_is_noticed),
        cmocka_unit_test(a_save_that_does_not_load_or_plays_differently_is_noticed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
