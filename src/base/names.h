/* Looking up what someone typed in a table of names, in any letter case, and guessing what they
 * meant when it is not there. */
#pragma once

#include "base/diagnostics.h"

/* An array of names, or of structs whose first member is one. */
typedef struct {
    const void *rows;
    size_t row_size;
    int count;
} Names;

#define NAMES_OF(array) ((Names){array, sizeof((array)[0]), COUNT_OF(array)})

const char *names_at(Names names, int index);

bool names_equal(const char *a, const char *b);

/* The index of the name, or -1. */
int names_find(Names names, const char *typed);

/* The name that is fewest slips of the finger away, or NULL if none is close. */
const char *names_nearest(Names names, const char *typed);

/* All of them, after some leading words: "one of easy, normal, hard". */
const char *names_list(Names names, const char *lead, Arena *arena);

/* Gives the finding that was just reported its mend: the nearest name, or else all of them. */
void names_suggest(Names names, const char *typed, Diagnostics *diagnostics);
