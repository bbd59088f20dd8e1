/* Where in the world each sample of the lightmap lies, which way it faces, and how hemmed in it is.
 * Corners are dark because less light finds its way into them; distance to the nearest other
 * surface is a cheap and smooth measure of that. */
#pragma once

#include "render/light/lightmap.h"

enum { SURFACE_MAX_SAMPLES = 65 * 49 }; /* the largest patch: a wide, tall pillar */

typedef struct {
    Vec3 point, normal; /* the point is just clear of the surface, so it does not shadow itself */
    float openness;     /* 1 in the open, less in corners */
} Sample;

/* One patch of the lightmap, spread out in the world. */
typedef struct {
    int s, t, columns, rows;
    bool is_ground;
    Sample samples[SURFACE_MAX_SAMPLES]; /* by rows */
} Surface;

void surface_of_ground(Surface *surface, const Lightmap *lightmap, const Level *level, int column,
                       int row);
void surface_of_ceiling(Surface *surface, const Lightmap *lightmap, const Level *level, int column,
                        int row);

/* An upright face that looks back into a cell from `edge`, or from `inset` short of that edge. */
void surface_of_face(Surface *surface, const Patch *patch, const Level *level, int column, int row,
                     Edge edge, float inset);

void surface_of_pillar(Surface *surface, const Patch *patch, const Level *level, Circle circle);
