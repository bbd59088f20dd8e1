/* The arena: its maps, its waves and its score. */
#include "sim/bot.h"
#include "sim/damage.h"
#include "sim/machine.h"
#include "support/play.h"
#include "support/testing.h"
#include "world/map_reader.h"

#include <string.h>

enum { SECOND = TICKS_PER_SECOND, MINUTE = 60 * SECOND, FATAL = 1000 };
#define ARENA "mode = arena\n" PLAY_ROOM
#define CORNERS "spawn 1.5 1.5\nspawn 6.5 1.5\nspawn 1.5 6.5\nspawn 6.5 6.5\n"

static void destroy(Play *play, const Actor *actor) {
    damage_body(&play->game, actor->id, FATAL, VEC3_UP);
}

static const Actor *next_arrival(Play *play) {
    assert_true(play_until(play, EVENT_ARRIVE, 20 * SECOND));
    return game_actor(&play->game, play->latest[EVENT_ARRIVE].who);
}

static void clear_wave(Play *play) {
    for (int wave = play->counts[EVENT_WAVE_CLEAR]; wave == play->counts[EVENT_WAVE_CLEAR];) {
        play_tick(play, (Command){0});
        for (int index = 0; index < play->game.actor_count; index++)
            if (play->game.actors[index].health > 0) destroy(play, &play->game.actors[index]);
        assert_true(play->game.tick < 60 * MINUTE);
    }
}

TEST(a_faulty_arena_is_told_what_it_lacks) {
    const struct {
        const char *map, *message;
        bool loads;
    } cases[] = {
        {ARENA "player 4 4\n", "has no spawn", false},
        {"mode = arena\n@....X\n[things]\nspawn 0.5 0.5\nspawn 4.5 0.5\n", "has an exit", false},
        {ARENA "player 4 4\nspawn 0.5 0.5\n" CORNERS, "inside a wall", false},
        {ARENA "player 4 4\npillar 2 1.5\n" CORNERS, "near a pillar", false},
        {ARENA "player 4 4\ncrate 2 1.5\n" CORNERS, "near a prop", false},
        {"ceiling_height = 0.72\n" ARENA "player 4 4\n" CORNERS, "too low a ceiling", false},
        {ARENA "player 4 4\nspawn 1.5 1.5\n", "nothing can arrive", true},
        {PLAY_ROOM "player 4 4\n" CORNERS, "unless the map is an arena", true},
        {"mode = areena\n" PLAY_ROOM "player 4 4\n", "areena", true},
    };
    for (int index = 0; index < COUNT_OF(cases); index++) {
        Diagnostics found = {0};
        Level level;
        const char *map = cases[index].map;
        assert_int_equal(map_read_text("a.map", map, strlen(map), &level, &found),
                         cases[index].loads);
        if (found.count == 0 || !strstr(found.findings[0].message, cases[index].message))
            fail_msg("no word of '%s'", cases[index].message);
        level_free(&level);
        diagnostics_free(&found);
    }
}

TEST(waves_grow_without_end_in_the_same_memory_and_bring_each_kind_in_turn) {
    static const int first_waves[THING_KIND_COUNT] = {
        [THING_GUNNER] = 1, [THING_HOUND] = 2, [THING_ROVER] = 3, [THING_DRONE] = 5};
    Play play;
    play_start(&play, ARENA "player 4 4\n" CORNERS);
    Game *game = &play.game;
    const char *before = arena_allocate(&game->arena, 1, 1);
    const ptrdiff_t stride = (const char *)arena_allocate(&game->arena, 1, 1) - before;
    int seen[THING_KIND_COUNT] = {0}, arrivals[11] = {0};
    for (const Actor *actor = next_arrival(&play); game->waves.number <= 10;
         actor = next_arrival(&play)) {
        if (!seen[actor->kind]) seen[actor->kind] = game->waves.number;
        arrivals[game->waves.number]++;
        destroy(&play, actor);
    }
    assert_memory_equal(seen, first_waves, sizeof seen);
    assert_int_equal(arrivals[1], 3);
    assert_true(arrivals[10] > arrivals[5] && arrivals[5] > arrivals[1]);
    assert_true(game->player.kills > 4 * WAVES_PLACES);
    assert_int_equal(play.counts[EVENT_VANISH], game->player.kills);
    assert_int_equal(game->outcome, OUTCOME_PLAYING);
    assert_ptr_equal(arena_allocate(&game->arena, 1, 1), before + 2 * stride);
    play_free(&play);
}

TEST(the_crowd_is_capped_and_late_waves_hit_harder) {
    Play play;
    play_start(&play, ARENA "player 4 4\n" CORNERS);
    play.game.waves.number = 14;
    assert_true(play_until(&play, EVENT_WAVE, 5 * SECOND));
    damage_body(&play.game, ID_PLAYER, 10, VEC3_UP);
    assert_int_equal(play.game.player.health, 75);
    play.game.options.god = true;
    int most = 0;
    for (int tick = 0; tick < 19 * SECOND; tick++) {
        play_tick(&play, (Command){0});
        most = max_int(most, waves_alive(&play.game));
    }
    assert_int_equal(most, 8);
    play_free(&play);
}

TEST(arrivals_are_announced_and_never_close_or_right_behind) {
    Play play;
    play_start(
        &play, ARENA
        "player 3.5 1.5 facing=east\nspawn 1.2 3.5\nspawn 4.5 1.5\nspawn 6.5 3.5\nspawn 1.5 6.5\n");
    for (int count = 0; count < 12; count++) {
        const Actor *actor = next_arrival(&play);
        Vec2 place = vec3_plan(actor->pose.position);
        assert_int_equal(play.game.tick - play.latest_tick[EVENT_INBOUND], SECOND);
        assert_vec2_near(vec3_plan(play.latest[EVENT_INBOUND].position), place, 0.01);
        assert_true(place.x > 6 || place.y > 6);
        destroy(&play, actor);
    }
    assert_true(play_until(&play, EVENT_INBOUND, 20 * SECOND));
    Vec3 announced = play.game.player.position = play.latest[EVENT_INBOUND].position;
    assert_true(vec3_distance(next_arrival(&play)->pose.position, announced) > 2.5f);
    play_free(&play);
}

TEST(breathers_restock_and_weapons_come_at_their_waves) {
    Play play;
    play_start(
        &play, ARENA
        "player 4 4\nhealth 4 4\nscattergun 4 4\nsling 4 4\nbarrel 4 1.3\ntank 4 6.4\n" CORNERS);
    Game *game = &play.game;
    const Item *barrel = &game->items[3];
    assert_int_equal(game->bodies.list[game_item_id(game, 4)].shape, BODY_TANK);
    game->player.health = 10;
    damage_body(game, game_item_id(game, 3), FATAL, VEC3_UP);
    play_script(&play, "30");
    assert_true(game->player.health == 35 && barrel->gone);
    for (int wave = 1; wave <= 5; wave++) {
        assert_int_equal(game->player.holds[WEAPON_SCATTERGUN], wave > 1);
        assert_false(game->player.holds[WEAPON_SLING]);
        clear_wave(&play);
        play_script(&play, "1");
        assert_int_equal(game->player.health, min_int(35 + 25 * wave, 100));
    }
    assert_true(game->player.holds[WEAPON_SLING] && !barrel->gone && barrel->health > 0);
    assert_int_equal(game->player.ammo[WEAPON_SCATTERGUN], 8);
    play_free(&play);
}

TEST(a_player_out_of_reach_is_warned_and_then_burnt) {
    Play play;
    play_start(&play, "mode = arena\n@#......\n[things]\nspawn 3.5 0.5\nspawn 7.5 0.5\n");
    assert_true(play_until(&play, EVENT_OVERTIME, 24 * SECOND));
    assert_int_equal(play.counts[EVENT_VANISH], 2); /* and they come again */
    next_arrival(&play);
    assert_false(play_until(&play, EVENT_HURT, 7 * SECOND));
    assert_true(play_until(&play, EVENT_DEATH, 25 * SECOND));
    assert_int_equal(play.game.outcome, OUTCOME_DEAD);
    play_free(&play);
}

TEST(chains_barrels_and_cleared_waves_pay) {
    Play play;
    play_start(&play, ARENA "player 4 4\n" CORNERS);
    const Score *score = &play.game.score;
    destroy(&play, next_arrival(&play));
    assert_int_equal(score->points, 100);
    damage_blast(&play.game, next_arrival(&play)->muzzle);
    assert_int_equal(score->points, 100 + 2 * 200);
    const Actor *last = next_arrival(&play);
    play_script(&play, "60");
    destroy(&play, last);
    assert_int_equal(score->points, 600);
    assert_true(play_until(&play, EVENT_WAVE_CLEAR, 1));
    assert_int_equal(score->points, 850);
    play_free(&play);
}

TEST(a_kill_round_a_pillar_pays_twice_and_a_straight_one_once) {
    for (int wraps = 0; wraps <= 1; wraps++) {
        Play play;
        play_start(
            &play,
            ARENA
            "player 4 6.5 facing=%d\nsling 4 6.5\ngunner 4 1.7 hold=yes passive=yes\n%s" CORNERS,
            wraps ? 278 : 270, wraps ? "pillar 4 3.4 radius=0.5\n" : "");
        play.game.items[0].gone = false;
        play_script(&play, "30\n1 fire\n90");
        assert_int_equal(play.game.score.points, wraps ? 200 : 100);
        play_free(&play);
    }
}

TEST(the_bot_lasts_some_minutes_in_each_stock_arena) {
    const char *paths[] = {"maps/arena/court.map", "maps/arena/pit.map", "maps/arena/core.map"};
    for (int index = 0; index < COUNT_OF(paths); index++) {
        Play play;
        play_start_file(&play, paths[index]);
        Bot *bot = bot_create(&play.game, 1);
        while (play.game.outcome == OUTCOME_PLAYING && play.game.tick < 10 * MINUTE)
            play_tick(&play, bot_command(bot, &play.game));
        assert_int_equal(play.game.outcome, OUTCOME_DEAD);
        assert_in_range(play.game.waves.number, 5, 13);
        bot_destroy(bot);
        play_free(&play);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_faulty_arena_is_told_what_it_lacks),
        cmocka_unit_test(waves_grow_without_end_in_the_same_memory_and_bring_each_kind_in_turn),
        cmocka_unit_test(the_crowd_is_capped_and_late_waves_hit_harder),
        cmocka_unit_test(arrivals_are_announced_and_never_close_or_right_behind),
        cmocka_unit_test(breathers_restock_and_weapons_come_at_their_waves),
        cmocka_unit_test(a_player_out_of_reach_is_warned_and_then_burnt),
        cmocka_unit_test(chains_barrels_and_cleared_waves_pay),
        cmocka_unit_test(a_kill_round_a_pillar_pays_twice_and_a_straight_one_once),
        cmocka_unit_test(the_bot_lasts_some_minutes_in_each_stock_arena),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
