/* A line, word by word. Each word is bare, or a key with a value:
 *
 *     pillar 4 4.5 radius=0.4 texture = "old brick.png"
 *
 * Words are cut out of the line where they lie, so reading them allocates nothing. */
#pragma once

#include "base/text.h"

typedef struct {
    Snippet name;
    Snippet value; /* without its quotes; the text is NULL for a bare word */
} Word;

/* Takes the next word off the front of `rest`; false at the end of the line. A broken word, such as
 * a key with no value, is reported as an error and passed over. */
bool words_next(Snippet *rest, Word *word, Diagnostics *diagnostics);
