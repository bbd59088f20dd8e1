/* Saving and loading a game: exactness, forged files, and the sample that must always open. */
#include "base/folder.h"
#include "math/angle.h"
#include "sim/machines/arm.h"
#include "sim/machines/crane.h"
#include "sim/machines/drone.h"
#include "sim/machines/foreman.h"
#include "sim/machines/gunner.h"
#include "sim/machines/hound.h"
#include "sim/machines/rover.h"
#include "sim/save.h"
#include "support/levels.h"
#include "support/shell.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

#ifndef EFFORT /* -DEFFORT=20 makes a soak of it */
#define EFFORT 1
#endif

static const RecordKind save_kind = {"save", SAVE_VERSION, SAVE_MAX_BYTES, NULL};

static Record saved(const Game *game) {
    Record written = record_create(&save_kind), read = record_create(&save_kind);
    save_put_game(&written, game);
    const char *text = record_print(&written);
    assert_int_equal(record_parse(&read, text, strlen(text)), RECORD_SOUND);
    record_free(&written);
    return read;
}

static void load(Record *record, const Level *level, Game *game) {
    if (!save_get_game(record, level, game)) fail_msg("%s: %s", level->path, record->fault);
}

/* Comparing bytes finds a member that no table names. Only GCC can say which bytes are padding. */
#if __has_builtin(__builtin_clear_padding)
#define CLEAR_PADDING(part)                                                                        \
    __builtin_clear_padding(&(part)) /* it misses any after a long array                           \
                                      */
#define COMPARE(Type, first, second, ...)                                                          \
    do {                                                                                           \
        Type pair[2] = {*(Type *)(first), *(Type *)(second)};                                      \
        for (Type *it = pair; it < pair + 2; it++) {                                               \
            __VA_ARGS__;                                                                           \
            __builtin_clear_padding(it);                                                           \
        }                                                                                          \
        for (size_t at = 0; at < sizeof(Type); at++)                                               \
            if (((char *)&pair[0])[at] != ((char *)&pair[1])[at])                                  \
                fail_msg("byte %zu of " #Type " is not saved: see docs/saves.md", at);             \
    } while (0)
#else
#define COMPARE(Type, first, second, ...) ((void)(Type *)(first), (void)(Type *)(second))
#endif

#define TIDY_SWIPE(swipe) ((swipe).arm.clearance.level = NULL, CLEAR_PADDING((swipe).route))

static void compare_own(const Actor *a, const Actor *b) {
    switch (a->kind) {
    case THING_GUNNER: COMPARE(Gunner, a->own, b->own, CLEAR_PADDING(it->line)); break;
    case THING_HOUND: COMPARE(Hound, a->own, b->own, ); break;
    case THING_ROVER: COMPARE(Rover, a->own, b->own, CLEAR_PADDING(it->course)); break;
    case THING_DRONE: COMPARE(Drone, a->own, b->own, CLEAR_PADDING(it->line)); break;
    case THING_ARM: COMPARE(Arm, a->own, b->own, TIDY_SWIPE(it->swipe)); break;
    case THING_FOREMAN:
        COMPARE(Foreman, a->own, b->own,
                for (int arm = 0; arm < FOREMAN_ARMS; arm++) TIDY_SWIPE(it->swipes[arm]);
                CLEAR_PADDING(it->orb));
        break;
    case THING_CRANE:
        assert_true(!((Crane *)a->own)->load == !((Crane *)b->own)->load);
        COMPARE(Crane, a->own, b->own, it->arm.clearance.level = NULL, it->load = NULL);
        break;
    default: fail_msg("a new kind of machine");
    }
}

#define COMPARE_ALL(member, count)                                                                 \
    assert_true(memcmp(a->member, b->member, (size_t)(count) * sizeof *a->member) == 0)

/* A new pointer in Game fails here, until what it leads to is compared too. */
static void compare_games(const Game *a, const Game *b) {
    COMPARE(Game, a, b, it->arena = (Arena){0}, it->level = NULL, it->actors = NULL,
            it->bolts = NULL, it->items = NULL, it->events = NULL, it->event_count = 0,
            it->door_openings = it->previous_door_openings = NULL, it->door_states = NULL,
            it->bodies.list = NULL, it->bodies.first = NULL, it->planner.paths = NULL,
            it->signals_fired = it->things_done = NULL, it->door_secrets = it->wiring.zones = NULL,
            it->wiring.tallies = NULL, it->lifts = NULL, it->moving_level = NULL,
            it->waves.spawns = NULL, it->deliveries = NULL);
    for (int index = 0; index < a->actor_count; index++) {
        COMPARE(Actor, &a->actors[index], &b->actors[index], it->own = NULL);
        compare_own(&a->actors[index], &b->actors[index]);
    }
    for (int index = 0; index < a->bolt_count; index++)
        COMPARE(Bolt, &a->bolts[index], &b->bolts[index], );
    for (int index = 0; index < a->item_count; index++)
        COMPARE(Item, &a->items[index], &b->items[index], );
    for (int id = 0; id < game_item_id(a, a->item_count); id++)
        COMPARE(Body, &a->bodies.list[id], &b->bodies.list[id], if (it->cell < 0) it->next = 0);
    for (int index = 0; index < a->level->door_count; index++)
        COMPARE(DoorState, &a->door_states[index], &b->door_states[index], );
    for (int index = 0; index < a->level->lift_count; index++)
        COMPARE(LiftState, &a->lifts[index], &b->lifts[index], );
    COMPARE_ALL(level->cells, level_stride(a->level) * (a->level->height + 2));
    COMPARE_ALL(bodies.first, a->level->width * a->level->height);
    COMPARE_ALL(signals_fired, a->level->signal_count);
    COMPARE_ALL(things_done, a->level->thing_count);
    COMPARE_ALL(door_openings, a->level->door_count);
    COMPARE_ALL(previous_door_openings, a->level->door_count);
}

/* What the games were doing when they were saved. */
typedef struct {
    bool states[THING_KIND_COUNT][ACTOR_STATE_COUNT], bolts[BOLT_KIND_COUNT];
    bool crane_steps[CRANE_LEAVING + 1];
} Seen;

static bool is_news(bool *seen) { return !*seen && (*seen = true); }

static bool shows_news(const Game *game, Seen *seen) {
    bool news = false;
    for (const Actor *actor = game->actors; actor < game->actors + game->actor_count; actor++) {
        news |= is_news(&seen->states[actor->kind][actor->state]);
        if (actor->kind == THING_CRANE)
            news |= is_news(&seen->crane_steps[((Crane *)actor->own)->step]);
    }
    for (int index = 0; index < game->bolt_count; index++)
        news |= is_news(&seen->bolts[game->bolts[index].kind]);
    return news;
}

/* It dances about, and after a while shoots at whatever is left. */
static Command next_command(const Game *game, Random *random, Command last, int peace_ticks) {
    Command command = last;
    if (game->tick % 25 == 0) {
        command.buttons =
            random_bits(random) & (BUTTON_FORWARD | BUTTON_LEFT | BUTTON_BACK | BUTTON_USE);
        command.turn = random_between(random, -4, 4);
        command.weapon = random_below(random, WEAPON_COUNT + 1);
    }
    for (const Actor *actor = game->actors; actor < game->actors + game->actor_count; actor++) {
        if (game->tick < peace_ticks || !actor->senses.sees || actor->state == STATE_DEAD) continue;
        Vec3 way = vec3_subtract(actor->muzzle, player_eye(&game->player));
        command.turn = angle_difference(game->player.facing, angle_of(vec3_plan(way)));
        command.look = angle_of(vec2(vec2_length(vec3_plan(way)), way.z)) - game->player.pitch;
        command.buttons |= BUTTON_FIRE;
    }
    return command;
}

static const GameOptions armed = {
    .seed = 7,
    .skill = SKILL_HARD,
    .god = true,
    .kit = {.holds = {false, true, true, true}, .ammo = {0, 40, 200, 30}, .in_hand = WEAPON_SLING}};

/* A twin is loaded now and then, and whenever something new goes on, and must keep in step. */
static void play_beside_twin(Level level, int ticks, int period, Seen *seen) {
    Game game, twin = {0};
    Random random = {(uint64_t)ticks};
    Command command = {0};
    game_start(&game, &level, armed);
    while (game.tick < ticks) {
        if (shows_news(&game, seen) || game.tick % period == 0) {
            Record record = saved(&game);
            game_free(&twin);
            load(&record, &level, &twin);
            record_free(&record);
            compare_games(&game, &twin);
        }
        command = next_command(&game, &random, command, ticks / 2);
        game_tick(&game, command);
        game_tick(&twin, command);
        if (game_hash(&game) != game_hash(&twin)) fail_msg("%s: tick %d", level.path, game.tick);
    }
    compare_games(&game, &twin);
    game_free(&game);
    game_free(&twin);
    level_free(&level);
}

static int count_true(const bool *flags, int count) {
    int total = 0;
    for (int index = 0; index < count; index++) total += flags[index];
    return total;
}

TEST(a_loaded_game_plays_on_as_if_it_had_never_stopped) {
    Arena arena = {0};
    Seen seen = {0};
    Names maps = folder_list("maps", &arena);
    for (int index = 0; index < maps.count; index++)
        if (strstr(names_at(maps, index), ".map"))
            play_beside_twin(level_from_file(arena_print(&arena, "maps/%s", names_at(maps, index))),
                             1200 * EFFORT, EFFORT > 1 ? 7 : 307, &seen);
    for (ThingKind kind = THING_GUNNER; kind <= THING_FOREMAN; kind++) {
        if (kind == THING_CRANE) continue;
        assert_true(seen.states[kind][STATE_AIM] && seen.states[kind][STATE_FLINCH]);
        assert_true(seen.states[kind][STATE_DEAD] || kind == THING_FOREMAN);
    }
    assert_int_equal(count_true(seen.bolts, BOLT_KIND_COUNT), BOLT_KIND_COUNT);
    assert_true(seen.crane_steps[CRANE_CARRYING] && seen.crane_steps[CRANE_LEAVING]);
    arena_free(&arena);
}

TEST(an_arena_is_saved_at_every_stage_of_its_waves) {
    Seen seen = {0};
    play_beside_twin(level_from_file("maps/arena/court.map"), 3000, 397, &seen);
    assert_true(seen.states[THING_HOUND][STATE_CHASE]); /* so a second wave came */
}

/* The sample's map has a trigger, a gate, a hazard, a push wall, a lift and an ambush along a
 * corridor. */
TEST(mechanisms_are_saved_at_every_stage) {
    Record sample = record_create(&save_kind);
    Level level;
    Game game, twin = {0};
    assert_int_equal(record_read_file(&sample, "tests/stored/save-1-campaign.txt"), RECORD_SOUND);
    assert_true(save_get_level(&sample, "mechanisms.map", &level));
    game_start(&game, &level, GAME_DEFAULT_OPTIONS);
    while (game.outcome == OUTCOME_PLAYING && game.tick < 2000) {
        if (game.tick % 9 == 0) {
            Record record = saved(&game);
            game_free(&twin);
            load(&record, &level, &twin);
            record_free(&record);
        }
        Command command = {.buttons = BUTTON_FORWARD | (game.tick % 20 == 0 ? BUTTON_USE : 0)};
        game_tick(&game, command);
        game_tick(&twin, command);
        compare_games(&game, &twin);
    }
    assert_true(game.outcome == OUTCOME_WON && game.player.secrets == 1);
    assert_true(game.lifts[0].position > 0 && !game.actors[0].dormant);
    game_free(&game);
    game_free(&twin);
    level_free(&level);
    record_free(&sample);
}

/* So many pillars that the level starts with only some of its tangents found. */
TEST(paths_found_along_the_way_are_remembered) {
    enum { SIDE = 96 };
    static char text[SIDE * (SIDE + 1) + 200];
    char *end = text;
    for (int row = 0; row < SIDE; row++, *end++ = '\n')
        for (int column = 0; column < SIDE; column++)
            *end++ = row % (SIDE - 1) == 0 || column % (SIDE - 1) == 0 ? '#'
                     : row % 2 == 0 && column % 2 == 0                 ? 'O'
                                                                       : '.';
    snprintf(end, sizeof text - (size_t)(end - text),
             "[things]\nplayer 93.5 93.5\nhound 72.5 83.5 alert=yes\ngunner 83.5 74.5 alert=yes\n");
    Level level = level_from_text(text);
    Game game, twin;
    game_start(&game, &level, armed);
    Record fresh = saved(&game);
    while (game.tick < 40) game_tick(&game, (Command){0});
    Record record = saved(&game);
    assert_string_not_equal(record_text(&record, "paths.joined", ""),
                            record_text(&fresh, "paths.joined", ""));
    load(&record, &level, &twin);
    while (game.tick < 240) {
        game_tick(&game, (Command){.buttons = BUTTON_LEFT});
        game_tick(&twin, (Command){.buttons = BUTTON_LEFT});
        assert_int_equal(game_hash(&game), game_hash(&twin));
    }
    record_free(&fresh);
    record_free(&record);
    game_free(&game);
    game_free(&twin);
    level_free(&level);
}

#define SAMPLE "tests/stored/save-1.txt"

typedef struct {
    Record record;
    Level level;
} Sample;

static Sample sample_open(void) {
    Sample sample = {.record = record_create(&save_kind)};
    assert_int_equal(record_read_file(&sample.record, SAMPLE), RECORD_SOUND);
    assert_true(save_get_level(&sample.record, "sample.map", &sample.level));
    return sample;
}

static void sample_close(Sample *sample) {
    record_free(&sample->record);
    level_free(&sample->level);
}

/* Never make this pass by changing the sample: players have files like it. */
TEST(the_first_version_of_the_format_opens_whole) {
    Sample sample = sample_open();
    Game game;
    load(&sample.record, &sample.level, &game);
    Record again = saved(&game);
    for (int index = 0; index < sample.record.count; index++) {
        RecordField field = sample.record.fields[index];
        if (strcmp(field.name, "seal") != 0)
            assert_string_equal(record_text(&again, field.name, field.name), field.value);
    }
    assert_int_equal(game_hash(&game), 0x3f9cc3c6a268e253);
    for (int tick = 0; tick < 300; tick++) game_tick(&game, (Command){.buttons = BUTTON_FIRE});
    assert_int_equal(game_hash(&game), 0xc1a56cbcc172cb36);
    record_free(&again);
    game_free(&game);
    sample_close(&sample);
}

TEST(missing_fields_start_fresh_and_unknown_ones_are_skipped) {
    const char *text = "tangent save 1\nmap.text = \"#####\\n#...#\\n#####\\n[things]\\n\"\n"
                       "+= \"player 1.5 1.5\\ngunner 3.5 1.5\\n\"\n"
                       "player.health = 42\nplayer.jetpack = yes\nwyvern.1.wings = 2\nend\n";
    Record record = record_create(&save_kind);
    Level level;
    Game game, fresh;
    assert_int_equal(record_parse(&record, text, strlen(text)), RECORD_SOUND);
    assert_true(save_get_level(&record, "old.map", &level));
    load(&record, &level, &game);
    game_start(&fresh, &level, GAME_DEFAULT_OPTIONS);
    fresh.player.health = 42;
    compare_games(&fresh, &game);
    game_free(&game);
    game_free(&fresh);
    level_free(&level);
    record_free(&record);
}

TEST(what_could_break_the_game_is_refused_by_name) {
    static const char *const forgeries[][3] = {
        {"player.position", "0.5 0.5 0", "player.position must be possible"},
        {"player.position", "2.5 2.5 -9", "player.position must be possible"},
        {"player.position", "2.5 nan 0", "player.position must be 3 numbers"},
        {"player.velocity", "1 2", "player.velocity must be 3 numbers"},
        {"player.weapon", "4", "one of pistol, scattergun, riveter, sling"},
        {"machine.1.pose.position", "99 2 0", "machine.1.pose.position"},
        {"machine.1.pose.tilt", "0 0 0 0", "machine.1.pose.tilt"},
        {"gunner.1.journey.path.leg_count", "13", "from 0 to 12"},
        {"gunner.1.journey.obstacle", "99", "obstacle"},
        {"bolt.count", "9999", "bolt.count"},
        {"bolt.1.owner", "50", "bolt.1 "},
        {"bodies", "0-99", "bodies must be a list"},
        {"game.random.counter", "12", "hexadecimal"},
    };
    for (int index = 0; index < COUNT_OF(forgeries); index++) {
        Sample sample = sample_open();
        Game game;
        record_set_text(&sample.record, forgeries[index][0], forgeries[index][1]);
        assert_false(save_get_game(&sample.record, &sample.level, &game));
        assert_contains(sample.record.fault, forgeries[index][2]);
        sample_close(&sample);
    }
}

/* One of its words is replaced by something extreme, or by another field's value. */
static const char *distort(Record *record, const char *value, Random *random) {
    static const char *const extremes[] = {
        "0",   "1",    "-1",    "2",    "12",      "44",        "0.001",   "1e-30",
        "-31", "199",  "-2047", "2047", "1048576", "268435456", "endless", "yes",
        "no",  "dead", "aim",   "fire", "attack",  "striking",  "placing", "neither"};
    const char *word = random_below(random, 8) == 0
                           ? record->fields[random_below(random, record->count)].value
                           : extremes[random_below(random, COUNT_OF(extremes))];
    const char *start = value + random_below(random, (int)strlen(value) + 1);
    while (start > value && start[-1] != ' ') start--;
    return arena_print(&record->arena, "%.*s%s%s", (int)(start - value), value, word,
                       start + strcspn(start, " "));
}

/* Each change that is accepted stays, so the game gets ever stranger. */
TEST(whatever_is_accepted_can_be_played) {
    Random random = {EFFORT};
    int accepted = 0;
    for (int round = 0; round < EFFORT; round++) {
        Sample sample = sample_open();
        for (int change = 0; change < 150; change++) {
            RecordField field = sample.record.fields[random_below(&random, sample.record.count)];
            Game game;
            record_set_text(&sample.record, field.name,
                            distort(&sample.record, field.value, &random));
            if (!save_get_game(&sample.record, &sample.level, &game)) {
                record_set_text(&sample.record, field.name, field.value);
                sample.record.fault = NULL;
                continue;
            }
            accepted++;
            for (int tick = 0; tick < 12; tick++)
                game_tick(&game, (Command){.buttons = BUTTON_FIRE});
            assert_true(level_cell_at(game.level, vec3_plan(game.player.position))->kind !=
                        CELL_WALL);
            game_free(&game);
        }
        sample_close(&sample);
    }
    assert_in_range(accepted, 25 * EFFORT, 125 * EFFORT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_loaded_game_plays_on_as_if_it_had_never_stopped),
        cmocka_unit_test(an_arena_is_saved_at_every_stage_of_its_waves),
        cmocka_unit_test(mechanisms_are_saved_at_every_stage),
        cmocka_unit_test(paths_found_along_the_way_are_remembered),
        cmocka_unit_test(the_first_version_of_the_format_opens_whole),
        cmocka_unit_test(missing_fields_start_fresh_and_unknown_ones_are_skipped),
        cmocka_unit_test(what_could_break_the_game_is_refused_by_name),
        cmocka_unit_test(whatever_is_accepted_can_be_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
