/* The drone: how it flies and fights, and the tanks that it shoots past. */
#include "math/angle.h"
#include "sim/machines/drone.h"
#include "sim/script/json_trace.h"
#include "sim/shot.h"
#include "support/play.h"
#include "support/testing.h"
#include "world/ground.h"

#include <string.h>

#define RADIUS (thing_types[THING_DRONE].radius)
#define ROOM_OF_HEIGHT "ceiling_height = %g\n[grid]\n" PLAY_ROOM
enum { LAYOUTS = 8, SIDE = 8 };

static const GameOptions immortal = {.seed = 1, .skill = SKILL_NORMAL, .god = true};

/* One of the square's eight turns and mirrors. */
static Vec2 laid(int layout, float x, float y) {
    if (layout & 1) x = SIDE - x;
    if (layout & 2) y = SIDE - y;
    return layout & 4 ? vec2(y, x) : vec2(x, y);
}

static void start_grid(Play *play, int layout, const char *grid) {
    char text[SIDE * (SIDE + 1) + 1] = {0};
    memset(text, '\n', sizeof text - 1);
    for (int index = 0; index < SIDE * SIDE; index++) {
        int row = index / SIDE;
        Vec2 cell = laid(layout, index % SIDE + 0.5f, row + 0.5f);
        text[(int)cell.y * (SIDE + 1) + (int)cell.x] = grid[index];
    }
    play_start(play, "[grid]\n%s[legend]\nd = drone alert=yes\n", text);
    play_restart(play, immortal);
}

static Quaternion rotation_of(const Actor *actor) { return flight_rotation(&actor->pose); }

static float turn_between(Quaternion from, Quaternion to) {
    return quaternion_angle(quaternion_multiply(to, quaternion_inverse(from)));
}

/* Lines from its centre, which know nothing of how it is kept clear. */
static void assert_touches_nothing(const Game *game, const Actor *actor) {
    Vec3 center = actor->pose.position;
    assert_true(center.z > ground_height(game->level, vec3_plan(center)));
    for (int ray = 0; ray < 18; ray++) {
        Vec3 end =
            vec3_along(center, angle_aim(ray * 100.0f, ray % 5 * 45.0f - 90), RADIUS - 0.02f);
        if (strike_happened(shot_sweep(game, actor->id, center, end, 0)))
            fail_msg("tick %d: in something at %g %g %g", game->tick, center.x, center.y, center.z);
    }
}

static void assert_fair_shot(const Play *play, const Event *fire) {
    Vec3 offset = vec3_subtract(fire->position, player_eye(&play->game.player));
    assert_between(fabsf(offset.z) / vec3_length(offset), 0, angle_sine(35));
    if (play->game.actor_count == 1)
        assert_between(play->game.tick - play->latest_tick[EVENT_AIM], 18, 36);
}

/* A tick in which every promise is checked. */
static void watch(Play *play) {
    Game *game = &play->game;
    play_tick(play, (Command){0});
    for (const Actor *actor = game->actors; actor < game->actors + game->actor_count; actor++) {
        assert_touches_nothing(game, actor);
        assert_between(turn_between(flight_rotation(&actor->previous_pose), rotation_of(actor)), 0,
                       6.1);
        assert_between(vec3_distance(actor->previous_pose.position, actor->pose.position), 0, 0.1);
    }
    for (const Event *event = game->events; event < game->events + game->event_count; event++)
        if (event->type == EVENT_FIRE) assert_fair_shot(play, event);
}

static void watch_for(Play *play, int ticks) {
    while (ticks-- > 0) watch(play);
}

TEST(the_map_and_the_trace_speak_yaw_pitch_and_roll) {
    Play play;
    play_start(&play,
               ROOM_OF_HEIGHT "player 1.5 1.5\ndrone 5 5 facing=40 pitch=25 roll=-70 height=1.4\n",
               3.0);
    watch_for(&play, 5);
    const Actor *drone = play.game.actors;
    assert_near(drone->pose.position.z, 1.4, 1e-5);
    assert_vec3_near(quaternion_rotate(rotation_of(drone), vec3(1, 0, 0)), angle_aim(40, 25), 1e-4);
    assert_true(quaternion_rotate(rotation_of(drone), vec3(0, 1, 0)).z > 0.8f);
    char line[2048];
    FILE *stream = tmpfile();
    assert_non_null(stream);
    json_trace_write(&play.game, stream);
    assert_int_equal(fseek(stream, 0, SEEK_SET), 0);
    assert_non_null(fgets(line, sizeof line, stream));
    assert_non_null(strstr(line, "\"yaw\": 40.0000, \"pitch\": 25.0000, \"roll\": -70.0000"));
    fclose(stream);
    play_free(&play);
}

/* Each tick turns alike, and so does each half of one, as the picture blends them. */
static void watch_loop(Play *play) {
    const Actor *drone = play->game.actors;
    float highest = -1, lowest = 1, most_inverted = 1;
    while (drone_flight(drone)->loop_ticks > 0) {
        watch(play);
        Pose before = drone->previous_pose, half = drone->pose;
        half.facing = before.facing + angle_difference(before.facing, half.facing) / 2;
        half.tilt = quaternion_slerp(before.tilt, half.tilt, 0.5f);
        assert_near(turn_between(flight_rotation(&before), rotation_of(drone)), 3.6, 0.02);
        assert_near(turn_between(flight_rotation(&before), flight_rotation(&half)), 1.8, 0.1);
        Vec3 nose = quaternion_rotate(rotation_of(drone), vec3(1, 0, 0));
        Vec3 moved = vec3_subtract(drone->pose.position, before.position);
        assert_between(vec3_dot(moved, nose) * TICKS_PER_SECOND, 1, 3.1);
        highest = max_float(highest, nose.z);
        lowest = min_float(lowest, nose.z);
        most_inverted = min_float(most_inverted, quaternion_rotate(drone->pose.tilt, VEC3_UP).z);
    }
    assert_true(highest > 0.995f && lowest < -0.995f && most_inverted < -0.995f);
}

TEST(it_dives_then_loops_evenly_through_both_poles) {
    for (int layout = 0; layout < LAYOUTS; layout++) {
        Play play;
        Vec2 player = laid(layout, 6, 5), from = laid(layout, 2, 3);
        play_start(&play, ROOM_OF_HEIGHT "player %g %g\ndrone %g %g alert=yes\n", 2.0, player.x,
                   player.y, from.x, from.y);
        const Actor *drone = play.game.actors;
        assert_true(play_until(&play, EVENT_ATTACK, 120));
        float height = drone->pose.position.z;
        while (drone->state == STATE_ATTACK) watch(&play);
        assert_between(height - drone->pose.position.z, 0.3, 1);
        watch_loop(&play);
        assert_int_equal(play.game.player.health, 88);
        play_free(&play);
    }
}

TEST(it_banks_into_its_turns) {
    for (int side = -1; side <= 1; side += 2) {
        Play play;
        play_start(&play, ROOM_OF_HEIGHT "player 1.5 1.5\ndrone 2 4\n", 2.0);
        Actor *drone = play.game.actors;
        Flight flight = *drone_flight(drone);
        for (int tick = 0; tick < 40; tick++) {
            flight.wanted_nose = angle_aim(side * 1.5f * tick, 0);
            flight.wanted_velocity = vec3_scale(flight.wanted_nose, 2);
            flight_tick(&play.game, drone, &flight);
        }
        assert_between(side * quaternion_to_euler(flight.orientation).roll, 20, 55);
        play_free(&play);
    }
}

TEST(it_rights_itself_from_any_start) {
    const char *starts[] = {"pitch=90", "pitch=-90", "roll=180", "pitch=80 roll=180 facing=180"};
    for (int index = 0; index < COUNT_OF(starts); index++) {
        Play play;
        play_start(&play, PLAY_ROOM "player 2 4\ndrone 6 4 alert=yes hold=yes %s\n", starts[index]);
        watch_for(&play, 150);
        assert_true(quaternion_rotate(play.game.actors->pose.tilt, VEC3_UP).z > 0.95f);
        assert_true(play.counts[EVENT_HURT] > 0);
        play_free(&play);
    }
}

TEST(it_fights_under_a_low_ceiling_round_corners_and_through_doors) {
    const char *grids[] = {"########"
                           "#@.....#"
                           "#..O...#"
                           "#......#"
                           "#.###D##"
                           "#.#....#"
                           "#.#...d#"
                           "########",
                           "########"
                           "#@.....#"
                           "######.#"
                           "#......#"
                           "#.######"
                           "#.....d#"
                           "########"
                           "########",
                           "########"
                           "#@...d.#"
                           "########"
                           "########"
                           "########"
                           "########"
                           "########"
                           "########",
                           "########"
                           "#@d#####"
                           "########"
                           "########"
                           "########"
                           "########"
                           "########"
                           "########"};
    for (int trial = 0; trial < COUNT_OF(grids) * LAYOUTS; trial++) {
        Play play;
        start_grid(&play, trial % LAYOUTS, grids[trial / LAYOUTS]);
        for (int tick = 0; tick < 1500 && play.counts[EVENT_HURT] < 9; tick++) {
            watch(&play);
            assert_int_equal(drone_flight(play.game.actors)->loop_ticks, 0);
        }
        if (play.counts[EVENT_HURT] < 9)
            fail_msg("trial %d: %d hits", trial, play.counts[EVENT_HURT]);
        play_free(&play);
    }
}

static void start_random_ground(Play *play, uint64_t seed) {
    Random random = {random_scramble(seed)};
    char terrain[(SIDE + 1) * (SIDE + 2) + 1] = {0};
    for (int index = 0; index < (int)sizeof terrain - 1; index++)
        terrain[index] = (char)(index % (SIDE + 2) > SIDE ? '\n' : '0' + random_below(&random, 5));
    float radius = random_between(&random, 0.3f, 0.9f);
    play_start(
        play,
        ROOM_OF_HEIGHT
        "player 6.4 6.4\npillar 2.5 5.5\ntank 4 3.5 radius=%g\n"
        "drone 1.5 1.5 alert=yes\ndrone 2.2 1.5 alert=yes\ndrone 1.5 2.2 alert=yes\n[terrain]\n%s",
        1.5 + (double)(seed % 4) * 0.5, radius, terrain);
    play_restart(play, immortal);
}

TEST(a_flock_on_random_ground_keeps_clear_and_keeps_attacking) {
    for (uint64_t seed = 0; seed < 12; seed++) {
        Play play;
        start_random_ground(&play, seed);
        int aiming[3] = {0};
        for (int tick = 0; tick < 1200; tick++) {
            watch(&play);
            for (int index = 0; index < 3; index++) aiming[index] += play.game.actors[index].laser;
        }
        for (int index = 0; index < 3; index++) assert_between(aiming[index], 40, 400);
        play_free(&play);
    }
}

TEST(held_it_stays_and_never_fires_from_above_the_players_look) {
    for (int height = 1; height <= 3; height++) {
        Play play;
        play_start(&play, ROOM_OF_HEIGHT "player 2 4\ndrone 5 4 height=%d alert=yes hold=yes\n",
                   4.0, height);
        watch_for(&play, 300);
        assert_vec3_near(play.game.actors->pose.position, vec3(5, 4, height), 0);
        assert_int_equal(play.counts[EVENT_HURT] > 0, height < 3);
        play_free(&play);
    }
}

TEST(free_it_comes_down_to_attack_unless_it_is_passive) {
    for (int passive = 0; passive <= 1; passive++) {
        Play play;
        play_start(&play, ROOM_OF_HEIGHT "player 4 4\ndrone 4.2 4 height=5 alert=yes passive=%s\n",
                   6.0, passive ? "yes" : "no");
        watch_for(&play, 400);
        assert_int_equal(play.counts[EVENT_FIRE] == 0, passive);
        play_free(&play);
    }
}

TEST(on_patrol_it_flies_its_beat_both_ways) {
    Play play;
    play_start(
        &play,
        "########\n#......#\n########\n#@.....#\n########\n[things]\ndrone 1.5 1.5 patrol=yes\n");
    const Vec3 *position = &play.game.actors->pose.position;
    while (play.game.tick < 400 && position->x < 6) watch(&play);
    assert_between(position->x, 6, 7);
    while (play.game.tick < 800 && position->x > 2) watch(&play);
    assert_between(position->x, 1, 2);
    play_free(&play);
}

TEST(a_late_sidestep_dodges_at_every_skill) {
    for (Skill skill = SKILL_EASY; skill <= SKILL_HARD; skill++) {
        Play play;
        play_start(&play, PLAY_ROOM "player 2 3\ndrone 5.5 3 alert=yes\n");
        play_restart(&play, (GameOptions){.skill = skill});
        assert_true(play_until(&play, EVENT_AIM, 120));
        watch_for(&play, 15);
        play_script(&play, "30 right\n");
        watch_for(&play, 30);
        assert_int_equal(play.counts[EVENT_FIRE], 3);
        assert_int_equal(play.counts[EVENT_HURT], 0);
        play_free(&play);
    }
}

TEST(it_is_shot_in_the_air_and_falls_clear_of_a_tank) {
    Play play;
    play_start(&play,
               ROOM_OF_HEIGHT "player 1.5 4\ndrone 5.2 4 height=2 hold=yes passive=yes\ntank 5 4\n",
               3.0);
    const Actor *drone = play.game.actors;
    play_script(&play, "1 fire\n30 look=22\n");
    assert_int_equal(drone->health, 20);
    play_script(&play, "1 fire\n30\n1 fire\n180\n");
    assert_int_equal(drone->state, STATE_DEAD);
    assert_near(drone->pose.position.z, 0.07, 1e-3);
    assert_true(vec3_distance(drone->pose.position, vec3(5, 4, 0.58f)) > 0.55f);
    play_free(&play);
}

static void start_behind(Play *play, int layout, const char *cover, float player_y, float height) {
    Vec2 player = laid(layout, 6.5f, player_y), drone = laid(layout, 1.5f, 4);
    play_start(play, ROOM_OF_HEIGHT "player %g %g\ndrone %g %g height=%g alert=yes hold=yes\n%s\n",
               3.0, player.x, player.y, drone.x, drone.y, height, cover);
}

TEST(it_grazes_a_tank_in_the_plane_through_muzzle_centre_and_target) {
    const Vec3 center = {4, 4, 0.6f};
    for (int layout = 0; layout < LAYOUTS; layout++) {
        Play play;
        start_behind(&play, layout, "tank 4 4 height=0.6", 4.8f, 1.3f);
        assert_true(play_until(&play, EVENT_HURT, 200));
        Event fire = play.latest[EVENT_FIRE];
        Vec3 to_center = vec3_subtract(center, fire.position);
        Vec3 to_target = vec3_subtract(player_eye(&play.game.player), fire.position);
        assert_int_equal(fire.detail, AIM_TANGENT);
        assert_between(vec3_length(vec3_reject(to_center, fire.direction)), 0.53, 0.58);
        assert_near(vec3_dot(fire.direction, vec3_normalize(vec3_cross(to_center, to_target))), 0,
                    1e-3);
        assert_true(fire.direction.z > vec3_normalize(to_target).z + 0.005f);
        play_free(&play);
    }
}

TEST(it_grazes_a_pillar_and_a_small_tank_dead_in_line_but_spares_the_hidden) {
    for (int layout = 0; layout < LAYOUTS; layout++) {
        Play play;
        start_behind(&play, layout, "pillar 4 4 radius=0.5", 5, 1.3f);
        assert_true(play_until(&play, EVENT_HURT, 200));
        assert_int_equal(play.latest[EVENT_FIRE].detail, AIM_TANGENT);
        play_free(&play);
        start_behind(&play, layout, "tank 4 4 radius=0.06 height=0.5", 4, 0.5f);
        assert_true(play_until(&play, EVENT_HURT, 200));
        assert_int_equal(play.latest[EVENT_FIRE].detail, AIM_TANGENT);
        play_free(&play);
        start_behind(&play, layout, "tank 4 4", 4, 0.7f);
        assert_false(play_until(&play, EVENT_AIM, 300));
        play_free(&play);
    }
}

TEST(a_tank_stops_shots_and_sight_as_a_sphere) {
    Play play;
    play_start(&play,
               ROOM_OF_HEIGHT
               "player 1.5 1.5\nhealth 2 6\ntank 4 4 radius=1 height=1.5\ndrone 6 6\n",
               3.0);
    const Vec3 passes[] = {{0, 4, 2.49f}, {0, 4.7f, 0.8f}, {0, 4, 2.51f}, {0, 4.72f, 0.78f}};
    for (int index = 0; index < COUNT_OF(passes); index++) {
        Vec3 from = vec3_add(passes[index], vec3(1.2f, 0, 0)),
             to = vec3_add(from, vec3(5.5f, 0, 0));
        Strike strike = shot_sweep(&play.game, ID_PLAYER, from, to, 0);
        assert_int_equal(strike_happened(strike), index < 2);
        assert_int_equal(bodies_block_sight(&play.game.bodies, from, to), index < 2);
        if (index < 2) assert_near(vec3_distance(strike.hit.point, vec3(4, 4, 1.5f)), 1, 1e-4);
    }
    play_free(&play);
}

TEST(a_tank_blocks_walkers_only_where_it_is_at_their_height) {
    const float heights[] = {0.6f, 1.3f, 1.8f}, stops[] = {2.75f, 2.95f, 6.75f};
    for (int index = 0; index < COUNT_OF(heights); index++) {
        Play play;
        play_start(&play, ROOM_OF_HEIGHT "player 1.5 4\ntank 4 4 radius=1 height=%g\n", 3.0,
                   heights[index]);
        play_script(&play, "150 forward\n");
        assert_near(play.game.player.position.x, stops[index], 0.01);
        play_free(&play);
    }
}

TEST(its_map_shows_the_graze_and_the_loop_within_seconds) {
    Play play;
    play_start_file(&play, "maps/drone.map");
    assert_true(play_until(&play, EVENT_FIRE, 120));
    assert_int_equal(play.latest[EVENT_FIRE].detail, AIM_TANGENT);
    while (play.game.tick < 300 && drone_flight(play.game.actors)->loop_ticks == 0) watch(&play);
    watch_loop(&play);
    play_free(&play);
}

TEST(one_that_starts_inside_a_tank_is_not_squeezed_out_of_the_level) {
    for (int layout = 0; layout < LAYOUTS; layout++) {
        Vec2 tank = laid(layout, 1.6f, 4), drone = laid(layout, 1.4f, 4);
        Play play;
        play_start(&play, ROOM_OF_HEIGHT "drone %f %f height=2\ntank %f %f radius=2\nplayer 4 4",
                   4.0, drone.x, drone.y, tank.x, tank.y);
        for (int tick = 0; tick < 60; tick++) {
            play_tick(&play, (Command){0});
            Vec2 place = vec3_plan(play.game.actors->pose.position);
            assert_int_equal(level_cell_at(&play.level, place)->kind, CELL_FLOOR);
        }
        play_free(&play);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_map_and_the_trace_speak_yaw_pitch_and_roll),
        cmocka_unit_test(it_dives_then_loops_evenly_through_both_poles),
        cmocka_unit_test(it_banks_into_its_turns),
        cmocka_unit_test(it_rights_itself_from_any_start),
        cmocka_unit_test(it_fights_under_a_low_ceiling_round_corners_and_through_doors),
        cmocka_unit_test(a_flock_on_random_ground_keeps_clear_and_keeps_attacking),
        cmocka_unit_test(held_it_stays_and_never_fires_from_above_the_players_look),
        cmocka_unit_test(free_it_comes_down_to_attack_unless_it_is_passive),
        cmocka_unit_test(on_patrol_it_flies_its_beat_both_ways),
        cmocka_unit_test(a_late_sidestep_dodges_at_every_skill),
        cmocka_unit_test(it_is_shot_in_the_air_and_falls_clear_of_a_tank),
        cmocka_unit_test(it_grazes_a_tank_in_the_plane_through_muzzle_centre_and_target),
        cmocka_unit_test(it_grazes_a_pillar_and_a_small_tank_dead_in_line_but_spares_the_hidden),
        cmocka_unit_test(a_tank_stops_shots_and_sight_as_a_sphere),
        cmocka_unit_test(a_tank_blocks_walkers_only_where_it_is_at_their_height),
        cmocka_unit_test(its_map_shows_the_graze_and_the_loop_within_seconds),
        cmocka_unit_test(one_that_starts_inside_a_tank_is_not_squeezed_out_of_the_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
