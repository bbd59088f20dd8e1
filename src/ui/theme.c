#include "ui/theme.h"

#include "base/utf8.h"
#include "ui/shapes.h"
#include "world/pace.h"

#include <stdio.h>

#define LINE_PITCH 1.8f /* in heights of a capital */
enum { LINE_BYTES = 256, SECONDS_PER_MINUTE = 60 };

Ink theme_key_ink(Key key) {
    static const Ink inks[KEY_COUNT] = {[KEY_NONE] = INK_TEXT,
                                        [KEY_RED] = 0xffff5040,
                                        [KEY_YELLOW] = INK_HAZARD,
                                        [KEY_BLUE] = 0xff4a96ff};
    return inks[key];
}

void theme_key_symbol(const Canvas *canvas, Key key, Circle place, Ink ink) {
    /* Sized to look equal, not to measure equal. */
    static const Vec2 triangle[] = {{0, -1.05f}, {1.12f, 0.88f}, {-1.12f, 0.88f}};
    static const Vec2 square[] = {
        {-0.88f, -0.88f}, {0.88f, -0.88f}, {0.88f, 0.88f}, {-0.88f, 0.88f}};
    if (key == KEY_YELLOW) {
        shape_disc(canvas, place, ink);
        return;
    }
    const Vec2 *outline = key == KEY_RED ? triangle : square;
    int count = key == KEY_RED ? COUNT_OF(triangle) : COUNT_OF(square);
    Vec2 corners[POLYGON_MAX_CORNERS];
    for (int index = 0; index < count; index++)
        corners[index] = vec2_along(place.center, outline[index], place.radius);
    shape_polygon(canvas, corners, count, ink);
}

void theme_stripes(const Canvas *canvas, Box box, Ink ink) {
    Canvas band = canvas_clipped(canvas, box);
    float width = 1.5f * box.height;
    for (int stripe = 0; (float)(2 * stripe - 1) * width < box.width; stripe++) {
        float x = box.x + (float)(2 * stripe) * width - box.height;
        shape_slanted(&band, (Box){x, box.y, width, box.height}, box.height, ink);
    }
}

/* Copies as many whole words as fit; or else part of one, which for a path ends with a folder.
 * Returns the rest. */
static const char *take_line(const Font *font, TextStyle style, float width, const char *text,
                             char line[LINE_BYTES]) {
    const char *fits = text, *last_space = NULL, *last_slash = NULL;
    for (const char *next = text; *next; fits = next) {
        if (next > text + 1 && next[-1] == '/') last_slash = next;
        if (utf8_next(&next) == ' ') last_space = next;
        snprintf(line, LINE_BYTES, "%.*s", (int)(next - text), text);
        if (next - text >= LINE_BYTES || font_width(font, line, style) > width) break;
    }
    const char *seam = last_space ? last_space : last_slash;
    if (*fits && seam) fits = seam;
    snprintf(line, LINE_BYTES, "%.*s", (int)(fits - text), text);
    return fits;
}

float theme_paragraph(const Canvas *canvas, const Font *font, Box box, const char *text,
                      TextStyle style) {
    float pitch = roundf(LINE_PITCH * style.size), height = 0;
    float x = box.x + box.width * (float)style.align / ALIGN_RIGHT;
    while (*text && height + pitch <= box.height) {
        char line[LINE_BYTES];
        text = take_line(font, style, box.width, text, line);
        if (canvas) font_draw(font, canvas, vec2(x, box.y + height + pitch / 2), line, style);
        height += pitch;
    }
    return height;
}

ClockFace clock_face(int ticks) {
    ClockFace face;
    int seconds = ticks / TICKS_PER_SECOND;
    snprintf(face.text, sizeof face.text, "%d:%02d", seconds / SECONDS_PER_MINUTE,
             seconds % SECONDS_PER_MINUTE);
    return face;
}
