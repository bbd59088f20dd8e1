/* How the hound's body carries out its mind's wishes: it runs, leaps and banks into turns. */
#include "sim/machines/hound.h"

#include "math/angle.h"

#define MOST_BANK 26.0f
#define BANK_RATE 14.0f /* shares of the remaining bank, a second */

static const WalkerShape body = {
    .acceleration = 70, /* its grip in a turn; speed_limit is how it gets going */
    .braking = 30,
    .turn_speed = 660,
    .tilt_rate = 12,
    .standing_tilt_rate = 12,
    .gait = {.foot_count = QUADRUPED_FEET,
             .feet = {[FRONT_LEFT] = {.home = {HOUND_HALF_LENGTH, -HOUND_HALF_WIDTH}},
                      [FRONT_RIGHT] = {.home = {HOUND_HALF_LENGTH, HOUND_HALF_WIDTH}},
                      [HIND_LEFT] = {.home = {-HOUND_HALF_LENGTH, -HOUND_HALF_WIDTH}},
                      [HIND_RIGHT] = {.home = {-HOUND_HALF_LENGTH, HOUND_HALF_WIDTH}}},
             .swing_ticks = 9,
             .lift = 0.055f,
             .slack = 0.03f,
             .twist = 20},
};

void hound_motion_start(Game *game, Actor *actor) {
    Hound *hound = actor->own;
    walker_start(game, actor, &hound->walker, &body);
    quadruped_start(&hound->legs, &actor->pose);
}

/* A leap is a parabola over the ground, so it carries as far uphill as down. One that is cut short
 * sinks as fast as it rose. */
static void hop(Game *game, Actor *actor, Hound *hound) {
    const float sinking = 4 * HOUND_LEAP_HEIGHT / HOUND_LEAP_TICKS;
    if (hound->hop == 0 && actor->state != STATE_ATTACK) return;
    const Mover *mover = &hound->walker.mover;
    const Cell *cell = level_cell_at(game->level, vec3_plan(mover->position));
    float share = (float)actor->state_ticks / HOUND_LEAP_TICKS;
    float height = actor->state == STATE_ATTACK ? 4 * HOUND_LEAP_HEIGHT * share * (1 - share)
                                                : hound->hop - sinking;
    if (!cell->sky) height = min_float(height, cell->ceiling - mover->height - mover->position.z);
    hound->hop = max_float(height, 0);
    actor->pose.position.z = mover->position.z + hound->hop;
    if (actor->state != STATE_DEAD)
        bodies_place(&game->bodies, actor->id, actor->kind, actor->pose.position);
}

/* It leans as a cyclist must, toward the sum of gravity and the push that turns it. */
static void bank(Actor *actor, Vec2 velocity) {
    float turn = angle_difference(actor->previous_pose.facing, actor->pose.facing);
    float push = vec2_length(velocity) * turn * RADIANS_PER_DEGREE * TICKS_PER_SECOND;
    float wanted = clamp_float(angle_of(vec2(MOTION_GRAVITY, push)), -MOST_BANK, MOST_BANK);
    actor->pose.bank =
        lerp(actor->pose.bank, wanted * actor->pose.gallop, BANK_RATE * SECONDS_PER_TICK);
}

void hound_motion_tick(Game *game, Actor *actor) {
    Hound *hound = actor->own;
    Walker *walker = &hound->walker;
    WalkerShape shape = body;
    shape.speed = hound->speed_limit;
    if (actor->state == STATE_ATTACK) shape.braking = 0;
    walker_move(game, actor, walker, &shape);
    hop(game, actor, hound);
    quadruped_tick(game, actor, &hound->legs, &shape, walker->velocity,
                   hound->hop > 0 || !walker->mover.on_ground);
    bank(actor, walker->velocity);
    if (actor->state != STATE_AIM && actor->state != STATE_ATTACK)
        actor->aim = angle_aim(actor->pose.facing, 0);
}
