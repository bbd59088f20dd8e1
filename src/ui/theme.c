#include "ui/theme.h"

#include "ui/shapes.h"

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
