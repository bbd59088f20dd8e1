/* The light that comes from no lamp: the map's ambient light, and the glow of the dusk sky, which
 * spills a few cells in under roofs. Both vary with the way a surface faces, so that even in a map
 * with no lamps the sides of a wall differ, slopes show, and pillars look round. */
#pragma once

#include "render/light/surface.h"

typedef struct {
    const Level *level;
    float *sky_shares; /* for each of level->cells: 1 under open sky, fading indoors. May be NULL */
} Ambient;

Ambient ambient_create(const Level *level, Arena *arena);
Color ambient_light(const Ambient *ambient, const Sample *sample);
