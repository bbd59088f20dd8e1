/* The frame round every lesson, and the lessons on rays and tangents. */
#include "base/utf8.h"
#include "lab/diorama.h"
#include "lab/easel.h"
#include "lab/lab.h"
#include "math/angle.h"
#include "platform/image_file.h"
#include "support/testing.h"

#include <string.h>

#define SIZE ((Vec2){1280, 720})
enum { WIDTH = 96, HEIGHT = 54 };

static Lab lab;
static Font font;
static uint32_t pixels[WIDTH * HEIGHT];
static const Image frame = {pixels, WIDTH, HEIGHT, WIDTH};
static const RendererOptions options = {{.stock = "assets"}, .load_image = image_file_read};

static void begin(const Lesson *lesson) {
    if (!font.texels) assert_null(font_load(&font, "assets/" FONT_FILE, image_file_read));
    lab_close(&lab);
    lab_open(&lab, lesson, options);
}

static void set(const char *setting) {
    char problem[SHEET_CAPTION_BYTES] = "";
    if (!lab_set(&lab, setting, problem)) fail_msg("%s", problem);
}

static const char *refusal_of(const char *setting) {
    static char problem[SHEET_CAPTION_BYTES];
    assert_false(lab_set(&lab, setting, problem));
    return problem;
}

static const char *value_of(int row) {
    static char text[KNOB_TEXT_BYTES];
    knob_write(&lab.lesson->knobs[row], lab.state, text);
    return text;
}

static const Sheet *look(void) {
    static Canvas canvas;
    static Sheet sheet;
    canvas = canvas_of(frame);
    sheet = (Sheet){&canvas, &font, .area = lab_area(SIZE)};
    lab.lesson->draw(lab.state, &sheet);
    return &sheet;
}

static const char *number(const char *label) {
    const Sheet *sheet = look();
    for (int index = 0; index < sheet->number_count; index++)
        if (strstr(sheet->numbers[index].label, label)) return sheet->numbers[index].value;
    return "";
}

static bool give(MenuInput menu) { return lab_update(&lab, (LabInput){.menu = menu}, SIZE, 0); }

static void drag(Vec2 from, Vec2 to) {
    give((MenuInput){.pointer = from, .click = true, .dragging = true});
    give((MenuInput){.pointer = to, .pointer_moved = true, .dragging = true});
    give((MenuInput){.pointer = to});
}

static void assert_legible(const char *text) {
    assert_true(*text);
    for (const char *next = text; *next;) {
        uint32_t character = utf8_next(&next);
        int cell = font_cell_of(character);
        if (cell == font_cell_of(FONT_STAND_IN) || font.glyphs[cell].width == 0)
            fail_msg("the font cannot show: %s", text);
    }
}

static void assert_explains_itself(void) {
    lab.lesson->step(lab.state);
    const Sheet *sheet = look();
    assert_legible(sheet->caption);
    for (int index = 0; index < sheet->number_count; index++) {
        assert_legible(sheet->numbers[index].label);
        assert_null(strstr(sheet->numbers[index].value, "nan"));
    }
}

/* Every point ends up in the same corner, and every switch is tried. */
TEST(every_knob_of_every_lesson_can_be_taken_to_both_ends) {
    for (int index = 0; index < lesson_count(); index++) {
        begin(lesson_at(index));
        assert_true(lab.lesson->knob_count <= LESSON_MOST_KNOBS);
        for (int row = 0; row < lab.lesson->knob_count; row++) {
            const Knob *knob = &lab.lesson->knobs[row];
            assert_legible(knob->help);
            for (int way = -1; way <= 1; way += 2) {
                Vec2 from = knob->kind == KNOB_POINT ? lab_handle(&lab, SIZE, knob)
                                                     : box_center(lab_row_box(&lab, SIZE, row));
                drag(from, vec2_scale(SIZE, 9 * (float)way));
                assert_explains_itself();
                assert_true(knob_read(knob, lab.state, value_of(row)));
            }
        }
        lab_draw(&lab, &font, (Image){pixels, 1, 1, 1});
        lab_draw(&lab, &font, frame);
    }
}

TEST(a_setting_that_will_not_do_is_explained_and_changes_nothing) {
    begin(lesson_named("RAYS"));
    assert_string_equal(refusal_of("fishey=none"),
                        "rays has no control 'fishey'; did you mean fisheye?");
    assert_string_equal(refusal_of("fisheye=x"), "fisheye needs none, cosine or plane, not 'x'");
    assert_string_equal(refusal_of("fov=nan"), "fov needs a number from 60 to 120, not 'nan'");
    assert_string_equal(refusal_of("eye=2,99"),
                        "eye needs X,Y from 1.05,1.05 to 6.95,6.95, not '2,99'");
    assert_string_equal(value_of(0), "1.60,5.30");
    set("Eye=6.95, 2");
    assert_string_equal(value_of(0), "6.95,2.00");
}

TEST(a_handle_follows_the_pointer_from_where_it_was_grasped) {
    begin(&lesson_tangents);
    float cell = lesson_tangents.board(lab.state, lab_area(SIZE)).cell;
    Vec2 near = vec2_add(lab_handle(&lab, SIZE, &lesson_tangents.knobs[1]), vec2(8, 8));
    drag(near, vec2_along(near, vec2(1, -2), cell));
    assert_string_equal(value_of(1), "5.00,2.00");
}

TEST(four_ways_and_two_buttons_move_a_point_reset_and_leave) {
    begin(&lesson_tangents);
    give((MenuInput){.confirm = true});
    give((MenuInput){.step = 1, .side = 1});
    assert_true(give((MenuInput){.back = true}));
    assert_string_equal(value_of(0), "1.05,5.55");
    lab_update(&lab, (LabInput){.stick = {1, 0}}, SIZE, 0.1);
    assert_string_equal(value_of(0), "1.29,5.55");
    give((MenuInput){.step = -1});
    give((MenuInput){.step = -1});
    give((MenuInput){.confirm = true});
    assert_string_equal(value_of(0), "1.00,5.50");
    assert_false(give((MenuInput){.back = true}));
}

TEST(a_single_step_pauses_and_takes_the_ray_over_one_grid_line) {
    begin(&lesson_rays);
    set("facing=0");
    lab_update(&lab, (LabInput){.pressed[LAB_STEP] = true}, SIZE, 0);
    for (int frames = 0; frames < 7; frames++) lab_update(&lab, (LabInput){0}, SIZE, 0.1);
    assert_string_equal(number("Depth"), "0.40");
    lab_update(&lab, (LabInput){.pressed[LAB_PAUSE] = true}, SIZE, 0);
    for (int frames = 0; frames < 7; frames++) lab_update(&lab, (LabInput){0}, SIZE, 0.1);
    assert_string_equal(number("Depth"), "1.40");
}

TEST(a_flat_wall_has_one_depth_with_either_cure_but_not_without_or_by_steps) {
    Diorama room = {0};
    diorama_load(&room, &options, "...\n...\n@..\n...\n...\n");
    Easel easel = {&room.level,
                   .camera = camera_create(vec3(1, 2.5f, 0.5f), 0, 0, 90, WIDTH, HEIGHT),
                   .ray_count = 3};
    assert_near(easel_look(&easel, easel_ray(&easel, 0)).t, 2 / angle_cosine(30), 1e-4);
    for (easel.fisheye = FISHEYE_COSINE; easel.fisheye <= FISHEYE_PLANE; easel.fisheye++)
        assert_near(easel_look(&easel, easel_ray(&easel, 0)).t, 2, 1e-4);
    easel.stride = 0.3f;
    assert_near(easel_look(&easel, vec2(1, 0)).t, 2.1f, 1e-4);
    diorama_free(&room);
}

TEST(the_tangent_of_a_three_four_five_triangle) {
    begin(&lesson_tangents);
    set("shooter=1.5,4");
    set("radius=1.5");
    assert_string_equal(number("length"), "2.00");
    assert_string_equal(number("Angle"), "36.9°");
    set("shooter=3,4");
    assert_string_equal(number("length"), "none");
}

/* The grown tangent passes x = 7 at y = 5.761, and the green begins 0.292 inside that. */
TEST(only_the_games_aim_hits_a_shoulder_and_it_holds_fire_in_the_green) {
    begin(&lesson_tangents);
    set("shooter=1,4");
    set("target=7,5.45");
    assert_string_equal(number("shot"), "held");
    set("target=7,5.5");
    assert_string_equal(number("shot"), "hits");
    set("aim=bare");
    assert_string_equal(number("shot"), "fails");
    set("aim=middle");
    assert_string_equal(number("shot"), "fails");
    set("aim=game");
    set("cover=tank");
    assert_string_equal(number("shot"), "hits");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_knob_of_every_lesson_can_be_taken_to_both_ends),
        cmocka_unit_test(a_setting_that_will_not_do_is_explained_and_changes_nothing),
        cmocka_unit_test(a_handle_follows_the_pointer_from_where_it_was_grasped),
        cmocka_unit_test(four_ways_and_two_buttons_move_a_point_reset_and_leave),
        cmocka_unit_test(a_single_step_pauses_and_takes_the_ray_over_one_grid_line),
        cmocka_unit_test(a_flat_wall_has_one_depth_with_either_cure_but_not_without_or_by_steps),
        cmocka_unit_test(the_tangent_of_a_three_four_five_triangle),
        cmocka_unit_test(only_the_games_aim_hits_a_shoulder_and_it_holds_fire_in_the_green),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    lab_close(&lab);
    font_free(&font);
    return failed;
}
