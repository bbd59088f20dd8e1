/* The look that the whole interface shares. Whatever hurts is red or magenta; whatever is the
 * player's, or helps, is cyan or green. */
#pragma once

#include "ui/font.h"
#include "world/level.h"

#define INK_PANEL 0xdc071619 /* teal shadow */
#define INK_NIGHT 0xff040c0f
#define INK_TRACK 0x3878b4bc /* the empty part of a gauge, and thin rules */
#define INK_TEXT 0xffeaf4f2
#define INK_QUIET 0xff8fb0b4
#define INK_SODIUM 0xffff9a2e
#define INK_HAZARD 0xffffd23a
#define INK_DANGER 0xffff3b4e
#define INK_CYAN 0xff4fe3f0
#define INK_GREEN 0xff5cf09a

#define THEME_MARGIN 24.0f /* from the edge of the frame */
#define THEME_CHAMFER 10.0f
#define THEME_SLANT 0.18f

static inline TextStyle theme_body(Ink ink, Align align) {
    return (TextStyle){.size = 14, .ink = ink, .align = align};
}

/* For a few words in capitals. */
static inline TextStyle theme_label(Ink ink, Align align) {
    return (TextStyle){.size = 12, .ink = ink, .align = align, .weight = 0.1f, .tracking = 1.6f};
}

static inline TextStyle theme_heading(float size, Ink ink, Align align) {
    return (TextStyle){
        .size = size, .ink = ink, .align = align, .weight = 0.35f, .slant = THEME_SLANT};
}

/* KEY_NONE has the colour of a plain door. */
Ink theme_key_ink(Key key);

/* The sign on a key and its doors: a triangle, a circle or a square, for those who cannot tell
 * the colours apart. */
void theme_key_symbol(const Canvas *canvas, Key key, Circle place, Ink ink);

/* A band of slanting hazard stripes. */
void theme_stripes(const Canvas *canvas, Box box, Ink ink);

/* Text broken between words, as many lines as the box holds. Returns their height. With no canvas
 * it only measures. */
float theme_paragraph(const Canvas *canvas, const Font *font, Box box, const char *text,
                      TextStyle style);

/* A time as "1:05". */
typedef struct {
    char text[16];
} ClockFace;

ClockFace clock_face(int ticks);
