#include "sim/save.h"

#include "sim/doors.h"
#include "sim/machine.h"
#include "sim/save/parts.h"
#include "world/map_reader.h"

#include <string.h>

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
    state->slid_ticks = min_int(state->slid_ticks, doors_slide_ticks(door));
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
