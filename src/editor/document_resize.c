/* Growing and cropping the grid. Every layer, and every position that a line gives, goes along. */
#include "base/number.h"
#include "editor/document_state.h"
#include "editor/text/phrase.h"

typedef struct {
    int west, north, east, south;
} Margins;

static bool is_kept(const Level *level, Margins margins, Vec2 point) {
    return !(point.x < (float)-margins.west || point.x > (float)(level->width + margins.east) ||
             point.y < (float)-margins.north || point.y > (float)(level->height + margins.south));
}

static bool check_nothing_lost(Document *document, Margins margins) {
    const Level *level = &document->reading.level;
    for (int index = 0; index < document_piece_count(document); index++) {
        Piece piece = document_piece(document, index);
        if (!is_kept(level, margins, piece.position))
            return document_refuse(document, "that would cut off the %s at %g %g",
                                   thing_types[piece.kind].name, (double)piece.position.x,
                                   (double)piece.position.y);
    }
    for (int index = 0; index < level->thing_count; index++)
        if (is_kept(level, (Margins){0}, level->things[index].delivery) &&
            !is_kept(level, margins, level->things[index].delivery))
            return document_refuse(document, "that would cut off where a crane sets its load down");
    for (int row = 0; row < level->height; row++)
        for (int column = 0; column < level->width; column++)
            if (level_cell(level, column, row)->kind != CELL_WALL &&
                !is_kept(level, margins, cell_center(column, row)))
                return document_refuse(
                    document,
                    "that would cut off the floor in column %d of row %d: wall it up first", column,
                    row);
    return true;
}

/* New cells take after the nearest old one, so a ragged edge stays ragged and a hill goes on. */
static void fill_margins(Sheet *sheet, Margins margins, uint32_t wall) {
    for (int row = 0; row < sheet->height; row++) {
        int old_row = clamp_int(row, max_int(margins.north, 0),
                                sheet->height - 1 - max_int(margins.south, 0));
        for (int column = 0; column < sheet->width; column++) {
            int old_column = clamp_int(column, max_int(margins.west, 0),
                                       sheet->width - 1 - max_int(margins.east, 0));
            uint32_t nearest = sheet_get(sheet, old_column, old_row);
            if ((row == old_row && column == old_column) || nearest == 0) continue;
            bool is_height = layer_steps(nearest) >= 0 || nearest == '*';
            sheet_set(sheet, column, row, wall != 0 ? wall : is_height ? nearest : '.');
        }
    }
}

/* A blank line is no row, and the grid is only as wide as its longest. */
static void mark_extent(Sheet *grid, uint32_t wall) {
    int longest = 0;
    for (int row = 0; row < grid->height; row++) {
        if (sheet_row_length(grid, row) == 0) sheet_set(grid, 0, row, wall);
        longest = max_int(longest, sheet_row_length(grid, row));
    }
    if (longest < grid->width) sheet_set(grid, grid->width - 1, 0, wall);
}

/* The wall in the map's first corner is the likeliest to be its plain one. */
static uint32_t outer_wall(Draft *draft, const Sheet *grid) {
    uint32_t corner = sheet_get(grid, 0, 0);
    if (corner != ' ' && glyphs_entry(draft, corner).cell == CELL_WALL) return corner;
    return glyphs_find_or_add(draft, grid, "wall");
}

static void resize_layers(const Document *document, Draft *draft, Margins margins) {
    Sheet *grid = document_sheet(document, draft, LAYER_GRID);
    uint32_t wall = outer_wall(draft, grid);
    for (LayerKind kind = LAYER_GRID; kind < LAYER_COUNT; kind++) {
        if (draft->survey.sections[kind].count == 0) continue;
        Sheet *sheet = document_sheet(document, draft, kind);
        sheet_resize(draft, sheet, margins.west, margins.north, margins.east, margins.south);
        fill_margins(sheet, margins, kind == LAYER_GRID ? wall : 0);
    }
    mark_extent(grid, wall);
}

/* In a line of [things], the second and third words are X and Y. */
static void shift_line(Arena *arena, Line *line, Margins margins) {
    Phrase phrase = phrase_split(arena, line->body);
    for (int index = phrase.count - 1; index > 0; index--) {
        PhraseWord word = phrase.words[index];
        bool is_x = word.value ? names_equal(word.name, "to_x") : index == 1;
        bool is_y = word.value ? names_equal(word.name, "to_y") : index == 2;
        int shift = is_x * margins.west + is_y * margins.north;
        double number = 0;
        if (shift != 0 && number_parse(word.value ? word.value : word.name, &number))
            line->body = phrase_splice(arena, line->body, word.value_start, word.end,
                                       arena_print(arena, "%.10g", number + shift));
    }
}

static void shift_positions(Draft *draft, Margins margins) {
    const Section *things = &draft->survey.sections[SECTION_THINGS];
    const Legend *legend = &draft->survey.legend;
    for (int index = 0; index < things->count; index++)
        shift_line(&draft->arena, &draft->lines[things->lines[index].place.line], margins);
    for (const Entry *entry = legend->entries; entry < legend->entries + legend->count; entry++)
        if (entry->has_thing && entry->place.line > 0)
            shift_line(&draft->arena, &draft->lines[entry->place.line], margins);
}

static bool is_side(int cells, int before, int after) {
    long side = (long)cells + before + after;
    return side >= 1 && side <= LEVEL_MAX_SIDE;
}

bool document_resize(Document *document, int west, int north, int east, int south) {
    const Level *level = &document->reading.level;
    Margins margins = {west, north, east, south};
    if (!document_is_readable(document))
        return document_refuse(document, "mend the map's errors before resizing it");
    if (!is_side(level->width, west, east) || !is_side(level->height, north, south))
        return document_refuse(document, "a level is from 1 to %d cells each way", LEVEL_MAX_SIDE);
    if (!check_nothing_lost(document, margins)) return false;
    Draft draft;
    document_draft(document, &draft);
    shift_positions(&draft, margins);
    resize_layers(document, &draft, margins);
    return document_finish(document, &draft);
}
