/* A layer: a section that is a picture of the level, one character to a cell or to a corner. Each
 * character can be traced back to its place in the file. */
#pragma once

#include "world/map/fields.h"

typedef struct {
    const char *name;
    Place header; /* line 0 if the map has no such section */
    Snippet *lines;
    int count, capacity;
} Section;

/* A zeroed Layer is empty. */
typedef struct {
    const Snippet *rows;
    int *lengths;
    uint32_t *glyphs; /* code points, by rows */
    int width, height;
} Layer;

/* False, with an error, if it is more than `longest_side` either way, or holds a tab. */
bool layer_read(MapReader *reader, const Section *section, int longest_side, Layer *layer);

typedef enum { LAYER_OF_CELLS, LAYER_OF_CORNERS } LayerShape;

/* A layer of heights, which must fit the grid. Besides heights it may hold the `signs`. It is empty
 * if the map has none, or after an error. */
Layer layer_read_heights(MapReader *reader, const Section *section, LayerShape shape,
                         const char *signs);

/* 0 past the end of a row, or outside the layer. */
static inline uint32_t layer_glyph(const Layer *layer, int column, int row) {
    bool inside = column >= 0 && column < layer->width && row >= 0 && row < layer->height;
    return inside ? layer->glyphs[row * layer->width + column] : 0;
}

static inline Place layer_place(const Layer *layer, int column, int row) {
    Place place = layer->rows[row].place;
    place.column = column + 1;
    return place;
}

/* 0 to 9 and then a to t count steps of height. Any other glyph gives -1. */
static inline int layer_steps(uint32_t glyph) {
    if (glyph >= '0' && glyph <= '9') return (int)(glyph - '0');
    return glyph >= 'a' && glyph <= 't' ? (int)(glyph - 'a') + 10 : -1;
}

/* The glyph as a message shows it: in quotes, and with its code if that helps to tell it. */
const char *layer_describe(const Layer *layer, int column, int row, Arena *arena);
