#undef _XOPEN_SOURCE /* which the flags for SDL may set lower */
#define _XOPEN_SOURCE 700

#include "platform/files.h"

#include "base/folder.h"
#include "platform/system.h"

#include <SDL.h>
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define UNFINISHED_START ".tangent-" /* then the process and the thread that are writing it */
#define UNFINISHED_END ".saving"

enum { PERMISSION_BITS = 07777, READ_AND_WRITE_FOR_ALL = 0666 };

bool file_exists(const char *path) {
    struct stat status;
    return stat(path, &status) == 0;
}

bool files_are_same(const char *first, const char *second) {
    return first && second && system_same_file(first, second);
}

const char *files_find_near_program(const char *name, Arena *arena) {
    char *base = SDL_GetBasePath(); /* with links resolved, and a slash at its end */
    char *folder = path_tidy(arena_print(arena, "%s", base ? base : "./"));
    SDL_free(base);
    for (char *slash = strrchr(folder, '/'); slash; slash = strrchr(folder, '/')) {
        *slash = '\0';
        if (file_exists(arena_print(arena, "%s/%s", folder, name))) return folder;
    }
    return NULL;
}

static int write_to_disk(int file, const char *bytes, size_t length) {
    for (size_t done = 0; done < length;) {
        ssize_t written = write(file, bytes + done, (unsigned)(length - done));
        if (written < 0) return errno;
        done += (size_t)written;
    }
    return system_flush(file);
}

/* The new bytes go into a file beside the old one, since only within one disk is a rename atomic.
 * A rename would replace a read-only file too, so that is asked first. */
static int replace_by_renaming(const char *path, const char *bytes, size_t length, Arena *arena) {
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) return S_ISDIR(old.st_mode) ? EISDIR : ENOTSUP;
    if (exists && access(path, W_OK) != 0) return errno;
    const char *temporary =
        arena_print(arena, "%s/" UNFINISHED_START "%ld-%lu" UNFINISHED_END,
                    path_folder(path, arena), system_process(), (unsigned long)SDL_ThreadID());
    unlink(temporary);
    int file = open(temporary, O_WRONLY | O_CREAT | O_EXCL, READ_AND_WRITE_FOR_ALL);
    if (file < 0) return errno;
    if (exists)
        chmod(temporary, old.st_mode & PERMISSION_BITS); /* some disks have no permissions */
    int failure = write_to_disk(file, bytes, length);
    if (close(file) != 0 && failure == 0) failure = errno;
    if (failure == 0) failure = system_rename_over(temporary, path);
    if (failure != 0) unlink(temporary);
    return failure;
}

int file_replace(const char *path, const char *bytes, size_t length) {
    Arena arena = {0};
    const char *target = system_follow_links(path, &arena);
    int failure = target ? replace_by_renaming(target, bytes, length, &arena) : ELOOP;
    arena_free(&arena);
    return failure;
}

int file_claim(const char *path) {
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL, READ_AND_WRITE_FOR_ALL);
    return file >= 0 && close(file) == 0 ? 0 : errno;
}

int file_move_to_new(const char *from, const char *to) {
    int failure = file_claim(to);
    if (failure != 0) return failure;
    failure = system_rename_over(from, to);
    if (failure != 0) remove(to);
    return failure;
}

static bool is_abandoned(const char *name) {
    if (strncmp(name, UNFINISHED_START, strlen(UNFINISHED_START)) != 0) return false;
    char *end = NULL;
    long writer = strtol(name + strlen(UNFINISHED_START), &end, 10);
    if (writer <= 0 || !strstr(end, UNFINISHED_END)) return false;
    return writer == system_process() || !system_is_running(writer);
}

bool files_clear_unfinished(const char *folder) {
    DIR *listing = opendir(folder);
    if (!listing) return false;
    Arena arena = {0};
    bool found = false;
    for (const struct dirent *entry; (entry = readdir(listing));)
        if (is_abandoned(entry->d_name) &&
            remove(arena_print(&arena, "%s/%s", folder, entry->d_name)) == 0)
            found = true;
    closedir(listing);
    arena_free(&arena);
    return found;
}

const char *files_preference_folder(Arena *arena, const char **why_not) {
    char *path = SDL_GetPrefPath("", "tangent");
    const char *folder = path ? path_tidy(arena_print(arena, "%s", path)) : NULL;
    *why_not = SDL_GetError();
    SDL_free(path);
    return folder;
}

int files_make_folder(const char *path) {
    int failure = system_make_folder(path);
    return failure == EEXIST ? 0 : failure;
}

const char *files_absolute(const char *path, Arena *arena) {
    char here[PATH_MAX];
    if (path_is_absolute(path) || !getcwd(here, sizeof here)) return path;
    return arena_print(arena, "%s/%s", path_tidy(here), path);
}
