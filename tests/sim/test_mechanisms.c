/* Signals, switches, zones, gates, ambushes, push walls and hazards, from a map's text to play. */
#include "sim/damage.h"
#include "sim/doors.h"
#include "sim/placement.h"
#include "sim/script/json_trace.h"
#include "support/play.h"
#include "support/testing.h"
#include "world/map_reader.h"

#include <string.h>

#define CORRIDOR(row) "############\n#" row "#\n############\n"
#define GATE "G = door waits=go\n"
#define GATED CORRIDOR("@......G.X") GATE "[things]\n"

static void destroy(Play *play, int id) {
    damage_body(&play->game, id, 1000, VEC3_UP);
    play_script(play, "1");
}

TEST(a_gate_refuses_all_until_its_switch_is_thrown_and_then_stays_open) {
    Play play;
    play_start(&play, GATED "switch 6.5 1.1 sends=GO text=Open");
    assert_false(doors_open(&play.game, 0, ID_NOBODY));
    play_script(&play, "200 forward\n20 use");
    assert_int_equal(play.counts[EVENT_GATE_SHUT], 1);
    assert_true(play.game.player.position.x < 8.5f);
    play_script(&play, "12 back\n10 turn=195\n30 use\n900");
    assert_int_equal(play.counts[EVENT_THROW], 1);
    assert_int_equal(play.counts[EVENT_MESSAGE], 1);
    assert_int_equal(play.counts[EVENT_DOOR_OPEN], 1);
    assert_near(play.game.door_openings[0], 1, 0);
    play_free(&play);
}

TEST(a_dead_switch_refuses_once_and_works_after_its_signal) {
    Play play;
    play_start(&play, GATED "switch 2.5 1.5 waits=power sends=go\nhound 9.5 1.5 sends=power");
    play_script(&play, "60 use");
    assert_int_equal(play.counts[EVENT_THROW], 1);
    assert_int_equal(play.latest[EVENT_THROW].detail, 1);
    assert_int_equal(play.counts[EVENT_SIGNAL], 0);
    destroy(&play, 1);
    play_script(&play, "1 use");
    assert_int_equal(play.latest[EVENT_THROW].detail, 0);
    assert_int_equal(play.counts[EVENT_DOOR_OPEN], 1);
    play_free(&play);
}

TEST(a_switch_is_not_thrown_through_a_wall) {
    Play play;
    play_start(&play, ".#.\n[things]\nplayer 0.75 0.5\nswitch 2.2 0.5 text=Thrown");
    play_script(&play, "5 use");
    assert_int_equal(play.counts[EVENT_THROW], 0);
    play_free(&play);
}

TEST(a_signal_needs_every_sender_but_only_one_of_its_triggers) {
    static const char *const others[] = {"", "trigger 10.5 1.5 sends=go",
                                         "health 10.5 1.5 sends=go"};
    for (int index = 0; index < COUNT_OF(others); index++) {
        Play play;
        play_start(&play, GATED "health 2.5 1.5 sends=go\ntrigger 6 1.5 sends=go\n%s",
                   others[index]);
        play_script(&play, "30 forward");
        assert_int_equal(play.counts[EVENT_PICKUP], 1); /* though health is full */
        assert_int_equal(play.counts[EVENT_SIGNAL], 0);
        play_script(&play, "60 forward");
        assert_int_equal(play.counts[EVENT_SIGNAL], index < 2);
        play_free(&play);
    }
}

TEST(an_ambush_is_blind_and_deaf_until_its_signal_or_a_hit) {
    Play play;
    play_start(&play, PLAY_ROOM "player 2 2 facing=north\ntrigger 2 5 sends=go\n"
                                "gunner 5 2 facing=west waits=go alert=yes passive=yes\n"
                                "drone 5 5 facing=west waits=go passive=yes");
    play_script(&play, "120 fire");
    assert_int_equal(play.counts[EVENT_ALERT], 0);
    damage_body(&play.game, 1, 1, VEC3_UP);
    assert_false(play.game.actors[0].dormant);
    assert_true(play.game.actors[1].dormant);
    play_script(&play, "60 back");
    assert_true(play.game.actors[1].senses.awake);
    assert_int_equal(play.latest[EVENT_ALERT].detail, 1);
    play_free(&play);
}

static uint64_t hash_after_walk(const char *map, int messages) {
    Play play;
    play_start(&play, "%s", map);
    play_script(&play, "100 forward\n100 back");
    assert_int_equal(play.counts[EVENT_MESSAGE], messages);
    uint64_t hash = game_hash(&play.game);
    play_free(&play);
    return hash;
}

#define HALL CORRIDOR("@.........") "[things]\n"

TEST(messages_show_once_and_leave_the_hash_alone) {
    assert_int_equal(hash_after_walk(HALL "rivets 3 1.5", 0),
                     hash_after_walk(HALL "rivets 3 1.5 sends=a\nmessage 2 1.5 text=Here\n"
                                          "message 10 1.5 waits=a text=Anywhere\n"
                                          "message 10 1.5 width=1 waits=a text=Never",
                                     2));
}

TEST(keys_that_an_older_map_used_in_vain_change_nothing) {
    assert_int_equal(hash_after_walk(HALL "gunner 9 1.5 facing=west\nhealth 3 1.5", 0),
                     hash_after_walk("par = soon\n" HALL
                                     "gunner 9 1.5 facing=west waits=5 waits=6\n"
                                     "health 3 1.5 sends=love\n. = floor harm=lots",
                                     0));
}

TEST(touching_push_walls_are_one_secret_that_only_use_opens) {
    Play play;
    play_start(&play, "22222\n2@P.2\n2.P.2\n2P222\n2.222\nP = pushwall");
    assert_int_equal(play.game.secret_count, 2);
    assert_int_equal(play.level.doors[0].texture, TEXTURE_FIREBRICK);
    assert_false(doors_open(&play.game, 0, ID_NOBODY));
    play_script(&play, "60 forward");
    assert_near(play.game.door_openings[0], 0, 0);
    play_script(&play, "45 use");
    assert_near(play.game.door_openings[1], 0.5, 1e-6);
    play_script(&play, "600\n60 forward");
    assert_true(play.game.player.position.x > 3);
    assert_near(play.game.door_openings[2], 0, 0);
    assert_int_equal(play.game.player.secrets, 1);
    assert_int_equal(play.counts[EVENT_SECRET], 1);
    assert_int_equal(play.counts[EVENT_DOOR_OPEN], 0);
    play_free(&play);
}

TEST(a_hazard_takes_what_is_written_each_second) {
    static const int harms[] = {0, 1, 20, 49};
    for (int index = 0; index < COUNT_OF(harms); index++) {
        Play play;
        play_start(&play, "@.\n. = floor harm=%d", harms[index]);
        play_script(&play, "120");
        assert_int_equal(play.game.player.health, 100 - 2 * harms[index]);
        assert_int_equal(event_is_burn(&play.latest[EVENT_HURT]), harms[index] > 0);
        play_free(&play);
    }
}

TEST(a_player_who_is_put_back_is_not_shut_in_or_burnt) {
    Play play;
    play_start(&play, CORRIDOR("@..G.~.H..") GATE
               "H = door waits=on\n~ = floor harm=9\n"
               "[things]\nswitch 2.5 1.2 sends=go\nswitch 7.5 1.2 sends=on");
    placement_put_player(&play.game, (Stance){.place = {6.3f, 1.5f}});
    play_script(&play, "60");
    assert_near(play.game.door_openings[0], 1, 0);
    assert_near(play.game.door_openings[1], 0, 0);
    assert_int_equal(play.game.player.health, 100);
    play_free(&play);
}

TEST(a_trace_keeps_a_text_as_text) {
    Play play;
    play_start(&play, HALL "message 1.5 1.5 text=\"a\\b é\"");
    play_script(&play, "1");
    char line[2000];
    FILE *stream = tmpfile();
    json_trace_write(&play.game, stream);
    assert_int_equal(fseek(stream, 0, SEEK_SET), 0);
    assert_non_null(fgets(line, sizeof line, stream));
    fclose(stream);
    assert_non_null(strstr(line, "{\"type\": \"message\", \"text\": \"a\\u005cb é\"}"));
    play_free(&play);
}

TEST(the_demonstration_can_be_won) {
    Play play;
    play_start_file(&play, "maps/works.map");
    assert_int_equal(play.level.par_seconds, 60);
    play_script(&play, "42 forward\n10 turn=-60\n1 use\n10 turn=60\n30\n70 forward");
    destroy(&play, 1);
    destroy(&play, 2);
    play_script(&play, "40\n96 forward\n10 turn=-90\n15 forward\n9 use\n15 back\n10 turn=90\n30\n"
                       "86 forward\n120\n30 forward\n10 turn=90\n70 forward");
    assert_int_equal(play.game.outcome, OUTCOME_WON);
    assert_int_equal(play.game.player.health, 100);
    play_free(&play);
}

#define TEN "0123456789"
#define LIFT "@LL\nL = lift "

static const struct {
    const char *map, *says;
    bool loads;
} mistakes[] = {
    {GATED "switch 3 1.5 sends=goo", "did you mean 'go'?", true},
    {GATED "switch 3 1.5 sends=goo", "did you mean 'goo'?", true},
    {GATED, "nothing sends the signal 'go'", true},
    {HALL "trigger 3 1.5 sends=a", "nothing waits for", true},
    {HALL "trigger 3 1.5 sends=a,b", "not a list", true},
    {HALL "trigger 3 1.5", "does nothing", true},
    {HALL "crane 3 1.5 sends=a", "cannot be destroyed", true},
    {HALL "message 3 1.5 text=\"Press {usse}\"", "did you mean 'use'?", true},
    {HALL "message 3 1.5 text=x" TEN TEN TEN TEN TEN TEN TEN TEN TEN, "91 characters", true},
    {"par = 1:60\n@", "as in 1:30", true},
    {"par =\n@", "as in 1:30", true},
    {"@~\n~ = floor harm=256", "255", true},
    {"@P#\nP = pushwall", "joins nothing", true},
    {"@P.\nP = pushwall\n[floor]\n8#8", "in a pit", true},
    {LIFT "to=0", "goes nowhere", true},
    {LIFT, "no height to go to", false},
    {LIFT "to=1\n[floor]\n001", "not level", false},
    {LIFT "to=1\nceiling_height = 1.5", "no headroom at 1", false},
    {LIFT "to=0\nceiling_height = 1.5\n[floor]\n088", "no headroom at 1", false},
    {LIFT "to=1\n[things]\nhound 1.5 0.5", "on a lift", false},
};

TEST(a_mistake_in_a_mechanism_is_named) {
    for (int index = 0; index < COUNT_OF(mistakes); index++) {
        const char *map = mistakes[index].map, *says = mistakes[index].says;
        Diagnostics found = {0};
        Level level;
        assert_int_equal(map_read_text("test.map", map, strlen(map), &level, &found),
                         mistakes[index].loads);
        bool is_said = false;
        for (const Finding *finding = found.findings; finding < found.findings + found.count;
             finding++)
            is_said |= strstr(finding->message, says) || strstr(finding->mend, says);
        if (!is_said) fail_msg("nothing says \"%s\" of:\n%s", says, map);
        level_free(&level);
        diagnostics_free(&found);
    }
}

TEST(the_sky_and_the_usual_ceiling_clear_a_lift) {
    static const char *const roofs[] = {"", "ceiling_height = 1\n[ceiling]\n***"};
    for (int index = 0; index < COUNT_OF(roofs); index++) {
        Play play;
        play_start(&play, LIFT "to=3\n%s", roofs[index]);
        assert_int_equal(play.level.lift_count, 1);
        assert_near(level_cell(&play.level, 1, 0)->ceiling, 4, 0);
        play_free(&play);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_gate_refuses_all_until_its_switch_is_thrown_and_then_stays_open),
        cmocka_unit_test(a_dead_switch_refuses_once_and_works_after_its_signal),
        cmocka_unit_test(a_switch_is_not_thrown_through_a_wall),
        cmocka_unit_test(a_signal_needs_every_sender_but_only_one_of_its_triggers),
        cmocka_unit_test(an_ambush_is_blind_and_deaf_until_its_signal_or_a_hit),
        cmocka_unit_test(messages_show_once_and_leave_the_hash_alone),
        cmocka_unit_test(keys_that_an_older_map_used_in_vain_change_nothing),
        cmocka_unit_test(touching_push_walls_are_one_secret_that_only_use_opens),
        cmocka_unit_test(a_hazard_takes_what_is_written_each_second),
        cmocka_unit_test(a_player_who_is_put_back_is_not_shut_in_or_burnt),
        cmocka_unit_test(a_trace_keeps_a_text_as_text),
        cmocka_unit_test(the_demonstration_can_be_won),
        cmocka_unit_test(a_mistake_in_a_mechanism_is_named),
        cmocka_unit_test(the_sky_and_the_usual_ceiling_clear_a_lift),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
