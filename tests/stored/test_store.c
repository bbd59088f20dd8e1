/* Records, the folder that they are kept in, and the game's use of it for saves. */
#define _POSIX_C_SOURCE 200809L
#include "app/reload/live.h"
#include "base/random.h"
#include "support/levels.h"
#include "support/shell.h"
#include "support/testing.h"

#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static void inspect(Record *record) { record_float(record, "volume", 0, 1, 0); }
static const RecordKind notes = {"notes", 2, 1 << 20, inspect};

static RecordState parse(Record *record, const char *text) {
    record_free(record);
    return record_parse(record, text, strlen(text));
}

TEST(any_text_and_any_float_come_back_exactly) {
    static char every_byte[20 * 255 + 1];
    for (size_t at = 0; at < sizeof every_byte - 1; at++) every_byte[at] = (char)(1 + at % 255);
    const char *texts[] = {"",
                           " a ",
                           "end",
                           "a // b",
                           "x=\"y\" // z",
                           "\n\r\n",
                           "C:\\new\\x41\\",
                           "“curled” no\u00a0break \ufeff 日本",
                           every_byte};
    Record out = record_create(&notes), in = record_create(&notes);
    for (int index = 0; index < COUNT_OF(texts); index++) {
        record_set_text(&out, "text", texts[index]);
        assert_int_equal(parse(&in, record_print(&out)), RECORD_SOUND);
        assert_string_equal(record_text(&in, "text", "none"), texts[index]);
    }
    Random random = {1};
    for (int round = 0; round < 5000; round++) {
        union {
            uint32_t bits;
            float number;
        } given = {random_bits(&random)}, got;
        if (!isfinite(given.number)) continue;
        record_set_float(&out, "number", given.number);
        got.number = record_float(&out, "number", -INFINITY, INFINITY, NAN);
        assert_int_equal(got.bits, given.bits);
    }
    record_free(&out);
    record_free(&in);
}

TEST(a_file_edited_by_hand_reads_the_same) {
    Record record = record_create(&notes);
    assert_int_equal(
        parse(&record, "\xef\xbb\xbf// mine\r\n Tangent  NOTES 1 \r\n\r\n\tVolume=.5  // half\r\n"
                       "name = “Ann Lee”\r\nEnd\r\nloud = YES"),
        RECORD_SOUND);
    assert_near(record_float(&record, "volume", 0, 1, 0), 0.5, 0);
    assert_string_equal(record_text(&record, "name", ""), "Ann Lee");
    assert_true(record_bool(&record, "loud", false));
    record_free(&record);
}

TEST(damage_is_named_and_the_rest_is_read) {
    static const char *const cases[][2] = {
        {"volume = 0,5\n", "line 2: volume must be a number from 0 to 1, with a point"},
        {"volume 1\n", "line 2: this is not of the form name = value"},
        {"volume = 1\nVOLUME = 0\n", "line 3: VOLUME is given twice"},
    };
    Record record = record_create(&notes);
    for (int index = 0; index < COUNT_OF(cases); index++) {
        char text[200];
        snprintf(text, sizeof text, "tangent notes 2\n%skept = 3\nend\n", cases[index][0]);
        assert_int_equal(parse(&record, text), RECORD_DAMAGED);
        assert_contains(record.fault, cases[index][1]);
        assert_int_equal(record_int(&record, "kept", 0, 9, 0), 3);
    }
    const char *whole = "tangent notes 2\nscore = 25\nb = \"x\\n\"\n+= \"y\"\nend";
    for (size_t length = 0; length < strlen(whole); length++) {
        record_free(&record);
        assert_int_equal(record_parse(&record, whole, length), RECORD_DAMAGED);
        assert_int_equal(record_int(&record, "score", 0, 99, 25), 25);
    }
    record_free(&record);
}

static Store empty_store(void) {
    Store store;
    assert_int_equal(shell_run("rm -rf kept && mkdir kept").status, 0);
    store_open_folder(&store, "kept/");
    return store;
}

static bool write_note(Store *store, const char *text) {
    Record record = record_create(&notes);
    store_read(store, "notes", &record);
    record_set_text(&record, "text", text);
    bool is_written = store_write(store, "notes", &record);
    record_free(&record);
    return is_written;
}

static void assert_news(Store *store, const char *part) {
    const char *news = store_next_news(store);
    assert_contains(news ? news : "nothing", part);
}

TEST(unknown_fields_are_kept) {
    Store store = empty_store();
    file_write("kept/notes.txt", "tangent notes 1\nfuture = \"a\\tb\"\nend\n");
    assert_true(write_note(&store, "hello"));
    assert_string_equal(file_read("kept/notes.txt"),
                        "tangent notes 2\nfuture = \"a\\tb\"\ntext = hello\nend\n");
    assert_null(store_next_news(&store));
    store_close(&store);
}

TEST(each_damaged_file_is_kept_under_a_name_of_its_own) {
    Store store = empty_store();
    file_write("kept/notes.txt", "tangent notes 2\nvolume = 11\nend\n");
    assert_true(write_note(&store, "first"));
    assert_news(&store, "notes.txt is damaged");
    assert_news(&store, "kept as notes.damaged-1.txt");
    file_write("kept/notes.txt", "\xff\xfe");
    assert_true(write_note(&store, "second"));
    assert_contains(file_read("kept/notes.damaged-1.txt"), "volume = 11");
    assert_string_equal(file_read("kept/notes.damaged-2.txt"), "\xff\xfe");
    assert_contains(file_read("kept/notes.txt"), "second");
    store_close(&store);
}

/* Or else the one bad value would make every later file damaged too. */
TEST(a_bad_value_is_not_written_back) {
    Store store = empty_store();
    file_write("kept/notes.txt", "tangent notes 2\nvolume = 11\nother = 1\nend\n");
    assert_true(write_note(&store, "x"));
    assert_string_equal(file_read("kept/notes.txt"), "tangent notes 2\nother = 1\ntext = x\nend\n");
    store_close(&store);
}

TEST(a_newer_file_stays_for_the_newer_game) {
    Store store = empty_store();
    const char *newer = "tangent notes 3\n{ in some new form }";
    file_write("kept/notes.txt", newer);
    assert_true(write_note(&store, "mine"));
    assert_news(&store, "newer");
    assert_string_equal(file_read("kept/notes.txt"), newer);
    Record record = record_create(&notes);
    assert_int_equal(store_read(&store, "notes", &record), RECORD_SOUND);
    assert_string_equal(record_text(&record, "text", ""), "mine");
    record_free(&record);
    store_close(&store);
}

TEST(a_failure_beside_a_newer_file_names_the_file_that_was_being_written) {
    Store store = empty_store();
    file_write("kept/notes.txt", "tangent notes 3\nend\n");
    file_write("kept/notes.v2.txt", "tangent notes 3\nend\n");
    Record record = record_create(&notes);
    assert_false(store_write(&store, "notes", &record));
    assert_news(&store, "Cannot write notes.v2.txt");
    record_free(&record);
    store_close(&store);
}

TEST(a_missing_folder_is_told_once) {
    Store store;
    store_open_folder(&store, "nowhere/");
    assert_false(write_note(&store, "a"));
    assert_false(write_note(&store, "b"));
    assert_news(&store, "Cannot write notes.txt");
    assert_null(store_next_news(&store));
    store_close(&store);
}

/* Past a limit on the size of files a write fails as on a full disk, or else ends the process. */
static int write_with_little_room(Store *store, void (*at_limit)(int)) {
    static char long_text[3000];
    pid_t child = fork();
    if (child == 0) {
        signal(SIGXFSZ, at_limit);
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){1000, 1000});
        close(STDERR_FILENO); /* which may be a file */
        bool is_written = write_note(store, memset(long_text, 'x', sizeof long_text - 1));
        const char *news = store_next_news(store);
        _exit(!is_written && news && strstr(news, "Cannot write notes.txt") ? 0 : 1);
    }
    int status = 0;
    waitpid(child, &status, 0);
    return status;
}

static void die(int signal) { (void)signal, raise(SIGKILL); }

TEST(a_full_disk_or_a_kill_leaves_the_old_file_whole_and_is_told) {
    Store store = empty_store();
    assert_true(write_note(&store, "old"));
    const char *old = file_read("kept/notes.txt");
    assert_int_equal(write_with_little_room(&store, SIG_IGN), 0);
    assert_string_equal(shell_run("ls -A kept").out, "notes.txt\n");
    assert_true(WIFSIGNALED(write_with_little_room(&store, die)));
    assert_string_equal(file_read("kept/notes.txt"), old);
    store_close(&store);

    store_open_folder(&store, "kept/");
    assert_news(&store, "stopped while it was saving");
    assert_string_equal(shell_run("ls -A kept").out, "notes.txt\n");
    store_close(&store);
}

TEST(old_files_are_bounded_but_none_that_is_damaged_or_newer_goes) {
    Store store = empty_store();
    file_write("kept/last.old-1.txt", "rubbish");
    file_write("kept/last.old-2.txt", "tangent notes 3\nend\n");
    for (int round = 0; round < STORE_MOST_OLD + 4; round++) {
        file_write("kept/notes.txt", round == STORE_MOST_OLD + 2
                                         ? "tangent notes 2\nlate = yes\nend\n"
                                         : "tangent notes 2\nend\n");
        assert_true(store_move(&store, &notes, "notes", "last"));
    }
    assert_string_equal(shell_run("ls kept | tr -dc '0-9\\n' | sort -n | xargs").out,
                        "1 2 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25\n");
    assert_contains(file_read("kept/last.old-25.txt"), "late = yes");
    store_close(&store);
}

TEST(two_running_games_leave_each_other_whole) {
    Store store = empty_store();
    pid_t child = fork();
    bool is_quiet = true;
    for (int round = 0; round < 20; round++) {
        store_close(&store);
        store_open_folder(&store, "kept/");
        is_quiet &=
            write_note(&store, child ? "one" : "a longer other") && !store_next_news(&store);
    }
    if (child == 0) _exit(!is_quiet);
    int status = 0;
    waitpid(child, &status, 0);
    assert_true(is_quiet && status == 0);
    assert_string_equal(shell_run("ls -A kept").out, "notes.txt\n");
    store_close(&store);
}

/* From here on the tests share one session, since opening a stage takes a while. */
static Session session;
static Store session_store;

#define HALL                                                                                       \
    "##############\n#@..........X#\n##############\n[things]\ngunner 11.5 1.5 facing=180\n"

static const Game *game(void) { return &session.play.stage->game; }

static void frame(Control pressed, double seconds) {
    Input input = {0};
    input.events.pressed[pressed] = pressed != CONTROL_NONE;
    session_update(&session, &input, seconds);
}

static void walk(int ticks) {
    for (int tick = 0; tick < ticks; tick++)
        stage_tick(session.play.stage, (Command){.buttons = BUTTON_FORWARD | BUTTON_FIRE});
}

static void tap(Control control) {
    session.toast = (Toast){0};
    frame(control, 0);
    saves_survey(&session); /* which waits for the disk */
}

static int open_session(void **state) {
    Diagnostics diagnostics = {0};
    shell_enter(state);
    Stage *stage = stage_open_level(level_from_text(HALL), (StageOptions){.home = getenv("TOP")},
                                    &diagnostics);
    diagnostics_free(&diagnostics);
    session = (Session){.settings = default_settings,
                        .store = &session_store,
                        .play.stage = stage,
                        .canvas_size = {1280, 720}};
    session_begin(&session);
    session_start_sound(&session, speaker_open(stage->folders, stderr));
    return 0;
}

static int close_session(void **state) {
    live_stop(&session);
    session_end(&session);
    speaker_close(session.speaker);
    stage_close(session.play.stage);
    store_close(&session_store);
    return shell_leave(state);
}

/* In the second level of a campaign, with nothing saved. */
static int begin(void **state) {
    (void)state;
    store_close(&session_store);
    session_store = empty_store();
    shell_run("mkdir -p tour");
    file_write("tour/campaign.txt", "name = Tour\na.map\nb.map\n");
    file_write("tour/a.map", HALL);
    file_write("tour/b.map", "name = Second\n" HALL);
    tour_resume(&session, level_from_file("tour/b.map"), "tour",
                (Tour){.index = 1, .next = 2, .kills = 5},
                (GameOptions){1, SKILL_EASY, .kit.armour = 30});
    saves_survey(&session);
    return 0;
}

TEST(a_quick_save_outlives_its_map_and_finds_its_place_in_a_changed_campaign) {
    tap(CONTROL_F9);
    assert_contains(session.toast.text, "Nothing to load");
    Hints *hints = &session.play.stage->hud.hints;
    hints_add(hints, "Press {use}", INK_TEXT);
    walk(30);
    tap(CONTROL_F5);
    assert_string_equal(session.toast.text, "Saved");
    int seen = session.play.stage->hud.explored.count;
    walk(60);
    uint64_t later = game_hash(game());

    file_write("tour/b.map", "####\n#@X#\n####\n");
    file_write("tour/campaign.txt", "b.map\na.map\n");
    tap(CONTROL_F9);
    assert_int_equal(session.play.stage->hud.explored.count, seen);
    assert_true(hints->count == 1 && hints->queue[0].age == 30);
    assert_string_equal(hints->queue[0].text, "Press {use}");
    walk(60);
    assert_int_equal(game_hash(game()), later);
    assert_true(session.tour.index == 0 && session.tour.next == 1 && session.tour.kills == 5);
    session_restart(&session);
    assert_true(game()->tick == 0 && game()->player.armour == 30 && game()->level->width == 14);
}

TEST(a_decided_game_is_not_saved) {
    session.play.stage->game.outcome = OUTCOME_DEAD;
    tap(CONTROL_F5);
    assert_contains(session.toast.text, "no game under way");
    assert_null(saves_newest(&session));
}

TEST(a_slot_is_overwritten_only_when_that_is_confirmed) {
    saves_save(&session, SLOT_FIRST_NUMBERED);
    walk(10);
    saves_autosave(&session);
    session_show(&session, SCREEN_PAUSED);
    session_open(&session, SCREEN_SAVE);
    assert_ptr_equal(saves_newest(&session), &session.saves.slots[SLOT_AUTO]);
    const Slot *slot = &session.saves.slots[SLOT_FIRST_NUMBERED];
    assert_true(slot->has_picture && slot->skill == SKILL_EASY);
    assert_string_equal(slot->level, "Second");
    tap(CONTROL_UP);
    tap(CONTROL_ENTER);
    tap(CONTROL_ESCAPE);
    assert_int_equal(slot->ticks, 0);
    tap(CONTROL_ENTER);
    session.question.leans_to_yes = true;
    tap(CONTROL_ENTER);
    assert_int_equal(slot->ticks, 10);
    assert_ptr_equal(saves_newest(&session), slot);
}

TEST(the_start_waits_only_for_the_first_sound_save) {
    tap(CONTROL_F5);
    saves_save(&session, SLOT_FIRST_NUMBERED);
    saves_stop(&session);
    file_write("kept/save-auto.txt", "rubbish");
    file_write("kept/save-8.txt", "rubbish");
    saves_start(&session);
    assert_ptr_equal(saves_newest(&session), &session.saves.slots[SLOT_QUICK]);
    WAIT_UNTIL((saves_update(&session, &(Input){0}),
                saves_newest(&session) == &session.saves.slots[SLOT_FIRST_NUMBERED]));
    assert_news(&session_store, "2 files, such as save-auto.txt");
    saves_stop(&session);
    saves_start(&session);
    saves_save(&session, SLOT_QUICK); /* at once, and still it must be the latest */
    saves_survey(&session);
    assert_true(session.saves.slots[SLOT_QUICK].serial >
                session.saves.slots[SLOT_FIRST_NUMBERED].serial);
}

TEST(a_damaged_save_leaves_the_game_as_it_is_and_is_kept) {
    tap(CONTROL_F5);
    shell_run("sed -i 's/^player.position = .*/player.position = 0.5 0.5 0/' kept/save-quick.txt");
    const char *damaged = file_read("kept/save-quick.txt");
    walk(10);
    tap(CONTROL_F9);
    assert_contains(session.toast.text, "player.position");
    assert_int_equal(game()->tick, 10);
    assert_int_equal(session.saves.slots[SLOT_QUICK].state, RECORD_DAMAGED);
    tap(CONTROL_F5);
    assert_string_equal(file_read("kept/save-quick.damaged-1.txt"), damaged);
    assert_int_equal(session.saves.slots[SLOT_QUICK].ticks, 10);
}

TEST(the_paths_in_a_shared_save_are_never_written_to) {
    tap(CONTROL_F5);
    shell_run("mkdir theirs && mkfifo theirs/campaign.txt && echo precious >theirs/a.map");
    shell_run("sed -i 's|^play.map = .*|play.map = \"theirs/a.map\"|;"
              "s|^play.campaign = .*|play.campaign = theirs|' kept/save-quick.txt");
    const char *before = shell_run("ls -lA --full-time theirs").out;
    tap(CONTROL_F9);
    assert_string_equal(game()->level->path, "theirs/a.map");
    assert_contains(session.toast.text, "plays alone");
    walk(10);
    tap(CONTROL_F5);
    session_restart(&session);
    assert_string_equal(shell_run("ls -lA --full-time theirs").out, before);
}

/* Never make this pass by changing the sample: players have files like it. */
TEST(the_first_version_of_a_save_finds_the_stock_campaign) {
    shell_run("cp \"$TOP/tests/stored/save-1-campaign.txt\" kept/save-3.txt");
    saves_survey(&session);
    assert_int_equal(saves_newest(&session)->date, 1798235100);
    saves_load_newest(&session);
    assert_non_null(session.tour.campaign);
    assert_contains(session.tour.campaign->maps[0], getenv("TOP"));
    assert_true(session.tour.ticks == 5000 && session.tour.kills == 12 &&
                session.tour.secrets == 1);
    assert_true(explored_has(&session.play.stage->hud.explored, 1, 1));
    assert_int_equal(game_hash(game()), 0x73641c59ad15c4c9);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_text_and_any_float_come_back_exactly),
        cmocka_unit_test(a_file_edited_by_hand_reads_the_same),
        cmocka_unit_test(damage_is_named_and_the_rest_is_read),
        cmocka_unit_test(unknown_fields_are_kept),
        cmocka_unit_test(each_damaged_file_is_kept_under_a_name_of_its_own),
        cmocka_unit_test(a_bad_value_is_not_written_back),
        cmocka_unit_test(a_newer_file_stays_for_the_newer_game),
        cmocka_unit_test(a_failure_beside_a_newer_file_names_the_file_that_was_being_written),
        cmocka_unit_test(a_missing_folder_is_told_once),
        cmocka_unit_test(a_full_disk_or_a_kill_leaves_the_old_file_whole_and_is_told),
        cmocka_unit_test(old_files_are_bounded_but_none_that_is_damaged_or_newer_goes),
        cmocka_unit_test(two_running_games_leave_each_other_whole),
        cmocka_unit_test_setup(
            a_quick_save_outlives_its_map_and_finds_its_place_in_a_changed_campaign, begin),
        cmocka_unit_test_setup(a_decided_game_is_not_saved, begin),
        cmocka_unit_test_setup(a_slot_is_overwritten_only_when_that_is_confirmed, begin),
        cmocka_unit_test_setup(the_start_waits_only_for_the_first_sound_save, begin),
        cmocka_unit_test_setup(a_damaged_save_leaves_the_game_as_it_is_and_is_kept, begin),
        cmocka_unit_test_setup(the_paths_in_a_shared_save_are_never_written_to, begin),
        cmocka_unit_test_setup(the_first_version_of_a_save_finds_the_stock_campaign, begin),
    };
    return cmocka_run_group_tests(tests, open_session, close_session);
}
