/* The file behind --record. It holds one attempt at the level, from its start until it is won, lost
 * or left. A zeroed Recording has no file, and every call on it does nothing. */
#pragma once

#include "sim/script/writer.h"

typedef struct {
    const char *path;
    int level; /* in its campaign, from 1; or 0 */
    ScriptWriter writer;
    bool failed; /* which has been reported */
} Recording;

/* Empties the file. */
void recording_begin(Recording *recording, GameOptions options);
void recording_add(Recording *recording, Command command);

static inline bool recording_is_open(const Recording *recording) {
    return recording->writer.stream;
}

/* Adds a comment after all that has been played. */
void recording_remark(Recording *recording, const char *remark);

/* Closes the file with a comment that gives the tick and hash which a replay should reach. */
void recording_end(Recording *recording, const Game *game);
