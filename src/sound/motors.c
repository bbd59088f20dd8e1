#include "sound/motors.h"

#include "sim/manipulator.h"

#define FADE_PER_TICK 0.125f
#define EFFORT_EASING 0.2f /* the share of a change in speed that is followed in a tick */

typedef struct {
    SoundId sound;
    float full_speed; /* cells a second */
    float rest_gain;  /* as a share of the gain at full speed */
    float rest_pitch, full_pitch;
} MotorKind;

static const MotorKind motor_kinds[THING_KIND_COUNT] = {
    [THING_ROVER] = {SOUND_ROVER_MOTOR, 2.1f, 0.4f, 0.8f, 1.6f},
    [THING_DRONE] = {SOUND_DRONE_ROTORS, 3.6f, 0.55f, 0.85f, 1.4f},
    [THING_ARM] = {SOUND_ARM_SERVO, 3, 0, 0.8f, 1.6f},
    [THING_CRANE] = {SOUND_ARM_SERVO, 1.5f, 0, 0.6f, 1},
    [THING_FOREMAN] = {SOUND_ARM_SERVO, 3, 0.5f, 0.25f, 0.55f},
};

static const MotorKind lift_motor = {SOUND_LIFT_MOTOR, 1.8f, 0.5f, 0.7f, 1.15f};

/* Machines go by their ids, and lifts by numbers that count down from here. */
enum { FIRST_LIFT_ID = ID_NOBODY - 1 };

static const MotorKind *kind_of(const Game *game, int id) {
    return id <= FIRST_LIFT_ID ? &lift_motor : &motor_kinds[game_actor(game, id)->kind];
}

/* Nearest first. */
typedef struct {
    struct {
        int id;
        float distance;
    } machines[MOTORS_HEARD + 1]; /* the last is where one that is pushed out falls */
    int count;
} Nearest;

static void nearest_offer(Nearest *nearest, int id, float distance) {
    int at = nearest->count;
    for (; at > 0 && nearest->machines[at - 1].distance > distance; at--)
        nearest->machines[at] = nearest->machines[at - 1];
    nearest->machines[at].id = id;
    nearest->machines[at].distance = distance;
    nearest->count = min_int(nearest->count + 1, MOTORS_HEARD);
}

static bool nearest_has(const Nearest *nearest, int id) {
    for (int index = 0; index < nearest->count; index++)
        if (nearest->machines[index].id == id) return true;
    return false;
}

static Nearest nearest_running(const Game *game) {
    Nearest nearest = {0};
    if (game->outcome != OUTCOME_PLAYING) return nearest;
    for (int index = 0; index < game->actor_count; index++) {
        const Actor *actor = &game->actors[index];
        SoundId sound = motor_kinds[actor->kind].sound;
        if (sound == SOUND_NONE || actor->dormant || actor->state == STATE_DEAD) continue;
        float distance = vec3_distance(actor->pose.position, game->player.position);
        if (distance < stock_sounds[sound].range) nearest_offer(&nearest, actor->id, distance);
    }
    for (int index = 0; game->lifts && index < game->level->lift_count; index++) {
        if (game->lifts[index].heading == 0) continue;
        float distance = vec3_distance(lift_middle(game->level, &game->level->lifts[index]),
                                       game->player.position);
        if (distance < stock_sounds[lift_motor.sound].range)
            nearest_offer(&nearest, FIRST_LIFT_ID - index, distance);
    }
    return nearest;
}

/* The middle of its arms' tips or, if it has no arms, its body. */
static Vec3 moving_part(const Game *game, int id) {
    const Actor *actor = game_actor(game, id);
    if (!actor) return lift_middle(game->level, &game->level->lifts[FIRST_LIFT_ID - id]);
    Vec3 sum = {0};
    int arms = 0;
    for (const Manipulator *arm; (arm = manipulator_of(actor, arms)); arms++)
        sum = vec3_add(sum, servo_tip(&arm->servo));
    return arms > 0 ? vec3_scale(sum, 1 / (float)arms) : actor->pose.position;
}

/* With no place free, it waits for one to fade out. */
static void give_place(Motors *motors, const Game *game, int id) {
    Motor *vacant = NULL;
    for (Motor *motor = motors->heard; motor < motors->heard + MOTORS_HEARD; motor++) {
        if (motor->cue.who == id) return;
        if (!vacant && motor->cue.sound == SOUND_NONE) vacant = motor;
    }
    if (!vacant) return;
    vacant->cue = (Cue){.sound = kind_of(game, id)->sound,
                        .anchor = ANCHOR_MACHINE,
                        .position = moving_part(game, id),
                        .who = id};
}

static void follow(Motor *motor, const Game *game, bool wanted) {
    const MotorKind *kind = kind_of(game, motor->cue.who);
    Vec3 part = moving_part(game, motor->cue.who);
    float speed = vec3_distance(motor->cue.position, part) * TICKS_PER_SECOND;
    motor->effort = lerp(motor->effort, min_float(speed / kind->full_speed, 1), EFFORT_EASING);
    motor->presence = min_float(motor->presence + (wanted ? FADE_PER_TICK : -FADE_PER_TICK), 1);
    motor->pitch = lerp(kind->rest_pitch, kind->full_pitch, motor->effort);
    motor->cue.position = part;
    motor->cue.gain =
        stock_sounds[kind->sound].gain * motor->presence * lerp(kind->rest_gain, 1, motor->effort);
    if (motor->presence <= 0) *motor = (Motor){0};
}

void motors_follow(Motors *motors, const Game *game) {
    Nearest nearest = nearest_running(game);
    for (int index = 0; index < nearest.count; index++)
        give_place(motors, game, nearest.machines[index].id);
    for (Motor *motor = motors->heard; motor < motors->heard + MOTORS_HEARD; motor++) {
        int id = motor->cue.who;
        bool is_lift = id <= FIRST_LIFT_ID && FIRST_LIFT_ID - id < game->level->lift_count;
        if (is_lift || game_actor(game, id)) follow(motor, game, nearest_has(&nearest, id));
    }
}
