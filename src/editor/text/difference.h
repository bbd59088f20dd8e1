/* What changed between two texts, small enough to keep for every step of undo, and good in both
 * directions. Lines are paired off, and of each pair only the bytes that differ are kept. */
#pragma once

#include "base/arena.h"

typedef enum { VERSION_BEFORE, VERSION_AFTER, VERSION_COUNT } Version;

/* So many bytes that are the same in both, and then what each version has. */
typedef struct {
    int same;
    int lengths[VERSION_COUNT];
} Change;

typedef struct {
    Change *changes;
    int count;
    char *bytes[VERSION_COUNT]; /* each version's side of all the changes, end to end */
} Difference;

Difference difference_between(const char *before, const char *after, Arena *arena);

/* Makes one version from the text of the other. */
const char *difference_apply(const Difference *difference, const char *text, Version wanted,
                             Arena *arena);
