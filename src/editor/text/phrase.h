/* Changing one word of a line and nothing else of it: not its spacing, its letter case, its other
 * keys or its comment. Words are found by the reader's own rules.
 *
 *     Gunner  5.5 3.5  FACING = 180   // by the door
 *
 * A line is never changed in place: results are new strings in the arena. */
#pragma once

#include "base/text.h"

typedef struct {
    const char *name, *value;    /* as the reader sees them; a bare word has no value */
    int start, value_start, end; /* bytes into the line, with any quotes */
} PhraseWord;

typedef struct {
    PhraseWord *words;
    int count;
} Phrase;

Phrase phrase_split(Arena *arena, const char *line);

/* The line as the reader sees it, without its comment; and the rest, as it was typed. */
char *phrase_content(Arena *arena, const char *line);
const char *phrase_tail(Arena *arena, const char *line);

/* Past so many characters, or at the end. */
const char *phrase_skip(const char *line, int characters);

/* With `text` in place of the bytes from `start` up to `end`. */
const char *phrase_splice(Arena *arena, const char *line, int start, int end, const char *text);

/* "" if the line has no such key. */
const char *phrase_key(Arena *arena, const char *line, const char *key);

/* Changes, adds or (for "") removes a key. */
const char *phrase_with_key(Arena *arena, const char *line, const char *key, const char *value);

/* In quotes, if it needs them to be one word. */
const char *phrase_quote(Arena *arena, const char *value);

/* False if no line could hold it as a value: it has a line break or a double quote. */
bool phrase_can_hold(const char *value);
