#include "editor/text/sheet.h"

#include "base/utf8.h"
#include "editor/text/phrase.h"

#include <string.h>

static Sheet blank_sheet(Arena *arena, int width, int height) {
    return (Sheet){width, height, ARENA_NEW(arena, uint32_t, width * height),
                   ARENA_NEW(arena, uint32_t, width * height), ARENA_NEW(arena, Line *, height)};
}

Sheet *sheet_of(Draft *draft, const Level *level, LayerKind kind) {
    if (draft->sheets[kind]) return draft->sheets[kind];
    const Section *section = &draft->survey.sections[kind];
    int extra = kind == LAYER_TERRAIN;
    Sheet *sheet = draft->sheets[kind] = ARENA_NEW(&draft->arena, Sheet, 1);
    *sheet = blank_sheet(&draft->arena, level->width + extra, level->height + extra);
    for (int row = 0; row < min_int(section->count, sheet->height); row++) {
        const char *text = section->lines[row].text;
        sheet->rows[row] = &draft->lines[section->lines[row].place.line];
        for (int column = 0; column < sheet->width && *text; column++)
            sheet_set(sheet, column, row, utf8_next(&text));
    }
    memcpy(sheet->before, sheet->glyphs, (size_t)(sheet->width * sheet->height) * sizeof(uint32_t));
    return sheet;
}

int sheet_row_length(const Sheet *sheet, int row) {
    int length = sheet->width;
    for (; length > 0; length--) {
        uint32_t last = sheet_get(sheet, length - 1, row);
        if (last != 0 && last != ' ') break;
    }
    return length;
}

/* Rows that stay are emptied of their glyphs, so that storing them writes them anew. */
void sheet_resize(Draft *draft, Sheet *sheet, int west, int north, int east, int south) {
    Sheet old = *sheet;
    *sheet = blank_sheet(&draft->arena, old.width + west + east, old.height + north + south);
    for (int row = 0; row < old.height; row++) {
        Line *line = old.rows[row];
        bool stays = sheet_holds(sheet, 0, row + north);
        if (line && stays) line->body = phrase_tail(&draft->arena, line->body);
        if (line && !stays) draft_remove(draft, line);
        if (stays) sheet->rows[row + north] = line;
        for (int column = 0; column < old.width; column++)
            sheet_set(sheet, column + west, row + north, sheet_get(&old, column, row));
    }
}

static bool row_has_changed(const Sheet *sheet, int row) {
    int first = row * sheet->width;
    return memcmp(&sheet->glyphs[first], &sheet->before[first],
                  (size_t)sheet->width * sizeof(uint32_t)) != 0;
}

/* A glyph that is as it was keeps its bytes, which may be those of an unusual space. */
static void store_row(Draft *draft, const Sheet *sheet, int row) {
    const char *old = sheet->rows[row]->body;
    char *body =
        ARENA_NEW(&draft->arena, char, (size_t)sheet->width *UTF8_LONGEST + strlen(old) + 1);
    char *end = body;
    for (int column = 0, length = sheet_row_length(sheet, row); column < length; column++) {
        uint32_t glyph = sheet_get(sheet, column, row), was = sheet_was(sheet, column, row);
        uint32_t typed = was != 0 ? utf8_next(&old) : ' ';
        end = utf8_put(end, glyph == was || glyph == 0 ? typed : glyph);
    }
    memcpy(end, old, strlen(old) + 1);
    sheet->rows[row]->body = body;
}

static Line *add_row(Draft *draft, const Sheet *sheet, LayerKind kind, int row) {
    if (row > 0) return draft_insert_after(draft, sheet->rows[row - 1], "");
    const Section *section = &draft->survey.sections[kind];
    if (section->count == 0) return draft_append(draft, (SectionKind)kind, "");
    return draft_insert_after(draft, draft->lines[section->lines[0].place.line].previous, "");
}

static void store(Draft *draft, Sheet *sheet, LayerKind kind) {
    for (int row = 0; row < sheet->height; row++) {
        if (!sheet->rows[row]) sheet->rows[row] = add_row(draft, sheet, kind, row);
        if (row_has_changed(sheet, row)) store_row(draft, sheet, row);
    }
}

static bool is_blank(const Sheet *sheet) {
    for (int row = 0; row < sheet->height; row++)
        if (sheet_row_length(sheet, row) > 0) return false;
    return true;
}

/* A row of heights must be as long as the grid's, and a row of corners serves the two beside it. */
static void fill_out(Sheet *sheet, const Sheet *grid, LayerKind kind) {
    for (int row = 0; row < sheet->height; row++) {
        int needed = sheet_row_length(grid, row);
        if (kind == LAYER_TERRAIN) needed = 1 + max_int(needed, sheet_row_length(grid, row - 1));
        int had = sheet_row_length(sheet, row);
        for (int column = 0; column < max_int(needed, had); column++)
            if (column >= had || sheet_get(sheet, column, row) == 0)
                sheet_set(sheet, column, row, '.');
    }
}

void sheets_store(Draft *draft, const Level *level) {
    bool grid_was_used = draft->sheets[LAYER_GRID] != NULL;
    for (LayerKind kind = LAYER_FLOOR; kind < LAYER_COUNT; kind++) {
        if (!draft->sheets[kind] && !(grid_was_used && draft->survey.sections[kind].count > 0))
            continue;
        Sheet *sheet = sheet_of(draft, level, kind);
        if (is_blank(sheet) && draft->survey.sections[kind].count == 0) continue;
        fill_out(sheet, sheet_of(draft, level, LAYER_GRID), kind);
        store(draft, sheet, kind);
    }
    if (grid_was_used) store(draft, draft->sheets[LAYER_GRID], LAYER_GRID);
}
