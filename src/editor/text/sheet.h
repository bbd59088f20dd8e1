/* One layer of a draft as a rectangle of glyphs, to be changed freely. Storing it rewrites only the
 * rows that differ, keeps their comments, and leaves ragged rows ragged. */
#pragma once

#include "editor/text/draft.h"

struct Sheet {
    int width, height;
    uint32_t *glyphs; /* by rows; 0 past a row's end */
    uint32_t *before; /* as the text has them */
    Line **rows;      /* NULL for those that the text does not have yet */
};

/* Loads a layer on first use, for a grid of the level's size. One that the map lacks is all 0, and
 * is added to the text only if something is put in it. */
Sheet *sheet_of(Draft *draft, const Level *level, LayerKind kind);

static inline bool sheet_holds(const Sheet *sheet, int column, int row) {
    return column >= 0 && column < sheet->width && row >= 0 && row < sheet->height;
}

static inline uint32_t sheet_get(const Sheet *sheet, int column, int row) {
    return sheet_holds(sheet, column, row) ? sheet->glyphs[row * sheet->width + column] : 0;
}

static inline uint32_t sheet_was(const Sheet *sheet, int column, int row) {
    return sheet_holds(sheet, column, row) ? sheet->before[row * sheet->width + column] : 0;
}

static inline void sheet_set(Sheet *sheet, int column, int row, uint32_t glyph) {
    if (sheet_holds(sheet, column, row)) sheet->glyphs[row * sheet->width + column] = glyph;
}

/* Up to the row's last glyph that is not a space. */
int sheet_row_length(const Sheet *sheet, int row);

/* Adds so many columns and rows of 0 on each side, or takes them away. */
void sheet_resize(Draft *draft, Sheet *sheet, int west, int north, int east, int south);

/* Writes every changed row into the draft's lines, and fills out the layers of heights to match. */
void sheets_store(Draft *draft, const Level *level);
