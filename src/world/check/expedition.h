/* Everywhere that the player can get to, found by going there. A Spot is a place where the runner
 * has really stood, with the keys that it held, so the way to any spot is a way that can be played.
 *
 * Spots are tried in order of discovery, and cheap moves are used up before dearer ones:
 *
 *     1. Walk to the middle of the next cell, and toward any pickup nearby.
 *     2. Beside a cell not yet entered, feel toward it, which slides the runner
 *        through gaps and along ledges. At a drop, take a run at what lies beyond.
 *     3. Do the same in all directions and from further back, for as long as a budget lasts.
 *
 * A cell is cut into patches. A spot is kept only if it is the first in its patch to hold those
 * keys: more keys never hurt, so a visit also counts for every smaller keyring.
 *
 * Mechanisms stand still during an expedition; story.h tells how expeditions are strung together.
 */
#pragma once

#include "world/check/runner.h"

/* A bit for each Keyring. */
typedef uint8_t Keyrings;

static inline bool keyrings_have(Keyrings keyrings, Keyring keys) { return keyrings >> keys & 1; }
Keyrings keyrings_within(Keyring keys);  /* it, and all that it includes */
Keyrings keyrings_holding(Keyring keys); /* it, and all that include it */

enum { PATCHES_ACROSS = 4, MIDDLE_PATCH = PATCHES_ACROSS * PATCHES_ACROSS, NO_SPOT = -1 };

/* A lift at its far end is another place, with a middle and one other patch. */
enum { FAR_MIDDLE_PATCH = MIDDLE_PATCH + 1, FAR_PATCH, PATCH_COUNT };

typedef struct {
    Vec3 feet;
    int cell;
    int parent; /* the spot that it was reached from, or NO_SPOT */
    Keyring keys;
    uint8_t patch;
    bool probed;
} Spot;

typedef struct {
    Keyrings entered;
    Keyrings patches[PATCH_COUNT];
    Keyring keys_tried; /* those held for the latest probes from it ... */
    uint8_t tries;      /* ... and how many there were */
    int first_spot;     /* if entered */
} Visits;

/* With all of it zero, an expedition goes everywhere. */
typedef struct {
    bool ends_early;        /* at the first exit or haven, and with no eye for other pickups */
    bool shuns_harm;        /* it keeps off hazard floors */
    Keyring ignored;        /* keys to leave lying */
    const Keyrings *havens; /* by cell: as good as an exit */
    const Keyrings *barred; /* by cell: not worth entering */
} Errand;

typedef struct {
    const Venue *venue;
    Arena *arena;
    Errand errand;
    Spot *spots;
    int spot_count, spot_capacity;
    int end;              /* the first spot in an exit or haven, or NO_SPOT */
    Visits *visits;       /* by cell */
    float *door_openings; /* by door: open if it has been entered */
    Keyrings *taken;      /* by fixture: what was in hand when it was picked up */
    int spare_ticks;      /* of the runner's; once they are spent, the dearest moves are left out */
    Keyrings keyrings;    /* all that its spots hold */
    uint8_t (*walks)[SIDE_COUNT]; /* by cell: what is known of the walk to each side's middle */
    Spot *trips; /* by fixture: where a tripwire stopped it, if that has a parent */
} Expedition;

Expedition expedition_create(const Venue *venue, int spare_ticks, Arena *arena);

/* Forgets the last run's spots, and finds those that lead on from here. */
void expedition_run(Expedition *expedition, Vec3 feet, Keyring keys, Errand errand);

/* Adds what another expedition has reached and taken. A spot's parent is then only in the right
 * cell. */
void expedition_absorb(Expedition *whole, const Expedition *part);

/* Whether the runner can simply walk from one spot to another, which may be of any expedition. */
bool expedition_can_walk(Expedition *expedition, const Spot *from, const Spot *to);

/* For the moves: the runner has got here from the spot `parent`. True if that made a new spot. */
bool expedition_arrive(Expedition *expedition, int parent, Vec3 feet, Keyring keys);

/* Whether a cell, which may be NO_CELL, has yet to be entered with these keys and perhaps can be.
 */
bool expedition_wants(const Expedition *expedition, int cell, Keyring keys);
bool expedition_has_pickup_left(const Expedition *expedition, const Spot *spot);

static inline bool expedition_entered(const Expedition *expedition, int cell) {
    return expedition->visits[cell].entered != 0;
}
