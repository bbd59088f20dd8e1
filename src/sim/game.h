/* The whole state of play, and the one function that advances it.
 *
 * A tick is a pure function of the state and one Command. It sees no clock, file, camera or
 * speaker, owns its random numbers and allocates nothing, so the same commands always give the
 * same game. Whatever moves also keeps where it was a tick ago, for the picture to blend. */
#pragma once

#include "base/random.h"
#include "sim/actor.h"
#include "sim/bodies.h"
#include "sim/bolt.h"
#include "sim/command.h"
#include "sim/event.h"
#include "sim/item.h"
#include "sim/kit.h"
#include "sim/lifts.h"
#include "sim/rules.h"
#include "sim/score.h"
#include "sim/waves.h"
#include "world/delivery.h"
#include "world/paths.h"

typedef enum { OUTCOME_PLAYING, OUTCOME_WON, OUTCOME_DEAD } Outcome;

typedef struct {
    uint64_t seed;
    Skill skill;
    bool god; /* hurt but never killed */
    Kit kit;  /* that the player starts with */
} GameOptions;

#define GAME_DEFAULT_OPTIONS ((GameOptions){.seed = 1, .skill = SKILL_NORMAL})

typedef struct {
    int slid_ticks; /* 0 shut .. rules.door_slide_ticks */
    int stay_ticks; /* it opens, or stays open, while this is above 0 */
} DoorState;

/* Shares the cost of path searches out over machines and ticks: see sim/steering/journey.h. */
typedef struct {
    Paths *paths; /* NULL if no machine walks */
    int budget;   /* what may still be spent; after a dear search, a debt */
    int next_id;  /* the lowest that may search, so that all get a turn */
} Planner;

/* What sim/signals.c keeps to save itself work. It all follows from the level. */
typedef struct {
    int *zones; /* the triggers and messages, as indexes in level->things */
    int zone_count;
    uint8_t *tallies; /* by Signal: room to count its senders */
    bool has_news;    /* a sender is done in this tick */
} Wiring;

struct Game {
    Arena arena;
    const Level *level; /* borrowed: it must outlive the game */
    GameOptions options;
    Random random;
    int tick;
    Outcome outcome;

    Player player;
    Actor *actors;
    Bolt *bolts;
    Item *items;
    float *door_openings, *previous_door_openings; /* 0 shut .. 1, for each of the level's doors */
    Event *events;                                 /* of the last tick */
    int actor_count, bolt_count, item_count, event_count;
    int foe_count; /* the machines that are there to be destroyed: all but cranes; 0 in an arena */

    int secret_count;    /* push walls; those that touch count as one */
    bool *signals_fired; /* by Signal */
    bool *things_done;   /* by index in level->things: a switch thrown, a trigger sprung, a message
                            shown, a machine destroyed or a pickup taken */

    Waves waves; /* these two stay zero, except in an arena */
    Score score;

    DoorState *door_states;
    int *door_secrets; /* for each push wall, the secret that it is part of, from 1 */
    LiftState *lifts;
    Level *moving_level;        /* if it has lifts: the copy that `level` points to */
    const Delivery *deliveries; /* by index in level->things */
    Wiring wiring;
    Bodies bodies;
    Planner planner;
    int next_id; /* for a bolt */
    int bolt_capacity, event_capacity;
};

void game_start(Game *game, const Level *level, GameOptions options);
void game_free(Game *game);

/* Once the outcome is decided the command is ignored, and the world plays on behind the tally. */
void game_tick(Game *game, Command command);

/* For the parts of the simulation: adds to this tick's events. */
void game_report(Game *game, Event event);

/* A fingerprint of the state, the same on every machine. */
uint64_t game_hash(const Game *game);

/* The machine with this id, or NULL if the id is not a machine's. */
static inline Actor *game_actor(const Game *game, int id) {
    return id >= 1 && id <= game->actor_count ? &game->actors[id - 1] : NULL;
}

/* The id of an item's body. */
static inline int game_item_id(const Game *game, int index) {
    return 1 + game->actor_count + index;
}

/* The item with this body, or NULL if the id is not an item's. */
static inline Item *game_item(const Game *game, int id) {
    int index = id - game_item_id(game, 0);
    return index >= 0 && index < game->item_count ? &game->items[index] : NULL;
}

/* True for SIGNAL_NONE: what waits for nothing need not wait. */
static inline bool game_has_fired(const Game *game, Signal signal) {
    return signal == SIGNAL_NONE || game->signals_fired[signal];
}

/* For one of the level's things, such as a switch's item->thing: see things_done. */
static inline bool game_is_done(const Game *game, const Thing *thing) {
    return game->things_done[thing - game->level->things];
}

static inline Surroundings game_surroundings(const Game *game) {
    return (Surroundings){.level = game->level, .door_openings = game->door_openings};
}
