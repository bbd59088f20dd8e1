/* Turns a relief into a picture. Every texture goes through this one pass, which is what makes
 * them a set: it wears the edges, lets dirt and rust run down, lights the bevels from above, casts
 * shadows and spreads a halo round whatever glows. */
#pragma once

#include "bake/texture/relief.h"
#include "base/image.h"

typedef enum {
    MOUNT_WALL,   /* lit from above and a little from the left; dirt runs down */
    MOUNT_PILLAR, /* the same, but from straight above, as the game shades it round */
    MOUNT_FLAT,   /* a floor or ceiling, seen from all sides: shadows are short and nothing runs */
} Mount;

typedef struct {
    Mount mount;
    float age; /* 0 is spotless and 1 is long neglected */
    int seed;
} Finish;

/* Fills one tile each of `picture` and `glow`. */
void finish_relief(const Relief *relief, Finish finish, Image picture, Image glow);
