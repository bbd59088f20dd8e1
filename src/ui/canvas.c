#include "ui/canvas.h"

#include <string.h>

Canvas canvas_of(Image frame) {
    float width = (float)frame.width, height = (float)frame.height;
    float scale = min_float(height / CANVAS_HEIGHT, width / CANVAS_LEAST_WIDTH);
    return (Canvas){frame, {0, 0, frame.width, frame.height}, scale, width / scale, height / scale};
}

/* Clamped as a float, since a shape far off the canvas may not fit an int. */
static int first_pixel_from(float place, int low, int high) {
    return (int)(clamp_float(place, (float)low, (float)high) + 0.5f);
}

PixelBox canvas_pixels_between(const Canvas *canvas, Vec2 low, Vec2 high) {
    PixelBox clip = canvas->clip;
    int left = first_pixel_from(low.x, clip.left, clip.right);
    int top = first_pixel_from(low.y, clip.top, clip.bottom);
    return (PixelBox){left, top, first_pixel_from(high.x, left, clip.right),
                      first_pixel_from(high.y, top, clip.bottom)};
}

static PixelBox pixels_in(const Canvas *canvas, Box box) {
    return canvas_pixels_between(
        canvas, vec2_scale(vec2(box.x, box.y), canvas->scale),
        vec2_scale(vec2(box.x + box.width, box.y + box.height), canvas->scale));
}

Canvas canvas_clipped(const Canvas *canvas, Box box) {
    Canvas clipped = *canvas;
    clipped.clip = pixels_in(canvas, box);
    return clipped;
}

Image canvas_picture(const Canvas *canvas, Box box) {
    PixelBox area = canvas_clipped(canvas, box).clip;
    if (area.right <= area.left || area.bottom <= area.top) return (Image){0};
    return (Image){image_at(canvas->image, area.left, area.top), area.right - area.left,
                   area.bottom - area.top, canvas->image.stride};
}

/* Four pixels as eight pairs of bytes, which the compiler keeps in one vector register. */
typedef uint16_t Pairs __attribute__((vector_size(16)));
enum { PAIRS_PIXELS = sizeof(Pairs) / sizeof(uint32_t) };

/* ink_blend for four pixels at once. */
static inline void blend_four(uint32_t *pixels, Pairs inks, Pairs over) {
    Pairs old, under = 256 - over;
    memcpy(&old, pixels, sizeof old);
    Pairs low = ((inks & 255) * over + (old & 255) * under) >> 8;
    Pairs high = ((inks >> 8) * over + (old >> 8) * under) & 0xff00;
    Pairs blended = low | high;
    memcpy(pixels, &blended, sizeof blended);
}

static Pairs pairs_of(uint32_t first, uint32_t second, uint32_t third, uint32_t fourth) {
    uint32_t words[PAIRS_PIXELS] = {first, second, third, fourth};
    Pairs pairs;
    memcpy(&pairs, words, sizeof pairs);
    return pairs;
}

/* An ink's share out of 256, in both halves of a word. */
static uint32_t weight_of(Ink ink) { return ((ink >> 24) + (ink >> 31)) * 0x10001; }

void ink_blend_run(uint32_t *pixels, int count, Ink ink) {
    uint32_t weight = weight_of(ink);
    Pairs inks = pairs_of(ink, ink, ink, ink), over = pairs_of(weight, weight, weight, weight);
    int done = 0;
    for (; done + PAIRS_PIXELS <= count; done += PAIRS_PIXELS)
        blend_four(pixels + done, inks, over);
    for (; done < count; done++) ink_blend(pixels + done, ink);
}

void canvas_fill(const Canvas *canvas, Box box, Ink ink) {
    PixelBox area = pixels_in(canvas, box);
    for (int y = area.top; y < area.bottom; y++)
        ink_blend_run(image_at(canvas->image, area.left, y), area.right - area.left, ink);
}

enum { FADE_COLUMNS = 128 }; /* worked out at a time, then used for every row */

static void fade_columns(Image image, PixelBox area, Ink ink, const uint32_t *weights) {
    Pairs inks = pairs_of(ink, ink, ink, ink), over;
    int count = area.right - area.left;
    for (int y = area.top; y < area.bottom; y++) {
        uint32_t *row = image_at(image, area.left, y);
        int done = 0;
        for (; done + PAIRS_PIXELS <= count; done += PAIRS_PIXELS) {
            memcpy(&over, weights + done, sizeof over);
            blend_four(row + done, inks, over);
        }
        for (; done < count; done++)
            ink_blend(row + done, ink_faded(ink | 0xff000000, (float)(weights[done] >> 16) / 256));
    }
}

void canvas_fade(const Canvas *canvas, Box box, Ink ink, float left_opacity, float right_opacity) {
    PixelBox area = pixels_in(canvas, box), part = area;
    for (; part.left < area.right; part.left = part.right) {
        uint32_t weights[FADE_COLUMNS] = {0};
        part.right = min_int(part.left + FADE_COLUMNS, area.right);
        for (int x = part.left; x < part.right; x++) {
            float share = smoothstep(box.x, box.x + box.width, ((float)x + 0.5f) / canvas->scale);
            weights[x - part.left] =
                weight_of(ink_faded(ink, lerp(left_opacity, right_opacity, share)));
        }
        fade_columns(canvas->image, part, ink, weights);
    }
}
