/* The arena: waves of machines without end. docs/arena.md has the rules as a player meets them.
 *
 * The game keeps a few places for each kind of machine, after the map's own. One that arrives takes
 * an absent one's place, and gives it back when its wreck is cleared, so nothing ever grows. In any
 * other level there are no such places, and none of this does anything. */
#pragma once

#include "sim/event.h"

typedef struct Game Game;

enum {
    WAVES_PLACES_PER_KIND = 5,
    WAVES_KIND_COUNT = 4,
    WAVES_PLACES = WAVES_KIND_COUNT * WAVES_PLACES_PER_KIND,
    WAVES_LAST_NUMBER = 9999,       /* that one repeats */
    WAVES_ANNOUNCE_TICKS = 60,      /* from the signal at a spawn to the arrival */
    WAVES_WARNING_TICKS = 20 * 60,  /* with no kill: the player is warned ... */
    WAVES_OVERTIME_TICKS = 30 * 60, /* ... and then the floor goes live */
};

typedef struct {
    int number;         /* of the wave under way, or just cleared; 0 before the first */
    int breather_ticks; /* until the next; 0 during a wave */
    int budget;         /* that this wave has yet to spend */
    int pause_ticks;    /* until another machine may be announced */
    int idle_ticks;     /* of this wave, since its last kill */

    int inbound_ticks; /* until the announced machine arrives; 0 if there is none */
    int inbound_place; /* that it will take */
    int inbound_spawn; /* in `spawns` */

    const Thing **spawns;
    int spawn_count;
} Waves;

/* The kind of machine that one of the places is for. */
ThingKind waves_kind_at(int place);

/* After the map's own machines and items have been started. */
void waves_start(Game *game);

/* Last in a tick. */
void waves_tick(Game *game);

/* The wave's machines that are standing. */
int waves_alive(const Game *game);

/* What the player takes, as a percentage of the usual. */
int waves_damage_percent(const Waves *waves);
