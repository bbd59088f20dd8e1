/* What a folder holds. */
#pragma once

#include "base/file_stamp.h"
#include "base/names.h"

enum { FOLDER_MOST_NAMES = 4096 };

bool folder_exists(const char *path);

/* Whether it is there, and is no folder, pipe or device. */
bool file_is_plain(const char *path);

/* The names in it that do not begin with a dot, sorted, up to the limit. None if it cannot be read.
 */
Names folder_list(const char *path, Arena *arena);

/* Changes when any of those files does. 0 if there are none. */
FileStamp folder_stamp(const char *path);

/* The folder that a file is in, and its name there. */
const char *path_folder(const char *path, Arena *arena);
const char *path_name(const char *path);

/* From its last dot on, or "". */
const char *path_ending(const char *path);

/* Within the game, paths have forward slashes. This turns one from the system into that, in place.
 */
char *path_tidy(char *path);

/* From the root, or from a drive's letter. */
bool path_is_absolute(const char *path);

/* From the root, with no links or dots in it. NULL if there is no such file. */
const char *path_real(const char *path, Arena *arena);
