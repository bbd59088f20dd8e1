/* From the maps of other raycasters to the text of one of ours. docs/importing.md says what is
 * understood, and import/draft.h how the work is divided. */
#pragma once

#include "base/image.h"
#include "base/text.h"

enum { IMPORT_MAX_BYTES = 4 * 1024 * 1024 };

typedef struct {
    const char *map_path;    /* where the map will be saved: images are looked for from there */
    ImageLoader *load_image; /* NULL to use stock textures only */
} ImportOptions;

/* Its strings live in the arena. */
typedef struct {
    const char *map;  /* NULL after an error */
    const char *note; /* what the author should know of any such import; may be NULL */
    int width, height;
} Imported;

/* Whatever had to be guessed is a warning, and what could not be is an error. */
Imported import_text(Text text, ImportOptions options, Arena *arena, Diagnostics *diagnostics);
