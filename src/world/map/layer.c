#include "world/map/layer.h"

#include "base/utf8.h"
#include "world/map/reader.h"
#include "world/plural.h"

#include <string.h>

enum { ASCII_END = 0x7f };

static int row_length(Snippet row) { return utf8_count(row.text, row.text + strlen(row.text)); }

static bool check_row(MapReader *reader, const Section *section, int row, int longest_side) {
    Snippet line = section->lines[row];
    const char *tab = strchr(line.text, '\t');
    if (tab) {
        MAP_ERROR(reader, snippet_from(line, tab).place, "a tab in [%s] has no certain width",
                  section->name);
        MAP_MEND(reader, "remove the tabs from its rows; a space counts as one cell");
        return false;
    }
    if (row < longest_side && row_length(line) <= longest_side) return true;
    if (row < longest_side) line.place.column = longest_side + 1;
    MAP_ERROR(reader, line.place, "[%s] has more than %d %s", section->name, longest_side,
              row < longest_side ? "columns" : "rows");
    MAP_MEND(reader, "keep the level within %d by %d cells", LEVEL_MAX_SIDE, LEVEL_MAX_SIDE);
    return false;
}

bool layer_read(MapReader *reader, const Section *section, int longest_side, Layer *layer) {
    for (int row = 0; row < section->count; row++)
        if (!check_row(reader, section, row, longest_side)) return false;
    *layer = (Layer){.rows = section->lines,
                     .lengths = ARENA_NEW(&reader->scratch, int, section->count),
                     .height = section->count};
    for (int row = 0; row < layer->height; row++) {
        layer->lengths[row] = row_length(layer->rows[row]);
        layer->width = max_int(layer->width, layer->lengths[row]);
    }
    layer->glyphs = ARENA_NEW(&reader->scratch, uint32_t, layer->width * layer->height);
    for (int row = 0; row < layer->height; row++) {
        uint32_t *glyph = layer->glyphs + row * layer->width;
        for (const char *text = layer->rows[row].text; *text;) *glyph++ = utf8_next(&text);
    }
    return true;
}

const char *layer_describe(const Layer *layer, int column, int row, Arena *arena) {
    const char *start = layer->rows[row].text;
    for (int skipped = 0; skipped < column; skipped++) utf8_next(&start);
    const char *end = start;
    uint32_t glyph = utf8_next(&end);
    if (glyph >= ' ' && glyph < ASCII_END) return arena_print(arena, "'%c'", *start);
    return arena_print(arena, "'%.*s' (U+%04X)", (int)(end - start), start, (unsigned)glyph);
}

static void mend_size(MapReader *reader, const Section *section, LayerShape shape) {
    const Layer *grid = &reader->grid;
    if (shape == LAYER_OF_CORNERS)
        MAP_MEND(reader, "[%s] has a character for each corner of a cell, so make it %d by %d",
                 section->name, grid->width + 1, grid->height + 1);
    else
        MAP_MEND(reader, "[%s] has a character for each cell, walls too, so make it %d by %d",
                 section->name, grid->width, grid->height);
}

/* A row may be as ragged as the grid is there. A row of corners serves the cells on both sides. */
static int needed_length(const Layer *grid, int row, LayerShape shape) {
    if (shape == LAYER_OF_CELLS) return grid->lengths[row];
    return 1 + max_int(grid->lengths[max_int(row - 1, 0)],
                       grid->lengths[min_int(row, grid->height - 1)]);
}

static bool check_size(MapReader *reader, const Section *section, const Layer *layer,
                       LayerShape shape) {
    int extra = shape == LAYER_OF_CORNERS, rows = reader->grid.height + extra;
    if (layer->height != rows) {
        MAP_ERROR(reader, layer->height > rows ? layer_place(layer, 0, rows) : section->header,
                  "[%s] needs %d row%s, but has %d", section->name, rows, plural_ending(rows),
                  layer->height);
        mend_size(reader, section, shape);
        return false;
    }
    for (int row = 0; row < rows; row++) {
        int length = layer->lengths[row], needed = needed_length(&reader->grid, row, shape);
        if (length >= needed && length <= reader->grid.width + extra) continue;
        MAP_ERROR(reader, layer_place(layer, min_int(length, needed), row),
                  "this row of [%s] needs %d character%s, but has %d", section->name, needed,
                  plural_ending(needed), length);
        mend_size(reader, section, shape);
        return false;
    }
    return true;
}

static bool is_among(uint32_t glyph, const char *characters) {
    return glyph < ASCII_END && strchr(characters, (int)glyph);
}

/* Each wrong character is reported where it first appears; all past ASCII count as one. */
static bool check_glyphs(MapReader *reader, const Section *section, const Layer *layer,
                         const char *signs) {
    bool reported[ASCII_END + 1] = {false}, clean = true;
    for (int row = 0; row < layer->height; row++) {
        for (int column = 0; column < layer->lengths[row]; column++) {
            uint32_t glyph = layer_glyph(layer, column, row);
            bool *seen = &reported[glyph < ASCII_END ? glyph : ASCII_END];
            if (layer_steps(glyph) >= 0 || is_among(glyph, ".# ") || is_among(glyph, signs) ||
                *seen)
                continue;
            MAP_ERROR(reader, layer_place(layer, column, row), "%s is not a height in [%s]",
                      layer_describe(layer, column, row, &reader->scratch), section->name);
            MAP_MEND(reader, "use 0 to 9 or a to t for a height, %s%sor . for the default", signs,
                     *signs ? ", " : "");
            *seen = true;
            clean = false;
        }
    }
    return clean;
}

Layer layer_read_heights(MapReader *reader, const Section *section, LayerShape shape,
                         const char *signs) {
    Layer layer = {0};
    if (section->count == 0) return layer;
    if (layer_read(reader, section, LEVEL_MAX_SIDE + (shape == LAYER_OF_CORNERS), &layer) &&
        check_size(reader, section, &layer, shape) && check_glyphs(reader, section, &layer, signs))
        return layer;
    reader->heights_are_sound = false;
    return (Layer){0};
}
