#define _POSIX_C_SOURCE 200809L /* for open_memstream */

#include "sim/script/json_trace.h"
#include "sim/script/script.h"
#include "sim/script/writer.h"
#include "support/play.h"
#include "support/shell.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

static bool read_script(const char *text, Script *script, Diagnostics *diagnostics) {
    return script_read_text("test.script", text, strlen(text), script, diagnostics);
}

static void assert_same_command(Command a, Command b) {
    assert_int_equal(a.buttons, b.buttons);
    assert_int_equal(a.weapon, b.weapon);
    assert_true(a.lean.ahead == b.lean.ahead && a.lean.aside == b.lean.aside);
    assert_true(a.turn == b.turn && a.look == b.look);
}

TEST(a_script_reads_the_same_however_it_is_saved) {
    const char *texts[] = {
        "4 forward run turn=90 look=-2\n3\n1 fire weapon=2\n",
        "\xef\xbb\xbf// hello\r\n  4\tRUN Forward look = -2 Turn=+90.0  \r\n\r\n3 // wait\r\n1 weapon=2 fire"};
    for (int index = 0; index < COUNT_OF(texts); index++) {
        Script script;
        Diagnostics diagnostics = {0};
        assert_true(read_script(texts[index], &script, &diagnostics));
        assert_int_equal(diagnostics.count, 0);
        assert_int_equal(script.ticks, 8);
        assert_same_command(script_command(&script, 3),
                            (Command){BUTTON_FORWARD | BUTTON_RUN, .turn = 22.5f, .look = -0.5f});
        assert_same_command(script_command(&script, 4), (Command){0});
        assert_same_command(script_command(&script, 7),
                            (Command){.buttons = BUTTON_FIRE, .weapon = 2});
        assert_same_command(script_command(&script, 8), (Command){0});
        script_free(&script);
    }
}

TEST(a_fault_gets_its_place_and_its_mend) {
    const struct {
        const char *text;
        int line, column;
        const char *mend;
    } faults[] = {
        {"1\n10 forwrad", 2, 4, "'forward'"},
        {"forward 10", 1, 1, "30 forward"},
        {"turn=90", 1, 1, "30 turn=90"},
        {"-5 back", 1, 1, "from 1 to"},
        {"1.5 back", 1, 1, "whole number"},
        {"5 turn 90", 1, 3, "turn=90"},
        {"5 turn=1,5", 1, 8, "1.5"},
        {"5 turn=nan", 1, 8, "a number"},
        {"5 look=1e99", 1, 8, "a number"},
        {"5 turn=1 turn=2", 1, 10, "only one"},
        {"5 fire=yes", 1, 3, "alone"},
        {"5 weapon=0", 1, 10, "from 1 to 9"},
        {"5 ahead=101", 1, 9, "from -100 to 100"},
        {"5 aside=0.5", 1, 9, "whole number"},
        {"skill = hrad", 1, 9, "'hard'"},
        {"seed = -1", 1, 8, "whole number"},
        {"seed = 18446744073709551616", 1, 8, "whole number"},
        {"99999999\n2", 2, 1, "shorten"},
        {"99999999999999999999", 1, 1, "shorten"},
        {"99999999\n2e0", 2, 1, "shorten"},
        {"1 unread\r\n\r\n99999998 run\r\t 2 // far enough", 4, 3, "shorten"},
    };
    for (int index = 0; index < COUNT_OF(faults); index++) {
        Script script;
        Diagnostics diagnostics = {0};
        assert_false(read_script(faults[index].text, &script, &diagnostics));
        assert_contains(diagnostics.findings[0].mend, faults[index].mend);
        assert_int_equal(diagnostics.count, 1);
        assert_int_equal(diagnostics.findings[0].place.line, faults[index].line);
        assert_int_equal(diagnostics.findings[0].place.column, faults[index].column);
        diagnostics_free(&diagnostics);
    }
}

TEST(only_ticks_count_toward_the_length) {
    Script script;
    Diagnostics diagnostics = {0};
    assert_true(read_script("99999999\n5 = 1\n5=1\n// 5\n1", &script, &diagnostics));
    assert_int_equal(script.ticks, SCRIPT_MAX_TICKS);
    script_free(&script);
    diagnostics_free(&diagnostics);
}

TEST(a_recording_from_another_version_plays_with_a_note) {
    Script script;
    Diagnostics diagnostics = {0};
    assert_true(read_script("rules = 0\nweather = rain\n5 forward", &script, &diagnostics));
    assert_int_equal(diagnostics.warnings, 2);
    assert_contains(diagnostics.findings[0].message, "may drift");
    assert_int_equal(script.ticks, 5);
    script_free(&script);
    diagnostics_free(&diagnostics);
}

TEST(the_recorder_merges_runs) {
    char *text = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&text, &length);
    ScriptWriter writer = script_writer_start(stream, GAME_DEFAULT_OPTIONS);
    for (int tick = 0; tick < 40; tick++)
        script_writer_add(&writer, tick < 30
                                       ? (Command){.buttons = BUTTON_BACK | BUTTON_USE, .turn = 3}
                                       : (Command){0});
    assert_true(script_writer_finish(&writer));
    fclose(stream);
    assert_contains(text, "seed = 1\nskill = normal\ngod = no\n30 back use turn=90\n10\n");
    free(text);
}

static Command random_command(Random *random) {
    Command command = {.buttons = (uint8_t)random_below(random, 1 << BUTTON_COUNT)};
    command.turn = random_between(random, -9, 9) / (float)(1 << random_below(random, 24));
    command.look = random_between(random, -1, 1);
    command.weapon = (uint8_t)random_below(random, 5);
    if (random_below(random, 2))
        command.lean = (Lean){(int8_t)(random_below(random, 2 * LEAN_FULL + 1) - LEAN_FULL),
                              (int8_t)(random_below(random, 2 * LEAN_FULL + 1) - LEAN_FULL)};
    return command;
}

TEST(a_recording_replays_to_the_same_hash_at_every_tick) {
    enum { TICKS = 6000 };
    static uint64_t hashes[TICKS];
    static Command commands[TICKS];
    Play play;
    play_start(&play, "########\n#@..O.g#\n#.g....#\n#.###D##\n#+#g..g#\n########\n###X####");
    play_restart(&play, (GameOptions){UINT64_MAX - 2, SKILL_HARD, .god = true});
    char *text = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&text, &length);
    ScriptWriter writer = script_writer_start(stream, play.game.options);
    Random random = {3};
    for (int tick = 0; tick < TICKS; tick++) {
        commands[tick] =
            tick && random_below(&random, 6) ? commands[tick - 1] : random_command(&random);
        script_writer_add(&writer, commands[tick]);
        play_tick(&play, commands[tick]);
        hashes[tick] = game_hash(&play.game);
    }
    assert_true(script_writer_finish(&writer));
    fclose(stream);

    Script script;
    Diagnostics diagnostics = {0};
    assert_true(read_script(text, &script, &diagnostics));
    assert_int_equal(diagnostics.count, 0);
    play_restart(&play, script.options);
    for (int tick = 0; tick < TICKS; tick++) {
        assert_same_command(script_command(&script, tick), commands[tick]);
        play_tick(&play, script_command(&script, tick));
        assert_int_equal(game_hash(&play.game), hashes[tick]);
    }
    assert_between(play.counts[EVENT_HURT], 10, TICKS);
    script_free(&script);
    play_free(&play);
    free(text);
}

TEST(the_hash_notices_the_smallest_turn) {
    Play play;
    play_start(&play, PLAY_ROOM "player 2 2");
    play_script(&play, "10 forward");
    uint64_t straight = game_hash(&play.game);
    play_restart(&play, GAME_DEFAULT_OPTIONS);
    play_script(&play, "10 forward turn=1e-9");
    assert_int_not_equal(game_hash(&play.game), straight);
    play_free(&play);
}

static void assert_traced(const Play *play, const char *part) {
    char *text = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&text, &length);
    json_trace_write(&play->game, stream);
    fclose(stream);
    assert_contains(text, part);
    assert_ptr_equal(strchr(text, '\n'), text + length - 1);
    free(text);
}

TEST(the_trace_tells_of_a_tangent_shot) {
    Play play;
    play_start_file(&play, "maps/shoulder.map");
    assert_traced(&play, "{\"tick\": 0, \"outcome\": \"playing\", \"hash\": \"");
    assert_traced(
        &play,
        "\"player\": {\"pos\": [6.5, 4.93, 0], \"facing\": 190, \"pitch\": 0, \"health\": 100, \"armour\": 0, "
        "\"weapon\": \"pistol\", \"ammo\": {\"shells\": 0, \"rivets\": 0, \"charges\": 0}, \"keys\": []}, "
        "\"actors\": [{\"id\": 1, \"kind\": \"gunner\", \"state\": \"idle\", \"health\": 30, \"pos\": [1.5, 4, 0], "
        "\"facing\": 0, \"up\": [0, 0, 1], \"feet\": [[1.5, 3.935, 0], [1.5, 4.065, 0]]}], \"bolts\": [], \"events\": []}");
    assert_true(play_until(&play, EVENT_FIRE, 60));
    assert_traced(&play, "\"bolts\": [{\"id\": 2, \"pos\": [1.5, 4, 0.5], \"by\": 1}]");
    assert_traced(
        &play,
        "{\"type\": \"fire\", \"by\": 1, \"from\": [1.5, 4, 0.5], \"dir\": [0.9759, 0.218, 0], \"aim\": \"tangent\"}");
    assert_true(play_until(&play, EVENT_HURT, 60));
    assert_traced(&play, "{\"type\": \"hurt\", \"who\": \"player\", \"amount\": 12}");
    play_free(&play);
}

TEST(the_trace_has_no_negative_zero_and_no_full_turn) {
    Play play;
    play_start(&play, PLAY_ROOM "player 2 2\ngunner 5 2");
    play_script(&play, "1 turn=-0.00003 look=-0.00001 fire");
    assert_traced(&play, "\"facing\": 0, \"pitch\": 0,");
    assert_traced(
        &play,
        "\"by\": \"player\", \"from\": [2, 2, 0.5], \"dir\": [1, 0, 0], \"aim\": \"direct\"}");
    assert_traced(&play, "{\"type\": \"hurt\", \"who\": 1, \"amount\": 10}");
    play_free(&play);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_script_reads_the_same_however_it_is_saved),
        cmocka_unit_test(a_fault_gets_its_place_and_its_mend),
        cmocka_unit_test(only_ticks_count_toward_the_length),
        cmocka_unit_test(a_recording_from_another_version_plays_with_a_note),
        cmocka_unit_test(the_recorder_merges_runs),
        cmocka_unit_test(a_recording_replays_to_the_same_hash_at_every_tick),
        cmocka_unit_test(the_hash_notices_the_smallest_turn),
        cmocka_unit_test(the_trace_tells_of_a_tangent_shot),
        cmocka_unit_test(the_trace_has_no_negative_zero_and_no_full_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
