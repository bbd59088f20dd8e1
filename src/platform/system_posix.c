#undef _XOPEN_SOURCE /* which the flags for SDL may set lower */
#define _XOPEN_SOURCE 700

#include "platform/system.h"

#ifndef _WIN32
#include "base/folder.h"

#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

enum { MOST_LINKS = 40, OPEN_TO_ALL = 0777 };

void system_prepare(void) {
    /* A closed pipe or a full quota is then a failed write, which is reported like any other. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
#ifdef __GLIBC__
    /* Or glibc would keep the 14 MB that decoding the pictures has finished with. */
    mallopt(M_MMAP_THRESHOLD, 64 * 1024);
    /* Or it would reserve 64 MB for each thread, which counts against a cap such as ulimit -v. */
    mallopt(M_ARENA_MAX, 1);
#endif
}

void system_return_memory(void) {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

long system_process(void) { return getpid(); }

/* Signal 0 only asks. */
bool system_is_running(long process) { return kill((pid_t)process, 0) == 0 || errno != ESRCH; }

bool system_same_file(const char *first, const char *second) {
    struct stat a, b;
    return stat(first, &a) == 0 && stat(second, &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

const char *system_follow_links(const char *path, Arena *arena) {
    for (int followed = 0; followed < MOST_LINKS; followed++) {
        char target[PATH_MAX];
        ssize_t length = readlink(path, target, sizeof target);
        if (length <= 0) return path;
        int folder_length = target[0] == '/' ? 0 : (int)(path_name(path) - path);
        path = arena_print(arena, "%.*s%.*s", folder_length, path, (int)length, target);
    }
    return NULL;
}

int system_make_folder(const char *path) { return mkdir(path, OPEN_TO_ALL) == 0 ? 0 : errno; }
int system_flush(int file) { return fsync(file) == 0 ? 0 : errno; }
int system_rename_over(const char *from, const char *to) {
    return rename(from, to) == 0 ? 0 : errno;
}
#endif
