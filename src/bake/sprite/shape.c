#include "bake/sprite/shape.h"

#include "math/angle.h"
#include "math/circle.h"

#include <string.h>

#define SINE_45 0.70710678f
#define LETTER_WIDTH 0.62f /* of the space that a letter has */
#define STROKE_RADIUS 0.1f /* of a letter's height */

/* Letters are single strokes between the keys of a number pad: 7 8 9 over 4 5 6 over 1 2 3. */
static const char *const strokes[128] = {
    ['0'] = "17931",   ['1'] = "78213",  ['2'] = "796413",  ['3'] = "7965631", ['4'] = "74693",
    ['5'] = "974631",  ['6'] = "971364", ['7'] = "792",     ['8'] = "4793146", ['9'] = "647931",
    ['A'] = "1793646", ['C'] = "9713",   ['E'] = "9745413", ['F'] = "974541",  ['H'] = "714693",
    ['L'] = "713",     ['N'] = "1739",   ['O'] = "17931",   ['T'] = "7982",    ['U'] = "7139",
};

static Vec2 key_place(char key, Vec2 half) {
    int column = (key - '1') % 3, row = (key - '1') / 3;
    return vec2((float)(column - 1) * half.x, (float)(row - 1) * half.y);
}

static float text_distance(const char *text, Vec3 point, Vec3 half) {
    int length = (int)strlen(text);
    float pitch = 2 * half.y / (float)length, along = half.y - point.y, nearest = INFINITY;
    int letter = clamp_int(floor_to_int(along / pitch), 0, length - 1);
    Vec2 within = vec2(along - ((float)letter + 0.5f) * pitch, point.z);
    Vec2 extent = vec2(LETTER_WIDTH * pitch / 2, half.z);
    for (const char *key = strokes[text[letter] & 127]; key && key[1]; key++) {
        Vec2 on = segment_nearest(key_place(key[0], extent), key_place(key[1], extent), within);
        nearest = min_float(nearest, vec2_distance(on, within));
    }
    return max_float(nearest - 2 * STROKE_RADIUS * half.z, fabsf(point.x) - half.x);
}

/* `beyond` is how far the point lies past each pair of faces. */
static float corner_distance(const Shape *shape, Vec3 beyond) {
    float round = max_float(shape->round, 1); /* a knife edge would catch no light */
    Vec3 past = vec3(beyond.x + round, beyond.y + round, beyond.z + round);
    float most = max_float(past.x, max_float(past.y, past.z));
    Vec3 outside = vec3(max_float(past.x, 0), max_float(past.y, 0), max_float(past.z, 0));
    float distance = (most > 0 ? vec3_length(outside) : most) - round;
    if (shape->bevel == 0) return distance;
    float pair = max_float(beyond.x + beyond.y, beyond.z + max_float(beyond.x, beyond.y));
    return max_float(distance, (pair + shape->bevel) * SINE_45);
}

/* How far outside a circle, or a polygon drawn in it that stands on a flat side. */
static float section_distance(int sides, Vec2 point, float radius) {
    if (sides == 0) return vec2_length(point) - radius;
    Vec2 outward = vec2(0, -1), turn = angle_direction(360 / (float)sides);
    float farthest = 0;
    for (int side = 0; side < sides; side++, outward = vec2_rotate(outward, turn))
        farthest = max_float(farthest, vec2_dot(point, outward));
    return farthest - radius * sqrtf((1 + turn.x) / 2);
}

static float rod_distance(const Shape *shape, Vec2 across, float radius, float beyond_end) {
    float beyond_side = section_distance(shape->sides, across, radius);
    return corner_distance(shape, vec3(beyond_side, beyond_end, -INFINITY));
}

static float ring_distance(Vec2 across, float along, float radius, float tube) {
    return vec2_length(vec2(vec2_length(across) - radius + tube, along)) - tube;
}

static float ball_distance(Vec3 point, Vec3 half) {
    float share = vec3_length(vec3(point.x / half.x, point.y / half.y, point.z / half.z));
    return (share - 1) * min_float(half.x, min_float(half.y, half.z));
}

/* Half the size of the shape where the point is. */
static Vec3 tapered(const Shape *shape, Vec3 point) {
    Vec3 half = vec3_scale(shape->size, 0.5f);
    if (shape->top.x == 0 && shape->top.y == 0 && shape->nose.x == 0 && shape->nose.y == 0)
        return half;
    float up = clamp_float(point.z / shape->size.z + 0.5f, 0, 1);
    float ahead = clamp_float(point.x / shape->size.x + 0.5f, 0, 1);
    return vec3(half.x * (1 - up * shape->top.x),
                half.y * (1 - up * shape->top.y) * (1 - ahead * shape->nose.x),
                half.z * (1 - ahead * shape->nose.y));
}

float shape_signed_distance(const Shape *shape, Vec3 point) {
    Vec3 half = tapered(shape, point);
    float x = point.x, y = point.y, z = point.z;
    Vec3 beyond = vec3(fabsf(x) - half.x, fabsf(y) - half.y, fabsf(z) - half.z);
    switch (shape->form) {
    case BALL: return ball_distance(point, half);
    case ROD_X: return rod_distance(shape, vec2(y, z), half.y, beyond.x);
    case ROD_Y: return rod_distance(shape, vec2(x, z), half.x, beyond.y);
    case ROD_Z: return rod_distance(shape, vec2(x, y), half.x, beyond.z);
    case RING_X: return ring_distance(vec2(y, z), x, half.y, half.x);
    case RING_Y: return ring_distance(vec2(x, z), y, half.x, half.y);
    case RING_Z: return ring_distance(vec2(x, y), z, half.x, half.z);
    case TEXT: return text_distance(shape->text, point, half);
    default: return corner_distance(shape, beyond);
    }
}

Vec3 shape_reach(const Shape *shape) {
    float least = min_float(min_float(shape->top.x, shape->top.y), 0);
    float flare = (1 - least) * (1 - min_float(min_float(shape->nose.x, shape->nose.y), 0));
    return vec3_scale(shape->size, flare / 2);
}
