/* Noise that tiles. A lattice of random values is laid over the tile a whole number of times, so
 * the right edge meets the left and the bottom meets the top. Points are in texels. */
#pragma once

#include "math/vector.h"

/* From 0 to 1, and always the same for the same three numbers. */
float grain_hash(int x, int y, int seed);

/* Smooth hills, mostly within 1 either way, `across` by `down` of them to a tile. Each further
 * octave adds detail of half the size. */
float grain_noise(Vec2 point, int across, int down, int octaves, int seed);

/* The point, pushed about by up to `reach` texels, to make straight things ragged. */
Vec2 grain_warp(Vec2 point, int count, float reach, int seed);

/* The tile split among scattered sites, each taking the ground nearest to it: stones, or crust. */
typedef struct {
    Vec2 offset;  /* from the site */
    float border; /* the distance to the nearest other cell */
    float luck;   /* from 0 to 1, the same all over the cell */
} GrainCell;

GrainCell grain_cell(Vec2 point, int across, int down, int seed);
