/* A text file, line by line, however it was saved. A byte-order mark, the kind of line ending,
 * blank lines, trailing blanks and comments are all dealt with here, so no reader sees them.
 * A comment begins with // at the start of a line or after a blank, outside a quoted value.
 *
 *     Text text;
 *     if (!text_read_file(path, MAX_BYTES, &arena, diagnostics, &text)) return false;
 *     for (Snippet line; text_next_line(&text, &line);) ...
 *
 * All strings, those in Places too, live in the arena. */
#pragma once

#include "base/diagnostics.h"

enum { TEXT_LONGEST_LINE = 4000 }; /* characters */

/* A line or a part of one, and where it begins. */
typedef struct {
    char *text;
    Place place;
} Snippet;

typedef struct {
    Place place;    /* of the latest line */
    char *original; /* what is left, as it was typed: lines are quoted from here */
    char *working;  /* as much room again, for lines that are tidied and then cut into words */
} Text;

/* These report an error and return false if the file cannot be read, is too large, is not UTF-8
 * or has a line that is too long. */
bool text_read_file(const char *path, size_t max_bytes, Arena *arena, Diagnostics *diagnostics,
                    Text *text);
bool text_from_bytes(const char *path, const char *bytes, size_t length, size_t max_bytes,
                     Arena *arena, Diagnostics *diagnostics, Text *text);

/* A file's exact bytes and then a zero, for whoever must write them back. NULL after any of the
 * same errors. */
const char *text_read_exactly(const char *path, size_t max_bytes, Arena *arena,
                              Diagnostics *diagnostics);

/* The bytes of the byte-order mark, or of the line ending, that `text` begins with; or 0. */
size_t text_mark_length(const char *text);
size_t text_line_ending_length(const char *text);

/* The next line that holds anything. It keeps its indentation, and non-breaking spaces have become
 * plain ones. */
bool text_next_line(Text *text, Snippet *line);

static inline bool text_is_blank(char character) { return character == ' ' || character == '\t'; }

/* Just past the double quote, straight or curled, that `text` begins with; or NULL. */
const char *text_past_quote(const char *text);

/* The next double quote, or NULL. */
const char *text_find_quote(const char *text);

/* What is left of a snippet from `position` on. */
Snippet snippet_from(Snippet snippet, const char *position);

Snippet snippet_skip_blanks(Snippet snippet);

/* Ends the snippet at `position`, and drops the blanks before that. */
void snippet_cut(Snippet snippet, const char *position);

/* What is inside a pair of quotes round the whole of it; or else the snippet as it is. */
Snippet snippet_unquote(Snippet value);
