#include "world/import.h"

#include "base/names.h"
#include "world/import/draft.h"

#include <string.h>

enum { MOST_LINES = 20000 }; /* of a table or a .cub file */

static const char *const table_endings[] = {".csv", ".tsv"};

/* It stops once it is past the limit. */
static Lines split_lines(Text text, Arena *arena) {
    Lines lines = {0};
    int capacity = 0;
    for (Snippet line; lines.count <= MOST_LINES && text_next_line(&text, &line);) {
        lines.items = arena_grow(arena, lines.items, lines.count, &capacity, sizeof line);
        lines.items[lines.count++] = line;
    }
    return lines;
}

static void read_any_format(Draft *draft, Text text) {
    const char *dot = strrchr(draft->path, '.'), *ending = dot ? dot : "";
    bool is_cub = names_equal(ending, ".cub");
    bool is_table = names_find(NAMES_OF(table_endings), ending) >= 0;
    if (!is_cub && !is_table && code_read(draft, text.original)) return;
    Lines lines = split_lines(text, draft->arena);
    if (lines.count > MOST_LINES) {
        DRAFT_ERROR(draft, lines.items[MOST_LINES].place,
                    "this file has over %d lines, and a map has at most %d rows", MOST_LINES,
                    LEVEL_MAX_SIDE);
        DRAFT_MEND(draft, "keep only the grid, with each of its rows on one line");
    } else if (is_cub || cub_has_keys(lines)) {
        cub_read(draft, lines);
    } else {
        table_read(draft, lines);
    }
}

Imported import_text(Text text, ImportOptions options, Arena *arena, Diagnostics *diagnostics) {
    Draft draft = draft_begin(text.place.path, options, arena, diagnostics);
    read_any_format(&draft, text);
    if (!draft_finish(&draft)) return (Imported){0};
    return (Imported){draft_to_map(&draft), draft.note, draft.width, draft.height};
}
