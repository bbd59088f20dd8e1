/* A level with mechanisms is played in acts. Each act is an expedition of the level as it stands:
 *
 *     1. Every deed with a way back from it is done. If a signal fires, the next act begins.
 *     2. What is left cannot be undone: a drop with no way back, or a deed that moves ground for
 *        good. Each is a Fork, and the story is played on from it.
 *
 * A player may also take a fork as soon as it is offered, with nothing else done. If the story is
 * lost from there, the fork is a trap. */
#pragma once

#include "world/check/expedition.h"
#include "world/check/works.h"

typedef struct {
    Vec3 feet;
    Keyring keys;
    int deed;    /* that is done there, or NO_DEED for a drop */
    int gateway; /* the cell that it is done from */
} Fork;

/* A place on the way to the win. Those of one act share `done`, and may be visited in any order. */
typedef struct Milestone {
    Fork fork;
    const bool *done; /* on the way there */
    const struct Milestone *previous;
} Milestone;

typedef struct {
    Fork fork;
    const bool *done; /* before it */
} Pitfall;

typedef struct {
    const Milestone *ending; /* NULL unless it is won; with no exit, the last of the deeds */
    bool is_cut_short;       /* there was too much to follow */
    bool *ever_done;         /* by deed: in any of the ways that were tried */
    bool *ever_fired;        /* by Signal, likewise */
    Pitfall *pitfalls;
    int pitfall_count;
} Story;

/* Plays every way that it can afford to, and adds all that it reaches to `whole`. */
Story story_explore(Expedition *whole, Expedition *spare, int allowance);

/* Plays only until it wins. */
Story story_win(const Venue *venue, Expedition *spare, int allowance);
