#include "sim/save.h"

#include "sim/machine.h"
#include "sim/save/parts.h"
#include "world/map_reader.h"

#include <string.h>

enum { DEEPEST_DEBT = 1 << 30, FASTEST_BOLT = 100 };

static const char *const outcome_names[] = {
    [OUTCOME_PLAYING] = "playing", [OUTCOME_WON] = "won", [OUTCOME_DEAD] = "dead"};
static const Shape outcome_shape = {SHAPE_CHOICE(outcome_names)};
static const Shape skill_shape = {SHAPE_CHOICE(skill_names)};
static const Shape budget_shape = {SHAPE_WHOLE(-DEEPEST_DEBT, DEEPEST_DEBT)};

static const ShapeField options_fields[] = {
    FIELD(GameOptions, seed, bits_shape),
    FIELD(GameOptions, skill, skill_shape),
    FIELD(GameOptions, god, flag_shape),
    FIELD(GameOptions, kit, kit_shape),
};
static const Shape options_shape = {SHAPE_GROUP(GameOptions, options_fields)};

static const ShapeField game_fields[] = {
    FIELD(Game, random.counter, bits_shape),   FIELD(Game, tick, count_shape),
    FIELD(Game, outcome, outcome_shape),       FIELD(Game, planner.budget, budget_shape),
    FIELD(Game, planner.next_id, count_shape), FIELD(Game, next_id, count_shape),
};
static const Shape game_shape = {SHAPE_GROUP(Game, game_fields)};

/* A machine may have been made frailer since the save. */
static bool fit_health(void *value, const Game *game) {
    (void)game;
    Actor *actor = value;
    actor->health = min_int(actor->health, machine_type(actor->kind)->health);
    return actor->health > 0 || actor->state == STATE_DEAD;
}

static const Shape state_shape = {SHAPE_CHOICE(actor_state_names)};
static const ShapeField actor_fields[] = {
    FIELD(Actor, state, state_shape),
    FIELD(Actor, state_ticks, ticks_shape),
    FIELD(Actor, health, amount_shape),
    FIELD(Actor, ticks_since_hurt, ticks_shape),
    FIELD(Actor, pose, pose_shape),
    FIELD(Actor, previous_pose, pose_shape),
    FIELD(Actor, muzzle, point_shape),
    FIELD(Actor, aim, direction_shape),
    FIELD(Actor, laser, flag_shape),
    FIELD(Actor, laser_length, measure_shape),
    FIELD(Actor, dormant, flag_shape),
    FIELD(Actor, senses.awake, flag_shape),
    FIELD(Actor, senses.sees, flag_shape),
    FIELD(Actor, senses.last_known, point_shape),
    FIELD(Actor, senses.ticks_unseen, ticks_shape),
};
static const Shape actor_shape = {SHAPE_GROUP(Actor, actor_fields), .settle = fit_health};

static bool has_owner(void *value, const Game *game) {
    return ((Bolt *)value)->owner <= game->actor_count;
}

static const char *const bolt_names[BOLT_KIND_COUNT] = {
    [BOLT_DART] = "dart", [BOLT_ORB] = "orb", [BOLT_SLING] = "sling"};
static const Shape bolt_kind_shape = {SHAPE_CHOICE(bolt_names)};
static const Shape bolt_speed_shape = {SHAPE_FLOATS(float, 0, FASTEST_BOLT)};
static const ShapeField bolt_fields[] = {
    FIELD(Bolt, id, count_shape),          FIELD(Bolt, owner, count_shape),
    FIELD(Bolt, kind, bolt_kind_shape),    FIELD(Bolt, course, course_shape),
    FIELD(Bolt, speed, bolt_speed_shape),  FIELD(Bolt, flown, measure_shape),
    FIELD(Bolt, position, point_shape),    FIELD(Bolt, previous_position, point_shape),
    FIELD(Bolt, velocity, velocity_shape), FIELD(Bolt, damage, amount_shape),
    FIELD(Bolt, ticks_left, ticks_shape),
};
static const Shape bolt_shape = {SHAPE_GROUP(Bolt, bolt_fields), .settle = has_owner};

static const Shape sturdiness_shape = {SHAPE_WHOLE(-LONG_AGO, LONG_AGO)};
static const ShapeField item_fields[] = {
    FIELD(Item, position, point_shape),   FIELD(Item, previous_position, point_shape),
    FIELD(Item, gone, flag_shape),        FIELD(Item, health, sturdiness_shape),
    FIELD(Item, fuse_ticks, ticks_shape),
};
static const Shape item_shape = {SHAPE_GROUP(Item, item_fields)};

static const ShapeField door_fields[] = {
    FIELD(DoorState, slid_ticks, ticks_shape),
    FIELD(DoorState, stay_ticks, ticks_shape),
};
static const Shape door_shape = {SHAPE_GROUP(DoorState, door_fields)};

static const Shape way_shape = {SHAPE_WHOLE(-1, 1)};
static const ShapeField lift_fields[] = {
    FIELD(LiftState, position, ticks_shape),   FIELD(LiftState, previous_position, ticks_shape),
    FIELD(LiftState, heading, way_shape),      FIELD(LiftState, aboard_ticks, ticks_shape),
    FIELD(LiftState, has_carried, flag_shape),
};
static const Shape lift_shape = {SHAPE_GROUP(LiftState, lift_fields)};

static const ShapeField body_fields[] = {
    FIELD(Body, position, point_shape),
};
static const Shape body_shape = {SHAPE_GROUP(Body, body_fields)};

static bool has_spawn(void *value, const Game *game) {
    (void)game;
    const Waves *waves = value;
    return waves->inbound_spawn < waves->spawn_count;
}

static const Shape wave_shape = {SHAPE_WHOLE(0, WAVES_LAST_NUMBER)};
static const Shape place_shape = {SHAPE_WHOLE(0, WAVES_PLACES - 1)};
static const ShapeField waves_fields[] = {
    FIELD(Waves, number, wave_shape),         FIELD(Waves, breather_ticks, ticks_shape),
    FIELD(Waves, budget, budget_shape),       FIELD(Waves, pause_ticks, ticks_shape),
    FIELD(Waves, idle_ticks, ticks_shape),    FIELD(Waves, inbound_ticks, ticks_shape),
    FIELD(Waves, inbound_place, place_shape), FIELD(Waves, inbound_spawn, count_shape),
};
static const Shape waves_shape = {SHAPE_GROUP(Waves, waves_fields), .settle = has_spawn};

static const Shape chain_shape = {SHAPE_WHOLE(0, SCORE_LONGEST_CHAIN)};
static const ShapeField score_fields[] = {
    FIELD(Score, points, count_shape),
    FIELD(Score, chain, chain_shape),
    FIELD(Score, ticks_since_kill, ticks_shape),
};
static const Shape score_shape = {SHAPE_GROUP(Score, score_fields)};

/* One way through the game serves for both writing and reading, so they cannot disagree. */
typedef struct {
    Record *record;
    Game *game; /* not changed by writing */
    bool reads;
} Transfer;

static void transfer(Transfer way, const char *name, const Shape *shape, void *value) {
    if (way.reads)
        shape_read(way.record, name, shape, value, way.game);
    else
        shape_write(way.record, name, shape, value);
}

/* Counts from 1, as maps and traces do. */
static void transfer_nth(Transfer way, const char *list, int index, const char *part,
                         const Shape *shape, void *value) {
    char name[SHAPE_LONGEST_NAME];
    snprintf(name, sizeof name, "%s.%d%s%s", list, index + 1, *part ? "." : "", part);
    transfer(way, name, shape, value);
}

static void transfer_set(Transfer way, const char *name, bool *flags, int count) {
    if (way.reads)
        shape_read_set(way.record, name, flags, count);
    else
        shape_write_set(way.record, name, flags, count);
}

/* Doors and lifts may have been made quicker or slower since the save. */
static void fit_door(const Door *door, DoorState *state) {
    state->slid_ticks = min_int(state->slid_ticks, door->is_push_wall ? rules.push_wall_ticks
                                                                      : rules.door_slide_ticks);
}

static void fit_lift(const Lift *lift, LiftState *state) {
    int end = lift_travel_ticks(lift);
    state->position =
        state->heading == 0 && state->position > 0 ? end : min_int(state->position, end);
    state->previous_position = min_int(state->previous_position, end);
    state->heading = clamp_int(state->heading, -state->position, end - state->position);
}

static void transfer_doors(Transfer way) {
    Game *game = way.game;
    for (int index = 0; index < game->level->door_count; index++) {
        transfer_nth(way, "door", index, "", &door_shape, &game->door_states[index]);
        if (way.reads) fit_door(&game->level->doors[index], &game->door_states[index]);
        transfer_nth(way, "door", index, "opening", &share_shape, &game->door_openings[index]);
        transfer_nth(way, "door", index, "previous_opening", &share_shape,
                     &game->previous_door_openings[index]);
    }
}

static void transfer_lifts(Transfer way) {
    Game *game = way.game;
    for (int index = 0; index < game->level->lift_count; index++) {
        transfer_nth(way, "lift", index, "", &lift_shape, &game->lifts[index]);
        if (way.reads) fit_lift(&game->level->lifts[index], &game->lifts[index]);
    }
    if (way.reads) lifts_settle(game);
}

static void transfer_machines(Transfer way) {
    for (int index = 0; index < way.game->actor_count; index++) {
        Actor *actor = &way.game->actors[index];
        transfer_nth(way, "machine", index, "", &actor_shape, actor);
        transfer_nth(way, thing_types[actor->kind].name, index, "", machine_type(actor->kind)->own,
                     actor->own);
    }
}

static void transfer_waves(Transfer way) {
    Game *game = way.game;
    transfer(way, "waves", &waves_shape, &game->waves);
    transfer(way, "score", &score_shape, &game->score);
    for (int index = game->actor_count - WAVES_PLACES; index < game->actor_count; index++) {
        Actor *actor = &game->actors[index];
        transfer_nth(way, "machine", index, "absent", &flag_shape, &actor->absent);
        if (way.reads && actor->health > 0) actor->absent = false;
    }
}

static void transfer_bolts(Transfer way) {
    Game *game = way.game;
    transfer(way, "bolt.count", &(Shape){SHAPE_WHOLE(0, game->bolt_capacity)}, &game->bolt_count);
    for (int index = 0; index < game->bolt_count; index++)
        transfer_nth(way, "bolt", index, "", &bolt_shape, &game->bolts[index]);
}

/* Bodies that crowd one another are met in the order of their cell's list, so that is kept too. */
static void write_body_order(Record *record, const Bodies *bodies, int *ids) {
    int count = 0;
    for (int cell = 0; cell < bodies->width * bodies->height; cell++)
        for (int id = bodies->first[cell]; id != ID_NOBODY; id = bodies->list[id].next)
            ids[count++] = id;
    shape_write_list(record, "bodies", ids, count);
}

static void read_body_order(Record *record, Bodies *bodies, int *ids, int limit) {
    int count = shape_read_list(record, "bodies", ids, limit);
    for (int id = 0; id < limit; id++)
        if (count >= 0)
            bodies_remove(bodies, id);
        else if (bodies->list[id].cell >= 0)
            bodies_return(bodies, id);
    while (count > 0) bodies_return(bodies, ids[--count]);
}

static void transfer_bodies(Transfer way) {
    Bodies *bodies = &way.game->bodies;
    int count = game_item_id(way.game, way.game->item_count);
    int *ids = ARENA_NEW(&way.record->arena, int, count);
    for (int id = 0; id < count; id++)
        if (bodies->list[id].radius > 0 && bodies->list[id].shape != BODY_TANK)
            transfer_nth(way, "body", id - 1, "", &body_shape, &bodies->list[id]);
    if (way.reads)
        read_body_order(way.record, bodies, ids, count);
    else
        write_body_order(way.record, bodies, ids);
}

/* What a search costs decides who may search next, and it costs more where none has been before. */
static void transfer_paths(Transfer way) {
    Paths *paths = way.game->planner.paths;
    if (!paths) return;
    int count = paths_circle_count(paths);
    bool *joined = ARENA_NEW(&way.record->arena, bool, count);
    for (int circle = 0; circle < count; circle++) joined[circle] = paths_is_joined(paths, circle);
    int saved_count = count;
    transfer(way, "paths.circles", &count_shape, &saved_count);
    if (saved_count != count) return; /* another version, which found other circles */
    transfer_set(way, "paths.joined", joined, count);
    if (way.reads) paths_recall(paths, joined);
}

static void transfer_game(Transfer way) {
    Game *game = way.game;
    transfer(way, "game", &game_shape, game);
    transfer_set(way, "signals", game->signals_fired, game->level->signal_count);
    transfer_set(way, "done", game->things_done, game->level->thing_count);
    transfer_doors(way);
    transfer_lifts(way); /* before all that must stand on the ground */
    transfer(way, "player", &player_shape, &game->player);
    for (int index = 0; index < game->item_count; index++)
        transfer_nth(way, "item", index, "", &item_shape, &game->items[index]);
    transfer_machines(way);
    if (game->level->is_arena) transfer_waves(way);
    transfer_bolts(way);
    transfer_bodies(way);
    transfer_paths(way);
}

void save_put_game(Record *record, const Game *game) {
    record_set_text(record, "map.name", game->level->name);
    record_set_text(record, "map.text", game->level->text);
    shape_write(record, "start", &options_shape, &game->options);
    transfer_game((Transfer){record, (Game *)game, .reads = false});
}

bool save_get_level(Record *record, const char *path, Level *level) {
    const char *text = record_text(record, "map.text", "");
    Diagnostics findings = {0};
    bool is_read = map_read_text(path, text, strlen(text), level, &findings);
    diagnostics_free(&findings);
    if (!is_read) record_refuse(record, "map.text", "a map with no errors");
    return is_read;
}

bool save_get_game(Record *record, const Level *level, Game *game) {
    GameOptions options = GAME_DEFAULT_OPTIONS;
    shape_read(record, "start", &options_shape, &options, NULL);
    game_start(game, level, options);
    transfer_game((Transfer){record, game, .reads = true});
    if (record->fault) game_free(game);
    return !record->fault;
}

SaveSummary save_get_summary(Record *record) {
    SaveSummary summary = {record_text(record, "map.name", ""), SKILL_NORMAL, 0,
                           PLAYER_FULL_HEALTH};
    shape_read(record, "start.skill", &skill_shape, &summary.skill, NULL);
    shape_read(record, "game.tick", &count_shape, &summary.ticks, NULL);
    shape_read(record, "player.health", &amount_shape, &summary.health, NULL);
    return summary;
}
