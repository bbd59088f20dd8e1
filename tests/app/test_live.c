/* Live reload and campaigns, through a session that is fed input and time by hand. */
#define _POSIX_C_SOURCE 200809L
#include "app/reload/live.h"
#include "base/hash.h"
#include "support/inks.h"
#include "support/shell.h"
#include "support/testing.h"
#include "ui/theme.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define TICK (1.0 / TICKS_PER_SECOND)
#define LOOK 0.04 /* seconds: long enough that each frame looks at the files */
#define ROOM(middle) "########\n#@.....#\n" middle "\n#.....X#\n########\n"
#define EMPTY ROOM("#......#")
#define HALL "#####\n#@.X#\n#####\n"
#define ARMS "[things]\nscattergun 1.5 1.5\narmour 1.5 1.5\nred_key 1.5 1.5\n"
#define STOCK "\"$TOP\"/assets/textures/"

static Session session;
static Input input;
static Campaign campaign;
static Diagnostics findings;

static Game *game(void) { return &session.play.stage->game; }
static Vec2 place(void) { return vec3_plan(game()->player.position); }

/* Standard error goes to a file from overhear until overheard. */
static int overhear(void) {
    int real = dup(STDERR_FILENO), file = creat("stderr.txt", S_IRUSR | S_IWUSR);
    dup2(file, STDERR_FILENO);
    close(file);
    return real;
}

static const char *overheard(int real) {
    dup2(real, STDERR_FILENO);
    close(real);
    return file_read("stderr.txt");
}

static void open_session(const char *map, const char *record, Screen screen) {
    Stage *stage =
        stage_open((StageOptions){map, getenv("TOP"), .game = GAME_DEFAULT_OPTIONS}, &findings);
    diagnostics_free(&findings);
    assert_non_null(stage);
    static Store store;
    session = (Session){default_settings, &store, .play = {stage, .recording.path = record},
                        .screen = screen};
    input = (Input){0};
    session_begin(&session);
    recording_begin(&session.play.recording, GAME_DEFAULT_OPTIONS);
    FILE *messages = fopen("speaker.txt", "w");
    session_start_sound(&session, speaker_open(stage->folders, messages));
    fclose(messages); /* with no device it has no more to say */
    live_start(&session);
}

static void begin(const char *map, const char *record) {
    file_write("level.map", map);
    open_session("level.map", record, SCREEN_PAUSED);
}

static int end(void **state) {
    (void)state;
    recording_end(&session.play.recording, game());
    session_end(&session);
    live_stop(&session);
    speaker_close(session.speaker);
    stage_close(session.play.stage);
    campaign_free(&campaign);
    return 0;
}

static bool frame(double seconds) {
    session_update(&session, &input, seconds);
    input.events = (InputEvents){0};
    return true;
}

#define RUN_UNTIL(condition) WAIT_UNTIL(frame(LOOK) && (condition))

static void tap(Control control) {
    input.events.pressed[control] = true;
    frame(0);
}

static void play_for(int ticks) {
    session_resume(&session);
    for (int tick = 0; tick < ticks; tick++) frame(TICK);
    session_show(&session, SCREEN_PAUSED);
}

static void await_reload(void) {
    notice_clear(&session.file_notice);
    RUN_UNTIL(session.file_notice.title);
}

static void save(const char *map) {
    file_write("level.map", map);
    await_reload();
}

static Image picture(void) {
    static uint32_t pixels[480 * 360];
    Image image = {pixels, 480, 360, 480};
    session_draw(&session, image);
    return image;
}

static uint64_t picture_hash(void) {
    Hash hash = {0};
    notice_clear(&session.file_notice);
    Image image = picture();
    for (int x = 0; x < image.width; x++)
        hash_bits(&hash, *image_at(image, x, image.height / 2) & 0xffffff);
    return hash.value;
}

static void assert_replays(const char *path) {
    Ran ran = shell_run("\"$TANGENT\" sim %s --script run.txt | grep -o '[0-9a-f]\\{16\\}'", path);
    assert_int_equal(strlen(ran.out), 17);
    assert_contains(file_read("run.txt"), ran.out);
}

static void every_way_of_saving_counts(void) {
    file_write("new.tmp", ROOM("#.1....#"));
    assert_int_equal(rename("new.tmp", "level.map"), 0);
    await_reload();
    assert_int_equal(level_cell(game()->level, 2, 2)->kind, CELL_WALL);
    save(ROOM("#..1...#"));
    save(ROOM("#...1..#"));
    assert_int_equal(level_cell(game()->level, 4, 2)->kind, CELL_WALL);
    for (int removed = 0; removed < 2; removed++) {
        notice_clear(&session.file_notice);
        file_write("level.map", "");
        if (removed) assert_int_equal(remove("level.map"), 0);
        for (int look = 0; look < 4; look++) frame(LOOK);
        assert_null(session.file_notice.title);
        save(EMPTY);
        assert_string_equal(session.file_notice.title, "RELOADED");
    }
}

TEST(a_save_keeps_the_player_and_shows_the_level_in_place_of_the_menu) {
    begin(EMPTY ARMS, NULL);
    play_for(2);
    placement_put_player(game(), (Stance){{5.3f, 1.25f}, 200, -12});
    game()->player.health = 5;
    every_way_of_saving_counts();
    const Player *player = &game()->player;
    assert_near(vec2_distance(place(), vec2(5.3f, 1.25f)), 0, 0);
    assert_near(player->facing, 200, 0);
    assert_near(player->pitch, -12, 0);
    assert_true(player->holds[WEAPON_SCATTERGUN] && player->armour > 0 && player->keys[KEY_RED]);
    assert_int_equal(player->health, PLAYER_FULL_HEALTH);
    assert_int_equal(session.screen, SCREEN_WATCHING);
    tap(CONTROL_MOUSE_LEFT);
    assert_int_equal(session.screen, SCREEN_PLAYING);
}

TEST(the_player_moves_to_the_nearest_room) {
    static const struct {
        const char *map;
        float distance, height;
    } cases[] = {
        {ROOM("#..#...#"), 0.75f, 0},
        {ROOM("#..O...#"), 0.625f, 0},
        {ROOM("#..X...#"), 0.5f, 0},
        {ROOM("#..g...#"), 0.5f, 0},
        {ROOM("###R####"), 0, 0},
        {"###\n#@#\n###\n", 1.904f, 0},
        {EMPTY "[floor]\n........\n........\n...4....\n........\n........\n", 0, 0.5f},
    };
    begin(EMPTY, NULL);
    for (int index = 0; index < COUNT_OF(cases); index++) {
        save(EMPTY);
        placement_put_player(game(), (Stance){.place = {3.5f, 2.5f}});
        save(cases[index].map);
        Vec2 put = place();
        assert_near(vec2_distance(put, vec2(3.5f, 2.5f)), cases[index].distance, 0.07);
        assert_near(game()->player.position.z, cases[index].height, 1e-6);
        play_for(3);
        assert_near(vec2_distance(put, place()), 0, 0.02);
        assert_int_equal(game()->outcome, OUTCOME_PLAYING);
    }
}

TEST(errors_stay_over_the_last_good_level_until_a_good_save) {
    begin(EMPTY, NULL);
    play_for(5);
    int real = overhear();
    save(ROOM("#..Q...#"));
    frame(60);
    assert_contains(overheard(real), "level.map:3:4: error: unknown glyph");
    assert_int_equal(session.file_notice.findings.errors, 1);
    assert_true(count_ink(picture(), EVERYWHERE, INK_DANGER) > 20);
    assert_true(game()->tick >= 4);
    save("nmae = Slip\n" EMPTY);
    assert_int_equal(session.file_notice.findings.errors, 0);
    assert_int_equal(session.file_notice.findings.warnings, 1);
    frame(60);
    assert_null(session.file_notice.title);
}

TEST(a_picture_that_turns_up_or_changes_restarts_nothing) {
    static const char *const changes[] = {
        "mkdir art && cp " STOCK "plate.png art/wall.png", "cp " STOCK "grate.png art/wall.png",
        "cp " STOCK "vents.png art/wall.glow.png", "rm art/wall.png"};
    begin(EMPTY "[legend]\n# = wall texture=art/wall.png\n", NULL);
    play_for(5);
    uint64_t hash = game_hash(game());
    session_show(&session, SCREEN_WATCHING);
    for (int index = 0; index < COUNT_OF(changes); index++) {
        uint64_t before = picture_hash();
        assert_int_equal(shell_run("%s", changes[index]).status, 0);
        RUN_UNTIL(!session.drawn && picture_hash() != before);
        assert_int_equal(game_hash(game()), hash);
    }
}

TEST(a_vast_level_is_shown_near_the_player_first_and_then_whole) {
    enum { SIDE = 170 };
    static char map[SIDE * (SIDE + 1) + 1];
    for (int index = 0; index < SIDE * (SIDE + 1); index++)
        map[index] = "#.\n"[index % (SIDE + 1) == SIDE ? 2 : index < SIDE];
    map[0] = '@';
    begin(EMPTY, NULL);
    save(map);
    const Level *drawn = &session.reload.drawn[1 - session.reload.spare_index];
    assert_int_equal(level_cell(drawn, 10, 0)->kind, CELL_FLOOR);
    assert_int_equal(level_cell(drawn, 100, 0)->kind, CELL_WALL);
    assert_int_equal(level_cell(game()->level, 100, 0)->kind, CELL_FLOOR);
    RUN_UNTIL(!task_is_idle(&session.reload.task));
    map[100] = '1';
    save(map); /* while the distance is being lit */
    picture();
    RUN_UNTIL(!session.reload.shows_part);
    drawn = &session.reload.drawn[1 - session.reload.spare_index];
    assert_int_equal(level_cell(drawn, 100, 0)->kind, CELL_WALL);
    assert_int_equal(level_cell(drawn, 101, 0)->kind, CELL_FLOOR);
}

TEST(a_level_that_cannot_be_won_says_so_once_and_plays) {
    begin(ROOM("########"), NULL);
    int real = overhear();
    RUN_UNTIL(session.verdict_notice.title);
    assert_contains(overheard(real), ": warning: ");
    play_for(11 * TICKS_PER_SECOND);
    assert_null(session.verdict_notice.title);
    save(ROOM("###R####"));
    RUN_UNTIL(session.verdict_notice.title);
    save(EMPTY);
    RUN_UNTIL(task_is_idle(&session.verdict.task));
    assert_null(session.verdict_notice.title);
}

TEST(a_save_ends_a_recording_and_restarts_a_script) {
    begin(EMPTY, "run.txt");
    file_write("old.map", EMPTY);
    input.held[CONTROL_W] = true;
    play_for(20);
    save(ROOM("#..g...#"));
    play_for(20);
    assert_contains(file_read("run.txt"), "the map was changed here");
    assert_replays("old.map");
    Script script;
    assert_true(script_read_text("test", "9 forward", 9, &script, &findings));
    session.play.script = &script;
    save(EMPTY);
    assert_near(place().x, 1.5, 0);
    play_for(20);
    recording_end(&session.play.recording, game());
    assert_replays("level.map");
    script_free(&script);
}

TEST(a_second_copy_of_a_weapon_is_only_ammunition) {
    begin(EMPTY ARMS "scattergun 1.5 1.5\n", NULL);
    play_for(1);
    assert_string_equal(session.play.stage->hud.messages[0].text, "Picked up shells");
}

static void win(Screen expected) {
    input.held[CONTROL_W] = true;
    for (int tick = 0; tick < 200 && session.screen == SCREEN_PLAYING; tick++) frame(TICK);
    assert_int_equal(session.screen, expected);
    tap(CONTROL_ESCAPE); /* ends the counting */
}

static void begin_campaign(const char *second) {
    shell_run("mkdir -p tour");
    file_write("tour/campaign.txt", "name = Tour\none.map\ntwo.map\nthree.map\n");
    file_write("tour/one.map", HALL ARMS);
    file_write("tour/two.map", second);
    file_write("tour/three.map", "name = Three\n" HALL);
    assert_true(campaign_read("tour", &campaign, &findings));
    open_session(campaign.maps[0], "run.txt", SCREEN_PLAYING);
    session.tour = (Tour){&campaign, .next = 1};
    win(SCREEN_ONWARD);
    tap(CONTROL_ENTER);
}

TEST(a_campaign_carries_arms_to_its_end_and_replays) {
    begin_campaign(HALL);
    const Player *player = &game()->player;
    assert_int_equal(player->weapon, WEAPON_SCATTERGUN);
    assert_true(player->armour > 0 && !player->keys[KEY_RED]);
    tap(CONTROL_MOUSE_LEFT);
    play_for(5);
    assert_int_equal(player->ammo[WEAPON_SCATTERGUN], 7);
    session_restart(&session);
    assert_int_equal(player->ammo[WEAPON_SCATTERGUN], 8);
    tap(CONTROL_MOUSE_LEFT);
    win(SCREEN_ONWARD);
    assert_contains(file_read("run.txt"), "level = 2");
    assert_replays("tour");
    assert_replays("tour/two.map");
    tap(CONTROL_ENTER);
    assert_int_equal(player->ammo[WEAPON_SCATTERGUN], 7);
    win(SCREEN_FINISHED);
    assert_int_equal(tour_with(session.tour, &session.play).levels, 3);
    tour_begin(&session, "tour", 0);
    assert_int_equal(session.tour.index + session.tour.levels + player->armour, 0);
}

TEST(a_broken_map_can_be_mended_or_skipped) {
    int real = overhear();
    begin_campaign("#@Q#\n");
    assert_contains(overheard(real), "tour/two.map:1:3: error");
    assert_int_equal(session.screen, SCREEN_BLOCKED);
    tap(CONTROL_DOWN);
    tap(CONTROL_ENTER);
    assert_string_equal(game()->level->name, "Three");
    assert_int_equal(game()->player.weapon, WEAPON_SCATTERGUN);
    win(SCREEN_FINISHED);
    tour_begin(&session, "tour", 0);
    win(SCREEN_ONWARD);
    tap(CONTROL_ENTER);
    file_write("tour/two.map", HALL);
    tap(CONTROL_ENTER);
    assert_int_equal(session.screen, SCREEN_PLAYING);
    assert_int_equal(session.tour.index, 1);
    assert_null(session.file_notice.title);
}

TEST(a_list_reads_the_same_however_it_was_saved) {
    shell_run("mkdir -p typed/act && touch 'typed/a b.map' typed/act/c=d.map");
    file_write("typed/Campaign.TXT", "\xef\xbb\xbf// mine\r\n\r\n  a b.map \t// first\r\n"
                                     "NAME=\"Late Shift\"\r\n\"act\\c=d.map\"");
    assert_true(campaign_read("typed/", &campaign, &findings));
    assert_int_equal(findings.count, 0);
    assert_string_equal(campaign.name, "Late Shift");
    assert_int_equal(campaign.map_count, 2);
    assert_string_equal(campaign.maps[0], "typed/a b.map");
    assert_string_equal(campaign.maps[1], "typed/act/c=d.map");
    campaign_free(&campaign);
}

TEST(a_faulty_list_names_the_mend) {
    static const char *const cases[][2] = {
        {"true",
         "list its maps in a campaign.txt there, one a line; or name one map, such as bad/dock.map"},
        {"echo dock.map > campaign.txt.txt", "rename campaign.txt.txt"},
        {"echo dokc.map > campaign.txt", "did you mean 'dock.map'?"},
        {"echo dock > campaign.txt", "did you mean 'dock.map'?"},
        {"echo '# notes' > campaign.txt", "begin a comment with //"},
        {"echo name = A > campaign.txt", "each map's file name"},
        {"yes dock.map | head -n 257 > campaign.txt", "split it in two"},
    };
    for (int index = 0; index < COUNT_OF(cases); index++) {
        shell_run("mkdir -p bad && cd bad && touch dock.map && %s", cases[index][0]);
        assert_false(campaign_read("bad", &campaign, &findings));
        assert_int_equal(findings.count, 1);
        assert_contains(findings.findings[0].mend, cases[index][1]);
        diagnostics_free(&findings);
    }
}

/* Decoding the sounds for each session would take most of the time. */
static int enter(void **state) {
    return shell_enter(state) || setenv("SDL_AUDIODRIVER", "absent", 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_save_keeps_the_player_and_shows_the_level_in_place_of_the_menu,
                                  end),
        cmocka_unit_test_teardown(the_player_moves_to_the_nearest_room, end),
        cmocka_unit_test_teardown(errors_stay_over_the_last_good_level_until_a_good_save, end),
        cmocka_unit_test_teardown(a_picture_that_turns_up_or_changes_restarts_nothing, end),
        cmocka_unit_test_teardown(a_vast_level_is_shown_near_the_player_first_and_then_whole, end),
        cmocka_unit_test_teardown(a_level_that_cannot_be_won_says_so_once_and_plays, end),
        cmocka_unit_test_teardown(a_save_ends_a_recording_and_restarts_a_script, end),
        cmocka_unit_test_teardown(a_second_copy_of_a_weapon_is_only_ammunition, end),
        cmocka_unit_test_teardown(a_campaign_carries_arms_to_its_end_and_replays, end),
        cmocka_unit_test_teardown(a_broken_map_can_be_mended_or_skipped, end),
        cmocka_unit_test(a_list_reads_the_same_however_it_was_saved),
        cmocka_unit_test(a_faulty_list_names_the_mend),
    };
    return cmocka_run_group_tests(tests, enter, shell_leave);
}
