/* The real game in a real window, on an X server of its own, worked by xdotool. Every step waits
 * for its effect to show in the recording or on the screen, so a slow machine only takes longer. */
#define _POSIX_C_SOURCE 200809L
#include "support/inks.h"
#include "support/shell.h"
#include "support/testing.h"
#include "ui/page.h"
#include "ui/theme.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 640, HEIGHT = 360 }; /* of the screen, which the window fills */

/* The exit lies to the right of the way that the player faces. */
#define LEVEL "#####\n#@..#\n#.###\n#X###\n#####\n"
#define HEALTH_BAR ((Box){160, 660, 170, 30})
#define DEBUG_KEY ((Box){996, 292, 252, 64})

static pid_t server, game;

static int start_server(void **state) {
    if (shell_enter(state) != 0) return -1;
    file_write("level.map", LEVEL);
    server = shell_start(
        "exec Xvfb -displayfd 3 -screen 0 640x360x24 -fbdir . -noreset -nolisten tcp 3>display 2>server.log");
    WAIT_UNTIL(strchr(file_read("display"), '\n'));
    char display[32];
    snprintf(display, sizeof display, ":%ld", strtol(file_read("display"), NULL, 10));
    setenv("SDL_RENDER_DRIVER", "software", 1);
    return setenv("DISPLAY", display, 1);
}

static int stop_server(void **state) {
    if (server) shell_stop(server, SIGTERM);
    return shell_leave(state);
}

/* Xvfb keeps the screen in a file, whose pixels come last. */
static int count_on_screen(Box box, Ink ink) {
    static uint32_t pixels[WIDTH * HEIGHT];
    FILE *file = fopen("Xvfb_screen0", "rb");
    assert_true(file && fseek(file, -(long)sizeof pixels, SEEK_END) == 0 &&
                fread(pixels, sizeof pixels, 1, file) == 1 && fclose(file) == 0);
    return count_ink((Image){pixels, WIDTH, HEIGHT, WIDTH}, box, ink);
}

static bool shows_hud(void) { return count_on_screen(HEALTH_BAR, INK_GREEN) > 300; }

/* The window's title names the screen and the level. */
static bool is_titled(const char *title) {
    return shell_run("xdotool search --name '^%sTangent$'", title).status == 0;
}

static Box pause_item(int index) {
    const Page pause = {.item_count = 7};
    return menu_item_box(page_menu(&pause, vec2(2 * WIDTH, 2 * HEIGHT)), index);
}

static bool shows_selected(int index) {
    return count_on_screen(pause_item(index), INK_SODIUM) > 1500;
}

static bool has_recorded(const char *text) { return strstr(file_read("run.txt"), text); }

static void xdotool(const char *commands) {
    assert_int_equal(shell_run("xdotool %s", commands).status, 0);
}

/* SDL drops a click that arrives together with the focus, so a first click may need repeating. */
static bool clicked(void) {
    xdotool("click 1");
    return true;
}

static void launch(const char *program) {
    char command[200];
    WAIT_UNTIL(count_on_screen(EVERYWHERE, INK_TEXT) == 0 && !is_titled(".*"));
    xdotool("mousemove 320 20");
    file_write("run.txt", "");
    snprintf(command, sizeof command, "exec %s --size 640x360 --record run.txt 2>game.err",
             program);
    game = shell_start(command);
}

/* Returns what it printed. Signal 0 waits for it to end by itself. */
static const char *finish(int signal) {
    int status = shell_stop(game, signal);
    game = 0;
    if (status != 0) fail_msg("the game ended with %d:\n%s", status, file_read("game.err"));
    return file_read("game.err");
}

static int stop_game(void **state) {
    (void)state;
    if (game) shell_stop(game, SIGKILL);
    game = 0;
    return setenv("SDL_AUDIODRIVER", "dummy", 1);
}

/* Returns the last state of the replay, which must have the hash that the recording ends with. */
static const char *replay(void) {
    const char *ending = strstr(file_read("run.txt"), "with hash ");
    char hash[17] = "";
    assert_true(ending && sscanf(ending, "with hash %16s", hash) == 1);
    Ran ran = shell_run("\"$TANGENT\" sim level.map --script run.txt");
    assert_contains(ran.out, hash);
    return ran.out;
}

TEST(a_level_is_won_by_mouse_and_keys_and_replays_exactly) {
    launch("\"$TANGENT\" level.map");
    WAIT_UNTIL(shows_hud());
    WAIT_UNTIL(clicked() && has_recorded("fire"));
    xdotool("mousemove_relative -- 900 -50");
    WAIT_UNTIL(has_recorded("turn="));
    xdotool("keydown w");
    WAIT_UNTIL(is_titled("CLEARED - level - "));
    xdotool("keyup w");
    WAIT_UNTIL(count_on_screen(EVERYWHERE, INK_GREEN) > 100 && !shows_hud());
    assert_string_equal(finish(SIGTERM), "");
    assert_true(has_recorded("look=5"));
    assert_contains(replay(), "\"won\"");
    assert_contains(replay(), "\"facing\": 90");
}

TEST(a_pause_frees_the_mouse_and_a_signal_completes_the_recording) {
    launch("\"$TANGENT\" level.map");
    WAIT_UNTIL(shows_hud());
    xdotool("key Escape");
    WAIT_UNTIL(shows_selected(0) && !shows_hud());
    xdotool("mousemove 100 176");
    WAIT_UNTIL(shows_selected(1));
    xdotool("key Escape");
    WAIT_UNTIL(shows_hud());
    xdotool("key d");
    WAIT_UNTIL(has_recorded("right"));
    assert_string_equal(finish(SIGTERM), "");
    assert_contains(replay(), "\"playing\"");
}

/* Presses a key, once the screen before has come up, and waits for the one that it leads to. */
static void press_for(const char *key, const char *title) {
    assert_int_equal(shell_run("xdotool key %s", key).status, 0);
    WAIT_UNTIL(is_titled(title));
}

/* A first press may only end a tally's counting. One too many does no harm in play. */
static bool confirmed(void) {
    xdotool("key Return");
    return true;
}

static bool has_saved(const char *slot, const char *line) {
    char path[64];
    snprintf(path, sizeof path, "tangent/save-%s.txt", slot);
    return strstr(file_read(path), line);
}

/* The game finds its campaign beside itself, so a copy of it can be given a short one. */
TEST(a_game_goes_from_the_title_through_a_win_and_a_save_to_a_load_in_the_next_run) {
    shell_run(
        "mkdir -p copy/maps/campaign && cp \"$TANGENT\" copy/tangent && ln -s \"$TOP\"/assets copy");
    file_write("copy/maps/campaign/campaign.txt", "one.map\ntwo.map\n");
    file_write("copy/maps/campaign/one.map", "name = o\xe2\x80\xae\033ne\n#####\n#@.X#\n#####\n");
    file_write("copy/maps/campaign/two.map", LEVEL);
    setenv("SDL_AUDIODRIVER", "absent", 1);
    launch("copy/tangent");
    WAIT_UNTIL(count_on_screen(EVERYWHERE, INK_SODIUM) > 1500);
    press_for("Return", "SKILL - ");
    press_for("Return", "o  ne - ");
    xdotool("keydown w");
    WAIT_UNTIL(is_titled("CLEARED - o  ne - "));
    xdotool("keyup w");
    WAIT_UNTIL(confirmed() && is_titled("two - "));
    xdotool("key Control_L");
    WAIT_UNTIL(has_recorded("fire"));
    press_for("Escape", "PAUSED - two - ");
    xdotool("key Down");
    WAIT_UNTIL(shows_selected(1));
    press_for("Return", "SAVE.* - two - ");
    press_for("Return", "PAUSED - two - ");
    WAIT_UNTIL(has_saved("1", "player.shots = 1\n"));
    const char *complaint = finish(SIGINT);
    assert_contains(complaint, "no audio device");
    assert_string_equal(strchr(complaint, '\n'), "\n");

    launch("copy/tangent");
    WAIT_UNTIL(count_on_screen(EVERYWHERE, INK_SODIUM) > 1500);
    press_for("Return", "two - ");
    xdotool("key F5");
    WAIT_UNTIL(has_saved("quick", "player.shots = 1\n"));
    assert_true(has_saved("quick", "play.tour.levels = 1\n"));
    finish(SIGTERM);
}

TEST(f3_shows_and_hides_the_debug_view) {
    launch("\"$TANGENT\" level.map");
    WAIT_UNTIL(shows_hud());
    WAIT_UNTIL(clicked() && has_recorded("fire"));
    xdotool("key F3");
    WAIT_UNTIL(count_on_screen(DEBUG_KEY, INK_NIGHT) > 1000);
    xdotool("key F3");
    WAIT_UNTIL(count_on_screen(DEBUG_KEY, INK_NIGHT) < 100);
    finish(SIGTERM);
}

#define EDITOR_PAGES ((Box){0, 50, 246, 124})
#define TRIAL_RESULT ((Box){0, 320, 100, 80})
#define EDITOR_REMARK ((Box){256, 52, 8, 30})

/* Digs east through the first room's wall. The window's title then begins with a star. */
static bool dug_a_way_out(void) {
    xdotool("key 2 mousemove 335 164 mousedown 1 mousemove 385 164 mouseup 1");
    return shell_run("xdotool search --name '^[*].*Tangent'").status == 0;
}

TEST(a_level_is_drawn_saved_checked_and_won_in_the_editor) {
    WAIT_UNTIL(count_on_screen(EVERYWHERE, INK_TEXT) == 0);
    xdotool("mousemove 320 10");
    game = shell_start("exec \"$TANGENT\" edit --size 640x360 2>game.err");
    WAIT_UNTIL(count_on_screen(EDITOR_PAGES, INK_SODIUM) > 300);
    WAIT_UNTIL(dug_a_way_out());
    xdotool("key 3 mousemove 60 165 click 1 mousemove 385 164 click 1 key ctrl+s");
    WAIT_UNTIL(count_on_screen(EDITOR_PAGES, INK_SODIUM) == 0);
    xdotool("type drawn");
    xdotool("key Return");
    WAIT_UNTIL(strstr(file_read("drawn.map"), "#@......X#"));
    assert_int_equal(shell_run("\"$TANGENT\" check drawn.map").status, 0);
    xdotool("mousemove 620 10 click 1");
    WAIT_UNTIL(shows_hud());
    xdotool("keydown w");
    WAIT_UNTIL(count_on_screen(TRIAL_RESULT, INK_NIGHT) > 1500);
    xdotool("mousemove 300 200 click 1 key ctrl+s key Return");
    WAIT_UNTIL(!shows_hud() && count_on_screen(EDITOR_REMARK, INK_GREEN) > 10);
    xdotool("keyup w");
    WAIT_UNTIL(dug_a_way_out());
    assert_contains(finish(SIGTERM), "drawn-recovered.map");
    assert_contains(file_read("drawn-recovered.map"), "#@.......#");
    assert_contains(file_read("drawn.map"), "#@......X#");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_level_is_won_by_mouse_and_keys_and_replays_exactly, stop_game),
        cmocka_unit_test_teardown(a_pause_frees_the_mouse_and_a_signal_completes_the_recording,
                                  stop_game),
        cmocka_unit_test_teardown(
            a_game_goes_from_the_title_through_a_win_and_a_save_to_a_load_in_the_next_run,
            stop_game),
        cmocka_unit_test_teardown(f3_shows_and_hides_the_debug_view, stop_game),
        cmocka_unit_test_teardown(a_level_is_drawn_saved_checked_and_won_in_the_editor, stop_game),
    };
    return cmocka_run_group_tests(tests, start_server, stop_server);
}
