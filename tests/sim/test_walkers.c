/* What the gunner and the hound share, on seeded random ground. */
#include "math/angle.h"
#include "render/figure/gunner_body.h"
#include "render/figure/hound_body.h"
#include "sim/machines/hound.h"
#include "support/grounds.h"
#include "support/testing.h"
#include "world/ground.h"

#include <stdio.h>

#define WALKER "alert=yes passive=yes"
#define LANE(row) "##########\n#" row "#\n##########\n"

static const char *const walkers[] = {"gunner", "hound"};

static Vec3 up_of(Pose pose) { return quaternion_rotate(pose.tilt, VEC3_UP); }

static Vec2 home_of(const Actor *actor, int foot) {
    float side = foot % 2 ? 1 : -1, end = foot < 2 ? 1 : -1;
    Vec2 home = actor->kind == THING_HOUND ? vec2(end * HOUND_HALF_LENGTH, side * HOUND_HALF_WIDTH)
                                           : vec2(0, side * 0.065f);
    return vec2_add(vec3_plan(actor->pose.position),
                    vec2_rotate(home, angle_direction(actor->pose.facing)));
}

static void check_feet(const Play *play, const Actor *actor) {
    for (int index = 0; index < actor->foot_count; index++) {
        Foot foot = actor->pose.feet[index], before = actor->previous_pose.feet[index];
        float lift = foot.position.z - ground_height(&play->level, vec3_plan(foot.position));
        assert_between(lift, -1e-5, foot.planted ? 1e-5 : 0.45);
        if (foot.planted && before.planted) assert_vec3_near(foot.position, before.position, 0);
        assert_vec2_near(vec3_plan(foot.position), home_of(actor, index),
                         actor->kind == THING_HOUND ? 0.25 : 0.2);
    }
}

TEST(they_arrive_with_feet_planted_and_without_jitter_and_then_stand_still) {
    for (int seed = 0; seed < 60; seed++) {
        Play play;
        play_start_on_ground(&play, (GroundKind)(seed % 3), seed, walkers[seed % 2], 1, WALKER);
        const Actor *actor = play.game.actors;
        Vec3 last_turn = {0};
        while (play.game.tick < (actor->kind == THING_HOUND ? 260 : 660)) {
            play_tick(&play, (Command){0});
            check_feet(&play, actor);
            Vec3 turn = vec3_subtract(up_of(actor->pose), up_of(actor->previous_pose));
            assert_between(vec3_length(turn) / RADIANS_PER_DEGREE, 0, 4.1);
            assert_between(vec3_distance(turn, last_turn) / RADIANS_PER_DEGREE, 0, 3.3);
            last_turn = turn;
        }
        assert_vec2_near(vec3_plan(actor->pose.position), vec3_plan(play.level.start), 1.2);
        assert_vec3_near(last_turn, vec3(0, 0, 0), 1e-4);
        assert_false(play_until(&play, EVENT_STEP, 40));
        play_free(&play);
    }
}

TEST(a_standing_hound_lies_in_the_plane_of_its_feet) {
    for (int seed = 0; seed < 30; seed++) {
        Play play;
        play_start_on_ground(&play, GROUND_HILLS, seed, "hound", 1, WALKER);
        play_script(&play, "260");
        const Pose *pose = &play.game.actors[0].pose;
        Vec3 one = vec3_subtract(pose->feet[FRONT_LEFT].position, pose->feet[HIND_RIGHT].position);
        Vec3 other =
            vec3_subtract(pose->feet[FRONT_RIGHT].position, pose->feet[HIND_LEFT].position);
        assert_near(angle_between(up_of(*pose), vec3_cross(one, other)), 0, 0.1);
        play_free(&play);
    }
}

TEST(a_hound_astride_a_step_pitches_though_both_floors_are_level) {
    Play play;
    play_start(&play, LANE("@.......") "[floor]\n" LANE("00001111") "[things]\nhound 5 1.5");
    assert_vec3_near(up_of(play.game.actors[0].pose),
                     vec3_normalize(vec3(-0.125f, 0, 2 * HOUND_HALF_LENGTH)), 1e-4);
    play_free(&play);
}

/* A bit for each planted foot. */
static unsigned support_of(const Pose *pose) {
    unsigned support = 0;
    for (int foot = 0; foot < QUADRUPED_FEET; foot++)
        support |= (unsigned)pose->feet[foot].planted << foot;
    return support;
}

/* A bit for each support that it used in one second, once under way. */
static unsigned supports_used(const char *keys) {
    Play play;
    play_start(&play, "................\n[things]\nhound 1.5 0.5 %s\nplayer 15.5 0.5", keys);
    play.game.outcome = OUTCOME_WON; /* so that it does not notice the player */
    play_script(&play, "50");
    unsigned used = 0;
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        play_tick(&play, (Command){0});
        used |= 1U << support_of(&play.game.actors[0].pose);
    }
    play_free(&play);
    return used;
}

TEST(a_hound_trots_on_diagonal_pairs_and_gallops_on_front_and_hind) {
    enum { NONE = 1 << 0x0, FRONT = 1 << 0x3, HIND = 1 << 0xc, DIAGONALS = 1 << 0x6 | 1 << 0x9 };
    const unsigned telling = NONE | FRONT | HIND | DIAGONALS;
    assert_int_equal(supports_used("patrol=yes") & telling, DIAGONALS);
    assert_int_equal(supports_used(WALKER) & telling, NONE | FRONT | HIND);
}

TEST(a_running_hound_keeps_its_bones_whole_and_its_body_steady) {
    for (int seed = 0; seed < 20; seed++) {
        Play play;
        play_start_on_ground(&play, (GroundKind)(seed % 2), seed, "hound", 1, "alert=yes");
        const Poser poser = {.game = &play.game, .blend = 1};
        for (HoundBody before = hound_body(&poser, play.game.actors, true); play.game.tick < 400;) {
            play_tick(&play, (Command){0});
            HoundBody body = hound_body(&poser, play.game.actors, true);
            for (const HoundLeg *leg = body.legs; leg < body.legs + QUADRUPED_FEET; leg++) {
                assert_near(vec3_distance(leg->hip, leg->knee), HOUND_BONE, 1e-3);
                assert_near(vec3_distance(leg->knee, leg->ankle), HOUND_BONE, 1e-3);
            }
            assert_near(body.chest.position.z, before.chest.position.z, 0.16);
            before = body;
        }
        play_free(&play);
    }
}

TEST(a_walking_gunner_keeps_its_head_level_and_its_chest_where_shots_hit) {
    for (int seed = 0; seed < 12; seed++) {
        Play play;
        play_start_on_ground(&play, (GroundKind)(seed % 2), seed, "gunner", 1, WALKER);
        const Actor *gunner = play.game.actors;
        const Poser poser = {.game = &play.game, .blend = 1};
        for (GunnerBody before = gunner_body(&poser, gunner); play.game.tick < 500;) {
            play_tick(&play, (Command){0});
            GunnerBody body = gunner_body(&poser, gunner);
            assert_vec3_near(quaternion_rotate(body.head.rotation, VEC3_UP), VEC3_UP, 1e-4);
            assert_vec2_near(vec3_plan(joint_point(body.torso, vec3(0, 0, 0.13f))),
                             vec3_plan(gunner->pose.position), 0.05);
            assert_near(body.pelvis.position.z, before.pelvis.position.z, 0.1);
            before = body;
        }
        play_free(&play);
    }
}

TEST(a_patrol_paces_to_the_last_whole_cell_and_back) {
    for (int trial = 0; trial < 8; trial++) {
        float facing = 90.0f * (trial % 4), furthest = 0;
        Vec2 ahead = angle_direction(facing), start = vec2_along(vec2(4, 4), ahead, -1.5f);
        Play play;
        play_start(&play,
                   PLAY_ROOM_GRID "#@######\n"
                                  "[things]\n%s %f %f facing=%f patrol=yes",
                   walkers[trial / 4], start.x, start.y, facing);
        play.game.outcome = OUTCOME_WON; /* so that it does not notice the player */
        for (float along = 0; furthest < 1 || along > 0.3f;) {
            play_tick(&play, (Command){0});
            Vec2 offset = vec2_subtract(vec3_plan(play.game.actors[0].pose.position), start);
            along = vec2_dot(offset, ahead);
            furthest = max_float(furthest, along);
            assert_near(vec2_cross(offset, ahead), 0, 0.01);
            assert_between(play.game.tick, 0, 12 * TICKS_PER_SECOND);
        }
        assert_between(furthest, 3.7, 4);
        assert_int_equal(play.game.actors[0].state, STATE_IDLE);
        play_free(&play);
    }
}

TEST(the_graph_is_built_before_the_first_tick_and_only_for_those_that_walk) {
    for (int trial = 0; trial < 4; trial++) {
        Play play;
        play_start(&play, PLAY_ROOM "player 6 6\n%s 2 2 alert=yes patrol=yes hold=%s",
                   walkers[trial % 2], trial < 2 ? "no" : "yes");
        const Paths *paths = play.game.planner.paths;
        assert_int_equal(paths != NULL, trial < 2);
        play_script(&play, "120");
        assert_ptr_equal(play.game.planner.paths, paths);
        play_free(&play);
    }
}

TEST(a_heap_of_eighty_on_one_spot_spreads_out) {
    enum { HEAP = 80 };
    char things[HEAP * 16];
    for (int index = 0, length = 0; index < HEAP; index++)
        length += snprintf(things + length, sizeof things - length, "%s 4 4\n", walkers[index % 2]);
    Play play;
    play_start(&play, PLAY_ROOM_GRID "#@######\n[things]\n%s", things);
    play_script(&play, "600");
    const Actor *actors = play.game.actors;
    for (int one = 0; one < HEAP; one++)
        for (int other = 0; other < one; other++)
            assert_between(vec3_distance(actors[one].pose.position, actors[other].pose.position),
                           0.45, 9);
    play_free(&play);
}

/* The slow way to cast: a level that holds only one of the bodies at a time. */
static BodyHit cast_one_by_one(const Bodies *crowd, Bodies *lone, int count, Vec3 from, Vec3 to) {
    BodyHit first = {.id = ID_NOBODY, .share = 1};
    for (int id = 0; id < count; id++) {
        bodies_place(lone, 0, THING_GUNNER, crowd->list[id].position);
        BodyHit hit = bodies_cast(lone, ID_NOBODY, from, to, 0.03f);
        if (hit.share < first.share) first = hit;
    }
    return first;
}

TEST(a_cast_through_a_crowd_finds_the_first_body_in_every_direction) {
    enum { CROWD = 12, CASTS = 3000 };
    Play play;
    play_start(&play, PLAY_ROOM "player 4 4");
    Bodies crowd = bodies_create(&play.level, CROWD, &play.game.arena);
    Bodies lone = bodies_create(&play.level, 1, &play.game.arena);
    lone.widest = 8; /* so that it looks in every cell */
    Random random = {5};
    int hits = 0;
    for (int cast = 0; cast < CASTS; cast++) {
        Vec3 places[3];
        for (int index = 0; index < COUNT_OF(places); index++) {
            float x = random_between(&random, 1, 7);
            places[index] = vec3(x, random_between(&random, 1, 7), 0.3f * (float)index);
        }
        bodies_place(&crowd, cast % CROWD, THING_GUNNER, places[0]);
        if (cast < CROWD) continue;
        BodyHit hit = bodies_cast(&crowd, ID_NOBODY, places[1], places[2], 0.03f);
        assert_near(hit.share, cast_one_by_one(&crowd, &lone, CROWD, places[1], places[2]).share,
                    0);
        hits += hit.id != ID_NOBODY;
    }
    assert_between(hits, 0.25 * CASTS, 0.9 * CASTS);
    play_free(&play);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(they_arrive_with_feet_planted_and_without_jitter_and_then_stand_still),
        cmocka_unit_test(a_standing_hound_lies_in_the_plane_of_its_feet),
        cmocka_unit_test(a_hound_astride_a_step_pitches_though_both_floors_are_level),
        cmocka_unit_test(a_hound_trots_on_diagonal_pairs_and_gallops_on_front_and_hind),
        cmocka_unit_test(a_running_hound_keeps_its_bones_whole_and_its_body_steady),
        cmocka_unit_test(a_walking_gunner_keeps_its_head_level_and_its_chest_where_shots_hit),
        cmocka_unit_test(a_patrol_paces_to_the_last_whole_cell_and_back),
        cmocka_unit_test(the_graph_is_built_before_the_first_tick_and_only_for_those_that_walk),
        cmocka_unit_test(a_heap_of_eighty_on_one_spot_spreads_out),
        cmocka_unit_test(a_cast_through_a_crowd_finds_the_first_body_in_every_direction),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
