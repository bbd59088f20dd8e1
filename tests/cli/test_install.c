/* Installing, packing, and asking each system for its packages. */
#include "support/shell.h"
#include "support/testing.h"

#define INSTALL "cd \"$TOP\" && sh .make/install.sh "

TEST(an_installed_game_plays_after_it_is_moved_and_uninstalls_only_itself) {
    shell_run(INSTALL "add \"$TANGENT\" \"$SCRATCH/my root\" '/my $root/bin/tangent'");
    assert_contains(file_read("my root/share/applications/tangent.desktop"),
                    "Exec=\"/my \\\\$root/bin/tangent\" %f");
    Ran ran = shell_run(
        "mv 'my root' moved && cd / && \"$SCRATCH\"/moved/bin/tangent shot \"$SCRATCH\"/moved/share/tangent/maps/classic.map --size 64x36 -o \"$SCRATCH\"/a.png");
    assert_string_equal(ran.err, "");
    assert_int_equal(ran.status, 0);
    file_write("moved/share/tangent/maps/mine.map", "@.X\n");
    shell_run(INSTALL "remove \"$SCRATCH/moved\"");
    assert_string_equal(shell_run("find moved -type f").out, "moved/share/tangent/maps/mine.map\n");
}

TEST(the_man_page_names_every_command) {
    Ran ran = shell_run(
        "\"$TANGENT\" --help | awk '/^  tangent / { print \".B tangent\", $2 }' >all; grep -vxFf \"$TOP\"/docs/tangent.6 all");
    assert_contains(file_read("all"), ".B tangent check\n");
    assert_string_equal(ran.out, "");
}

/* With a pkg-config that finds nothing, and managers that only say what they were asked. */
static const char *ask(const char *setting) {
    return shell_run(
               "PATH=$SCRATCH/stubs:$PATH PKG_CONFIG=false %s sh \"$TOP\"/.make/packages.sh install game",
               setting)
        .out;
}

TEST(each_package_manager_is_asked_in_its_own_words) {
    file_write("stub", "#!/bin/sh\necho \"ran ${0##*/} $*\"\n");
    shell_run(
        "chmod +x stub; mkdir stubs; for name in apt-get dnf pacman brew; do cp stub stubs/$name; done; printf '#!/bin/sh\\necho 0\\n' >stubs/id; chmod +x stubs/id");
    assert_contains(ask("PACKAGE_MANAGER=apt-get"),
                    "recommends pkg-config libsdl2-dev libsdl2-mixer-dev");
    assert_contains(ask("PACKAGE_MANAGER=dnf"),
                    "ran dnf install -y pkgconf-pkg-config pkgconfig(sdl2) SDL2_mixer-devel");
    assert_contains(ask("PACKAGE_MANAGER=pacman"),
                    "ran pacman -S --needed --noconfirm pkgconf sdl2 sdl2_mixer");
    assert_contains(ask("PACKAGE_MANAGER=brew"), "ran brew install pkgconf sdl2 sdl2_mixer");
    assert_contains(ask("MINGW_PACKAGE_PREFIX=ucrt"),
                    "ran pacman -S --needed --noconfirm ucrt-pkgconf ucrt-SDL2");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_installed_game_plays_after_it_is_moved_and_uninstalls_only_itself),
        cmocka_unit_test(the_man_page_names_every_command),
        cmocka_unit_test(each_package_manager_is_asked_in_its_own_words),
    };
    return cmocka_run_group_tests(tests, shell_enter, shell_leave);
}
