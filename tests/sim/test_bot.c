/* The bot: that it wins, plays fair, and works every mechanism. */
#include "sim/bot/mind.h"
#include "support/play.h"
#include "support/testing.h"
#include "world/campaign.h"

enum { MINUTE = 60 * TICKS_PER_SECOND };

static void let_play(Play *play, int ticks) {
    Bot *bot = bot_create(&play->game, play->game.options.seed);
    while (play->game.tick < ticks && play->game.outcome == OUTCOME_PLAYING)
        play_tick(play, bot_command(bot, &play->game));
    bot_destroy(bot);
}

static void expect_win(Play *play, const char *name, int ticks) {
    let_play(play, ticks);
    const Game *game = &play->game;
    if (game->outcome != OUTCOME_WON)
        fail_msg("%s: the bot %s at %.1f,%.1f in tick %d", name,
                 game->outcome == OUTCOME_DEAD ? "died" : "gave up",
                 (double)game->player.position.x, (double)game->player.position.y, game->tick);
}

TEST(it_wins_every_level_of_the_campaign) {
    Campaign campaign;
    Diagnostics diagnostics = {0};
    assert_true(campaign_read("maps/campaign", &campaign, &diagnostics));
    for (int index = 0; index < campaign.map_count; index++) {
        Play play;
        play_start_file(&play, campaign.maps[index]);
        expect_win(&play, campaign.maps[index], BOT_PATIENCE_TICKS);
        play_free(&play);
    }
    campaign_free(&campaign);
    diagnostics_free(&diagnostics);
}

TEST(it_beats_the_foreman_with_wrapping_shots) {
    Play play;
    play_start_file(&play, "maps/foreman.map");
    expect_win(&play, "the foreman", 3 * MINUTE);
    assert_true(play.counts[EVENT_WRAP] > 20);
    play_free(&play);
}

TEST(it_is_handed_a_key_by_a_crane) {
    Play play;
    play_start_file(&play, "maps/crane.map");
    expect_win(&play, "the crane", MINUTE / 4);
    play_free(&play);
}

/* Each can only be won by way of its event. */
TEST(it_works_each_mechanism) {
    static const struct {
        const char *name;
        EventType event;
        const char *map;
    } cases[] = {
        {"keys", EVENT_PICKUP, "y.R.@.D.r\n####Y####\n####X####\n"},
        {"two switches", EVENT_THROW,
         "....@....\n####G####\n####X####\n[legend]\nG = door waits=go\n[things]\n"
         "switch 0.3 0.5 sends=go waits=power\nswitch 8.7 0.5 facing=180 sends=power\n"},
        {"a trigger", EVENT_SIGNAL,
         "....@GX\n[legend]\nG = door waits=go\n[things]\ntrigger 0.5 0.5 sends=go\n"},
        {"a pickup's signal", EVENT_PICKUP,
         "....@GX\n[legend]\nG = door waits=go\n[things]\nhealth 0.5 0.5 sends=go\n"},
        {"a guard", EVENT_DEATH,
         "..D..@GX\n..######\n[legend]\nG = door waits=go\n[things]\ngunner 0.5 1.5 sends=go\n"},
        {"a lift up", EVENT_LIFT_STOP, "@..L..X\n[legend]\nL = lift to=1\n[floor]\n0000888\n"},
        {"a lift that must be called", EVENT_LIFT_STOP,
         "@..LL.X\n[legend]\nL = lift to=0\n[floor]\n0008888\n"},
        {"a dead lift", EVENT_THROW,
         "..@L..X\n[legend]\nL = lift to=1 waits=go\n[floor]\n0000888\n[things]\n"
         "switch 0.3 0.5 sends=go\n"},
        {"a bridge", EVENT_LIFT_STOP,
         "..@LL.X\n[legend]\nL = lift to=1 once=yes waits=go\n[floor]\n8880088\n[things]\n"
         "switch 0.3 0.5 sends=go\n"},
        {"a lift that goes once", EVENT_LIFT_STOP,
         "@..L..X\n[legend]\nL = lift to=1 once=yes\n[floor]\n0000888\n"},
        {"a ramp and a drop", EVENT_LAND, "@.....X\n[floor]\n0>>8000\n"},
        {"a barrel", EVENT_EXPLOSION, "@.......X\n[things]\nbarrel 5.5 0.5\n"},
        {"a hazard", EVENT_HURT, "@.~~.X\n[legend]\n~ = floor harm=20\n"},
        {"no exit", EVENT_DEATH, "@..D..\n####..\ng.D...\n"},
    };
    for (int index = 0; index < COUNT_OF(cases); index++) {
        Play play;
        play_start(&play, "ceiling_height = 2.5\n[grid]\n%s", cases[index].map);
        expect_win(&play, cases[index].name, MINUTE / 3);
        if (play.counts[cases[index].event] == 0) fail_msg("%s was not needed", cases[index].name);
        play_free(&play);
    }
}

TEST(it_waits_only_for_a_lift_that_is_coming) {
    static const struct {
        const char *lift, *floor, *things;
    } cases[] = {
        /* Off one that has no power, has stopped for good, or would only go higher. */
        {"to=1.5 once=yes waits=go", "4440000", "trigger 5.5 0.5 sends=go"},
        {"to=1 once=yes waits=go", "8840000", "trigger 0.5 0.5 sends=go"},
        {"to=1", "4440000", ""},
        /* On to one that comes no nearer, cannot be called, or only passes. */
        {"to=0.25", "8800000", ""},
        {"to=1.5 once=yes", "8800000", ""},
        {"to=1.5", "8820000", ""},
    };
    for (int index = 0; index < COUNT_OF(cases); index++) {
        Play play;
        play_start(&play,
                   "ceiling_height = 3\n[grid]\n@.L...X\n[legend]\nL = lift %s\n[floor]\n%s\n"
                   "[things]\n%s",
                   cases[index].lift, cases[index].floor, cases[index].things);
        expect_win(&play, cases[index].lift, MINUTE / 10);
        play_free(&play);
    }
}

TEST(it_goes_round_a_lift_that_rests_out_of_reach) {
    Play play;
    play_start(&play, "ceiling_height = 3\n[grid]\n@.L.X\n.###.\n.###.\n.###.\n.....\n[legend]\n"
                      "L = lift to=0\n[floor]\n88c88\n88888\n88888\n88888\n88888\n");
    expect_win(&play, "the long way", MINUTE / 6);
    play_free(&play);
}

TEST(it_steps_out_from_behind_a_prop_to_shoot) {
    const char *const props[] = {"switch 2 2.5 sends=go", "switch 2.5 2.5 sends=go"};
    for (int index = 0; index < COUNT_OF(props); index++) {
        Play play;
        play_start(&play,
                   "#X#######\n#G#######\n.@.......\n.........\n.........\n"
                   "[legend]\nG = door waits=go\n[things]\narm 7.5 2.5 sends=go\n%s\n",
                   props[index]);
        expect_win(&play, props[index], MINUTE / 4);
        play_free(&play);
    }
}

TEST(it_seeks_another_place_when_its_shots_hurt_nothing) {
    Play play;
    play_start(&play, "..........\n.@........\n..........\n[things]\narm 6.5 1.5\n");
    Game *game = &play.game;
    Bot *bot = bot_create(game, 1);
    while (bot_contact(bot, 1)->ignored_until == 0 && game->tick < MINUTE / 4) {
        Command command = bot_command(bot, game);
        command.buttons &= (uint8_t)~BUTTON_FIRE;
        play_tick(&play, command);
    }
    /* At the range that it likes best, so that it has no other reason to move. */
    Errand hunt = {ERRAND_HUNT, .place = vec3_add(player_eye(&game->player), vec3(3.6f, 0, 0))};
    hunt = access_vantage(bot, game, hunt, INFINITY);
    assert_true(hunt.cost < INFINITY);
    assert_between(bot_range(game, bot->chart.nodes[hunt.node].feet), 0.6, 3);
    bot_destroy(bot);
    play_free(&play);
}

TEST(it_walks_round_a_hazard_and_leaves_secrets_alone) {
    Play play;
    play_start(&play, "##+##\n##P##\n@.~.X\n..~..\n..~..\n.....\n"
                      "[legend]\n~ = floor harm=20\nP = pushwall\n");
    play.game.player.health = 30;
    expect_win(&play, "the detour", MINUTE / 4);
    assert_int_equal(play.game.player.health, 30);
    assert_int_equal(play.game.player.secrets, 0);
    play_free(&play);
}

TEST(it_fetches_health_only_when_hurt) {
    for (int health = 40; health <= 95; health += 55) {
        Play play;
        play_start(&play, "+..@........X\n");
        play.game.player.health = health;
        expect_win(&play, "the corridor", MINUTE / 4);
        assert_int_equal(play.counts[EVENT_PICKUP], health == 40);
        play_free(&play);
    }
}

static Player player_after(const char *things, int ticks) {
    Play play;
    play_start(&play, "...@..........X\n###############\n...............\n[things]\n%s\n", things);
    let_play(&play, ticks);
    Player player = play.game.player;
    play_free(&play);
    return player;
}

TEST(it_takes_no_notice_of_a_silent_machine_behind_it_or_a_wall) {
    Player alone = player_after("", 90);
    const char *const hidden[] = {"gunner 0.5 0.5 facing=180", "gunner 8.5 2.5"};
    for (int index = 0; index < COUNT_OF(hidden); index++) {
        Player player = player_after(hidden[index], 90);
        assert_vec3_near(player.position, alone.position, 0);
        assert_near(player.facing, alone.facing, 0);
        assert_int_equal(player.shots, 0);
    }
    assert_int_equal(player_after("gunner 0.5 0.5 facing=0 hold=yes", 300).kills, 1);
}

TEST(it_needs_a_quarter_of_a_second_to_react) {
    const char *ahead = "gunner 10.5 0.5";
    Player alone = player_after("", 15), player = player_after(ahead, 15);
    assert_vec3_near(player.position, alone.position, 0);
    assert_near(player.pitch, alone.pitch, 0);
    assert_int_equal(player.shots, 0);
    assert_true(player_after(ahead, 60).shots > 0);
}

TEST(it_turns_smoothly_and_misses_sometimes) {
    Play play;
    play_start_file(&play, "maps/showcase.map");
    Bot *bot = bot_create(&play.game, 1);
    for (Command last = {0}; play.game.outcome == OUTCOME_PLAYING && play.game.tick < MINUTE;) {
        Command command = bot_command(bot, &play.game);
        assert_between(command.turn, -7, 7);
        assert_near(command.turn, last.turn, 1.001);
        play_tick(&play, last = command);
    }
    assert_between((double)play.game.player.hits / play.game.player.shots, 0.3, 0.9);
    bot_destroy(bot);
    play_free(&play);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_wins_every_level_of_the_campaign),
        cmocka_unit_test(it_beats_the_foreman_with_wrapping_shots),
        cmocka_unit_test(it_is_handed_a_key_by_a_crane),
        cmocka_unit_test(it_works_each_mechanism),
        cmocka_unit_test(it_waits_only_for_a_lift_that_is_coming),
        cmocka_unit_test(it_goes_round_a_lift_that_rests_out_of_reach),
        cmocka_unit_test(it_steps_out_from_behind_a_prop_to_shoot),
        cmocka_unit_test(it_seeks_another_place_when_its_shots_hurt_nothing),
        cmocka_unit_test(it_walks_round_a_hazard_and_leaves_secrets_alone),
        cmocka_unit_test(it_fetches_health_only_when_hurt),
        cmocka_unit_test(it_takes_no_notice_of_a_silent_machine_behind_it_or_a_wall),
        cmocka_unit_test(it_needs_a_quarter_of_a_second_to_react),
        cmocka_unit_test(it_turns_smoothly_and_misses_sometimes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
