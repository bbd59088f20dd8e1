/* A map names its own images from its own folder, so in another folder it needs other names. */
#pragma once

#include "editor/text/draft.h"

/* Whether maps at these two paths are in one folder. */
bool image_paths_agree(const char *first, const char *second);

/* Rewrites each relative path to lead to the same file from a map at `path`. */
void image_paths_move(Draft *draft, const char *path);

/* A texture's name in the map at `from`, as the map at `to` must give it. */
const char *image_paths_rename(Arena *arena, const char *name, const char *from, const char *to);
