#include "bake/texture/grain.h"

#include "base/random.h"
#include "stock/textures.h"

static const float OCTAVE_GAIN = 0.6f, NOISE_SCALE = 1.7f;

static int wrapped(int index, int count) {
    int rest = index % count;
    return rest < 0 ? rest + count : rest;
}

static Vec2 random_pair(int x, int y, int seed) {
    uint64_t bits = random_scramble((uint64_t)(x + 1) * 0x9e3779b97f4a7c15U +
                                    (uint64_t)y * 0x100000001b3U + ((uint64_t)seed << 48));
    return vec2((float)(uint16_t)bits / 65536, (float)(uint16_t)(bits >> 32) / 65536);
}

float grain_hash(int x, int y, int seed) { return random_pair(x, y, seed).x; }

/* Each lattice point holds a random slope. This is that slope's height at an offset from it. */
static float slope_height(int column, int row, int seed, float x, float y) {
    Vec2 slope = random_pair(column, row, seed);
    return (2 * slope.x - 1) * x + (2 * slope.y - 1) * y;
}

static float octave(Vec2 point, int across, int down, int seed) {
    /* Shifted, or every octave would be zero along the tile's edges. */
    float x = point.x * (float)across / STOCK_TEXTURE_SIZE + 0.37f;
    float y = point.y * (float)down / STOCK_TEXTURE_SIZE + 0.61f;
    int column = floor_to_int(x), row = floor_to_int(y);
    x -= (float)column;
    y -= (float)row;
    int left = wrapped(column, across), right = left + 1 == across ? 0 : left + 1;
    int top = wrapped(row, down), bottom = top + 1 == down ? 0 : top + 1;
    float blend = smoothstep(0, 1, x);
    return lerp(
        lerp(slope_height(left, top, seed, x, y), slope_height(right, top, seed, x - 1, y), blend),
        lerp(slope_height(left, bottom, seed, x, y - 1),
             slope_height(right, bottom, seed, x - 1, y - 1), blend),
        smoothstep(0, 1, y));
}

float grain_noise(Vec2 point, int across, int down, int octaves, int seed) {
    float sum = 0, weight = NOISE_SCALE;
    for (int index = 0; index < octaves; index++) {
        sum += weight * octave(point, across << index, down << index, seed * 8 + index);
        weight *= OCTAVE_GAIN;
    }
    return sum;
}

Vec2 grain_warp(Vec2 point, int count, float reach, int seed) {
    Vec2 push = vec2(grain_noise(point, count, count, 2, seed + 100),
                     grain_noise(point, count, count, 2, seed + 200));
    return vec2_along(point, push, reach);
}

GrainCell grain_cell(Vec2 point, int across, int down, int seed) {
    enum { NEIGHBOURS = 9 };
    Vec2 size = vec2(STOCK_TEXTURE_SIZE / (float)across, STOCK_TEXTURE_SIZE / (float)down);
    Vec2 offsets[NEIGHBOURS];
    GrainCell cell = {.offset = {INFINITY, 0}, .border = INFINITY};
    for (int index = 0; index < NEIGHBOURS; index++) {
        int column = floor_to_int(point.x / size.x) + index % 3 - 1;
        int row = floor_to_int(point.y / size.y) + index / 3 - 1;
        Vec2 site = random_pair(wrapped(column, across), wrapped(row, down), seed);
        offsets[index] = vec2(point.x - ((float)column + lerp(0.1f, 0.9f, site.x)) * size.x,
                              point.y - ((float)row + lerp(0.1f, 0.9f, site.y)) * size.y);
        if (vec2_length(offsets[index]) >= vec2_length(cell.offset)) continue;
        cell.offset = offsets[index];
        cell.luck = grain_hash(wrapped(column, across), wrapped(row, down), seed + 1);
    }
    /* The border between two cells is the line halfway between their sites. */
    for (int index = 0; index < NEIGHBOURS; index++) {
        Vec2 apart = vec2_normalize(vec2_subtract(offsets[index], cell.offset));
        if (apart.x == 0 && apart.y == 0) continue;
        Vec2 middle = vec2_lerp(offsets[index], cell.offset, 0.5f);
        cell.border = min_float(cell.border, vec2_dot(middle, apart));
    }
    return cell;
}
