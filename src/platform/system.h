/* What POSIX and Windows each do in their own way: system_posix.c and system_windows.c. Those that
 * return an int give 0, or else an errno value. */
#pragma once

#include "base/arena.h"

#include <stdbool.h>

/* The first thing that the program does. */
void system_prepare(void);

/* Hands back memory that was freed in small pieces, which the C library would keep. */
void system_return_memory(void);

long system_process(void);
bool system_is_running(long process);

/* Whether both lead to one file that exists, by whatever links. */
bool system_same_file(const char *first, const char *second);

/* Where a write to this path would land, even if no file is there yet. NULL for a loop of links. */
const char *system_follow_links(const char *path, Arena *arena);

int system_make_folder(const char *path);

/* Returns once an open file's bytes are on the disk. */
int system_flush(int file);

/* In one step, so that there is never a moment with neither file. */
int system_rename_over(const char *from, const char *to);
