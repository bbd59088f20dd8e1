/* Step 2: whether a line or an arc is free of obstacles. The ray walk visits the cells under it,
 * and only the obstacles listed in those are tested. */
#pragma once

#include "world/path/obstacles.h"
#include "world/path/path.h"

/* From best to worst. */
typedef enum {
    PASSAGE_CLEAR,
    PASSAGE_LOCKED, /* only by doors that are shut, and that no walker can open */
    PASSAGE_BLOCKED
} Passage;

/* The terms of a test, and a tally of its work. */
typedef struct {
    const Obstacles *obstacles;
    const float *door_openings; /* NULL if all are shut */
    int work;                   /* cells visited and obstacles tested */
} Probe;

Passage passage_straight(Probe *probe, Vec2 from, Vec2 to);
Passage passage_along(Probe *probe, PathLeg leg);

/* Which ends of a line are where real bodies stand. */
typedef enum { BODY_AT_NEITHER, BODY_AT_START, BODY_AT_END, BODY_AT_BOTH } BodyEnds;

/* A body may already be inside an obstacle's margin, which then blocks only a line that goes closer
 * still. It also strays a little from its path, so its line is held to a looser standard than the
 * graph's: or a narrow way could be open when it sets out, and shut when it asks again. */
bool passage_is_clear_for_body(Probe *probe, Vec2 from, Vec2 to, BodyEnds bodies);

/* Whether a point is at least `spare` outside every obstacle. Doors do not count. */
bool passage_has_room(Probe *probe, Vec2 point, float spare, bool heed_one_way);
