/* Authors' pictures at their largest. The loader only claims to have them, to spare the memory. */
#include "render/art/art.h"
#include "render/art/replacements.h"
#include "support/levels.h"
#include "support/shell.h"
#include "support/studio.h"
#include "support/testing.h"

#include <string.h>

static const AssetFolders folders = {.own = "own", .stock = "stock"};
static Image claimed;
static int decoded_in_batch, most_in_a_batch, decoded;

static const char *load_claimed(const char *path, Arena *arena, Image *image) {
    if (strstr(path, ".glow.") || strstr(path, "stock/")) return NO_SUCH_PICTURE;
    decoded_in_batch += arena != NULL;
    *image = claimed;
    return arena ? "only a header" : NULL;
}

static void run_batch(Workers *workers, WorkerJob *job, void *context, int turns) {
    (void)workers;
    decoded_in_batch = 0;
    workers_run(NULL, job, context, turns);
    most_in_a_batch = max_int(most_in_a_batch, decoded_in_batch);
    decoded += decoded_in_batch;
}

static void load_art(const char *map, Diagnostics *diagnostics) {
    Level level = level_from_text(map);
    Art art = {0};
    decoded = most_in_a_batch = 0;
    art_load(&art, &level, folders, load_claimed, &(Workers){WORKERS_MAX, run_batch}, diagnostics);
    art_free(&art);
    level_free(&level);
}

static void replace(const char *folder, int count) {
    shell_run("rm -rf own && mkdir -p own/%s && ls \"$TOP/assets/%s\" | grep -v glow | head -n %d |"
              " (cd own/%s && xargs touch)",
              folder, folder, count, folder);
}

TEST(large_images_are_decoded_a_few_at_a_time) {
    const char *map = shell_run("rm -rf own; echo @......; echo [things]; for n in 1 2 3 4 5 6; do"
                                " echo . >$n.png; echo pillar $n.5 0.5 texture=$PWD/$n.png; done")
                          .out;
    const int sides_and_counts[][2] = {{4096, 1}, {2048, 4}, {1024, 6}};
    for (int index = 0; index < COUNT_OF(sides_and_counts); index++) {
        Diagnostics diagnostics = {0};
        claimed.width = claimed.height = sides_and_counts[index][0];
        load_art(map, &diagnostics);
        assert_int_equal(decoded, 6);
        assert_int_equal(most_in_a_batch, sides_and_counts[index][1]);
        diagnostics_free(&diagnostics);
    }
}

TEST(sheets_that_are_too_large_together_are_left_unread) {
    Diagnostics diagnostics = {0};
    claimed.width = claimed.height = IMAGE_MAX_SIDE;
    replace("sprites", 8);
    assert_true(replacements_fit(folders, load_claimed, NULL));
    replace("sprites", 9);
    assert_false(replacements_fit(folders, load_claimed, NULL));
    replace("sprites", SPRITE_COUNT);
    load_art("@.", &diagnostics);
    assert_contains(diagnostics.findings[0].message, "megapixels, and may have at most 128");
    assert_int_equal(decoded, 0);
    diagnostics_free(&diagnostics);
}

/* The first is shrunk to 512 a side, and the second grows to 15 frames of that. */
TEST(a_texture_counts_as_it_is_kept) {
    replace("textures", STOCK_TEXTURE_COUNT);
    claimed.width = claimed.height = IMAGE_MAX_SIDE;
    assert_true(replacements_fit(folders, load_claimed, NULL));
    claimed = (Image){.width = 257, .height = 15 * 257};
    assert_false(replacements_fit(folders, load_claimed, NULL));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(large_images_are_decoded_a_few_at_a_time),
        cmocka_unit_test(sheets_that_are_too_large_together_are_left_unread),
        cmocka_unit_test(a_texture_counts_as_it_is_kept),
    };
    return cmocka_run_group_tests(tests, shell_enter, shell_leave);
}
