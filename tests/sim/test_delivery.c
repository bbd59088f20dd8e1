/* Cranes in awkward places: the game does what world/delivery.h has promised to `check`. */
#include "sim/manipulator.h" /* unused, but it must be able to share a file with the next */
#include "sim/placement.h"
#include "support/play.h"
#include "support/testing.h"
#include "world/ground.h"

#include <stdio.h>

enum { SIDE = 7, LAYOUTS = 30, PATIENCE_TICKS = 1200 };

static void assert_in_the_open(const Level *level, Vec3 place) {
    assert_int_not_equal(level_cell_at(level, vec3_plan(place))->kind, CELL_WALL);
    assert_between(place.z, ground_height(level, vec3_plan(place)), INFINITY);
    for (const Pillar *pillar = level->pillars; pillar < level->pillars + level->pillar_count;
         pillar++)
        assert_between(vec2_distance(vec3_plan(place), pillar->circle.center),
                       pillar->circle.radius, INFINITY);
}

/* The first item must get there without a jump, and through nothing. */
static bool carry_until(Play *play, EventType type) {
    const Item *load = play->game.items;
    while (play->counts[type] == 0 && play->game.tick < PATIENCE_TICKS) {
        Vec3 before = load->position;
        play_tick(play, (Command){0});
        assert_in_the_open(&play->level, load->position);
        assert_vec3_near(load->position, before, 0.4);
    }
    return play->counts[type] > 0;
}

/* The middle cell is left as plain floor, for the crane, and so is the first, for the player. */
static void write_layer(char text[SIDE * (SIDE + 1) + 1], const char glyphs[8], Random *random) {
    for (int cell = 0; cell < SIDE * SIDE; cell++) {
        *text++ = glyphs[cell == 0 || cell == SIDE * SIDE / 2 ? 0 : random_below(random, 8)];
        if (cell % SIDE == SIDE - 1) *text++ = '\n';
    }
    *text = 0;
}

static Vec2 any_place(Random *random) {
    float x = random_between(random, 1, SIDE);
    return vec2(x, random_between(random, 0, SIDE));
}

/* Among walls, pillars and steps, and with a load that the crane will move. */
static void start_yard(Play *play, Random *random, const char *load, DeliveryKind kind) {
    for (;; play_free(play)) {
        char grid[SIDE * (SIDE + 1) + 1], floors[sizeof grid], keys[64] = "";
        write_layer(grid, "......#O", random);
        write_layer(floors, "22222035", random);
        Vec2 from = any_place(random), to = any_place(random);
        if (kind == DELIVERY_ONCE) snprintf(keys, sizeof keys, "to_x=%f to_y=%f", to.x, to.y);
        play_start(
            play,
            "ceiling_height = 2\n%s[floor]\n%s[things]\ncrane 3.5 3.5 reach=4 %s\n%s %f %f\nplayer 0.3 0.3",
            grid, floors, keys, load, from.x, from.y);
        if (play->game.deliveries->kind == kind) return;
    }
}

TEST(a_load_goes_round_walls_and_over_steps_to_its_planned_place) {
    Random random = {1};
    for (int layout = 0; layout < LAYOUTS; layout++) {
        Play play;
        start_yard(&play, &random, layout % 2 ? "crate" : "red_key",
                   layout % 6 == 1 ? DELIVERY_SHUTTLE : DELIVERY_ONCE);
        if (!carry_until(&play, EVENT_RELEASE))
            fail_msg("it never arrives in\n%s", play.level.text);
        assert_vec3_near(play.game.items->position, play.game.deliveries->to, 0);
        play_free(&play);
    }
}

/* The player comes there this long after the key is grabbed. False if it is not owed there. */
static bool is_served_at(Play *play, Vec2 place, const char *wait) {
    placement_put_player(&play->game, (Stance){.place = {3.5f, 2.9f}});
    play_until(play, EVENT_GRAB, 300);
    play_script(play, wait);
    placement_put_player(&play->game, (Stance){.place = place});
    play_script(play, "10"); /* to be eased out of any step */
    if (play->counts[EVENT_PICKUP] > 0 ||
        !delivery_hands_to(&play->level, play->game.deliveries, play->game.player.position))
        return false;
    if (!carry_until(play, EVENT_PICKUP))
        fail_msg("no key at %g %g in\n%s", place.x, place.y, play->level.text);
    return true;
}

TEST(a_key_comes_to_whoever_is_promised_it) {
    Random random = {2};
    for (int served = 0; served < LAYOUTS;) {
        Play play;
        start_yard(&play, &random, "red_key", DELIVERY_HAND_OVER);
        Vec2 key = vec3_plan(play.game.items->position);
        served +=
            is_served_at(&play, vec2_lerp(key, any_place(&random), served % 2 ? 0.1f : 1), "40");
        play_free(&play);
    }
}

TEST(a_key_comes_though_the_claw_stops_short_or_the_player_is_hidden) {
    Play play;
    play_start(&play, "ceiling_height = 2\n.O.#...\n.......\n#.O....\n....#O.\n.O.....\n"
                      "[floor]\n2232222\n3032205\n5223552\n0032203\n0222022\n"
                      "[things]\ncrane 3.5 3.5 reach=4\nred_key 3.265513 4.476321\nplayer 0.3 0.3");
    assert_true(is_served_at(&play, vec2(2.46f, 1.06f), "40"));
    play_free(&play);
    play_start(&play, "ceiling_height = 2\n" PLAY_ROOM
                      "crane 2 2 reach=5\nred_key 5.8 2.4\npillar 5.1 2 radius=0.2\nplayer 2 5");
    assert_true(is_served_at(&play, vec2(5.8f, 2), "100"));
    play_free(&play);
}

TEST(a_key_is_not_set_down_on_the_face_of_a_wall) {
    Play play;
    play_start(&play, "@...#\n[floor]\n11110\n[things]\ncrane 2.5 0.5 to_x=4\nred_key 3.2 0.5");
    assert_true(carry_until(&play, EVENT_RELEASE));
    assert_between(play.game.items->position.x, 3.9, 3.96);
    play_free(&play);
}

TEST(a_crate_is_not_promised_a_place_that_a_wide_tank_or_another_crate_has) {
    const char *rivals[] = {"tank 5.6 4.6 radius=1.3", "crane 6 4 to_x=4 to_y=4\ncrate 6 6"};
    for (int index = 0; index < COUNT_OF(rivals); index++) {
        Play play;
        play_start(&play,
                   "ceiling_height = 3\n" PLAY_ROOM
                   "%s\ncrane 2 4 reach=3 to_x=4.3 to_y=4\ncrate 2 2\nplayer 1.5 6.5",
                   rivals[index]);
        play_script(&play, "600");
        assert_int_equal(play.counts[EVENT_RELEASE], index + 1);
        play_free(&play);
    }
}

TEST(a_key_lies_on_a_lift_that_has_sunk_since_the_plan) {
    Play play;
    play_start(
        &play,
        "ceiling_height = 3\n@..L\n[floor]\n8888\n[legend]\nL = lift to=0 once=yes waits=go\n"
        "[things]\ncrane 1.5 0.5 to_x=3.5\nred_key 2.5 0.5\ntrigger 0.5 0.5 sends=go");
    assert_true(play_until(&play, EVENT_RELEASE, PATIENCE_TICKS));
    play_script(&play, "120");
    assert_vec3_near(play.game.items->position, vec3(3.5f, 0.5f, 0), 0);
    play_free(&play);
}

TEST(only_eight_cranes_in_a_cell_work) {
    Play play;
    play_start(&play, PLAY_ROOM
               "crane 4.1 4\ncrane 4.1 4\ncrane 4.1 4\ncrane 4.1 4\ncrane 4.1 4\ncrane 4.1 4\n"
               "crane 4.1 4\ncrane 4.2 4\ncrane 4.3 4\nred_key 6 4\nplayer 2 2");
    assert_ptr_equal(play.game.deliveries[9].crane, &play.level.things[7]);
    play_free(&play);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_load_goes_round_walls_and_over_steps_to_its_planned_place),
        cmocka_unit_test(a_key_comes_to_whoever_is_promised_it),
        cmocka_unit_test(a_key_comes_though_the_claw_stops_short_or_the_player_is_hidden),
        cmocka_unit_test(a_key_is_not_set_down_on_the_face_of_a_wall),
        cmocka_unit_test(a_crate_is_not_promised_a_place_that_a_wide_tank_or_another_crate_has),
        cmocka_unit_test(a_key_lies_on_a_lift_that_has_sunk_since_the_plan),
        cmocka_unit_test(only_eight_cranes_in_a_cell_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
