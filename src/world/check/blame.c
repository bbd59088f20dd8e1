/* Why a level cannot be won. A locked door is only a symptom, so the question passes on to its key,
 * and from there perhaps to another door, until it comes to a cause or goes round in a circle. */
#include "world/check/inquiry.h"
#include "world/check/wording.h"

enum { MOST_BARRIERS = 16 };

/* Of several keys of one colour, one that was taken, or else the one that is nearest to it. */
static const Fixture *likeliest_key(const Inquiry *inquiry, Key colour) {
    const Venue *venue = inquiry->venue;
    const Fixture *best = NULL;
    float least = INFINITY;
    for (int index = 0; index < venue->fixture_count; index++) {
        const Fixture *key = &venue->fixtures[index];
        if (key->key != colour) continue;
        if (inquiry->whole.taken[index]) return key;
        float cost = inquiry->barriers.costs[venue_cell_at(venue, key->position)];
        if (cost < least) least = cost, best = key;
    }
    return best;
}

static void tell_of_missing_key(Inquiry *inquiry, int door, const char *colour) {
    diagnostics_report(inquiry->diagnostics, inquiry->severity,
                       wording_place(inquiry->venue, LAYER_GRID, door),
                       "this door needs the %s key, and the level has none", colour);
    diagnostics_mend(inquiry->diagnostics,
                     "put a %s key (%c) on the way here, or make it a plain door (D)", colour,
                     colour[0]);
    wording_locate(inquiry->venue, door, inquiry->diagnostics);
}

static void tell_of_cycle(Inquiry *inquiry, const Fixture *key, Chain chain, int first, int door) {
    const char *others = "";
    for (int link = first; link < chain.count - 1; link++)
        others = arena_print(inquiry->arena, "%s, whose key is behind a %s door", others,
                             wording_colours[chain.keys[link + 1]]);
    const char *colour = wording_colours[key->key];
    Place place = wording_place(inquiry->venue, LAYER_GRID, door);
    if (chain.signal_count > 0)
        diagnostics_report(inquiry->diagnostics, inquiry->severity, key->thing->place,
                           "this %s is behind a %s door, whose key cannot be had without it",
                           key->key ? "key" : thing_types[key->thing->kind].name,
                           wording_colours[chain.keys[first]]);
    else if (chain.keys[first] == key->key)
        diagnostics_report(inquiry->diagnostics, inquiry->severity, key->thing->place,
                           "the %s key is behind its own door", colour);
    else
        diagnostics_report(inquiry->diagnostics, inquiry->severity, key->thing->place,
                           "the keys lock each other in: the %s key is behind a %s door%s", colour,
                           wording_colours[chain.keys[first]], others);
    diagnostics_mend(
        inquiry->diagnostics, "move this %s to the player's side of the door at line %d, column %d",
        key->key ? "key" : thing_types[key->thing->kind].name, place.line, place.column);
    inquiry_locate(inquiry, key->position);
}

/* The key can be had and the door can be reached, but not one after the other. */
static void tell_of_one_way(Inquiry *inquiry, Barrier lock, const char *what) {
    const Expedition *whole = &inquiry->whole;
    Key key = venue_lock(inquiry->venue, lock.to);
    int holder = 0;
    while (holder < whole->spot_count - 1 && !keyring_opens(whole->spots[holder].keys, key))
        holder++;
    int drop = traps_point_of_no_return(inquiry, holder);
    if (drop == NO_SPOT) {
        wording_report(inquiry->venue, lock, inquiry->severity, what, inquiry->diagnostics);
        return;
    }
    Place door = wording_place(inquiry->venue, LAYER_GRID, lock.to);
    diagnostics_report(
        inquiry->diagnostics, inquiry->severity,
        wording_place(inquiry->venue, LAYER_FLOOR, whole->spots[drop].cell),
        "the way to the %s key drops here, and there is no way back up to its door at line %d, column %d",
        wording_colours[key], door.line, door.column);
    diagnostics_mend(inquiry->diagnostics,
                     "add steps of at most %g or a ramp to climb out by, or move the key",
                     (double)MOTION_HIGHEST_STEP);
    inquiry_locate(inquiry, whole->spots[drop].feet);
}

static void blame_lock(Inquiry *inquiry, Barrier lock, const char *what, Chain chain) {
    const Venue *venue = inquiry->venue;
    Key colour = venue_lock(venue, lock.to);
    for (int link = 0; link < chain.count; link++) {
        if (chain.keys[link] != colour) continue;
        tell_of_cycle(inquiry, chain.sought, chain, link, lock.to);
        return;
    }
    if (keyring_opens(inquiry->keys_explained, colour)) return;
    const Fixture *key = likeliest_key(inquiry, colour);
    bool taken = key && inquiry->whole.taken[key - venue->fixtures];
    if (taken && !expedition_entered(&inquiry->whole, lock.from))
        return; /* it opens, once reached */
    inquiry->keys_explained |= keyring_of(colour);
    chain.keys[chain.count++] = colour;
    chain.sought = key;
    if (!key)
        tell_of_missing_key(inquiry, lock.to, wording_colours[colour]);
    else if (taken)
        tell_of_one_way(inquiry, lock, what);
    else if (!burials_include(venue->level, key->thing))
        blame_way(inquiry, venue_cell_at(venue, key->position),
                  arena_print(inquiry->arena, "the %s key%s", wording_colours[colour],
                              key->delivery.kind == DELIVERY_ONCE ? ", once the crane has moved it,"
                                                                  : ""),
                  chain);
}

/* A thick wall is reported at its near side, but that explains what lies at its far side too. */
static void blame_whole_walls(Inquiry *inquiry, int cell) {
    const Barrier *way_in = inquiry->barriers.way_in;
    for (int at = cell; way_in[at].from != NO_CELL; at = way_in[at].from)
        if (way_in[at].kind == BARRIER_WALL) inquiry->blamed[at] = true;
}

void blame_way(Inquiry *inquiry, int cell, const char *what, Chain chain) {
    Barrier list[MOST_BARRIERS];
    int count = barriers_before(&inquiry->barriers, cell, list, MOST_BARRIERS);
    if (count == 0) list[count++] = barrier_within(inquiry->venue, cell);
    Keyring locks_met = 0;
    for (const Barrier *barrier = list; barrier < list + count; barrier++) {
        if (barrier->kind == BARRIER_LOCK) {
            Key colour = venue_lock(inquiry->venue, barrier->to);
            if (!keyring_opens(locks_met, colour)) blame_lock(inquiry, *barrier, what, chain);
            locks_met |= keyring_of(colour);
        } else if (barrier->kind == BARRIER_GATE || barrier->kind == BARRIER_LIFT) {
            wiring_blame(inquiry, *barrier, what, chain);
        } else if (!inquiry->blamed[barrier->to]) {
            wording_report(inquiry->venue, *barrier, inquiry->severity, what, inquiry->diagnostics);
        }
        inquiry->blamed[barrier->to] = true;
    }
    blame_whole_walls(inquiry, cell);
}

void blame_door(Inquiry *inquiry, Barrier lock, const char *what) {
    blame_lock(inquiry, lock, what, (Chain){0});
}

void blame_exit(Inquiry *inquiry) {
    const Venue *venue = inquiry->venue;
    int nearest = NO_CELL;
    for (int cell = 0; cell < venue->cell_count; cell++)
        if (venue_cell(venue, cell)->kind == CELL_EXIT &&
            (nearest == NO_CELL ||
             inquiry->barriers.costs[cell] < inquiry->barriers.costs[nearest]))
            nearest = cell;
    blame_way(inquiry, nearest, "the exit", (Chain){0});
}
