#include "world/import/arrays.h"

#include "base/names.h"
#include "world/import/draft.h"

#include <string.h>

enum {
    SMALLEST_SIDE = 3,
    LONGEST_GAP = 8,         /* tokens between two rows, as in `; map += L` */
    LONGEST_DECLARATION = 24 /* tokens between a name and its first row */
};

static const char *const size_prefixes[] = {"map",  "world", "level", "grid",
                                            "maze", "num",   "n",     ""};
static const char *const width_names[] = {"x", "w", "width", "cols", "columns", "numcols"};
static const char *const height_names[] = {"y", "h", "height", "rows", "numrows"};

static char token_glyph(const Token *token) {
    if (token->kind == TOKEN_STRING)
        return (char)(token->length == 1 ? glyph_of_character(*token->text) : 0);
    return (char)(isnan(token->value) ? 0 : glyph_of_number(token->value));
}

char row_glyph(Row row, int index) {
    if (row.is_string) return glyph_of_character(row.first->text[index]);
    return token_glyph(row.first + index);
}

/* The row that begins at a token. Its count is 0 if none does. */
static Row row_at(const Token *token) {
    if (token->kind == TOKEN_STRING && is_row_of_characters(token->text, token->length))
        return (Row){token, token->length, true};
    if (token->kind != TOKEN_OPEN) return (Row){0};
    Row row = {.first = token + 1};
    int known = 0;
    for (token++;
         token->kind != TOKEN_OPEN && token->kind != TOKEN_CLOSE && token->kind != TOKEN_END;
         token++) {
        if (token_is_sign(token, ';') && token[1].kind != TOKEN_END) return (Row){0};
        known += token_glyph(token) != 0;
        row.count++;
    }
    bool is_row = token->kind != TOKEN_OPEN && known > 1 && 2 * known > row.count;
    return is_row ? row : (Row){0};
}

static const Token *past_row(Row row) {
    if (row.is_string) return row.first + 1;
    const Token *closing = row.first + row.count;
    return closing->kind == TOKEN_END ? closing : closing + 1;
}

/* Whether what lies between two rows leaves them in one array: `+=` does, but `=` begins another.
 */
static bool joins(const Token *from, const Token *to, bool strings) {
    if (to - from > LONGEST_GAP) return false;
    for (const Token *token = from; token < to; token++) {
        if (token->kind == TOKEN_OPEN && token[1].kind == TOKEN_CLOSE) { /* as in `new int[]` */
            token++;
            continue;
        }
        bool assigns = token_is_sign(token, '=') && !token_is_sign(token - 1, '+');
        bool ends = token_is_sign(token, ':') || (token_is_sign(token, ';') && !strings);
        if (assigns || ends || (token->kind != TOKEN_NAME && token->kind != TOKEN_SIGN))
            return false;
    }
    return true;
}

/* The name before the nearest `=` or `:`, passing over sizes in brackets. */
static const Token *find_name(const Token *start) {
    bool assigned = false;
    int depth = 0;
    for (const Token *token = start - 1; token->kind != TOKEN_END; token--) {
        if (start - token > LONGEST_DECLARATION || (depth == 0 && token_is_sign(token, ';'))) break;
        if (assigned) depth += (token->kind == TOKEN_CLOSE) - (token->kind == TOKEN_OPEN);
        if (assigned && depth == 0 && (token->kind == TOKEN_NAME || token->kind == TOKEN_STRING))
            return token;
        assigned |= token_is_sign(token, '=') || token_is_sign(token, ':');
    }
    return NULL;
}

static Array read_array(const Token *start, Arena *arena) {
    Array array = {.start = start, .end = start, .name = find_name(start)};
    bool strings = start->kind == TOKEN_STRING;
    int capacity = 0;
    for (const Token *token = start;
         token->kind != TOKEN_END && token - array.end <= LONGEST_GAP;) {
        Row row = row_at(token);
        if (row.count == 0) {
            token++;
            continue;
        }
        if (row.is_string != strings || !joins(array.end, token, strings)) break;
        array.rows = arena_grow(arena, array.rows, array.row_count, &capacity, sizeof row);
        array.rows[array.row_count++] = row;
        token = array.end = past_row(row);
    }
    return array;
}

static bool is_large_enough(const Array *array) {
    int cells = array->row_count > 0 ? array->rows[0].count : 0;
    if (array->row_count == 1) return cells >= SMALLEST_SIDE * SMALLEST_SIDE;
    return cells >= SMALLEST_SIDE && array->row_count * cells >= SMALLEST_SIDE * SMALLEST_SIDE;
}

/* A line of a table, such as "1.0","0.0","1.0", or a lone string that is given no name. */
static bool is_loose_text(const Array *array) {
    if (!array->rows[0].is_string || array->start[-1].kind == TOKEN_OPEN) return false;
    return !array->name;
}

Arrays arrays_find(const Tokens *tokens, Arena *arena) {
    Arrays arrays = {0};
    int capacity = 0;
    for (const Token *token = tokens->items + 1; token->kind != TOKEN_END;) {
        if (row_at(token).count == 0) {
            token++;
            continue;
        }
        Array array = read_array(token, arena);
        token = array.end;
        if (!is_large_enough(&array) || is_loose_text(&array)) continue;
        arrays.items = arena_grow(arena, arrays.items, arrays.count, &capacity, sizeof array);
        arrays.items[arrays.count++] = array;
    }
    return arrays;
}

static int size_of(const Token *token) {
    bool is_size = token->value >= 1 && token->value <= TEXT_LONGEST_LINE;
    return is_size ? (int)token->value : 0;
}

/* The prefixes that say most come first. A bare x or y is a position, and no size. */
static int find_size(const Tokens *tokens, const char *const *plain_names, Names endings) {
    for (int prefix = 0; prefix < COUNT_OF(size_prefixes); prefix++) {
        size_t length = strlen(size_prefixes[prefix]);
        for (int index = 0; index < tokens->constant_count; index++) {
            const char *name = plain_names[index];
            if (strncmp(name, size_prefixes[prefix], length) != 0) continue;
            if (names_find(endings, name + length) >= (length == 0))
                return size_of(&tokens->items[tokens->constants[index]]);
        }
    }
    return 0;
}

static int declared_width(const Array *array) {
    if (!array->name) return 0;
    int width = 0, sizes = 0;
    for (const Token *token = array->name + 1; token_is_sign(token, '[') && token < array->start;
         sizes++) {
        while (!token_is_sign(token, ']') && token < array->start) token++;
        width = token_is_sign(token - 2, '[') ? size_of(token - 1) : 0;
        token++;
    }
    return sizes == 2 ? width : 0;
}

static int width_by_lines(Row row) {
    if (row.is_string) return 0;
    int width = 1;
    while (width < row.count && row.first[width].line == row.first->line) width++;
    if (width == 1 || width == row.count || row.count % width != 0) return 0;
    for (int index = 1; index < row.count; index++)
        if ((row.first[index].line != row.first[index - 1].line) != (index % width == 0)) return 0;
    return width;
}

Clues array_clues(const Array *array, const Tokens *tokens, Arena *arena) {
    const char *names[TOKENS_MAX_CONSTANTS];
    for (int index = 0; index < tokens->constant_count; index++)
        names[index] = token_plain_name(&tokens->items[tokens->constants[index]], arena);
    int count = array->rows[0].count, side = (int)sqrt(count);
    return (Clues){declared_width(array), find_size(tokens, names, NAMES_OF(width_names)),
                   find_size(tokens, names, NAMES_OF(height_names)), width_by_lines(array->rows[0]),
                   side * side == count ? side : 0};
}
