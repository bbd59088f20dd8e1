/* Questions about files that standard C cannot ask. */
#pragma once

#include "base/arena.h"

#include <stdbool.h>

bool file_exists(const char *path);

/* Whether both paths lead to one file, by whatever links. False if either is NULL or missing. */
bool files_are_same(const char *first, const char *second);

/* Looks for `name` in the program's own folder, and then in each above it. Returns the folder that
 * has it, or NULL. */
const char *files_find_near_program(const char *name, Arena *arena);
