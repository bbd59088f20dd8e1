/* Barriers in an author's words, at the character of the map that would mend them. */
#pragma once

#include "world/check/barrier.h"

#define WORDING_DOOR_HEIGHT "in [floor], give it the height of the cells that it joins"

extern const char *const wording_colours[KEY_COUNT];

/* Reports "`what` cannot be reached: ..." with the mend and the point in the world. */
void wording_report(const Venue *venue, Barrier barrier, Severity severity, const char *what,
                    Diagnostics *diagnostics);

/* Marks the finding that was just reported at the middle of a cell. */
void wording_locate(const Venue *venue, int cell, Diagnostics *diagnostics);

/* Words to follow "walled off" if this wall cannot be seen in the text; or else "". */
const char *wording_blank_wall(const Venue *venue, int wall);

Place wording_place(const Venue *venue, LayerKind layer, int cell);
