/* Where pictures and sounds are looked for. A file in the `assets` folder beside a map takes the
 * place of the stock file of the same name, which is how an author replaces any asset. */
#pragma once

#include "base/arena.h"

typedef struct {
    const char *own;   /* the map's `assets` folder, or NULL */
    const char *stock; /* the game's */
} AssetFolders;

/* The path of the author's file of this name (such as "textures/plate.png"), or NULL if none. */
const char *asset_own_path(AssetFolders folders, const char *name, Arena *arena);

/* The author's file if there is one, or else the stock file. */
const char *asset_path(AssetFolders folders, const char *name, Arena *arena);
