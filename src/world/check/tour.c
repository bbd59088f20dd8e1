#include "world/check/tour.h"

#include "world/check/probe.h"
#include "world/check/works.h"
#include "world/ground.h"
#include "world/lift.h"

#define AT_THE_MIDDLE 2e-3f
enum { WALK_UNTRIED, WALK_OPEN, WALK_SHUT };
enum { LIFT_CELLS_RUN_OVER = 2 }; /* before one that moves when stepped on sets off */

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
                  .trips = ARENA_NEW(arena, Spot, venue->fixture_count),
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

static int slot_of(const Venue *venue, const Spot *spot) {
    const Lift *lift = works_shuttle(venue, spot->cell);
    if (!lift || fabsf(spot->feet.z - lift->from) <= fabsf(spot->feet.z - lift->to))
        return spot->patch;
    return spot->patch == MIDDLE_PATCH ? FAR_MIDDLE_PATCH : FAR_PATCH;
}

static bool outstays_a_lift(const Tour *tour, int parent, int cell) {
    int ride = works_ride(tour->venue, cell), cells = 1;
    for (; ride != NO_DEED && parent != NO_SPOT; parent = tour->spots[parent].parent) {
        if (works_ride(tour->venue, tour->spots[parent].cell) != ride) break;
        cells += tour->spots[parent].cell != cell;
        cell = tour->spots[parent].cell;
    }
    return cells > LIFT_CELLS_RUN_OVER;
}

/* Whether a move would set ground moving, which ends what this tour can tell. */
static bool disturbs_works(Tour *tour, Spot spot) {
    const Venue *venue = tour->venue;
    if (!venue->works || spot.parent == NO_SPOT) return false;
    for (int index = 0; index < venue->works->tripwire_count; index++) {
        const Fixture *wire = venue->works->tripwires[index];
        if (!works_trips(venue, wire, tour->spots[spot.parent].feet, spot.feet, spot.keys))
            continue;
        Spot *trip = &tour->trips[wire - venue->fixtures];
        if (trip->parent == NO_SPOT) *trip = spot;
        return true;
    }
    return outstays_a_lift(tour, spot.parent, spot.cell);
}

static bool is_barred(const Tour *tour, int cell, Keyring keys) {
    return is_among(tour->errand.barred, cell, keys) ||
           (tour->errand.shuns_harm && venue_cell(tour->venue, cell)->harm > 0);
}

static void add_spot(Tour *tour, Spot spot) {
    tour->spots =
        arena_grow(tour->arena, tour->spots, tour->spot_count, &tour->spot_capacity, sizeof spot);
    tour->spots[tour->spot_count++] = spot;
}

/* The near half of a locked doorway does not count as entered. */
bool tour_arrive(Tour *tour, int parent, Vec3 feet, Keyring keys) {
    const Venue *venue = tour->venue;
    int cell = venue_cell_at(venue, feet);
    if (is_barred(tour, cell, keys) ||
        disturbs_works(tour, (Spot){feet, cell, parent, .keys = keys}))
        return false;
    Spot spot = {feet, cell, parent, pick_up(tour, cell, feet, keys), patch_of(feet), false};
    Visits *visits = &tour->visits[cell];
    Keyrings *patch = &visits->patches[slot_of(venue, &spot)];
    if (keyrings_have(*patch, spot.keys)) return false;
    *patch |= keyrings_within(spot.keys);
    tour->keyrings |= keyrings_within(spot.keys);
    if (!visits->entered) visits->first_spot = tour->spot_count;
    if (venue_admits(venue, cell, spot.keys)) visits->entered |= keyrings_within(spot.keys);
    if (tour->end == NO_SPOT && (venue_cell(venue, cell)->kind == CELL_EXIT ||
                                 is_among(tour->errand.havens, cell, spot.keys)))
        tour->end = tour->spot_count;
    add_spot(tour, spot);
    return true;
}

static int first_spot_in(const Tour *tour, int cell) {
    return tour_entered(tour, cell) ? tour->visits[cell].first_spot : NO_SPOT;
}

void tour_absorb(Tour *whole, const Tour *part) {
    for (int index = 0; index < part->spot_count; index++) {
        Spot spot = part->spots[index];
        Visits *visits = &whole->visits[spot.cell];
        Keyrings news = part->visits[spot.cell].entered & keyrings_within(spot.keys);
        if (whole->spot_count > 0 && !(news & ~visits->entered)) continue;
        if (spot.parent != NO_SPOT)
            spot.parent = first_spot_in(whole, part->spots[spot.parent].cell);
        if (!visits->entered) visits->first_spot = whole->spot_count;
        visits->entered |= news;
        add_spot(whole, spot);
    }
    for (int index = 0; index < whole->venue->fixture_count; index++)
        whole->taken[index] |= part->taken[index];
}

bool tour_wants(const Tour *tour, int cell, Keyring keys) {
    const Venue *venue = tour->venue;
    return cell != NO_CELL && !keyrings_have(tour->visits[cell].entered, keys) &&
           !venue->sites[cell].solid && !is_barred(tour, cell, keys) &&
           venue_admits(venue, cell, keys);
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

/* Away from doors and lifts nothing changes, so the answer is kept. */
static bool can_walk_to_side(Tour *tour, const Spot *spot, int side, int next) {
    const Venue *venue = tour->venue;
    uint8_t *known = &tour->walks[spot->cell][side];
    if (*known != WALK_UNTRIED) return *known == WALK_OPEN;
    bool open = walk_between_middles(tour, spot, next);
    if (venue_is_fixed(venue, spot->cell) && venue_is_fixed(venue, next))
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

/* A rider may step off on to a floor that the lift only passes. */
static void alight(Tour *tour, int index, const Lift *lift, int next) {
    const Venue *venue = tour->venue;
    Spot spot = tour->spots[index];
    if (!tour_wants(tour, next, spot.keys) || venue_cell(venue, next)->lift) return;
    float height = ground_lowest(venue_cell(venue, next));
    if (height <= lift_lowest(lift) || height >= lift_highest(lift)) return;
    Runner runner = runner_at(venue, vec3_at(vec3_plan(spot.feet), height), spot.keys);
    lift_set_height(venue->works->ground, lift, height);
    runner_walk(&runner, venue_middle(venue, next));
    if (venue_cell_at(venue, runner.mover.position) == next)
        tour_arrive(tour, index, runner.mover.position, spot.keys);
}

static void ride(Tour *tour, int index) {
    const Venue *venue = tour->venue;
    Spot spot = tour->spots[index];
    const Lift *lift = works_shuttle(venue, spot.cell);
    if (!lift) return;
    for (int side = 0; side < SIDE_COUNT; side++)
        alight(tour, index, lift, venue_beside(venue, spot.cell, venue_neighbours[side]));
    spot.feet.z = slot_of(venue, &spot) == spot.patch ? lift->to : lift->from;
    works_call_lifts(venue, spot.feet);
    tour_arrive(tour, index, spot.feet, spot.keys);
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
    ride(tour, index);
}

/* Running */

static void forget(Tour *tour) {
    for (const Spot *spot = tour->spots; tour->spot_count > 0; spot++, tour->spot_count--)
        tour->visits[spot->cell] = (Visits){0};
    for (int index = 0; index < tour->venue->fixture_count; index++) {
        tour->taken[index] = 0;
        tour->trips[index].parent = NO_SPOT;
    }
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
    works_call_lifts(tour->venue, feet);
    tour_arrive(tour, NO_SPOT, feet, keys);
    int next[COUNT_OF(efforts)] = {0};
    for (int effort = 0; effort < COUNT_OF(efforts);) {
        if (errand.ends_early && tour->end != NO_SPOT) return;
        if (next[effort] == tour->spot_count) {
            effort++;
            continue;
        }
        int index = next[effort]++;
        works_call_lifts(tour->venue, tour->spots[index].feet);
        if (venue_cell(tour->venue, tour->spots[index].cell)->kind != CELL_EXIT)
            efforts[effort](tour, index);
        effort = 0;
    }
}
