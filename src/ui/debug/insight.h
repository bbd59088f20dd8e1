/* What each kind of machine keeps to itself that is worth drawing. This is the only part of the
 * debug view that tells the kinds apart. */
#pragma once

#include "sim/firing_line.h"
#include "sim/steering/journey.h"

/* Each is NULL if the machine has none, or is not using it. */
typedef struct {
    const Path *path;
    const FiringLine *line;
    const Course *course;
} Insight;

Insight insight_of(const Actor *actor);
