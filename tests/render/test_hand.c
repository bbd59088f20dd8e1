/* The weapon in the hand, found by drawing each frame with it and without. */
#include "sim/pickup.h"
#include "sim/weapon.h"
#include "support/levels.h"
#include "support/studio.h"
#include "support/testing.h"

enum { WIDTH = 240, HEIGHT = 180 };

/* In heights of the frame. */
typedef struct {
    float area, nearest_to_middle;
    bool touches_bottom;
} Cover;

static Cover cover_in_view(Studio *studio, View view) {
    Image bare = studio_draw(studio, view, WIDTH, HEIGHT);
    view.weapon = true;
    Image armed = studio_draw(studio, view, WIDTH, HEIGHT);
    Cover cover = {.nearest_to_middle = 1};
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++) {
            Color before = color_from_hex(*image_at(bare, x, y)),
                  after = color_from_hex(*image_at(armed, x, y));
            if (fabsf(after.green - before.green) < 0.05f) continue;
            float distance = vec2_distance(vec2(x, y), vec2(WIDTH / 2.0f, HEIGHT / 2.0f)) / HEIGHT;
            cover.area += 1.0f / (HEIGHT * HEIGHT);
            cover.nearest_to_middle = min_float(cover.nearest_to_middle, distance);
            cover.touches_bottom |= y == HEIGHT - 1;
        }
    return cover;
}

static Cover cover_of_weapon(Studio *studio) { return cover_in_view(studio, studio_view(studio)); }

TEST(each_weapon_leaves_the_aim_clear_and_is_changed_out_of_sight) {
    Studio *studio = studio_open(level_from_text("#####\n#@..#\n#####\n"), (RendererOptions){0});
    for (WeaponKind weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        studio_play(studio, 20, (Command){0});
        assert_int_equal(studio->game.player.weapon, weapon);
        Cover ready = cover_of_weapon(studio);
        assert_between(ready.area, 0.03, 0.15);
        assert_between(ready.nearest_to_middle, 0.13, 0.3);
        assert_true(ready.touches_bottom);

        WeaponKind next = (WeaponKind)((weapon + 1) % WEAPON_COUNT);
        pickup_give(&studio->game.player, weapon_types[next].pickup);
        studio_play(studio, rules.lower_ticks, (Command){.weapon = (uint8_t)(next + 1)});
        assert_near(cover_of_weapon(studio).area, 0, 0.0001);
    }
    studio_close(studio);
}

/* Only one point of the face is seen, so the frame is of one colour. */
TEST(an_eye_on_a_face_sees_it_whole_and_the_weapon_in_front) {
    Studio *studio = studio_open(level_from_text("ceiling_height = 3\n#@.....\n[floor]\n0008000\n"
                                                 "[things]\npillar 5.5 0.5 radius=0.25"),
                                 (RendererOptions){0});
    const float wall = 1, step = 4, pillar = 5.75f, faces[] = {wall, step, pillar};
    for (int index = 0; index < COUNT_OF(faces); index++) {
        View view = studio_view(studio);
        view.eye.x = faces[index];
        view.facing = 180;
        Image bare = studio_draw(studio, view, 4 * WIDTH, 4 * HEIGHT);
        for (int x = 1; x < bare.width; x++)
            assert_near(color_from_hex(*image_at(bare, x, HEIGHT)).green,
                        color_from_hex(*image_at(bare, x - 1, HEIGHT)).green, 0.01);
        assert_between(cover_in_view(studio, view).area, 0.03, 0.15);
    }
    studio_close(studio);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_weapon_leaves_the_aim_clear_and_is_changed_out_of_sight),
        cmocka_unit_test(an_eye_on_a_face_sees_it_whole_and_the_weapon_in_front),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
