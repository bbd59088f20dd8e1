/* The checker: its verdicts beside the game's, and what it tells an author. */
#define _POSIX_C_SOURCE 200809L

#include "sim/game.h"
#include "support/hostile.h"
#include "support/levels.h"
#include "support/testing.h"
#include "world/check/venue.h"
#include "world/map_reader.h"

#include <glob.h>
#include <string.h>

typedef struct {
    const char *map;
    int errors, warnings;
    const char *words; /* in one finding ... */
    int line, column;  /* ... which is here */
} Case;

static bool has_finding(const Diagnostics *diagnostics, const Case *wanted) {
    for (const Finding *finding = diagnostics->findings;
         finding < diagnostics->findings + diagnostics->count; finding++)
        if (finding->mend &&
            (strstr(finding->message, wanted->words) || strstr(finding->mend, wanted->words)) &&
            finding->place.line == wanted->line && finding->place.column == wanted->column)
            return true;
    return false;
}

/* Whatever is passed must also be won in the real game. */
static void run_cases(const Case *cases, int count) {
    for (const Case *wanted = cases; wanted < cases + count; wanted++) {
        Diagnostics diagnostics = {0};
        Level level;
        bool read =
            map_read_text("case.map", wanted->map, strlen(wanted->map), &level, &diagnostics);
        CheckReport report = read ? check_level(&level, &diagnostics) : (CheckReport){0};
        if (!read || diagnostics.errors != wanted->errors ||
            diagnostics.warnings != wanted->warnings ||
            (wanted->words && !has_finding(&diagnostics, wanted)) ||
            (report.winnable && level.has_exit && !route_wins(&level, &report))) {
            diagnostics_print(&diagnostics, stderr);
            fail_msg("not as expected:\n%s\n", wanted->map);
        }
        check_report_free(&report);
        level_free(&level);
        diagnostics_free(&diagnostics);
    }
}
#define RUN(cases) run_cases(cases, COUNT_OF(cases))

TEST(keys_must_come_in_order) {
    const Case cases[] = {
        {.map = "@rRyYbBX"},
        {.map = "yR@rYX"},
        {"@.R.X", 1, 0, "needs the red key, and the level has none", 1, 3},
        {"@.RrX", 1, 0, "the red key is behind its own door", 1, 4},
        {"yR@YrX", 1, 0, "red key is behind a yellow door, whose key is behind a red", 1, 5},
        {"@RYX", 2, 0, "needs the yellow key", 1, 3},
        {"r#@RX", 1, 0, "the red key cannot be reached: it is walled off", 1, 2},
        {"r..@RX\n[floor]\n000888", 1, 0, "the way to the red key drops here", 3, 3},
        {"r@...RX\n[floor]\n8880000", 0, 1, "drops here without the red key", 3, 4},
        {"@....\n..R..\n....X", 0, 2, "needs the red key, and the level has none", 2, 3},
        {"b.R@B.r\n###Y###\n###X###", 1, 1, "the keys lock each other in", 1, 1},
        {"X@R.r", 0, 1, "the red key is behind its own door", 1, 5},
    };
    RUN(cases);
}

TEST(a_wall_that_cannot_be_seen_is_named) {
    const Case cases[] = {
        {"#@   X#", 1, 0, "a space is a wall", 1, 3},
        {"..@\n#\n##X", 1, 0, "a space is a wall", 2, 3},
        {"X@ ..", 0, 1, "a space is a wall", 1, 4},
    };
    RUN(cases);
}

TEST(the_sky_is_clear_of_all_who_stand_under_it) {
    const Case high_key = {.map =
                               "ceiling_height = 1.5\n@.r..X\n[floor]\naaaaaa\n[ceiling]\n******"};
    run_cases(&high_key, 1);
    const struct {
        const char *grid, *floor;
        float sky_height;
    } cases[] = {{"@.....", "00000b", 1.5f}, {"@.....", "02468a", 2.25f},
                 {"@.....", "0>>8bb", 2},    {"@.....", "606800", 2},
                 {"@.....", "0>bbbb", 1.5f}, {"@....g", "00000a", 2.25f}};
    for (int index = 0; index < COUNT_OF(cases); index++) {
        Arena arena = {0};
        Level level = level_from_text(
            arena_print(&arena, "ceiling_height = 1.5\n%s\n[floor]\n%s\n[ceiling]\n******",
                        cases[index].grid, cases[index].floor));
        assert_near(level.sky_height, cases[index].sky_height, 0);
        assert_near(level_cell(&level, 0, 0)->ceiling, cases[index].sky_height, 0);
        level_free(&level);
        arena_free(&arena);
    }
}

TEST(each_limit_is_the_games) {
    const Case cases[] = {
        {.map = "@.X\n[floor]\n022"},
        {"height_step = 0.13\n@.X\n[floor]\n022", 1, 0, "this step is 0.26 high", 4, 2},
        {.map = "@.X\n[floor]\n0>8"},
        {"@.X\n[floor]\n0>9", 1, 0, "this slope is 48.4 degrees", 3, 2},
        {.map = "height_step = 0.1\n@.X\n[ceiling]\nk7k"},
        {"height_step = 0.115\n@.X\n[ceiling]\nk6k", 1, 0, "leaves 0.69 of headroom", 4, 2},
        {.map = "@...X\n[things]\npillar 2.5 0.25 radius=0.249"},
        {.map = "@...X\n[things]\npillar 2.5 0.25 radius=0.25"},
        {"@...X\n[things]\npillar 2.5 0.25 radius=0.251", 1, 0, "gap beside this pillar", 3, 1},
        {"@.O.X", 1, 0, "gap beside this pillar", 1, 3},
        {"@...X\n[things]\ncrate 2.5 0.5", 1, 0, "gap beside this crate", 3, 1},
        {"@.#\n##X", 1, 0, "only at a corner", 2, 3},
        {"@....X\n[floor]\n004488", 2, 0, "this step is 0.5 high", 3, 5},
    };
    RUN(cases);
}

TEST(a_running_player_clears_gaps) {
    const Case cases[] = {
        {"@...X\n[floor]\n88088", 0, 1, "this pit has no way out", 3, 3},
        {"@....X\n[floor]\n880088", 1, 0, "this step is 1 high", 3, 5},
        {"@....X\n[floor]\ngg0088", 0, 1, "this pit has no way out", 3, 3},
    };
    RUN(cases);
}

#define YARD "ceiling_height = 4\n[grid]\n@..X\n....\n....\n[floor]\n4444\n4002\n4000\n[things]\n"
#define KNOLL                                                                                      \
    "ceiling_height = 4\nheight_step = 0.25\n[grid]\n@.X\n...\n[terrain]\n0000\n0500\n0000\n[things]\n"

TEST(part_of_a_cell_can_be_a_trap) {
    const Case cases[] = {
        {.map = YARD},
        {YARD "pillar 1.4 1.8 radius=0.3", 0, 1, "pocket at 1.4,1.2", 4, 2},
        {YARD "pillar 1.4 1.8 radius=0.3\ntrigger 0.5 0.5 sends=a\nmessage 1 1 waits=a text=Hi", 0,
         1, "pocket at 1.4,1.2", 4, 2},
        {KNOLL "pillar 0.7 1.6 radius=0.3", 0, 1, "pocket at 0.2,1.3", 5, 1},
    };
    RUN(cases);
}

TEST(cranes_bring_keys) {
    const Case cases[] = {
        {"@...RX\n....##\n....##\n[floor]\n000000\n000000\n880000\n[things]\nred_key 0.5 2.6", 1, 0,
         "the red key cannot be reached: this step", 7, 1},
        {.map =
             "@...RX\n....##\n....##\n[floor]\n000000\n000000\n550000\n[things]\nred_key 0.5 2.6\ncrane 1.5 2.5"},
    };
    RUN(cases);
}

TEST(with_no_exit_every_machine_must_fall) {
    const Case cases[] = {
        {.map = "@..."},
        {.map = "@..g"},
        {.map = "@....g\n[floor]\n000004"},
        {"@.#g", 1, 0, "can be neither reached nor shot", 1, 4},
        {"@.#.\n[things]\ncrane 3.5 0.5", 0, 1, "this room cannot be reached", 1, 4},
        {.map = "@...\n###.\ng...\n[floor]\n8800\n0000\n0000"},
        {"..@..\n.###.\n.g#g.\n[floor]\n08880\n00000\n00000", 1, 0, "past a one-way drop", 3, 2},
    };
    RUN(cases);
}

TEST(a_buried_body_is_one_error) {
    const Case cases[] = {
        {"@X#\n[things]\ngunner 2.5 0.5", 1, 0, "this gunner is inside a wall", 3, 1},
        {".X#\n[things]\nplayer 2.5 0.5", 1, 0, "the player is inside a wall", 3, 1},
        {"#@...X#\n[things]\ncrate 1.5 0.5", 1, 0, "inside a crate, and so starts at 2.5", 1, 2},
        {"@...X\n[things]\ntank 0.5 0.5\ndrum 1.4 0.5", 1, 0, "a tank, and so starts at 2.5", 1, 1},
        {"@...X\n[things]\narm 0.5 0.5", 1, 0, "the player is inside an arm", 1, 1},
        {.map = "@...X\n[things]\ncone 0.5 0.5"},
        {.map = "ceiling_height = 3\n@...X\n[things]\ntank 0.5 0.5 height=2"},
        {"X@O\n[things]\ncrate 2.5 0.5", 1, 0, "this crate is inside a pillar", 3, 1},
        {"@X#\n[things]\nlight 2.5 0.5", 0, 1, "this light is inside a wall", 3, 1},
    };
    RUN(cases);
}

TEST(scenery_draws_no_warning) {
    const Case cases[] = {
        {.map = "@..X\n....\n....\n[floor]\n0000\n0088\n0088"},
        {"X@#..", 0, 1, "this room cannot be reached", 1, 4},
        {"X@.....\n[floor]\n0088888", 0, 1, "a room cannot be reached: this step", 3, 3},
        {"X@+\n[floor]\n008", 0, 1, "this health cannot be reached: too high a step", 1, 3},
    };
    RUN(cases);
}

#define GATE "\n[legend]\nG = door waits=a\n"

TEST(signals_must_be_sent_in_order) {
    const Case cases[] = {
        {.map = "s.@GX" GATE "s = switch sends=a"},
        {.map = "@tG.HX" GATE
                "H = door waits=b\nt = trigger sends=a\n[things]\nhealth 3.5 0.5 sends=b"},
        {"@G.sX\n##..." GATE "s = switch sends=a", 1, 0, "switch is behind the gate that waits", 1,
         4},
        {"s.@GX\n#.###\n#t###" GATE "s = switch sends=a waits=b\nt = switch sends=b waits=a", 1, 0,
         "in a ring: 'b' needs 'a', which needs 'b'", 3, 2},
        {"s#@GX" GATE "s = switch sends=a", 1, 0,
         "which sends 'a', cannot be reached: it is walled", 1, 2},
        {"g#@GX" GATE "g = gunner sends=a", 1, 0, "never sends 'a': it can be neither", 1, 1},
        {"sR@GrX" GATE "s = switch sends=a", 1, 0, "red key is behind the gate", 1, 5},
        {"s..@..GX" GATE "s = switch sends=a\n[floor]\n88880000", 0, 1, "before 'a' is sent", 6, 5},
        {"s...@GX" GATE "s = switch sends=a\n[floor]\n0000888", 1, 0, "no way back to it", 1, 6},
        {"s.@Gg" GATE "s = switch sends=a", 0, 0, NULL, 0, 0},
    };
    RUN(cases);
}

#define DOORWAY "#####\n@.D.X\n#####\n[floor]\n#####\n"

TEST(a_door_left_below_its_rooms_is_one_error) {
    const Case cases[] = {
        {DOORWAY "88088\n#####", 1, 0, "door's floor is at 0, and the floor beside it is at 1", 6,
         3},
        {DOORWAY "33.33\n#####", 1, 0, "this door's floor", 6, 3},
        {DOORWAY "22033\n#####", 1, 0, "this door's floor", 6, 3},
        {"#####\nX@D..\n#####\n[floor]\n#####\n"
         "88088\n#####\n[ceiling]\n#####\nggggg\n#####",
         0, 1, "raise the door's floor", 6, 3},
        {"#@.#\n#DD#\n#.X#\n[floor]\n#88#\n#00#\n#88#", 1, 0, "this door's floor", 6, 3},
        {DOORWAY "00088\n#####", 1, 0, "this step is 1 high", 6, 4},
        {DOORWAY "88888\n#####\n[ceiling]\n#####\nggagg\n#####", 1, 0, "of headroom", 10, 3},
        {.map = DOORWAY "88888\n#####"},
    };
    RUN(cases);
}

#define LIFT "\n[legend]\nL = lift "

TEST(lifts_go_where_the_game_takes_them) {
    const Case cases[] = {
        {.map = "@.L.X" LIFT "to=1\n[floor]\n00088"},
        {.map = "@.L.X" LIFT "to=0\n[floor]\n00888"},
        {"@.L.X" LIFT "to=1 once=yes\n[floor]\n00088", 0, 1, "pit has no way out", 5, 2},
        {"s.@LLLX" LIFT "to=1 once=yes waits=a\ns = switch sends=a\n[floor]\n8880008", 0, 1,
         "before 'a' is sent", 6, 4},
        {"@.L.X" LIFT "to=8\n[floor]\n00088", 0, 1, "goes to 8, and the floor beside it is at 1", 1,
         3},
        {"X@L.." LIFT "to=8\n[floor]\nggg88", 0, 2, "misses its landing", 1, 3},
        {"@.L.X" LIFT "to=2\n[floor]\n00088", 0, 1, "past its last landing at 1", 1, 3},
        {"@.L.X" LIFT "to=0\n[floor]\n88844", 0, 1, "past its last landing at 0.5", 1, 3},
        {.map = "@.L.X" LIFT "to=1.25\n[floor]\n00088"},
        {.map = "@.L.X\n##.##" LIFT "to=2\n[floor]\n000gg\n00800"},
        {.map = "height_step = 1\n@.L.X" LIFT "to=2\n[floor]\n00022"},
        {"@.L.X" LIFT "to=0.5\n[floor]\n00088", 1, 1, "leads nowhere", 1, 3},
        {"@.L.X\n###.s" LIFT "to=1 waits=a\ns = switch sends=a\n[floor]\n00088\n00088", 1, 0,
         "behind the lift", 2, 5},
        {"r@L..RX" LIFT "to=0 once=yes\n[floor]\n8880000", 0, 2, "rides this lift at once", 1, 3},
        {"@t.L.X" LIFT "to=1 once=yes waits=a\nt = trigger sends=a", 1, 0,
         "never at the right height", 1, 4},
        {"s..@L.X" LIFT "to=1 once=yes waits=a\ns = switch sends=a", 0, 1, "can strand the player",
         1, 1},
    };
    RUN(cases);
}

#define HAZARD "\n[legend]\n~ = floor harm="

TEST(secrets_and_hazards_are_weighed) {
    const Case cases[] = {
        {.map = "+P@X\n[legend]\nP = pushwall"},
        {"@.P.X\n[legend]\nP = pushwall", 0, 1, "only through a secret", 1, 3},
        {.map = "@~~~~X" HAZARD "100"},
        {.map = "@~~~~X\n.####.\n......" HAZARD "200"},
        {"@~~~~X" HAZARD "200", 1, 0, "about 133 health", 1, 2},
        {"r~~.@RX" HAZARD "200", 0, 1, "about 133 health", 1, 3},
        {.map = "~~@X" HAZARD "20\n[floor]\n0088"},
        {"..@~X" HAZARD "20\n[floor]\n00888", 0, 1, "pit has no way out", 5, 2},
    };
    RUN(cases);
}

TEST(barrels_are_no_obstacle) {
    Level level = level_from_text("@...X\n[things]\nbarrel 2.5 0.5");
    Diagnostics diagnostics = {0};
    CheckReport report = check_level(&level, &diagnostics);
    assert_true(report.winnable);
    check_report_free(&report);
    level_free(&level);
}

TEST(the_route_fetches_only_the_keys_needed) {
    Level level = level_from_text("Y.y.r.@RX#.");
    Diagnostics diagnostics = {0};
    CheckReport report = check_level(&level, &diagnostics);
    assert_int_equal(report.route_count, 3);
    assert_int_equal((int)report.route[1].x, 4);
    assert_int_equal((int)report.route[2].x, 8);
    assert_true(report.reached[0] && !report.reached[9] && !report.reached[10]);
    check_report_free(&report);
    diagnostics_free(&diagnostics);
    level_free(&level);
}

TEST(hostile_maps_that_pass_can_be_won) {
    int won = 0, failed = 0;
    for (int seed = 0; seed < 60; seed++) {
        char text[HOSTILE_MAP_SIZE];
        hostile_map(seed, text);
        Diagnostics diagnostics = {0};
        Level level;
        if (map_read_text("hostile.map", text, strlen(text), &level, &diagnostics)) {
            CheckReport report = check_level(&level, &diagnostics);
            assert_true(report.winnable ? route_wins(&level, &report) : diagnostics.errors > 0);
            *(report.winnable ? &won : &failed) += 1;
            check_report_free(&report);
            level_free(&level);
        }
        diagnostics_free(&diagnostics);
    }
    assert_true(won >= 10 && failed >= 10);
}

TEST(every_stock_map_passes_in_silence) {
    glob_t maps;
    assert_int_equal(glob("maps/*.map", 0, NULL, &maps), 0);
    assert_int_equal(glob("maps/*/*.map", GLOB_APPEND, NULL, &maps), 0);
    assert_int_equal(glob("tests/bench/room.map", GLOB_APPEND, NULL, &maps), 0);
    for (size_t index = 0; index < maps.gl_pathc; index++) {
        Level level = level_from_file(maps.gl_pathv[index]);
        Diagnostics diagnostics = {0};
        CheckReport report = check_level(&level, &diagnostics);
        diagnostics_print(&diagnostics, stderr);
        assert_true(report.winnable && diagnostics.count == 0);
        check_report_free(&report);
        level_free(&level);
    }
    globfree(&maps);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_must_come_in_order),
        cmocka_unit_test(a_wall_that_cannot_be_seen_is_named),
        cmocka_unit_test(the_sky_is_clear_of_all_who_stand_under_it),
        cmocka_unit_test(each_limit_is_the_games),
        cmocka_unit_test(a_running_player_clears_gaps),
        cmocka_unit_test(part_of_a_cell_can_be_a_trap),
        cmocka_unit_test(cranes_bring_keys),
        cmocka_unit_test(with_no_exit_every_machine_must_fall),
        cmocka_unit_test(a_buried_body_is_one_error),
        cmocka_unit_test(scenery_draws_no_warning),
        cmocka_unit_test(signals_must_be_sent_in_order),
        cmocka_unit_test(a_door_left_below_its_rooms_is_one_error),
        cmocka_unit_test(lifts_go_where_the_game_takes_them),
        cmocka_unit_test(secrets_and_hazards_are_weighed),
        cmocka_unit_test(barrels_are_no_obstacle),
        cmocka_unit_test(the_route_fetches_only_the_keys_needed),
        cmocka_unit_test(hostile_maps_that_pass_can_be_won),
        cmocka_unit_test(every_stock_map_passes_in_silence),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
