/* The editor as an author meets it, without a window: keys and the mouse go in, and the map's text
 * comes out. Widgets are found as a person finds them, by pointing until the right one answers. */
#include "app/edit/edit_gesture.h"
#include "editor/editor.h"
#include "platform/errand.h"
#include "platform/files.h"
#include "platform/image_file.h"
#include "support/inks.h"
#include "support/shell.h"
#include "support/studio.h"
#include "support/testing.h"
#include "world/ground.h"

#include <stdio.h>
#include <string.h>

#define SIZE vec2(1280, 720)
#define ROOM "########\n#@.....#\n#......#\n#......#\n#......#\n########\n"

static Font font;
static Editor *editor;
static Input input;
static Leftovers leftovers;

static const char *load_nothing(const char *path, Arena *arena, Image *image) {
    (void)path, (void)arena, (void)image;
    return NO_SUCH_PICTURE;
}

static int set_up(void **state) {
    return font_load(&font, "assets/" FONT_FILE, image_file_read) ? -1 : shell_enter(state);
}

static int tear_down(void **state) {
    font_free(&font);
    return shell_leave(state);
}

static int close_editor(void **state) {
    (void)state;
    if (editor) editor_close(editor);
    editor = NULL;
    remove("a-recovered.map");
    remove("a-recovered-2.map");
    return 0;
}

static void update(double seconds) {
    Input meant = leftovers_ignore(&leftovers, input);
    editor_update(editor, gesture_of(&meant, SIZE), SIZE, seconds);
    input.events = (InputEvents){0};
}

static void settle(void) {
    do update(1);
    while (editor_is_busy(editor));
}

/* NULL starts from nothing. */
static void open_map(const char *text) {
    Diagnostics diagnostics = {0};
    remove("a.map");
    if (text) file_write("a.map", text);
    Document *document = text ? document_open("a.map", &diagnostics) : document_new("a.map");
    diagnostics_free(&diagnostics);
    input = (Input){0};
    editor = editor_open(document, text != NULL,
                         (EditorOptions){&font, "assets", load_nothing, file_replace,
                                         .flying_keys = "WASD", .rising_keys = "Q E"});
    update(0);
}

static void strike(Keystroke keystroke) {
    input.events.keystroke = keystroke;
    update(0);
}

static void key(Control control) { strike((Keystroke){.control = control}); }
static void letter(char letter) { strike((Keystroke){.letter = letter}); }
static void ctrl(char letter) { strike((Keystroke){.letter = letter, .command = true}); }
static void page(Mode mode) { key((Control)(CONTROL_1 + mode)); }

static void type(const char *text) {
    snprintf(input.events.text, INPUT_TEXT_BYTES, "%s", text);
    update(0);
}

static void point(Vec2 where) {
    input.pointer_x = where.x / SIZE.x;
    input.pointer_y = where.y / SIZE.y;
    update(0);
}

static void button(Control which, bool down) {
    input.held[which] = input.events.pressed[which] = down;
    update(0);
}

static Vec2 cell(float column, float row) {
    return plan_point(editor->view, vec2(column + 0.5f, row + 0.5f));
}

static void drag_with(Control which, Vec2 from, Vec2 to) {
    point(from);
    button(which, true);
    point(vec2_lerp(from, to, 0.5f));
    point(to);
    button(which, false);
}

static void drag(Vec2 from, Vec2 to) { drag_with(CONTROL_MOUSE_LEFT, from, to); }
static void click(Vec2 where) { drag(where, where); }

static Vec2 find(Box panel, const char *label) {
    for (int y = 9; y < (int)panel.height; y += 15)
        for (int x = 12; x < (int)panel.width; x += 16) {
            Vec2 where = vec2(panel.x + (float)x, panel.y + (float)y);
            point(where);
            if (editor->widgets.hovered && strcmp(editor->widgets.hovered, label) == 0)
                return where;
        }
    fail_msg("nothing is labelled %s", label);
    return SIZE;
}

static void choose(const char *label) { click(find(editor->layout.palette, label)); }
static const char *text(void) { return document_text(editor->document); }
static const Level *level(void) { return document_level(editor->document); }
static const Cell *at(int column, int row) { return level_cell(level(), column, row); }

static int count_cells(CellKind kind, TextureId texture) {
    int count = 0;
    for (int index = 0; index < level()->width * level()->height; index++) {
        const Cell *one = at(index % level()->width, index / level()->width);
        count += one->kind == kind && one->texture == texture;
    }
    return count;
}

TEST(a_drag_paints_without_gaps_and_is_one_step_to_undo) {
    open_map("// mine\n" ROOM);
    drag(cell(2, 2), cell(6, 2));
    assert_contains(text(), "// mine\n########\n#@.....#\n#.######\n");
    ctrl('z');
    assert_string_equal(text(), "// mine\n" ROOM);
    assert_false(editor_has_unsaved_work(editor));
    ctrl('y');
    drag_with(CONTROL_MOUSE_RIGHT, cell(3, 2), cell(4, 2));
    assert_contains(text(), "#.#..###\n");
}

TEST(shapes_cover_the_cells_that_they_should) {
    open_map(ROOM);
    page(MODE_FLOORS);
    choose("grate");
    letter('r');
    drag(cell(2, 1), cell(3, 4));
    assert_int_equal(count_cells(CELL_FLOOR, TEXTURE_GRATE), 8);
    choose("tile");
    letter('f');
    click(cell(5, 3));
    assert_int_equal(count_cells(CELL_FLOOR, TEXTURE_TILE), 12);
    letter('i');
    click(cell(2, 2));
    letter('l');
    drag(cell(4, 1), cell(6, 3));
    assert_int_equal(count_cells(CELL_FLOOR, TEXTURE_GRATE), 8 + 5);
    page(MODE_WALLS);
    letter('r');
    input.held[CONTROL_LEFT_SHIFT] = true;
    drag(cell(3, 2), cell(5, 4));
    assert_int_equal(at(4, 2)->kind, CELL_WALL);
    assert_int_equal(at(4, 3)->kind, CELL_FLOOR);
}

TEST(repainting_keeps_the_layout_and_esc_cancels_a_drag) {
    open_map(ROOM);
    point(cell(3, 3));
    button(CONTROL_MOUSE_LEFT, true);
    key(CONTROL_ESCAPE);
    point(cell(4, 3));
    button(CONTROL_MOUSE_LEFT, false);
    assert_string_equal(text(), ROOM);
    choose("pipes");
    letter('k');
    letter('r');
    drag(cell(0, 0), cell(7, 5));
    assert_int_equal(count_cells(CELL_WALL, TEXTURE_PIPES), 24);
    assert_int_equal(count_cells(CELL_FLOOR, TEXTURE_DECK), 24);
}

TEST(floor_past_the_edge_grows_the_grid_and_the_view_stays_put) {
    open_map(ROOM);
    Vec2 player = cell(1, 1);
    page(MODE_FLOORS);
    drag(cell(1, 2), cell(-2, 2));
    assert_int_equal(level()->width, 11);
    assert_contains(text(), "\n#.........#\n");
    assert_vec2_near(cell(4, 1), player, 0.01);
    assert_vec2_near(editor->preview.camera.place, vec2(4.5f, 1.5f), 0);
    ctrl('z');
    assert_string_equal(text(), ROOM);
    assert_vec2_near(cell(1, 1), player, 0.01);
}

TEST(the_ground_is_raised_once_a_stroke_and_joined_by_a_ramp) {
    open_map(ROOM);
    page(MODE_GROUND);
    for (int stroke = 0; stroke < 3; stroke++) drag(cell(6, 2), cell(6, 3));
    assert_near(at(6, 2)->corner[NORTH_WEST], 0.375, 0);
    choose("Ramp");
    drag(cell(2, 2), cell(6, 2));
    assert_near(ground_height(level(), vec2(4.5f, 2.5f)), 0.1875, 1e-6);
    choose("Flatten");
    drag(cell(6, 3), cell(3, 3));
    assert_near(at(3, 3)->corner[NORTH_WEST], 0.375, 0);
    choose("Hill");
    click(cell(1.5f, 3.5f));
    assert_near(at(1, 4)->corner[NORTH_EAST], 0.125, 0);
    page(MODE_CEILINGS);
    choose("Sky");
    click(cell(4, 4));
    assert_true(at(4, 4)->sky && !at(5, 4)->sky);
}

TEST(things_are_placed_turned_dragged_changed_and_deleted) {
    open_map(ROOM);
    page(MODE_THINGS);
    choose("hound");
    drag(cell(3.2f, 2.1f), cell(3, 4));
    assert_vec2_near(vec3_plan(level()->things[0].position), vec2(3.5f, 2.5f), 0);
    assert_near(level()->things[0].facing, 90, 0);
    choose("1/4");
    drag(cell(3, 2), cell(5.3f, 2));
    click(find(editor->layout.details, "Hold"));
    point(cell(2, 3));
    ctrl('d');
    assert_contains(text(),
                    "hound 5.75 2.5 facing=90 hold=yes\nhound 2.5 3.5 facing=90 hold=yes\n");
    key(CONTROL_DELETE);
    drag_with(CONTROL_MOUSE_RIGHT, cell(5.25f, 2), cell(5.25f, 2));
    assert_int_equal(level()->thing_count, 0);
    choose("pillar");
    drag(cell(4, 2), vec2_add(cell(4.8f, 2), vec2(16, 0)));
    assert_near(level()->pillars[0].circle.radius, 0.8, 1e-6);
}

TEST(a_slider_is_one_step_and_typing_keeps_the_keys_from_the_tools) {
    open_map(ROOM "[things]\nlight 3.5 3.5 // lamp\n");
    page(MODE_SELECT);
    click(cell(3, 3));
    click(find(editor->layout.details, "cyan"));
    Vec2 range = find(editor->layout.details, "Range");
    drag(range, vec2(SIZE.x, range.y));
    assert_contains(text(), "light 3.5 3.5 color=cyan range=16 // lamp\n");
    ctrl('z');
    assert_contains(text(), "light 3.5 3.5 color=cyan // lamp\n");
    page(MODE_LEVEL);
    choose("Name");
    page(MODE_WALLS);
    type("Café 1é");
    key(CONTROL_BACKSPACE);
    ctrl('s');
    assert_int_equal(editor->toolbox.mode, MODE_LEVEL);
    assert_contains(file_read("a.map"), "name = Café 1\n");
}

TEST(findings_follow_the_edits_even_from_another_thread) {
    open_map("#####\n#@.X#\n#####\n");
    editor->options.errands = errand_threads;
    click(cell(2, 1));
    WAIT_UNTIL((update(1), !editor_is_busy(editor)));
    const Finding *finding = &editor->review.findings.findings[0];
    assert_true(editor->review.findings.errors > 0 && finding->is_located);
    click(find(editor->layout.details, "Finding"));
    assert_vec2_near(editor->view.center, vec2(finding->x, finding->y), 0);
    ctrl('z');
    WAIT_UNTIL((update(1), !editor_is_busy(editor)));
    assert_int_equal(editor->review.findings.count, 0);
    assert_true(editor->review.report.winnable);
}

TEST(cover_follows_the_edits) {
    open_map("########\n#@.....#\n#.....g#\n#......#\n########\n");
    letter('c');
    settle();
    assert_int_equal(cover_at(editor->review.cover, vec2(2.5f, 2.5f)), EXPOSURE_DIRECT);
    click(cell(3, 2));
    settle();
    assert_int_equal(cover_at(editor->review.cover, vec2(2.5f, 2.5f)), EXPOSURE_SAFE);
}

TEST(the_camera_is_placed_and_flown_and_shortcuts_go_by_letter) {
    open_map(ROOM);
    input.held[CONTROL_LEFT_CTRL] = true;
    drag(cell(3, 1), cell(3, 4));
    input.held[CONTROL_LEFT_CTRL] = false;
    input.held[CONTROL_W] = true;
    for (int frame = 0; frame < 20; frame++) update(1.0 / 60);
    input.held[CONTROL_W] = false;
    assert_vec2_near(editor->preview.camera.place, vec2(3.5f, 2.5f), 0.01);
    click(cell(5, 3));
    strike((Keystroke){CONTROL_W, 'z', .command = true}); /* where Z is in France */
    assert_string_equal(text(), ROOM);
    key(CONTROL_F5);
    assert_int_equal(editor->wish, WISH_PLAY_HERE);
}

TEST(a_new_map_asks_for_a_name_and_never_replaces_a_file_unasked) {
    open_map(NULL);
    assert_true(level()->width == 8 && level()->height == 8);
    file_write("taken.map", "precious");
    ctrl('s');
    type(" taken ");
    key(CONTROL_ENTER);
    assert_int_equal(editor->dialog, DIALOG_REPLACE);
    key(CONTROL_ENTER);
    type("no/such/folder");
    key(CONTROL_ENTER);
    assert_int_equal(editor->dialog, DIALOG_NAME);
    assert_contains(editor->remark.text, "Not saved");
    assert_string_equal(file_read("taken.map"), "precious");
    type("taken");
    key(CONTROL_ENTER);
    letter('r');
    assert_string_equal(file_read("taken.map"), text());
    assert_false(file_exists("a.map"));
}

TEST(quitting_asks_about_unsaved_work) {
    open_map(ROOM);
    click(cell(3, 3));
    ctrl('q');
    click(cell(4, 3));
    key(CONTROL_ESCAPE);
    ctrl('s');
    assert_int_equal(editor->wish, WISH_NOTHING);
    click(cell(5, 3));
    ctrl('q');
    assert_int_equal(editor->wish, WISH_NOTHING);
    key(CONTROL_ENTER);
    assert_int_equal(editor->wish, WISH_QUIT);
    assert_contains(file_read("a.map"), "#..#.#.#\n");
}

TEST(a_change_outside_is_loaded_unless_there_is_work_to_lose) {
    open_map(ROOM);
    file_write("a.map", "// one\n" ROOM);
    settle();
    assert_string_equal(text(), "// one\n" ROOM);
    click(cell(3, 3));
    file_write("a.map", "// another\n" ROOM);
    settle();
    ctrl('s');
    assert_int_equal(editor->dialog, DIALOG_CONFLICT);
    letter('l');
    assert_string_equal(text(), "// another\n" ROOM);
    ctrl('z');
    file_write("a.map", "// and a third\n" ROOM);
    ctrl('s');
    assert_contains(file_read("a.map"), "third");
    letter('o');
    assert_contains(file_read("a.map"), "// one\n########\n#@.....#\n#......#\n#..#...#");
    remove("a.map");
    settle();
    ctrl('q');
    assert_int_equal(editor->dialog, DIALOG_QUIT);
}

TEST(a_map_with_errors_opens_unharmed_and_can_be_mended) {
    const char *broken = "\xef\xbb\xbf####\r\n#@.#\r\n####\r\n[things]\r\ngunnr 2 1";
    open_map(broken);
    key(CONTROL_F5);
    assert_int_equal(editor->wish, WISH_NOTHING);
    ctrl('s');
    assert_string_equal(file_read("a.map"), broken);
    click(find(editor->layout.details, "Turn this line into a comment"));
    key(CONTROL_F5);
    assert_int_equal(editor->wish, WISH_PLAY_HERE);
}

TEST(it_draws_at_any_size_and_only_after_a_change) {
    static const int sizes[][2] = {{1024, 600}, {160, 90}, {300, 700}};
    Arena arena = {0};
    open_map(ROOM);
    for (int index = 0; index < COUNT_OF(sizes); index++)
        editor_draw(editor, image_create(&arena, sizes[index][0], sizes[index][1]));
    Image frame = image_create(&arena, 640, 360);
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        page(mode);
        assert_false(editor->drawn);
        editor_draw(editor, frame);
        assert_true(count_ink(frame, editor->layout.palette, INK_SODIUM) > 300);
    }
    settle();
    assert_true(editor->drawn);
    arena_free(&arena);
}

TEST(what_is_still_held_after_a_trial_does_nothing_until_it_is_let_go) {
    open_map(ROOM);
    click(cell(3, 3));
    input.held[CONTROL_W] = true;
    leftovers = leftovers_of(&input);
    update(0.1);
    assert_vec2_near(editor->preview.camera.place, vec2(1.5f, 1.5f), 0);
    input.held[CONTROL_LEFT_CTRL] = true;
    leftovers = leftovers_of(&input);
    ctrl('s');
    assert_string_equal(file_read("a.map"), ROOM);
    input.held[CONTROL_LEFT_CTRL] = false;
    button(CONTROL_W, false);
    button(CONTROL_W, true);
    update(0.1);
    assert_true(editor->preview.camera.place.x > 1.5f);
    ctrl('s');
    assert_string_equal(file_read("a.map"), text());
}

TEST(unsaved_work_is_copied_until_it_is_saved_or_discarded) {
    open_map(ROOM);
    for (int column = 2; column < 5; column++) {
        click(cell((float)column, 3));
        update(1);
    }
    assert_contains(file_read("a-recovered.map"), "#.##...#");
    update(3);
    assert_string_equal(file_read("a-recovered.map"), text());
    ctrl('s');
    assert_false(file_exists("a-recovered.map"));
    click(cell(5, 3));
    update(3);
    ctrl('q');
    assert_true(file_exists("a-recovered.map"));
    letter('n');
    assert_false(file_exists("a-recovered.map"));
}

TEST(an_older_copy_is_offered_and_never_overwritten) {
    file_write("a-recovered.map", "// older\n" ROOM);
    open_map(ROOM);
    assert_int_equal(editor->dialog, DIALOG_RECOVERY);
    key(CONTROL_ESCAPE);
    click(cell(3, 3));
    update(3);
    editor_close(editor);
    open_map(ROOM);
    key(CONTROL_ENTER);
    assert_int_equal(at(3, 3)->kind, CELL_WALL);
    assert_string_equal(file_read("a.map"), ROOM);
    ctrl('s');
    assert_false(file_exists("a-recovered-2.map"));
    assert_string_equal(file_read("a-recovered.map"), "// older\n" ROOM);
    editor_close(editor);
    open_map(ROOM);
    letter('x');
    assert_false(file_exists("a-recovered.map"));
    assert_int_equal(editor->dialog, DIALOG_NONE);
}

TEST(own_pictures_are_found_through_a_save_elsewhere_and_its_undoing) {
    shell_run("mkdir sub && echo x > brick.png");
    open_map("######\n#@..X#\n#....#\n######\n");
    choose("Texture");
    type("brick.png");
    key(CONTROL_ENTER);
    click(cell(2, 2));
    strike((Keystroke){.letter = 's', .command = true, .shift = true});
    type("sub/copy");
    key(CONTROL_ENTER);
    click(cell(3, 2));
    assert_int_equal(at(3, 2)->texture, at(2, 2)->texture);
    ctrl('z');
    ctrl('z');
    click(cell(4, 2));
    assert_int_equal(at(4, 2)->texture, at(2, 2)->texture);
    settle();
    assert_int_equal(editor->review.findings.count, 0);
    update(3);
    assert_contains(file_read("sub/copy-recovered.map"), "=../brick.png");
}

TEST(a_new_map_that_was_given_a_name_is_saved_under_it) {
    open_map(NULL);
    editor->options.is_named = true;
    file_write("a.map", "made meanwhile");
    ctrl('s');
    assert_string_equal(file_read("a.map"), "made meanwhile");
    key(CONTROL_ESCAPE);
    remove("a.map");
    ctrl('s');
    assert_int_equal(editor->dialog, DIALOG_NONE);
    assert_string_equal(file_read("a.map"), text());
}

TEST(ctrl_q_works_while_typing_and_keeps_what_was_typed) {
    open_map(ROOM);
    page(MODE_LEVEL);
    choose("Name");
    type("Yard");
    ctrl('q');
    assert_int_equal(editor->dialog, DIALOG_QUIT);
    assert_contains(text(), "name = Yard");
    key(CONTROL_ESCAPE);
    strike((Keystroke){.letter = 's', .command = true, .shift = true});
    ctrl('q');
    assert_int_equal(editor->dialog, DIALOG_QUIT);
}

TEST(the_page_of_doors_begins_with_a_door) {
    open_map(ROOM);
    page(MODE_DOORS);
    click(cell(3, 3));
    assert_int_equal(at(3, 3)->kind, CELL_DOOR);
}

/* Whether the faint word in an empty field is no longer than "none", as "default" is. */
static bool reads_none(Box panel, const char *label) {
    click(find(panel, label));
    Vec2 corner = editor->widgets.focused;
    key(CONTROL_ESCAPE);
    Arena arena = {0};
    Image frame = image_create(&arena, (int)SIZE.x, (int)SIZE.y);
    editor_draw(editor, frame);
    float width = widget_text_width(&editor->widgets, "none", widget_style(INK_FAINT, ALIGN_LEFT));
    Box word = {corner.x + WIDGET_PADDING, corner.y, width + 1, WIDGET_HEIGHT}, after = word;
    after.x += word.width;
    bool fits = count_ink(frame, word, INK_FAINT) > 0 && count_ink(frame, after, INK_FAINT) == 0;
    arena_free(&arena);
    return fits;
}

TEST(an_empty_field_with_no_default_reads_none) {
    open_map(ROOM);
    page(MODE_THINGS);
    choose("hound");
    click(cell(3, 3));
    assert_true(reads_none(editor->layout.details, "Sends"));
    assert_true(reads_none(editor->layout.details, "Waits for"));
    page(MODE_LEVEL);
    assert_false(reads_none(editor->layout.palette, "Name"));
}

#define EDITOR_TEST(name) cmocka_unit_test_teardown(name, close_editor)

int main(void) {
    const struct CMUnitTest tests[] = {
        EDITOR_TEST(a_drag_paints_without_gaps_and_is_one_step_to_undo),
        EDITOR_TEST(shapes_cover_the_cells_that_they_should),
        EDITOR_TEST(repainting_keeps_the_layout_and_esc_cancels_a_drag),
        EDITOR_TEST(floor_past_the_edge_grows_the_grid_and_the_view_stays_put),
        EDITOR_TEST(the_ground_is_raised_once_a_stroke_and_joined_by_a_ramp),
        EDITOR_TEST(things_are_placed_turned_dragged_changed_and_deleted),
        EDITOR_TEST(a_slider_is_one_step_and_typing_keeps_the_keys_from_the_tools),
        EDITOR_TEST(findings_follow_the_edits_even_from_another_thread),
        EDITOR_TEST(cover_follows_the_edits),
        EDITOR_TEST(the_camera_is_placed_and_flown_and_shortcuts_go_by_letter),
        EDITOR_TEST(a_new_map_asks_for_a_name_and_never_replaces_a_file_unasked),
        EDITOR_TEST(quitting_asks_about_unsaved_work),
        EDITOR_TEST(a_change_outside_is_loaded_unless_there_is_work_to_lose),
        EDITOR_TEST(a_map_with_errors_opens_unharmed_and_can_be_mended),
        EDITOR_TEST(it_draws_at_any_size_and_only_after_a_change),
        EDITOR_TEST(what_is_still_held_after_a_trial_does_nothing_until_it_is_let_go),
        EDITOR_TEST(unsaved_work_is_copied_until_it_is_saved_or_discarded),
        EDITOR_TEST(an_older_copy_is_offered_and_never_overwritten),
        EDITOR_TEST(own_pictures_are_found_through_a_save_elsewhere_and_its_undoing),
        EDITOR_TEST(a_new_map_that_was_given_a_name_is_saved_under_it),
        EDITOR_TEST(ctrl_q_works_while_typing_and_keeps_what_was_typed),
        EDITOR_TEST(an_empty_field_with_no_default_reads_none),
        EDITOR_TEST(the_page_of_doors_begins_with_a_door),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
