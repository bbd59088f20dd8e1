/* What all machines share, and the table through which each kind differs.
 *
 * Each tick a living machine senses, then its kind thinks, then its kind moves and poses the body.
 * A kind is a file in sim/machines/ with one MachineType, named in machine.c. It builds on the
 * parts beside it, and keeps its own state behind actor->own. */
#pragma once

#include "base/hash.h"
#include "sim/save/shape.h"

#include <stdio.h>

/* Any of the functions may be NULL. */
typedef struct {
    int health;
    float muzzle_height;
    int most_bolts;   /* that one can have in flight */
    const Shape *own; /* what is at actor->own, which starts zeroed, and how it is saved */
    void (*start)(Game *game, Actor *actor, const Thing *thing);
    void (*think)(Game *game, Actor *actor); /* not while it flinches, nor once it is dead */
    void (*pose)(Game *game, Actor *actor);  /* always: even a wreck falls and settles */
    /* How much of a hit gets through. `source` is the direction that it came from. */
    int (*absorb)(Actor *actor, int amount, Vec3 source);
    void (*trace)(const Actor *actor, FILE *stream);
    void (*hash)(const Actor *actor, Hash *hash);
} MachineType;

const MachineType *machine_type(ThingKind kind);

/* `thing` describes it, and `origin` is the one of the level's things that it comes from. An id may
 * be started again, as the same kind, and that allocates nothing. */
void machine_start(Game *game, int id, const Thing *thing, const Thing *origin);

/* Makes it absent. */
void machine_withdraw(Game *game, Actor *actor);

void machine_tick(Game *game, Actor *actor);

/* Also puts out the laser. */
void machine_enter(Actor *actor, ActorState state);

/* While it announces an attack that takes `normal_ticks` at normal skill: how many are left. No
 * skill makes a warning shorter than 0.3 s. */
int machine_warning_left(const Game *game, const Actor *actor, int normal_ticks);

/* A pause between attacks: at random from `shortest_ticks` to twice that, scaled by the skill. */
int machine_rest_ticks(Game *game, int shortest_ticks);

/* Ends a search, and says so: in a chase if there is news, or idle once `patience_ticks` have
 * passed. */
bool machine_end_search(Actor *actor, int patience_ticks);

/* After a loss of health: it wakes, and flinches or dies. */
void machine_take_hit(Game *game, Actor *actor);

static inline Vec2 machine_offset_to_player(const Game *game, const Actor *actor) {
    return vec3_plan(vec3_subtract(game->player.position, actor->pose.position));
}

static inline void hash_vec2(Hash *hash, Vec2 vector) {
    hash_float(hash, vector.x);
    hash_float(hash, vector.y);
}

static inline void hash_vec3(Hash *hash, Vec3 vector) {
    hash_vec2(hash, vec3_plan(vector));
    hash_float(hash, vector.z);
}
