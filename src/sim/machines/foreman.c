#include "sim/machines/foreman.h"

#include "math/approach.h"
#include "sim/bolts.h"
#include "sim/machines/foreman_gun.h"
#include "sim/save/parts.h"
#include "sim/script/json_trace.h"
#include "sim/senses.h"

enum {
    STAGGER_TICKS = 100, /* between phases */
    LOOK_PERIOD_TICKS = 6,
    SHIELDED_PERCENT = 20,
    SHIELD_MEMORY_TICKS = 24,
    BLAST_PERIOD_TICKS = 26,
    SLUMP_APART_TICKS = 30,
};
#define REACH 3.7f
#define SHOULDER_HEIGHT 1.02f
#define SHOULDER_SPREAD 0.48f /* from its middle */
#define SHOULDER_HEADROOM 0.55f
#define ARM_HALF_ARC 95.0f                 /* any further round, and an arm would meet the tower */
#define WATCH_HALF_ARC 25.0f               /* so that they stay apart */
#define TURN_STEP (420 * SECONDS_PER_TICK) /* nobody can run round it faster */
#define SHIELD_RISE_STEP (5 * SECONDS_PER_TICK)
#define SHIELD_FALL_STEP (2.5f * SECONDS_PER_TICK)
#define SHIELD_HOLDS_FROM 0.5f

const ForemanPhase foreman_phases[FOREMAN_PHASES + 1] = {
    [1] = {.rest_ticks = 110, .burst = 1, .arms_at_once = 1},
    [2] = {.rest_ticks = 100, .burst = 2, .arms_at_once = 1, .wraps = true},
    [3] = {.rest_ticks = 65, .burst = 3, .arms_at_once = 2, .wraps = true},
};

static float bearing_to_player(const Actor *actor) {
    return angle_of(vec3_plan(vec3_subtract(actor->senses.last_known, actor->pose.position)));
}

/* The free arm with the shortest way strikes. */
static void choose_arm(Game *game, Actor *actor, Foreman *foreman) {
    if (foreman_busy_arms(foreman) >= foreman_phases[foreman->phase].arms_at_once) return;
    Swipe *chosen = NULL;
    Course shortest = {.length = INFINITY};
    for (Swipe *swipe = foreman->swipes; swipe < foreman->swipes + FOREMAN_ARMS; swipe++) {
        if (swipe->phase == SWIPE_COILING || swipe->phase == SWIPE_WINDING) return;
        Course route = swipe_is_ready(swipe) ? swipe_route(game, &swipe->arm) : (Course){0};
        float turn =
            angle_difference(swipe->arm.servo.chain.facing, angle_of(vec3_plan(route.direction)));
        if (route.length > 0 && route.length < shortest.length && fabsf(turn) < ARM_HALF_ARC)
            chosen = swipe, shortest = route;
    }
    if (!chosen) return;
    senses_alert(game, actor, game->player.position);
    foreman->ticks_since_attack = 0;
    swipe_begin(game, actor, chosen, shortest);
}

static void think(Game *game, Actor *actor) {
    Foreman *foreman = actor->own;
    foreman->rest_ticks = max_int(foreman->rest_ticks - 1, 0);
    if (actor->senses.awake) foreman->ticks_since_attack = ticks_later(foreman->ticks_since_attack);
    foreman_gun_watch(game, actor, foreman);
    bool may_attack = !actor->passive && game->outcome == OUTCOME_PLAYING &&
                      actor->state != STATE_RECOVER &&
                      senses_is_turn(game, actor, LOOK_PERIOD_TICKS);
    if (may_attack) choose_arm(game, actor, foreman);
    switch (actor->state) {
    case STATE_AIM: foreman_gun_aim(game, actor, foreman); break;
    case STATE_FIRE: foreman_gun_recoil(game, actor, foreman); break;
    case STATE_RECOVER:
        if (actor->state_ticks >= STAGGER_TICKS) machine_enter(actor, STATE_CHASE);
        break;
    case STATE_CHASE:
        if (may_attack && foreman_gun_is_free(foreman)) foreman_gun_take_aim(game, actor, foreman);
        break;
    default:
        if (actor->senses.awake) machine_enter(actor, STATE_CHASE);
    }
}

static bool is_shielded(const Shield *shield, Vec3 source) {
    return shield->raised >= SHIELD_HOLDS_FROM &&
           fabsf(angle_difference(shield->facing, angle_of(vec3_plan(source)))) <=
               FOREMAN_SHIELD_HALF_ARC;
}

static int absorb(Actor *actor, int amount, Vec3 source) {
    Foreman *foreman = actor->own;
    if (!is_shielded(&foreman->shield, source)) {
        foreman->ticks_since_wound = 0;
        return amount;
    }
    foreman->ticks_since_block = 0;
    return max_int(amount * SHIELDED_PERCENT / 100, 1);
}

static void move_shield(const Actor *actor, Foreman *foreman) {
    Shield *shield = &foreman->shield;
    foreman->ticks_since_sight = actor->senses.sees ? 0 : ticks_later(foreman->ticks_since_sight);
    bool guards = foreman->ticks_since_sight < SHIELD_MEMORY_TICKS &&
                  actor->state != STATE_RECOVER && actor->state != STATE_DEAD;
    shield->raised = guards ? approach(shield->raised, 1, SHIELD_RISE_STEP)
                            : approach(shield->raised, 0, SHIELD_FALL_STEP);
    if (guards)
        shield->facing = angle_approach(shield->facing, bearing_to_player(actor), TURN_STEP);
}

static void blast(Game *game, const Actor *actor, Vec3 place) {
    game_report(game, (Event){EVENT_EXPLOSION, actor->id, actor->kind, .position = place});
}

static void check_phase(Game *game, Actor *actor, Foreman *foreman) {
    int due = 1 + (FOREMAN_HEALTH - actor->health) * FOREMAN_PHASES / FOREMAN_HEALTH;
    if (due <= foreman->phase) return;
    foreman->phase++;
    for (int index = 0; index < FOREMAN_ARMS; index++) swipe_abandon(&foreman->swipes[index]);
    machine_enter(actor, STATE_RECOVER);
    game_report(game, (Event){EVENT_PHASE, actor->id, actor->kind, actor->muzzle,
                              .amount = foreman->phase});
    blast(game, actor, foreman->swipes[foreman->phase - 1].arm.servo.pose.points[CHAIN_SHOULDER]);
}

/* Blasts run from joint to joint, the arms fall one by one, and the last blast is its head. */
static void die(Game *game, const Actor *actor, Foreman *foreman) {
    int ticks = actor->state_ticks, number = ticks / BLAST_PERIOD_TICKS;
    for (int index = 0; index < FOREMAN_ARMS; index++)
        manipulator_slump(&foreman->swipes[index].arm, ticks - (index + 1) * SLUMP_APART_TICKS);
    const ChainPose *arm = &foreman->swipes[number % FOREMAN_ARMS].arm.servo.pose;
    if (ticks == FOREMAN_DYING_TICKS)
        blast(game, actor, actor->muzzle);
    else if (ticks < FOREMAN_DYING_TICKS && ticks % BLAST_PERIOD_TICKS == 1)
        blast(game, actor, arm->points[CHAIN_SHOULDER + number / FOREMAN_ARMS]);
}

static void move_arms(Game *game, const Actor *actor, Foreman *foreman) {
    for (Swipe *swipe = foreman->swipes; swipe < foreman->swipes + FOREMAN_ARMS; swipe++) {
        float facing = swipe->arm.servo.chain.facing;
        float turn = angle_difference(facing, actor->pose.facing);
        swipe_tick(game, actor, swipe, facing + WATCH_HALF_ARC * angle_sine(turn));
    }
}

static void turn_head(Actor *actor) {
    bool shoots = actor->state == STATE_AIM || actor->state == STATE_FIRE;
    if (actor->senses.awake)
        actor->pose.facing = angle_approach(
            actor->pose.facing, shoots ? angle_of(vec3_plan(actor->aim)) : bearing_to_player(actor),
            TURN_STEP);
    if (!shoots) actor->aim = angle_aim(actor->pose.facing, 0);
}

static void pose(Game *game, Actor *actor) {
    Foreman *foreman = actor->own;
    foreman->previous_shield = foreman->shield;
    foreman->ticks_since_block = ticks_later(foreman->ticks_since_block);
    foreman->ticks_since_wound = ticks_later(foreman->ticks_since_wound);
    for (int index = 0; index < FOREMAN_ARMS; index++)
        manipulator_begin_tick(&foreman->swipes[index].arm);
    if (actor->state == STATE_DEAD) {
        die(game, actor, foreman);
    } else {
        check_phase(game, actor, foreman);
        turn_head(actor);
        move_arms(game, actor, foreman);
    }
    move_shield(actor, foreman);
}

/* No arm stands straight ahead, where it would hide the gun. */
static void start(Game *game, Actor *actor, const Thing *thing) {
    Foreman *foreman = actor->own;
    const Cell *cell = level_cell_at(game->level, vec3_plan(thing->position));
    float room = cell->sky ? INFINITY : cell->ceiling - thing->position.z - SHOULDER_HEADROOM;
    float height = clamp_float(room, SHOULDER_SPREAD, SHOULDER_HEIGHT);
    for (int index = 0; index < FOREMAN_ARMS; index++) {
        float facing = thing->facing + 360 * ((float)index + 0.5f) / FOREMAN_ARMS;
        Vec3 base = vec3_along(thing->position, angle_aim(facing, 0), SHOULDER_SPREAD);
        foreman->swipes[index].arm = manipulator_mount(
            game->level, chain_robot(base, facing, height, REACH), STANCE_SPLAYED, index);
    }
    foreman->phase = 1;
    foreman->rest_ticks = foreman_phases[1].rest_ticks;
    foreman->shield = foreman->previous_shield = (Shield){.facing = actor->pose.facing};
    foreman->ticks_since_sight = foreman->ticks_since_block = foreman->ticks_since_wound = LONG_AGO;
}

static void trace(const Actor *actor, FILE *stream) {
    const Foreman *foreman = actor->own;
    fprintf(stream, ", \"phase\": %d", foreman->phase);
    json_trace_point(stream, "shield",
                     vec3_scale(angle_aim(foreman->shield.facing, 0), foreman->shield.raised));
    for (int index = 0; index < FOREMAN_ARMS; index++) {
        fprintf(stream, "%s{\"arm\": %d", index == 0 ? ", \"arms\": [" : ", ", index + 1);
        manipulator_trace(&foreman->swipes[index].arm, stream);
        fputc('}', stream);
    }
    fputc(']', stream);
}

static void hash_foreman(const Actor *actor, Hash *hash) {
    const Foreman *foreman = actor->own;
    for (int index = 0; index < FOREMAN_ARMS; index++) swipe_hash(&foreman->swipes[index], hash);
    hash_vec3(hash, vec3(foreman->shield.facing, foreman->shield.raised, foreman->orb.length));
    hash_int(hash, foreman->phase);
    hash_int(hash, foreman->rest_ticks);
    hash_int(hash, foreman->shots_left);
    hash_int(hash, foreman->circling_ticks);
    hash_int(hash, foreman->ticks_since_attack);
    hash_int(hash, foreman->ticks_since_sight);
}

static const Shape phase_shape = {SHAPE_WHOLE(1, FOREMAN_PHASES)};
static const Shape circling_shape = {SHAPE_WHOLE(-LONG_AGO, LONG_AGO)};
static const ShapeField shield_fields[] = {
    FIELD(Shield, facing, degrees_shape),
    FIELD(Shield, raised, share_shape),
};
static const Shape shield_shape = {SHAPE_GROUP(Shield, shield_fields)};

static const ShapeField own_fields[] = {
    FIELD(Foreman, swipes, swipe_shape),
    FIELD(Foreman, shield, shield_shape),
    FIELD(Foreman, previous_shield, shield_shape),
    FIELD(Foreman, phase, phase_shape),
    FIELD(Foreman, rest_ticks, ticks_shape),
    FIELD(Foreman, shots_left, amount_shape),
    FIELD(Foreman, circling_ticks, circling_shape),
    FIELD(Foreman, ticks_since_attack, ticks_shape),
    FIELD(Foreman, ticks_since_sight, ticks_shape),
    FIELD(Foreman, ticks_since_block, ticks_shape),
    FIELD(Foreman, ticks_since_wound, ticks_shape),
    FIELD(Foreman, orb, course_shape),
    FIELD(Foreman, dart_aim, aim_shape),
};
static const Shape own_shape = {SHAPE_GROUP(Foreman, own_fields)};

const MachineType foreman_type = {
    .health = FOREMAN_HEALTH,
    .muzzle_height = 0.95f,
    .most_bolts = BOLT_LIFE_TICKS / FOREMAN_RECOIL_TICKS + 1,
    .own = &own_shape,
    .start = start,
    .think = think,
    .pose = pose,
    .absorb = absorb,
    .trace = trace,
    .hash = hash_foreman,
};
