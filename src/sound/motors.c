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
        if (sound == SOUND_NONE || actor->state == STATE_DEAD) continue;
        float distance = vec3_distance(actor->pose.position, game->player.position);
        if (distance < stock_sounds[sound].range) nearest_offer(&nearest, actor->id, distance);
    }
    return nearest;
}

/* The middle of its arms' tips or, if it has no arms, its body. */
static Vec3 moving_part(const Actor *actor) {
    Vec3 sum = {0};
    int arms = 0;
    for (const Manipulator *arm; (arm = manipulator_of(actor, arms)); arms++)
        sum = vec3_add(sum, servo_tip(&arm->servo));
    return arms > 0 ? vec3_scale(sum, 1 / (float)arms) : actor->pose.position;
}

/* With no place free, it waits for one to fade out. */
static void give_place(Motors *motors, const Actor *actor) {
    Motor *vacant = NULL;
    for (Motor *motor = motors->heard; motor < motors->heard + MOTORS_HEARD; motor++) {
        if (motor->cue.who == actor->id) return;
        if (!vacant && motor->cue.sound == SOUND_NONE) vacant = motor;
    }
    if (!vacant) return;
    vacant->cue = (Cue){.sound = motor_kinds[actor->kind].sound,
                        .anchor = ANCHOR_MACHINE,
                        .position = moving_part(actor),
                        .who = actor->id};
}

static void follow(Motor *motor, const Actor *actor, bool wanted) {
    const MotorKind *kind = &motor_kinds[actor->kind];
    float speed = vec3_distance(motor->cue.position, moving_part(actor)) * TICKS_PER_SECOND;
    motor->effort = lerp(motor->effort, min_float(speed / kind->full_speed, 1), EFFORT_EASING);
    motor->presence = min_float(motor->presence + (wanted ? FADE_PER_TICK : -FADE_PER_TICK), 1);
    motor->pitch = lerp(kind->rest_pitch, kind->full_pitch, motor->effort);
    motor->cue.position = moving_part(actor);
    motor->cue.gain =
        stock_sounds[kind->sound].gain * motor->presence * lerp(kind->rest_gain, 1, motor->effort);
    if (motor->presence <= 0) *motor = (Motor){0};
}

void motors_follow(Motors *motors, const Game *game) {
    Nearest nearest = nearest_running(game);
    for (int index = 0; index < nearest.count; index++)
        give_place(motors, game_actor(game, nearest.machines[index].id));
    for (Motor *motor = motors->heard; motor < motors->heard + MOTORS_HEARD; motor++) {
        const Actor *actor = game_actor(game, motor->cue.who);
        if (actor) follow(motor, actor, nearest_has(&nearest, actor->id));
    }
}
