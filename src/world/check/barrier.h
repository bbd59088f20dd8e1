/* Why a place cannot be reached. The expedition tells only that it cannot; this finds the way there
 * that would need the least mending, and names what stands across it. */
#pragma once

#include "world/check/expedition.h"

typedef enum {
    BARRIER_NONE,
    BARRIER_LOCK,
    BARRIER_GATE,
    BARRIER_LIFT, /* one that is dead, or that moves only once, is at the wrong height */
    BARRIER_GAP,  /* beside a pillar or a prop */
    BARRIER_STEP,
    BARRIER_SLOPE,
    BARRIER_CEILING,
    BARRIER_DIAGONAL,
    BARRIER_EXIT, /* the level ends before one is through it */
    BARRIER_WALL,
    BARRIER_COUNT
} BarrierKind;

typedef struct {
    BarrierKind kind;
    int from, to; /* the cells on its near and far sides */
} Barrier;

typedef struct {
    const Expedition *expedition;
    Barrier
        *way_in;  /* by cell: the last move on the best way; `from` is NO_CELL if it is reached */
    float *costs; /* by cell: how much mending that way would take */
} Barriers;

Barriers barriers_survey(const Expedition *expedition);

/* Those on the way to a cell, nearest to the player first, with each wall or hillside given once.
 * Returns how many, up to `most`. */
int barriers_before(const Barriers *barriers, int cell, Barrier *list, int most);

/* For a cell that can be entered but has something out of reach in it: a pillar, prop or slope. */
Barrier barrier_within(const Venue *venue, int cell);

/* The cell of the gate or the lift that makes a barrier. */
int barrier_mechanism(const Venue *venue, Barrier barrier);

/* A door does not take the height of the rooms that it joins. One that was left below them shows as
 * a low ceiling on the way in and a step on the way out, though both have one mend. */
typedef struct {
    int cell;    /* NO_CELL if the barrier is no such door */
    float rooms; /* the height of the lower */
} SunkenDoor;

SunkenDoor barrier_sunken_door(const Venue *venue, Barrier barrier);

/* Between two cells that share a side: where the step is least, of all that a player can use. */
Sill barrier_sill(const Venue *venue, int from, int to);
