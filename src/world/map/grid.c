/* From the grid's glyphs to cells, inside their ring of walls. */
#include "world/map/reader.h"

#include <string.h>

enum { SHORTEST_WORD = 3, NARROWEST_SPACED_GRID = 5 };

static bool is_letter(char character) {
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
}

static bool is_word_with_unknown_glyph(const MapReader *reader, const char *text) {
    int length = 0, unknown = 0;
    for (; is_letter(text[length]); length++)
        unknown += !legend_find(&reader->legend, (uint32_t)text[length]);
    return length >= SHORTEST_WORD && unknown > 0;
}

/* A title, a comment in another style, or a thing outside [things]: several words, of which one
 * cannot be part of a row. */
static bool is_prose(const MapReader *reader, const char *text) {
    if (!strpbrk(text, " \t")) return false;
    for (const char *at = text; *at; at++)
        if ((at == text || text_is_blank(at[-1])) && is_word_with_unknown_glyph(reader, at))
            return true;
    return false;
}

static void cut_joined_comment(MapReader *reader, Snippet line) {
    const char *comment = strstr(line.text, "//");
    if (!comment) return;
    MAP_ERROR(reader, snippet_from(line, comment).place, "this // touches its row");
    MAP_MEND(reader, "put a blank before a comment; / is never a glyph");
    snippet_cut(line, comment);
}

/* Stray words would otherwise count as a row, and as one unknown glyph for each letter. */
static void drop_stray_words(MapReader *reader, Section *section) {
    int kept = 0;
    for (int index = 0; index < section->count; index++) {
        Snippet line = section->lines[index], content = snippet_skip_blanks(line);
        cut_joined_comment(reader, line);
        if (!is_prose(reader, content.text)) {
            section->lines[kept++] = line;
            continue;
        }
        MAP_ERROR(reader, content.place, "this line is in the grid, but reads like words");
        MAP_MEND(reader, "put // before a comment, = in a setting, or [things] above things; "
                         "if it is a row, define its glyphs under [legend]");
    }
    section->count = kept;
}

/* The same letter in the other case, if that is a glyph; or else 0. */
static char glyph_in_other_case(const Legend *legend, uint32_t glyph) {
    if (glyph > 'z' || !is_letter((char)glyph)) return 0;
    uint32_t other = glyph ^ ('a' - 'A');
    if (!legend_find(legend, other) || legend->entry_of_glyph[other] == LEGEND_STAND_IN) return 0;
    return (char)other;
}

static void refuse_glyph(MapReader *reader, int column, int row) {
    uint32_t glyph = layer_glyph(&reader->grid, column, row);
    const char *shown = layer_describe(&reader->grid, column, row, &reader->scratch);
    MAP_ERROR(reader, layer_place(&reader->grid, column, row), "unknown glyph %s", shown);
    char other = glyph_in_other_case(&reader->legend, glyph);
    if (other)
        MAP_MEND(reader, "did you mean '%c'? If not, define it under [legend], as in: %c = wall",
                 other, (char)glyph);
    else if (glyph == '/' || glyph == '[' || glyph == '=')
        MAP_MEND(reader, "choose another: /, [ and = are never glyphs");
    else if (glyph == ',' || glyph == ';')
        MAP_MEND(reader, "put nothing between the cells of a row, or define it under [legend]");
    else
        MAP_MEND(reader, "use a stock glyph, or define it under [legend], as in: %.*s = wall",
                 (int)(strrchr(shown, '\'') - shown - 1), shown + 1);
}

/* An unknown glyph is reported once, and then taken as floor. */
static const Entry *entry_at(MapReader *reader, int column, int row) {
    Legend *legend = &reader->legend;
    uint32_t glyph = layer_glyph(&reader->grid, column, row);
    if (glyph == 0) glyph = ' ';
    if (!legend_find(legend, glyph)) {
        if (!reader->has_lost_lines) refuse_glyph(reader, column, row);
        reader->grid_is_sound = false;
        legend->entry_of_glyph[glyph] = LEGEND_STAND_IN;
    }
    return legend_find(legend, glyph);
}

static Cell cell_of_entry(const Entry *entry) {
    return (Cell){.kind = (uint8_t)entry->cell,
                  .flat = true,
                  .harm = (uint8_t)entry->harm,
                  .texture = entry->floor,
                  .ceiling_texture = entry->ceiling,
                  .side_texture = entry->side,
                  .steep_texture = entry->steep};
}

/* `1 0 0 1` is a legal row, but hardly ever what was meant. */
static void warn_if_spaced(MapReader *reader) {
    const Layer *grid = &reader->grid;
    if (grid->width < NARROWEST_SPACED_GRID) return;
    for (int row = 0; row < grid->height; row++)
        for (int column = 1; column < grid->lengths[row]; column += 2)
            if (layer_glyph(grid, column, row) != ' ') return;
    MAP_WARNING(reader, layer_place(grid, 1, 0), "every second column is a space, which is solid");
    MAP_MEND(reader, "remove the spaces between the glyphs");
}

static void refuse_no_grid(MapReader *reader) {
    Place header = reader->sections[SECTION_GRID].header;
    if (header.line == 0) header = (Place){reader->file.path, NULL, 1, 1};
    MAP_ERROR(reader, header, "this map has no grid");
    MAP_MEND(reader, "draw one under [grid], with # for a wall, . for floor and @ for the player");
}

void grid_find_rows(MapReader *reader) {
    Section *section = &reader->sections[SECTION_GRID];
    if (section->count == 0 && !reader->has_lost_lines) refuse_no_grid(reader);
    drop_stray_words(reader, section);
}

bool grid_read(MapReader *reader) {
    const Section *section = &reader->sections[SECTION_GRID];
    if (section->count == 0 || !layer_read(reader, section, LEVEL_MAX_SIDE, &reader->grid))
        return false;
    Level *level = reader->level;
    level->width = reader->grid.width;
    level->height = reader->grid.height;
    level->cells = ARENA_NEW(&level->arena, Cell, level_cell_count(level));
    for (int row = -1; row <= level->height; row++) {
        for (int column = -1; column <= level->width; column++) {
            const Entry *entry = entry_at(reader, column, row);
            *map_cell(reader, column, row) = cell_of_entry(entry);
            if (entry->cell == CELL_EXIT) level->has_exit = true;
        }
    }
    warn_if_spaced(reader);
    return true;
}
