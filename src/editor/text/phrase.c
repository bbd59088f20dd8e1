#include "editor/text/phrase.h"

#include "base/names.h"
#include "base/utf8.h"
#include "base/words.h"

#include <string.h>

static int length_of(const char *text) { return utf8_count(text, text + strlen(text)); }

const char *phrase_skip(const char *line, int characters) {
    for (; characters > 0 && *line; characters--) utf8_next(&line);
    return line;
}

char *phrase_content(Arena *arena, const char *line) {
    Text text = {.original = arena_print(arena, "%s", line),
                 .working = ARENA_NEW(arena, char, strlen(line) + 1)};
    char *content = text.working;
    Snippet snippet;
    text_next_line(&text, &snippet);
    return content;
}

const char *phrase_tail(Arena *arena, const char *line) {
    return phrase_skip(line, length_of(phrase_content(arena, line)));
}

/* Columns are all that the tidied line and the typed one have in common. */
static int offset_of(const char *line, int column) {
    return (int)(phrase_skip(line, column - 1) - line);
}

static PhraseWord find_in_line(const char *line, Word word) {
    Snippet last = word.value.text ? word.value : word.name;
    int quotes = word.value.text && text_past_quote(phrase_skip(line, last.place.column - 2));
    return (PhraseWord){word.name.text, word.value.text, offset_of(line, word.name.place.column),
                        offset_of(line, last.place.column - quotes),
                        offset_of(line, last.place.column + length_of(last.text) + quotes)};
}

Phrase phrase_split(Arena *arena, const char *line) {
    Phrase phrase = {0};
    Diagnostics ignored = {0};
    Snippet rest = {phrase_content(arena, line), {.path = "", .column = 1}};
    int capacity = 0;
    for (Word word; words_next(&rest, &word, &ignored);) {
        phrase.words = arena_grow(arena, phrase.words, phrase.count, &capacity, sizeof(PhraseWord));
        phrase.words[phrase.count++] = find_in_line(line, word);
    }
    diagnostics_free(&ignored);
    return phrase;
}

const char *phrase_splice(Arena *arena, const char *line, int start, int end, const char *text) {
    return arena_print(arena, "%.*s%s%s", start, line, text, line + end);
}

static bool is_key(PhraseWord word, const char *key) {
    return word.value && names_equal(word.name, key);
}

const char *phrase_key(Arena *arena, const char *line, const char *key) {
    Phrase phrase = phrase_split(arena, line);
    for (int index = 0; index < phrase.count; index++)
        if (is_key(phrase.words[index], key)) return phrase.words[index].value;
    return "";
}

const char *phrase_quote(Arena *arena, const char *value) {
    bool is_plain = !strpbrk(value, " =") && strcmp(phrase_content(arena, value), value) == 0;
    return is_plain ? value : arena_print(arena, "\"%s\"", value);
}

/* From the last word to the first, so that offsets stay true. A key may be given twice. */
const char *phrase_with_key(Arena *arena, const char *line, const char *key, const char *value) {
    Phrase phrase = phrase_split(arena, line);
    const char *quoted = phrase_quote(arena, value);
    bool found = false;
    for (int index = phrase.count - 1; index > 0; index--) {
        PhraseWord word = phrase.words[index];
        if (!is_key(word, key)) continue;
        found = true;
        if (!*value)
            line = phrase_splice(arena, line, phrase.words[index - 1].end, word.end, "");
        else if (strcmp(word.value, value) != 0)
            line = phrase_splice(arena, line, word.value_start, word.end, quoted);
    }
    if (found || !*value) return line;
    int end = (int)(phrase_tail(arena, line) - line);
    return phrase_splice(arena, line, end, end, arena_print(arena, " %s=%s", key, quoted));
}

bool phrase_can_hold(const char *value) {
    for (const char *at = value; *at;) {
        uint32_t code = utf8_next(&at);
        if (code < ' ' || code == UTF8_MALFORMED) return false;
    }
    return !text_find_quote(value);
}
