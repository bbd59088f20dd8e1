/* The level of the lesson on paths, with the game's own graph of it, and the shortest way across.
 * It is a real map, written out and read again whenever a pillar moves. Distances are in cells. */
#pragma once

#include "world/path/search.h"

enum { YARD_COLUMNS = 18, YARD_ROWS = 10, YARD_PILLARS = 5, YARD_MOST_LEGS = 3 * PATH_MAX_LEGS };

/* A zeroed Yard is empty and ready. It points into itself, so it must not be copied. */
typedef struct {
    Level level; /* its arena owns the rest too */
    PathGraph graph;
    int graph_work;      /* of finding every tangent, as a Probe counts it */
    Obstacles obstacles; /* as wide as the graph's circles, so that a rival cuts no closer */
    PathSearch *search;
    Vec2 start, goal;
    bool found;
    PathLeg legs[YARD_MOST_LEGS];
    int leg_count;
    float length;
} Yard;

void yard_build(Yard *yard, const Vec2 pillars[YARD_PILLARS]);
void yard_free(Yard *yard);

/* Finds the legs, and leaves the search about to begin again, for those who watch. An end that has
 * no room is moved to the nearest place that has. */
void yard_cross(Yard *yard, Vec2 start, Vec2 goal);

/* The mistake: the length of the way if each arc were a straight line, and how far that would go
 * inside the circles. */
typedef struct {
    float length, depth;
} Chords;

Chords yard_chords(const Yard *yard);
