#include "sound/hearing.h"
#include "support/levels.h"
#include "support/testing.h"
#include "world/cast.h"

#include <string.h>

/* The player faces east, toward a pillar and then a door; a room lies behind the south wall. */
static const char map[] = "[grid]\n"
                          "########################\n"
                          "#..................#...#\n"
                          "#..................#...#\n"
                          "#....@..O..........D...#\n"
                          "#..................#...#\n"
                          "#####P##################\n"
                          "#..............g.......#\n"
                          "########################\n"
                          "[legend]\n"
                          "# = wall texture=concrete\n"
                          "P = wall texture=plate\n"
                          ". = floor texture=gravel\n";

typedef struct {
    Level level;
    Game game;
    CuePicker picker;
} Fixture;

static int set_up(void **state) {
    Fixture *fixture = *state = test_calloc(1, sizeof(Fixture));
    fixture->level = level_from_text(map);
    game_start(&fixture->game, &fixture->level, GAME_DEFAULT_OPTIONS);
    return 0;
}

static int tear_down(void **state) {
    Fixture *fixture = *state;
    game_free(&fixture->game);
    level_free(&fixture->level);
    test_free(fixture);
    return 0;
}

static Cue cue_of(Fixture *fixture, Event event) {
    return cue_of_event(&fixture->picker, &fixture->game, &event);
}

static Heard hear(Fixture *fixture, Event event) {
    Cue cue = cue_of(fixture, event);
    return hearing_of_cue(&fixture->game, &cue);
}

static Heard hear_shot(Fixture *fixture, float x, float y) {
    return hear(fixture, (Event){EVENT_FIRE, 1, THING_GUNNER, .position = {x, y, 0.5f}});
}

static float power(Heard heard) { return square(heard.left) + square(heard.right); }

TEST(every_event_makes_a_sound) {
    for (EventType type = 0; type < EVENT_TYPE_COUNT; type++) {
        int kinds_heard = 0;
        for (ThingKind kind = 0; kind < THING_KIND_COUNT; kind++)
            kinds_heard += cue_of(*state, (Event){type, .kind = kind}).sound != SOUND_NONE;
        assert_true((kinds_heard > 0) ==
                    (type != EVENT_SIGNAL)); /* its effects are heard instead */
    }
}

TEST(a_refusal_a_burn_and_an_ambush_are_told_from_their_like) {
    const struct {
        Event event;
        SoundId sound;
    } cases[] = {
        {{.type = EVENT_THROW}, SOUND_THROW},
        {{.type = EVENT_THROW, .detail = 1}, SOUND_REFUSE},
        {{EVENT_HURT, .kind = THING_PLAYER, .detail = HURT_BY_BURN}, SOUND_SIZZLE},
        {{EVENT_HURT, .kind = THING_PLAYER, .direction = {0, 0, -1}}, SOUND_PLAYER_HURT},
        {{EVENT_ALERT, .kind = THING_HOUND}, SOUND_HOUND_ALERT},
        {{EVENT_ALERT, .kind = THING_HOUND, .detail = 1}, SOUND_POWER_UP},
    };
    for (int index = 0; index < COUNT_OF(cases); index++)
        assert_int_equal(cue_of(*state, cases[index].event).sound, cases[index].sound);
    Event secret = {.type = EVENT_SECRET};
    Game game = {.events = &secret, .event_count = 1, .player.health = 100};
    assert_int_equal(cue_of_player(&(CuePicker){0}, &game).sound, SOUND_SECRET);
}

TEST(every_fighter_has_sounds_of_its_own_and_a_warning_that_gives_way_to_nothing) {
    static const EventType types[] = {EVENT_ALERT, EVENT_AIM,  EVENT_HURT,
                                      EVENT_DEATH, EVENT_FIRE, EVENT_ATTACK};
    for (ThingKind kind = 0; kind < THING_KIND_COUNT; kind++) {
        if (thing_types[kind].role != ROLE_MACHINE || kind == THING_CRANE) continue;
        int attacks = 0;
        for (int index = 0; index < COUNT_OF(types); index++) {
            SoundId sound = cue_of(*state, (Event){types[index], .kind = kind}).sound;
            bool attack = types[index] == EVENT_FIRE || types[index] == EVENT_ATTACK;
            if (attack && sound == SOUND_NONE) continue;
            attacks += attack;
            assert_int_not_equal(sound, SOUND_NONE);
            assert_non_null(strstr(stock_sounds[sound].name, thing_types[kind].name));
        }
        assert_true(attacks > 0);
        SoundId warning = cue_of(*state, (Event){EVENT_AIM, .kind = kind}).sound;
        assert_int_equal(stock_sounds[warning].priority, PRIORITY_VITAL);
    }
}

TEST(the_players_shot_goes_by_the_weapon_in_hand) {
    static const SoundId sounds[] = {SOUND_PISTOL, SOUND_SCATTERGUN, SOUND_RIVETER, SOUND_SLING};
    for (WeaponKind weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        ((Fixture *)*state)->game.player.weapon = weapon;
        Event shot = {EVENT_FIRE, .kind = THING_PLAYER, .detail = AIM_WRAP};
        assert_int_equal(cue_of(*state, shot).sound, sounds[weapon]);
    }
}

TEST(rivets_land_softly_but_a_hit_on_the_player_stays_loud) {
    Event impact = {EVENT_IMPACT, .kind = THING_PLAYER, .detail = HIT_NOTHING};
    Event yelp = {EVENT_HURT, .kind = THING_HOUND}, hit = {EVENT_HURT, .kind = THING_PLAYER};
    ((Fixture *)*state)->game.player.weapon = WEAPON_RIVETER;
    assert_true(cue_of(*state, impact).gain < stock_sounds[SOUND_IMPACT_BODY].gain / 2);
    assert_true(cue_of(*state, yelp).gain < stock_sounds[SOUND_HOUND_HURT].gain / 2);
    assert_near(cue_of(*state, hit).gain, stock_sounds[SOUND_PLAYER_HURT].gain, 0);
}

TEST(a_blast_of_pellets_is_one_hit_on_each_thing) {
    Event wall = {EVENT_IMPACT, .detail = HIT_WALL}, body = {EVENT_IMPACT, .detail = HIT_NOTHING};
    Event first = {EVENT_HURT, .who = 1}, second = {EVENT_HURT, .who = 2};
    Event events[] = {wall, body, first, body, first, wall, body, second};
    bool repeats[] = {false, false, false, true, true, true, true, false};
    for (int index = 0; index < COUNT_OF(events); index++)
        assert_int_equal(cue_repeats_earlier(events, index), repeats[index]);
}

TEST(sounds_follow_who_and_what) {
    static const struct {
        Event event;
        SoundId sound;
    } cases[] = {
        {{EVENT_FIRE, .kind = THING_PLAYER}, SOUND_PISTOL},
        {{EVENT_FIRE, .kind = THING_GUNNER}, SOUND_GUNNER_SHOT},
        {{EVENT_STEP, .kind = THING_PLAYER, .detail = FOOTING_GRATE}, SOUND_STEP_GRATE},
        {{EVENT_STEP, .kind = THING_PLAYER, .detail = FOOTING_GRAVEL}, SOUND_STEP_GRAVEL},
        {{EVENT_STEP, .kind = THING_GUNNER, .detail = FOOTING_GRAVEL}, SOUND_GUNNER_STEP},
        {{EVENT_PICKUP, .kind = THING_HEALTH}, SOUND_HEALTH},
        {{EVENT_PICKUP, .kind = THING_BLUE_KEY}, SOUND_KEY},
        {{EVENT_PICKUP, .kind = THING_SLING}, SOUND_WEAPON},
        {{EVENT_PICKUP, .kind = THING_RIVETS}, SOUND_AMMUNITION},
        {{EVENT_PICKUP, .kind = THING_ARMOUR}, SOUND_ARMOUR},
        {{EVENT_STEP, .kind = THING_HOUND}, SOUND_HOUND_STEP},
        {{EVENT_WRAP, .kind = THING_PLAYER}, SOUND_WRAP},
        {{EVENT_IMPACT, .kind = THING_PLAYER, .detail = HIT_NOTHING}, SOUND_IMPACT_BODY},
        {{EVENT_IMPACT, .kind = THING_GUNNER, .detail = HIT_WALL}, SOUND_IMPACT_BOLT},
        {{EVENT_IMPACT, .kind = THING_GUNNER, .detail = HIT_SKY}, SOUND_NONE},
    };
    for (int index = 0; index < COUNT_OF(cases); index++)
        assert_int_equal(cue_of(*state, cases[index].event).sound, cases[index].sound);
}

static int count_impacts(Fixture *fixture, HitKind kind, Vec3 at, Vec3 normal, SoundId sound) {
    Event impact = {EVENT_IMPACT, ID_PLAYER, THING_PLAYER, at, normal, .detail = kind};
    int count = 0;
    for (int shot = 0; shot < 100; shot++) count += cue_of(fixture, impact).sound == sound;
    return count;
}

TEST(impacts_sound_of_the_material_and_sometimes_ricochet) {
    Vec3 north = {0, -1, 0}, concrete = {4.5f, 5, 0.5f}, plate = {5.5f, 5, 0.5f};
    assert_in_range(count_impacts(*state, HIT_WALL, concrete, north, SOUND_IMPACT_WALL), 60, 90);
    assert_in_range(count_impacts(*state, HIT_WALL, plate, north, SOUND_IMPACT_METAL), 60, 90);
    assert_in_range(count_impacts(*state, HIT_WALL, plate, north, SOUND_RICOCHET), 10, 40);
    assert_int_equal(
        count_impacts(*state, HIT_GROUND, vec3(2.5f, 2.5f, 0), VEC3_UP, SOUND_IMPACT_EARTH), 100);
}

TEST(every_variant_is_played_but_never_twice_running) {
    CuePicker picker = {0};
    for (SoundId sound = SOUND_NONE + 1; sound < SOUND_COUNT; sound++) {
        int variants = stock_sounds[sound].variants, played = 0, last = SOUND_MAX_VARIANTS;
        for (int turn = 0; turn < 100; turn++) {
            int variant = cue_of_sound(&picker, sound).variant;
            assert_true(variants == 1 || variant != last);
            played |= 1 << variant;
            last = variant;
        }
        assert_int_equal(played, (1 << variants) - 1);
    }
}

TEST(direction_moves_a_sound_between_the_ears) {
    Heard ahead = hear_shot(*state, 6.5f, 3.5f), right = hear_shot(*state, 5.5f, 4.5f);
    Heard left = hear_shot(*state, 5.5f, 2.5f), behind = hear_shot(*state, 4.5f, 3.5f);
    assert_near(ahead.left, ahead.right, 1e-5);
    assert_true(right.right > 3 * right.left && left.left > 3 * left.right);
    assert_near(power(right), power(ahead), 1e-4);
    assert_true(power(behind) < power(ahead) && behind.dullness > ahead.dullness + 0.3f);
}

TEST(a_sound_at_the_ear_is_in_the_middle) {
    Heard heard = hear_shot(*state, 5.5f, 3.5f);
    assert_near(heard.left, stock_sounds[SOUND_GUNNER_SHOT].gain, 1e-5);
    assert_near(heard.right, heard.left, 0);
}

TEST(distance_fades_a_sound_to_nothing_at_its_range) {
    assert_true(power(hear_shot(*state, 17.5f, 1.5f)) < power(hear_shot(*state, 7.5f, 2.5f)) / 4);
    assert_near(power(hear_shot(*state, 6 + stock_sounds[SOUND_GUNNER_SHOT].range, 3.5f)), 0, 0);
}

TEST(walls_and_shut_doors_muffle_but_pillars_hardly_do) {
    Fixture *fixture = *state;
    assert_between(hear_shot(fixture, 5.5f, 6.5f).dullness, 0.95, 1);
    assert_between(hear_shot(fixture, 10.5f, 3.5f).dullness, 0.1, 0.3);
    Heard shut = hear_shot(fixture, 21.5f, 3.5f);
    fixture->game.door_openings[0] = 1;
    Heard open = hear_shot(fixture, 21.5f, 3.5f);
    assert_true(shut.dullness > 0.8f && open.dullness < 0.35f && power(open) > 2 * power(shut));
}

TEST(a_door_or_wall_does_not_muffle_its_own_sound) {
    ((Fixture *)*state)->game.player.position.x = 17.5f;
    Event door = {EVENT_DOOR_OPEN, .position = {19.5f, 3.5f, 0.5f}};
    Event impact = {EVENT_IMPACT, .position = {17.5f, 5, 0.5f}, .detail = HIT_WALL};
    assert_between(hear(*state, door).dullness, 0, 0.05);
    assert_between(hear(*state, impact).dullness, 0, 0.05);
}

TEST(a_hit_on_the_player_is_heard_from_its_side) {
    Heard heard = hear(*state, (Event){EVENT_HURT, .kind = THING_PLAYER, .direction = {0, -1, 0}});
    assert_true(heard.left > 3 * heard.right);
}

TEST(a_warning_goes_with_its_machine_and_ends_with_the_attack) {
    Actor *gunner = &((Fixture *)*state)->game.actors[0];
    Event aim = {EVENT_AIM, gunner->id, THING_GUNNER, .position = {5.5f, 4.5f, 0.5f}};
    gunner->state = STATE_AIM;
    gunner->pose.position = vec3(5.5f, 1.5f, 0);
    Heard heard = hear(*state, aim);
    assert_true(heard.left > 3 * heard.right);
    gunner->state = STATE_FLINCH;
    assert_near(power(hear(*state, aim)), 0, 0);
}

static int heartbeats_in_ten_seconds(Fixture *fixture, int health) {
    int beats = 0;
    fixture->game.player.health = health;
    for (fixture->game.tick = 1; fixture->game.tick <= 600; fixture->game.tick++)
        beats += cue_of_player(&fixture->picker, &fixture->game).sound == SOUND_HEARTBEAT;
    return beats;
}

TEST(the_heart_beats_only_near_death) {
    assert_int_equal(heartbeats_in_ten_seconds(*state, 26), 0);
    assert_in_range(heartbeats_in_ten_seconds(*state, 25), 10, 15);
    ((Fixture *)*state)->game.outcome = OUTCOME_DEAD;
    assert_int_equal(heartbeats_in_ten_seconds(*state, 0), 0);
}

#define FRESH(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        FRESH(every_event_makes_a_sound),
        FRESH(a_refusal_a_burn_and_an_ambush_are_told_from_their_like),
        FRESH(every_fighter_has_sounds_of_its_own_and_a_warning_that_gives_way_to_nothing),
        FRESH(the_players_shot_goes_by_the_weapon_in_hand),
        FRESH(rivets_land_softly_but_a_hit_on_the_player_stays_loud),
        FRESH(a_blast_of_pellets_is_one_hit_on_each_thing),
        FRESH(sounds_follow_who_and_what),
        FRESH(impacts_sound_of_the_material_and_sometimes_ricochet),
        FRESH(every_variant_is_played_but_never_twice_running),
        FRESH(direction_moves_a_sound_between_the_ears),
        FRESH(a_sound_at_the_ear_is_in_the_middle),
        FRESH(distance_fades_a_sound_to_nothing_at_its_range),
        FRESH(walls_and_shut_doors_muffle_but_pillars_hardly_do),
        FRESH(a_door_or_wall_does_not_muffle_its_own_sound),
        FRESH(a_hit_on_the_player_is_heard_from_its_side),
        FRESH(a_warning_goes_with_its_machine_and_ends_with_the_attack),
        FRESH(the_heart_beats_only_near_death),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
