/* Where a gunner can hit, and where cover is safe. A player is stood at each point of a fine
 * lattice round the gunner, and the simulation's own firing_line is asked for a shot. That takes a
 * while, so it is done in slices, nearest points first. Doors are shut, as they are when a level
 * begins. */
#pragma once

#include "world/level.h"

enum { COVER_POINTS_PER_CELL = 8 }; /* each way */

typedef enum {
    EXPOSURE_UNKNOWN, /* not worked out yet, or no player fits there */
    EXPOSURE_SAFE,
    EXPOSURE_TANGENT, /* hidden but for a shoulder, which a shot past the edge will find */
    EXPOSURE_DIRECT
} Exposure;

typedef struct Cover Cover;

/* For the gunner that is level->things[thing]; NULL for any other thing. The level must outlast
 * the cover. */
Cover *cover_new(const Level *level, int thing);
void cover_free(Cover *cover);

/* Works out up to `points` more. False once there are none left. */
bool cover_advance(Cover *cover, int points);

Exposure cover_at(const Cover *cover, Vec2 position);
