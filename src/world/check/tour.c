#include "world/check/tour.h"

#include "world/check/probe.h"
#include "world/ground.h"

#define AT_THE_MIDDLE 2e-3f
enum { WALK_UNTRIED, WALK_OPEN, WALK_SHUT };

Keyrings keyrings_within(Keyring keys) {
    static const Keyrings within[KEYRING_COUNT] = {0x01, 0x03, 0x05, 0x0f, 0x11, 0x33, 0x55, 0xff};
    return within[keys];
}

Keyrings keyrings_holding(Keyring keys) {
    static const Keyrings holding[KEYRING_COUNT] = {0xff, 0xaa, 0xcc, 0x88, 0xf0, 0xa0, 0xc0, 0x80};
    return holding[keys];
}

Tour tour_create(const Venue *venue, int spare_ticks, Arena *arena) {
    return (Tour){venue,
                  arena,
                  .visits = ARENA_NEW(arena, Visits, venue->cell_count),
                  .taken = ARENA_NEW(arena, Keyrings, venue->fixture_count),
                  .walks = arena_allocate(arena, (size_t)venue->cell_count, SIDE_COUNT),
                  .spare_ticks = spare_ticks};
}

/* Arriving */

static Keyrings *taken(const Tour *tour, const Fixture *pickup) {
    return &tour->taken[pickup - tour->venue->fixtures];
}

static Keyring use_of(const Tour *tour, const Fixture *pickup) {
    return keyring_of(pickup->key) & tour->venue->locks & (Keyring)~tour->errand.ignored;
}

static bool is_worth_taking(const Tour *tour, const Fixture *pickup, Keyring keys) {
    return use_of(tour, pickup) & ~keys || (!tour->errand.ends_early && !*taken(tour, pickup));
}

static Keyring pick_up(Tour *tour, int cell, Vec3 feet, Keyring keys) {
    for (const FixtureLink *link = tour->venue->sites[cell].pickups; link; link = link->next) {
        const Fixture *pickup = link->fixture;
        if (!is_worth_taking(tour, pickup, keys) || !venue_gives(tour->venue, pickup, feet, keys))
            continue;
        *taken(tour, pickup) |= keyrings_within(keys);
        keys |= use_of(tour, pickup);
    }
    return keys;
}

static uint8_t patch_of(Vec3 feet) {
    Vec2 within = ground_within_cell(vec3_plan(feet));
    if (vec2_distance(within, vec2(0.5f, 0.5f)) < AT_THE_MIDDLE) return MIDDLE_PATCH;
    return (uint8_t)((int)(within.y * PATCHES_ACROSS) * PATCHES_ACROSS +
                     (int)(within.x * PATCHES_ACROSS));
}

static bool is_among(const Keyrings *cells, int cell, Keyring keys) {
    return cells && keyrings_have(cells[cell], keys);
}

/* The near half of a locked doorway does not count as entered. */
bool tour_arrive(Tour *tour, int parent, Vec3 feet, Keyring keys) {
    const Venue *venue = tour->venue;
    int cell = venue_cell_at(venue, feet);
    if (is_among(tour->errand.barred, cell, keys)) return false;
    Spot spot = {feet, cell, parent, pick_up(tour, cell, feet, keys), patch_of(feet), false};
    Visits *visits = &tour->visits[cell];
    if (keyrings_have(visits->patches[spot.patch], spot.keys)) return false;
    visits->patches[spot.patch] |= keyrings_within(spot.keys);
    tour->keyrings |= keyrings_within(spot.keys);
    if (!visits->entered) visits->first_spot = tour->spot_count;
    if (keyring_opens(spot.keys, venue_lock(venue, cell)))
        visits->entered |= keyrings_within(spot.keys);
    if (tour->end == NO_SPOT && (venue_cell(venue, cell)->kind == CELL_EXIT ||
                                 is_among(tour->errand.havens, cell, spot.keys)))
        tour->end = tour->spot_count;
    tour->spots =
        arena_grow(tour->arena, tour->spots, tour->spot_count, &tour->spot_capacity, sizeof spot);
    tour->spots[tour->spot_count++] = spot;
    return true;
}

bool tour_wants(const Tour *tour, int cell, Keyring keys) {
    const Venue *venue = tour->venue;
    return cell != NO_CELL && !keyrings_have(tour->visits[cell].entered, keys) &&
           !venue->sites[cell].solid && !is_among(tour->errand.barred, cell, keys) &&
           keyring_opens(keys, venue_lock(venue, cell));
}

bool tour_has_pickup_left(const Tour *tour, const Spot *spot) {
    for (const FixtureLink *link = tour->venue->sites[spot->cell].pickups; link; link = link->next)
        if (is_worth_taking(tour, link->fixture, spot->keys) &&
            !keyrings_have(*taken(tour, link->fixture), spot->keys))
            return true;
    return false;
}

/* Walking */

/* Most walks are too plain to be worth the runner's time: nothing but a step could be in the way.
 */
static bool walk_between_middles(Tour *tour, const Spot *spot, int next) {
    const Venue *venue = tour->venue;
    Vec2 middle = venue_middle(venue, next);
    if (venue->sites[spot->cell].plain && venue->sites[next].plain) {
        Sill sill = venue_sill(venue, spot->cell, next,
                               vec2_lerp(venue_middle(venue, spot->cell), middle, 0.5f));
        float feet = max_float(sill.near, sill.far);
        return motion_can_step(sill.near, sill.far) &&
               motion_fits_under(venue_cell(venue, spot->cell), feet, VENUE_PLAYER.height) &&
               motion_fits_under(venue_cell(venue, next), feet, VENUE_PLAYER.height);
    }
    Runner runner = runner_at(venue, spot->feet, spot->keys);
    bool open = runner_walk(&runner, middle);
    tour->spare_ticks -= runner.ticks;
    return open;
}

/* Keys make no difference away from doors, so the answer is kept for the other keyrings. */
static bool can_walk_to_side(Tour *tour, const Spot *spot, int side, int next) {
    const Venue *venue = tour->venue;
    uint8_t *known = &tour->walks[spot->cell][side];
    if (*known != WALK_UNTRIED) return *known == WALK_OPEN;
    bool open = walk_between_middles(tour, spot, next);
    if (!venue_lock(venue, spot->cell) && !venue_lock(venue, next))
        *known = open ? WALK_OPEN : WALK_SHUT;
    return open;
}

bool tour_can_walk(Tour *tour, const Spot *from, const Spot *to) {
    if (from->patch == MIDDLE_PATCH && to->patch == MIDDLE_PATCH)
        for (int side = 0; side < SIDE_COUNT; side++)
            if (venue_beside(tour->venue, from->cell, venue_neighbours[side]) == to->cell)
                return can_walk_to_side(tour, from, side, to->cell);
    Runner runner = runner_at(tour->venue, from->feet, from->keys);
    return runner_walk(&runner, vec3_plan(to->feet));
}

static bool is_middle_new(const Tour *tour, int cell, Keyring keys) {
    return cell != NO_CELL && tour->venue->sites[cell].has_middle &&
           !keyrings_have(tour->visits[cell].patches[MIDDLE_PATCH], keys);
}

static void walk_toward(Tour *tour, int index, Vec2 target) {
    Spot spot = tour->spots[index];
    Runner runner = runner_at(tour->venue, spot.feet, spot.keys);
    runner_walk(&runner, target);
    tour->spare_ticks -= runner.ticks;
    tour_arrive(tour, index, runner.mover.position, spot.keys);
}

static void walk_to_sides(Tour *tour, int index) {
    const Venue *venue = tour->venue;
    Spot spot = tour->spots[index];
    for (int side = 0; side < SIDE_COUNT; side++) {
        int next = venue_beside(venue, spot.cell, venue_neighbours[side]);
        if (!is_middle_new(tour, next, spot.keys)) continue;
        Vec2 middle = venue_middle(venue, next);
        if (venue_cell(venue, next)->kind == CELL_EXIT)
            walk_toward(tour, index, middle);
        else if (can_walk_to_side(tour, &spot, side, next))
            tour_arrive(tour, index, ground_point(venue->level, middle), spot.keys);
    }
}

static void walk_on(Tour *tour, int index) {
    const Venue *venue = tour->venue;
    Spot spot = tour->spots[index];
    if (spot.patch == MIDDLE_PATCH)
        walk_to_sides(tour, index);
    else if (is_middle_new(tour, spot.cell, spot.keys))
        walk_toward(tour, index, venue_middle(venue, spot.cell));
    for (const FixtureLink *link = venue->sites[spot.cell].pickups; link; link = link->next) {
        const Fixture *pickup = link->fixture;
        if (!is_worth_taking(tour, pickup, spot.keys)) continue;
        walk_toward(tour, index, vec3_plan(pickup->position));
        if (pickup->delivery.kind == DELIVERY_HAND_OVER)
            walk_toward(tour, index, vec3_plan(pickup->delivery.crane->position));
    }
}

/* Running */

static void forget(Tour *tour) {
    for (const Spot *spot = tour->spots; tour->spot_count > 0; spot++, tour->spot_count--)
        tour->visits[spot->cell] = (Visits){0};
    for (int index = 0; index < tour->venue->fixture_count; index++) tour->taken[index] = 0;
    tour->end = NO_SPOT;
    tour->keyrings = 0;
}

static Keyrings better_than(Keyring keys) {
    return keyrings_holding(keys) & (Keyrings)~keyrings_within(keys);
}

static bool is_outdone(const Tour *tour, const Spot *spot) {
    return tour->visits[spot->cell].patches[spot->patch] & better_than(spot->keys);
}

/* With the best keys first, so that the work need seldom be done again for the others. */
static void probe_with_best_keys(Tour *tour, int index) {
    if (!(tour->keyrings & better_than(tour->spots[index].keys))) probe_near(tour, index);
}

static void probe_with_lesser_keys(Tour *tour, int index) {
    const Spot *spot = &tour->spots[index];
    if (!spot->probed && !is_outdone(tour, spot)) probe_near(tour, index);
}

static void rummage(Tour *tour, int index) {
    if (tour->spare_ticks > 0 && !is_outdone(tour, &tour->spots[index])) probe_widely(tour, index);
}

void tour_run(Tour *tour, Vec3 feet, Keyring keys, Errand errand) {
    static void (*const efforts[])(Tour *, int) = {walk_on, probe_with_best_keys,
                                                   probe_with_lesser_keys, rummage};
    forget(tour);
    tour->errand = errand;
    tour_arrive(tour, NO_SPOT, feet, keys);
    int next[COUNT_OF(efforts)] = {0};
    for (int effort = 0; effort < COUNT_OF(efforts);) {
        if (errand.ends_early && tour->end != NO_SPOT) return;
        if (next[effort] == tour->spot_count) {
            effort++;
            continue;
        }
        int index = next[effort]++;
        if (venue_cell(tour->venue, tour->spots[index].cell)->kind != CELL_EXIT)
            efforts[effort](tour, index);
        effort = 0;
    }
}
