/* A game as a record (base/record.h), and back: docs/saves.md describes the file.
 *
 * Loading starts the level afresh from the map's own text, which the save holds, and then lays the
 * saved fields over that. So a field that an older game did not write keeps its fresh value, and
 * nothing that follows from the level need be saved at all. A loaded game plays on exactly as the
 * saved one would have. Saves are passed around, so nothing in one is trusted. */
#pragma once

#include "sim/save/shape.h"

enum { SAVE_VERSION = 1, SAVE_MAX_BYTES = 32 * 1024 * 1024 };

/* Adds the game and its map to a record. */
void save_put_game(Record *record, const Game *game);

/* These return false at a fault in the record, and then there is nothing to free. `path` is where
 * the map would be now, which matters for its own images. The level must outlive the game. */
bool save_get_level(Record *record, const char *path, Level *level);
bool save_get_game(Record *record, const Level *level, Game *game);

/* What a list of saves shows. */
typedef struct {
    const char *level; /* its name, in the record */
    Skill skill;
    int ticks, health;
} SaveSummary;

SaveSummary save_get_summary(Record *record);
