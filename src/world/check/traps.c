/* Traps: places that the player can get into, and then not win from.
 *
 * Safety spreads outward in the order in which spots were found. Nearly always the runner can just
 * walk back to the spot before. Where it cannot, an expedition looks for any other way to safety,
 * and if there is none then all that it found is one trap. */
#include "world/check/inquiry.h"
#include "world/check/wording.h"

static bool is_safe(const Keyrings *safe, const Spot *spot) {
    return keyrings_have(safe[spot->cell], spot->keys);
}

void traps_mark_safe(const Expedition *expedition, int spot, Keyrings *safe) {
    for (; spot != NO_SPOT; spot = expedition->spots[spot].parent)
        safe[expedition->spots[spot].cell] |= keyrings_holding(expedition->spots[spot].keys);
}

static bool can_go_back(const Expedition *expedition, Expedition *spare, const Keyrings *safe,
                        const Spot *spot) {
    if (spot->parent == NO_SPOT) return false;
    const Spot *parent = &expedition->spots[spot->parent];
    return keyrings_have(safe[parent->cell], spot->keys) &&
           expedition_can_walk(spare, spot, parent);
}

int traps_find(const Expedition *expedition, Expedition *spare, Keyrings *safe, int *entries,
               int most, int most_ticks) {
    Keyrings *doomed = ARENA_NEW(expedition->arena, Keyrings, expedition->venue->cell_count);
    int count = 0, ticks_before = spare->spare_ticks;
    for (int index = 0; index < expedition->spot_count && count < most; index++) {
        if (ticks_before - spare->spare_ticks > most_ticks) break;
        const Spot *spot = &expedition->spots[index];
        if (is_safe(safe, spot) || keyrings_have(doomed[spot->cell], spot->keys)) continue;
        if (can_go_back(expedition, spare, safe, spot)) {
            safe[spot->cell] |= keyrings_holding(spot->keys);
            continue;
        }
        expedition_run(spare, spot->feet, spot->keys,
                       (Errand){true, .havens = safe, .barred = doomed});
        traps_mark_safe(spare, spare->end, safe);
        if (spare->end != NO_SPOT) continue;
        entries[count++] = index;
        for (const Spot *inside = spare->spots; inside < spare->spots + spare->spot_count; inside++)
            doomed[inside->cell] |= keyrings_within(inside->keys);
    }
    return count;
}

/* A key that the player lacks at this spot and would be safe with, if there is one. */
static Key key_left_behind(Inquiry *inquiry, const Spot *spot) {
    for (Key key = KEY_RED; key < KEY_COUNT; key++) {
        if (!(inquiry->venue->locks & keyring_of(key) & ~spot->keys)) continue;
        Keyring all_but_it = KEYRING_FULL & (Keyring)~keyring_of(key);
        if (keyrings_have(inquiry->safe[spot->cell], KEYRING_FULL) &&
            !keyrings_have(inquiry->safe[spot->cell], all_but_it))
            return key;
    }
    return KEY_NONE;
}

static void warn_of_trap(Inquiry *inquiry, const Spot *spot, Key key, Signal signal) {
    Diagnostics *diagnostics = inquiry->diagnostics;
    Place place = wording_place(inquiry->venue, LAYER_FLOOR, spot->cell);
    if (signal != SIGNAL_NONE)
        diagnostics_report(diagnostics, SEVERITY_WARNING, place,
                           "a player who drops here before '%s' is sent has no way back to send it",
                           inquiry->venue->level->signal_names[signal]);
    else if (key == KEY_NONE)
        diagnostics_report(diagnostics, SEVERITY_WARNING, place,
                           "a player who drops into this pit has no way out");
    else
        diagnostics_report(diagnostics, SEVERITY_WARNING, place,
                           "a player who drops here without the %s key has no way back to it",
                           wording_colours[key]);
    Barrier way_out = {BARRIER_STEP, spot->cell, spot->cell};
    if (barrier_sunken_door(inquiry->venue, way_out).cell != NO_CELL)
        diagnostics_mend(diagnostics, "raise the door's floor: " WORDING_DOOR_HEIGHT);
    else
        diagnostics_mend(diagnostics, "add steps of at most %g or a ramp to climb out by",
                         (double)MOTION_HIGHEST_STEP);
    diagnostics_locate(diagnostics, spot->feet.x, spot->feet.y);
    inquiry->blamed[spot->cell] = true;
}

void traps_warn(Inquiry *inquiry) {
    int entries[DIAGNOSTICS_MAX];
    int count = traps_find(&inquiry->whole, &inquiry->spare, inquiry->safe, entries,
                           DIAGNOSTICS_MAX, inquiry->allowance);
    for (int index = 0; index < count; index++) {
        const Spot *spot = &inquiry->whole.spots[entries[index]];
        if (!inquiry->blamed[spot->cell])
            warn_of_trap(inquiry, spot, key_left_behind(inquiry, spot), SIGNAL_NONE);
    }
}

/* What was left behind is told by the door or the lift that the player is left facing. */
void traps_warn_of_drop(Inquiry *inquiry, Vec3 feet, Keyring keys, const bool *done) {
    const Venue *venue = inquiry->venue;
    const Expedition *expedition = &inquiry->spare;
    Key key = KEY_NONE;
    Signal signal = SIGNAL_NONE;
    works_set(venue, done);
    expedition_run(&inquiry->spare, feet, keys, (Errand){.ends_early = true});
    for (int index = 0; index < expedition->spot_count * SIDE_COUNT; index++) {
        int next = venue_beside(venue, expedition->spots[index / SIDE_COUNT].cell,
                                venue_neighbours[index % SIDE_COUNT]);
        if (next == NO_CELL) continue;
        if (!works_has_fired(venue->works, works_awaited(venue, next)))
            signal = works_awaited(venue, next);
        if (venue_lock(venue, next) && !expedition_entered(expedition, next))
            key = venue_lock(venue, next);
    }
    Spot spot = {feet, .cell = venue_cell_at(venue, feet)};
    warn_of_trap(inquiry, &spot, key, signal);
}

int traps_point_of_no_return(Inquiry *inquiry, int spot) {
    const Expedition *whole = &inquiry->whole;
    expedition_run(&inquiry->spare, whole->spots[spot].feet, whole->spots[spot].keys,
                   (Errand){.ends_early = true});
    for (int parent; (parent = whole->spots[spot].parent) != NO_SPOT; spot = parent)
        if (!expedition_entered(&inquiry->spare, whole->spots[parent].cell)) return spot;
    return NO_SPOT;
}
