/* A map in a program: which of its arrays is the one, and where a flat array's rows end. A map has
 * walls all round it, which tells it from a table of floor textures, and a right width from a wrong
 * one. */
#include "world/import/arrays.h"
#include "world/import/draft.h"
#include "world/plural.h"

#include <string.h>

enum { MOST_ARRAYS = 100 };
typedef enum { UNLIKELY, HAS_FLOOR, NAMED_AS_MAP, WALLED_IN } Likeness;

static const char *const map_words[] = {"map", "world", "level", "grid", "maze"};

typedef struct {
    Draft *draft;
    Tokens tokens;
} Code;

static Place place_of(const Code *code, const char *at) {
    return tokens_place(&code->tokens, code->draft->path, at, code->draft->arena);
}

static Place array_place(const Code *code, const Array *array) {
    return place_of(code, (array->name ? array->name : array->start)->text);
}

/* The same array in rows of `width`. The rows of a string get tokens of their own. */
static Array fold(Array array, int width, Arena *arena) {
    Row whole = array.rows[0];
    array.row_count = whole.count / width;
    array.rows = ARENA_NEW(arena, Row, array.row_count);
    Token *pieces = ARENA_NEW(arena, Token, array.row_count);
    for (int row = 0; row < array.row_count; row++) {
        if (whole.is_string) pieces[row].text = whole.first->text + row * width;
        const Token *first = whole.is_string ? &pieces[row] : whole.first + row * width;
        array.rows[row] = (Row){first, width, whole.is_string};
    }
    return array;
}

static bool has_floor(Array array, bool at_edge_only) {
    for (int index = 0; index < array.row_count; index++) {
        Row row = array.rows[index];
        bool whole = !at_edge_only || index == 0 || index == array.row_count - 1;
        for (int column = 0; column < row.count; column += whole ? 1 : max_int(row.count - 1, 1))
            if (row_glyph(row, column) == GLYPH_FLOOR) return true;
    }
    return false;
}

static bool is_walled_in(Array array) { return has_floor(array, false) && !has_floor(array, true); }

/* 0 if nothing tells. Sizes may be named either way round, so lines that agree with one decide. */
static int choose_width(const Code *code, const Array *array, Clues clues) {
    int count = array->rows[0].count;
    if (clues.declared && count % clues.declared == 0) return clues.declared;
    if (clues.width * clues.height == count)
        return clues.by_lines == clues.height ? clues.height : clues.width;
    if (clues.width && !clues.height && count % clues.width == 0 && count > clues.width &&
        !clues.by_lines)
        return clues.width;
    if (!clues.by_lines || !clues.square) return clues.by_lines + clues.square;
    bool is_wrapped = is_walled_in(fold(*array, clues.square, code->draft->arena)) &&
                      !is_walled_in(fold(*array, clues.by_lines, code->draft->arena));
    return is_wrapped ? clues.square : clues.by_lines;
}

static Likeness likeness(const Code *code, Array array) {
    Arena *arena = code->draft->arena;
    if (!has_floor(array, false)) return UNLIKELY;
    int width = array.row_count == 1
                    ? choose_width(code, &array, array_clues(&array, &code->tokens, arena))
                    : 0;
    if (is_walled_in(width ? fold(array, width, arena) : array)) return WALLED_IN;
    const char *name = array.name ? token_plain_name(array.name, arena) : "";
    for (int index = 0; index < COUNT_OF(map_words); index++)
        if (strstr(name, map_words[index])) return NAMED_AS_MAP;
    return HAS_FLOOR;
}

/* NULL, after an error, if two are as likely. */
static const Array *choose_array(const Code *code, Arrays arrays) {
    const Array *best = arrays.items, *rival = NULL;
    Likeness best_likeness = likeness(code, *best);
    int with_floor = best_likeness != UNLIKELY;
    for (const Array *array = best + 1; array < arrays.items + arrays.count; array++) {
        Likeness found = likeness(code, *array);
        with_floor += found != UNLIKELY;
        if (found == best_likeness && !rival) rival = array;
        if (found <= best_likeness) continue;
        best = array;
        best_likeness = found;
        rival = NULL;
    }
    if (rival)
        DRAFT_ERROR(code->draft, array_place(code, rival),
                    "this array could be the map, and so could the one on line %d",
                    array_place(code, best).line);
    else if (with_floor > 1)
        DRAFT_WARNING(code->draft, array_place(code, best),
                      "of %d arrays, this one looks most like a map, so it is used", with_floor);
    if (with_floor > 1 || rival)
        DRAFT_MEND(code->draft, "copy the array that you want into a file of its own");
    return rival ? NULL : best;
}

/* A row that was not understood ends the array early, and must not go unnoticed. */
static bool is_whole(const Code *code, const Array *array) {
    const Token *before = array->start - 1, *last = array->end - 1, *stray = NULL;
    bool is_nested = array->row_count > 1;
    if (last->kind != TOKEN_CLOSE && last->kind != TOKEN_STRING) stray = last;
    if (is_nested && before->kind == TOKEN_OPEN && array->end->kind != TOKEN_CLOSE)
        stray = array->end->kind == TOKEN_END ? last : array->end;
    bool follows_item = (before->kind == TOKEN_CLOSE && before[-1].kind != TOKEN_OPEN) ||
                        before->kind == TOKEN_NUMBER || before->kind == TOKEN_STRING;
    if (is_nested && follows_item && array->end->kind == TOKEN_CLOSE) stray = array->start;
    if (!stray) return true;
    DRAFT_ERROR(code->draft, place_of(code, stray->text), "the array breaks off here");
    DRAFT_MEND(code->draft, "write every row out as numbers, and close each bracket");
    return false;
}

static bool has_only_numbers(const Code *code, const Array *array) {
    for (const Row *row = array->rows; row < array->rows + array->row_count; row++) {
        for (int column = 0; column < row->count && !row->is_string; column++) {
            const Token *token = row->first + column;
            if (row_glyph(*row, column)) continue;
            DRAFT_ERROR(code->draft, place_of(code, token->text), "'%.*s' is not a number",
                        token->length, token->text);
            DRAFT_MEND(code->draft, "write 0 for floor, and any other number for a wall");
            return false;
        }
    }
    return true;
}

static bool fold_flat(const Code *code, Array *array) {
    Draft *draft = code->draft;
    Clues clues = array_clues(array, &code->tokens, draft->arena);
    int count = array->rows[0].count, width = choose_width(code, array, clues);
    bool contradicts = clues.width && clues.height && clues.width * clues.height != count;
    if (contradicts) {
        diagnostics_report(draft->diagnostics, width ? SEVERITY_WARNING : SEVERITY_ERROR,
                           array_place(code, array),
                           "this array has %d cell%s, but the file gives sizes of %d by %d", count,
                           plural_ending(count), clues.width, clues.height);
        DRAFT_MEND(draft, "correct the sizes, or look for a row with a cell too many or too few");
    } else if (!width) {
        DRAFT_ERROR(draft, array_place(code, array),
                    "nothing shows how the %d cells of this array make rows", count);
        DRAFT_MEND(draft,
                   "put equal rows on lines of their own, or give the width: #define mapX 8");
    }
    if (width) *array = fold(*array, width, draft->arena);
    return width > 0;
}

static void warn_of_two_floors(const Code *code, const Array *array) {
    const char *zero = NULL;
    bool has_blank = false;
    for (const Row *row = array->rows; row < array->rows + array->row_count; row++) {
        if (!zero) zero = memchr(row->first->text, '0', (size_t)row->count);
        has_blank |= memchr(row->first->text, ' ', (size_t)row->count) != NULL;
    }
    if (!zero || !has_blank) return;
    DRAFT_WARNING(code->draft, place_of(code, zero), "both 0 and a blank become floor");
    DRAFT_MEND(code->draft, "if one of them is a wall, write 1 in its place");
}

static void read_rows(const Code *code, const Array *array) {
    Draft *draft = code->draft;
    const Row *rows = array->rows, *uneven = NULL;
    const char *strange = NULL;
    int width = 0;
    for (const Row *row = rows; row < rows + array->row_count; row++) {
        width = max_int(width, row->count);
        if (!uneven && row->count != rows->count) uneven = row;
    }
    if (!draft_resize(draft, width, array->row_count, array_place(code, array))) return;
    for (int index = 0; index < array->row_count; index++) {
        Row row = rows[index];
        const char *found = row.is_string
                                ? draft_put_characters(draft, 0, index, row.first->text, row.count)
                                : NULL;
        if (!strange) strange = found;
        for (int column = 0; column < row.count && !row.is_string; column++)
            draft->rows[index][column] = row_glyph(row, column);
    }
    if (uneven)
        draft_warn_of_uneven_row(draft, place_of(code, uneven->first->text), uneven->count,
                                 rows->count);
    if (strange) draft_warn_of_character(draft, place_of(code, strange));
    if (rows->is_string) warn_of_two_floors(code, array);
}

bool code_read(Draft *draft, const char *source) {
    Code code = {draft, tokens_read(source, draft->arena)};
    Arrays arrays = arrays_find(&code.tokens, draft->arena);
    if (arrays.count == 0) return false;
    if (arrays.count > MOST_ARRAYS) {
        DRAFT_ERROR(draft, array_place(&code, &arrays.items[MOST_ARRAYS]),
                    "this file has over %d arrays", MOST_ARRAYS);
        DRAFT_MEND(draft, "copy the array that you want into a file of its own");
        return true;
    }
    const Array *chosen = choose_array(&code, arrays);
    if (!chosen || !is_whole(&code, chosen) || !has_only_numbers(&code, chosen)) return true;
    Array array = *chosen;
    if (array.row_count > 1 || fold_flat(&code, &array)) read_rows(&code, &array);
    return true;
}
