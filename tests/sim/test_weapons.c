/* The four weapons, what feeds them, changing between them, and armour. */
#include "math/angle.h"
#include "sim/damage.h"
#include "sim/pickup.h"
#include "sim/switching.h"
#include "sim/weapon.h"
#include "support/play.h"
#include "support/testing.h"

#define WEST_WALL PLAY_ROOM "player 1.5 4\n"
#define DUMMY "hold=yes passive=yes\n"

static Play play;
static Player *const player = &play.game.player;

static int end(void **state) {
    (void)state;
    play_free(&play);
    return 0;
}

static void raise_weapon(WeaponKind weapon) {
    pickup_give(player, weapon_types[weapon].pickup);
    play_script(&play, "20");
    assert_int_equal(player->weapon, weapon);
}

static void hold_all(void) {
    for (WeaponKind weapon = WEAPON_SCATTERGUN; weapon < WEAPON_COUNT; weapon++)
        raise_weapon(weapon);
}

TEST(each_weapon_keeps_its_pace_and_spends_a_round_for_each_fire_event) {
    const int shots_in_three_seconds[WEAPON_COUNT] = {9, 4, 30, 5};
    play_start(&play, WEST_WALL);
    for (WeaponKind weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        play_restart(&play, GAME_DEFAULT_OPTIONS);
        if (weapon != WEAPON_PISTOL) raise_weapon(weapon);
        int ammo = player->ammo[weapon], shots = shots_in_three_seconds[weapon];
        play_script(&play, "180 fire");
        assert_int_equal(play.counts[EVENT_FIRE], shots);
        assert_int_equal(ammo - player->ammo[weapon], weapon == WEAPON_PISTOL ? 0 : shots);
    }
}

static int scattergun_kills_in_20_shots(int facing, float distance) {
    Vec2 out = angle_direction((float)facing);
    Vec2 from = vec2_along(vec2(4, 4), out, -distance / 2), to = vec2_along(from, out, distance);
    play_start(&play, PLAY_ROOM "player %f %f facing=%d\ngunner %f %f " DUMMY, from.x, from.y,
               facing, to.x, to.y);
    int kills = 0;
    for (uint64_t seed = 1; seed <= 20; seed++) {
        play_restart(&play, (GameOptions){seed, .skill = SKILL_NORMAL});
        raise_weapon(WEAPON_SCATTERGUN);
        play_script(&play, "1 fire");
        assert_int_equal(play.counts[EVENT_IMPACT], 7);
        assert_int_equal(player->hits, 1);
        kills += play.counts[EVENT_DEATH];
    }
    play_free(&play);
    return kills;
}

TEST(seven_pellets_always_kill_a_near_gunner_and_seldom_a_far_one) {
    for (int facing = 0; facing < 360; facing += 45) {
        assert_int_equal(scattergun_kills_in_20_shots(facing, 0.6f), 20);
        assert_int_equal(scattergun_kills_in_20_shots(facing, 2.5f), 20);
    }
    assert_between(scattergun_kills_in_20_shots(45, 7), 0, 2);
}

static float widest_of_rivets(int count) {
    float widest = 0;
    for (int shot = 0; shot < count; shot++) {
        play_script(&play, "6 fire");
        widest = max_float(widest, angle_between(play.latest[EVENT_FIRE].direction, vec3(1, 0, 0)));
    }
    return widest;
}

TEST(the_riveter_spreads_as_it_heats_and_is_true_again_after_a_rest) {
    play_start(&play, WEST_WALL);
    raise_weapon(WEAPON_RIVETER);
    assert_between(widest_of_rivets(3), 0, 1.5);
    assert_between(widest_of_rivets(45), 4.5, 7);
    assert_int_equal(player->heat, PLAYER_FULL_HEAT);
    play_script(&play, "110");
    assert_int_equal(player->heat, 0);
    assert_between(widest_of_rivets(1), 0, 0.75);
}

TEST(a_weapon_goes_down_and_comes_up_before_it_fires) {
    play_start(&play, WEST_WALL);
    raise_weapon(WEAPON_RIVETER);
    play_script(&play, "1 weapon=1 fire\n7 fire");
    assert_int_equal(player->weapon, WEAPON_RIVETER);
    play_script(&play, "8 fire");
    assert_int_equal(player->weapon, WEAPON_PISTOL);
    assert_int_equal(play.counts[EVENT_SWITCH], 2);
    assert_int_equal(play.counts[EVENT_FIRE], 0);
    play_script(&play, "1 fire");
    assert_int_equal(play.counts[EVENT_FIRE], 1);
}

TEST(a_weapon_that_is_not_held_is_ignored_even_with_its_ammunition) {
    play_start(&play, WEST_WALL "shells 1.5 4\n");
    play_script(&play, "30 weapon=2\n30 weapon=9\n1 fire");
    assert_int_equal(player->ammo[WEAPON_SCATTERGUN], 6);
    assert_int_equal(play.counts[EVENT_SWITCH] + play.counts[EVENT_EMPTY], 0);
    assert_int_equal(play.counts[EVENT_IMPACT], 1);
}

TEST(switching_away_and_back_does_not_beat_the_pace) {
    play_start(&play, WEST_WALL);
    raise_weapon(WEAPON_SCATTERGUN);
    play_script(&play, "1 fire\n10 weapon=1\n43 weapon=2 fire");
    assert_int_equal(play.counts[EVENT_FIRE], 1);
    play_script(&play, "1 fire");
    assert_int_equal(play.counts[EVENT_FIRE], 2);
}

TEST(empty_weapons_give_way_until_the_pistol_which_never_runs_out) {
    play_start(&play, WEST_WALL);
    hold_all();
    play_script(&play, "3000 fire");
    assert_int_equal(play.counts[EVENT_EMPTY], 3);
    assert_int_equal(play.latest[EVENT_EMPTY].kind, THING_SHELLS);
    assert_int_equal(player->weapon, WEAPON_PISTOL);
    assert_between(play.latest_tick[EVENT_FIRE], play.game.tick - 21, play.game.tick);
    for (WeaponKind weapon = 0; weapon < WEAPON_COUNT; weapon++)
        assert_int_equal(player->ammo[weapon], 0);
    play_script(&play, "30 weapon=3");
    assert_int_equal(play.counts[EVENT_EMPTY], 4);
    assert_int_equal(player->weapon, WEAPON_PISTOL);
}

TEST(no_order_of_commands_fires_an_empty_weapon) {
    play_start(&play, WEST_WALL);
    Random random = {7};
    for (int tick = 0; tick < 20000; tick++) {
        WeaponKind weapon = (WeaponKind)(1 + random_below(&random, WEAPON_COUNT - 1));
        if (random_below(&random, 150) == 0) player->holds[weapon] = true, player->ammo[weapon]++;
        Command command = {.buttons = BUTTON_FIRE};
        if (random_below(&random, 12) == 0) command.weapon = (uint8_t)random_below(&random, 10);
        play_tick(&play, command);
        assert_true(player->holds[player->weapon] && player->ammo[player->weapon] >= 0);
    }
    assert_between(play.counts[EVENT_EMPTY], 100, 20000);
}

TEST(the_wheel_skips_what_is_missing_or_empty_and_goes_round) {
    play_start(&play, WEST_WALL);
    assert_int_equal(switching_neighbour(player, WEAPON_PISTOL, 1), WEAPON_PISTOL);
    raise_weapon(WEAPON_SCATTERGUN);
    raise_weapon(WEAPON_SLING);
    assert_int_equal(switching_neighbour(player, WEAPON_SCATTERGUN, 1), WEAPON_SLING);
    assert_int_equal(switching_neighbour(player, WEAPON_PISTOL, -1), WEAPON_SLING);
    player->ammo[WEAPON_SCATTERGUN] = 0;
    assert_int_equal(switching_neighbour(player, WEAPON_SLING, -1), WEAPON_PISTOL);
}

TEST(pickups_fill_to_the_limit_and_are_then_left_lying) {
    const struct {
        const char *name;
        const int *store;
        int most, taken;
    } cases[] = {{"shells", &player->ammo[WEAPON_SCATTERGUN], 40, 7},
                 {"scattergun", &player->ammo[WEAPON_SCATTERGUN], 40, 5},
                 {"rivets", &player->ammo[WEAPON_RIVETER], 200, 5},
                 {"riveter", &player->ammo[WEAPON_RIVETER], 200, 4},
                 {"charges", &player->ammo[WEAPON_SLING], 30, 6},
                 {"sling", &player->ammo[WEAPON_SLING], 30, 4},
                 {"armour", &player->armour, 100, 2}};
    for (int index = 0; index < COUNT_OF(cases); index++) {
        play_start(&play, "############\n#@pppppppp.#\n############\n[legend]\np = %s\n",
                   cases[index].name);
        play_script(&play, "200 forward");
        assert_int_equal(*cases[index].store, cases[index].most);
        assert_int_equal(play.counts[EVENT_PICKUP], cases[index].taken);
        play_free(&play);
    }
}

TEST(only_a_new_weapon_is_raised) {
    play_start(&play, WEST_WALL "riveter 1.5 4\nriveter 4 4\n");
    play_script(&play, "20");
    assert_int_equal(player->weapon, WEAPON_RIVETER);
    play_script(&play, "90 forward weapon=1\n20");
    assert_int_equal(player->ammo[WEAPON_RIVETER], 120);
    assert_int_equal(player->weapon, WEAPON_PISTOL);
}

TEST(armour_takes_half_of_each_hit_while_it_lasts) {
    const struct {
        int hit, health, armour;
    } hits[] = {{1, 99, 50}, {21, 88, 40}, {70, 53, 5}, {20, 38, 0}, {20, 18, 0}};
    play_start(&play, WEST_WALL "armour 1.5 4\n");
    for (int index = 0; index < COUNT_OF(hits); index++) {
        play_script(&play, "1");
        damage_body(&play.game, ID_PLAYER, hits[index].hit, VEC3_UP);
        assert_int_equal(player->health, hits[index].health);
        assert_int_equal(player->armour, hits[index].armour);
    }
}

TEST(the_hash_covers_the_arsenal) {
    play_start(&play, WEST_WALL);
    int *const fields[] = {&player->armour,        &player->ammo[WEAPON_SLING],
                           &player->heat,          &player->reload_ticks,
                           &player->lowered_ticks, &player->asked_number};
    for (int index = 0; index < COUNT_OF(fields); index++) {
        uint64_t before = game_hash(&play.game);
        ++*fields[index];
        assert_int_not_equal(game_hash(&play.game), before);
    }
}

TEST(one_walk_along_the_ranges_firing_line_gathers_everything) {
    play_start_file(&play, "maps/range.map");
    play_script(&play, "22 forward\n36 left\n90 right");
    for (WeaponKind weapon = 0; weapon < WEAPON_COUNT; weapon++)
        assert_true(weapon_is_usable(player, weapon));
    assert_int_equal(player->armour, 50);
    assert_int_equal(player->health, PLAYER_FULL_HEALTH);
}

TEST(in_its_map_the_sling_kills_a_hidden_gunner_round_either_side) {
    const char *const scripts[] = {"14 forward\n30 turn=12\n1 fire\n40",
                                   "14 forward\n30 turn=-12\n1 fire\n40"};
    play_start_file(&play, "maps/sling.map");
    for (int side = 0; side < COUNT_OF(scripts); side++) {
        play_restart(&play, GAME_DEFAULT_OPTIONS);
        play_script(&play, scripts[side]);
        assert_int_equal(play.counts[EVENT_FIRE], 1);
        assert_int_equal(play.latest[EVENT_FIRE].detail, AIM_WRAP);
        assert_int_equal(play.game.actors[0].state, STATE_DEAD);
        assert_int_equal(player->hits, 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(each_weapon_keeps_its_pace_and_spends_a_round_for_each_fire_event,
                                  end),
        cmocka_unit_test(seven_pellets_always_kill_a_near_gunner_and_seldom_a_far_one),
        cmocka_unit_test_teardown(the_riveter_spreads_as_it_heats_and_is_true_again_after_a_rest,
                                  end),
        cmocka_unit_test_teardown(a_weapon_goes_down_and_comes_up_before_it_fires, end),
        cmocka_unit_test_teardown(a_weapon_that_is_not_held_is_ignored_even_with_its_ammunition,
                                  end),
        cmocka_unit_test_teardown(switching_away_and_back_does_not_beat_the_pace, end),
        cmocka_unit_test_teardown(empty_weapons_give_way_until_the_pistol_which_never_runs_out,
                                  end),
        cmocka_unit_test_teardown(no_order_of_commands_fires_an_empty_weapon, end),
        cmocka_unit_test_teardown(the_wheel_skips_what_is_missing_or_empty_and_goes_round, end),
        cmocka_unit_test(pickups_fill_to_the_limit_and_are_then_left_lying),
        cmocka_unit_test_teardown(only_a_new_weapon_is_raised, end),
        cmocka_unit_test_teardown(armour_takes_half_of_each_hit_while_it_lasts, end),
        cmocka_unit_test_teardown(the_hash_covers_the_arsenal, end),
        cmocka_unit_test_teardown(one_walk_along_the_ranges_firing_line_gathers_everything, end),
        cmocka_unit_test_teardown(in_its_map_the_sling_kills_a_hidden_gunner_round_either_side,
                                  end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
