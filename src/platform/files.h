/* What standard C cannot ask about files, or do with them. */
#pragma once

#include "base/arena.h"

#include <stdbool.h>

bool file_exists(const char *path);

/* Whether both paths lead to one file, by whatever links. False if either is NULL or missing. */
bool files_are_same(const char *first, const char *second);

/* Looks for `name` in the program's own folder, and then in each above it. Returns the folder that
 * has it, or NULL. */
const char *files_find_near_program(const char *name, Arena *arena);

/* Replaces a file's bytes all at once, or not at all: whatever goes wrong, the old file stays
 * whole. A link is followed, and the file keeps its permissions. Returns 0, or else an errno value.
 */
int file_replace(const char *path, const char *bytes, size_t length);
