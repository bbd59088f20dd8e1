#define _POSIX_C_SOURCE 200809L
#include "base/file_stamp.h"

#include "base/arena.h"
#include "base/random.h"

#ifdef _WIN32
#include <windows.h>
#else
#include <sys/stat.h>
#endif

static FileStamp stamp_of(const uint64_t *facts, int count) {
    FileStamp stamp = 0;
    for (int index = 0; index < count; index++) stamp = random_scramble(stamp + facts[index]);
    return stamp | 1;
}

#ifdef _WIN32
/* Its stat counts whole seconds, which would miss the second of two quick saves. */
FileStamp file_stamp(const char *path) {
    WIN32_FILE_ATTRIBUTE_DATA status;
    if (!GetFileAttributesExA(path, GetFileExInfoStandard, &status)) return 0;
    const uint64_t facts[] = {status.nFileSizeLow, status.ftLastWriteTime.dwHighDateTime,
                              status.ftLastWriteTime.dwLowDateTime};
    return stamp_of(facts, COUNT_OF(facts));
}
#else
FileStamp file_stamp(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) return 0;
    const uint64_t facts[] = {(uint64_t)status.st_size, (uint64_t)status.st_ino,
                              (uint64_t)status.st_mtim.tv_sec, (uint64_t)status.st_mtim.tv_nsec,
                              (uint64_t)status.st_ctim.tv_nsec};
    return stamp_of(facts, COUNT_OF(facts));
}
#endif
