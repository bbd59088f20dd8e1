#define _POSIX_C_SOURCE 200809L
#include "base/file_stamp.h"

#include "base/arena.h"
#include "base/random.h"

#include <sys/stat.h>

FileStamp file_stamp(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) return 0;
    const uint64_t facts[] = {(uint64_t)status.st_size, (uint64_t)status.st_ino,
                              (uint64_t)status.st_mtim.tv_sec, (uint64_t)status.st_mtim.tv_nsec,
                              (uint64_t)status.st_ctim.tv_nsec};
    FileStamp stamp = 0;
    for (int index = 0; index < COUNT_OF(facts); index++)
        stamp = random_scramble(stamp + facts[index]);
    return stamp | 1;
}
