#include "sim/machines/sentry.h"

#include "math/angle.h"
#include "sim/bolts.h"
#include "sim/save/parts.h"

enum { DAMAGE = 10, WARNING_TICKS = 30, RECOIL_TICKS = 45 };
#define SWEEP_PER_TICK 1.0f /* degrees */
#define BOLT_SPEED 9.0f

typedef struct {
    int shots;
} Sentry;

static bool has_player_in_beam(const Game *game, const Actor *actor) {
    float bearing = angle_of(vec3_plan(vec3_subtract(game->player.position, actor->muzzle)));
    return actor->senses.sees &&
           fabsf(angle_difference(actor->pose.facing, bearing)) < SWEEP_PER_TICK;
}

static void sweep(Game *game, Actor *actor) {
    actor->pose.facing = angle_wrap(actor->pose.facing + SWEEP_PER_TICK);
    actor->aim = angle_aim(actor->pose.facing, 0);
    if (actor->passive || !has_player_in_beam(game, actor)) return;
    machine_enter(actor, STATE_AIM);
    game_report(game, (Event){EVENT_AIM, actor->id, actor->kind, .position = actor->muzzle});
}

static void think(Game *game, Actor *actor) {
    Sentry *sentry = actor->own;
    switch (actor->state) {
    case STATE_AIM:
        if (machine_warning_left(game, actor, WARNING_TICKS) > 0) break;
        bolts_launch(game, actor, BOLT_SPEED, DAMAGE, AIM_DIRECT);
        sentry->shots++;
        machine_enter(actor, STATE_FIRE);
        break;
    case STATE_FIRE:
        if (actor->state_ticks >= RECOIL_TICKS) machine_enter(actor, STATE_IDLE);
        break;
    default: sweep(game, actor);
    }
    actor->laser = actor->state != STATE_FIRE;
}

static void trace(const Actor *actor, FILE *stream) {
    fprintf(stream, ", \"shots\": %d", ((const Sentry *)actor->own)->shots);
}

static void hash_sentry(const Actor *actor, Hash *hash) {
    hash_int(hash, ((const Sentry *)actor->own)->shots);
}

static const ShapeField own_fields[] = {FIELD(Sentry, shots, count_shape)};
static const Shape own_shape = {SHAPE_GROUP(Sentry, own_fields)};

const MachineType sentry_type = {
    .health = 40,
    .muzzle_height = 0.55f,
    .most_bolts = BOLT_LIFE_TICKS / RECOIL_TICKS + 1,
    .own = &own_shape,
    .think = think,
    .trace = trace,
    .hash = hash_sentry,
};
