#include "sim/machine.h"

#include "math/angle.h"
#include "sim/firing_line.h"
#include "sim/machines/arm.h"
#include "sim/machines/crane.h"
#include "sim/machines/drone.h"
#include "sim/machines/foreman.h"
#include "sim/machines/gunner.h"
#include "sim/machines/hound.h"
#include "sim/machines/rover.h"
#include "sim/senses.h"
#include "sim/signals.h"

#include <string.h>

enum {
    SHORTEST_WARNING_TICKS = 18,
    FLINCH_TICKS = 14,
    BRACED_TICKS = 45, /* a second hit this soon does not stop it, so fire cannot pin it down */
};

const MachineType *machine_type(ThingKind kind) {
    static const MachineType *const types[THING_KIND_COUNT] = {
        [THING_GUNNER] = &gunner_type,   [THING_HOUND] = &hound_type, [THING_ROVER] = &rover_type,
        [THING_DRONE] = &drone_type,     [THING_ARM] = &arm_type,     [THING_CRANE] = &crane_type,
        [THING_FOREMAN] = &foreman_type,
    };
    return types[kind];
}

static void place_muzzle(Actor *actor) {
    actor->muzzle =
        vec3_along(actor->pose.position, VEC3_UP, machine_type(actor->kind)->muzzle_height);
}

void machine_start(Game *game, int id, const Thing *thing, const Thing *origin) {
    const MachineType *type = machine_type(thing->kind);
    Actor *actor = game_actor(game, id);
    size_t size = type->own->size;
    void *own = actor->own ? memset(actor->own, 0, size) : arena_allocate(&game->arena, 1, size);
    *actor =
        (Actor){.id = id,
                .kind = thing->kind,
                .health = type->health,
                .ticks_since_hurt = LONG_AGO,
                .pose = {thing->position, angle_wrap(thing->facing), .tilt = QUATERNION_IDENTITY},
                .aim = angle_aim(thing->facing, 0),
                .hold = thing->hold,
                .patrol = thing->patrol,
                .passive = thing->passive,
                .waits = thing->waits,
                .thing_index = (int)(origin - game->level->things),
                .dormant = thing->waits != SIGNAL_NONE,
                .senses = {.awake = thing->alert && thing->waits == SIGNAL_NONE,
                           .last_known = game->level->start},
                .own = own};
    bodies_place(&game->bodies, id, thing->kind, thing->position);
    if (type->start) type->start(game, actor, thing);
    place_muzzle(actor);
    actor->previous_pose = actor->pose;
}

void machine_withdraw(Game *game, Actor *actor) {
    machine_enter(actor, STATE_DEAD);
    bodies_remove(&game->bodies, actor->id);
    actor->health = 0;
    actor->absent = true;
}

void machine_enter(Actor *actor, ActorState state) {
    actor->state = state;
    actor->state_ticks = 0;
    actor->laser = false;
}

int machine_warning_left(const Game *game, const Actor *actor, int normal_ticks) {
    int warning = skill_warning_ticks(game->options.skill, normal_ticks);
    return max_int(warning, SHORTEST_WARNING_TICKS) - actor->state_ticks;
}

int machine_rest_ticks(Game *game, int shortest_ticks) {
    int rest = shortest_ticks + random_below(&game->random, shortest_ticks);
    return skill_rest_ticks(game->options.skill, rest);
}

bool machine_end_search(Actor *actor, int patience_ticks) {
    bool has_news = actor->senses.ticks_unseen <= actor->state_ticks;
    if (!has_news && actor->state_ticks < patience_ticks) return false;
    actor->senses.awake = has_news;
    machine_enter(actor, has_news ? STATE_CHASE : STATE_IDLE);
    return true;
}

void machine_take_hit(Game *game, Actor *actor) {
    if (actor->health == 0) {
        machine_enter(actor, STATE_DEAD);
        bodies_remove(&game->bodies, actor->id);
        actor->dormant = false;
        signals_finish_thing(game, &game->level->things[actor->thing_index]);
    } else {
        senses_alert(game, actor, game->player.position);
        if (actor->ticks_since_hurt > BRACED_TICKS) machine_enter(actor, STATE_FLINCH);
    }
    actor->ticks_since_hurt = 0;
}

void machine_tick(Game *game, Actor *actor) {
    const MachineType *type = machine_type(actor->kind);
    if (actor->absent) return;
    actor->previous_pose = actor->pose;
    actor->state_ticks = ticks_later(actor->state_ticks);
    actor->ticks_since_hurt = ticks_later(actor->ticks_since_hurt);
    if (actor->state == STATE_FLINCH && actor->state_ticks >= FLINCH_TICKS)
        machine_enter(actor, STATE_IDLE);
    if (actor->dormant && game_has_fired(game, actor->waits))
        senses_alert(game, actor, game->player.position);
    if (type->think && !actor->dormant && actor->state != STATE_DEAD &&
        actor->state != STATE_FLINCH) {
        senses_tick(game, actor);
        type->think(game, actor);
    }
    if (type->pose) type->pose(game, actor);
    place_muzzle(actor);
    if (actor->laser) actor->laser_length = firing_line_length(game, actor);
}
