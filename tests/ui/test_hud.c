/* The HUD over a black frame: what it shows, and where. */
#include "platform/image_file.h"
#include "support/inks.h"
#include "support/levels.h"
#include "support/testing.h"
#include "ui/automap.h"
#include "ui/hud.h"
#include "ui/theme.h"

#include <string.h>

#define ROOM "########\n#@.....#\n#..O...#\n###R####\n#......#\n#.g...X#\n#......#\n########\n"
#define HEALTH_BAR ((Box){160, 666, 170, 20})
#define KEYS ((Box){330, 650, 160, 40})
#define ARMOUR_BAR ((Box){160, 604, 170, 22})
#define AMMO ((Box){1170, 645, 80, 45})
#define HEAT_BAR ((Box){1030, 620, 226, 12})
#define BOSS_BAR ((Box){430, 50, 420, 18})
#define MESSAGES ((Box){400, 100, 480, 130})
#define MAP ((Box){1080, 34, 168, 168})
#define MIDDLE ((Box){610, 330, 60, 60})
#define HINTS ((Box){0, 460, 1280, 125})
#define PROMPT ((Box){500, 410, 280, 45})
#define AUTOMAP ((Box){34, 86, 1012, 516})
enum { WIDTH = 1280, HEIGHT = 720 };

static uint32_t pixels[WIDTH * HEIGHT];
static const Image frame = {pixels, WIDTH, HEIGHT, WIDTH};
static Font font;
static Level level;
static Game game;
static Hud hud;

static void begin(const char *map) {
    level = level_from_text(map);
    game_start(&game, &level, GAME_DEFAULT_OPTIONS);
    hud = (Hud){0};
}

static int end(void **state) {
    (void)state;
    game_free(&game);
    level_free(&level);
    return 0;
}

static void happen(Event event) {
    game.events[0] = event;
    game.event_count = 1;
    hud_observe(&hud, &game);
}

static const char *name_key(const void *binding, const char *action) {
    return strcmp(action, "use") == 0 ? binding : NULL;
}

static void draw(bool flashes) {
    memset(pixels, 0, sizeof pixels);
    View view = {game.player.position, game.player.facing, .field_of_view = 90, .blend = 1};
    hud_draw(&hud, &font, frame, &game, view, flashes, (KeyNamer){name_key, "E"});
}

static int drawn(Box box, Ink ink) {
    draw(true);
    return count_ink(frame, box, ink);
}

static void see_everything(void) {
    for (int row = 0; row < level.height; row++)
        for (int column = 0; column < level.width; column++)
            explored_mark(&hud.explored, column, row);
}

static void wait_ticks(int ticks) {
    game.event_count = 0;
    for (; ticks > 0; ticks--, game.tick++) hud_observe(&hud, &game);
}

static bool seen(int column, int row) { return explored_has(&hud.explored, column, row); }

/* A fingerprint of the frame, as it is drawn now. */
static uint64_t picture(void) {
    draw(true);
    uint64_t sum = 0;
    for (int index = 0; index < WIDTH * HEIGHT; index++) sum = sum * 31 + pixels[index];
    return sum;
}

/* Of the 8 by 8 room, on the minimap. */
static Box cell_on_map(float column, float row) {
    return (Box){MAP.x + 21 * column, MAP.y + 21 * row, 21, 21};
}

TEST(the_bar_follows_health_and_warns_when_it_is_low) {
    begin(ROOM);
    int full = drawn(HEALTH_BAR, INK_GREEN);
    game.player.health = 50;
    assert_near((double)drawn(HEALTH_BAR, INK_GREEN) / full, 0.5, 0.03);
    game.player.health = 20;
    assert_near((double)drawn(HEALTH_BAR, INK_DANGER) / full, 0.2, 0.03);
    assert_true(*image_at(frame, 0, HEIGHT / 2) >> 16 & 255);
    draw(false);
    assert_int_equal(*image_at(frame, 0, HEIGHT / 2), 0);
}

TEST(armour_shows_only_while_some_is_worn) {
    begin(ROOM);
    assert_int_equal(drawn(ARMOUR_BAR, 0), 170 * 22);
    game.player.armour = 100;
    int full = drawn(ARMOUR_BAR, INK_CYAN);
    game.player.armour = 50;
    assert_near((double)drawn(ARMOUR_BAR, INK_CYAN) / full, 0.5, 0.05);
}

TEST(the_weapon_gauge_warns_of_low_ammunition_and_of_heat) {
    begin(ROOM);
    game.player.next_weapon = WEAPON_RIVETER;
    game.player.ammo[WEAPON_RIVETER] = 200;
    assert_int_equal(drawn(AMMO, INK_SODIUM) + drawn(HEAT_BAR, INK_SODIUM), 0);
    game.player.ammo[WEAPON_RIVETER] = 12;
    game.player.heat = PLAYER_FULL_HEAT;
    assert_true(drawn(AMMO, INK_SODIUM) > 50);
    assert_true(drawn(HEAT_BAR, INK_SODIUM) > 1000);
}

TEST(the_foremans_health_shows_from_its_waking_to_its_death) {
    begin(ROOM "[things]\nforeman 4.5 5.5\n");
    Actor *foreman = &game.actors[game.actors[0].kind != THING_FOREMAN];
    assert_int_equal(drawn(BOSS_BAR, INK_DANGER), 0);
    foreman->senses.awake = true;
    int full = drawn(BOSS_BAR, INK_DANGER);
    foreman->health /= 2;
    assert_near((double)drawn(BOSS_BAR, INK_DANGER) / full, 0.5, 0.05);
    foreman->health = 0;
    assert_int_equal(drawn(BOSS_BAR, 0), 420 * 18);
}

TEST(only_the_keys_that_are_held_show) {
    begin(ROOM);
    game.player.keys[KEY_BLUE] = true;
    assert_true(drawn(KEYS, theme_key_ink(KEY_BLUE)) > 200);
    assert_int_equal(drawn(KEYS, theme_key_ink(KEY_RED)), 0);
}

TEST(a_locked_door_names_its_key_once_and_for_a_while) {
    begin(ROOM);
    happen((Event){.type = EVENT_DOOR_LOCKED, .detail = KEY_RED});
    int once = drawn(MESSAGES, theme_key_ink(KEY_RED));
    assert_true(once > 50);
    happen((Event){.type = EVENT_DOOR_LOCKED, .detail = KEY_RED});
    assert_int_equal(drawn(MESSAGES, theme_key_ink(KEY_RED)), once);
    game.tick += 5 * TICKS_PER_SECOND;
    assert_int_equal(drawn(MESSAGES, 0), MESSAGES.width * MESSAGES.height);
}

TEST(a_wound_points_to_its_source_as_the_player_turns) {
    const Box right = {740, 280, 80, 160}, ahead = {560, 190, 160, 80};
    begin(ROOM);
    happen((Event){.type = EVENT_HURT, .who = ID_PLAYER, .direction = {0, 1, 0}, .amount = 5});
    assert_true(drawn(right, INK_DANGER) > 300);
    assert_int_equal(drawn(ahead, INK_DANGER), 0);
    game.player.facing = 90;
    assert_true(drawn(ahead, INK_DANGER) > 300);
    assert_int_equal(drawn(right, INK_DANGER), 0);
}

TEST(the_crosshair_marks_a_hit) {
    begin(ROOM);
    assert_int_equal(drawn(MIDDLE, INK_CYAN), 0);
    game.player.hits++;
    hud_observe(&hud, &game);
    assert_true(drawn(MIDDLE, INK_CYAN) > 10);
}

TEST(the_minimap_shows_each_thing_in_its_cell_and_no_sleeping_machine) {
    begin(ROOM);
    see_everything();
    assert_true(drawn(cell_on_map(1, 1), INK_CYAN) > 20);
    assert_true(drawn(cell_on_map(3, 3), theme_key_ink(KEY_RED)) > 40);
    assert_true(drawn(cell_on_map(6, 5), INK_GREEN) > 20);
    assert_int_equal(drawn(MAP, INK_DANGER), 0);
    game.actors[0].state = STATE_CHASE;
    assert_true(drawn(cell_on_map(2, 5), INK_DANGER) > 10);
}

TEST(the_minimap_follows_the_player_through_a_large_level) {
    char map[101 * 100 + 1] = "";
    for (int index = 0; index < 101 * 100; index++) map[index] = index % 101 == 100 ? '\n' : '.';
    map[101 * 60 + 70] = '@';
    begin(map);
    assert_true(drawn(box_inset(MAP, 74), INK_CYAN) > 20);
}

TEST(the_minimap_keeps_back_what_is_behind_a_door) {
    begin(ROOM);
    game.actors[0].state = STATE_CHASE;
    assert_true(drawn(cell_on_map(3, 3), theme_key_ink(KEY_RED)) > 40);
    assert_int_equal(drawn(MAP, INK_GREEN) + drawn(MAP, INK_DANGER), 0);
    game.door_openings[0] = 1;
    game.player.position = vec3(3.5f, 4.5f, 0);
    game.player.facing = 270; /* so that the cone of sight tints nothing */
    wait_ticks(20);
    assert_true(drawn(cell_on_map(6, 5), INK_GREEN) > 20);
    assert_true(drawn(cell_on_map(2, 5), INK_DANGER) > 10);
}

TEST(a_ridge_hides_the_ground_beyond_until_it_is_climbed) {
    begin("@.........\n[floor]\n0009000000\n");
    wait_ticks(20);
    assert_true(seen(3, 0));
    assert_int_equal(hud.explored.right, 3);
    game.player.position = vec3(3.5f, 0.5f, level_cell(&level, 3, 0)->corner[0]);
    game.player.eye_z += game.player.position.z;
    wait_ticks(20);
    assert_true(seen(9, 0));
    assert_int_equal(hud.explored.count, 10);
}

TEST(cells_outside_any_level_are_never_seen) {
    begin(ROOM);
    explored_mark(&hud.explored, -1, 0);
    explored_mark(&hud.explored, 0, LEVEL_MAX_SIDE);
    explored_mark(&hud.explored, LEVEL_MAX_SIDE - 1, LEVEL_MAX_SIDE - 1);
    assert_int_equal(hud.explored.count, 1);
    assert_false(seen(LEVEL_MAX_SIDE, LEVEL_MAX_SIDE - 2) || seen(-1, 0));
}

TEST(a_shut_push_wall_is_a_wall_to_both_maps_and_to_the_prompt) {
    static const char *const maps[] = {
        "#####\n#@#.#\n#.###\n#.P.#\n#####\n[legend]\nP = pushwall\n",
        "#####\n#@P.#\n#.###\n#.#.#\n#####\n[legend]\nP = pushwall\n"};
    uint64_t corner[2], large[2];
    for (int index = 0; index < 2; index++) {
        if (index > 0) end(NULL);
        begin(maps[index]);
        game.player.facing = 0;
        wait_ticks(20);
        corner[index] = picture();
        hud.shows_map = true;
        large[index] = picture();
    }
    assert_true(corner[0] == corner[1] && large[0] == large[1]);
    game.door_openings[0] = 1;
    wait_ticks(20);
    assert_true(seen(3, 1));
    assert_true(drawn(AUTOMAP, INK_GREEN) > 100);
}

TEST(the_automap_fits_what_is_seen_or_else_follows_the_player) {
    begin(ROOM);
    Canvas canvas = canvas_of(frame);
    explored_mark(&hud.explored, 100, 100);
    explored_mark(&hud.explored, 130, 120);
    Chart chart = automap_chart(&canvas, AUTOMAP, &level, &hud.explored, vec2(100, 100));
    assert_true(box_contains(AUTOMAP, chart_point(&chart, vec2(100, 100))));
    assert_true(box_contains(AUTOMAP, chart_point(&chart, vec2(131, 121))));
    assert_true(chart.cell > 20);
    explored_mark(&hud.explored, 500, 500);
    chart = automap_chart(&canvas, AUTOMAP, &level, &hud.explored, vec2(300, 300));
    assert_near(vec2_distance(chart_point(&chart, vec2(300, 300)), box_center(AUTOMAP)), 0, 1);
}

TEST(the_automap_shows_a_key_until_it_is_taken) {
    begin("@.b.X\n");
    hud.shows_map = true;
    assert_true(drawn(AUTOMAP, theme_key_ink(KEY_BLUE)) > 100);
    game.items[0].gone = true;
    assert_int_equal(drawn(AUTOMAP, theme_key_ink(KEY_BLUE)), 0);
}

TEST(use_is_offered_only_where_it_would_work) {
    begin("#####\n##D##\n#R@.#\n##G##\n#####\n[legend]\nG = door waits=a\n"
          "[things]\nswitch 3.3 2.5 sends=a\n");
    const struct {
        float facing;
        bool offered;
    } cases[] = {{0, true}, {90, false}, {180, false}, {270, true}};
    for (int index = 0; index < COUNT_OF(cases); index++) {
        game.player.facing = cases[index].facing;
        assert_int_equal(drawn(PROMPT, INK_CYAN) > 0, cases[index].offered);
    }
    game.player.facing = 180;
    game.player.keys[KEY_RED] = true;
    assert_true(drawn(PROMPT, INK_CYAN) > 0);
}

TEST(hints_wait_their_turn_and_last_by_their_length) {
    begin("@.\n[things]\nmessage 0.5 0.5 text=\"Go\"\n");
    happen((Event){.type = EVENT_MESSAGE, .amount = level.thing_count - 1});
    hud_say(&hud, "A far longer line, which takes a good while more to read", INK_GREEN);
    hud_say(&hud, "Third", INK_SODIUM);
    hud_say(&hud, "Third", INK_SODIUM);
    assert_int_equal(hud.hints.count, 3);
    assert_true(drawn(HINTS, INK_TEXT) > 20);
    assert_int_equal(drawn(HINTS, INK_SODIUM), 0);
    wait_ticks(4 * TICKS_PER_SECOND);
    assert_int_equal(drawn(HINTS, INK_TEXT), 0);
    assert_true(drawn(HINTS, INK_SODIUM) > 20 && drawn(HINTS, INK_GREEN) > 20);
    wait_ticks(4 * TICKS_PER_SECOND);
    assert_int_equal(hud.hints.count, 0);
}

TEST(only_a_known_action_in_braces_becomes_a_key_cap) {
    begin(ROOM);
    hud_say(&hud, "{} {nothing} }use{ \xff\xc3 %s {use", INK_GREEN);
    assert_true(drawn(HINTS, INK_GREEN) > 100);
    assert_int_equal(drawn(HINTS, INK_TEXT), 0);
    hud_say(&hud, "Press{{use}}.", INK_GREEN);
    assert_true(drawn(HINTS, INK_TEXT) > 300);
}

TEST(the_overtime_caption_fits_its_banner) {
    begin("mode = arena\n[grid]\n@....\n[things]\nspawn 4.5 0.5\n");
    game.waves.idle_ticks = WAVES_WARNING_TICKS + TICKS_PER_SECOND / 2;
    assert_true(drawn((Box){406, 74, 468, 34}, INK_TEXT) > 300);
    assert_int_equal(drawn((Box){300, 74, 106, 34}, INK_TEXT), 0);
    assert_int_equal(drawn((Box){874, 74, 106, 34}, INK_TEXT), 0);
    assert_true(drawn((Box){406, 74, 20, 34}, INK_TEXT) > 0); /* the first letter is not cut off */
}

TEST(any_hint_stays_inside_a_narrow_frame) {
    begin(ROOM);
    char words[2 * HINT_BYTES] = "", word[2 * HINT_BYTES] = "";
    for (size_t index = 0; index < sizeof word - 1; index++) {
        words[index] = "Wide {use} "[index % 11];
        word[index] = 'W';
    }
    hud_say(&hud, words, INK_GREEN);
    hud_say(&hud, word, INK_GREEN);
    memset(pixels, 0, sizeof pixels);
    Image narrow = {pixels, CANVAS_LEAST_WIDTH, HEIGHT, WIDTH};
    Canvas canvas = canvas_of(narrow);
    hints_draw(&hud.hints, (HintPen){&canvas, &font, {name_key, "Right shoulder"}});
    assert_true(count_ink(narrow, EVERYWHERE, INK_GREEN) > 1000);
    assert_int_equal(count_ink(narrow, (Box){0, 0, 20, HEIGHT}, 0), 20 * HEIGHT);
    assert_int_equal(count_ink(narrow, (Box){CANVAS_LEAST_WIDTH - 20, 0, 20, HEIGHT}, 0),
                     20 * HEIGHT);
    assert_int_equal(count_ink(narrow, (Box){0, 0, 880, 20}, 0), 880 * 20);
}

TEST(a_secret_and_each_refusal_get_a_line_and_a_burn_glows_from_below) {
    begin(ROOM);
    happen((Event){.type = EVENT_THROW});
    assert_int_equal(drawn(MESSAGES, 0), MESSAGES.width * MESSAGES.height);
    happen((Event){.type = EVENT_THROW, .detail = 1});
    int one_refusal = drawn(MESSAGES, INK_HAZARD);
    happen((Event){.type = EVENT_GATE_SHUT});
    assert_true(one_refusal > 20 && drawn(MESSAGES, INK_HAZARD) > one_refusal);
    happen((Event){.type = EVENT_SECRET});
    assert_true(drawn(MESSAGES, INK_GREEN) > 20);
    assert_int_equal(*image_at(frame, WIDTH / 2, HEIGHT - 1), 0);
    happen((Event){.type = EVENT_HURT,
                   .who = ID_PLAYER,
                   .direction = {0, 0, -1},
                   .amount = 5,
                   .detail = HURT_BY_BURN});
    draw(false);
    assert_true(*image_at(frame, WIDTH / 2, HEIGHT - 1) >> 16 > 100);
}

TEST(most_of_the_frame_is_left_alone) {
    begin(ROOM);
    assert_true(drawn(EVERYWHERE, 0) > 0.88 * WIDTH * HEIGHT);
}

static const char *name_as_written(const void *context, const char *action) {
    static char name[HINT_BYTES];
    (void)context;
    snprintf(name, sizeof name, "%s", action);
    return name;
}

static bool hints_look_alike(const char *first, const char *second) {
    static uint32_t before[COUNT_OF(pixels)];
    Canvas canvas = canvas_of(frame);
    HintPen pen = {&canvas, &font, {name_as_written, NULL}};
    for (int index = 0; index < 2; index++) {
        memcpy(before, pixels, sizeof pixels);
        memset(pixels, 0, sizeof pixels);
        hints_draw_text(pen, index == 0 ? first : second, 17, INK_TEXT, canvas.height);
    }
    return memcmp(before, pixels, sizeof pixels) == 0;
}

TEST(the_four_ways_of_one_stick_share_a_cap) {
    assert_true(hints_look_alike("{L up} {L left} {L down} {L right} to move", "{L} to move"));
    assert_false(hints_look_alike("{L left} {L right} to move", "{L} to move"));
    assert_false(hints_look_alike("{L up} {R left} {L down} {R right} to move", "{L} to move"));
    assert_false(hints_look_alike("{Pad 8} {Pad 4} {Pad 2} {Pad 6} to move", "{Pad} to move"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_four_ways_of_one_stick_share_a_cap),
        cmocka_unit_test_teardown(the_bar_follows_health_and_warns_when_it_is_low, end),
        cmocka_unit_test_teardown(armour_shows_only_while_some_is_worn, end),
        cmocka_unit_test_teardown(the_weapon_gauge_warns_of_low_ammunition_and_of_heat, end),
        cmocka_unit_test_teardown(the_foremans_health_shows_from_its_waking_to_its_death, end),
        cmocka_unit_test_teardown(only_the_keys_that_are_held_show, end),
        cmocka_unit_test_teardown(a_locked_door_names_its_key_once_and_for_a_while, end),
        cmocka_unit_test_teardown(a_wound_points_to_its_source_as_the_player_turns, end),
        cmocka_unit_test_teardown(the_crosshair_marks_a_hit, end),
        cmocka_unit_test_teardown(the_minimap_shows_each_thing_in_its_cell_and_no_sleeping_machine,
                                  end),
        cmocka_unit_test_teardown(the_minimap_follows_the_player_through_a_large_level, end),
        cmocka_unit_test_teardown(the_minimap_keeps_back_what_is_behind_a_door, end),
        cmocka_unit_test_teardown(a_ridge_hides_the_ground_beyond_until_it_is_climbed, end),
        cmocka_unit_test_teardown(cells_outside_any_level_are_never_seen, end),
        cmocka_unit_test_teardown(a_shut_push_wall_is_a_wall_to_both_maps_and_to_the_prompt, end),
        cmocka_unit_test_teardown(the_automap_fits_what_is_seen_or_else_follows_the_player, end),
        cmocka_unit_test_teardown(the_automap_shows_a_key_until_it_is_taken, end),
        cmocka_unit_test_teardown(use_is_offered_only_where_it_would_work, end),
        cmocka_unit_test_teardown(hints_wait_their_turn_and_last_by_their_length, end),
        cmocka_unit_test_teardown(only_a_known_action_in_braces_becomes_a_key_cap, end),
        cmocka_unit_test_teardown(the_overtime_caption_fits_its_banner, end),
        cmocka_unit_test_teardown(any_hint_stays_inside_a_narrow_frame, end),
        cmocka_unit_test_teardown(a_secret_and_each_refusal_get_a_line_and_a_burn_glows_from_below,
                                  end),
        cmocka_unit_test_teardown(most_of_the_frame_is_left_alone, end),
    };
    if (font_load(&font, "assets/" FONT_FILE, image_file_read)) return 1;
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    font_free(&font);
    return failures;
}
