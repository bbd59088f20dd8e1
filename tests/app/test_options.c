/* Settings and their file; then the whole game, in a window that shows nothing, worked by SDL's
 * virtual controller and by keys put into SDL's queue. */
#define _POSIX_C_SOURCE 200809L
#include "app/app.h"
#include "app/screens/screen.h"
#include "app/settings/settings_file.h"
#include "app/settings/settings_table.h"
#include "math/angle.h"
#include "platform/clock.h"
#include "platform/image_file.h"
#include "support/shell.h"
#include "support/testing.h"

#include <SDL.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define TICK (1.0 / TICKS_PER_SECOND)
#define HALL "############\n#..........#\n#@........X#\n#..........#\n############\n"
#define BUTTON(name) SDL_CONTROLLER_BUTTON_##name
#define AXIS(name) SDL_CONTROLLER_AXIS_##name

static Store store;

static Settings load_text(const char *fields) {
    char text[500];
    snprintf(text, sizeof text, "tangent settings 1\n%s\nend\n", fields);
    file_write("settings.txt", text);
    return settings_load(&store);
}

static int open_store(void **state) {
    (void)state;
    remove("settings.txt");
    store_open_folder(&store, "./");
    return 0;
}

static int close_store(void **state) {
    (void)state;
    store_close(&store);
    return 0;
}

/* Every setting is off its default, as in the stored sample. */
static Settings unusual_settings(void) {
    Settings settings = {.window_mode = WINDOW_MODE_FULLSCREEN,
                         .window_width = 1000,
                         .window_height = 600,
                         .frame_cap = 144,
                         .field_of_view = 104,
                         .mouse_sensitivity = 0.0375f,
                         .render_scale = 75,
                         .brightness = 125,
                         .master_volume = 80,
                         .effects_volume = 90,
                         .music_volume = 35,
                         .stick_sensitivity = 150,
                         .dead_zone = 9,
                         .rumble = 30,
                         .invert_mouse = true,
                         .invert_stick = true,
                         .always_run = true,
                         .frame_time = true};
    memcpy(settings.bindings, default_settings.bindings, sizeof settings.bindings);
    binding_set(&settings, ACTION_USE, 2, CONTROL_MOUSE_RIGHT);
    binding_set(&settings, ACTION_QUICK_SAVE, PAD_SLOT, CONTROL_PAD_Y);
    binding_set(&settings, ACTION_MAP, 1, CONTROL_W);
    binding_set(&settings, ACTION_RUN, 0, (Control)SDL_SCANCODE_F13);
    return settings;
}

TEST(the_stored_sample_reads_whole) {
    char path[500];
    snprintf(path, sizeof path, "%s/tests/stored/settings-1.txt", getenv("TOP"));
    file_write("settings.txt", file_read(path));
    Settings loaded = settings_load(&store), expected = unusual_settings();
    assert_null(store_next_news(&store));
    assert_false(settings_differ(&loaded, &expected));
}

TEST(every_setting_comes_back_as_it_was_saved) {
    Settings chosen = unusual_settings();
    assert_true(settings_save_changes(&store, &default_settings, &chosen));
    Settings loaded = settings_load(&store);
    assert_false(settings_differ(&loaded, &chosen));
    assert_null(store_next_news(&store));
}

TEST(every_control_has_a_word_and_a_name_of_its_own) {
    static char words[CONTROL_COUNT][CONTROL_WORD_BYTES];
    for (Control control = 0; control < CONTROL_COUNT; control++) {
        control_word(control, words[control]);
        for (Control other = 0; other < control; other++)
            assert_true(strcmp(words[control], words[other]) != 0);
        assert_true(*binding_name(&default_settings, control));
    }
    assert_string_equal(words[SDL_SCANCODE_APPLICATION], "menu");
    assert_string_equal(words[SDL_SCANCODE_SEMICOLON], "semicolon");
    assert_string_equal(words[CONTROL_PAD_RIGHT_TRIGGER], "right_trigger");
}

TEST(a_flag_is_not_stored_and_unknown_fields_are_kept) {
    Settings before = load_text("field_of_view = 100\nfrom_the_future = 3");
    before.field_of_view = 60;
    Settings now = before;
    now.shake = false;
    assert_true(settings_save_changes(&store, &before, &now));
    assert_near(settings_load(&store).field_of_view, 100, 0);
    assert_false(settings_load(&store).shake);
    assert_contains(file_read("settings.txt"), "from_the_future = 3");
}

TEST(a_bad_value_is_named_and_costs_only_itself) {
    static const char *const cases[][2] = {
        {"field_of_view = 300", "line 2: field_of_view must be a number from 60 to 120"},
        {"mouse_sensitivity = 0,1", "with a point"},
        {"frame_cap = 61", "one of display, 30"},
        {"keys.use = e lft_shift", "'lft_shift'"},
        {"keys.use = a b c d", "up to three"},
        {"keys.use = pad_a", "'pad_a'"},
        {"keys.use = escape", "always pause"},
        {"pad.pause = none", "always pause"}};
    Settings expected = default_settings;
    expected.shake = false;
    for (int index = 0; index < COUNT_OF(cases); index++) {
        char fields[100];
        snprintf(fields, sizeof fields, "%s\nshake = off", cases[index][0]);
        Settings loaded = load_text(fields);
        assert_false(settings_differ(&loaded, &expected));
        assert_contains(store_next_news(&store), cases[index][1]);
    }
}

TEST(a_default_binding_gives_way_to_the_file) {
    Settings settings = load_text("keys.use = TAB, Mouse_Right");
    assert_int_equal(settings.bindings[ACTION_USE][1], CONTROL_MOUSE_RIGHT);
    assert_int_equal(action_of_control(&settings, CONTROL_TAB, ACTION_USE), ACTION_COUNT);
}

TEST(the_manual_names_every_setting_and_action) {
    const char *manual = shell_run("cat \"$TOP/docs/options.md\"").out;
    for (int index = 0; index < setting_count; index++)
        assert_contains(manual, setting_types[index].word);
    for (Action action = 0; action < ACTION_COUNT; action++)
        assert_contains(manual, action_names[action].word);
}

TEST(the_lens_fills_the_frame_at_every_scale) {
    enum { WIDTH = 67, HEIGHT = 41, STRIDE = 70 };
    Settings settings = default_settings;
    Lens lens = {0};
    for (int scale = 25; scale <= 100; scale++) {
        uint32_t pixels[STRIDE * HEIGHT] = {0};
        Image frame = {pixels, WIDTH, HEIGHT, STRIDE};
        settings.render_scale = (float)scale;
        lens_focus(&lens, &settings, frame);
        Image world = lens_target(&lens, frame);
        assert_near(world.width, WIDTH * scale / 100.0, 1);
        for (int y = 0; y < world.height; y++)
            for (int x = 0; x < world.width; x++)
                *image_at(world, x, y) = (uint32_t)(0x10000 | y << 8 | x);
        lens_project(&lens, frame, NULL);
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                uint32_t pixel = *image_at(frame, x, y);
                assert_int_equal(pixel >> 16, 1);
                assert_near((pixel & 0xff) + 0.5, (x + 0.5) * world.width / WIDTH, 0.501);
                assert_near((pixel >> 8 & 0xff) + 0.5, (y + 0.5) * world.height / HEIGHT, 0.501);
            }
            assert_int_equal(*image_at(frame, WIDTH, y), 0);
        }
    }
    lens_free(&lens);
}

static uint32_t at_brightness(float brightness, uint32_t color) {
    uint32_t pixels[] = {color, color, color, color, color};
    Image frame = {pixels, COUNT_OF(pixels), 1, COUNT_OF(pixels)};
    Lens lens = {0};
    lens_focus(&lens, &(Settings){.render_scale = 100, .brightness = brightness}, frame);
    lens_project(&lens, frame, NULL);
    assert_int_equal(pixels[0], pixels[4]);
    return pixels[0];
}

TEST(brightness_moves_the_middle_tones_and_keeps_their_order) {
    assert_int_equal(at_brightness(100, 0x40ff00), 0x40ff00);
    assert_int_equal(at_brightness(200, 0x40ff00), 0x6fff00);
    assert_int_equal(at_brightness(50, 0x40ff00), 0x27ff00);
    for (uint32_t tone = 0; tone < UINT8_MAX; tone++) {
        assert_true(at_brightness(200, tone) <= at_brightness(200, tone + 1));
        assert_true(at_brightness(50, tone) <= at_brightness(50, tone + 1));
    }
}

static Intent intent_of_sticks(const Settings *settings, Vec2 left, Vec2 right) {
    Input input = {.pad.travel = {0, left.x, left.y, 0, 0, right.x, right.y}};
    Intent intent = {0};
    intent_gather(&intent, settings, &input, &(Player){0}, 1);
    return intent;
}

static void assert_lean(Lean lean, int ahead, int aside) {
    assert_int_equal(lean.ahead, ahead);
    assert_int_equal(lean.aside, aside);
}

static Lean lean_of_stick(Vec2 stick) {
    return intent_of_sticks(&default_settings, stick, vec2(0, 0)).lean;
}

TEST(the_left_stick_has_a_round_dead_zone_and_then_keeps_its_direction) {
    for (int degrees = 0; degrees <= 90; degrees += 5) {
        Vec2 way = angle_direction((float)degrees);
        assert_lean(lean_of_stick(vec2_scale(way, 0.175f)), 0, 0);
        assert_true(lean_is_pushed(lean_of_stick(vec2_scale(way, 0.2f))));
        for (int share = 25; share <= LEAN_FULL; share += 25) {
            Lean lean = lean_of_stick(vec2_scale(way, lerp(0.18f, 0.95f, (float)share / 100)));
            assert_near(lean.ahead, way.y * share, 0.501);
            assert_near(lean.aside, way.x * share, 0.501);
        }
    }
    assert_lean(lean_of_stick(vec2(1, 1)), 71, 71); /* the corner of a square gate */
}

TEST(holding_run_hurries_a_stick_or_slows_one_that_always_runs) {
    Settings settings = default_settings;
    Input input = {.pad.travel = {0, 0, 0.565f}, .held[CONTROL_PAD_LEFT_TRIGGER] = true};
    Intent intent = {0};
    intent_gather(&intent, &settings, &input, &(Player){0}, 0);
    assert_lean(intent_take(&intent).lean, 100, 0);
    settings.always_run = true;
    intent_gather(&intent, &settings, &input, &(Player){0}, 0);
    assert_lean(intent_take(&intent).lean, 29, 0);
    assert_lean(intent_of_sticks(&settings, vec2(0, 0.565f), vec2(0, 0)).lean, 50, 0);
}

TEST(a_gentle_stick_ends_the_wait_for_a_hint_but_always_running_does_not) {
    Settings settings = default_settings;
    settings.always_run = true;
    Intent still = intent_of_sticks(&settings, vec2(0, 0), vec2(1, 0));
    Intent creeping = intent_of_sticks(&settings, vec2(0.25f, 0), vec2(0, 0));
    assert_false(intent_is_to_act(&still));
    assert_true(intent_is_to_act(&creeping));
}

TEST(the_right_stick_aims_finely_near_its_middle) {
    Settings settings = default_settings;
    float full = intent_of_sticks(&settings, vec2(0, 0), vec2(1, 0)).waiting.turn;
    assert_between(full, 180, 240);
    assert_near(intent_of_sticks(&settings, vec2(0, 0), vec2(0.17f, 0)).waiting.turn, 0, 0);
    assert_between(intent_of_sticks(&settings, vec2(0, 0), vec2(0.2f, 0)).waiting.turn, 0.5, 3);
    assert_between(intent_of_sticks(&settings, vec2(0, 0), vec2(0.55f, 0)).waiting.turn, full / 8,
                   full / 4);
    float up = intent_of_sticks(&settings, vec2(0, 0), vec2(1, 0.1f)).waiting.look;
    assert_true(up > 0); /* which a square dead zone would swallow */
    settings.invert_stick = true;
    settings.stick_sensitivity = 200;
    assert_near(intent_of_sticks(&settings, vec2(0, 0), vec2(1, 0.1f)).waiting.look, -2 * up, 1e-3);
}

TEST(always_run_and_the_inverted_mouse_turn_things_round) {
    Settings settings = unusual_settings();
    Input input = {.events.mouse_y = 100};
    Intent intent = {0};
    intent_gather(&intent, &settings, &input, &(Player){0}, 0);
    Command command = intent_take(&intent);
    assert_int_equal(command.buttons, BUTTON_RUN);
    assert_near(command.look, 3.75, 1e-5);
    input.held[CONTROL_RIGHT_SHIFT] = input.events.pressed[CONTROL_RIGHT_SHIFT] = true;
    intent_gather(&intent, &settings, &input, &(Player){0}, 0);
    assert_int_equal(intent_take(&intent).buttons, 0);
}

/* The rest are one long sitting, in order, since opening the game is slow. */

static Session session;
static App app;
static SDL_Joystick *pad;
static int motors; /* the speeds of both, added */

static int note_rumble(void *unused, Uint16 heavy, Uint16 light) {
    (void)unused;
    motors = heavy + light;
    return 0;
}

static void frames(int count) {
    for (int frame = 0; frame < count; frame++) {
        app.rig.frame_time = clock_seconds() - TICK;
        assert_true(app_frame(&app));
    }
}

static void lean(SDL_Joystick *stick, SDL_GameControllerAxis axis, float travel) {
    SDL_JoystickSetVirtualAxis(stick, axis, (Sint16)(travel * SDL_JOYSTICK_AXIS_MAX));
}

static SDL_Joystick *plug_in(void) {
    SDL_VirtualJoystickDesc type = {SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                    SDL_JOYSTICK_TYPE_GAMECONTROLLER, AXIS(MAX), BUTTON(MAX),
                                    .Rumble = note_rumble};
    SDL_Joystick *stick = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&type));
    assert_non_null(stick);
    lean(stick, AXIS(TRIGGERLEFT), -1);
    lean(stick, AXIS(TRIGGERRIGHT), -1);
    frames(2);
    return stick;
}

static void unplug(SDL_Joystick *stick) {
    int index = 0;
    while (SDL_JoystickGetDeviceInstanceID(index) != SDL_JoystickInstanceID(stick)) index++;
    SDL_JoystickDetachVirtual(index);
    SDL_JoystickClose(stick);
    frames(1);
}

static void press(SDL_GameControllerButton button) {
    for (int down = 1; down >= 0; down--) {
        SDL_JoystickSetVirtualButton(pad, button, (Uint8)down);
        frames(1);
    }
}

static void tap(Control key) {
    SDL_Keysym keysym = {.scancode = (SDL_Scancode)key};
    SDL_PushEvent(&(SDL_Event){.key = {SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = keysym}});
    SDL_PushEvent(&(SDL_Event){.key = {SDL_KEYUP, .state = SDL_RELEASED, .keysym = keysym}});
    frames(1);
}

static const char *chosen_label(void) {
    static List list;
    const ScreenType *type = screen_types[session.screen];
    if (type->describe) {
        list_begin(&list, (ListFrame){0});
        type->describe(&session, &list);
        return list_chosen(&list, session.cursor)->label;
    }
    const MenuItem *item = type->items;
    for (int rows = session.cursor.row;; item++)
        if ((!item->is_offered || item->is_offered(&session)) && rows-- == 0) return item->label;
}

static void go_to(const char *label) {
    for (int steps = 0; strcmp(chosen_label(), label) != 0; steps++) {
        assert_in_range(steps, 0, ACTION_COUNT);
        press(BUTTON(DPAD_DOWN));
    }
}

static void pick(const char *label) {
    go_to(label);
    press(BUTTON(A));
}

static const Player *player(void) { return &session.play.stage->game.player; }

TEST(the_game_opens_and_a_controller_is_plugged_in) {
    Diagnostics diagnostics = {0};
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
    open_store(NULL);
    file_write("level.map", HALL);
    StageOptions options = {
        .map = "level.map", .home = getenv("TOP"), .game = GAME_DEFAULT_OPTIONS};
    session = (Session){.settings = default_settings,
                        .store = &store,
                        .play.stage = stage_open(options, &diagnostics)};
    diagnostics_free(&diagnostics);
    session.settings.window_width = 96;
    session.settings.window_height = 54;
    assert_true(app_open(&app, &session, true));
    pad = plug_in();
    assert_contains(session.toast.text, "connected");
    assert_string_equal(action_hint_for_word(&session.settings, "use"), "E");
}

TEST(it_works_the_options_and_a_held_button_repeats) {
    pick("OPTIONS");
    assert_string_equal(action_hint_for_word(&session.settings, "use"), "A");
    go_to("Field of view");
    SDL_JoystickSetVirtualButton(pad, BUTTON(DPAD_RIGHT), 1);
    frames(1);
    assert_near(session.settings.field_of_view, 91, 0);
    app.input.repeat_time = 0;
    frames(1);
    SDL_JoystickSetVirtualButton(pad, BUTTON(DPAD_RIGHT), 0);
    assert_near(session.settings.field_of_view, 92, 0);
    press(BUTTON(X));
    assert_near(session.settings.field_of_view, 90, 0);
    go_to("Render scale");
    press(BUTTON(DPAD_LEFT));
    assert_int_equal(app.rig.lens.small.width, 82);
}

TEST(it_rebinds_with_conflicts_shown_and_pause_kept) {
    session.cursor = (ListCursor){0};
    pick("Controls");
    go_to("Fire");
    press(BUTTON(X));
    assert_string_equal(action_hint(&session.settings, ACTION_FIRE), "Click");
    pick("Reset all controls");
    press(BUTTON(DPAD_LEFT));
    press(BUTTON(A));
    assert_string_equal(action_hint(&session.settings, ACTION_FIRE), "RT");
    pick("Use");
    press(BUTTON(Y));
    assert_string_equal(session.toast.text, "Y was taken from Last weapon.");
    assert_int_equal(session.settings.bindings[ACTION_USE][PAD_SLOT], CONTROL_PAD_Y);
    assert_int_equal(session.settings.bindings[ACTION_LAST_WEAPON][PAD_SLOT], CONTROL_NONE);
    press(BUTTON(A));
    press(BUTTON(START));
    assert_int_equal(session.screen, SCREEN_BINDINGS);
    assert_int_equal(session.settings.bindings[ACTION_USE][PAD_SLOT], CONTROL_PAD_Y);
    tap(CONTROL_LEFT);
    tap(CONTROL_ENTER);
    tap(CONTROL_F4);
    assert_int_equal(session.settings.bindings[ACTION_USE][2], CONTROL_F4);
    assert_false(session.settings.frame_time);
    tap(CONTROL_RIGHT);
    go_to("Pause");
    press(BUTTON(X));
    assert_int_equal(session.settings.bindings[ACTION_PAUSE][PAD_SLOT], CONTROL_PAD_START);
    press(BUTTON(B));
    press(BUTTON(B));
    assert_int_equal(session.screen, SCREEN_TITLE);
}

TEST(it_starts_a_game_and_moves_aims_and_fires_with_rumble) {
    session.cursor = (ListCursor){0};
    for (int presses = 0; presses < 3 && session.screen != SCREEN_PLAYING; presses++)
        press(BUTTON(A));
    assert_int_equal(session.screen, SCREEN_PLAYING);
    static SDL_Event drop = {.type = SDL_DROPFILE};
    drop.drop.file = SDL_strdup("level.map"); /* whoever takes the event frees this */
    SDL_PushEvent(&drop);
    frames(1); /* which leaves the campaign for a room whose shape is known */
    lean(pad, AXIS(LEFTY), -1);
    frames(10);
    assert_near(hypotf(player()->velocity.x, player()->velocity.y), PLAYER_RUN_SPEED, 1e-3);
    float facing = player()->facing;
    lean(pad, AXIS(LEFTY), 0);
    lean(pad, AXIS(RIGHTX), 1);
    frames(6);
    assert_between(fmodf(player()->facing - facing + 360, 360), 15, 180);
    lean(pad, AXIS(RIGHTX), 0);
    assert_int_equal(motors, 0);
    lean(pad, AXIS(TRIGGERRIGHT), 1);
    WAIT_UNTIL((frames(1), motors > 0));
    assert_int_equal(player()->shots, 1);
    lean(pad, AXIS(TRIGGERRIGHT), -1);
    press(BUTTON(START));
    assert_int_equal(session.screen, SCREEN_PAUSED);
    assert_int_equal(motors, 0);
    press(BUTTON(START));
    assert_int_equal(session.screen, SCREEN_PLAYING);
}

TEST(its_stick_moves_at_any_angle_and_speed_and_is_recorded_exactly) {
    session.play.recording = (Recording){.path = "stick.txt"};
    session_restart(&session);
    lean(pad, AXIS(LEFTY), -0.5424f); /* half way out of the dead zone, and 16 degrees left */
    lean(pad, AXIS(LEFTX), -0.1582f);
    frames(10);
    Vec2 velocity = vec2_rotate(vec3_plan(player()->velocity), angle_direction(-player()->facing));
    assert_near(velocity.x, 0.48 * PLAYER_RUN_SPEED, 1e-3);
    assert_near(velocity.y, -0.14 * PLAYER_RUN_SPEED, 1e-3);
    for (int step = 0; step <= 40; step++) {
        Vec2 stick = vec2_scale(angle_direction(23.0f * (float)step), 1 - (float)step / 40);
        lean(pad, AXIS(LEFTX), stick.x);
        lean(pad, AXIS(LEFTY), stick.y);
        lean(pad, AXIS(RIGHTX), stick.y);
        frames(1);
    }
    const Game *game = &session.play.stage->game;
    recording_end(&session.play.recording, game);
    session.play.recording = (Recording){0};
    char hash[20];
    snprintf(hash, sizeof hash, "%016" PRIx64, game_hash(game));
    assert_contains(file_read("stick.txt"), " ahead=48 aside=-14\n");
    assert_contains(shell_run("\"$TANGENT\" sim level.map --script stick.txt").out, hash);
}

TEST(it_opens_the_map_and_saves_from_the_pause_menu) {
    press(BUTTON(BACK));
    assert_true(session.play.stage->hud.shows_map);
    press(BUTTON(START));
    pick("SAVE");
    press(BUTTON(A));
    WAIT_UNTIL((frames(1), saves_newest_is_here(&session)));
    session_resume(&session);
}

TEST(a_spare_controller_does_no_harm_but_losing_the_one_in_hand_pauses) {
    lean(pad, AXIS(LEFTY), -1);
    SDL_Joystick *spare = plug_in();
    lean(spare, AXIS(LEFTY), 1);
    frames(1);
    assert_lean(session.play.intent.lean, 100, 0);
    lean(spare, AXIS(LEFTY), 0);
    unplug(pad);
    assert_int_equal(session.screen, SCREEN_PAUSED);
    assert_contains(session.toast.text, "unplugged");
    pad = spare;
    press(BUTTON(START));
    assert_int_equal(session.screen, SCREEN_PLAYING);
    assert_lean(session.play.intent.lean, 0, 0);
    tap(CONTROL_1);
    unplug(pad);
    assert_int_equal(session.screen, SCREEN_PLAYING);
}

static const char *take_screenshot(void) {
    session.toast = (Toast){0};
    tap(CONTROL_F12);
    WAIT_UNTIL((frames(1), *session.toast.text));
    return session.toast.text;
}

TEST(a_screenshot_says_where_it_went_or_why_not) {
    session_show(&session, SCREEN_PAUSED);
    file_write("screenshots", "in the way");
    assert_contains(take_screenshot(), "Cannot write a screenshot in ./screenshots: ");
    remove("screenshots");
    take_screenshot();
    const char *path = strstr(take_screenshot(), "./screenshots/");
    Arena arena = {0};
    Image image = {0};
    assert_null(image_file_read(path, &arena, &image));
    assert_int_equal(image.width, 96);
    arena_free(&arena);
    assert_string_equal(shell_run("ls screenshots | wc -l").out, "2\n");
}

TEST(closing_stores_what_was_changed_and_no_more) {
    app_close(&app);
    stage_close(session.play.stage);
    Settings stored = settings_load(&store);
    assert_near(stored.render_scale, 85, 0);
    assert_int_equal(stored.bindings[ACTION_USE][PAD_SLOT], CONTROL_PAD_Y);
    assert_int_equal(stored.window_width, default_settings.window_width);
    close_store(NULL);
}

#define WITH_STORE(test) cmocka_unit_test_setup_teardown(test, open_store, close_store)

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_STORE(the_stored_sample_reads_whole),
        WITH_STORE(every_setting_comes_back_as_it_was_saved),
        WITH_STORE(every_control_has_a_word_and_a_name_of_its_own),
        WITH_STORE(a_flag_is_not_stored_and_unknown_fields_are_kept),
        WITH_STORE(a_bad_value_is_named_and_costs_only_itself),
        WITH_STORE(a_default_binding_gives_way_to_the_file),
        cmocka_unit_test(the_manual_names_every_setting_and_action),
        cmocka_unit_test(the_lens_fills_the_frame_at_every_scale),
        cmocka_unit_test(brightness_moves_the_middle_tones_and_keeps_their_order),
        cmocka_unit_test(the_left_stick_has_a_round_dead_zone_and_then_keeps_its_direction),
        cmocka_unit_test(holding_run_hurries_a_stick_or_slows_one_that_always_runs),
        cmocka_unit_test(a_gentle_stick_ends_the_wait_for_a_hint_but_always_running_does_not),
        cmocka_unit_test(the_right_stick_aims_finely_near_its_middle),
        cmocka_unit_test(always_run_and_the_inverted_mouse_turn_things_round),
        cmocka_unit_test(the_game_opens_and_a_controller_is_plugged_in),
        cmocka_unit_test(it_works_the_options_and_a_held_button_repeats),
        cmocka_unit_test(it_rebinds_with_conflicts_shown_and_pause_kept),
        cmocka_unit_test(it_starts_a_game_and_moves_aims_and_fires_with_rumble),
        cmocka_unit_test(its_stick_moves_at_any_angle_and_speed_and_is_recorded_exactly),
        cmocka_unit_test(it_opens_the_map_and_saves_from_the_pause_menu),
        cmocka_unit_test(a_spare_controller_does_no_harm_but_losing_the_one_in_hand_pauses),
        cmocka_unit_test(a_screenshot_says_where_it_went_or_why_not),
        cmocka_unit_test(closing_stores_what_was_changed_and_no_more),
    };
    return cmocka_run_group_tests(tests, shell_enter, shell_leave);
}
