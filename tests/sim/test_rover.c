#include "math/angle.h"
#include "sim/damage.h"
#include "sim/machines/rover.h"
#include "support/play.h"
#include "support/testing.h"
#include "world/ground.h"

#define HOLDING "hold=yes alert=yes"
#define DRIVING "passive=yes alert=yes"
#define HIDDEN PLAY_ROOM "rover 1.5 4 " HOLDING "\npillar 4 4 radius=0.5\nplayer 6 4.1 facing=180\n"

/* One of the eight ways to turn and mirror the room. */
static Vec2 in_layout(int layout, Vec2 point) {
    point = vec2(layout & 1 ? 8 - point.x : point.x, layout & 2 ? 8 - point.y : point.y);
    return layout & 4 ? vec2(point.y, point.x) : point;
}

static Vec3 up_of(const Actor *actor) { return quaternion_rotate(actor->pose.tilt, VEC3_UP); }
static const Vehicle *vehicle_of(const Actor *actor) { return &((Rover *)actor->own)->vehicle; }

static void assert_wrapping_hit(Play *play, Circle pillar) {
    assert_true(play_until(play, EVENT_FIRE, 120));
    assert_int_equal(play->latest[EVENT_FIRE].detail, AIM_WRAP);
    assert_between(play->latest_tick[EVENT_FIRE] - play->latest_tick[EVENT_AIM], 18, 36);
    float nearest = INFINITY;
    play_tick(play, (Command){0});
    for (const Bolt *bolt = play->game.bolts; play->game.bolt_count > 0;
         play_tick(play, (Command){0})) {
        assert_near(vec3_distance(bolt->position, bolt->previous_position) * 60, 4, 0.01);
        nearest = min_float(nearest, vec2_distance(vec3_plan(bolt->position), pillar.center));
    }
    assert_between(nearest - pillar.radius, 0.03, 0.08);
    assert_int_equal(play->counts[EVENT_WRAP], 1);
    assert_int_equal(play->game.player.health, 82);
    play_free(play);
}

TEST(its_map_shows_the_wrap) {
    Play play;
    play_start_file(&play, "maps/rover.map");
    assert_wrapping_hit(&play, play.level.pillars[0].circle);
}

TEST(the_wrap_works_turned_and_mirrored) {
    for (int layout = 0; layout < 8; layout++) {
        Vec2 rover = in_layout(layout, vec2(1.5f, 3.6f)), player = in_layout(layout, vec2(5, 4.3f));
        Play play;
        play_start(&play, PLAY_ROOM "rover %f %f " HOLDING "\npillar 4 4 radius=0.5\nplayer %f %f",
                   rover.x, rover.y, player.x, player.y);
        assert_wrapping_hit(&play, (Circle){{4, 4}, 0.5f});
    }
}

TEST(it_fires_straight_at_a_player_in_sight_after_a_fair_warning) {
    for (int skill = 0; skill < SKILL_COUNT; skill++) {
        Play play;
        play_start(&play, PLAY_ROOM "rover 1.5 4\nplayer 5.5 4");
        play_restart(&play, (GameOptions){.seed = 1, .skill = skill});
        assert_true(play_until(&play, EVENT_HURT, 200));
        assert_int_equal(play.latest[EVENT_FIRE].detail, AIM_DIRECT);
        assert_between(play.latest_tick[EVENT_FIRE] - play.latest_tick[EVENT_AIM], 18, 36);
        play_free(&play);
    }
}

TEST(a_step_to_either_side_beats_the_wrap) {
    const char *scripts[] = {"20 left\n70", "20 right\n70"};
    for (int index = 0; index < COUNT_OF(scripts); index++) {
        Play play;
        play_start(&play, HIDDEN);
        assert_true(play_until(&play, EVENT_FIRE, 120));
        play_script(&play, scripts[index]);
        assert_int_equal(play.counts[EVENT_WRAP], 1);
        assert_int_equal(play.counts[EVENT_HURT], 0);
        play_free(&play);
    }
}

TEST(it_does_not_fire_unless_it_knows_and_may) {
    const char *keys[] = {"hold=yes", HOLDING " passive=yes"};
    for (int index = 0; index < COUNT_OF(keys); index++) {
        Play play;
        play_start(&play, PLAY_ROOM "rover 1.5 4 %s\npillar 4 4 radius=0.5\nplayer 6 4",
                   keys[index]);
        assert_false(play_until(&play, EVENT_AIM, 600));
        if (index == 0) play_script(&play, "1 fire");
        assert_int_equal(play_until(&play, EVENT_WRAP, 120), index == 0);
        play_free(&play);
    }
}

TEST(it_loses_track_of_a_hidden_player_who_has_moved) {
    Play play;
    play_start(&play, PLAY_ROOM "rover 1.5 4 " HOLDING "\npillar 4 4 radius=0.5\nplayer 5 4");
    play_script(&play, "30 forward\n300");
    assert_between(play.counts[EVENT_WRAP], 1, 3);
    assert_false(play_until(&play, EVENT_AIM, 600));
    assert_int_equal(play.game.actors[0].state, STATE_IDLE);
    play_free(&play);
}

TEST(a_hit_spoils_its_aim_and_a_wreck_comes_to_rest) {
    Play play;
    play_start(&play, PLAY_ROOM "rover 1.5 4 alert=yes\nplayer 6.7 4");
    const Actor *rover = play.game.actors;
    assert_true(play_until(&play, EVENT_AIM, 60));
    damage_body(&play.game, 1, 10, VEC3_UP);
    assert_int_equal(rover->state, STATE_FLINCH);
    assert_false(play_until(&play, EVENT_FIRE, 40));
    play_script(&play, "50");
    assert_true(vehicle_of(rover)->speed > 1);
    damage_body(&play.game, 1, 40, VEC3_UP);
    play_script(&play, "120");
    assert_int_equal(rover->state, STATE_DEAD);
    assert_near(vehicle_of(rover)->speed, 0, 0);
    assert_vec3_near(up_of(rover), VEC3_UP, 1e-3);
    play_free(&play);
}

TEST(it_lies_in_the_plane_of_a_ramp_whichever_way_it_faces) {
    for (int facing = 0; facing < 360; facing += 45) {
        Play play;
        play_start(
            &play,
            "######\n#....#\n#....#\n######\n[floor]\n######\n#0>>8#\n#0>>8#\n######\n[things]\nplayer 1.5 1.5\nrover 3 2 hold=yes passive=yes facing=%d",
            facing);
        play_script(&play, "30");
        assert_vec3_near(up_of(play.game.actors), vec3(-0.447214f, 0, 0.894427f), 1e-4);
        play_free(&play);
    }
}

TEST(it_stands_level_astride_a_crease) {
    Play play;
    play_start(
        &play,
        "######\n#....#\n#....#\n######\n[terrain]\n6420246\n6420246\n6420246\n6420246\n6420246\n[things]\nplayer 1.5 1.5\nrover 3 2 hold=yes passive=yes");
    play_script(&play, "30");
    assert_vec3_near(up_of(play.game.actors), VEC3_UP, 1e-4);
    play_free(&play);
}

TEST(it_squats_dives_and_rolls_its_wheels_by_the_distance) {
    Play play;
    play_start(&play, PLAY_ROOM "rover 1.5 4 " DRIVING "\nplayer 6.7 4");
    const Actor *rover = play.game.actors;
    float least = 0, most = 0;
    for (int tick = 0; tick < 300; tick++) {
        play_tick(&play, (Command){0});
        if (tick < 30) least = min_float(least, up_of(rover).x);
        most = max_float(most, up_of(rover).x);
    }
    assert_between(least, -0.17, -0.06);
    assert_between(most, 0.06, 0.2);
    float rolled = (rover->pose.position.x - 1.5f) / VEHICLE_WHEEL_RADIUS / RADIANS_PER_DEGREE;
    assert_true(rolled > 1000);
    assert_near(angle_difference(vehicle_of(rover)->chassis.spins[0], rolled), 0, 5);
    play_free(&play);
}

TEST(in_a_bend_it_rolls_outward_and_steers_both_axles) {
    Play play;
    play_start(&play, PLAY_ROOM "rover 2 4.3 " DRIVING
                                " facing=-25\npillar 4 4 radius=0.9\nplayer 5.4 3.9");
    const Pose *pose = &play.game.actors[0].pose;
    int turning = 0;
    for (int tick = 0; tick < 200; tick++) {
        play_tick(&play, (Command){0});
        const Vehicle *vehicle = vehicle_of(play.game.actors);
        if (vehicle->speed < 1.5f || fabsf(vehicle->turn_speed) < 60 || ++turning < 15) continue;
        float sign = copysignf(1, vehicle->turn_speed);
        assert_true(sign * angle_difference(pose->facing, pose->feet[0].facing) > 3);
        assert_true(sign * angle_difference(pose->facing, pose->feet[2].facing) < -3);
        assert_true(
            sign * vec2_cross(angle_direction(pose->facing), vec3_plan(up_of(play.game.actors))) <
            -0.02f);
    }
    assert_true(turning > 15);
    play_free(&play);
}

typedef struct {
    int ticks, lifted; /* those on which a wheel was off the ground */
    float slid, driven, sharpest_tilt, sharpest_jerk;
} Drive;

/* Until it is by the player. */
static Drive drive(Play *play) {
    const Actor *rover = play->game.actors;
    Drive drive = {0};
    Vec3 last_swing = {0};
    while (!rover->senses.sees ||
           vec3_distance(rover->pose.position, play->game.player.position) > 1.3f) {
        Vec3 up = up_of(rover);
        play_tick(play, (Command){0});
        assert_true(++drive.ticks < 1200);
        Vec2 moved = vec3_plan(vec3_subtract(rover->pose.position, rover->previous_pose.position));
        drive.driven += vec2_length(moved);
        drive.slid += fabsf(vec2_cross(moved, angle_direction(rover->pose.facing)));
        Vec3 swing = vec3_subtract(up_of(rover), up);
        drive.sharpest_tilt = max_float(drive.sharpest_tilt, angle_between(up, up_of(rover)));
        drive.sharpest_jerk =
            max_float(drive.sharpest_jerk, vec3_distance(swing, last_swing) / RADIANS_PER_DEGREE);
        last_swing = swing;
        for (const Foot *wheel = rover->pose.feet; wheel < rover->pose.feet + 4; wheel++) {
            drive.lifted += !wheel->planted;
            if (wheel->planted)
                assert_near(wheel->position.z,
                            ground_height(&play->level, vec3_plan(wheel->position)), 1e-4);
        }
    }
    return drive;
}

TEST(it_keeps_four_wheels_on_random_hills_without_sliding_or_shaking) {
    Random random = {9};
    for (int round = 0; round < 96; round++) {
        char terrain[9 * 10 + 1] = {0};
        for (int index = 0; index < 90; index++)
            terrain[index] = index % 10 == 9 ? '\n' : '0' + random_below(&random, 5);
        Vec2 rover = in_layout(round % 8, vec2(1.6f, 1.9f)),
             player = in_layout(round % 8, vec2(6.5f, 6));
        Play play;
        play_start(&play,
                   "ceiling_height = 3\n" PLAY_ROOM "rover %f %f " DRIVING
                   "\npillar 4 4 radius=0.6\nplayer %f %f\n[terrain]\n%s",
                   rover.x, rover.y, player.x, player.y, terrain);
        Drive result = drive(&play);
        assert_between(result.ticks, 150, 360);
        assert_int_equal(result.lifted, 0);
        assert_between(result.slid / result.driven, 0, 0.02);
        assert_between(result.sharpest_tilt, 0.2, 5);
        assert_between(result.sharpest_jerk, 0, 1);
        play_free(&play);
    }
}

TEST(steps_move_its_wheels_and_do_not_tip_it) {
    Play play;
    play_start(
        &play,
        "#########\n#.......#\n#########\n[floor]\n#########\n#0024200#\n#########\n[things]\nrover 1.5 1.5 " DRIVING
        "\nplayer 7.7 1.5");
    Drive result = drive(&play);
    assert_between(result.lifted, 1, 60);
    assert_between(result.sharpest_tilt, 0, 0.6);
    play_free(&play);
}

TEST(it_finds_its_way_through_doors_corners_and_clutter) {
    for (int facing = 0; facing < 360; facing += 30) {
        Play play;
        play_start(
            &play,
            "########\n#..#...#\n#..D.#.#\n####.#.#\n#....#.#\n#.####O#\n#.....@#\n########\n[things]\nrover 1.5 1.5 " DRIVING
            " facing=%d\nbollard 2.2 2",
            facing);
        Drive result = drive(&play);
        assert_between(result.slid / result.driven, 0, 0.05);
        play_free(&play);
    }
}

TEST(a_patrol_drives_ahead_and_comes_back) {
    Play play;
    play_start(&play, PLAY_ROOM_GRID "#@######\n[things]\nrover 2.5 4 patrol=yes");
    play.game.outcome = OUTCOME_WON; /* so that it does not notice the player */
    const Vec3 *position = &play.game.actors[0].pose.position;
    while (position->x < 6 && play.game.tick < 600) play_tick(&play, (Command){0});
    assert_between(position->x, 6, 6.7);
    while (position->x > 3 && play.game.tick < 1200) play_tick(&play, (Command){0});
    assert_between(position->x, 2.3, 3);
    play_free(&play);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(its_map_shows_the_wrap),
        cmocka_unit_test(the_wrap_works_turned_and_mirrored),
        cmocka_unit_test(it_fires_straight_at_a_player_in_sight_after_a_fair_warning),
        cmocka_unit_test(a_step_to_either_side_beats_the_wrap),
        cmocka_unit_test(it_does_not_fire_unless_it_knows_and_may),
        cmocka_unit_test(it_loses_track_of_a_hidden_player_who_has_moved),
        cmocka_unit_test(a_hit_spoils_its_aim_and_a_wreck_comes_to_rest),
        cmocka_unit_test(it_lies_in_the_plane_of_a_ramp_whichever_way_it_faces),
        cmocka_unit_test(it_stands_level_astride_a_crease),
        cmocka_unit_test(it_squats_dives_and_rolls_its_wheels_by_the_distance),
        cmocka_unit_test(in_a_bend_it_rolls_outward_and_steers_both_axles),
        cmocka_unit_test(it_keeps_four_wheels_on_random_hills_without_sliding_or_shaking),
        cmocka_unit_test(steps_move_its_wheels_and_do_not_tip_it),
        cmocka_unit_test(it_finds_its_way_through_doors_corners_and_clutter),
        cmocka_unit_test(a_patrol_drives_ahead_and_comes_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
