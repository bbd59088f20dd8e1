/* The real program, run as a user would run it. */
#include "platform/image_file.h"
#include "support/inks.h"
#include "support/shell.h"
#include "support/testing.h"
#include "ui/theme.h"

#include <stdlib.h>
#include <string.h>

#define GAME "\"$TANGENT\" "
#define SMALL " --size 64x36"
#define ROOM "########\n#@.....#\n#..O...#\n#......#\n#......#\n########\n"
#define CORRIDOR "#####\n#@.X#\n#####\n"

static int enter(void **state) {
    if (shell_enter(state) != 0) return -1;
    file_write("room.map", ROOM);
    file_write("corridor.map", CORRIDOR);
    file_write("bad.map", "###\n#@Q\n###\n");
    file_write("walk.txt", "200 forward\n");
    return 0;
}

static char *expect(int status, const char *arguments, const char *complaint) {
    Ran ran = shell_run(GAME "%s", arguments);
    if (ran.status != status)
        fail_msg("tangent %s gave %d, not %d:\n%s", arguments, ran.status, status, ran.err);
    if (complaint)
        assert_contains(ran.err, complaint);
    else
        assert_string_equal(ran.err, "");
    return ran.out;
}

static int count_lines(const char *text) {
    int lines = 0;
    for (; *text; text++) lines += *text == '\n';
    return lines;
}

static double number_after(const char *text, const char *key) {
    assert_contains(text, key);
    const char *found = strstr(text, key);
    return found ? strtod(found + strlen(key), NULL) : NAN;
}

TEST(every_command_has_help) {
    assert_contains(expect(0, "--help", NULL), "tangent bench");
    assert_contains(expect(0, "-h", NULL), "--record SCRIPT");
    assert_contains(expect(0, "check --help", NULL), "usage: tangent check MAP...");
    assert_contains(expect(0, "shot --help", NULL), "--at X,Y");
    assert_contains(expect(0, "sim room.map --help", NULL), "--trace");
    assert_contains(expect(0, "lab --help", NULL), "the lesson's steps");
    assert_contains(expect(0, "bench --help", NULL), "--frames N");
    assert_contains(expect(0, "import --help", NULL), "--output MAP");
    assert_contains(expect(0, "--version", NULL), "tangent 0.");
}

TEST(the_manual_names_every_option) {
    Ran ran = shell_run(
        "for command in play check shot sim bench import edit; do " GAME
        "$command --help; done | grep -o -e '--[a-z-]*' | sort -u | while read -r option; do grep -q -e \"$option\" \"$TOP/docs/commands.md\" && echo found || echo \"$option\" >&2; done");
    assert_string_equal(ran.err, "");
    assert_true(count_lines(ran.out) > 15);
}

TEST(wrong_usage_exits_with_2_and_names_the_mistake) {
    static const char *const cases[][2] = {
        {"chek room.map", "did you mean check?"},
        {"--fulscreen", "did you mean --fullscreen?"},
        {"sim room.map --tiks=3", "did you mean --ticks?"},
        {"check", "needs a map"},
        {"room.map corridor.map", "takes one map"},
        {"shot room.map", "needs -o OUT.png"},
        {"import a.cub", "needs -o MAP"},
        {"import -o a.map", "needs a file"},
        {"sim room.map", "needs --ticks N, --script SCRIPT or --bot"},
        {"sim room.map --bot --script walk.txt", "--bot cannot be used with --script"},
        {"sim room.map --runs 2", "--runs needs --bot"},
        {"sim room.map --bot --runs 2 --trace", "--runs cannot be used with --trace"},
        {"sim room.map --ticks", "--ticks needs a whole number"},
        {"sim room.map --script --trace", "--script needs a file name"},
        {"sim room.map --ticks 1.5", "not '1.5'"},
        {"sim room.map --ticks 1 --seed -1", "--seed needs"},
        {"sim room.map --ticks 1 --skill brutal", "easy, normal or hard"},
        {"sim room.map --ticks 1 --god=no", "takes no value"},
        {"--fov 121", "from 60 to 120"},
        {"--fov nan", "not 'nan'"},
        {"--size 0x10", "--size needs"},
        {"--size 99999x10", "from 1 to 8192"},
        {"shot room.map -o a.png --at 3", "two numbers"},
        {"bench room.map --frames 0", "--frames needs"},
    };
    for (int index = 0; index < COUNT_OF(cases); index++)
        assert_string_equal(expect(2, cases[index][0], cases[index][1]), "");
}

TEST(what_the_user_typed_cannot_command_the_terminal) {
    assert_null(strchr(shell_run(GAME "--fov '\033[2J'").err, '\033'));
    assert_null(
        strchr(shell_run("cp room.map '\033.map' && " GAME "check '\033.map'").out, '\033'));
}

TEST(check_reports_every_map) {
    assert_string_equal(expect(0, "check room.map", NULL), "room.map: ok\n");
    assert_string_equal(expect(1, "check bad.map room.map", "bad.map:2:3: error:"),
                        "room.map: ok\n");
    expect(1, "check -- -absent.map", "-absent.map: error:");
}

TEST(check_warns_of_an_image_that_cannot_be_decoded) {
    file_write("broken.png", "not a picture");
    file_write("painted.map", ROOM "[legend]\n# = wall texture=broken.png\n");
    assert_contains(expect(0, "check painted.map", "painted.map:8:"), "1 warning");
}

TEST(the_shipped_maps_are_clean) {
    expect(0, "check \"$TOP\"/maps/*.map \"$TOP\"/maps/*/*.map", NULL);
}

TEST(sim_stops_at_the_ticks_the_script_or_the_win) {
    assert_int_equal(number_after(expect(0, "sim room.map --ticks=7", NULL), "\"tick\":"), 7);
    assert_int_equal(number_after(expect(0, "sim room.map --script walk.txt", NULL), "\"tick\":"),
                     200);
    assert_int_equal(
        number_after(expect(0, "sim room.map --script walk.txt --ticks 300", NULL), "\"tick\":"),
        300);
    char *won = expect(0, "sim corridor.map --script walk.txt", NULL);
    assert_contains(won, "\"won\"");
    assert_between(number_after(won, "\"tick\":"), 20, 45);
}

TEST(sim_traces_every_tick_and_ends_on_the_last_state) {
    char *trace = expect(0, "sim room.map --script walk.txt --ticks 5 --trace", NULL);
    assert_int_equal(count_lines(trace), 5);
    assert_int_equal(number_after(trace, "\"tick\":"), 1);
    assert_contains(trace, expect(0, "sim room.map --script walk.txt --ticks 5", NULL));
}

TEST(options_outrank_the_settings_in_a_script) {
    file_write("seeded.txt", "seed = 5\n3\n");
    char *seeded = expect(0, "sim room.map --script seeded.txt", NULL);
    assert_string_equal(seeded, expect(0, "sim room.map --ticks 3 --seed 5", NULL));
    assert_string_not_equal(seeded, expect(0, "sim room.map --script seeded.txt --seed 6", NULL));
}

TEST(bad_files_exit_with_1) {
    file_write("bad.txt", "5 jump\n");
    expect(1, "sim room.map --script bad.txt", "bad.txt:1:3: error:");
    expect(1, "shot bad.map -o a.png", "bad.map:2:3: error:");
    expect(1, "bench absent.map", "absent.map: error:");
    expect(1, "bad.map", "bad.map:2:3: error:");
}

TEST(shot_draws_the_hud_unless_told_not_to) {
    Arena arena = {0};
    Image with, without;
    expect(0, "shot room.map -o with.png --size 480x270", NULL);
    expect(0, "shot room.map -o without.png --size=480x270 --no-hud", NULL);
    assert_null(image_file_read("with.png", &arena, &with));
    assert_null(image_file_read("without.png", &arena, &without));
    assert_int_equal(with.width, 480);
    assert_int_equal(with.height, 270);
    assert_true(count_ink(with, EVERYWHERE, INK_GREEN) > 100);
    assert_int_equal(count_ink(without, EVERYWHERE, INK_GREEN), 0);
    arena_free(&arena);
}

TEST(shot_places_the_camera_as_a_script_would) {
    file_write("turn.txt", "1 turn=45 look=-10\n");
    expect(0, "shot room.map --no-hud -o played.png --script turn.txt" SMALL, NULL);
    expect(
        0,
        "shot room.map --no-hud -o placed.png --at 1.5,1.5 --facing 45 --pitch -10 --threads 3" SMALL,
        NULL);
    expect(0, "shot room.map --no-hud -o moved.png --at 2,1.5 --facing 45 --pitch -10" SMALL, NULL);
    assert_int_equal(shell_run("cmp played.png placed.png").status, 0);
    assert_int_equal(shell_run("cmp placed.png moved.png").status, 1);
}

TEST(shot_stands_on_a_lift_where_the_play_has_left_it) {
    file_write("ride.map", "ceiling_height = 2\n[grid]\nL..X\n[things]\nplayer 0.5 0.5\n"
                           "[legend]\nL = lift to=1 once=yes\n");
    expect(0, "shot ride.map --no-hud -o rider.png --ticks 200" SMALL, NULL);
    expect(0, "shot ride.map --no-hud -o camera.png --ticks 200 --at 0.5,0.5" SMALL, NULL);
    assert_int_equal(shell_run("cmp rider.png camera.png").status, 0);
}

TEST(shot_refuses_a_place_where_no_eye_can_be) {
    expect(1, "shot room.map -o none.png --at 0.5,0.5", "inside a wall");
    expect(1, "shot room.map -o none.png --at 3.5,2.5", "inside a pillar");
    expect(1, "shot room.map -o none.png --at -3,2", "outside the map");
    assert_int_not_equal(shell_run("test -e none.png").status, 0);
}

TEST(the_bots_recording_replays_to_the_same_state) {
    char *played = expect(0, "sim \"$TOP\"/maps/campaign --bot --seed 3 --record bot.txt", NULL);
    assert_contains(played, "\"won\"");
    assert_string_equal(expect(0, "sim \"$TOP\"/maps/campaign --script bot.txt", NULL), played);
}

TEST(runs_make_a_table_and_fail_a_level_that_is_mostly_lost) {
    file_write("shut.map", "######\n#@.RX#\n######\n");
    char *table = expect(1, "sim corridor.map shut.map --bot --runs 2 --seed 5 --ticks 100",
                         "the bot won shut.map on only 0 of 2 seeds");
    assert_contains(table, "\n   2    0       0   0:00      -       0     100 ");
    assert_contains(table, "seed 6: gave up; it found no way on at 1.5,1.5\n");
    assert_int_equal(count_lines(expect(0, "sim corridor.map --bot --runs 1", NULL)), 2);
}

TEST(bench_prints_its_times) {
    char *result = expect(0, "bench corridor.map --frames 5 --threads 2 --plain --bot" SMALL, NULL);
    assert_int_equal(number_after(result, "\"frames\":"), 5);
    assert_true(number_after(result, "\"p99_ms\":") >= number_after(result, "\"median_ms\":"));
    assert_true(number_after(result, "\"worst_ms\":") > 0);
    assert_between(number_after(result, "\"worst_at\": ["), 1.5, 3);
}

TEST(failed_writes_are_reported) {
    expect(1, "shot room.map -o /dev/full" SMALL, "No space left");
    expect(1, "shot room.map -o absent/a.png" SMALL, "cannot write absent/a.png");
    expect(1, "sim room.map --ticks 1 >/dev/full", "No space left");
    expect(1, "check room.map >/dev/full", "cannot write to standard output");
    Ran ran = shell_run(
        "{ " GAME "sim room.map --ticks 100000000 --trace; echo \"status $?\" >&2; } | head -n 1");
    assert_contains(ran.err, "Broken pipe\nstatus 1");
    ran = shell_run("SDL_VIDEODRIVER=dummy " GAME "room.map --record /dev/full" SMALL);
    assert_int_equal(ran.status, 1);
    assert_contains(ran.err, "No space left");
}

TEST(output_never_replaces_a_map_or_the_script) {
    assert_int_equal(shell_run("ln -s room.map link").status, 0);
    expect(2, "room.map --record link", "would overwrite the map");
    expect(2, "--record room.map", "would overwrite a map");
    expect(2, "room.map --script walk.txt --record ./walk.txt", "would overwrite the script");
    expect(2, "shot room.map -o room.map", "would overwrite the map");
    assert_string_equal(file_read("room.map"), ROOM);
    assert_string_equal(file_read("walk.txt"), "200 forward\n");
}

TEST(with_no_display_it_says_so_and_touches_nothing) {
    file_write("kept.txt", "1 fire\n");
    expect(1, "room.map --record kept.txt", "there is no display");
    assert_string_equal(file_read("kept.txt"), "1 fire\n");
}

TEST(assets_are_found_through_a_link_and_missed_by_a_copy) {
    assert_int_equal(
        shell_run("ln -s " GAME "linked && ./linked shot room.map -o a.png" SMALL).status, 0);
    Ran ran = shell_run("cp " GAME "copied && ./copied shot room.map -o a.png");
    assert_int_equal(ran.status, 1);
    assert_contains(ran.err, "assets folder");
}

TEST(a_damaged_font_beside_the_map_gives_way_to_the_stock_one) {
    assert_int_equal(
        shell_run("mkdir -p own/assets && cp room.map own && echo no >own/assets/font.png").status,
        0);
    expect(0, "shot own/room.map -o a.png" SMALL, "font.png: warning:");
}

TEST(shot_draws_the_debug_view_when_asked) {
    const Box key = {996, 292, 252, 64};
    Arena arena = {0};
    Image with, without;
    expect(0, "shot room.map -o with.png --size 480x270 --no-hud --debug", NULL);
    expect(0, "shot room.map -o without.png --size 480x270 --no-hud", NULL);
    assert_null(image_file_read("with.png", &arena, &with));
    assert_null(image_file_read("without.png", &arena, &without));
    assert_true(count_ink(with, key, INK_NIGHT) > 1000);
    assert_int_equal(count_ink(without, key, INK_NIGHT), 0);
    arena_free(&arena);
}

TEST(import_overwrites_only_when_forced_and_never_its_input) {
    file_write("maze.cub", "NO ./n.xpm\n111\n1N1\n111\n");
    file_write("taken.map", ROOM);
    assert_string_equal(expect(0, "import maze.cub -o maze.map", "maze.cub: note:"),
                        "maze.map: written, 3 by 3 cells\n");
    expect(0, "check maze.map", NULL);
    expect(1, "import maze.cub -o taken.map", "--force");
    expect(1, "import walk.txt -o taken.map --force", "walk.txt: error:");
    expect(2, "import maze.cub -o ./maze.cub --force", "the file that is being imported");
    assert_string_equal(file_read("taken.map"), ROOM);
    expect(0, "import maze.cub -o taken.map --force", "note:");
    assert_string_equal(file_read("taken.map"), file_read("maze.map"));
}

TEST(an_import_that_cannot_be_written_leaves_things_as_they_were) {
    assert_int_equal(
        shell_run("mkdir full && cp room.map full && echo 101 >grid.txt && echo 111 >>grid.txt")
            .status,
        0);
    Ran ran = shell_run(
        "(trap '' XFSZ; ulimit -f 0; " GAME "import grid.txt -o full/new.map; " GAME
        "import grid.txt -o full/room.map --force) 2>&1 | grep -c 'cannot write'; ls -A full");
    assert_string_equal(ran.out, "2\nroom.map\n");
    assert_string_equal(file_read("full/room.map"), ROOM);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_command_has_help),
        cmocka_unit_test(the_manual_names_every_option),
        cmocka_unit_test(wrong_usage_exits_with_2_and_names_the_mistake),
        cmocka_unit_test(what_the_user_typed_cannot_command_the_terminal),
        cmocka_unit_test(check_reports_every_map),
        cmocka_unit_test(check_warns_of_an_image_that_cannot_be_decoded),
        cmocka_unit_test(the_shipped_maps_are_clean),
        cmocka_unit_test(sim_stops_at_the_ticks_the_script_or_the_win),
        cmocka_unit_test(sim_traces_every_tick_and_ends_on_the_last_state),
        cmocka_unit_test(options_outrank_the_settings_in_a_script),
        cmocka_unit_test(bad_files_exit_with_1),
        cmocka_unit_test(shot_draws_the_hud_unless_told_not_to),
        cmocka_unit_test(shot_places_the_camera_as_a_script_would),
        cmocka_unit_test(shot_stands_on_a_lift_where_the_play_has_left_it),
        cmocka_unit_test(shot_refuses_a_place_where_no_eye_can_be),
        cmocka_unit_test(the_bots_recording_replays_to_the_same_state),
        cmocka_unit_test(runs_make_a_table_and_fail_a_level_that_is_mostly_lost),
        cmocka_unit_test(bench_prints_its_times),
        cmocka_unit_test(failed_writes_are_reported),
        cmocka_unit_test(output_never_replaces_a_map_or_the_script),
        cmocka_unit_test(with_no_display_it_says_so_and_touches_nothing),
        cmocka_unit_test(assets_are_found_through_a_link_and_missed_by_a_copy),
        cmocka_unit_test(a_damaged_font_beside_the_map_gives_way_to_the_stock_one),
        cmocka_unit_test(shot_draws_the_debug_view_when_asked),
        cmocka_unit_test(import_overwrites_only_when_forced_and_never_its_input),
        cmocka_unit_test(an_import_that_cannot_be_written_leaves_things_as_they_were),
    };
    return cmocka_run_group_tests(tests, enter, shell_leave);
}
