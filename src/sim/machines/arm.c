#include "sim/machines/arm.h"

#include "math/angle.h"
#include "sim/save/parts.h"
#include "sim/senses.h"
#include "world/delivery.h"

enum { FEEL_PERIOD_TICKS = 6, WATCH_TICKS = 600 };

static void start(Game *game, Actor *actor, const Thing *thing) {
    Arm *arm = actor->own;
    arm->swipe.arm = manipulator_mount(
        game->level, chain_robot(thing->position, thing->facing, ARM_SHOULDER_HEIGHT, thing->reach),
        STANCE_UPRIGHT, actor->id);
}

static void think(Game *game, Actor *actor) {
    Swipe *swipe = &((Arm *)actor->own)->swipe;
    if (actor->senses.ticks_unseen > WATCH_TICKS) actor->senses.awake = false;
    if (!swipe_is_ready(swipe) || !senses_is_turn(game, actor, FEEL_PERIOD_TICKS)) return;
    Course route = swipe_route(game, &swipe->arm);
    if (route.length == 0) return;
    senses_alert(game, actor, game->player.position);
    if (!actor->passive) swipe_begin(game, actor, swipe, route);
}

static ActorState state_of(const Actor *actor, const Swipe *swipe) {
    switch (swipe->phase) {
    case SWIPE_READY: return actor->senses.awake ? STATE_CHASE : STATE_IDLE;
    case SWIPE_COILING: return STATE_CHASE;
    case SWIPE_WINDING: return STATE_AIM;
    case SWIPE_STRIKING: return STATE_ATTACK;
    default: return STATE_RECOVER;
    }
}

static void pose(Game *game, Actor *actor) {
    Swipe *swipe = &((Arm *)actor->own)->swipe;
    const Servo *servo = &swipe->arm.servo;
    manipulator_begin_tick(&swipe->arm);
    if (actor->state == STATE_DEAD) {
        manipulator_slump(&swipe->arm, actor->state_ticks);
        return;
    }
    if (actor->state == STATE_FLINCH) swipe_abandon(swipe);
    Vec2 to_player = vec3_plan(vec3_subtract(actor->senses.last_known, actor->pose.position));
    swipe_tick(game, actor, swipe,
               actor->senses.awake ? angle_of(to_player)
                                   : servo->chain.facing + swipe->arm.home.of[0]);
    actor->pose.facing = angle_wrap(servo->chain.facing + servo->angles.of[0]);
    if (actor->state != STATE_FLINCH && actor->state != state_of(actor, swipe))
        machine_enter(actor, state_of(actor, swipe));
}

static void trace(const Actor *actor, FILE *stream) {
    manipulator_trace(manipulator_of(actor, 0), stream);
}

static void hash_arm(const Actor *actor, Hash *hash) {
    swipe_hash(&((const Arm *)actor->own)->swipe, hash);
}

static const ShapeField own_fields[] = {
    FIELD(Arm, swipe, swipe_shape),
};
static const Shape own_shape = {SHAPE_GROUP(Arm, own_fields)};

const MachineType arm_type = {
    .health = 80,
    .muzzle_height = ARM_SHOULDER_HEIGHT,
    .own = &own_shape,
    .start = start,
    .think = think,
    .pose = pose,
    .trace = trace,
    .hash = hash_arm,
};
