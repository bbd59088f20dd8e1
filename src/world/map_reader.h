/* From a map's text to a Level. docs/maps.md describes the format.
 *
 * Every problem goes into `diagnostics`. With only warnings the level is whole and the result is
 * true; after an error it is false and there is nothing to free. */
#pragma once

#include "base/diagnostics.h"
#include "base/names.h"
#include "world/level.h"

bool map_read_file(const char *path, Level *level, Diagnostics *diagnostics);

/* `path` names the text in messages and locates the map's own images. The text is copied. */
bool map_read_text(const char *path, const char *text, size_t length, Level *level,
                   Diagnostics *diagnostics);

/* For an editor. After an error it still leaves the best level that could be made, to be shown but
 * not played; that has no cells if there was no grid. Either way the level must be freed. */
bool map_attempt_text(const char *path, const char *text, size_t length, Level *level,
                      Diagnostics *diagnostics);

/* What the settings `music` and `ambience` can play. */
Names map_music_names(void);
Names map_ambience_names(void);
