/* What the stages of a check share. Each stage is a file in this folder. */
#pragma once

#include "world/check/barrier.h"
#include "world/check/story.h"

typedef struct {
    const Venue *venue;
    Diagnostics *diagnostics;
    Arena *arena;
    int allowance;    /* of the runner's ticks, for a stage that may stop short */
    Expedition whole; /* all that can be reached from the start */
    Expedition spare; /* for any stage's own questions */
    Barriers barriers;
    bool *blamed;           /* by cell: the barrier that leads into it has been reported */
    Keyrings *safe;         /* by cell: the keys with which the level can still be won from there */
    Keyring keys_explained; /* those whose absence has been reported */
    Severity severity;      /* of what blame.c finds: an error while the win is at stake */
    Story story;            /* for a level with mechanisms */
    bool *signals_explained; /* by Signal */
} Inquiry;

/* Marks the finding that was just reported at a point. */
static inline void inquiry_locate(Inquiry *inquiry, Vec3 point) {
    diagnostics_locate(inquiry->diagnostics, point.x, point.y);
}

enum { LONGEST_CHAIN = 64 };

/* The keys and signals being asked after: each lies behind something that needs the next. */
typedef struct {
    Key keys[KEY_COUNT];
    Signal signals[LONGEST_CHAIN];
    int count, signal_count;
    const Fixture *sought; /* the key or sender that was asked after last, or NULL */
} Chain;

/* burials.c: whatever stands inside a wall or a pillar. */
void burials_check(const Level *level, Diagnostics *diagnostics);
bool burials_include(const Level *level, const Thing *thing);

/* blame.c: why the exit or the place in `cell` cannot be reached, or a door stays locked. */
void blame_exit(Inquiry *inquiry);
void blame_way(Inquiry *inquiry, int cell, const char *what, Chain chain);
void blame_door(Inquiry *inquiry, Barrier lock, const char *what);

/* hunt.c: for a level with no exit. False, after an error, if a machine would be left. */
bool hunt_check(Inquiry *inquiry);
bool hunt_can_destroy(const Thing *thing);

/* What must be within a shot: in an arena its spawns, and with no exit its machines. */
bool hunt_is_quarry(const Level *level, const Thing *thing);

/* A spot to destroy a machine from, in the cells that `allowed` marks; or NULL. */
const Spot *hunt_vantage(const Expedition *expedition, const Keyrings *allowed,
                         const Thing *machine);

/* wiring.c: why a gate or a lift bars the way, and the warnings about mechanisms. */
void wiring_blame(Inquiry *inquiry, Barrier barrier, const char *what, Chain chain);
void wiring_warn_of_signals(Inquiry *inquiry);
void wiring_warn_of_pitfalls(Inquiry *inquiry);
void wiring_warn_of_secret(Inquiry *inquiry, int cell);

/* landings.c: lifts that stop at no floor. */
void landings_warn(Inquiry *inquiry);

/* hazard.c: the health that a way must cost. */
typedef struct {
    float harm;
    int first; /* the first cell on it that harms, or NO_CELL */
} Toll;

/* Between two of an expedition's cells. `to` may be NO_CELL, for any exit. */
Toll hazard_toll(const Expedition *expedition, int from, int to);

/* Speaks if the route's toll is all the player's health. False if nobody could survive. */
bool hazard_check(Inquiry *inquiry, Toll route);

/* strays.c: warnings of rooms and pickups that cannot be reached. */
void strays_warn(Inquiry *inquiry);

/* pockets.c: traps that take up only part of a cell. Cells already blamed are skipped. */
void pockets_warn(Inquiry *inquiry);

/* traps.c: places that can be entered but not left. */

/* Marks the way to a spot as safe. */
void traps_mark_safe(const Expedition *expedition, int spot, Keyrings *safe);

/* Spreads `safe` to all the expedition's spots that have a way to a safe cell or an exit. Lists the
 * first spot of each trap, up to `most`, and returns how many. It gives up after `most_ticks`. */
int traps_find(const Expedition *expedition, Expedition *spare, Keyrings *safe, int *entries,
               int most, int most_ticks);

void traps_warn(Inquiry *inquiry);

/* For a drop after which a story is lost, with these deeds done. */
void traps_warn_of_drop(Inquiry *inquiry, Vec3 feet, Keyring keys, const bool *done);

/* The spot just after the last move on the way to `spot` that cannot be undone, or NO_SPOT. */
int traps_point_of_no_return(Inquiry *inquiry, int spot);
