#include "math/angle.h"
#include "support/play.h"
#include "support/testing.h"

#define HOLDING "hold=yes alert=yes"

/* One of the eight ways to turn and mirror the room. */
static Vec2 placed(int layout, float x, float y) {
    Vec2 offset = vec2(x - 4, layout < 4 ? y - 4 : 4 - y);
    return vec2_add(vec2(4, 4), vec2_rotate(offset, angle_direction(90.0f * layout)));
}

static float least_distance(Event shot, Vec2 point) {
    Vec2 direction = vec2_normalize(vec3_plan(shot.direction));
    return fabsf(vec2_cross(direction, vec2_subtract(point, vec3_plan(shot.position))));
}

static void assert_grazing_hit(Play *play, Circle edge) {
    assert_true(play_until(play, EVENT_FIRE, 120));
    assert_int_equal(play->latest[EVENT_FIRE].detail, AIM_TANGENT);
    assert_between(least_distance(play->latest[EVENT_FIRE], edge.center) - edge.radius, 0.03, 0.08);
    assert_true(play_until(play, EVENT_HURT, 60));
    assert_int_equal(play->game.player.health, 88);
    play_free(play);
}

TEST(the_showcase_maps_hit_the_shoulder) {
    const char *paths[] = {"maps/shoulder.map", "maps/gunner.map"};
    for (int index = 0; index < COUNT_OF(paths); index++) {
        Play play;
        play_start_file(&play, paths[index]);
        assert_grazing_hit(&play, (Circle){{4, 4}, 0.5f});
    }
}

TEST(the_tangent_shot_works_turned_and_mirrored) {
    for (int layout = 0; layout < 8; layout++) {
        Vec2 gunner = placed(layout, 1.5f, 4), player = placed(layout, 6.5f, 4.93f);
        Play play;
        play_start(&play, PLAY_ROOM "gunner %f %f " HOLDING "\npillar 4 4 radius=0.5\nplayer %f %f",
                   gunner.x, gunner.y, player.x, player.y);
        assert_grazing_hit(&play, (Circle){{4, 4}, 0.5f});
    }
}

TEST(it_takes_the_far_tangent_when_a_second_pillar_shuts_the_near_one) {
    Play play;
    play_start(&play, PLAY_ROOM "gunner 1.5 4 " HOLDING "\npillar 5.5 4 radius=0.1\n"
                                "pillar 4 4.35 radius=0.3\nplayer 6.5 4.03");
    assert_grazing_hit(&play, (Circle){{5.5f, 4}, 0.1f});
}

TEST(it_shoots_past_the_corner_of_a_wall) {
    Play play;
    play_start(&play, "########\n#..#...#\n#..#...#\n#......#\n########\n[things]\n"
                      "gunner 1.5 3.5 " HOLDING "\nplayer 6.5 2.4");
    assert_grazing_hit(&play, (Circle){{4, 3}, 0});
}

/* How far the body sticks out of the pillar's shadow; worked out with angles, not tangents. */
static double exposure(Vec2 muzzle, Circle pillar, Vec2 player) {
    Vec2 to_pillar = vec2_subtract(pillar.center, muzzle),
         to_player = vec2_subtract(player, muzzle);
    double apart = fabsf(atan2f(vec2_cross(to_pillar, to_player), vec2_dot(to_pillar, to_player)));
    double shadow = asinf(pillar.radius / vec2_length(to_pillar));
    return 0.25 + vec2_length(to_player) * sin(apart - shadow);
}

TEST(the_hidden_are_safe_and_the_exposed_are_hit) {
    Random random = {5};
    int hidden = 0, exposed = 0;
    for (int layout = 0; layout < 400; layout++) {
        Circle pillar = {{4, 4}, random_between(&random, 0.2f, 0.9f)};
        Vec2 axis = angle_direction(random_between(&random, 0, 360));
        Vec2 gunner = vec2_along(pillar.center, axis, -random_between(&random, 1.8f, 2.6f));
        Vec2 player = vec2_along(pillar.center, axis, random_between(&random, 1.2f, 2.2f));
        player = vec2_along(player, vec2_right(axis), random_between(&random, -1.4f, 1.4f));
        Play play;
        play_start(&play, PLAY_ROOM "gunner %f %f " HOLDING "\npillar 4 4 radius=%f\nplayer %f %f",
                   gunner.x, gunner.y, pillar.radius, player.x, player.y);
        bool hurt = play_until(&play, EVENT_HURT, 200);
        double shown = exposure(gunner, pillar, player);
        if (shown <= 0) assert_int_equal(play.counts[EVENT_FIRE], 0);
        if (shown > 0.09) assert_true(hurt);
        assert_int_equal(play.counts[EVENT_FIRE] > 0, hurt);
        hidden += shown <= 0;
        exposed += shown > 0.09;
        play_free(&play);
    }
    assert_between(hidden, 100, 300);
    assert_between(exposed, 100, 300);
}

TEST(every_shot_is_announced_along_its_true_line) {
    Play play;
    play_start_file(&play, "maps/shoulder.map");
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        play_restart(&play, (GameOptions){.skill = skill});
        assert_true(play_until(&play, EVENT_AIM, 60));
        Actor announcing = play.game.actors[0];
        assert_true(announcing.laser);
        assert_true(play_until(&play, EVENT_FIRE, 60));
        assert_between(play.game.tick - play.latest_tick[EVENT_AIM], 18, 36);
        assert_vec3_near(play.latest[EVENT_FIRE].position, vec3(1.5f, 4, 0.5f), 0);
        assert_true(play_until(&play, EVENT_IMPACT, 60));
        assert_vec3_near(play.latest[EVENT_IMPACT].position,
                         vec3_along(announcing.muzzle, announcing.aim, announcing.laser_length),
                         1e-3);
    }
    play_free(&play);
}

TEST(a_late_sidestep_dodges_even_at_close_range) {
    Play play;
    play_start(&play, PLAY_ROOM "player 3 4\ngunner 4 4 facing=180 " HOLDING);
    assert_true(play_until(&play, EVENT_AIM, 60));
    play_script(&play, "19\n15 left\n30");
    assert_int_equal(play.counts[EVENT_FIRE], 1);
    assert_int_equal(play.game.player.health, 100);
    play_free(&play);
}

TEST(it_aims_up_and_down_hills) {
    for (int uphill = 0; uphill < 2; uphill++) {
        Play play;
        play_start(&play,
                   "########\n#......#\n########\n[floor]\n########\n#0>>>>g#\n########\n"
                   "[things]\ngunner %f 1.5 " HOLDING "\nplayer %f 1.5",
                   uphill ? 2.5 : 5.5, uphill ? 5.5 : 2.5);
        assert_true(play_until(&play, EVENT_HURT, 150));
        assert_near(play.latest[EVENT_FIRE].direction.z, uphill ? 0.4472 : -0.4472, 1e-3);
        play_free(&play);
    }
}

TEST(it_covers_the_edge_where_you_hid_and_then_flanks) {
    Play play;
    play_start(&play, PLAY_ROOM
               "gunner 1.5 4 alert=yes\npillar 4 4 radius=0.6\nplayer 5.5 5.3 facing=270");
    const Actor *gunner = &play.game.actors[0];
    assert_true(play_until(&play, EVENT_AIM, 60));
    play_script(&play, "22 forward\n30");
    assert_int_equal(gunner->state, STATE_COVER);
    assert_true(gunner->laser);
    Event laser = {.position = gunner->muzzle, .direction = gunner->aim};
    assert_between(least_distance(laser, vec2(4, 4)), 0.63, 0.68);
    assert_between(gunner->aim.y, 0.1, 1);
    assert_int_equal(play.counts[EVENT_FIRE], 0);
    assert_true(play_until(&play, EVENT_HURT, 400));
    assert_between(gunner->pose.position.y, 1, 3.9);
    play_free(&play);
}

static bool wakes(const char *map, const char *script) {
    Play play;
    play_start(&play, "%s", map);
    play_script(&play, script);
    bool awake = play.counts[EVENT_ALERT] == 1;
    play_free(&play);
    return awake;
}

TEST(it_sees_ahead_and_hears_round_corners_but_not_through_walls) {
    assert_true(wakes(PLAY_ROOM "player 2 2\ngunner 5 5 facing=200", "7"));
    assert_false(wakes(PLAY_ROOM "player 2 2\ngunner 5 5 facing=20", "60"));
    assert_false(wakes("#####\n#@#g#\n#...#\n#####", "60"));
    assert_true(wakes("#####\n#@#g#\n#...#\n#####", "1 fire"));
    assert_false(wakes("#####\n#@#g#\n#.#.#\n#####", "60 fire"));
    assert_false(wakes("#####\n#@#g#\n#.D.#\n#####", "60 fire"));
}

TEST(a_hit_spoils_its_aim_but_steady_fire_does_not_pin_it) {
    Play play;
    play_start(&play, PLAY_ROOM "player 2 4\ngunner 5 4 facing=180 " HOLDING);
    play.game.actors[0].health = 1000;
    assert_true(play_until(&play, EVENT_AIM, 60));
    play_script(&play, "1 fire");
    assert_int_equal(play.game.actors[0].state, STATE_FLINCH);
    assert_false(play.game.actors[0].laser);
    play_script(&play, "100 fire");
    assert_int_equal(play.game.player.health, 88);
    play_free(&play);
}

TEST(it_chases_through_plain_doors_only) {
    for (int locked = 0; locked < 2; locked++) {
        Play play;
        play_start(&play,
                   "#########\n#@#.....#\n#.#.###.#\n#.%c.#...#\n#########\n[things]\n"
                   "gunner 5.5 3.5 alert=yes",
                   locked ? 'R' : 'D');
        assert_int_equal(play_until(&play, EVENT_HURT, 2000), !locked);
        if (locked) assert_int_equal(play.game.actors[0].state, STATE_IDLE);
        play_free(&play);
    }
}

TEST(it_finds_its_way_round_props) {
    Play play;
    play_start(&play, PLAY_ROOM "player 1.5 4\ngunner 6.5 4 alert=yes passive=yes\n"
                                "crate 4 4\ncrate 4 4.6\ncrate 4 3.4\ncrate 4.5 5\ncrate 4.5 3");
    play_script(&play, "900");
    assert_between(vec3_distance(play.game.actors[0].pose.position, play.game.player.position), 0.5,
                   1);
    assert_int_equal(play.counts[EVENT_AIM], 0);
    play_free(&play);
}

TEST(a_crowd_keeps_apart_and_gets_through_a_door) {
    Play play;
    play_start(
        &play,
        "###########\n#....#gggg#\n#....#gggg#\n#....Dgggg#\n#....#....#\n#@...#....#\n###########");
    play_restart(&play, (GameOptions){.god = true});
    for (int index = 0; index < play.game.actor_count; index++) {
        play.game.actors[index].senses.awake = true;
        play.game.actors[index].passive = true;
    }
    for (int tick = 0; tick < 2400; tick++) {
        play_tick(&play, (Command){0});
        for (int a = 0; a < play.game.actor_count; a++)
            for (int b = 0; b < a; b++)
                assert_between(vec3_distance(play.game.actors[a].pose.position,
                                             play.game.actors[b].pose.position),
                               0.498, 20);
    }
    for (int index = 0; index < play.game.actor_count; index++)
        assert_between(play.game.actors[index].pose.position.x, 1, 5);
    play_free(&play);
}

TEST(it_watches_a_corner_once_and_then_comes_round_it) {
    Play play;
    play_start(&play, "########\n#..#...#\n#..#...#\n#......#\n########\n[things]\n"
                      "gunner 1.5 3.5 alert=yes\nplayer 5.5 3.2 facing=270");
    assert_true(play_until(&play, EVENT_AIM, 60));
    play_script(&play, "25 forward run\n100");
    assert_int_equal(play.game.actors[0].state, STATE_COVER);
    play_script(&play, "20");
    assert_int_equal(play.game.actors[0].state, STATE_CHASE);
    assert_true(play_until(&play, EVENT_HURT, 200));
    play_free(&play);
}

TEST(machines_placed_on_one_spot_come_apart) {
    Play play;
    play_start(&play, PLAY_ROOM "player 1.5 1.5\ngunner 5 5\ngunner 5 5\ngunner 5 5");
    play_script(&play, "60");
    for (int index = 0; index < 3; index++)
        assert_between(vec3_distance(play.game.actors[index].pose.position,
                                     play.game.actors[(index + 1) % 3].pose.position),
                       0.498, 1.1);
    play_free(&play);
}

TEST(in_a_great_fight_every_bolt_is_accounted_for) {
    char things[12000] = "";
    for (int index = 0, length = 0; index < 240; index++) {
        Vec2 spot = vec2_along(vec2(4, 4), angle_direction(index * 137.5f), 1 + index / 140.0f);
        length += snprintf(things + length, sizeof things - length,
                           index % 4 ? "barrel %.3f %.3f\n" : "gunner %.3f %.3f " HOLDING "\n",
                           spot.x, spot.y);
    }
    Play play;
    play_start(&play, PLAY_ROOM "player 4 4\n%s", things);
    play_restart(&play, (GameOptions){.skill = SKILL_HARD, .god = true});
    play_script(&play, "300");
    assert_between(play.counts[EVENT_FIRE], 50, 1000);
    assert_int_equal(play.counts[EVENT_FIRE], play.counts[EVENT_IMPACT] + play.game.bolt_count);
    play_script(&play, "1 look=-10\n400 fire turn=360");
    assert_int_equal(play.counts[EVENT_EXPLOSION], 180);
    assert_int_equal(play.counts[EVENT_DEATH], 60);
    play_free(&play);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_showcase_maps_hit_the_shoulder),
        cmocka_unit_test(the_tangent_shot_works_turned_and_mirrored),
        cmocka_unit_test(it_takes_the_far_tangent_when_a_second_pillar_shuts_the_near_one),
        cmocka_unit_test(it_shoots_past_the_corner_of_a_wall),
        cmocka_unit_test(the_hidden_are_safe_and_the_exposed_are_hit),
        cmocka_unit_test(every_shot_is_announced_along_its_true_line),
        cmocka_unit_test(a_late_sidestep_dodges_even_at_close_range),
        cmocka_unit_test(it_aims_up_and_down_hills),
        cmocka_unit_test(it_covers_the_edge_where_you_hid_and_then_flanks),
        cmocka_unit_test(it_sees_ahead_and_hears_round_corners_but_not_through_walls),
        cmocka_unit_test(a_hit_spoils_its_aim_but_steady_fire_does_not_pin_it),
        cmocka_unit_test(it_chases_through_plain_doors_only),
        cmocka_unit_test(it_finds_its_way_round_props),
        cmocka_unit_test(a_crowd_keeps_apart_and_gets_through_a_door),
        cmocka_unit_test(it_watches_a_corner_once_and_then_comes_round_it),
        cmocka_unit_test(machines_placed_on_one_spot_come_apart),
        cmocka_unit_test(in_a_great_fight_every_bolt_is_accounted_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
