/* A quick no. A search learns that a goal is out of reach only by trying everything else, so the
 * cells are sorted beforehand into regions within which one can come and go. Ledges and locked
 * doors are the gates between them. Pillars and slopes are left out, so a yes is only a maybe. */
#pragma once

#include "world/level.h"

typedef struct {
    int to;   /* a region */
    int next; /* the next gate out of the same region; 0 ends the list */
} Gate;

typedef struct {
    int first_gate;
    const Cell *locked_door; /* each has a region to itself */
} Region;

typedef struct {
    const Level *level;
    int *of_cell; /* counted as in level->cells; 0 where a walker has no room */
    Region *items;
    Gate *gates;
} Regions;

Regions regions_find(const Level *level, Arena *arena);

bool regions_may_connect(const Regions *regions, const float *door_openings, Vec2 from, Vec2 to);
