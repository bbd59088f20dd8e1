/* The shapes of the game itself and of all that it lists. sim/save.c walks through them. */
#include "sim/machine.h"
#include "sim/save/parts.h"

enum { DEEPEST_DEBT = 1 << 30, FASTEST_BOLT = 100 };

static const char *const outcome_names[] = {
    [OUTCOME_PLAYING] = "playing", [OUTCOME_WON] = "won", [OUTCOME_DEAD] = "dead"};
static const Shape outcome_shape = {SHAPE_CHOICE(outcome_names)};
const Shape skill_shape = {SHAPE_CHOICE(skill_names)};
static const Shape budget_shape = {SHAPE_WHOLE(-DEEPEST_DEBT, DEEPEST_DEBT)};

static const ShapeField options_fields[] = {
    FIELD(GameOptions, seed, bits_shape),
    FIELD(GameOptions, skill, skill_shape),
    FIELD(GameOptions, god, flag_shape),
    FIELD(GameOptions, kit, kit_shape),
};
const Shape options_shape = {SHAPE_GROUP(GameOptions, options_fields)};

static const ShapeField game_fields[] = {
    FIELD(Game, random.counter, bits_shape),   FIELD(Game, tick, count_shape),
    FIELD(Game, outcome, outcome_shape),       FIELD(Game, planner.budget, budget_shape),
    FIELD(Game, planner.next_id, count_shape), FIELD(Game, next_id, count_shape),
};
const Shape game_shape = {SHAPE_GROUP(Game, game_fields)};

/* A machine may have been made frailer since the save. */
static bool fit_health(void *value, const Game *game) {
    (void)game;
    Actor *actor = value;
    actor->health = min_int(actor->health, machine_type(actor->kind)->health);
    return actor->health > 0 || actor->state == STATE_DEAD;
}

static const Shape state_shape = {SHAPE_CHOICE(actor_state_names)};
static const ShapeField actor_fields[] = {
    FIELD(Actor, state, state_shape),
    FIELD(Actor, state_ticks, ticks_shape),
    FIELD(Actor, health, amount_shape),
    FIELD(Actor, ticks_since_hurt, ticks_shape),
    FIELD(Actor, pose, pose_shape),
    FIELD(Actor, previous_pose, pose_shape),
    FIELD(Actor, muzzle, point_shape),
    FIELD(Actor, aim, direction_shape),
    FIELD(Actor, laser, flag_shape),
    FIELD(Actor, laser_length, measure_shape),
    FIELD(Actor, dormant, flag_shape),
    FIELD(Actor, senses.awake, flag_shape),
    FIELD(Actor, senses.sees, flag_shape),
    FIELD(Actor, senses.last_known, point_shape),
    FIELD(Actor, senses.ticks_unseen, ticks_shape),
};
const Shape actor_shape = {SHAPE_GROUP(Actor, actor_fields), .settle = fit_health};

static bool has_owner(void *value, const Game *game) {
    return ((Bolt *)value)->owner <= game->actor_count;
}

static const char *const bolt_names[BOLT_KIND_COUNT] = {
    [BOLT_DART] = "dart", [BOLT_ORB] = "orb", [BOLT_SLING] = "sling"};
static const Shape bolt_kind_shape = {SHAPE_CHOICE(bolt_names)};
static const Shape bolt_speed_shape = {SHAPE_FLOATS(float, 0, FASTEST_BOLT)};
static const ShapeField bolt_fields[] = {
    FIELD(Bolt, id, count_shape),          FIELD(Bolt, owner, count_shape),
    FIELD(Bolt, kind, bolt_kind_shape),    FIELD(Bolt, course, course_shape),
    FIELD(Bolt, speed, bolt_speed_shape),  FIELD(Bolt, flown, measure_shape),
    FIELD(Bolt, position, point_shape),    FIELD(Bolt, previous_position, point_shape),
    FIELD(Bolt, velocity, velocity_shape), FIELD(Bolt, damage, amount_shape),
    FIELD(Bolt, ticks_left, ticks_shape),
};
const Shape bolt_shape = {SHAPE_GROUP(Bolt, bolt_fields), .settle = has_owner};

static const Shape sturdiness_shape = {SHAPE_WHOLE(-LONG_AGO, LONG_AGO)};
static const ShapeField item_fields[] = {
    FIELD(Item, position, point_shape),   FIELD(Item, previous_position, point_shape),
    FIELD(Item, gone, flag_shape),        FIELD(Item, health, sturdiness_shape),
    FIELD(Item, fuse_ticks, ticks_shape),
};
const Shape item_shape = {SHAPE_GROUP(Item, item_fields)};

static const ShapeField door_fields[] = {
    FIELD(DoorState, slid_ticks, ticks_shape),
    FIELD(DoorState, stay_ticks, ticks_shape),
};
const Shape door_shape = {SHAPE_GROUP(DoorState, door_fields)};

static const Shape way_shape = {SHAPE_WHOLE(-1, 1)};
static const ShapeField lift_fields[] = {
    FIELD(LiftState, position, ticks_shape),   FIELD(LiftState, previous_position, ticks_shape),
    FIELD(LiftState, heading, way_shape),      FIELD(LiftState, aboard_ticks, ticks_shape),
    FIELD(LiftState, has_carried, flag_shape),
};
const Shape lift_shape = {SHAPE_GROUP(LiftState, lift_fields)};

static const ShapeField body_fields[] = {
    FIELD(Body, position, point_shape),
};
const Shape body_shape = {SHAPE_GROUP(Body, body_fields)};

static bool has_spawn(void *value, const Game *game) {
    (void)game;
    const Waves *waves = value;
    return waves->inbound_spawn < waves->spawn_count;
}

static const Shape wave_shape = {SHAPE_WHOLE(0, WAVES_LAST_NUMBER)};
static const Shape place_shape = {SHAPE_WHOLE(0, WAVES_PLACES - 1)};
static const ShapeField waves_fields[] = {
    FIELD(Waves, number, wave_shape),         FIELD(Waves, breather_ticks, ticks_shape),
    FIELD(Waves, budget, budget_shape),       FIELD(Waves, pause_ticks, ticks_shape),
    FIELD(Waves, idle_ticks, ticks_shape),    FIELD(Waves, inbound_ticks, ticks_shape),
    FIELD(Waves, inbound_place, place_shape), FIELD(Waves, inbound_spawn, count_shape),
};
const Shape waves_shape = {SHAPE_GROUP(Waves, waves_fields), .settle = has_spawn};

static const Shape chain_shape = {SHAPE_WHOLE(0, SCORE_LONGEST_CHAIN)};
static const ShapeField score_fields[] = {
    FIELD(Score, points, count_shape),
    FIELD(Score, chain, chain_shape),
    FIELD(Score, ticks_since_kill, ticks_shape),
};
const Shape score_shape = {SHAPE_GROUP(Score, score_fields)};
