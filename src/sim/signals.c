#include "sim/signals.h"

#include <string.h>

/* What a count of a signal's senders finds. */
enum { HAS_SENDER = 1, HAS_UNFINISHED = 2, HAS_TRIGGER = 4, HAS_SPRUNG_TRIGGER = 8 };

static bool is_zone(const Thing *thing) { return thing_types[thing->kind].role == ROLE_ZONE; }

void signals_start(Game *game) {
    const Level *level = game->level;
    Wiring *wiring = &game->wiring;
    game->signals_fired = ARENA_NEW(&game->arena, bool, level->signal_count);
    game->things_done = ARENA_NEW(&game->arena, bool, level->thing_count);
    wiring->tallies = ARENA_NEW(&game->arena, uint8_t, level->signal_count);
    wiring->zones = ARENA_NEW(&game->arena, int, level->thing_count);
    for (int index = 0; index < level->thing_count; index++)
        if (is_zone(&level->things[index])) wiring->zones[wiring->zone_count++] = index;
}

void signals_finish_thing(Game *game, const Thing *thing) {
    int index = (int)(thing - game->level->things);
    game->things_done[index] = true;
    if (thing->sends != SIGNAL_NONE) game->wiring.has_news = true;
    if (thing->text)
        game_report(
            game, (Event){EVENT_MESSAGE, ID_PLAYER, thing->kind, thing->position, .amount = index});
}

static void spring_zones(Game *game) {
    Vec2 player = vec3_plan(game->player.position);
    for (int index = 0; index < game->wiring.zone_count; index++) {
        const Thing *zone = &game->level->things[game->wiring.zones[index]];
        if (!game_is_done(game, zone) && thing_covers(zone, player) &&
            game_has_fired(game, zone->waits))
            signals_finish_thing(game, zone);
    }
}

static uint8_t tally_of(const Game *game, const Thing *sender) {
    bool is_done = game_is_done(game, sender);
    if (sender->kind == THING_TRIGGER) return is_done ? HAS_SPRUNG_TRIGGER : HAS_TRIGGER;
    return is_done ? HAS_SENDER : HAS_UNFINISHED;
}

/* All its senders must be done, but its triggers together count as one. */
static bool is_due(uint8_t tally) {
    if (tally == 0 || tally & HAS_UNFINISHED) return false;
    return !(tally & HAS_TRIGGER) || tally & HAS_SPRUNG_TRIGGER;
}

static void fire_due(Game *game) {
    const Level *level = game->level;
    uint8_t *tallies = memset(game->wiring.tallies, 0, (size_t)level->signal_count);
    for (const Thing *thing = level->things; thing < level->things + level->thing_count; thing++)
        tallies[thing->sends] |= tally_of(game, thing);
    for (int signal = SIGNAL_NONE + 1; signal < level->signal_count; signal++) {
        if (game->signals_fired[signal] || !is_due(tallies[signal])) continue;
        game->signals_fired[signal] = true;
        game_report(game, (Event){EVENT_SIGNAL, ID_NOBODY, THING_PLAYER, game->player.position,
                                  .amount = signal});
    }
}

void signals_tick(Game *game) {
    if (game->outcome == OUTCOME_PLAYING) spring_zones(game);
    if (game->wiring.has_news) fire_due(game);
    game->wiring.has_news = false;
}
