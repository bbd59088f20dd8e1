#include "math/angle.h"
#include "sim/damage.h"
#include "sim/machines/hound.h"
#include "support/grounds.h"
#include "support/testing.h"

#define LANE(row) "##########\n#" row "#\n##########\n"
#define GOD ((GameOptions){.seed = 1, .skill = SKILL_NORMAL, .god = true})

static float speed_of(const Actor *actor) {
    return vec2_distance(vec3_plan(actor->pose.position),
                         vec3_plan(actor->previous_pose.position)) *
           TICKS_PER_SECOND;
}

/* Each layout turns or mirrors the room. The pillar is a little to one side of the straight way. */
TEST(it_sprints_tangent_arc_and_tangent_and_banks_toward_the_pillar) {
    for (int layout = 0; layout < 8; layout++) {
        float side = layout < 4 ? 1 : -1, way = 90.0f * layout;
        Vec2 middle = {4, 4}, ahead = angle_direction(way),
             aside = vec2_along(middle, vec2_right(ahead), 0.1f * side);
        Vec2 from = vec2_along(aside, ahead, -2.6f), to = vec2_along(aside, ahead, 2.6f);
        Play play;
        play_start(
            &play,
            PLAY_ROOM
            "hound %f %f facing=%f alert=yes passive=yes\npillar 4 4 radius=0.8\nplayer %f %f",
            from.x, from.y, way, to.x, to.y);
        const Actor *hound = play.game.actors;
        float run = 0, on_arc = 0, bank = 0;
        for (int tick = 0; tick < 120; tick++) {
            play_tick(&play, (Command){0});
            float gap = vec2_distance(vec3_plan(hound->pose.position), middle) - 0.8f - 0.25f;
            assert_between(gap, 0.005, 2);
            if (gap < 0.1f) assert_near(speed_of(hound), 5.2, 0.15);
            run += speed_of(hound) / TICKS_PER_SECOND;
            on_arc += gap < 0.1f ? speed_of(hound) / TICKS_PER_SECOND : 0;
            bank = max_float(bank, -side * hound->pose.bank);
        }
        float shortest = 2 * sqrtf(square(2.602f) - square(1.05f)) +
                         1.05f * 2 * (asinf(1.05f / 2.602f) - asinf(0.1f / 2.602f));
        assert_between((run + vec2_distance(vec3_plan(hound->pose.position), to)) / shortest, 1,
                       1.02);
        assert_between(on_arc, 0.7, 1.8);
        assert_between(bank, 15, 26);
        assert_int_equal(play.counts[EVENT_AIM], 0);
        play_free(&play);
    }
}

TEST(in_its_own_map_both_hounds_bite_within_three_seconds) {
    Play play;
    play_start_file(&play, "maps/hound.map");
    play_script(&play, "180");
    assert_int_equal(play.game.player.health, 70);
    play_free(&play);
}

TEST(at_every_skill_a_leap_is_announced_and_a_late_sidestep_beats_it) {
    for (int trial = 0; trial < 3 * SKILL_COUNT * 4; trial++) {
        const char *answers[] = {"30", "30 left", "30 right"};
        const int warnings[SKILL_COUNT] = {32, 27, 20};
        int answer = trial % 3, skill = trial / 3 % SKILL_COUNT, gap = 1 + trial / 3 / SKILL_COUNT;
        Play play;
        play_start(&play, PLAY_ROOM "hound %f 4 alert=yes\nplayer 6 4 facing=180", 6 - 0.9 * gap);
        play_restart(&play, (GameOptions){.seed = 1, .skill = (Skill)skill});
        assert_true(play_until(&play, EVENT_AIM, 90));
        assert_false(play_until(&play, EVENT_ATTACK, warnings[skill] - 11));
        play_script(&play, answers[answer]);
        assert_int_equal(play.latest_tick[EVENT_ATTACK] - play.latest_tick[EVENT_AIM],
                         warnings[skill]);
        play_script(&play, "30");
        assert_int_equal(play.game.actors[0].state, STATE_RECOVER);
        assert_int_equal(play.counts[EVENT_HURT], answer == 0);
        play_free(&play);
    }
}

TEST(it_bites_up_and_down_the_steepest_ramp) {
    for (int uphill = 0; uphill < 2; uphill++) {
        Play play;
        play_start(&play,
                   LANE("........") "[floor]\n" LANE(
                       "000>>>oo") "[things]\nhound %f 1.5 alert=yes\nplayer 5.5 1.5",
                   uphill ? 1.5 : 8.5);
        assert_true(play_until(&play, EVENT_HURT, 150));
        play_free(&play);
    }
}

#define LEDGE_ROOM                                                                                 \
    PLAY_ROOM_GRID "[floor]\n########\n#330000#\n#330000#\n#330000#\n#330000#\n#330000#\n"         \
                   "#330000#\n########\n[things]\nhound 6 3.5 facing=180 alert=yes\n"

TEST(it_lunges_up_at_a_player_near_the_edge_of_a_ledge) {
    for (int row = 1; row <= 6; row++) {
        Play play;
        play_start(&play, LEDGE_ROOM "player 2.7 %d.5", row);
        assert_true(play_until(&play, EVENT_HURT, 240));
        play_free(&play);
    }
}

TEST(it_prowls_below_a_player_whom_it_cannot_reach) {
    for (int row = 1; row <= 6; row++) {
        Play play;
        play_start(&play, LEDGE_ROOM "player 1.7 %d.5", row);
        for (int second = 0; second < 20; second++) {
            float run = 0;
            for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
                play_tick(&play, (Command){0});
                run += speed_of(play.game.actors) / TICKS_PER_SECOND;
            }
            assert_between(run, 0.3, 6);
        }
        assert_int_equal(play.counts[EVENT_AIM], 0);
        play_free(&play);
    }
}

TEST(a_held_hound_snaps_only_at_what_comes_near) {
    Play play;
    play_start(&play, PLAY_ROOM "hound 3 4 hold=yes\nplayer 5 4 facing=180");
    assert_false(play_until(&play, EVENT_AIM, 200));
    play_script(&play, "22 forward");
    assert_true(play_until(&play, EVENT_HURT, 60));
    play_script(&play, "40");
    assert_vec3_near(play.game.actors[0].pose.position, vec3(3, 4, 0), 0);
    play_free(&play);
}

TEST(a_hit_in_the_air_ends_the_leap_and_a_wreck_comes_down) {
    for (int damage = 10; damage <= 20; damage += 10) {
        Play play;
        play_start(&play, PLAY_ROOM "hound 3.9 4 alert=yes\nplayer 6 4");
        const Actor *hound = play.game.actors;
        assert_true(play_until(&play, EVENT_ATTACK, 60));
        play_script(&play, "6");
        assert_between(play.game.bodies.list[hound->id].position.z, 0.1, 0.2);
        damage_body(&play.game, hound->id, damage, VEC3_UP);
        play_script(&play, "13");
        assert_int_equal(hound->state, damage == 20 ? STATE_DEAD : STATE_FLINCH);
        assert_near(hound->pose.position.z, 0, 0);
        assert_int_equal(play.game.player.health, PLAYER_FULL_HEALTH);
        play_free(&play);
    }
}

TEST(it_gives_up_on_a_player_behind_a_locked_door) {
    Play play;
    play_start(&play, LANE("@..R....") "[things]\nhound 8.5 1.5 alert=yes\nred_key 2.5 1.5");
    assert_false(play_until(&play, EVENT_AIM, 600));
    assert_int_equal(play.game.actors[0].state, STATE_IDLE);
    play_free(&play);
}

static void assert_apart(const Game *game) {
    for (const Actor *one = game->actors; one < game->actors + game->actor_count; one++)
        for (const Actor *other = game->actors; other < one; other++)
            assert_between(vec3_distance(one->pose.position, other->pose.position), 0.499, 20);
}

TEST(every_hound_of_a_pack_gets_its_turn_on_any_ground) {
    enum { PACK = 8 };
    for (int seed = 0; seed < 18; seed++) {
        Play play;
        play_start_on_ground(&play, (GroundKind)(seed % 3), seed, "hound", PACK, "alert=yes");
        play_restart(&play, GOD);
        for (unsigned waiting = (1U << PACK) - 1; waiting;) {
            play_tick(&play, (Command){0});
            assert_apart(&play.game);
            assert_between(play.game.tick, 0, 30 * TICKS_PER_SECOND);
            for (int index = 0; index < PACK; index++)
                if (play.game.actors[index].state == STATE_ATTACK) waiting &= ~(1U << index);
        }
        play_free(&play);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_sprints_tangent_arc_and_tangent_and_banks_toward_the_pillar),
        cmocka_unit_test(in_its_own_map_both_hounds_bite_within_three_seconds),
        cmocka_unit_test(at_every_skill_a_leap_is_announced_and_a_late_sidestep_beats_it),
        cmocka_unit_test(it_bites_up_and_down_the_steepest_ramp),
        cmocka_unit_test(it_lunges_up_at_a_player_near_the_edge_of_a_ledge),
        cmocka_unit_test(it_prowls_below_a_player_whom_it_cannot_reach),
        cmocka_unit_test(a_held_hound_snaps_only_at_what_comes_near),
        cmocka_unit_test(a_hit_in_the_air_ends_the_leap_and_a_wreck_comes_down),
        cmocka_unit_test(it_gives_up_on_a_player_behind_a_locked_door),
        cmocka_unit_test(every_hound_of_a_pack_gets_its_turn_on_any_ground),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
