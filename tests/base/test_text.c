/* Lines, words, numbers and names, and how findings about them are printed. */
#include "base/names.h"
#include "base/number.h"
#include "base/random.h"
#include "base/words.h"
#include "support/testing.h"

#include <string.h>

enum { LIMIT = 64 * 1024 };

typedef struct {
    Arena arena;
    Diagnostics diagnostics;
    Text text;
} Reading;

static bool begin(Reading *reading, const char *bytes, size_t length) {
    *reading = (Reading){0};
    return text_from_bytes("a.txt", bytes, length, LIMIT, &reading->arena, &reading->diagnostics,
                           &reading->text);
}

static Snippet first_line(Reading *reading, const char *bytes) {
    Snippet line;
    assert_true(begin(reading, bytes, strlen(bytes)));
    assert_true(text_next_line(&reading->text, &line));
    return line;
}

static void finish(Reading *reading) {
    arena_free(&reading->arena);
    diagnostics_free(&reading->diagnostics);
}

static const char *printed(Reading *reading) {
    FILE *file = tmpfile();
    assert_non_null(file);
    diagnostics_print(&reading->diagnostics, file);
    assert_int_equal(fseek(file, 0, SEEK_SET), 0);
    char *text = ARENA_NEW(&reading->arena, char, LIMIT);
    assert_true(fread(text, 1, LIMIT - 1, file) > 0);
    fclose(file);
    return text;
}

TEST(lines_are_the_same_however_they_were_saved) {
    const char *files[] = {"a b\n\n c\n",
                           "a b\r\n\r\n c",
                           "a b\r\r c\r",
                           "\357\273\277a b \t\n  \n c  \n\n",
                           "a\302\240b\n//\n c\302\240",
                           "a b // x\n\t// y\n c\t//"};
    for (int index = 0; index < COUNT_OF(files); index++) {
        Reading reading;
        Snippet line = first_line(&reading, files[index]);
        assert_string_equal(line.text, "a b");
        assert_true(text_next_line(&reading.text, &line));
        assert_string_equal(line.text, " c");
        assert_int_equal(line.place.line, 3);
        assert_false(text_next_line(&reading.text, &line));
        finish(&reading);
    }
}

TEST(a_comment_needs_a_blank_before_it_and_no_quoted_value_round_it) {
    const char *cases[][2] = {{"t=a//b.png // c", "t=a//b.png"},
                              {"t=\"a // b\" // c", "t=\"a // b\""},
                              {"t = “a // b” // c", "t = “a // b”"},
                              {"#\"# // the \" glyph", "#\"#"}};
    for (int index = 0; index < COUNT_OF(cases); index++) {
        Reading reading;
        assert_string_equal(first_line(&reading, cases[index][0]).text, cases[index][1]);
        finish(&reading);
    }
}

TEST(other_encodings_are_refused_where_they_first_show) {
    const struct {
        const char *bytes;
        size_t length;
        int line, column;
    } cases[] = {{"a\r\ncaf\xe9\n", 8, 2, 4}, {"\xff\xfe#\0", 4, 1, 1},  {"#\0#\0", 4, 1, 2},
                 {"\xc0\xaf", 2, 1, 1},       {"\xed\xa0\x80", 3, 1, 1}, {"é\xe2\x82", 4, 1, 2}};
    for (int index = 0; index < COUNT_OF(cases); index++) {
        Reading reading;
        assert_false(begin(&reading, cases[index].bytes, cases[index].length));
        assert_int_equal(reading.diagnostics.findings[0].place.line, cases[index].line);
        assert_int_equal(reading.diagnostics.findings[0].place.column, cases[index].column);
        assert_non_null(strstr(printed(&reading), "save it as UTF-8"));
        finish(&reading);
    }
}

TEST(limits_are_exact) {
    static char bytes[LIMIT + 1];
    const struct {
        char filler;
        size_t limit;
    } cases[] = {{'x', TEXT_LONGEST_LINE}, {'\n', LIMIT}};
    for (int index = 0; index < COUNT_OF(cases); index++) {
        memset(bytes, cases[index].filler, sizeof bytes);
        for (size_t over = 0; over <= 1; over++) {
            Reading reading;
            assert_int_equal(begin(&reading, bytes, cases[index].limit + over), !over);
            finish(&reading);
        }
    }
}

TEST(an_unreadable_file_is_named_with_the_reason) {
    const char *cases[][2] = {{"tests", "inside this folder"},
                              {"tests/absent.txt", "check its name"},
                              {"Makefile", "larger than"}};
    for (int index = 0; index < COUNT_OF(cases); index++) {
        Reading reading = {0};
        assert_false(text_read_file(cases[index][0], 10, &reading.arena, &reading.diagnostics,
                                    &reading.text));
        assert_non_null(strstr(printed(&reading), cases[index][0]));
        assert_non_null(strstr(printed(&reading), cases[index][1]));
        finish(&reading);
    }
}

TEST(words_keep_their_columns) {
    const struct {
        const char *name, *value;
        int column, value_column;
    } expected[] = {
        {"été", NULL, 2, 0}, {"a", "#1", 6, 8}, {"b", "x y", 11, 16}, {"c", "z", 21, 24}};
    Reading reading;
    Snippet rest = first_line(&reading, " été\ta=#1 b = \"x y\" c=„z“");
    Word word;
    for (int index = 0; index < COUNT_OF(expected); index++) {
        assert_true(words_next(&rest, &word, &reading.diagnostics));
        assert_string_equal(word.name.text, expected[index].name);
        assert_int_equal(word.name.place.column, expected[index].column);
        assert_int_equal(word.value.place.column, expected[index].value_column);
        if (expected[index].value) assert_string_equal(word.value.text, expected[index].value);
    }
    assert_false(words_next(&rest, &word, &reading.diagnostics));
    assert_int_equal(reading.diagnostics.count, 0);
    finish(&reading);
}

TEST(broken_words_are_reported_and_passed_over) {
    Reading reading;
    Snippet rest = first_line(&reading, "=1 a= b=2 c=\"open");
    Word word;
    assert_true(words_next(&rest, &word, &reading.diagnostics));
    assert_string_equal(word.name.text, "b");
    assert_false(words_next(&rest, &word, &reading.diagnostics));
    assert_int_equal(reading.diagnostics.errors, 3);
    assert_int_equal(reading.diagnostics.findings[2].place.column, 13);
    finish(&reading);
}

TEST(numbers_are_plain_decimals) {
    const struct {
        const char *text;
        double value;
    } good[] = {{"12", 12},
                {"-0.5", -0.5},
                {".5", 0.5},
                {"+3.", 3},
                {"1e-3", 0.001},
                {"010", 10},
                {"999999999", 999999999},
                {"9999999999", 9999999999.0}};
    const char *bad[] = {"",    ".",     "-",  "nan", "inf", "0x10",
                         "1,5", "1.2.3", "1e", "5m",  " 1",  "--1"};
    double value = 0;
    for (int index = 0; index < COUNT_OF(good); index++) {
        assert_true(number_parse(good[index].text, &value));
        assert_near(value, good[index].value, 0);
    }
    for (int index = 0; index < COUNT_OF(bad); index++)
        assert_false(number_parse(bad[index], &value));
}

TEST(a_printed_float_reads_back_exactly) {
    Random random = {1};
    for (int trial = 0; trial < 10000; trial++) {
        float number = ldexpf(random_between(&random, -1, 1), trial % 40 - 25), read = 0;
        char text[32];
        snprintf(text, sizeof text, "%.9g", number);
        assert_true(number_read((Snippet){.text = text}, "n", -1e6f, 1e6f, &read, NULL));
        assert_near(read, number, 0);
    }
}

TEST(a_refused_number_says_why) {
    const char *cases[][2] = {{"1,5", "not a comma: 1.5"},
                              {"1.5,", "with spaces"},
                              {"2.5", "a whole number"},
                              {"11", "from 1 to 10"},
                              {"1e999", "from 1 to 10"}};
    for (int index = 0; index < COUNT_OF(cases); index++) {
        Reading reading;
        int value = 7;
        Snippet line = first_line(&reading, cases[index][0]);
        assert_false(number_read_whole(line, "ticks", 1, 10, &value, &reading.diagnostics));
        assert_int_equal(value, 7);
        assert_non_null(strstr(printed(&reading), cases[index][1]));
        finish(&reading);
    }
}

TEST(the_nearest_name_is_the_one_that_was_meant) {
    static const char *const names[] = {"rock", "firebrick", "color", "hold", "fan"};
    assert_int_equal(names_find(NAMES_OF(names), "CoLoR"), 2);
    assert_int_equal(names_find(NAMES_OF(names), "colo"), -1);
    assert_string_equal(names_nearest(NAMES_OF(names), "colour"), "color");
    assert_string_equal(names_nearest(NAMES_OF(names), "hlod"), "hold");
    assert_string_equal(names_nearest(NAMES_OF(names), "brick"), "firebrick");
    assert_null(names_nearest(NAMES_OF(names), "zebra"));
}

TEST(findings_print_in_the_order_of_the_file_with_a_caret) {
    Reading reading = {0};
    Diagnostics *diagnostics = &reading.diagnostics;
    diagnostics_report(diagnostics, SEVERITY_ERROR, (Place){"a", "é\t日\033Q", 7, 5},
                       "bad \033[2J");
    diagnostics_mend(diagnostics, "try %d", 1);
    diagnostics_report(diagnostics, SEVERITY_WARNING, (Place){"a", "ab", 2, 3}, "short");
    diagnostics_report(diagnostics, SEVERITY_ERROR, (Place){.path = "a"}, "whole");
    assert_string_equal(printed(&reading), "a: error: whole\n"
                                           "a:2:3: warning: short\n    ab\n      ^\n"
                                           "a:7:5: error: bad ␛[2J\n    é 日␛Q\n         ^\n"
                                           "    mend: try 1\n");
    finish(&reading);
}

TEST(a_long_line_is_quoted_round_its_caret) {
    Reading reading = {0};
    const char *line = arena_print(&reading.arena, "%0300dQ%0300d", 0, 0);
    diagnostics_report(&reading.diagnostics, SEVERITY_ERROR, (Place){"a", line, 1, 301}, "e");
    assert_string_equal(
        printed(&reading),
        arena_print(&reading.arena, "a:1:301: error: e\n    …%036dQ%035d…\n    %37s^\n", 0, 0, ""));
    finish(&reading);
}

TEST(a_flood_of_warnings_does_not_hide_an_error) {
    Reading reading = {0};
    for (int line = 1; line <= DIAGNOSTICS_MAX + 5; line++)
        diagnostics_report(&reading.diagnostics, SEVERITY_WARNING, (Place){"a", "", line, 1}, "w");
    diagnostics_report(&reading.diagnostics, SEVERITY_ERROR, (Place){"a", NULL, 999, 1}, "fatal");
    diagnostics_mend(&reading.diagnostics, "so");
    assert_non_null(strstr(printed(&reading), "error: fatal\n    mend: so\n... and 6 more\n"));
    finish(&reading);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_are_the_same_however_they_were_saved),
        cmocka_unit_test(a_comment_needs_a_blank_before_it_and_no_quoted_value_round_it),
        cmocka_unit_test(other_encodings_are_refused_where_they_first_show),
        cmocka_unit_test(limits_are_exact),
        cmocka_unit_test(an_unreadable_file_is_named_with_the_reason),
        cmocka_unit_test(words_keep_their_columns),
        cmocka_unit_test(broken_words_are_reported_and_passed_over),
        cmocka_unit_test(numbers_are_plain_decimals),
        cmocka_unit_test(a_printed_float_reads_back_exactly),
        cmocka_unit_test(a_refused_number_says_why),
        cmocka_unit_test(the_nearest_name_is_the_one_that_was_meant),
        cmocka_unit_test(findings_print_in_the_order_of_the_file_with_a_caret),
        cmocka_unit_test(a_long_line_is_quoted_round_its_caret),
        cmocka_unit_test(a_flood_of_warnings_does_not_hide_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
