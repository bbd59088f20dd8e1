/* Files from strangers: the cases that fuzzing has found, and what a shared folder can hold. */
#include "base/folder.h"
#include "base/hash.h"
#include "base/record.h"
#include "fuzz/targets.h"
#include "platform/image_file.h"
#include "support/shell.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define CONTROLS "\033[2J\xc2\x9b\xe2\x80\xae\xd8\x9c"
#define REFUSED "refused-" /* begins the name of a case that must not be accepted */

static void replay(Range *range, const Target *target) {
    const char *folder = arena_print(&range->arena, "tests/fuzz/cases/%s", target->name);
    Names names = folder_list(folder, &range->arena);
    const char *const *files = names.rows;
    assert_true(names.count > 0);
    for (int index = 0; index < names.count; index++) {
        const char *path = arena_print(&range->arena, "%s/%s", folder, files[index]);
        const char *text = file_read(path);
        bool is_refused = strncmp(files[index], REFUSED, strlen(REFUSED)) == 0;
        if (range_try(range, target, text, strlen(text)) == is_refused)
            fail_msg("%s is %s", path, is_refused ? "accepted" : "refused");
    }
}

TEST(every_kept_case_is_survived) {
    Range range;
    const char *top = getenv("TOP"), *scratch = getenv("SCRATCH");
    assert_true(top && chdir(top) == 0);
    range_open(&range, scratch);
    for (int index = 0; index < TARGET_COUNT; index++) replay(&range, &targets[index]);
    range_close(&range);
}

/* After a failure too, or the tests that follow would write into the project. */
static int return_to_scratch(void **state) {
    (void)state;
    const char *scratch = getenv("SCRATCH");
    return scratch ? chdir(scratch) : -1;
}

static void assert_only_text(Ran ran) {
    assert_true(is_only_text(ran.out, strlen(ran.out)));
    assert_true(is_only_text(ran.err, strlen(ran.err)));
}

TEST(names_and_messages_reach_a_terminal_as_text) {
    file_write(CONTROLS ".map",
               "####\n#@X#\n####\n[things]\nmessage 1.5 1.5 text=\"" CONTROLS "\\\"\n");
    Ran traced = shell_run("\"$TANGENT\" sim ./*J*.map --ticks 2 --trace");
    assert_contains(traced.out, "\"\\u001b[2J\\u009b\\u202e\\u061c\\u005c\"");
    Ran tabled = shell_run("\"$TANGENT\" sim ./*J*.map --bot --runs 1");
    assert_contains(tabled.out, ".map\n");
    assert_only_text(tabled);
    file_write(CONTROLS "$(x).csv", "1,1,1\n1,0,1\n1,1,1\n");
    Ran checked = shell_run("\"$TANGENT\" check ./*J*");
    assert_contains(checked.err, "tangent import \"FILE\" -o \"FILE.map\"");
    assert_only_text(checked);
    Ran imported = shell_run("\"$TANGENT\" import ./*.csv -o new.map && cat new.map");
    assert_contains(imported.out, "Imported from ?[2J???$(x).csv\n");
    assert_only_text(imported);
}

/* Nobody writes to these pipes, so whatever opened one would wait for ever. */
TEST(a_shared_folder_is_only_read_and_its_pipes_are_left_shut) {
    shell_run(
        "mkdir -p shared/assets/textures && cd shared && cp \"$TOP/assets/textures/plate.png\" ."
        " && mkfifo pipe.png plate.glow.png campaign.txt assets/font.png assets/textures/plate.png");
    file_write("shared/a.map", "#PQ#\n#@.R\n####\n[legend]\n# = wall texture=plate\n"
                               "P = wall texture=pipe.png\nQ = wall texture=plate.png\n"
                               "R = wall texture=../new.png\n");
    const char *before = shell_run("ls -lR --full-time shared").out;
    Ran shot = shell_run("timeout 60 \"$TANGENT\" shot shared/a.map --size 16x9 -o shot.png");
    assert_int_equal(shot.status, 0);
    assert_contains(shot.err, "missing texture file 'pipe.png'");
    assert_contains(shell_run("timeout 60 \"$TANGENT\" check shared").err, "a pipe");
    assert_string_equal(shell_run("ls -lR --full-time shared").out, before);
    assert_false(file_is_plain("new.png"));
}

static const char *problem_with(const char *bytes_for_printf) {
    Arena arena = {0};
    Image image;
    shell_run("printf '%s' >image.png", bytes_for_printf);
    const char *problem = image_file_read("image.png", &arena, &image);
    arena_free(&arena);
    assert_non_null(problem);
    return problem;
}

#define PNG_OF_WIDTH(two_bytes)                                                                    \
    "\\211PNG\\r\\n\\032\\n\\0\\0\\0\\rIHDR\\0\\0" two_bytes "\\0\\0\\0\\001\\010\\0\\0\\0\\0sums"

TEST(an_image_must_be_png_or_jpeg_and_of_a_bounded_size) {
    assert_contains(problem_with("P5 1 1 255 x"), "not of any known type");
    assert_contains(problem_with(PNG_OF_WIDTH("\\020\\001")), "more than 4096 pixels");
    assert_contains(problem_with(PNG_OF_WIDTH("\\0\\001") "\\0\\040\\0\\0IDAT"),
                    "more than its size calls for");
}

TEST(a_jpeg_cannot_be_gone_over_without_end) {
    Arena arena = {0};
    const char *jpeg = "\\377\\330", *scan = "\\377\\332\\0\\010";
    for (int count = 0; count < 100; count++) jpeg = arena_print(&arena, "%s%s", jpeg, scan);
    assert_null(strstr(problem_with(jpeg), "scans"));
    assert_contains(problem_with(arena_print(&arena, "%s%s", jpeg, scan)), "more than 100 scans");
    arena_free(&arena);
}

TEST(a_record_cannot_be_made_slow_or_huge) {
    enum { NAMES = 1000, TABLE = 4096, SPOT = 64, FIELDS = 64 };
    static const RecordKind kind = {"notes", 1, (size_t)16 * FIELDS, NULL};
    Record record = record_create(&kind);
    for (int number = 0; record.count < NAMES; number++) {
        char name[16];
        Hash hash = {0};
        snprintf(name, sizeof name, "%d", number);
        for (const char *at = name; *at; at++) hash_int(&hash, *at);
        if (hash.value % TABLE < SPOT) record_set_text(&record, name, "");
    }
    assert_int_equal(record.slot_count, TABLE);
    int crowd = 0;
    for (int slot = 0; slot < NAMES; slot++) crowd += record.slots[slot] != 0;
    assert_in_range(crowd, 1, NAMES / 2);
    record_free(&record);

    const char *text =
        shell_run("echo tangent notes 1; yes a=1 | head -n %d; echo end", 2 * FIELDS).out;
    assert_int_equal(record_parse(&record, text, strlen(text)), RECORD_DAMAGED);
    assert_contains(record.fault, "too many fields");
    record_free(&record);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(every_kept_case_is_survived, return_to_scratch),
        cmocka_unit_test(names_and_messages_reach_a_terminal_as_text),
        cmocka_unit_test(a_shared_folder_is_only_read_and_its_pipes_are_left_shut),
        cmocka_unit_test(an_image_must_be_png_or_jpeg_and_of_a_bounded_size),
        cmocka_unit_test(a_jpeg_cannot_be_gone_over_without_end),
        cmocka_unit_test(a_record_cannot_be_made_slow_or_huge),
    };
    return cmocka_run_group_tests(tests, shell_enter, shell_leave);
}
