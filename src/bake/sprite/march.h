/* Ray marching. A signed distance says how far a ray may safely go, so the ray steps by that much,
 * again and again, until it is at the surface. Each piece is marched alone, and only across the box
 * that holds it: a ray meets few boxes, so a model of many pieces costs little more than one. */
#pragma once

#include "bake/sprite/model.h"

typedef struct {
    Vec3 origin, direction; /* unit */
} ModelRay;

typedef struct {
    Vec3 point, normal;
    Vec3 local; /* the point within its piece, for patterns that should follow the piece */
    MaterialId material;
    float sharpness; /* 0 on a flat face, and about 1 on an outer edge */
} Surface;

/* Finds the first surface that the ray meets, if any. */
bool march_to_surface(const Model *model, ModelRay ray, Surface *surface);

/* How much of a broad light in a direction reaches a surface: 0 to 1. */
float march_sunlight(const Model *model, const Surface *surface, Vec3 direction);

/* How open a surface is to light from all round: 1, or less in a crevice. */
float march_openness(const Model *model, const Surface *surface);
