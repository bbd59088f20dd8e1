/* The debug view over a black frame: what it marks, and where. */
#include "platform/image_file.h"
#include "sim/machines/arm.h"
#include "support/inks.h"
#include "support/play.h"
#include "support/testing.h"
#include "ui/debug/debug_view.h"
#include "ui/debug/marks.h"
#include "ui/theme.h"
#include "world/tank.h"

#include <string.h>

#define MAP ((Box){996, 32, 252, 252})
#define BEHIND_A_PILLAR PLAY_ROOM "pillar 4 4 radius=0.5\n"
enum { WIDTH = 1920, HEIGHT = 1080 };

static uint32_t pixels[WIDTH * HEIGHT];
static const Image frame = {pixels, WIDTH, HEIGHT, WIDTH};
static Font font;
static Play play;
static Canvas canvas;
static Camera camera;

static int end(void **state) {
    (void)state;
    play_free(&play);
    return 0;
}

/* Clears the frame. */
static Pen pen_at(Vec3 eye, float facing) {
    memset(pixels, 0, sizeof pixels);
    canvas = canvas_of(frame);
    camera = camera_create(eye, facing, 0, 90, WIDTH, HEIGHT);
    return (Pen){&canvas, &play.game, &camera, .ink = INK_CYAN, .thickness = 2};
}

static void look(Vec3 eye, float facing) {
    pen_at(eye, facing);
    View view = {eye, facing, .field_of_view = 90, .blend = 1};
    debug_view_draw_world(&font, frame, &play.game, view);
    debug_view_draw_panel(&font, frame, &play.game, view);
}

static Box around(Vec2 place) { return box_inset((Box){place.x, place.y, 0, 0}, -4); }

static Box in_view(Vec3 point) {
    return around(
        vec2_scale(camera_project(&camera, camera_point(&camera, point)), 1 / canvas.scale));
}

static Box on_map(Vec2 point) {
    return around(vec2_along(vec2(MAP.x, MAP.y), point, MAP.width / 8));
}
static bool shows(Mark mark, Box box) { return count_ink(frame, box, mark_styles[mark].ink) > 0; }
static int inked(Box box) { return count_ink(frame, box, INK_CYAN); }
static bool is_black(void) { return count_ink(frame, EVERYWHERE, 0) == WIDTH * HEIGHT; }

TEST(a_line_is_cut_where_it_passes_the_eye) {
    play_start(&play, PLAY_ROOM "player 4 4\n");
    Vec3 eye = {4, 4, 0.5f};
    pen_line(pen_at(eye, 0), vec3(6, 4.5f, 0.4f), vec3(2, 4.5f, 0.4f));
    assert_true(inked(in_view(vec3(5, 4.5f, 0.4f))) > 0);
    assert_true(inked((Box){1270, 360, 10, 360}) > 0);
    assert_int_equal(inked((Box){0, 0, 790, 720}), 0);

    pen_arrow(pen_at(eye, 0), vec3(3, 3, 0.4f), vec3(2, 5, 0.4f));
    assert_true(is_black());
    Pen pen = pen_at(eye, 0);
    pen_arrow(pen, eye, eye);
    pen_ring(pen, eye);
    pen_line(pen, vec3(4, -400, 0.5f), vec3(4, 400, 0.5f));
    assert_true(is_black());
}

TEST(what_a_pillar_hides_is_faint) {
    play_start(&play, BEHIND_A_PILLAR "player 1.5 4\n");
    pen_line(pen_at(vec3(1.5f, 4, 0.5f), 0), vec3(6, 1.5f, 0.3f), vec3(6, 6.5f, 0.3f));
    assert_true(inked(in_view(vec3(6, 2, 0.3f))) > 0);
    Box hidden = in_view(vec3(6, 4, 0.3f));
    assert_int_equal(inked(hidden), 0);
    assert_true(count_ink(frame, hidden, 0) < count_ink(frame, around(vec2(9, 9)), 0));
}

TEST(a_tangent_shot_is_marked_where_it_grazes_the_pillar) {
    play_start_file(&play, "maps/shoulder.map");
    assert_true(play_until(&play, EVENT_AIM, 60));
    look(vec3(4, 6.8f, 0.5f), 270);
    Tangent tangent = tangent_from_point(vec2(1.5f, 4), (Circle){{4, 4}, 0.545f}, SIDE_RIGHT);
    assert_true(shows(MARK_TANGENT, in_view(vec3_at(tangent.to, 0.5f))));
    assert_true(shows(MARK_TANGENT, on_map(tangent.to)));
    assert_true(shows(MARK_TANGENT, on_map(vec2(4, 4))));
    assert_false(shows(MARK_TANGENT, on_map(vec2(4, 2.5f))));
}

TEST(a_path_shows_its_arc_round_the_pillar) {
    play_start(&play, BEHIND_A_PILLAR "gunner 1.5 4.1 alert=yes passive=yes\nplayer 6.5 4.1\n");
    play_script(&play, "10\n");
    look(vec3(4, 6.8f, 0.5f), 270);
    assert_true(shows(MARK_ARC, in_view(vec3(4, 4.85f, 0.02f))));
    assert_true(shows(MARK_ARC, on_map(vec2(4, 4.85f))));
    assert_true(shows(MARK_PATH, on_map(vec2(5.5f, 4.42f))));
    assert_false(shows(MARK_ARC, on_map(vec2(4, 3.15f))));
}

TEST(a_wrapping_shot_shows_its_course_before_and_in_flight) {
    play_start(&play, BEHIND_A_PILLAR "rover 1.5 4.1 hold=yes alert=yes\nplayer 6.5 4.1\n");
    for (int fired = 0; fired < 2; fired++) {
        assert_true(play_until(&play, fired ? EVENT_FIRE : EVENT_AIM, 300));
        look(vec3(4, 6.8f, 0.5f), 270);
        assert_true(shows(MARK_WRAP, on_map(vec2(4, 4.6f))));
        assert_false(shows(MARK_WRAP, on_map(vec2(4, 3.4f))));
    }
}

TEST(a_shot_past_a_tank_shows_the_cone_round_it) {
    play_start_file(&play, "maps/drone.map");
    assert_true(play_until(&play, EVENT_AIM, 300));
    look(vec3(4, 6.8f, 0.5f), 270);
    Sphere tank = {0};
    for (int index = 0; index < play.level.thing_count; index++)
        if (play.level.things[index].kind == THING_TANK)
            tank = tank_sphere(&play.level, &play.level.things[index]);
    assert_true(shows(MARK_TANGENT, on_map(vec3_plan(tank.center))));
    for (Side side = SIDE_LEFT; side <= SIDE_RIGHT; side += 2) {
        Circle outline = {vec3_plan(tank.center), tank.radius};
        Tangent tangent = tangent_from_point(vec3_plan(play.game.actors[0].muzzle), outline, side);
        assert_true(shows(MARK_TANGENT, on_map(tangent.to)));
    }
}

TEST(an_arm_shows_its_target_and_the_way_down_to_it) {
    play_start(&play, "ceiling_height = 3\n[grid]\n" PLAY_ROOM
                      "arm 2.5 4 facing=0 alert=yes\nplayer 4.5 4\n");
    assert_true(play_until(&play, EVENT_ATTACK, 300));
    Servo *servo = &((Arm *)play.game.actors[0].own)->swipe.arm.servo;
    Vec3 elbow = servo->pose.points[CHAIN_SHOULDER + 1];
    Vec3 reach = vec3_normalize(vec3_subtract(servo_tip(servo), elbow));
    Vec3 lower = vec3_normalize(vec3_reject(vec3(0, 0, -1), reach));
    servo->target = vec3_along(servo_tip(servo), lower, 0.4f);
    look(vec3(3, 6.8f, 0.5f), 270);
    assert_true(shows(MARK_TARGET, box_inset(in_view(servo->target), -4)));
    assert_true(shows(MARK_GRADIENT, in_view(vec3_along(elbow, lower, 0.12f))));
    assert_false(shows(MARK_GRADIENT, in_view(vec3_along(elbow, lower, -0.12f))));
}

TEST(a_body_shows_its_feet_and_axes_until_it_dies) {
    play_start(&play, PLAY_ROOM "gunner 4 4 facing=0\nplayer 1.5 1.5\n");
    Actor *gunner = &play.game.actors[0];
    float middle = thing_types[THING_GUNNER].height / 2;
    look(vec3(4, 5.5f, 0.5f), 270);
    assert_true(shows(MARK_FEET, in_view(gunner->pose.feet[1].position)));
    assert_true(shows(MARK_GROUND, in_view(vec3(4, 4, 0.2f))));
    assert_true(shows(MARK_AHEAD, in_view(vec3(4.2f, 4, middle))));
    assert_false(shows(MARK_AHEAD, in_view(vec3(3.8f, 4, middle))));
    assert_true(shows(MARK_UP, in_view(vec3(4, 4, middle + 0.2f))));
    gunner->state = STATE_DEAD;
    look(vec3(4, 5.5f, 0.5f), 270);
    assert_false(shows(MARK_UP, in_view(vec3(4, 4, middle + 0.2f))));
}

TEST(of_a_crowd_only_the_nearest_are_shown_in_full) {
    play_start(&play,
               "gggggggg\ngggggggg\ngggggggg\ngggggggg\n........\n........\n...@....\n........\n");
    look(vec3(3.5f, 6.5f, 0.5f), 270);
    for (int column = 1; column <= 5; column++)
        assert_int_equal(shows(MARK_UP, in_view(vec3((float)column + 0.5f, 3.5f, 0.6f))),
                         column >= 2 && column <= 4);
}

/* Through the same fight twice, once watched, in a frame of an awkward size. */
TEST(watching_changes_nothing) {
    uint64_t hashes[2];
    play_start_file(&play, "maps/showcase.map");
    for (int watched = 0; watched < 2; watched++) {
        play_restart(&play, (GameOptions){.seed = 1, .god = true});
        for (int tick = 0; tick < 300; tick++) {
            play_tick(&play, (Command){.buttons = BUTTON_FORWARD | BUTTON_FIRE, .turn = 1});
            Image small = {pixels, 1 + tick % 97, 1 + tick % 61, WIDTH};
            View view = view_of_player(&play.game, 0.5f, 90);
            if (watched) debug_view_draw_world(&font, small, &play.game, view);
            if (watched) debug_view_draw_panel(&font, small, &play.game, view);
        }
        hashes[watched] = game_hash(&play.game);
    }
    assert_int_equal(hashes[0], hashes[1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_line_is_cut_where_it_passes_the_eye, end),
        cmocka_unit_test_teardown(what_a_pillar_hides_is_faint, end),
        cmocka_unit_test_teardown(a_tangent_shot_is_marked_where_it_grazes_the_pillar, end),
        cmocka_unit_test_teardown(a_path_shows_its_arc_round_the_pillar, end),
        cmocka_unit_test_teardown(a_wrapping_shot_shows_its_course_before_and_in_flight, end),
        cmocka_unit_test_teardown(a_shot_past_a_tank_shows_the_cone_round_it, end),
        cmocka_unit_test_teardown(an_arm_shows_its_target_and_the_way_down_to_it, end),
        cmocka_unit_test_teardown(a_body_shows_its_feet_and_axes_until_it_dies, end),
        cmocka_unit_test_teardown(of_a_crowd_only_the_nearest_are_shown_in_full, end),
        cmocka_unit_test_teardown(watching_changes_nothing, end),
    };
    if (font_load(&font, "assets/" FONT_FILE, image_file_read)) return 1;
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    font_free(&font);
    return failures;
}
