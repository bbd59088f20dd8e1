/* A grid as a spreadsheet saves it or as someone types it: a row to a line, with commas,
 * semicolons, tabs, blanks or nothing between its cells, and perhaps a title and headers round it.
 */
#include "world/import/draft.h"
#include "world/import/table_line.h"

#include <limits.h>
#include <string.h>

enum { SHORTEST_COUNTING = 3 }; /* fewer numbers than this may count up by chance */

typedef struct {
    Draft *draft;
    TableLine *lines;
    int first, end; /* the lines that are rows of the grid */
    int margin;     /* fields before its first column */
    bool has_header, warned_of_gap, warned_of_character;
} Table;

static bool is_row(const TableLine *line) {
    if (line->characters.text) return true;
    bool is_labelled = line->words == 1 && line->numbers > 1;
    return line->numbers > 0 && (is_labelled || line->numbers > line->words);
}

static int line_width(const Table *table, const TableLine *line) {
    const char *characters = line->characters.text;
    return (characters ? line->indent + (int)strlen(characters) : line->count) - table->margin;
}

static bool counts_up(const TableLine *line, int from) {
    for (int index = from + 1; index < line->count; index++)
        if (line->fields[index].number != line->fields[index - 1].number + 1) return false;
    return line->count - from >= SHORTEST_COUNTING;
}

/* Columns that are numbered from 0, or after an empty corner. From 1 they could be walls. */
static void find_numbered_header(Table *table) {
    const TableLine *top = &table->lines[table->first];
    if (table->end - table->first < 2 || top->characters.text) return;
    int from = top->fields[top->indent].kind == FIELD_NUMBER ? top->indent : top->indent + 1;
    if (!counts_up(top, from)) return;
    Place place = table_line_place(top, from);
    if (top->fields[from].number == 0 || from > top[1].indent) {
        DRAFT_WARNING(table->draft, place, "this row numbers the columns, so it is left out");
        DRAFT_MEND(table->draft, "if it is part of the map, change one of its numbers");
        table->has_header = true;
        table->first++;
    } else if (!table->has_header) {
        DRAFT_WARNING(table->draft, place, "this row counts up like a header, but becomes walls");
        DRAFT_MEND(table->draft, "if it is a header, remove it");
    }
}

/* Many programs begin their files with the grid's width and height. */
static void pass_sizes(Table *table) {
    const TableLine *top = &table->lines[table->first];
    if (table->end - table->first < 2 || top->numbers != 2 || top->count != 2) return;
    double width = line_width(table, top + 1), height = table->end - table->first - 1;
    double a = top->fields[0].number, b = top->fields[1].number;
    if (width > 2 && ((a == width && b == height) || (a == height && b == width))) table->first++;
}

/* Whether the first column names the rows, or numbers them under a header. */
static bool has_row_labels(const Table *table) {
    bool named = true, numbered = table->has_header;
    for (int index = table->first; index < table->end; index++) {
        const TableLine *line = &table->lines[index];
        if (line->characters.text || line->count <= table->margin + 1) return false;
        Field label = line->fields[table->margin];
        named &= label.kind == FIELD_WORD;
        numbered &=
            index == table->first || label.number == line[-1].fields[table->margin].number + 1;
    }
    return table->end - table->first >= SHORTEST_COUNTING && (named || numbered);
}

static void find_margin(Table *table) {
    table->margin = INT_MAX;
    for (int index = table->first; index < table->end; index++)
        if (is_row(&table->lines[index]))
            table->margin = min_int(table->margin, table->lines[index].indent);
    if (!has_row_labels(table)) return;
    DRAFT_WARNING(table->draft, table_line_place(&table->lines[table->first], table->margin),
                  "this column labels the rows, so it is left out");
    DRAFT_MEND(table->draft, "if it is part of the map, remove the header");
    table->margin++;
}

static char read_cell(Table *table, const TableLine *line, int index) {
    Field field = line->fields[index];
    if (field.kind == FIELD_NUMBER) return glyph_of_number(field.number);
    if (field.kind == FIELD_WORD) {
        DRAFT_ERROR(table->draft, table_line_place(line, index), "'%.*s' is not a number",
                    field.length, field.text);
        DRAFT_MEND(table->draft, "write 0 for floor, and any other number for a wall");
    } else if (!table->warned_of_gap) {
        table->warned_of_gap = true;
        DRAFT_WARNING(table->draft, table_line_place(line, index),
                      "this cell is empty; it and any like it become floor");
        DRAFT_MEND(table->draft, "write 0 for floor, and any other number for a wall");
    }
    return GLYPH_FLOOR;
}

static void read_row(Table *table, const TableLine *line, int row) {
    Draft *draft = table->draft;
    int width = line_width(table, line);
    if (!is_row(line)) {
        DRAFT_ERROR(draft, table_line_place(line, line->indent), "this text is inside the grid");
        DRAFT_MEND(draft, "remove it; if it heads another grid, give each a file of its own");
    } else if (line->characters.text) {
        int indent = line->indent - table->margin;
        const char *strange =
            draft_put_characters(draft, indent, row, line->characters.text, width - indent);
        if (strange && !table->warned_of_character)
            draft_warn_of_character(draft, snippet_from(line->characters, strange).place);
        table->warned_of_character |= strange != NULL;
    } else {
        for (int column = 0; column < width; column++)
            draft->rows[row][column] = read_cell(table, line, table->margin + column);
    }
}

static bool is_spaced_out(const TableLine *line) {
    const char *text = line->characters.text;
    for (size_t index = 0; text && text[index]; index++)
        if ((text[index] == ' ') != (index % 2 == 1)) return false;
    return text != NULL;
}

/* In a grid typed as `# . . #` throughout, the blanks only part the cells. */
static void close_up_rows(const Table *table) {
    for (int index = table->first; index < table->end; index++)
        if (!is_spaced_out(&table->lines[index])) return;
    for (int index = table->first; index < table->end; index++) {
        char *text = table->lines[index].characters.text;
        size_t count = (strlen(text) + 1) / 2;
        for (size_t cell = 0; cell < count; cell++) text[cell] = text[2 * cell];
        text[count] = '\0';
    }
}

static void read_rows(Table *table) {
    close_up_rows(table);
    const TableLine *rows = table->lines + table->first, *uneven = NULL;
    int height = table->end - table->first, width = 0, usual = line_width(table, rows);
    for (const TableLine *line = rows; line < rows + height; line++) {
        width = max_int(width, line_width(table, line));
        if (!uneven && is_row(line) && line_width(table, line) != usual) uneven = line;
    }
    if (!draft_resize(table->draft, width, height, rows->source.place)) return;
    if (uneven)
        draft_warn_of_uneven_row(table->draft, uneven->source.place, line_width(table, uneven),
                                 usual);
    for (int row = 0; row < height; row++) read_row(table, &rows[row], row);
}

/* Titles, headers and notes lie above the first row and below the last. */
static void find_rows(Table *table, Lines lines) {
    int count = 0, capacity = 0;
    for (int index = 0; index < lines.count; index++) {
        TableLine line = table_line_read(lines.items[index], table->draft->arena);
        if (line.count == 0) continue;
        if (table->end == 0 && !is_row(&line)) {
            table->has_header = line.words >= SHORTEST_COUNTING;
            continue;
        }
        table->lines = arena_grow(table->draft->arena, table->lines, count, &capacity, sizeof line);
        table->lines[count++] = line;
        if (is_row(&line)) table->end = count;
    }
    if (count == table->end) return;
    DRAFT_WARNING(table->draft, table->lines[table->end].source.place,
                  "this is not a row of numbers, so the grid ends above it");
    DRAFT_MEND(table->draft, "if it is a row, write only numbers in it");
}

void table_read(Draft *draft, Lines lines) {
    Table table = {.draft = draft};
    find_rows(&table, lines);
    if (table.end < 2) {
        Place place = table.end ? table.lines[0].source.place : (Place){.path = draft->path};
        DRAFT_ERROR(draft, place,
                    table.end ? "this grid has only one row"
                              : "this file holds no grid of numbers");
        DRAFT_MEND(draft, "write each row on a line of its own, as in: 1,0,0,1");
        return;
    }
    pass_sizes(&table);
    find_numbered_header(&table);
    find_margin(&table);
    read_rows(&table);
}
