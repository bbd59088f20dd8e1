/* The sources of the level's fixed light, and how much each sheds on a sample.
 *
 * A lamp is not a point. Rays go to both of its edges: if they agree the sample is lit or in
 * shadow, and if not it lies in the soft rim between, where more rays measure how much shows. */
#pragma once

#include "render/light/surface.h"

typedef struct {
    Vec3 position; /* for the sun, the unit direction toward it */
    Color color;   /* times its strength */
    float range, radius, flicker;
    bool is_sun;
} Lamp;

/* The map's lamps, a green one over each exit, and the sun if there is open sky. */
Lamp *lamps_gather(const Level *level, Arena *arena, int *count);

/* Fills `shares` with the part of the lamp's colour that falls on each sample. Returns false,
 * leaving them unset, if the surface is out of its reach. */
bool lamp_shine(const Lamp *lamp, const Level *level, const Surface *surface, float *shares);
