#include "sim/machines/rover.h"
#include "support/levels.h"
#include "support/play.h"
#include "support/studio.h"
#include "support/testing.h"

#define DARK_ROOM "ambient = 0\n" PLAY_ROOM "pillar 4 4 radius=0.5\n"
enum { WIDTH = 320, HEIGHT = 180, RED = 16, GREEN = 8, BLUE = 0, BRIGHT = 90 };

/* The most of one channel within three pixels of a point of the world. */
static int brightest_at(Studio *studio, Vec3 point, int channel) {
    View view = studio_view(studio);
    Image frame = studio_draw(studio, view, WIDTH, HEIGHT);
    Vec2 place = studio_project(view, frame, point);
    int most = 0;
    for (int y = place.y - 3; y <= place.y + 3; y++)
        for (int x = place.x - 3; x <= place.x + 3; x++)
            most = max_int(most, *image_at(frame, x, y) >> channel & 255);
    return most;
}

TEST(a_rovers_course_shows_in_magenta_through_the_pillar) {
    Studio *studio = studio_open(
        level_from_text(DARK_ROOM "rover 1.5 4 hold=yes alert=yes\nplayer 6.5 4.1 facing=180"),
        (RendererOptions){0});
    const Course *course = &((Rover *)studio->game.actors[0].own)->course;
    studio_play(studio, 25, (Command){0});
    assert_int_equal(studio->game.actors[0].state, STATE_AIM);
    Vec3 hidden = vec3_at(vec3_plan(wrap_point(course, 1)), 0);
    assert_true(brightest_at(studio, hidden, RED) > BRIGHT);
    assert_true(brightest_at(studio, hidden, GREEN) < BRIGHT);
    studio->game.actors[0].state = STATE_CHASE;
    assert_true(brightest_at(studio, hidden, RED) < BRIGHT);
    studio_close(studio);
}

TEST(the_sling_brackets_a_hidden_target_and_leaves_the_crosshair_clear) {
    Studio *studio = studio_open(
        level_from_text(DARK_ROOM "gunner 6.5 4 hold=yes passive=yes\nplayer 1.5 4 facing=8"),
        (RendererOptions){0});
    const Vec3 corner = {6.5f, 3.67f, 0.78f};
    assert_true(brightest_at(studio, corner, BLUE) < BRIGHT);
    studio->game.player.weapon = WEAPON_SLING;
    assert_true(brightest_at(studio, corner, BLUE) > BRIGHT);
    studio->game.player.facing = 0;
    assert_true(brightest_at(studio, corner, BLUE) < BRIGHT);
    assert_true(brightest_at(studio, vec3(3.5f, 4, 0.5f), BLUE) < BRIGHT);
    studio_close(studio);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rovers_course_shows_in_magenta_through_the_pillar),
        cmocka_unit_test(the_sling_brackets_a_hidden_target_and_leaves_the_crosshair_clear),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
