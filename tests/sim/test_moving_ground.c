/* Lifts and push walls: what is walked on, shot at and drawn must be one thing while it moves. */
#include "support/levels.h"
#include "support/play.h"
#include "support/studio.h"
#include "support/testing.h"
#include "world/cast.h"
#include "world/door.h"
#include "world/ground.h"

/* A lift in column 3 joins the floor in the west to a ledge in the east. */
#define SHAFT                                                                                      \
    "ceiling_height = 3\n[grid]\n#######\n#..L..#\n#######\n[floor]\n#######\n#000cc#\n#######\n"  \
    "[legend]\nL = lift to=1.5 %s\n[things]\n%s\n"
#define LOW_LANDING "player 2.5 1.5"

#define FALSE_WALL "[grid]\n#######\n#.....#\n###%c###\n#.....#\n#######\n[legend]\n%s\n[things]\n"
#define PUSH_WALL 'P', "P = pushwall"

static float shaft_height(const Play *play) {
    return ground_height(play->game.level, vec2(3.5f, 1.5f));
}

TEST(a_lift_carries_the_player_smoothly_to_the_ledge) {
    Play play;
    play_start(&play, SHAFT, "", LOW_LANDING);
    play_script(&play, "18 forward");
    assert_true(play_until(&play, EVENT_LIFT_START, 60));
    const Player *player = &play.game.player;
    for (int tick = 0; tick < 200 && play.counts[EVENT_LIFT_STOP] == 0; tick++) {
        play_tick(&play, (Command){0});
        assert_near(player->position.z, shaft_height(&play), 0);
        assert_between(player->eye_z - player->previous_eye_z, 0, 0.04);
    }
    play_script(&play, "60 forward");
    assert_near(player->position.z, 1.5, 0);
    assert_between(player->position.x, 5, 6);
    assert_near(ground_height(&play.level, vec2(3.5f, 1.5f)), 0, 0); /* the map is not touched */
    play_free(&play);
}

TEST(a_lift_comes_to_the_landing_where_the_player_waits) {
    Play play;
    play_start(&play, SHAFT, "", LOW_LANDING);
    assert_false(play_until(&play, EVENT_LIFT_START, 600));
    play_free(&play);
    play_start(&play, SHAFT, "", "player 4.5 1.5");
    assert_true(play_until(&play, EVENT_LIFT_STOP, 200));
    assert_near(shaft_height(&play), 1.5, 0);
    assert_false(play_until(&play, EVENT_LIFT_START, 600));
    play_free(&play);
}

TEST(one_who_stays_aboard_is_taken_back_unless_it_goes_once) {
    Play play;
    for (int once = 0; once < 2; once++) {
        play_start(&play, SHAFT, once ? "once=yes" : "", "player 3.5 1.5");
        assert_true(play_until(&play, EVENT_LIFT_STOP, 200));
        assert_false(play_until(&play, EVENT_LIFT_START, 240));
        assert_int_equal(play_until(&play, EVENT_LIFT_STOP, 200), !once);
        assert_near(play.game.player.position.z, once ? 1.5 : 0, 0);
        play_free(&play);
    }
}

TEST(a_bridge_waits_for_its_signal_and_brings_up_what_lies_on_it) {
    Play play;
    play_start(&play, SHAFT, "waits=up once=yes",
               "player 2.5 1.5 facing=west\ntrigger 1.5 1.5 sends=up\nred_key 3.5 1.5");
    assert_false(play_until(&play, EVENT_LIFT_START, 100));
    play_script(&play, "20 forward\n120");
    assert_near(play.game.items[0].position.z, 1.5, 0);
    Hit hit = cast_line(play.game.level, NULL, vec3(1.5f, 1.5f, 1), vec3(5.5f, 1.5f, 1));
    assert_near(hit.point.x, 3, 1e-4);
    play_free(&play);
}

TEST(machines_keep_off_a_lift) {
    Play play;
    play_start(&play, "ceiling_height = 3\n[grid]\n#@..L.h#\n[legend]\nL = lift to=1\n"
                      "h = hound alert=yes facing=west\n");
    for (int tick = 0; tick < 600; tick++) {
        play_tick(&play, (Command){0});
        assert_between(play.game.actors[0].pose.position.x, 5.2, 7);
    }
    play_free(&play);
}

TEST(a_shut_push_wall_is_walked_along_and_shot_as_a_wall) {
    Play wall, fake;
    play_start(&wall, FALSE_WALL "player 1.5 1.5 facing=40", '#', "");
    play_start(&fake, FALSE_WALL "player 1.5 1.5 facing=40", PUSH_WALL);
    for (int tick = 0; tick < 120; tick++) {
        const Command command = {.buttons = BUTTON_FORWARD | BUTTON_FIRE};
        play_tick(&wall, command);
        play_tick(&fake, command);
        assert_vec3_near(fake.game.player.position, wall.game.player.position, 0);
        assert_vec3_near(fake.latest[EVENT_IMPACT].position, wall.latest[EVENT_IMPACT].position, 0);
    }
    assert_between(fake.game.player.position.x, 4.5, 6);
    play_free(&wall);
    play_free(&fake);
}

TEST(a_push_wall_sinks_back_before_it_slides) {
    Play play;
    play_start(&play, FALSE_WALL "player 3.5 1.5 facing=south", PUSH_WALL);
    const float openings[] = {0, 0.25f, 0.5f, 0.7f, 0.8f}, stops[] = {2, 2.25f, 2.5f, 2.5f, 4};
    for (int index = 0; index < COUNT_OF(openings); index++) {
        Hit hit =
            cast_line(&play.level, &openings[index], vec3(3.5f, 1.5f, 0.5f), vec3(3.5f, 5, 0.5f));
        assert_near(hit.point.y, stops[index], 1e-4);
    }
    play_script(&play, "1 use\n200 forward");
    assert_between(play.game.player.position.y, 3.5, 4);
    play_free(&play);
}

static Studio *open_false_wall(char glyph, const char *legend) {
    char text[256];
    snprintf(text, sizeof text,
             FALSE_WALL "player 1.6 1.3 facing=30\nlight 2.5 1.5\nlight 3.5 3.5 color=red", glyph,
             legend);
    return studio_open(level_from_text(text), (RendererOptions){0});
}

TEST(a_shut_push_wall_gives_nothing_away_in_the_picture) {
    Studio *wall = open_false_wall('#', ""), *fake = open_false_wall(PUSH_WALL);
    Image truth = studio_draw(wall, studio_view(wall), 320, 180);
    Image seen = studio_draw(fake, studio_view(fake), 320, 180);
    int different = 0;
    for (int index = 0; index < truth.width * truth.height; index++)
        different += ((truth.pixels[index] ^ seen.pixels[index]) & 0xffffff) != 0;
    assert_int_equal(different, 0);
    studio_close(wall);
    studio_close(fake);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lift_carries_the_player_smoothly_to_the_ledge),
        cmocka_unit_test(a_lift_comes_to_the_landing_where_the_player_waits),
        cmocka_unit_test(one_who_stays_aboard_is_taken_back_unless_it_goes_once),
        cmocka_unit_test(a_bridge_waits_for_its_signal_and_brings_up_what_lies_on_it),
        cmocka_unit_test(machines_keep_off_a_lift),
        cmocka_unit_test(a_shut_push_wall_is_walked_along_and_shot_as_a_wall),
        cmocka_unit_test(a_push_wall_sinks_back_before_it_slides),
        cmocka_unit_test(a_shut_push_wall_gives_nothing_away_in_the_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
