/* Text at any size, from the distance field that stock/font.h describes. Widths and the spacing
 * of pairs such as "TA" are measured from the picture itself, so it is the font's only file. */
#pragma once

#include "stock/font.h"
#include "ui/canvas.h"

enum { GLYPH_BANDS = 8 };

typedef struct {
    float width;                                 /* in units; 0 if the font lacks it */
    float left[GLYPH_BANDS], right[GLYPH_BANDS]; /* the room on each side, at several heights */
    int top, bottom;                             /* the rows of its cell that hold ink */
} Glyph;

typedef struct {
    Arena arena;
    uint8_t *texels; /* cell after cell */
    Glyph glyphs[FONT_CELL_COUNT];
} Font;

typedef enum { ALIGN_LEFT, ALIGN_CENTER, ALIGN_RIGHT } Align;

typedef struct {
    float size; /* the height of a capital, in points */
    Ink ink;
    Align align;
    float weight;   /* units added to each side of a stroke, up to 1 */
    float tracking; /* units added between letters */
    float slant;    /* how far it leans for each unit of height */
    float limit;    /* if not 0, wider text shrinks to this width */
} TextStyle;

/* Returns NULL, or the reason why it could not. */
const char *font_load(Font *font, const char *path, ImageLoader *load_image);
void font_free(Font *font);

/* Text is one line of UTF-8. Its width is in points. */
float font_width(const Font *font, const char *text, TextStyle style);

/* `place` is level with the middle of a capital. */
void font_draw(const Font *font, const Canvas *canvas, Vec2 place, const char *text,
               TextStyle style);
