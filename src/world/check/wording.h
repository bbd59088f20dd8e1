/* Barriers in an author's words, at the character of the map that would mend them. */
#pragma once

#include "world/check/barrier.h"

extern const char *const wording_colours[KEY_COUNT];

/* Reports "`what` cannot be reached: ..." with the mend and the point in the world. */
void wording_report(const Course *course, Barrier barrier, Severity severity, const char *what,
                    Diagnostics *diagnostics);

/* Marks the finding that was just reported at the middle of a cell. */
void wording_locate(const Course *course, int cell, Diagnostics *diagnostics);

Place wording_place(const Course *course, LayerKind layer, int cell);
