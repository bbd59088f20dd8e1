#undef _XOPEN_SOURCE /* which the flags for SDL may set lower */
#define _XOPEN_SOURCE 700

#include "platform/files.h"

#include <SDL.h>
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define UNFINISHED_START ".tangent-" /* then the process and the thread that are writing it */
#define UNFINISHED_END ".saving"

enum {
    MOST_LINKS = 40,
    PERMISSION_BITS = 07777,
    READ_AND_WRITE_FOR_ALL = 0666,
    OPEN_TO_ALL = 0777
};

bool file_exists(const char *path) {
    struct stat status;
    return stat(path, &status) == 0;
}

bool files_are_same(const char *first, const char *second) {
    struct stat a, b;
    return first && second && stat(first, &a) == 0 && stat(second, &b) == 0 &&
           a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

const char *files_find_near_program(const char *name, Arena *arena) {
    char *base = SDL_GetBasePath(); /* with links resolved, and a slash at its end */
    char *folder = arena_print(arena, "%s", base ? base : "./");
    SDL_free(base);
    for (char *slash = strrchr(folder, '/'); slash; slash = strrchr(folder, '/')) {
        *slash = '\0';
        if (file_exists(arena_print(arena, "%s/%s", folder, name))) return folder;
    }
    return NULL;
}

/* With its last slash, and empty for a bare name. */
static const char *folder_part(const char *path, Arena *arena) {
    const char *slash = strrchr(path, '/');
    return arena_print(arena, "%.*s", slash ? (int)(slash - path) + 1 : 0, path);
}

/* Unlike realpath, this also follows a link to a file that is not there yet. NULL for a loop. */
static const char *follow_links(const char *path, Arena *arena) {
    for (int followed = 0; followed < MOST_LINKS; followed++) {
        char target[PATH_MAX];
        ssize_t length = readlink(path, target, sizeof target);
        if (length <= 0) return path;
        const char *folder = target[0] == '/' ? "" : folder_part(path, arena);
        path = arena_print(arena, "%s%.*s", folder, (int)length, target);
    }
    return NULL;
}

static int write_to_disk(int file, const char *bytes, size_t length) {
    for (size_t done = 0; done < length;) {
        ssize_t written = write(file, bytes + done, length - done);
        if (written < 0) return errno;
        done += (size_t)written;
    }
    return fsync(file) == 0 ? 0 : errno;
}

/* The new bytes go into a file beside the old one, since only within one disk is a rename atomic.
 * A rename would replace a read-only file too, so that is asked first. */
static int replace_by_renaming(const char *path, const char *bytes, size_t length, Arena *arena) {
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) return S_ISDIR(old.st_mode) ? EISDIR : ENOTSUP;
    if (exists && access(path, W_OK) != 0) return errno;
    const char *temporary =
        arena_print(arena, "%s" UNFINISHED_START "%ld-%lu" UNFINISHED_END, folder_part(path, arena),
                    (long)getpid(), (unsigned long)SDL_ThreadID());
    unlink(temporary);
    int file = open(temporary, O_WRONLY | O_CREAT | O_EXCL, READ_AND_WRITE_FOR_ALL);
    if (file < 0) return errno;
    if (exists) fchmod(file, old.st_mode & PERMISSION_BITS); /* some disks have no permissions */
    int failure = write_to_disk(file, bytes, length);
    if (close(file) != 0 && failure == 0) failure = errno;
    if (failure == 0 && rename(temporary, path) != 0) failure = errno;
    if (failure != 0) unlink(temporary);
    return failure;
}

int file_replace(const char *path, const char *bytes, size_t length) {
    Arena arena = {0};
    const char *target = follow_links(path, &arena);
    int failure = target ? replace_by_renaming(target, bytes, length, &arena) : ELOOP;
    arena_free(&arena);
    return failure;
}

/* The name is claimed by creating it, so that no other process can take the same. */
int file_move_to_new(const char *from, const char *to) {
    FILE *claim = fopen(to, "wx");
    if (!claim) return errno;
    fclose(claim);
    if (rename(from, to) == 0) return 0;
    int failure = errno;
    remove(to);
    return failure;
}

static bool is_abandoned(const char *name) {
    if (strncmp(name, UNFINISHED_START, strlen(UNFINISHED_START)) != 0) return false;
    char *end = NULL;
    pid_t writer = (pid_t)strtol(name + strlen(UNFINISHED_START), &end, 10);
    if (writer <= 0 || !strstr(end, UNFINISHED_END)) return false;
    return writer == getpid() || (kill(writer, 0) != 0 && errno == ESRCH); /* 0 only asks */
}

bool files_clear_unfinished(const char *folder) {
    DIR *listing = opendir(folder);
    if (!listing) return false;
    bool found = false;
    for (const struct dirent *entry; (entry = readdir(listing));)
        if (is_abandoned(entry->d_name) && unlinkat(dirfd(listing), entry->d_name, 0) == 0)
            found = true;
    closedir(listing);
    return found;
}

const char *files_preference_folder(Arena *arena, const char **why_not) {
    char *path = SDL_GetPrefPath("", "tangent");
    const char *folder = path ? arena_print(arena, "%s", path) : NULL;
    *why_not = SDL_GetError();
    SDL_free(path);
    return folder;
}

int files_make_folder(const char *path) {
    return mkdir(path, OPEN_TO_ALL) == 0 || errno == EEXIST ? 0 : errno;
}

const char *files_absolute(const char *path, Arena *arena) {
    char here[PATH_MAX];
    if (path[0] == '/' || !getcwd(here, sizeof here)) return path;
    return arena_print(arena, "%s/%s", here, path);
}

const char *files_real(const char *path, Arena *arena) {
    char real[PATH_MAX];
    return realpath(path, real) ? arena_print(arena, "%s", real) : path;
}
