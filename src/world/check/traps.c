/* Traps: places that the player can get into, and then not win from.
 *
 * Safety spreads outward in the order in which spots were found. Nearly always the runner can just
 * walk back to the spot before. Where it cannot, a search looks for any other way to safety, and if
 * there is none then all that it found is one trap. */
#include "world/check/inquiry.h"
#include "world/check/wording.h"

static bool is_safe(const Keyrings *safe, const Spot *spot) {
    return keyrings_have(safe[spot->cell], spot->keys);
}

void traps_mark_safe(const Search *search, int spot, Keyrings *safe) {
    for (; spot != NO_SPOT; spot = search->spots[spot].parent)
        safe[search->spots[spot].cell] |= keyrings_holding(search->spots[spot].keys);
}

static bool can_go_back(const Search *search, Search *spare, const Keyrings *safe,
                        const Spot *spot) {
    if (spot->parent == NO_SPOT) return false;
    const Spot *parent = &search->spots[spot->parent];
    return keyrings_have(safe[parent->cell], spot->keys) && search_can_walk(spare, spot, parent);
}

int traps_find(const Search *search, Search *spare, Keyrings *safe, int *entries, int most) {
    Keyrings *doomed = ARENA_NEW(search->arena, Keyrings, search->course->cell_count);
    int count = 0;
    for (int index = 0; index < search->spot_count && count < most; index++) {
        const Spot *spot = &search->spots[index];
        if (is_safe(safe, spot) || keyrings_have(doomed[spot->cell], spot->keys)) continue;
        if (can_go_back(search, spare, safe, spot)) {
            safe[spot->cell] |= keyrings_holding(spot->keys);
            continue;
        }
        search_run(spare, spot->feet, spot->keys, (Errand){true, .havens = safe, .barred = doomed});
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
        if (!(inquiry->course->locks & keyring_of(key) & ~spot->keys)) continue;
        Keyring all_but_it = KEYRING_FULL & (Keyring)~keyring_of(key);
        if (keyrings_have(inquiry->safe[spot->cell], KEYRING_FULL) &&
            !keyrings_have(inquiry->safe[spot->cell], all_but_it))
            return key;
    }
    return KEY_NONE;
}

static void warn_of_trap(Inquiry *inquiry, const Spot *spot) {
    Diagnostics *diagnostics = inquiry->diagnostics;
    Place place = wording_place(inquiry->course, LAYER_FLOOR, spot->cell);
    Key key = key_left_behind(inquiry, spot);
    if (key == KEY_NONE)
        diagnostics_report(diagnostics, SEVERITY_WARNING, place,
                           "a player who drops into this pit has no way out");
    else
        diagnostics_report(diagnostics, SEVERITY_WARNING, place,
                           "a player who drops here without the %s key has no way back to it",
                           wording_colours[key]);
    diagnostics_mend(diagnostics, "add steps of at most %g or a ramp to climb out by",
                     (double)MOTION_HIGHEST_STEP);
    diagnostics_locate(diagnostics, spot->feet.x, spot->feet.y);
}

void traps_warn(Inquiry *inquiry) {
    int entries[DIAGNOSTICS_MAX];
    int count =
        traps_find(&inquiry->whole, &inquiry->spare, inquiry->safe, entries, DIAGNOSTICS_MAX);
    for (int index = 0; index < count; index++) {
        const Spot *spot = &inquiry->whole.spots[entries[index]];
        if (!inquiry->blamed[spot->cell]) warn_of_trap(inquiry, spot);
        inquiry->blamed[spot->cell] = true;
    }
}

int traps_point_of_no_return(Inquiry *inquiry, int spot) {
    const Search *whole = &inquiry->whole;
    search_run(&inquiry->spare, whole->spots[spot].feet, whole->spots[spot].keys,
               (Errand){.ends_early = true});
    for (int parent; (parent = whole->spots[spot].parent) != NO_SPOT; spot = parent)
        if (!search_entered(&inquiry->spare, whole->spots[parent].cell)) return spot;
    return NO_SPOT;
}
