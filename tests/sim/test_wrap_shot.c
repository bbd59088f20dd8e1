#include "math/angle.h"
#include "sim/bolts.h"
#include "sim/sling.h"
#include "support/play.h"
#include "support/testing.h"

#define PILLAR "pillar 4 4 radius=0.5\n"
#define STILL "hold=yes passive=yes\n"
#define HIDDEN_GUNNER PLAY_ROOM "gunner 6.5 4 " STILL PILLAR "player 1.5 4\n"
enum { DAMAGE = 7 };

static Course plan(const Play *play) {
    return wrap_shot_at_player(&play->game, 1, play->game.actors[0].muzzle);
}

static Course plan_with(const char *things) {
    Play play;
    play_start(&play, PLAY_ROOM "gunner 1.5 4 " STILL PILLAR "%s", things);
    Course course = plan(&play);
    play_free(&play);
    return course;
}

TEST(a_plan_takes_the_shorter_side_unless_that_is_shut) {
    assert_int_equal(plan_with("player 6.5 4.2").side, SIDE_RIGHT);
    assert_int_equal(plan_with("player 6.5 3.8").side, SIDE_LEFT);
    assert_int_equal(plan_with("player 6.5 4.2\npillar 4 4.8 radius=0.25").side, SIDE_LEFT);
    assert_int_equal(plan_with("player 6.5 4.2\nbottles 4 4.7").side, SIDE_LEFT);
    assert_near(plan_with("player 6.5 4\nbottles 4 4.7\nbottles 4 3.3").length, 0, 0);
    assert_false(plan_with("player 5 6.5").wraps);
    assert_between(plan_with("player 5 6.5").length, 4.3, 4.31);
}

TEST(there_is_no_way_round_a_wall) {
    Play play;
    play_start(&play, "#######\n#.....#\n#g.#.@#\n#.....#\n#######\n");
    assert_near(plan(&play).length, 0, 0);
    play_free(&play);
}

static void launch(Play *play, Course course, float speed) {
    bolts_launch_along(&play->game, 1, (BoltType){BOLT_ORB, speed, DAMAGE}, &course);
}

TEST(a_bolt_hugs_any_pillar_at_any_speed_without_touching_it) {
    const float radii[] = {0.1f, 0.35f, 2}, speeds[] = {2, 11, 90};
    for (int index = 0; index < 9; index++) {
        Play play;
        play_start(&play, PLAY_ROOM "gunner 1.5 4 " STILL "pillar 4 4 radius=%f\nplayer 6.4 4",
                   radii[index / 3]);
        launch(&play, plan(&play), speeds[index % 3]);
        assert_true(play_until(&play, EVENT_IMPACT, BOLT_LIFE_TICKS));
        assert_int_equal(play.game.player.health, 100 - DAMAGE);
        assert_int_equal(play.counts[EVENT_WRAP], 1);
        float passed = vec2_distance(vec3_plan(play.latest[EVENT_WRAP].position), vec2(4, 4));
        assert_between(passed - radii[index / 3], BOLT_RADIUS, 0.08);
        play_free(&play);
    }
}

static HitKind what_stops_it(const char *map) {
    Play play;
    play_start(&play, "%s", map);
    launch(&play,
           wrap_round(vec3(1.5f, 2.5f, 0.5f), (Circle){{3, 2.5f}, 0.5f}, SIDE_LEFT,
                      vec3(6.5f, 2.5f, 0.5f)),
           40);
    assert_true(play_until(&play, EVENT_IMPACT, 60));
    HitKind kind = play.latest[EVENT_IMPACT].detail;
    assert_int_equal(play.game.player.health, 100);
    play_free(&play);
    return kind;
}

#define HALL(middle) "########\n#....#.#\n#g..." middle "@#\n#....#.#\n########\n"

TEST(whatever_stands_on_a_course_stops_the_bolt) {
    assert_int_equal(what_stops_it(HALL("#")), HIT_WALL);
    assert_int_equal(what_stops_it(HALL("D")), HIT_DOOR);
    assert_int_equal(what_stops_it(HALL(".") "[things]\npillar 3 1.95 radius=0.1"), HIT_PILLAR);
    assert_int_equal(what_stops_it(HALL(".") "[things]\nbottles 3 1.9"), HIT_NOTHING);
    assert_int_equal(
        what_stops_it(HALL(".") "[floor]\n########\n#......#\n#0>>8..#\n#......#\n########\n"),
        HIT_GROUND);
}

static SlingShot preview(const Play *play, float facing) {
    return sling_course(&play->game, player_eye(&play->game.player), angle_aim(facing, 0));
}

/* The pillar's edges are 11.5 degrees to either side. */
TEST(the_sling_wraps_only_when_it_grazes) {
    Play play;
    play_start(&play, HIDDEN_GUNNER);
    for (int side = SIDE_LEFT; side <= SIDE_RIGHT; side += 2) {
        for (int degrees = 7; degrees <= 17; degrees++) {
            SlingShot shot = preview(&play, side * degrees);
            assert_true(shot.course.wraps);
            assert_int_equal(shot.course.side, side);
            assert_int_equal(shot.target, 1);
        }
        assert_false(preview(&play, side * 3).course.wraps);
        assert_false(preview(&play, side * 21).course.wraps);
    }
    assert_near(preview(&play, 0).course.length, 2 - BOLT_RADIUS, 1e-3);
    assert_int_equal(preview(&play, 0).target, ID_NOBODY);
    play_free(&play);
}

TEST(the_sling_flies_straight_with_nothing_to_wrap_to) {
    const char *things[] = {"", "gunner 6.5 1.5 " STILL, "crane 6.5 4\n",
                            "gunner 6.5 4 " STILL "pillar 5.4 4.3 radius=0.2\n",
                            "gunner 6.5 4 " STILL "gunner 6 5.3 " STILL};
    for (int index = 0; index < COUNT_OF(things); index++) {
        Play play;
        play_start(&play, PLAY_ROOM "%s" PILLAR "player 1.5 4", things[index]);
        assert_false(preview(&play, 15).course.wraps);
        play_free(&play);
    }
}

TEST(the_sling_lands_where_its_preview_ends) {
    Random random = {3};
    int wrapped = 0;
    for (int round = 0; round < 200; round++) {
        Vec2 axis = angle_direction(random_between(&random, 0, 360));
        Vec2 player = vec2_along(vec2(4, 4), axis, -random_between(&random, 1, 2.6f));
        Vec2 gunner = vec2_along(vec2(4, 4), axis, random_between(&random, 1, 2.6f));
        float facing = angle_of(axis) + random_between(&random, -30, 30);
        Play play;
        play_start(&play, PLAY_ROOM "gunner %f %f " STILL PILLAR "player %f %f", gunner.x, gunner.y,
                   player.x, player.y);
        SlingShot shot = preview(&play, facing);
        sling_shoot(&play.game, player_eye(&play.game.player), angle_aim(facing, 0), DAMAGE);
        assert_int_equal(play.game.events[0].detail, shot.course.wraps ? AIM_WRAP : AIM_DIRECT);
        assert_true(play_until(&play, EVENT_IMPACT, BOLT_LIFE_TICKS));
        assert_vec3_near(play.latest[EVENT_IMPACT].position,
                         wrap_point(&shot.course, shot.course.length), 0.1);
        assert_int_equal(play.game.player.hits, shot.course.wraps);
        assert_int_equal(play.game.actors[0].health, shot.course.wraps ? 30 - DAMAGE : 30);
        wrapped += shot.course.wraps;
        play_free(&play);
    }
    assert_between(wrapped, 50, 150);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_plan_takes_the_shorter_side_unless_that_is_shut),
        cmocka_unit_test(there_is_no_way_round_a_wall),
        cmocka_unit_test(a_bolt_hugs_any_pillar_at_any_speed_without_touching_it),
        cmocka_unit_test(whatever_stands_on_a_course_stops_the_bolt),
        cmocka_unit_test(the_sling_wraps_only_when_it_grazes),
        cmocka_unit_test(the_sling_flies_straight_with_nothing_to_wrap_to),
        cmocka_unit_test(the_sling_lands_where_its_preview_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
