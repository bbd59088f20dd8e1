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

/* Renames a file, unless the new name is taken. Returns 0, or else an errno value such as EEXIST.
 */
int file_move_to_new(const char *from, const char *to);

/* Removes what file_replace left in a folder when its process was killed. Returns whether there was
 * any. */
bool files_clear_unfinished(const char *folder);

/* The folder for this user's settings and saves, made if need be, with a slash at its end. Or NULL,
 * and the reason. */
const char *files_preference_folder(Arena *arena, const char **why_not);

/* Returns 0 if the name is there afterwards, or else an errno value. */
int files_make_folder(const char *path);

/* A path to the same file that holds from any working folder. */
const char *files_absolute(const char *path, Arena *arena);

/* Takes a name with an empty file. It fails, with an errno value, if anything has that name. */
int file_claim(const char *path);
