/* Somewhere to draw the interface, and the ink to draw it with.
 *
 * Places and sizes are in points, from the top left. A frame is CANVAS_HEIGHT points tall however
 * many pixels it has (more, if it is very narrow), so one layout serves every window. Whatever is
 * drawn is blended over the picture and clipped, and costs only the pixels that it touches. */
#pragma once

#include "base/image.h"
#include "math/vector.h"

#include <stdbool.h>

enum { CANVAS_HEIGHT = 720, CANVAS_LEAST_WIDTH = 880 };

typedef uint32_t Ink; /* 0xAARRGGBB, where AA is the opacity */

typedef struct {
    float x, y, width, height;
} Box;

/* From the first column and row up to, but without, the last. */
typedef struct {
    int left, top, right, bottom;
} PixelBox;

typedef struct {
    Image image;
    PixelBox clip;
    float scale;         /* pixels in a point */
    float width, height; /* points */
} Canvas;

Canvas canvas_of(Image frame);

/* The same canvas, on which nothing lands outside the box. */
Canvas canvas_clipped(const Canvas *canvas, Box box);

/* The pixels within the clip whose middles lie between two corners, given in pixels. */
PixelBox canvas_pixels_between(const Canvas *canvas, Vec2 low, Vec2 high);

/* The pixels of a box, as a picture of their own. It is zeroed if none is within the clip. */
Image canvas_picture(const Canvas *canvas, Box box);

/* The nearest edge between pixels: a level or upright side that lies on one is sharp. */
static inline float canvas_snap(const Canvas *canvas, float points) {
    return floorf(points * canvas->scale + 0.5f) / canvas->scale;
}

/* Fills whole pixels, so boxes that touch leave no seam. */
void canvas_fill(const Canvas *canvas, Box box, Ink ink);

/* The same, with an opacity that eases from its left side to its right. */
void canvas_fade(const Canvas *canvas, Box box, Ink ink, float left_opacity, float right_opacity);

static inline Box box_inset(Box box, float margin) {
    return (Box){box.x + margin, box.y + margin, box.width - 2 * margin, box.height - 2 * margin};
}

static inline Vec2 box_center(Box box) {
    return vec2(box.x + box.width / 2, box.y + box.height / 2);
}

static inline bool box_contains(Box box, Vec2 point) {
    return point.x >= box.x && point.x < box.x + box.width && point.y >= box.y &&
           point.y < box.y + box.height;
}

static inline Ink ink_faded(Ink ink, float opacity) {
    return (ink & 0xffffff) | (uint32_t)((float)(ink >> 24) * clamp_float(opacity, 0, 1)) << 24;
}

/* Red and blue lie a byte apart, so one multiplication weighs both. */
static inline void ink_blend(uint32_t *pixel, Ink ink) {
    uint32_t over = (ink >> 24) + (ink >> 31), under = 256 - over;
    uint32_t red_blue = ((ink & 0xff00ff) * over + (*pixel & 0xff00ff) * under) & 0xff00ff00;
    uint32_t green = ((ink & 0xff00) * over + (*pixel & 0xff00) * under) & 0xff0000;
    *pixel = (red_blue | green) >> 8;
}

void ink_blend_run(uint32_t *pixels, int count, Ink ink);
