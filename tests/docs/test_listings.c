/* Holds the docs to the source with .make/docs.sh, and shows on a toy project that each of its
 * checks can fail. */
#include "support/shell.h"
#include "support/testing.h"

#define TOOL "sh \"$TOP/.make/docs.sh\" "
#define TWICE                                                                                      \
    "/* Twice\n * as much. */\nstatic int toy_twice(int value,\n                     int spare) "  \
    "{\n    if (spare) {\n        return 0;\n    }\n\n    return 2 * value;\n}\n"
#define PAIR "typedef struct {\n    int left_half; /* ; */\n} ToyPair;\n"
#define LIMIT "#define TOY_LIMIT 3 /* cells */\n"
#define SHORT "int toy_one(void) { return toy_twice(1, 0) / 2; }\n"

static int make_toy_project(void **state) {
    if (shell_enter(state)) return -1;
    int status = shell_run("mkdir src tests docs maps .make && touch Makefile").status;
    file_write("src/toy.c",
               "/* A toy. */\n#include <stdio.h>\n\n" LIMIT
               "static int toy_twice(int value, int spare);\n\n" PAIR "\n" TWICE SHORT);
    return status;
}

static void assert_refused(const char *page, const char *complaint) {
    file_write("page.md", page);
    Ran ran = shell_run(TOOL "check page.md 2>&1");
    assert_contains(ran.out, complaint);
    assert_int_equal(ran.status, 1);
    assert_string_equal(file_read("page.md"), page);
}

TEST(every_listing_path_symbol_and_experiment_is_true) {
    Ran ran = shell_run("cd \"$TOP\" && " TOOL "check README.md $(find docs -name '*.md') 2>&1");
    if (ran.status != 0) fail_msg("%s", ran.out);
}

/* In a tree where a student has added it already, that copy is the one compiled. */
TEST(the_machine_of_the_last_chapter_fits_and_compiles) {
    Ran ran = shell_run(
        "mkdir copy && cd copy && cp -R \"$TOP/src\" . && sentry=$TOP/docs/tutorial/sentry && "
        "{ grep -q THING_SENTRY src/world/thing.h || { cp -R \"$sentry/src\" . && "
        "GIT_DIR=none git apply \"$sentry/wiring.patch\"; }; } && "
        "${CC:-cc} -std=c11 -Isrc -Wall -Wconversion -Werror -fsyntax-only src/*/*/sentry.c "
        "src/world/thing.c src/sim/machine.c src/render/figures.c");
    if (ran.status != 0) fail_msg("%s", ran.err);
}

TEST(a_listing_is_the_named_definitions_with_their_comments) {
#define HEAD                                                                                       \
    "`toy_one` `toy.c`\n<!-- listing src/toy.c toy_twice ToyPair TOY_LIMIT toy_one -->\n```c\n"
    assert_refused(HEAD "old\n```\nAfter.\n", "page.md: a listing is stale");
    assert_int_equal(shell_run(TOOL "listings page.md").status, 0);
    assert_string_equal(file_read("page.md"),
                        HEAD TWICE "\n" PAIR "\n" LIMIT "\n" SHORT "```\nAfter.\n");
    assert_int_equal(shell_run(TOOL "check page.md").status, 0);
}

TEST(a_listing_that_cannot_be_filled_is_refused_and_loses_nothing) {
    assert_refused("<!-- listing src/toy.c twice -->\n```c\n```\n", "page.md:1: there is no twice");
    assert_refused("<!-- listing src/gone.c -->\n```c\n```\n", "there is no src/gone.c");
    assert_refused("<!-- listing src/toy.c toy_one -->\nProse.\n", "needs a fence");
    assert_refused("<!-- listing src/toy.c toy_one -->\n```c\nProse.\n", "no whole fence");
    assert_int_equal(shell_run(TOOL "listings page.md").status, 1);
    assert_contains(file_read("page.md"), "Prose.");
}

TEST(a_dead_path_symbol_or_experiment_is_refused) {
    assert_refused("`src/toy.c`\n`src/gone.c`\n", "page.md:2: there is no file src/gone.c");
    assert_refused("`oy.c`\n", "there is no file oy.c");
    assert_refused("`toy_one()`, `toy_thrice()`\n", "the source has no toy_thrice");
    assert_refused("`pair->right_half`\n", "the source has no right_half");
    assert_refused("`ToyTriple`\n", "the source has no ToyTriple");
    assert_refused("<!-- experiment a src/toy.c -->\n```diff\n- 3 * value\n+ 0\n```\n", "0 lines");
    assert_refused("<!-- experiment a src/toy.c -->\n```diff\n- return\n+ 0\n```\n", "3 lines");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_listing_path_symbol_and_experiment_is_true),
        cmocka_unit_test(the_machine_of_the_last_chapter_fits_and_compiles),
        cmocka_unit_test(a_listing_is_the_named_definitions_with_their_comments),
        cmocka_unit_test(a_listing_that_cannot_be_filled_is_refused_and_loses_nothing),
        cmocka_unit_test(a_dead_path_symbol_or_experiment_is_refused),
    };
    return cmocka_run_group_tests(tests, make_toy_project, shell_leave);
}
