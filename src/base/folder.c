#undef _XOPEN_SOURCE /* which the flags for SDL may set lower */
#define _XOPEN_SOURCE 700
#include "base/folder.h"

#include <dirent.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

bool folder_exists(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool file_is_plain(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

Names folder_list(const char *path, Arena *arena) {
    const char **names = ARENA_NEW(arena, const char *, FOLDER_MOST_NAMES);
    int count = 0;
    DIR *folder = opendir(path);
    if (!folder) return (Names){names, sizeof *names, 0};
    for (const struct dirent *entry; count < FOLDER_MOST_NAMES && (entry = readdir(folder));)
        if (entry->d_name[0] != '.') names[count++] = arena_print(arena, "%s", entry->d_name);
    closedir(folder);
    qsort(names, (size_t)count, sizeof *names, compare_names);
    return (Names){names, sizeof *names, count};
}

FileStamp folder_stamp(const char *path) {
    if (!folder_exists(path)) return 0;
    Arena arena = {0};
    Names names = folder_list(path, &arena);
    const char *const *files = names.rows;
    FileStamp stamp = 0;
    for (int index = 0; index < names.count; index++)
        stamp += file_stamp(arena_print(&arena, "%s/%s", path, files[index]));
    arena_free(&arena);
    return stamp;
}

const char *path_folder(const char *path, Arena *arena) {
    const char *slash = strrchr(path, '/');
    if (!slash) return ".";
    return arena_print(arena, "%.*s", slash == path ? 1 : (int)(slash - path), path);
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *path_ending(const char *path) {
    const char *dot = strrchr(path, '.');
    return dot ? dot : path + strlen(path);
}

#ifdef _WIN32
char *path_tidy(char *path) {
    for (char *at = strchr(path, '\\'); at; at = strchr(at, '\\')) *at = '/';
    return path;
}

bool path_is_absolute(const char *path) { return path[0] == '/' || (path[0] && path[1] == ':'); }

const char *path_real(const char *path, Arena *arena) {
    char real[PATH_MAX];
    bool found = file_stamp(path) != 0 && _fullpath(real, path, sizeof real);
    return found ? path_tidy(arena_print(arena, "%s", real)) : NULL;
}
#else
char *path_tidy(char *path) { return path; }
bool path_is_absolute(const char *path) { return path[0] == '/'; }

const char *path_real(const char *path, Arena *arena) {
    char real[PATH_MAX];
    return realpath(path, real) ? arena_print(arena, "%s", real) : NULL;
}
#endif
