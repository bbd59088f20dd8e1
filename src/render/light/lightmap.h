/* The level's light, worked out once at load and kept in one large image.
 *
 *     +-----------------+     Every cell's ground has its own square patch of samples, edges
 *     | ground patches  |     included, and so has its ceiling. Because no two cells share a
 *     +-----------------+     sample, blending between samples cannot leak light through a wall
 *     | ceiling patches |     or smear it over a step.
 *     +--+--+----+--+---+
 *     |  |  |    |  |         Upright faces follow on shelves: walls, steps, doors, and each
 *     +--+--+----+--+         pillar's skin unrolled. (s, t) is a place in the image.
 */
#pragma once

#include "base/image.h"
#include "base/workers.h"
#include "world/level.h"

/* A sample is RGB with this value for full light, so light can reach twice that. Its top byte says
 * how steep the ground is, which blends in a second texture. */
enum { LIGHTMAP_FULL = 128 };

typedef enum { EDGE_EAST, EDGE_SOUTH, EDGE_WEST, EDGE_NORTH, EDGE_COUNT } Edge;

/* The samples of one upright face. */
typedef struct {
    int s, t, columns, rows; /* rows is 0 where there is no face */
    float bottom, top;       /* the heights of its first and last row */
} Patch;

typedef struct FlickeringLamp FlickeringLamp;

typedef struct {
    Arena arena;
    Image samples;
    int density;            /* sample steps along a cell's side */
    int ceiling_t;          /* where the ceilings' patches begin */
    Patch *patches;         /* [0] is empty */
    uint32_t *edge_patches; /* for each edge of each cell, the face seen from inside the cell */
    Patch
        *door_patches; /* two for each door: seen from its low side (north or west), and its high */
    Patch *pillar_patches; /* once round, from the east */
    FlickeringLamp *flickering;
    int flickering_count;
} Lightmap;

/* Gives every surface of the level its patch, all dark. light/bake.h fills them. For both, every
 * lift must be at its lowest, where it hides nothing that can ever be seen. */
void lightmap_lay_out(Lightmap *lightmap, const Level *level);
void lightmap_free(Lightmap *lightmap);

static inline Vec2 edge_direction(Edge edge) {
    return vec2((float)((edge == EDGE_EAST) - (edge == EDGE_WEST)),
                (float)((edge == EDGE_SOUTH) - (edge == EDGE_NORTH)));
}

static inline const Patch *lightmap_edge_patch(const Lightmap *lightmap, const Level *level,
                                               const Cell *cell, Edge edge) {
    return &lightmap->patches[lightmap->edge_patches[(cell - level->cells) * EDGE_COUNT + edge]];
}

/* From x to s, or from y to t, on the ground. Each cell passed adds its one extra sample. */
static inline float lightmap_ground_place(float density, float coordinate) {
    return coordinate * density + (float)(int)coordinate;
}

/* The light on the ground under a point, blended between the four nearest samples. */
Color lightmap_ground_light(const Lightmap *lightmap, const Level *level, Vec2 point);

uint32_t lightmap_pack(Color light);
Color lightmap_unpack(uint32_t sample);
