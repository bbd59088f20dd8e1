/* A cheap way to notice that a file has changed, however it was saved: in place, or by writing
 * another file and renaming it over this one. */
#pragma once

#include <stdint.h>

/* Made from its size, its times and its identity on the disk. 0 if there is no such file. */
typedef uint64_t FileStamp;

FileStamp file_stamp(const char *path);
