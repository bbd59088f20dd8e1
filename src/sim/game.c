#include "sim/game.h"

#include "sim/bolts.h"
#include "sim/doors.h"
#include "sim/items.h"
#include "sim/machines/foreman.h"
#include "sim/player_control.h"
#include "sim/signals.h"
#include "sim/steering/journey.h"
#include "sim/weapon.h"

#include <assert.h>

/* The most events that each can cause in one tick, with room to spare. */
enum {
    EVENTS_PER_PLAYER = 64,
    EVENTS_PER_MACHINE = 12,
    EVENTS_PER_ITEM = 2,
    EVENTS_PER_BOLT = 2,
    EVENTS_PER_DOOR = 2,
    EVENTS_PER_LIFT = 2
};

static bool is_machine(const Thing *thing) { return thing_types[thing->kind].role == ROLE_MACHINE; }

static bool is_item(const Thing *thing) {
    ThingRole role = thing_types[thing->kind].role;
    return role == ROLE_PICKUP || role == ROLE_PROP;
}

static void make_room_for_waves(Game *game) {
    game->actor_count += WAVES_PLACES;
    game->foe_count = 0;
    for (int place = 0; place < WAVES_PLACES; place++)
        game->bolt_capacity += machine_type(waves_kind_at(place))->most_bolts;
}

/* Every pool is made as large as this level can ever need. */
static void allocate(Game *game) {
    const Level *level = game->level;
    int items = 0;
    game->bolt_capacity = PLAYER_MOST_BOLTS;
    for (int index = 0; index < level->thing_count; index++) {
        const Thing *thing = &level->things[index];
        items += is_item(thing);
        game->actor_count += is_machine(thing);
        game->foe_count += is_machine(thing) && thing->kind != THING_CRANE;
        if (is_machine(thing)) game->bolt_capacity += machine_type(thing->kind)->most_bolts;
    }
    if (level->is_arena) make_room_for_waves(game);
    game->event_capacity =
        EVENTS_PER_PLAYER + EVENTS_PER_MACHINE * game->actor_count + EVENTS_PER_ITEM * items +
        EVENTS_PER_BOLT * game->bolt_capacity + EVENTS_PER_DOOR * level->door_count +
        EVENTS_PER_LIFT * level->lift_count + game->wiring.zone_count + level->signal_count;
    Arena *arena = &game->arena;
    game->actors = ARENA_NEW(arena, Actor, game->actor_count);
    game->bolts = ARENA_NEW(arena, Bolt, game->bolt_capacity);
    game->items = ARENA_NEW(arena, Item, items);
    game->events = ARENA_NEW(arena, Event, game->event_capacity);
    game->next_id = game_item_id(game, items);
    game->bodies = bodies_create(level, game->next_id, arena);
}

void game_start(Game *game, const Level *level, GameOptions options) {
    *game = (Game){.level = level, .options = options, .random = {random_scramble(options.seed)}};
    lifts_start(game);
    doors_start(game);
    signals_start(game);
    allocate(game);
    game->deliveries = deliveries_plan(game->level, &game->arena);
    player_start(game);
    for (int index = 0, id = 1; index < level->thing_count; index++) {
        const Thing *thing = &level->things[index];
        if (is_machine(thing)) machine_start(game, id++, thing, thing);
        if (is_item(thing)) items_add(game, thing);
    }
    waves_start(game);
}

void game_free(Game *game) { arena_free(&game->arena); }

void game_report(Game *game, Event event) {
    assert(game->event_count < game->event_capacity);
    game->events[game->event_count++] = event;
}

static bool is_foreman_falling(const Game *game) {
    for (const Actor *actor = game->actors; actor < game->actors + game->actor_count; actor++)
        if (actor->kind == THING_FOREMAN && actor->state_ticks < FOREMAN_FALLEN_TICKS) return true;
    return false;
}

static bool is_won(const Game *game) {
    if (game->level->has_exit)
        return level_cell_at(game->level, vec3_plan(game->player.position))->kind == CELL_EXIT;
    return game->foe_count > 0 && game->player.kills == game->foe_count &&
           !is_foreman_falling(game);
}

void game_tick(Game *game, Command command) {
    if (game->outcome != OUTCOME_PLAYING) command = (Command){0};
    game->tick++;
    game->event_count = 0;
    lifts_tick(game);
    player_tick(game, command);
    weapon_tick(game, command);
    bolts_tick(game);
    journey_refill_budget(game);
    for (int index = 0; index < game->actor_count; index++)
        machine_tick(game, &game->actors[index]);
    items_tick(game);
    signals_tick(game);
    doors_tick(game);
    waves_tick(game);
    if (game->outcome != OUTCOME_PLAYING || !is_won(game)) return;
    game->outcome = OUTCOME_WON;
    game_report(game,
                (Event){EVENT_WIN, ID_PLAYER, THING_PLAYER, .position = game->player.position});
}
