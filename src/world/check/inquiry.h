/* What the stages of a check share. Each stage is a file in this folder. */
#pragma once

#include "world/check/barrier.h"

typedef struct {
    const Venue *venue;
    Diagnostics *diagnostics;
    Arena *arena;
    int allowance; /* of the runner's ticks, for a stage that may stop short */
    Tour whole;    /* all that can be reached from the start */
    Tour spare;    /* for any stage's own questions */
    Barriers barriers;
    bool *blamed;           /* by cell: the barrier that leads into it has been reported */
    Keyrings *safe;         /* by cell: the keys with which the level can still be won from there */
    Keyring keys_explained; /* those whose absence has been reported */
    Severity severity;      /* of what blame.c finds: an error while the win is at stake */
} Inquiry;

/* burials.c: whatever stands inside a wall or a pillar. */
void burials_check(const Level *level, Diagnostics *diagnostics);
bool burials_include(const Level *level, const Thing *thing);

/* blame.c: why the exit or the place in `cell` cannot be reached, or a door stays locked. */
void blame_exit(Inquiry *inquiry);
void blame_way_to(Inquiry *inquiry, int cell, const char *what);
void blame_door(Inquiry *inquiry, Barrier lock, const char *what);

/* hunt.c: for a level with no exit. False, after an error, if a machine would be left. */
bool hunt_check(Inquiry *inquiry);

/* strays.c: warnings of rooms and pickups that cannot be reached. */
void strays_warn(Inquiry *inquiry);

/* traps.c: places that can be entered but not left. */

/* Marks the way to a spot as safe. */
void traps_mark_safe(const Tour *tour, int spot, Keyrings *safe);

/* Spreads `safe` to all the tour's spots that have a way to a safe cell or an exit. Lists the
 * first spot of each trap, up to `most`, and returns how many. It gives up after `most_ticks`. */
int traps_find(const Tour *tour, Tour *spare, Keyrings *safe, int *entries, int most,
               int most_ticks);

void traps_warn(Inquiry *inquiry);

/* The spot just after the last move on the way to `spot` that cannot be undone, or NO_SPOT. */
int traps_point_of_no_return(Inquiry *inquiry, int spot);
