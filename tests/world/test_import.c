/* Other raycasters' maps, from their text to a level that loads. */
#include "support/levels.h"
#include "support/shell.h"
#include "support/testing.h"
#include "world/import.h"

#include <string.h>

#define ROOM "11111\n1@.21\n1.#.1\n11111\n"
#define SQUARE "1111\n1@.2\n1.11\n1111\n"
#define NESTED "{1,1,1,1,1},{1,0,0,2,1},{1,0,12,0,1},{1,1,1,1,1}"
#define FLAT "1,1,1,1,1,1,0,0,2,1,1,0,12,0,1,1,1,1,1,1"
#define FLAT_LINES "1,1,1,1,1,\n1,0,0,2,1,\n1,0,12,0,1,\n1,1,1,1,1,\n"
#define KEYS "NO ./n.xpm\nSO ./s.xpm\nWE ./w.xpm\nEA ./e.xpm\n"
#define CUB_GRID "  111\n11101\n1W001\n11111\n"
#define CUB_ROOM "  ###\n###.#\n#@..#\n#####\n"

typedef struct {
    const char *path, *text;
    const char *grid;    /* NULL if it is refused */
    const char *finding; /* how the first begins, from its line on; NULL for none */
} Case;

static Arena arena;

static int leave(void **state) {
    (void)state;
    arena_free(&arena);
    return 0;
}

static int images_tried;

static const char *load_only_brick(const char *path, Arena *into, Image *image) {
    images_tried++;
    *image = image_create(into, 1, 1);
    return strcmp(path, "game/maps/../art/brick.png") == 0 ? NULL : "not there";
}

static Imported import(const char *path, const char *source, const char **finding) {
    Diagnostics diagnostics = {0};
    Text text;
    assert_true(text_from_bytes(path, source, strlen(source), IMPORT_MAX_BYTES, &arena,
                                &diagnostics, &text));
    Imported imported = import_text(text, (ImportOptions){"game/maps/a.map", load_only_brick},
                                    &arena, &diagnostics);
    const Finding *first = diagnostics.findings;
    *finding = diagnostics.count == 0 ? ""
                                      : arena_print(&arena, "%d:%d: %s", first->place.line,
                                                    first->place.column, first->message);
    for (int index = 0; index < diagnostics.count; index++) assert_non_null(first[index].mend);
    assert_true((diagnostics.errors == 0) == (imported.map != NULL));
    diagnostics_free(&diagnostics);
    return imported;
}

static const char *map_of(const char *path, const char *source) {
    const char *finding = NULL, *map = import(path, source, &finding).map;
    assert_string_equal(finding, "");
    return map;
}

static const char *grid_of(const char *map) {
    if (!map) return "";
    const char *start = strchr(strstr(map, "\n[grid]") + 1, '\n') + 1;
    return arena_print(&arena, "%.*s", (int)(strstr(start, "\n[legend]") - start), start);
}

static void check_cases(const Case *cases, int count) {
    for (const Case *test = cases; test < cases + count; test++) {
        const char *finding = NULL, *map = import(test->path, test->text, &finding).map;
        bool as_told = test->finding ? strstr(finding, test->finding) == finding : !*finding;
        if (!as_told || strcmp(grid_of(map), test->grid ? test->grid : "") != 0)
            fail_msg("%s\ngave\n%s%s", test->text, grid_of(map), finding);
        if (!map) continue;
        Level level = level_from_text(map);
        level_free(&level);
    }
}

TEST(tables_are_read_however_they_were_saved) {
    static const Case cases[] = {
        {"a.csv", FLAT_LINES, ROOM, NULL},
        {"a.txt", FLAT_LINES, ROOM, NULL},
        {"a.txt", "# # # #\n# . . #\n# # # #\n", "####\n#@.#\n####\n", NULL},
        {"a.csv",
         "\xef\xbb\xbfsep=;\r\nMy level;;;;\r\n;;;;\r\n1;1;1;1;1;\r\n1;0,0;0;2,0;1\r\n;;;;\r\n1;0;-1;0;1\r\n1;1;1;1;1",
         ROOM, NULL},
        {"a.tsv", "A\tB\tC\tD\tE\n1\t1\t1\t1\t1\n1\t0\t0\t2\t1\n1\t0\t99\t0\t1\n1\t1\t1\t1\t1\n",
         ROOM, NULL},
        {"a.txt", "# 2 rooms\n5 4\n 1  1 1 1 1\n 1\t0 0 2 1\n 1 0 10 0 1\n 1 1 1 1 1\n", ROOM,
         NULL},
        {"a.txt", "\"1.0\",\"1.0\",\"1.0\"\n\"1.0\",\"0.0\",\"1.0\"\n\"1.0\",\"1.0\",\"1.0\"\n",
         "111\n1@1\n111\n", NULL},
        {"a.csv", "\"1,1,1\"\n\"1,0,1\"\n\"1,1,1\"\n", "111\n1@1\n111\n", NULL},
        {"a.csv", ",,1,1,1\n,,1,0,1\n,,1,1,1\n", "111\n1@1\n111\n", NULL},
        {"a.txt", "11111\n10021\n10#01\n11111\n", ROOM, NULL},
        {"a.txt", "   111\n  1101\n  1N01\n  1111\n", " 111\n11.1\n1@.1\n1111\n", NULL},
        {"a.txt", "####\n#  #\n####\n", "####\n#@.#\n####\n", NULL},
    };
    check_cases(cases, COUNT_OF(cases));
}

TEST(doubts_about_a_table_are_told) {
    static const Case cases[] = {
        {"a.csv", ",0,1,2\n0,1,1,1\n1,1,0,1\n2,1,1,1\n", "111\n1@1\n111\n",
         "1:2: this row numbers"},
        {"a.csv", "row,a,b,c\n1,1,1,1\n2,1,0,1\n3,1,1,1\n", "111\n1@1\n111\n",
         "2:1: this column labels"},
        {"a.csv", "1,2,3\n1,0,1\n1,1,1\n", "123\n1@1\n111\n", "1:1: this row counts up"},
        {"a.csv", "1,1,1\n1,,1\n1,1,1\n", "111\n1@1\n111\n", "2:3: this cell is empty"},
        {"a.csv", "1,1,1\n1,0\n1,1,1\n", "111\n1@\n111\n", "2:1: this row has 2 cells"},
        {"a.csv", "1,1,1\n1,0,1\nthe end\n", "111\n1@1\n", "3:1: this is not a row"},
        {"a.csv", "1,1,1\n1,O,1\n1,1,1\n", NULL, "2:3: 'O' is not a number"},
        {"a.csv", "#N/A,1,1\n1,0,1\n1,1,1\n", NULL, "1:1: '#N/A' is not a number"},
        {"a.csv", "1,0,1\nceilings\n1,1,1\n", NULL, "2:1: this text is inside"},
        {"a.csv", "1,1,1\n1,1,1\n", NULL, "1:1: this grid has no open cell"},
        {"a.csv", FLAT, NULL, "1:1: this grid has only one row"},
        {"a.csv", "", NULL, "0:0: this file holds no grid"},
    };
    check_cases(cases, COUNT_OF(cases));
}

TEST(arrays_are_found_in_programs) {
    static const Case cases[] = {
        {"a.c",
         "#include <a.h>\n/* {0,0,0}, // */\nint map[4][5] = {" NESTED
         "}; // 1,2\nint main() { f(1,2,3); }",
         ROOM, NULL},
        {"a.txt", NESTED, ROOM, NULL},
        {"a.c", "int map[] = {\n" FLAT_LINES "};", ROOM, NULL},
        {"a.c", "#define mapX 5 // wide\n# define mapY 4\nint map[] = {" FLAT "};", ROOM, NULL},
        {"a.c", "enum { A = 4, B = 5 };\nchar cells[A][B] = {" FLAT "};", ROOM, NULL},
        {"a.c", "int mapWidth = 4, mapHeight = 5, map[] = {\n" FLAT_LINES "};", ROOM, NULL},
        {"a.json", "{\"height\": 4, \"width\": 5, \"data\": [" FLAT "]}", ROOM, NULL},
        {"a.c", "int m[] = {1,1,1,1,1,0,0,2,\n1,0,1,1,1,1,1,1};", SQUARE, NULL},
        {"a.c", "int m[] = {0x1,1u,1.0f,1,1,0x00,0,2,1,0,1,1,1,1,'1',1};", SQUARE, NULL},
        {"a.py", "_ = False\nm = [ # it's [1,2]\n[1,1,1,1],\n[1,_,_,2],\n(1,_,1,1),\n[1,1,1,1]]",
         SQUARE, NULL},
        {"a.js", "const m = ['1111',\n'1002',\n\"1011\",\n'1111'];", SQUARE, NULL},
        {"a.js", "const m = `\n  1111\n  1002\n  1011\n  1111`;", SQUARE, NULL},
        {"a.cpp", "m += L\"1111\";\nm += L\"1..2\";\nm += L\"1.11\";\nm += L\"1111\";", SQUARE,
         NULL},
        {"a.c", "char *m = \"1111100210111111\";", SQUARE, NULL},
        {"a.cs", "var m = new int[][] {new int[] {1,1,1}, new int[] {1,0,1}, new int[] {1,1,1}};",
         "111\n1@1\n111\n", NULL},
    };
    check_cases(cases, COUNT_OF(cases));
}

TEST(doubts_about_an_array_are_told) {
    static const Case cases[] = {
        {"a.c", "int floors[] = {0,0,0,0,1,0,0,0,0};\nint walls[][5] = {" NESTED "};", ROOM,
         "2:5: of 2 arrays"},
        {"a.c", "int a[][5] = {" NESTED "};\nint b[][5] = {" NESTED "};", NULL,
         "2:5: this array could be the map, and so could the one on line 1"},
        {"a.c", "int map[] = {" FLAT "};", NULL, "1:5: nothing shows how the 20 cells"},
        {"a.c", "#define mapX 5\n#define mapY 5\nint map[] = {" FLAT "};", NULL,
         "3:5: this array has 20 cells"},
        {"a.c", "int map[][3] = {{1,1,1},\r\n{1,0,W},{1,1,1}};", NULL, "2:6: 'W' is not a number"},
        {"a.c", "int map[][3] = {{1,1,1},{1,0,1},\n{1,1,1}", NULL, "2:7: the array breaks off"},
        {"a.py", "m = [[1,1,1],[1,0,1],[1,0,1],\n[1]*3]", NULL, "2:1: the array breaks off"},
        {"a.py", "m = [[1]*3,\n[1,0,1],[1,0,1],[1,1,1]]", NULL, "2:1: the array breaks off"},
        {"a.py", "m = ['1111','10 1','1111']", "1111\n1@.1\n1111\n", "1:15: both 0 and a blank"},
        {"a.py", "m = ['1111','10k1','1111']", "1111\n1@.1\n1111\n", "1:16: this character"},
    };
    check_cases(cases, COUNT_OF(cases));
}

TEST(cub_files_keep_their_shape) {
    static const Case cases[] = {
        {"a.cub", KEYS "F 1,2,3\nC 4,5,6\n\n" CUB_GRID, CUB_ROOM, NULL},
        {"a.txt", KEYS CUB_GRID, CUB_ROOM, NULL},
        {"a.CUB",
         "# mine\nR 640 480\n \tC\t4 , 5,6 \nS ./s.xpm\n2 ./b.xpm\n" CUB_GRID "F1,2,3\n" KEYS,
         CUB_ROOM, NULL},
        {"a.cub", "\t  111\t\n\t11101\n\t1W001\n\t11111\n", CUB_ROOM, NULL},
        {"a.cub", "    1 1 1\n1 1 1 0 1\n1 W 0 0 1\n1 1 1 1 1\n", CUB_ROOM, NULL},
        {"a.cub", "1111111\n1000101\n1020D21\n1N00101\n1111111\n",
         "#######\n#...#.#\n#.o.Dc#\n#@..#.#\n#######\n", NULL},
        {"a.cub", "\t11\n1111N1\n111111\n", "    ##\n####@#\n######\n", "1:1: tabs in the grid"},
        {"a.cub", "AAA3\nAN03\nAAA3\n", "###3\n#@.3\n###3\n",
         "1:1: 'A' is found at the map's edge"},
        {"a.cub", "1111\n1N41\n1111\n", "####\n#@s#\n####\n", "2:3: '4' has no common meaning"},
        {"a.cub", "1111\n1NS1\n1111\n", "####\n#@.#\n####\n", "2:3: 'S' is a second start"},
        {"a.cub", "1111\n1ND1\n1001\n1111\n", "####\n#@.#\n#..#\n####\n",
         "2:3: 'D' is a door only"},
        {"a.cub", "111\n101\n111\n", "###\n#@#\n###\n", "1:1: there is no start"},
        {"a.cub", "F 1,2,256\n" CUB_GRID, CUB_ROOM, "1:3: this is not a colour"},
        {"a.cub", "F 1,2,3\nF 3,2,1\n" CUB_GRID, CUB_ROOM, "2:3: F is given twice"},
        {"a.cub", "FOG 1\n" CUB_GRID, CUB_ROOM, "1:1: this line is neither"},
        {"a.cub", KEYS, NULL, "0:0: this file has no grid"},
    };
    check_cases(cases, COUNT_OF(cases));
}

TEST(the_start_keeps_its_place_and_facing) {
    for (int quarter = 0; quarter < 4; quarter++) {
        const char *source = arena_print(&arena, "1111\n10%c1\n1111\n", "ESWN"[quarter]);
        Level level = level_from_text(map_of("a.cub", source));
        assert_vec3_near(level.start, vec3(2.5f, 1.5f, 0), 0);
        assert_near(remainder(level.start_facing - 90.0 * quarter, 360), 0, 1e-4);
        level_free(&level);
    }
}

TEST(colours_choose_the_floor_and_the_sky) {
    Level day = level_from_text(map_of("a.cub", "F 190,150,90\nC 135,206,235\n" CUB_GRID));
    Level cellar = level_from_text(map_of("a.cub", "F 20,20,20\nC 200,60,20\n" CUB_GRID));
    assert_true(level_cell(&day, 2, 2)->sky);
    assert_int_equal(level_cell(&day, 2, 2)->texture, TEXTURE_GRAVEL);
    assert_false(cellar.has_sky);
    assert_int_equal(level_cell(&cellar, 1, 2)->texture, TEXTURE_ASPHALT);
    assert_int_equal(level_cell(&cellar, 1, 2)->ceiling_texture, TEXTURE_BEAMS);
    assert_true(cellar.ambient.red > cellar.ambient.blue);
    assert_int_equal(cellar.things[0].kind, THING_LIGHT);
    level_free(&day);
    level_free(&cellar);
}

TEST(only_a_picture_that_loads_is_kept) {
    assert_contains(map_of("a.cub", "NO ./art/brick.png\n" CUB_GRID),
                    "# = wall texture=\"../art/brick.png\"\n");
    assert_contains(map_of("a.cub", "NO ./art/wood.png\n" CUB_GRID), "# = wall texture=plate\n");
}

TEST(a_flood_of_pictures_is_not_decoded) {
    const char *flood = CUB_GRID;
    for (int line = 0; line < 100; line++) flood = arena_print(&arena, "NO wood.png\n%s", flood);
    images_tried = 0;
    map_of("a.cub", flood);
    assert_in_range(images_tried, 1, 9);
    assert_contains(map_of("a.cub", "NO wood.png\nNO art/brick.png\n" CUB_GRID), "brick.png");
}

TEST(a_files_name_stays_in_its_comment) {
    const char *map = map_of("in/a\n[grid]\r\xff\033.csv", FLAT_LINES);
    assert_contains(map, "// Imported from a?[grid]???.csv\n");
}

static const char *open_grid(int width, int height, const char *cell) {
    char *text = ARENA_NEW(&arena, char, (width * strlen(cell) + 1) * height + 1), *end = text;
    for (int index = 1; index <= width * height; index++)
        end += sprintf(end, "%s%s", cell, index % width ? "" : "\n");
    return text;
}

TEST(the_largest_grid_loads_and_a_larger_is_refused) {
    const char *finding = NULL;
    Level level = level_from_text(map_of("a.csv", open_grid(LEVEL_MAX_SIDE, LEVEL_MAX_SIDE, "0,")));
    assert_int_equal(level.width * level.height, LEVEL_MAX_SIDE * LEVEL_MAX_SIDE);
    level_free(&level);
    assert_null(import("a.cub", open_grid(LEVEL_MAX_SIDE + 1, 2, "0"), &finding).map);
    assert_contains(finding, "513 by 2 cells");
    assert_null(import("a.csv", open_grid(1, 30000, "0"), &finding).map);
    assert_contains(finding, "20001:1: this file has over 20000 lines");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tables_are_read_however_they_were_saved),
        cmocka_unit_test(doubts_about_a_table_are_told),
        cmocka_unit_test(arrays_are_found_in_programs),
        cmocka_unit_test(doubts_about_an_array_are_told),
        cmocka_unit_test(cub_files_keep_their_shape),
        cmocka_unit_test(the_start_keeps_its_place_and_facing),
        cmocka_unit_test(colours_choose_the_floor_and_the_sky),
        cmocka_unit_test(only_a_picture_that_loads_is_kept),
        cmocka_unit_test(a_flood_of_pictures_is_not_decoded),
        cmocka_unit_test(a_files_name_stays_in_its_comment),
        cmocka_unit_test(the_largest_grid_loads_and_a_larger_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, leave);
}
