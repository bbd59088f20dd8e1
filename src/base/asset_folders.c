#include "base/asset_folders.h"

#include <stdio.h>

const char *asset_own_path(AssetFolders folders, const char *name, Arena *arena) {
    if (!folders.own) return NULL;
    const char *path = arena_print(arena, "%s/%s", folders.own, name);
    FILE *file = fopen(path, "rb");
    if (!file) return NULL;
    fclose(file);
    return path;
}

const char *asset_path(AssetFolders folders, const char *name, Arena *arena) {
    const char *own = asset_own_path(folders, name, arena);
    return own ? own : arena_print(arena, "%s/%s", folders.stock, name);
}
