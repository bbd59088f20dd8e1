#include "editor/text/image_paths.h"

#include "base/folder.h"
#include "editor/text/phrase.h"

#include <string.h>

/* The folder that holds a file: from the root, without links, and ending in a slash. A `..` climbs
 * out of the real folder, whatever link led there. NULL if there is no such folder. */
static const char *real_folder(Arena *arena, const char *path) {
    const char *real = path_real(path_folder(path, arena), arena);
    return real && *path_name(real) ? arena_print(arena, "%s/", real) : real;
}

bool image_paths_agree(const char *first, const char *second) {
    Arena arena = {0};
    const char *a = real_folder(&arena, first), *b = real_folder(&arena, second);
    bool agree = a && b && strcmp(a, b) == 0;
    arena_free(&arena);
    return agree;
}

/* Up to the last folder that the two share, and then down. */
static const char *way_between(Arena *arena, const char *from, const char *to) {
    size_t shared = 0;
    for (size_t at = 0; from[at] && from[at] == to[at]; at++)
        if (from[at] == '/') shared = at + 1;
    const char *way = to + shared;
    for (const char *at = from + shared; *at; at++)
        if (*at == '/') way = arena_print(arena, "../%s", way);
    return way;
}

static const char *moved_name(Arena *arena, const char *typed, const char *from, const char *to) {
    char *name = arena_print(arena, "%s", typed);
    for (char *at = strchr(name, '\\'); at; at = strchr(at, '\\')) *at = '/';
    if (name[0] == '/' || name[1] == ':') return typed;
    const char *whole = arena_print(arena, "%s%s", from, name), *folder = real_folder(arena, whole);
    if (folder) whole = arena_print(arena, "%s%s", folder, path_name(name));
    return way_between(arena, to, whole);
}

static void move_line(Arena *arena, Line *line, const char *from, const char *to) {
    Phrase phrase = phrase_split(arena, line->body);

    for (int index = 0; index < phrase.count; index++) {
        const PhraseWord *word = &phrase.words[index];
        if (word->value && entry_key_is_texture(word->name) && strchr(word->value, '.'))
            line->body = phrase_with_key(arena, line->body, word->name,
                                         moved_name(arena, word->value, from, to));
    }
}

void image_paths_move(Draft *draft, const char *path) {
    Arena *arena = &draft->arena;
    const char *from = real_folder(arena, draft->survey.file.path), *to = real_folder(arena, path);
    if (!from || !to || strcmp(from, to) == 0) return;
    int title = settings_value(&draft->survey, "name").place.line; /* which may say anything */
    for (int number = 1; number <= draft->line_count; number++)
        if (number != title && strchr(draft->lines[number].body, '='))
            move_line(arena, &draft->lines[number], from, to);
}

const char *image_paths_rename(Arena *arena, const char *name, const char *from, const char *to) {
    const char *old = real_folder(arena, from), *new = real_folder(arena, to);
    bool moves = strchr(name, '.') && old && new &&strcmp(old, new) != 0;
    return moves ? moved_name(arena, name, old, new) : name;
}
