/* The game between launch and quit, fed input and time by hand. */
#define _POSIX_C_SOURCE 200809L
#include "app/reload/live.h"
#include "app/screens/screen.h"
#include "support/inks.h"
#include "support/shell.h"
#include "support/testing.h"
#include "ui/theme.h"

#include <stdlib.h>
#include <string.h>

#define TICK (1.0 / TICKS_PER_SECOND)
#define HALL "############\n#@........X#\n############\n"
#define AMBUSH "#######\n#@..gg#\n#...gg#\n#######\n[things]\ngunner 3.5 1.5 facing=180 alert=yes\n"

static Session session;
static Input input;
static Store store;

static void open_session(const char *map, const char *home, const char *record, Screen screen) {
    Diagnostics diagnostics = {0};
    Stage *stage =
        stage_open((StageOptions){map, home, .game = GAME_DEFAULT_OPTIONS}, &diagnostics);
    diagnostics_free(&diagnostics);
    assert_non_null(stage);
    session = (Session){default_settings, &store, .play = {stage, .recording.path = record},
                        .screen = screen, .canvas_size = {1280, 720}};
    input = (Input){0};
    recording_begin(&session.play.recording, GAME_DEFAULT_OPTIONS);
    session_begin(&session);
    FILE *messages = fopen("speaker.txt", "w");
    session_start_sound(&session, speaker_open(stage->folders, messages));
    fclose(messages); /* with no device it has no more to say */
}

static void begin(const char *map, const char *record) {
    file_write("level.map", map);
    open_session("level.map", getenv("TOP"), record, SCREEN_PLAYING);
}

/* In a copy of the game whose campaign is four halls, for a player with these stored files. */
static void begin_at_title(const char *stored) {
    shell_run(
        "rm -rf home own; mkdir -p home/maps/campaign own; ln -s \"$TOP\"/assets home; cd own; %s",
        stored);
    file_write(
        "home/maps/campaign/campaign.txt",
        "name = Halls\nact = First\na.map\nb.map\nc.map\nc.map\nending = One.\nending = Two.\n");
    file_write("home/maps/campaign/a.map", "name = A\npar = 30\n" HALL);
    file_write("home/maps/campaign/b.map", "name = B\n" HALL);
    file_write("home/maps/campaign/c.map", "name = C\n" HALL);
    store_open_folder(&store, "own/");
    open_session("home/maps/campaign/a.map", "home", "run.txt", SCREEN_TITLE);
}

static int end(void **state) {
    (void)state;
    recording_end(&session.play.recording, &session.play.stage->game);
    session_end(&session);
    live_stop(&session);
    speaker_close(session.speaker);
    stage_close(session.play.stage);
    store_close(&store);
    store = (Store){0};
    return 0;
}

static const Game *game(void) { return &session.play.stage->game; }
static View view(void) { return play_view(&session.play, &session.settings); }

static void frames(int count, double seconds) {
    for (int frame = 0; frame < count; frame++) {
        session_update(&session, &input, seconds);
        input.events = (InputEvents){0};
    }
}

static void tap(Control control) {
    input.events.pressed[control] = true;
    frames(1, TICK / 10);
}

/* Where an item or a row is, on the screen that is up; or -1. */
static int place_of(const char *label) {
    const ScreenType *type = screen_types[session.screen];
    static List list;
    list_begin(&list, (ListFrame){0});
    if (type->describe) type->describe(&session, &list);
    for (const MenuItem *item = type->items; item->label; item++)
        if (!item->is_offered || item->is_offered(&session))
            list_add(&list, ROW_BUTTON, 0, item->label, "%s", "");
    for (int index = 0; index < list.count; index++)
        if (strstr(list.rows[index].label, label)) return index;
    return -1;
}

static void pick(const char *label) {
    for (int step = 0; step < 20 && session.cursor.row != place_of(label); step++)
        tap(CONTROL_DOWN);
    assert_int_equal(session.cursor.row, place_of(label));
    tap(CONTROL_ENTER);
}

static void run_while(Screen screen) {
    assert_int_equal(session.screen, screen);
    for (int frame = 0; frame < 1000 && session.screen == screen; frame++) frames(1, 0.1);
}

/* Leaves the tally counted. */
static void win(void) {
    input.held[CONTROL_W] = true;
    run_while(SCREEN_PLAYING);
    input.held[CONTROL_W] = false;
    Screen tally = session.screen;
    tap(CONTROL_ENTER);
    assert_int_equal(session.screen, tally);
}

static void drop(const char *path) {
    snprintf(input.events.dropped_path, sizeof input.events.dropped_path, "%s", path);
    frames(1, 0);
}

TEST(ticks_keep_their_rate_at_any_frame_rate_but_skip_a_stall) {
    begin(HALL, NULL);
    frames(144, 1.0 / 144);
    assert_between(game()->tick, 59, 60);
    frames(23, 1.0 / 23);
    assert_between(game()->tick, 119, 120);
    frames(1, 3);
    assert_between(game()->tick, 121, 135);
    int tick = game()->tick;
    frames(1, 60);
    assert_true(session.screen == SCREEN_PAUSED && game()->tick == tick);
}

TEST(the_picture_moves_evenly_between_ticks) {
    begin(HALL, NULL);
    input.held[CONTROL_W] = true;
    frames(40, TICK);
    for (int frame = 0; frame < 20; frame++) {
        float before = view().eye.x;
        frames(1, 1.0 / 144);
        assert_near(view().eye.x - before, game()->player.velocity.x / 144, 1e-4);
    }
    assert_true(game()->player.velocity.x > 3);
}

TEST(the_mouse_turns_the_view_at_once_and_no_fraction_is_lost) {
    begin(HALL, NULL);
    session.settings.mouse_sensitivity = 0.013f;
    for (int frame = 1; frame <= 100; frame++) {
        input.events.mouse_x = 1;
        frames(1, TICK / 7);
        assert_near(view().facing, 0.013 * frame, 1e-4);
    }
    input.events.mouse_y = -1e5f;
    frames(1, 0);
    assert_near(view().pitch, PLAYER_MAX_PITCH, 0);
}

TEST(a_tap_between_two_ticks_fires_once) {
    begin(HALL, NULL);
    tap(CONTROL_LEFT_CTRL);
    assert_int_equal(game()->tick, 0);
    frames(100, TICK);
    assert_int_equal(game()->player.shots, 1);
}

static WeaponKind weapon_after(Control control) {
    tap(control);
    frames(20, TICK);
    return game()->player.weapon;
}

TEST(numbers_the_wheel_and_the_last_weapon_key_change_weapons) {
    begin(HALL "[things]\nscattergun 1.5 1.5\nsling 1.5 1.5\n", NULL);
    assert_int_equal(weapon_after(CONTROL_3), WEAPON_SLING);
    assert_int_equal(weapon_after(CONTROL_WHEEL_UP), WEAPON_SCATTERGUN);
    assert_int_equal(weapon_after(CONTROL_1), WEAPON_PISTOL);
    assert_int_equal(weapon_after(CONTROL_Q), WEAPON_SCATTERGUN);
    assert_int_equal(weapon_after(CONTROL_Q), WEAPON_PISTOL);
    tap(CONTROL_WHEEL_DOWN);
    assert_int_equal(weapon_after(CONTROL_WHEEL_DOWN), WEAPON_SLING);
}

TEST(a_new_binding_applies_at_once) {
    begin(HALL, NULL);
    session.settings.bindings[ACTION_FORWARD][0] = CONTROL_MOUSE_RIGHT;
    input.held[CONTROL_W] = true;
    frames(10, TICK);
    assert_near(game()->player.position.x, 1.5, 0);
    input.held[CONTROL_MOUSE_RIGHT] = true;
    frames(10, TICK);
    assert_true(game()->player.position.x > 1.7f);
}

TEST(lost_focus_pauses_and_a_paused_picture_is_drawn_once) {
    uint32_t pixels[64 * 36];
    begin(HALL, NULL);
    input.events.focus_lost = true;
    frames(1, TICK);
    assert_int_equal(session.screen, SCREEN_PAUSED);
    session_draw(&session, (Image){pixels, 64, 36, 64});
    input.events.mouse_x = 500;
    frames(50, TICK);
    assert_true(session.drawn);
    assert_int_equal(game()->tick, 0);
    tap(CONTROL_DOWN);
    assert_false(session.drawn);
    tap(CONTROL_ESCAPE);
    frames(2, TICK);
    assert_true(game()->tick > 0);
    assert_near(view().facing, 0, 0);
}

TEST(death_leads_to_a_fresh_start_and_shakes_only_if_allowed) {
    begin(AMBUSH, NULL);
    for (int tick = 0; tick < 1000 && game()->player.health == PLAYER_FULL_HEALTH; tick++)
        frames(1, TICK);
    frames(1, TICK);
    assert_between(fabsf(view().facing) + fabsf(view().pitch), 0.01, 2);
    session.settings.shake = false;
    assert_near(fabsf(view().facing) + fabsf(view().pitch), 0, 0);
    frames(600, 0.1);
    assert_int_equal(session.screen, SCREEN_DEAD);
    tap(CONTROL_ENTER);
    assert_int_equal(session.screen, SCREEN_PLAYING);
    assert_int_equal(game()->player.health, PLAYER_FULL_HEALTH);
}

TEST(the_head_bobs_gently_and_only_if_allowed) {
    begin(HALL, NULL);
    input.held[CONTROL_W] = true;
    float lowest = 1;
    for (int tick = 0; tick < 60; tick++) {
        frames(1, TICK);
        lowest = min_float(lowest, view().eye.z);
        session.settings.head_bob = false;
        assert_near(view().eye.z, PLAYER_EYE_HEIGHT, 1e-6);
        session.settings.head_bob = true;
    }
    assert_between(PLAYER_EYE_HEIGHT - lowest, 0.005, 0.02);
}

TEST(after_a_restart_the_recording_holds_the_new_attempt) {
    begin(HALL, "run.txt");
    tap(CONTROL_MOUSE_LEFT);
    frames(5, TICK);
    tap(CONTROL_ESCAPE);
    pick("RESTART");
    input.held[CONTROL_W] = true;
    for (int frame = 0; frame < 2000 && session.screen == SCREEN_PLAYING; frame++) {
        input.events.mouse_x = (float)(frame % 7 - 3);
        frames(1, 0.0071);
    }
    assert_int_equal(session.screen, SCREEN_WON);
    char *recording = file_read("run.txt");
    assert_null(strstr(recording, "fire"));
    Ran ran = shell_run("\"$TANGENT\" sim level.map --script run.txt | grep -o '[0-9a-f]\\{16\\}'");
    assert_int_equal(strlen(ran.out), 17);
    assert_contains(recording, ran.out);
}

TEST(a_script_plays_in_place_of_the_keys) {
    Script script;
    Diagnostics diagnostics = {0};
    assert_true(script_read_text("test", "10 turn=90", 10, &script, &diagnostics));
    begin(HALL, NULL);
    session.play.script = &script;
    input.held[CONTROL_W] = true;
    frames(1, 2.5 * TICK);
    assert_near(view().facing, 22.5, 1e-3);
    frames(30, TICK);
    assert_near(view().facing, 90, 1e-3);
    assert_near(game()->player.position.x, 1.5, 0);
    script_free(&script);
}

TEST(every_screen_can_be_drawn_at_any_size) {
    static const int sizes[][2] = {{1, 1}, {3, 200}, {500, 2}, {320, 180}};
    Arena arena = {0};
    begin(HALL, NULL);
    static const char *words[] = {"Words"};
    static const Campaign campaign = {
        .name = "Tour", .acts = words, .ending = words, .map_count = 1, .ending_count = 1};
    session.tour.campaign = &campaign;
    for (Screen screen = 0; screen < SCREEN_COUNT; screen++) {
        session_show(&session, screen);
        Image frame = {0};
        for (int index = 0; index < COUNT_OF(sizes); index++) {
            frame = image_create(&arena, sizes[index][0], sizes[index][1]);
            session_draw(&session, frame);
        }
        if (screen_types[screen]->items[0].label)
            assert_true(count_ink(frame, EVERYWHERE, INK_SODIUM) > 300);
    }
    arena_free(&arena);
}

TEST(a_controller_takes_a_lesson_from_the_title_and_comes_back) {
    begin_at_title("true");
    pick("LESSONS");
    tap(CONTROL_PAD_DOWN);
    tap(CONTROL_PAD_A);
    assert_int_equal(session.screen, SCREEN_LAB);
    assert_ptr_equal(session.lab.lesson, &lesson_tangents);
    tap(CONTROL_PAD_Y);
    assert_true(session.lab.paused);
    tap(CONTROL_PAD_B);
    assert_int_equal(session.screen, SCREEN_LESSONS);
    tap(CONTROL_PAD_B);
    assert_int_equal(session.cursor.row, place_of("LESSONS"));
}

TEST(a_new_game_leads_through_acts_and_the_ending_to_the_title) {
    begin_at_title("true");
    pick("NEW GAME");
    pick("HARD");
    run_while(SCREEN_ACT);
    assert_int_equal(game()->options.skill, SKILL_HARD);
    for (int level = 0; level < 3; level++) {
        win();
        pick("NEXT LEVEL");
    }
    win();
    pick("GO ON");
    run_while(SCREEN_ENDING);
    assert_int_equal(tour_with(session.tour, &session.play).levels, 4);
    frames(40, 0.1);
    pick("TITLE");
    pick("LEVEL SELECT");
    assert_int_equal(place_of("Locked"), -1);
    assert_between(progress_best(&session.progress, session.shelf.entries[1].key, SKILL_HARD).ticks,
                   100, 200);
}

TEST(stored_progress_unlocks_levels_and_only_a_fair_win_beats_it) {
    begin_at_title("cp \"$TOP\"/tests/stored/progress-1.txt progress.txt");
    pick("LEVEL SELECT");
    LevelKey key = session.shelf.entries[0].key;
    Best stored = progress_best(&session.progress, key, SKILL_NORMAL);
    assert_memory_equal(&stored, (&(Best){3600, 2, 1}), sizeof stored);
    assert_true(place_of("02   B") > 0);
    pick("03   Locked");
    assert_int_equal(session.screen, SCREEN_LEVELS);
    pick("01   A");
    session.options.god = true;
    pick("NORMAL");
    tap(CONTROL_ENTER);
    win();
    assert_contains(file_read("own/progress.txt"), "normal.ticks = 3600");
    session.play.stage->game.options.god = false;
    pick("PLAY AGAIN");
    win();
    assert_true(session.feats.time && !session.feats.kills);
    assert_null(strstr(file_read("own/progress.txt"), "3600"));
    assert_contains(file_read("own/progress.txt"), "normal.kills = 2");
}

static void die_with_score(int points) {
    Game *run = &session.play.stage->game;
    run->score.points = points;
    run->waves.number = 2;
    run->player.health = 1;
    run_while(SCREEN_PLAYING);
    assert_int_equal(session.screen, SCREEN_DEAD);
}

TEST(an_arena_keeps_its_best_score_for_each_skill_and_only_from_a_fair_run) {
    begin_at_title("cp \"$TOP\"/tests/stored/progress-1-arena.txt progress.txt; "
                   "cp -r \"$TOP\"/maps/arena ../home/maps");
    LevelKey key = level_key(NULL, "home/maps/arena/court.map", "home");
    BestRun stored = progress_best_run(&session.progress, key, SKILL_NORMAL);
    assert_memory_equal(&stored, (&(BestRun){4200, 4}), sizeof stored);
    pick("ARENA");
    pick("Pillar Court");
    pick("NORMAL");
    die_with_score(4200);
    assert_false(session.feats.score || session.feats.wave);
    pick("RESTART");
    session.play.is_edited = true;
    die_with_score(9000);
    assert_contains(file_read("own/progress.txt"), "normal.score = 4200");
    pick("RESTART");
    die_with_score(4300);
    assert_true(session.feats.score && !session.feats.wave);
    assert_contains(file_read("own/progress.txt"), "normal.score = 4300");
    assert_contains(file_read("own/progress.txt"), "normal.wave = 4");
    assert_int_equal(progress_best_run(&session.progress, key, SKILL_HARD).score, 850);
    pick("RESTART");
    session.play.stage->game.score.points = 4400;
    tap(CONTROL_ESCAPE);
    pick("RESTART");
    assert_contains(file_read("own/progress.txt"), "normal.score = 4400");
    session.play.stage->game.score.points = 4500;
    drop("home/maps/arena/court.map");
    assert_contains(file_read("own/progress.txt"), "normal.score = 4500");
    session.play.stage->game.score.points = 4600;
    input.events.quit = true;
    frames(1, 0);
    assert_contains(file_read("own/progress.txt"), "normal.score = 4600");
}

TEST(the_bot_shows_only_early_levels_and_leaves_no_trace) {
    begin_at_title("true");
    float furthest = 0;
    for (int frame = 0; frame < 2000 && session.demo.showings < 3; frame++) {
        frames(1, 0.1);
        task_finish(&session.demo.loading);
        furthest = max_float(furthest, game()->player.position.x);
        assert_string_not_equal(game()->level->name, "C");
    }
    assert_true(session.demo.showings == 3 && furthest > 5);
    assert_string_equal(shell_run("ls own").out, "");
    assert_contains(file_read("run.txt"), "ends at tick 0 ");
}

TEST(custom_maps_are_listed_afresh_and_a_bad_drop_loses_nothing) {
    begin_at_title("true");
    pick("CUSTOM MAPS");
    tap(CONTROL_ESCAPE);
    file_write("own/maps/mine.MAP", "name = Mine\n" HALL);
    pick("CUSTOM MAPS");
    frames(1, 0);
    assert_string_equal(session.shelf.preview.game.level->name, "Mine");
    pick("Mine");
    pick("EASY");
    frames(30, TICK);
    int tick = game()->tick;
    file_write("bad.map", "#@Q#\n");
    drop("bad.map");
    assert_int_equal(session.screen, SCREEN_REFUSED);
    assert_int_equal(session.refusal.findings.errors, 1);
    pick("BACK");
    assert_int_equal(session.screen, SCREEN_PAUSED);
    assert_true(tick > 0 && game()->tick == tick);
    pick("OPTIONS");
    drop("home/maps/campaign");
    assert_int_equal(session.screen, SCREEN_ACT);
    assert_string_equal(game()->level->name, "A");
}

TEST(quitting_asks_before_play_is_lost_but_closing_does_not) {
    begin(HALL, NULL);
    frames(120, 0.1);
    tap(CONTROL_ESCAPE);
    pick("QUIT TO TITLE");
    tap(CONTROL_ENTER);
    assert_int_equal(session.screen, SCREEN_PAUSED);
    tap(CONTROL_ENTER);
    assert_non_null(session.question.yes);
    input.events.quit = true;
    frames(1, 0);
    assert_true(session.ended);
}

TEST(a_drop_asks_before_play_is_lost) {
    begin(HALL, NULL);
    file_write("other.map", "name = Other\n" HALL);
    frames(120, 0.1);
    int tick = game()->tick;
    drop("other.map");
    tap(CONTROL_ENTER);
    assert_true(session.screen == SCREEN_PAUSED && game()->tick == tick);
    drop("other.map");
    tap(CONTROL_LEFT);
    tap(CONTROL_ENTER);
    assert_string_equal(game()->level->name, "Other");
}

TEST(a_dropped_campaign_leaves_the_autosave_that_it_replaces) {
    begin_at_title("true");
    drop("home/maps/campaign");
    for (int round = 0; round < 2; round++) {
        run_while(SCREEN_ACT);
        session.play.stage->game.player.armour = 40 + round;
        win();
        pick("NEXT LEVEL");
        drop("home/maps/campaign");
    }
    saves_survey(&session); /* which waits for the disk */
    assert_contains(session.toast.text, "earlier autosave, at B,");
    assert_string_equal(saves_newest(&session)->level, "A");
    assert_contains(file_read("own/save-earlier.old-1.txt"), "player.armour = 40");
    session_open(&session, SCREEN_LOAD);
    pick("EARLIER AUTOSAVE");
    assert_true(game()->player.armour == 41 && session.tour.levels == 1);
}

TEST(damaged_files_are_told_of_together) {
    begin_at_title("for name in progress save-1 save-2; do echo rubbish >$name.txt; done");
    frames(1, 0);
    assert_string_equal(session.toast.text,
                        "3 files, such as progress.txt, are damaged, and are kept.");
    assert_null(store_next_news(&store));
}

TEST(leaving_from_the_tally_keeps_the_win_for_continue) {
    begin_at_title("true");
    pick("NEW GAME");
    pick("HARD");
    run_while(SCREEN_ACT);
    session.play.stage->game.player.armour = 40;
    win();
    pick("QUIT TO TITLE");
    assert_contains(file_read("run.txt"), "forward");
    saves_survey(&session); /* which waits for the disk */
    pick("CONTINUE");
    assert_string_equal(game()->level->name, "B");
    assert_true(game()->player.armour == 40 && session.tour.levels == 1);
    assert_string_equal(session.toast.text, "Loaded");
    win();
    input.events.quit = true;
    frames(1, 0);
    saves_survey(&session);
    assert_string_equal(saves_newest(&session)->level, "C");
    session_leave(&session);
    pick("NEW GAME");
    pick("EASY");
    assert_contains(session.question.text, "at C in Halls");
    tap(CONTROL_LEFT);
    tap(CONTROL_ENTER);
    assert_true(session.screen == SCREEN_ACT && game()->options.skill == SKILL_EASY);
}

TEST(a_load_says_that_it_ends_the_recording_and_leaves_the_hud_calm) {
    begin_at_title("true");
    drop("home/maps/campaign/a.map");
    const Hud *hud = &session.play.stage->hud;
    session.play.stage->game.player.hits = session.play.stage->game.player.shots = 3;
    tap(CONTROL_TAB);
    tap(CONTROL_F5);
    tap(CONTROL_F9);
    assert_contains(session.toast.text, "The recording ends");
    frames(2, TICK);
    assert_true(hud->shows_map && hud->hit_until == 0);
}

TEST(the_title_answers_while_its_level_loads_and_toasts_keep_off_headings) {
    Arena arena = {0};
    Image frame = image_create(&arena, 320, 180);
    begin_at_title("true");
    session_leave(&session);
    session_open(&session, SCREEN_OPTIONS);
    assert_true(demo_is_loading(&session.demo));
    session_draw(&session, frame);
    Image told = image_create(&arena, frame.width, frame.height);
    session_tell(&session, INK_DANGER, "%0200d", 0);
    session_draw(&session, told);
    size_t half = sizeof *frame.pixels * (size_t)(frame.stride * frame.height / 2);
    assert_memory_equal(frame.pixels, told.pixels, half);
    assert_memory_not_equal(frame.pixels, told.pixels, 2 * half);
    arena_free(&arena);
}

TEST(maps_of_one_name_in_two_folders_have_their_own_scores) {
    const Campaign unnamed = {.name = CAMPAIGN_UNNAMED}, named = {.name = "Tour"};
    shell_run("mkdir -p one two");
    uint64_t key = level_key(NULL, "one/a.map", "home").hash;
    assert_int_equal(level_key(NULL, "two/../one/a.map", "home").hash, key);
    assert_int_not_equal(level_key(NULL, "two/a.map", "home").hash, key);
    assert_int_not_equal(level_key(&unnamed, "one/a.map", "home").hash,
                         level_key(&unnamed, "two/a.map", "home").hash);
    assert_int_equal(level_key(&named, "one/a.map", "home").hash,
                     level_key(&named, "two/a.map", "home").hash);
}

TEST(a_list_is_worked_by_keys_wheel_and_drag) {
    static List list;
    const Vec2 size = {1280, 720};
    ListCursor cursor = {0};
    list_begin(&list, (ListFrame){0});
    list_add_heading(&list, "Heading");
    list_add(&list, ROW_SLIDER, 1, "Slider", "5");
    for (int id = 2; id < 40; id++)
        list_add(&list, ROW_BUTTON, id, "Button", "%d", id)->disabled = id == 39;
    assert_int_equal(list_update(&list, (MenuInput){.side = -1}, size, &cursor).deed, LIST_STEP);
    MenuInput drag = {.pointer = {800, 190}, .click = true, .dragging = true};
    assert_between(list_update(&list, drag, size, &cursor).share, 0.2, 0.8);
    drag = (MenuInput){.pointer = {1270, 500}, .pointer_moved = true, .dragging = true};
    ListEvent event = list_update(&list, drag, size, &cursor);
    assert_true(event.deed == LIST_SLIDE && event.id == 1 && event.share == 1);
    list_update(&list, (MenuInput){.scroll = 3}, size, &cursor);
    event = list_update(&list, (MenuInput){.pointer = {400, 150}, .click = true}, size, &cursor);
    assert_true(event.deed == LIST_PICK && event.id == 6);
    cursor = (ListCursor){0};
    list_update(&list, (MenuInput){.step = -1}, size, &cursor);
    assert_true(cursor.row == 39 && cursor.top == 28);
    assert_int_equal(list_update(&list, (MenuInput){.confirm = true}, size, &cursor).deed,
                     LIST_NOTHING);
}

/* Decoding the sounds for each session would take most of the time. */
static int enter(void **state) {
    return shell_enter(state) || setenv("SDL_AUDIODRIVER", "absent", 1);
}

TEST(a_level_that_opens_with_a_hint_waits_for_the_first_move) {
    begin(AMBUSH "message 1.5 1.5 text=\"Read me\"\n", NULL);
    for (int frame = 0; frame < 300; frame++) {
        input.events.mouse_x = 100; /* looking round is free */
        frames(1, TICK);
    }
    assert_int_equal(game()->tick, 1);
    input.held[CONTROL_W] = true;
    frames(10, TICK);
    assert_int_equal(game()->tick, 11);
    assert_near(game()->player.facing, 3000 % 360, 0.01);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(ticks_keep_their_rate_at_any_frame_rate_but_skip_a_stall, end),
        cmocka_unit_test_teardown(a_level_that_opens_with_a_hint_waits_for_the_first_move, end),
        cmocka_unit_test_teardown(the_picture_moves_evenly_between_ticks, end),
        cmocka_unit_test_teardown(the_mouse_turns_the_view_at_once_and_no_fraction_is_lost, end),
        cmocka_unit_test_teardown(a_tap_between_two_ticks_fires_once, end),
        cmocka_unit_test_teardown(numbers_the_wheel_and_the_last_weapon_key_change_weapons, end),
        cmocka_unit_test_teardown(a_new_binding_applies_at_once, end),
        cmocka_unit_test_teardown(lost_focus_pauses_and_a_paused_picture_is_drawn_once, end),
        cmocka_unit_test_teardown(death_leads_to_a_fresh_start_and_shakes_only_if_allowed, end),
        cmocka_unit_test_teardown(the_head_bobs_gently_and_only_if_allowed, end),
        cmocka_unit_test_teardown(after_a_restart_the_recording_holds_the_new_attempt, end),
        cmocka_unit_test_teardown(a_script_plays_in_place_of_the_keys, end),
        cmocka_unit_test_teardown(every_screen_can_be_drawn_at_any_size, end),
        cmocka_unit_test_teardown(a_controller_takes_a_lesson_from_the_title_and_comes_back, end),
        cmocka_unit_test_teardown(a_new_game_leads_through_acts_and_the_ending_to_the_title, end),
        cmocka_unit_test_teardown(stored_progress_unlocks_levels_and_only_a_fair_win_beats_it, end),
        cmocka_unit_test_teardown(
            an_arena_keeps_its_best_score_for_each_skill_and_only_from_a_fair_run, end),
        cmocka_unit_test_teardown(the_bot_shows_only_early_levels_and_leaves_no_trace, end),
        cmocka_unit_test_teardown(custom_maps_are_listed_afresh_and_a_bad_drop_loses_nothing, end),
        cmocka_unit_test_teardown(quitting_asks_before_play_is_lost_but_closing_does_not, end),
        cmocka_unit_test_teardown(a_drop_asks_before_play_is_lost, end),
        cmocka_unit_test_teardown(a_dropped_campaign_leaves_the_autosave_that_it_replaces, end),
        cmocka_unit_test_teardown(damaged_files_are_told_of_together, end),
        cmocka_unit_test_teardown(leaving_from_the_tally_keeps_the_win_for_continue, end),
        cmocka_unit_test_teardown(a_load_says_that_it_ends_the_recording_and_leaves_the_hud_calm,
                                  end),
        cmocka_unit_test_teardown(
            the_title_answers_while_its_level_loads_and_toasts_keep_off_headings, end),
        cmocka_unit_test(maps_of_one_name_in_two_folders_have_their_own_scores),
        cmocka_unit_test(a_list_is_worked_by_keys_wheel_and_drag),
    };
    return cmocka_run_group_tests(tests, enter, shell_leave);
}
