/* A colour or an amount of light. 1 is full, and light may be brighter than that. */
#pragma once

#include "math/scalar.h"

#include <stdint.h>

typedef struct {
    float red, green, blue;
} Color;

static inline Color color_grey(float level) { return (Color){level, level, level}; }

static inline Color color_from_hex(uint32_t rrggbb) {
    return (Color){(float)(rrggbb >> 16 & 255) / 255, (float)(rrggbb >> 8 & 255) / 255,
                   (float)(rrggbb & 255) / 255};
}

static inline uint32_t color_channel_to_byte(float level) {
    return level > 0 ? (level < 1 ? (uint32_t)(level * 255 + 0.5f) : 255) : 0;
}

static inline uint32_t color_to_hex(Color color) {
    return color_channel_to_byte(color.red) << 16 | color_channel_to_byte(color.green) << 8 |
           color_channel_to_byte(color.blue);
}

static inline float color_brightest(Color color) {
    return max_float(color.red, max_float(color.green, color.blue));
}

static inline Color color_add(Color a, Color b) {
    return (Color){a.red + b.red, a.green + b.green, a.blue + b.blue};
}

static inline Color color_scale(Color a, float factor) {
    return (Color){a.red * factor, a.green * factor, a.blue * factor};
}

static inline Color color_multiply(Color a, Color b) {
    return (Color){a.red * b.red, a.green * b.green, a.blue * b.blue};
}

static inline Color color_lerp(Color from, Color to, float share) {
    return color_add(color_scale(from, 1 - share), color_scale(to, share));
}
