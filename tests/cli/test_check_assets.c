/* What `check` says of the `assets` folder beside a map. */
#include "base/arena.h"
#include "platform/image_file.h"
#include "support/shell.h"
#include "support/testing.h"

#define WAV "cp \"$TOP/assets/sounds/win.wav\" "
#define OGG "cp \"$TOP/assets/ambience/core.ogg\" "
#define PNG "cp ../odd.png "

static int enter(void **state) {
    if (shell_enter(state) != 0) return -1;
    Arena arena = {0};
    bool written = image_file_write("odd.png", image_create(&arena, 37, 37));
    arena_free(&arena);
    file_write("a.map", "@.X\n");
    file_write("b.map", "#@.X\n[legend]\n# = wall texture=assets/textures/mine.png\n");
    return written ? 0 : -1;
}

/* The commands are run in an empty `assets` folder. */
static Ran check_after(const char *commands, const char *maps) {
    Ran ran = shell_run("rm -rf assets && mkdir assets && cd assets && "
                        "mkdir sprites textures sounds music ambience && %s && cd .. && "
                        "\"$TANGENT\" check %s",
                        commands, maps);
    assert_int_equal(ran.status, 0);
    return ran;
}

TEST(each_mistake_is_one_warning) {
    static const char *const mistakes[][2] = {
        {PNG "sprites/barel.png", "did you mean 'assets/sprites/barrel.png'?"},
        {PNG "sprites/barrel_glow.png", "did you mean 'assets/sprites/barrel.glow.png'?"},
        {PNG "barrel.png", "did you mean 'assets/sprites/barrel.png'?"},
        {PNG "textures/Plate.PNG", "did you mean 'assets/textures/plate.png'?"},
        {PNG "textures/plate.jpg", "save it as 'assets/textures/plate.png'"},
        {PNG "sprites/zzzz.png", "this picture replaces nothing"},
        {PNG "sprites/gunner_head.png", "37 by 37 pixels do not divide"},
        {PNG "textures/plate.glow.png", "add plate.png"},
        {PNG "font.png", "cannot use this font"},
        {"echo x > sky.png", "sky.png: warning: cannot use this picture"},
        {PNG "textures/plate.png && echo x > textures/plate.glow.png", "glow.png: warning: cannot"},
        {"echo x > sounds/pistol.wav", "neither WAV nor OGG"},
        {"head -c 44 \"$TOP/assets/sounds/win.wav\" > sounds/win.wav", "holds no samples"},
        {"head -c 40 \"$TOP/assets/sounds/win.wav\" > sounds/win.wav && "
         "printf zzzz >> sounds/win.wav && truncate -s 200M sounds/win.wav",
         "may last 10 minutes"},
        {WAV "sounds/pistl.wav", "did you mean 'assets/sounds/pistol.wav'?"},
        {"mkdir sound && " WAV "sound/win.wav", "did you mean 'assets/sounds/win.wav'?"},
        {OGG "ambience/yrad.ogg", "did you mean 'assets/ambience/yard.ogg'?"},
        {OGG "music/yrad.ogg", "did you mean 'assets/music/yard.ogg'?"},
        {OGG "sounds/pistol_2.ogg", "save it as 'assets/sounds/pistol_2.wav'"},
        {WAV "sounds/pistol.wav && " WAV "sounds/pistol_2.wav", "pistol.wav plays in its place"},
        {WAV "music/yard.wav && " OGG "music/yard.ogg", "yard.wav plays in its place"},
    };
    for (int index = 0; index < COUNT_OF(mistakes); index++) {
        Ran ran = check_after(mistakes[index][0], "a.map");
        assert_contains(ran.err, mistakes[index][1]);
        assert_string_equal(ran.out, "a.map: ok, with 1 warning\n");
    }
}

TEST(what_is_used_or_is_no_asset_passes_in_silence) {
    Ran ran = check_after(
        PNG "textures/plate.png && " PNG "textures/mine.png && " PNG
            "textures/mine.glow.png && " WAV "sounds/pistol_2.wav && " OGG "music/title.ogg && "
            "cp \"$TOP\"/assets/sprites/barrel.* sprites && touch sprites/barrel.xcf notes.txt",
        "a.map");
    assert_string_equal(ran.err, "");
}

TEST(every_stock_file_has_a_name_that_check_knows) {
    assert_string_equal(shell_run("mkdir stock && cp a.map stock && ln -s \"$TOP/assets\" stock && "
                                  "\"$TANGENT\" check stock/a.map")
                            .out,
                        "stock/a.map: ok\n");
}

TEST(maps_that_share_a_folder_are_told_once) {
    assert_string_equal(check_after(PNG "skye.png", "a.map ./a.map").out,
                        "a.map: ok, with 1 warning\n./a.map: ok\n");
}

TEST(one_column_is_singular) {
    assert_contains(check_after(PNG "sprites/arm_hub.png", "a.map").err, "into 1 column and");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_mistake_is_one_warning),
        cmocka_unit_test(what_is_used_or_is_no_asset_passes_in_silence),
        cmocka_unit_test(every_stock_file_has_a_name_that_check_knows),
        cmocka_unit_test(maps_that_share_a_folder_are_told_once),
        cmocka_unit_test(one_column_is_singular),
    };
    return cmocka_run_group_tests(tests, enter, shell_leave);
}
