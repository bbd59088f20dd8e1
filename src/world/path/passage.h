/* Step 2: whether a line or an arc is free of obstacles. The ray walk visits the cells under it,
 * and only the obstacles listed in those are tested. */
#pragma once

#include "world/path/obstacles.h"
#include "world/path/path.h"

/* From best to worst. */
typedef enum {
    PASSAGE_CLEAR,
    PASSAGE_LOCKED, /* only by key doors that are shut */
    PASSAGE_BLOCKED
} Passage;

/* The terms of a test, and a tally of its work. */
typedef struct {
    const Obstacles *obstacles;
    const float *door_openings; /* NULL if all are shut */
    /* For lines between real bodies, which may stand inside a margin: an obstacle that an end is
     * already too close to blocks only a line that goes closer still. */
    bool forgiving;
    int work; /* cells visited and obstacles tested */
} Probe;

Passage passage_straight(Probe *probe, Vec2 from, Vec2 to);
Passage passage_along(Probe *probe, PathLeg leg);

/* Whether a point is at least `spare` outside every obstacle. Doors do not count. */
bool passage_has_room(Probe *probe, Vec2 point, float spare, bool heed_one_way);
