/* Flat sprites, painted by formula: light, smoke and fire. */
#include "bake/sprite/recipes.h"

#include "bake/sprite/mottle.h"
#include "base/arena.h"
#include "base/random.h"
#include "math/angle.h"
#include "stock/sprites.h"

static Sample white_light(float alpha) { return (Sample){color_grey(1), min_float(alpha, 1), 0}; }

/* 1 at the middle and 0 from `reach` on, with a bright core and a long skirt. */
static float falloff(float distance, float reach) {
    return square(max_float(1 - fabsf(distance) / reach, 0));
}

/* Each frame cuts its own slice out of the noise. */
static float blotches(Vec2 point, float count, float slice, int layers) {
    return mottle_layered(vec3_at(vec2_scale(point, count), slice), layers);
}

static Sample effect_shadow(Vec2 point, int frame) {
    (void)frame;
    return (Sample){.alpha = smoothstep(1, 0.15f, vec2_length(point))};
}

static Sample effect_halo(Vec2 point, int frame) {
    (void)frame;
    float radius = vec2_length(point);
    return white_light(falloff(square(radius), 1) / (1 + 12 * square(radius)));
}

static Sample effect_beam(Vec2 point, int frame) {
    (void)frame;
    return white_light(0.6f * falloff(point.x, 1) + 0.7f * smoothstep(0.4f, 0.1f, fabsf(point.x)));
}

static Sample effect_spark(Vec2 point, int frame) {
    (void)frame;
    float body = smoothstep(-1.2f, 0.7f, point.y), tip = smoothstep(1, 0.75f, point.y);
    return white_light(1.6f * body * tip * falloff(point.x, 0.3f + 0.7f * body));
}

static Sample effect_ring(Vec2 point, int frame) {
    (void)frame;
    float outside = vec2_length(point) - 0.9f;
    return white_light(falloff(outside, 0.09f) + (outside < 0 ? 0.3f * falloff(outside, 0.4f) : 0));
}

/* The thickness of a heap of round billows: about 1 in the middle, and negative outside. */
static float billows(Vec2 point, uint64_t seed, float slice) {
    enum { BILLOWS = 14 };
    Random random = {seed};
    float thickest = -1;
    for (int billow = 0; billow < BILLOWS; billow++) {
        float out = random_between(&random, 0.1f, 0.55f), radius = 0.56f - 0.45f * out;
        Vec2 center = vec2_scale(angle_direction(360.0f * (float)billow / BILLOWS), out);
        float dome = 1 - square(vec2_distance(point, center) / radius);
        thickest = max_float(thickest, dome * (1.2f - out));
    }
    return thickest + 0.9f * (blotches(point, 4, slice, 4) - 0.5f);
}

static Sample effect_smoke(Vec2 point, int frame) {
    float slice = 7 * (float)frame, here = billows(point, (uint64_t)frame, slice);
    float toward_light = billows(vec2_add(point, vec2(-0.06f, 0.1f)), (uint64_t)frame, slice);
    float shade = clamp_float(0.74f + 0.3f * (here - toward_light) + 0.12f * point.y, 0.4f, 1);
    float edge = smoothstep(1, 0.6f, vec2_length(point));
    return (Sample){color_grey(shade), 0.92f * smoothstep(-0.35f, 0.9f, here) * edge, 0};
}

static Color flame_color(float heat) {
    static const uint32_t ramp[] = {0x1c1412, 0x6a1a0c, 0xd8480c, 0xff9a22, 0xffdc78, 0xfffcec};
    float place = clamp_float(heat, 0, 0.999f) * (COUNT_OF(ramp) - 1);
    int below = (int)place;
    return color_lerp(color_from_hex(ramp[below]), color_from_hex(ramp[below + 1]),
                      place - (float)below);
}

static Sample effect_fireball(Vec2 point, int frame) {
    float age = (float)frame / (float)(stock_sprites[SPRITE_FIREBALL].frames - 1);
    Vec2 within = vec2_scale(point, 1 / (1 - 0.5f * square(square(1 - age))));
    Vec2 rolled = vec2(within.x, within.y - 0.35f * age);
    float body = billows(within, 11, 1.5f * age), tongues = blotches(rolled, 5, 9 + age, 4);
    float heat = 0.72f - 0.85f * age + 0.42f * body + (0.9f + 0.5f * age) * (tongues - 0.5f);
    float burnt_out = smoothstep(0, 0.25f, tongues + 0.25f - 0.85f * square(age));
    float edge = smoothstep(1, 0.85f, vec2_length(point));
    return (Sample){flame_color(heat), smoothstep(-0.15f, 0.3f, body) * burnt_out * edge, 1};
}

static Sample effect_flash(Vec2 point, int frame) {
    Random random = {(uint64_t)frame + 5};
    int rays = 5 + frame;
    float light = 1.7f * falloff(vec2_length(point), 0.62f);
    for (int ray = 0; ray < 2 * rays; ray++) {
        float angle = 180 * ((float)ray + random_between(&random, -0.3f, 0.3f)) / (float)rays;
        float length = random_between(&random, 0.75f, 1) * (ray % 2 ? 0.6f : 1);
        Vec2 turned = vec2_rotate(point, angle_direction(angle));
        float left = 1 - turned.x / length;
        if (turned.x > 0 && left > 0) light += 2 * sqrtf(left) * falloff(turned.y, 0.2f * left);
    }
    return white_light(light);
}

static Sample effect_scorch(Vec2 point, int frame) {
    float radius = vec2_length(point), slice = 5 * (float)frame;
    float streaks = blotches(vec2_normalize(point), 4, slice, 3);
    float soot = smoothstep(0.45f + 0.6f * streaks, 0.1f, radius) * smoothstep(1, 0.8f, radius);
    float grain = blotches(point, 9, slice, 3);
    return (Sample){color_scale(color_from_hex(0x201a16), radius + grain / 2),
                    soot * (0.7f + 0.5f * grain), 0};
}

/* A torn plate: what is left inside a few straight cuts, each with a bevel that faces its way. */
static Sample effect_debris(Vec2 point, int frame) {
    static const uint32_t paints[] = {0x8d959c, 0xd8d0bc, 0x5a6068, 0xd06a20};
    Random random = {(uint64_t)frame + 40};
    int cuts = 4 + frame % 2;
    float inside = 1, bevel = 0;
    for (int cut = 0; cut < cuts; cut++) {
        float turn = (float)cut + random_between(&random, -0.2f, 0.2f);
        Vec2 outward = angle_direction(360 * turn / (float)cuts);
        float depth = random_between(&random, 0.25f, 0.65f) - vec2_dot(point, outward);
        if (depth < inside) inside = depth, bevel = 0.4f * (outward.y - outward.x);
    }
    float shade =
        inside < 0.14f ? 0.8f + bevel : 0.45f + 0.6f * blotches(point, 3, (float)frame, 3);
    return (Sample){color_scale(color_from_hex(paints[frame]), shade), smoothstep(0, 0.06f, inside),
                    0};
}

const Recipe effect_recipes[SPRITE_COUNT] = {
    [SPRITE_SHADOW] = {.paint = effect_shadow, .resolution = 64},
    [SPRITE_HALO] = {.paint = effect_halo, .resolution = 128},
    [SPRITE_BEAM] = {.paint = effect_beam, .resolution = 32},
    [SPRITE_SPARK] = {.paint = effect_spark, .resolution = 48},
    [SPRITE_SMOKE] = {.paint = effect_smoke, .resolution = 96},
    [SPRITE_FIREBALL] = {.paint = effect_fireball, .resolution = 160},
    [SPRITE_FLASH] = {.paint = effect_flash, .resolution = 160},
    [SPRITE_SCORCH] = {.paint = effect_scorch, .resolution = 64},
    [SPRITE_DEBRIS] = {.paint = effect_debris, .resolution = 32},
    [SPRITE_RING] = {.paint = effect_ring, .resolution = 128},
};
