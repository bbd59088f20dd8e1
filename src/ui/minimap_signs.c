/* The numbers here are drawings: places and sizes as shares of a sign's box. */
#include "ui/minimap_signs.h"

#include "ui/shapes.h"
#include "ui/theme.h"

#define INK_HARM_GROUND 0xff5c1424
#define SMALLEST_LOCK 5.0f /* points, so that its symbol can be made out */

static Vec2 point_in(Box box, float x, float y) {
    return vec2(box.x + x * box.width, box.y + y * box.height);
}

static void draw_stroke(const Canvas *canvas, Box box, Vec2 from, Vec2 to, float width, Ink ink) {
    shape_line(canvas, point_in(box, from.x, from.y), point_in(box, to.x, to.y), width * box.width,
               ink);
}

static void draw_diamond(const Canvas *canvas, Box box, float radius, Ink ink) {
    Vec2 corners[] = {point_in(box, 0.5f, 0.5f - radius), point_in(box, 0.5f + radius, 0.5f),
                      point_in(box, 0.5f, 0.5f + radius), point_in(box, 0.5f - radius, 0.5f)};
    shape_polygon(canvas, corners, COUNT_OF(corners), ink);
}

static void draw_switch(const Canvas *canvas, Sign sign, Box box) {
    draw_diamond(canvas, box, 0.6f, INK_NIGHT);
    if (sign == SIGN_THROWN) {
        draw_stroke(canvas, box, vec2(0.24f, 0.48f), vec2(0.47f, 0.7f), 0.14f, INK_GREEN);
        draw_stroke(canvas, box, vec2(0.42f, 0.7f), vec2(0.76f, 0.3f), 0.14f, INK_GREEN);
        return;
    }
    draw_diamond(canvas, box, 0.46f, sign == SIGN_DEAD ? INK_QUIET : INK_CYAN);
    if (sign == SIGN_DEAD) draw_diamond(canvas, box, 0.28f, INK_NIGHT);
}

static void draw_lift(const Canvas *canvas, Box box) {
    canvas_fill(canvas, box, ink_faded(INK_NIGHT, 0.45f));
    for (int side = -1; side <= 1; side += 2) {
        float base = 0.5f + 0.07f * (float)side, tip = 0.5f + 0.38f * (float)side;
        Vec2 arrow[] = {point_in(box, 0.22f, base), point_in(box, 0.78f, base),
                        point_in(box, 0.5f, tip)};
        shape_polygon(canvas, arrow, COUNT_OF(arrow), INK_TEXT);
    }
}

/* Its stripes join those of its neighbours. */
static void draw_hazard(const Canvas *canvas, Box box) {
    Canvas within = canvas_clipped(canvas, box);
    canvas_fill(canvas, box, INK_HARM_GROUND);
    for (int stripe = 0; stripe < 2; stripe++) {
        float sum = 0.5f + (float)stripe;
        draw_stroke(&within, box, vec2(-0.5f, sum + 0.5f), vec2(sum + 0.5f, -0.5f), 0.16f,
                    ink_faded(INK_DANGER, 0.6f));
    }
}

void minimap_draw_key(const Canvas *canvas, Key key, Box box) {
    Circle bow = {point_in(box, 0.28f, 0.5f), 0.25f * box.width};
    draw_stroke(canvas, box, vec2(0.3f, 0.55f), vec2(1.05f, 0.55f), 0.42f, INK_NIGHT);
    theme_key_symbol(canvas, key, (Circle){bow.center, 1.4f * bow.radius}, INK_NIGHT);
    theme_key_symbol(canvas, key, bow, theme_key_ink(key));
    draw_stroke(canvas, box, vec2(0.3f, 0.5f), vec2(0.98f, 0.5f), 0.14f, theme_key_ink(key));
    draw_stroke(canvas, box, vec2(0.85f, 0.5f), vec2(0.85f, 0.73f), 0.16f, theme_key_ink(key));
}

void minimap_draw_door(const Canvas *canvas, const Door *door, float opening, Box box) {
    const int gate_bars = 3;
    Vec2 along = door->along_x ? vec2(1, 0) : vec2(0, 1), across = vec2(along.y, along.x);
    Vec2 start = vec2_scale(across, 0.5f);
    float length = 1 - 0.8f * opening;
    Ink ink = door->waits ? INK_SODIUM : theme_key_ink(door->key);
    draw_stroke(canvas, box, start, vec2_along(start, along, length), door->waits ? 0.12f : 0.25f,
                ink);
    for (int bar = 0; door->waits && bar < gate_bars; bar++) {
        Vec2 middle = vec2_along(start, along, length * ((float)bar + 0.5f) / (float)gate_bars);
        draw_stroke(canvas, box, vec2_along(middle, across, -0.24f),
                    vec2_along(middle, across, 0.24f), 0.14f, ink);
    }
    if (door->key == KEY_NONE) return;
    Circle lock = {box_center(box), max_float(0.25f * box.width, SMALLEST_LOCK)};
    theme_key_symbol(canvas, door->key, (Circle){lock.center, 1.45f * lock.radius}, INK_NIGHT);
    theme_key_symbol(canvas, door->key, lock, ink);
}

void minimap_draw_sign(const Canvas *canvas, Sign sign, Box box) {
    Door door = {.along_x = true,
                 .key = sign == SIGN_LOCK ? KEY_YELLOW : KEY_NONE,
                 .waits = sign == SIGN_GATE};
    switch (sign) {
    case SIGN_EXIT:
        canvas_fill(canvas, box_inset(box, 0.1f * box.width), ink_faded(INK_GREEN, 0.35f));
        canvas_fill(canvas, box_inset(box, 0.27f * box.width), INK_GREEN);
        break;
    case SIGN_DOOR:
    case SIGN_LOCK:
    case SIGN_GATE: minimap_draw_door(canvas, &door, 0, box); break;
    case SIGN_KEY: minimap_draw_key(canvas, KEY_YELLOW, box); break;
    case SIGN_LIFT: draw_lift(canvas, box); break;
    case SIGN_HAZARD: draw_hazard(canvas, box); break;
    case SIGN_SECRET:
        shape_ring(canvas, (Circle){box_center(box), 0.28f * box.width}, 0.12f * box.width,
                   INK_GREEN);
        break;
    default: draw_switch(canvas, sign, box);
    }
}
