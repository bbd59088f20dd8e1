#include "base/asset_folders.h"

#include "base/folder.h"

const char *asset_own_path(AssetFolders folders, const char *name, Arena *arena) {
    if (!folders.own) return NULL;
    const char *path = arena_print(arena, "%s/%s", folders.own, name);
    return file_is_plain(path) ? path : NULL;
}

const char *asset_path(AssetFolders folders, const char *name, Arena *arena) {
    const char *own = asset_own_path(folders, name, arena);
    return own ? own : arena_print(arena, "%s/%s", folders.stock, name);
}
