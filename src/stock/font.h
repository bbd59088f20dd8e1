/* The layout of assets/font.png, on which the baker and the text drawer agree.
 *
 * It is a grid of equal cells, one for each character of ASCII and Latin-1. A texel holds not ink
 * but the distance to the letter's outline: mid grey on it, lighter inside. Distances blend well
 * when they are stretched, so one small picture gives sharp edges at any size.
 *
 * Letters are measured in units, of which a stroke is 2 thick and a capital is 14 tall. */
#pragma once

#include <stdint.h>

#define FONT_FILE "font.png"

enum {
    FONT_CAPITAL_UNITS = 14,
    FONT_REACH_UNITS = 2, /* black and white lie this far outside and inside the outline */
    FONT_TEXELS_PER_UNIT = 3,
    FONT_CELL_WIDTH = 22 * FONT_TEXELS_PER_UNIT,
    FONT_CELL_HEIGHT = 28 * FONT_TEXELS_PER_UNIT,
    FONT_ORIGIN_X = FONT_REACH_UNITS * FONT_TEXELS_PER_UNIT, /* in the cell, from its top left */
    FONT_ORIGIN_Y = 21 * FONT_TEXELS_PER_UNIT,               /* the baseline */
    FONT_COLUMNS = 16,
    FONT_ROWS = 12,
    FONT_CELL_COUNT = FONT_COLUMNS * FONT_ROWS,
    FONT_STAND_IN = 0x7f /* the box shown for a character that the font lacks */
};

/* The control characters before the space and before Latin-1's own have no cells. */
static inline int font_cell_of(uint32_t character) {
    if (character >= ' ' && character < 0x80) return (int)character - ' ';
    if (character >= 0xa0 && character <= 0xff) return (int)character - 2 * ' ';
    return FONT_STAND_IN - ' ';
}
