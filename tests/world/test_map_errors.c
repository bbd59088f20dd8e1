/* What a bad map is told: one finding for one mistake, at the right place, with its mend. */
#include "base/random.h"
#include "support/testing.h"
#include "world/map/reader.h"
#include "world/map_reader.h"

#include <string.h>

#define GRID "####\n#@.#\n####\n"
#define LEGEND GRID "[legend]\n"
#define THINGS GRID "[things]\n"

typedef struct {
    const char *text;
    int line, column;
    const char *says; /* a part of the message or the mend */
} Mistake;

static const Mistake errors[] = {
    {LEGEND "Q = elevator", 5, 5, "write lift to="},
    {LEGEND "Q = Elevater", 5, 5, "write lift to="},
    {LEGEND "Q = gate", 5, 5, "door waits="},
    {LEGEND "Q = secret", 5, 5, "write pushwall"},
    {LEGEND "Q = push wall", 5, 5, "write pushwall"},
    {LEGEND "Q = lava", 5, 5, "floor harm="},
    {LEGEND "Q = stairs", 5, 5, "drawn in [floor]"},
    {LEGEND "Q = button", 5, 5, "switch sends="},
    {LEGEND "Q = ammo", 5, 5, "shells, rivets"},
    {LEGEND "Q = generater", 5, 5, "did you mean 'generator'?"},
    {LEGEND "Q = crat", 5, 5, "did you mean 'crate'?"},
    {LEGEND "Q = blender", 5, 5, "use one of: wall"},
    {THINGS "gate 2 1", 5, 1, "a glyph in [legend]: write door waits="},
    {THINGS "lamp 2 1", 5, 1, "write light"},
    {"@.\n[floor]\n00\n00", 4, 1, "needs 1 row, but"},
    {"", 1, 1, "no grid"},
    {"name = x\n[grid]\n[things]\nplayer 1 1", 2, 1, "no grid"},
    {"###\n# #\n###", 1, 1, "no open cell"},
    {"#@Q.Q\n#QQ", 1, 3, "Q = wall"},
    {"█@é\n[legend]\n█ = wall", 1, 3, "U+00E9"},
    {"#@...x#", 1, 6, "did you mean 'X'?"},
    {"#@qQ\n[legend]\nq = wall", 1, 4, "did you mean 'q'?"},
    {"#@=#", 1, 3, "never glyphs"},
    {"1,1\n1,0", 1, 2, "nothing between"},
    {"#@.#// the hall", 1, 5, "blank before"},
    {"\t###\n\t#@#\n[floor]\n\t000\n\t000", 1, 1, "tab"},
    {"# My level\n" GRID "[floor]\n....\n....\n....", 1, 1, "// before a comment"},
    {GRID "gunner 2 1 facing=90", 4, 1, "[things]"},
    {"My level\nby: me\n[grid]\n" GRID, 1, 1, "not a setting"},
    {"#@@#", 1, 3, "already a player"},
    {"[gird]\n" GRID, 1, 2, "'grid'"},
    {"W@.WW\nWW=WW\nWWWWW\n[legend]\nW = wall", 2, 3, "never glyphs"},
    {"WW=WW\nW@.WW\n[legend]\nW = wall\n[floor]\n.....\n.....", 1, 3, "never glyphs"},
    {"[grid]\n#@.#\nD1=1", 3, 3, "never glyphs"},
    {"[map]\n" GRID, 1, 2, "grid, floor"},
    {"#@Q\n[keys]\nQ = wall", 2, 2, "unknown section"},
    {"[grid\n" GRID, 1, 6, "]"},
    {"[grid]\n" GRID "[GRID]\n" GRID, 5, 1, "on line 1"},
    {"ambient = 0,5\n" GRID, 1, 11, "not a comma: 0.5"},
    {"ambient = 50\n" GRID, 1, 11, "from 0 to 1"},
    {"ambient =\n" GRID, 1, 1, "no value"},
    {"haze = 0\nhaze = 1\n" GRID, 2, 8, "from line 1"},
    {"height_step = 0\nceiling_height = 1\n@\n[floor]\n9", 1, 15, "cannot be 0"},
    {"music = yrad\n" GRID, 1, 9, "'yard'"},
    {"#@Q\n[legend]\nQ = wal", 3, 5, "'wall'"},
    {"#@Q\n[legend]\nQ wall", 3, 3, "GLYPH = KIND"},
    {"#@Q\n[legend]\nQ =", 3, 4, "kind must follow"},
    {LEGEND "Q = texture=rock", 5, 5, "kind must come"},
    {LEGEND "Q = wall rock", 5, 10, "texture=rock"},
    {LEGEND "Q = wall texture=\"a b.png", 5, 18, "never closed"},
    {LEGEND "Q = wall\nQ = floor", 6, 1, "on line 5"},
    {LEGEND "[ = wall", 5, 1, "cannot be a glyph"},
    {LEGEND "Q = door key=green", 5, 14, "red, yellow, blue"},
    {GRID "[floor]\n....\n....", 4, 1, "4 by 3"},
    {GRID "[floor]\n....\n...\n....", 6, 4, "needs 4 characters"},
    {GRID "[ceiling]\n....\n.....\n....", 6, 5, "but has 5"},
    {GRID "[terrain]\n0000\n0000\n0000", 4, 1, "5 by 4"},
    {GRID "[floor]\n....\n.*..\n..*.", 6, 2, "not a height"},
    {GRID "[floor]\n....\n0>>>\n....", 6, 4, "grid's edge"},
    {GRID "[floor]\n.v..\n.4..\n....", 5, 2, "grid's edge"},
    {GRID "[floor]\n..4.\n0>^.\n....", 6, 2, "another ramp"},
    {"ceiling_height = 1\n@..\n[floor]\n089", 1, 18, "above 1.125"},
    {"@..\n[floor]\n.44\n[ceiling]\n333", 5, 2, "not above the ground"},
    {THINGS "guner 2 1", 5, 1, "'gunner'"},
    {THINGS "door 2 1", 5, 1, "glyph in the grid"},
    {THINGS "# guards", 5, 1, "comment with //"},
    {THINGS "gunner 2", 5, 9, "number Y"},
    {THINGS "gunner x=2 y=1", 5, 8, "KIND X Y"},
    {THINGS "gunner 2, 1", 5, 8, "with spaces"},
    {THINGS "gunner nan 1", 5, 8, "must be a number"},
    {THINGS "gunner 2 3.5", 5, 10, "outside the grid"},
    {THINGS "gunner 2 1 90", 5, 12, "facing=90"},
    {THINGS "gunner 2 1 hold", 5, 12, "hold=yes"},
    {THINGS "gunner 2 1 hold=maybe", 5, 17, "yes or no"},
    {THINGS "gunner 2 1 facing=0 facing=90", 5, 28, "already"},
    {THINGS "pillar 2 1 radius=2.1", 5, 19, "to 2"},
    {THINGS "light 2 1 color=#ffb06", 5, 17, "#ffb060"},
    {THINGS "player 2 1", 5, 1, "on line 2"},
    {"...\n[things]\nplayr 1 0.5", 3, 1, "'player'"},
};

static const Mistake warnings[] = {
    {"###\n#.#", 2, 2, "no player start"},
    {"1 1 1\n1 @ 1", 1, 2, "remove the spaces"},
    {"ambiant = 1\n" GRID, 1, 1, "'ambient'"},
    {"ceiling height = 2\n" GRID, 1, 1, "'ceiling_height'"},
    {LEGEND "# = wall textrue=rock", 5, 10, "'texture'"},
    {LEGEND "# = wall texture=plat", 5, 18, "'plate'"},
    {LEGEND "# = wall texture=plate.png", 5, 18, "stock texture 'plate'"},
    {LEGEND "# = wall texture=\"art/Old Brick.PNG\"", 5, 19, "'art/old brick.png'"},
    {LEGEND "# = wall texture=./gone.png", 5, 18, "tests/maps/gone.png"},
    {LEGEND "# = wall texture=./art", 5, 18, "missing texture file"},
    {THINGS "light 2 1 colour=red", 5, 11, "'color'"},
    {THINGS "health 2 1 hold=yes", 5, 12, "use one of: facing"},
    {THINGS "light 2 1 height=5", 5, 1, "under 1"},
    {THINGS "gunner 4 3", 5, 1, "inside a wall"},
    {THINGS "pillar 0.5 0.5", 5, 1, "inside a wall"},
    {"#.\n[things]\nplayer 0.5 0.5", 3, 1, "starts at 1.5 0.5"},
    {"speed=10\n" GRID, 1, 1, "unknown setting"},
    {GRID "[legend]\n Q = wall", 5, 2, "never uses 'Q'"},
    {THINGS "foreman 2.5 1.5", 5, 1, "too tall for the ceiling"},
    {THINGS "tank 2.6 1.5", 5, 1, "through a wall"},
    {THINGS "tank 2.5 1.5 height=0.6", 5, 1, "through the ceiling"},
    {"@..\n.D.\n...", 2, 2, "opposite sides"},
    {GRID "[floor]\n....\n4>>0\n....", 6, 2, "falls"},
};

static bool read_map(const char *text, Diagnostics *diagnostics) {
    Level level;
    bool read = map_read_text("tests/maps/a.map", text, strlen(text), &level, diagnostics);
    level_free(&level);
    return read;
}

static void check_mistake(Mistake mistake, Severity severity) {
    Diagnostics diagnostics = {0};
    bool read = read_map(mistake.text, &diagnostics);
    const Finding *finding = &diagnostics.findings[0];
    bool as_expected =
        diagnostics.count == 1 && finding->severity == severity && finding->mend &&
        finding->place.line == mistake.line && finding->place.column == mistake.column &&
        (strstr(finding->message, mistake.says) || strstr(finding->mend, mistake.says));
    if (!as_expected) diagnostics_print(&diagnostics, stderr);
    diagnostics_free(&diagnostics);
    if (!as_expected)
        fail_msg("expected \"%s\" at %d:%d of:\n%s", mistake.says, mistake.line, mistake.column,
                 mistake.text);
    assert_int_equal(read, severity == SEVERITY_WARNING);
}

TEST(each_error_is_reported_once) {
    for (int index = 0; index < COUNT_OF(errors); index++)
        check_mistake(errors[index], SEVERITY_ERROR);
}

TEST(each_warning_is_reported_once_and_the_map_still_loads) {
    for (int index = 0; index < COUNT_OF(warnings); index++)
        check_mistake(warnings[index], SEVERITY_WARNING);
}

TEST(another_programs_map_is_one_error_that_leads_to_import) {
    const char *const files[][3] = {
        {"a.cub", "NO ./n.xpm\nF 220,100,0\n111\n1N1", "tangent import \"a.cub\" -o \"a.map\""},
        {"my b.CSV", "1,1\n1,-1", "tangent import \"my b.CSV\" -o \"my b.map\""},
        {"c.c", "int map[] = {1, 0};", "tangent import \"c.c\" -o \"c.map\""}};
    for (int index = 0; index < COUNT_OF(files); index++) {
        const char *const *file = files[index];
        Diagnostics diagnostics = {0};
        Level level;
        assert_false(map_read_text(file[0], file[1], strlen(file[1]), &level, &diagnostics));
        assert_int_equal(diagnostics.count, 1);
        assert_string_equal(diagnostics.findings[0].mend, file[2]);
        diagnostics_free(&diagnostics);
    }
}

TEST(one_run_reports_a_mistake_in_every_section) {
    Diagnostics diagnostics = {0};
    assert_false(read_map("haze = 2\n@?\n[legend]\nQ = wal\n[floor]\n0!\n[terrain]\n00\n"
                          "[ceiling]\n>.\n[things]\narm 9 0",
                          &diagnostics));
    assert_int_equal(diagnostics.errors, 7);
    assert_true(read_map(GRID, &diagnostics)); /* the errors of an earlier map are not its own */
    diagnostics_free(&diagnostics);
}

TEST(findings_and_cells_lead_to_each_other) {
    const char *text = "// x\n#@.#\n\n#..#\n[floor]\n....\n4>0.\n[things]\ncone 0.25 1.75";
    Level level;
    Diagnostics diagnostics = {0};
    assert_true(map_read_text("a.map", text, strlen(text), &level, &diagnostics));
    const Finding *ramp = &diagnostics.findings[0], *cone = &diagnostics.findings[1];
    assert_true(ramp->is_located && cone->is_located);
    assert_vec2_near(vec2(ramp->x, ramp->y), vec2(1.5f, 1.5f), 0);
    assert_vec2_near(vec2(cone->x, cone->y), vec2(0.25f, 1.75f), 0);
    assert_int_equal(level_cell_place(&level, 2, 1).line, 4);
    assert_int_equal(level_layer_place(&level, LAYER_FLOOR, 2, 1).line, 7);
    assert_int_equal(level_layer_place(&level, LAYER_CEILING, 2, 1).column, 3);
    assert_int_equal(level.start_place.column, 2);
    diagnostics_free(&diagnostics);
    level_free(&level);
}

TEST(a_missing_texture_gets_the_stand_in) {
    const char *text = "@#1\n[legend]\n# = wall texture=gone.png\n1 = wall texture=gone";
    Level level;
    Diagnostics diagnostics = {0};
    assert_true(map_read_text("a.map", text, strlen(text), &level, &diagnostics));
    assert_int_equal(level_cell(&level, 1, 0)->texture, TEXTURE_MISSING);
    assert_int_equal(level_cell(&level, 2, 0)->texture, TEXTURE_MISSING);
    diagnostics_free(&diagnostics);
    level_free(&level);
}

static const char *repeat(Arena *arena, const char *head, const char *piece, int count) {
    size_t head_length = strlen(head), length = strlen(piece);
    char *text = ARENA_NEW(arena, char, head_length + length * count + 1);
    memcpy(text, head, head_length + 1);
    for (int index = 0; index < count; index++)
        memcpy(text + head_length + length * index, piece, length + 1);
    return text;
}

TEST(limits_are_exact) {
    const struct {
        const char *head, *piece;
        int most;
    } limits[] = {{"@", ".", LEVEL_MAX_SIDE - 1},
                  {"@\n", ".\n", LEVEL_MAX_SIDE - 1},
                  {THINGS, "cone 2 1\n", MAP_MAX_THINGS},
                  {THINGS, "light 2 1\n", MAP_MAX_LAMPS},
                  {THINGS, "pillar 2.5 1.5\n", MAP_MAX_PILLARS_IN_CELL}};
    for (int index = 0; index < COUNT_OF(limits); index++) {
        Arena arena = {0};
        Diagnostics diagnostics = {0};
        const char *text =
            repeat(&arena, limits[index].head, limits[index].piece, limits[index].most);
        assert_true(read_map(text, &diagnostics));
        assert_false(read_map(repeat(&arena, text, limits[index].piece, 1), &diagnostics));
        assert_int_equal(diagnostics.count, 1);
        diagnostics_free(&diagnostics);
        arena_free(&arena);
    }
}

TEST(each_signal_is_one_name_in_any_case_up_to_the_limit) {
    Arena arena = {0};
    char *text = ARENA_NEW(&arena, char, 64 * MAP_MAX_SIGNALS), *end = text;
    end += sprintf(end, "%s", THINGS);
    for (int signal = 0; signal <= MAP_MAX_SIGNALS; signal++)
        end += sprintf(end, "trigger 2 1 sends=s%d waits=S%d\n", signal, signal);
    Diagnostics diagnostics = {0};
    assert_true(read_map(text, &diagnostics));
    assert_non_null(strstr(diagnostics.findings[0].message, "at most 1000 signals"));
    assert_int_equal(diagnostics.warnings, 3); /* for each key, and that it does nothing */
    diagnostics_free(&diagnostics);
    arena_free(&arena);
}

TEST(reading_stops_once_no_more_errors_can_be_shown) {
    const char *heads[] = {GRID "[legend]\n", THINGS};
    for (int index = 0; index < COUNT_OF(heads); index++) {
        Diagnostics diagnostics = {0};
        assert_false(
            read_map(repeat(&diagnostics.arena, heads[index], "no such\n", 5000), &diagnostics));
        assert_int_equal(diagnostics.errors, DIAGNOSTICS_MAX + 1);
        diagnostics_free(&diagnostics);
    }
}

TEST(a_full_grid_of_doors_or_pillars_is_one_error) {
    const char *glyphs[] = {"D", "O"};
    for (int index = 0; index < COUNT_OF(glyphs); index++) {
        Arena arena = {0};
        Diagnostics diagnostics = {0};
        const char *row = repeat(&arena, "\n", glyphs[index], LEVEL_MAX_SIDE);
        assert_false(read_map(repeat(&arena, "@", row, LEVEL_MAX_SIDE - 1), &diagnostics));
        assert_int_equal(diagnostics.count, 1);
        assert_non_null(strstr(diagnostics.findings[0].message, "at most"));
        diagnostics_free(&diagnostics);
        arena_free(&arena);
    }
}

static void mistype(char *text, Random *random) {
    const char keys[] = "#.@ \t\n\"=/[]<>^v*09-DO";
    int position = random_below(random, (int)strlen(text));
    text[position] = keys[random_below(random, COUNT_OF(keys) - 1)];
}

TEST(a_mistyped_map_loads_or_gets_a_place_and_a_mend) {
    const char *clean = "name = x\n[grid]\n#####\n#@.Q#\n##D##\n[legend]\nQ = pillar radius=2\n"
                        "[floor]\n#####\n#0>4#\n#####\n[things]\nlight 2 1 color=\"#fff\"\n";
    Random random = {1};
    for (int trial = 0; trial < 300; trial++) {
        Diagnostics diagnostics = {0};
        char *text = arena_print(&diagnostics.arena, "%s", clean);
        for (int slip = 0; slip <= trial % 3; slip++) mistype(text, &random);
        bool read = read_map(text, &diagnostics);
        assert_int_equal(read, diagnostics.errors == 0);
        for (int index = 0; index < diagnostics.count; index++) {
            const Finding *finding = &diagnostics.findings[index];
            assert_true(finding->mend && finding->place.line > 0 && finding->place.column > 0);
        }
        diagnostics_free(&diagnostics);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_error_is_reported_once),
        cmocka_unit_test(each_warning_is_reported_once_and_the_map_still_loads),
        cmocka_unit_test(another_programs_map_is_one_error_that_leads_to_import),
        cmocka_unit_test(one_run_reports_a_mistake_in_every_section),
        cmocka_unit_test(a_missing_texture_gets_the_stand_in),
        cmocka_unit_test(limits_are_exact),
        cmocka_unit_test(findings_and_cells_lead_to_each_other),
        cmocka_unit_test(each_signal_is_one_name_in_any_case_up_to_the_limit),
        cmocka_unit_test(reading_stops_once_no_more_errors_can_be_shown),
        cmocka_unit_test(a_full_grid_of_doors_or_pillars_is_one_error),
        cmocka_unit_test(a_mistyped_map_loads_or_gets_a_place_and_a_mend),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
