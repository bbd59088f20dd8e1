#include "platform/files.h"

#include <SDL.h>
#include <string.h>
#include <sys/stat.h>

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
