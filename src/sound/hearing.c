#include "sound/hearing.h"

#include "math/angle.h"
#include "world/cast.h"
#include "world/ground.h"

#define FULL_GAIN_DISTANCE 2.0f /* cells */
#define ROLL_OFF 0.16f          /* gentler than nature's, so that a far threat is still heard */
#define FADE_START 0.6f         /* as a share of the sound's range */
#define PAN_WIDTH 0.9f          /* short of 1: one silent ear is unpleasant in headphones */
#define PAN_DISTANCE 0.6f       /* closer than this, a sound moves toward the middle */
#define BEHIND_LOSS 0.2f
#define BEHIND_DULLNESS 0.4f
#define DULLNESS_PER_CELL 0.01f
#define BLOCKED_LOSS 0.5f
#define SOURCE_HEIGHT 0.35f    /* at least, so that a low step does not muffle a footfall */
#define SOURCE_CLEARANCE 0.15f /* so that a wall or door does not muffle its own sound */
#define PAST_PILLAR 0.02f
enum { MAX_PILLARS_PASSED = 4 };

/* How much of a sound each obstacle takes. It flows round a pillar and over a hill. */
static const float blocking_of[] = {
    [HIT_NOTHING] = 0,   [HIT_WALL] = 1,       [HIT_PILLAR] = 0.15f, [HIT_DOOR] = 0.85f,
    [HIT_GROUND] = 0.4f, [HIT_CEILING] = 0.4f, [HIT_SKY] = 0,
};

/* The line enters a circle against its normal, and leaves by the end of a chord. */
static Vec3 beyond_pillar(const Level *level, Hit hit, Vec3 direction) {
    Vec2 plan = vec3_plan(direction);
    float diameter = 2 * level->pillars[hit.index].circle.radius;
    float chord = diameter * fabsf(vec2_dot(vec3_plan(hit.normal), plan)) / vec2_dot(plan, plan);
    return vec3_along(hit.point, direction, chord + PAST_PILLAR);
}

/* From 0, for a clear line, to 1. */
static float blocking_between(const Game *game, Vec3 from, Vec3 source) {
    Vec3 direction = vec3_normalize(vec3_subtract(source, from));
    Vec3 to = vec3_along(source, direction, -SOURCE_CLEARANCE);
    float blocking = 0;
    for (int passed = 0; passed < MAX_PILLARS_PASSED; passed++) {
        if (!(vec3_dot(vec3_subtract(to, from), direction) > 0)) break;
        Hit hit = cast_line(game->level, game->door_openings, from, to);
        blocking = max_float(blocking, blocking_of[hit.kind]);
        if (hit.kind != HIT_PILLAR) break;
        from = beyond_pillar(game->level, hit, direction);
    }
    return blocking;
}

static float gain_at(float distance, float range) {
    float beyond = max_float(distance - FULL_GAIN_DISTANCE, 0);
    return smoothstep(range, range * FADE_START, distance) / (1 + ROLL_OFF * beyond);
}

/* The two gains lie on a quarter circle, so their power is the same in every direction. */
static Heard heard_from(Vec2 offset, float facing, float gain, float dullness) {
    Vec2 ahead = angle_direction(facing);
    Vec2 toward = vec2_scale(offset, 1 / max_float(vec2_length(offset), PAN_DISTANCE));
    float rightward = PAN_WIDTH * vec2_cross(ahead, toward);
    float behind = max_float(-vec2_dot(ahead, toward), 0);
    gain *= 1 - BEHIND_LOSS * behind;
    return (Heard){gain * sqrtf(1 - rightward), gain * sqrtf(1 + rightward),
                   lerp(dullness, 1, BEHIND_DULLNESS * behind)};
}

static Heard heard_at(const Game *game, const Cue *cue, Vec3 source) {
    Vec3 ear = vec3_at(vec3_plan(game->player.position), game->player.eye_z);
    float distance = vec3_distance(ear, source);
    float gain = cue->gain * gain_at(distance, stock_sounds[cue->sound].range);
    if (gain <= 0) return (Heard){0};
    if (level_cell_at(game->level, vec3_plan(source))->kind != CELL_WALL)
        source.z =
            max_float(source.z, ground_height(game->level, vec3_plan(source)) + SOURCE_HEIGHT);
    float blocking = blocking_between(game, ear, source);
    return heard_from(vec3_plan(vec3_subtract(source, ear)), game->player.facing,
                      gain * (1 - BLOCKED_LOSS * blocking),
                      lerp(distance * DULLNESS_PER_CELL, 1, blocking));
}

static Heard heard_of_machine(const Game *game, const Cue *cue) {
    if (cue->who < 1 || cue->who > game->actor_count) return heard_at(game, cue, cue->position);
    const Actor *actor = &game->actors[cue->who - 1];
    bool attacking =
        actor->state == STATE_AIM || actor->state == STATE_FIRE || actor->state == STATE_ATTACK;
    if (cue->anchor == ANCHOR_ATTACK && !attacking) return (Heard){0};
    return heard_at(game, cue, vec3_at(vec3_plan(actor->pose.position), cue->position.z));
}

Heard hearing_of_cue(const Game *game, const Cue *cue) {
    switch (cue->anchor) {
    case ANCHOR_HEAD: return (Heard){cue->gain, cue->gain, 0};
    case ANCHOR_BEARING:
        return heard_from(vec3_plan(cue->position), game->player.facing, cue->gain, 0);
    case ANCHOR_PLACE: return heard_at(game, cue, cue->position);
    default: return heard_of_machine(game, cue);
    }
}
