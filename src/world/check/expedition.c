#include "world/check/expedition.h"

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

Expedition expedition_create(const Venue *venue, int spare_ticks, Arena *arena) {
    return (Expedition){venue,
                        arena,
                        .visits = ARENA_NEW(arena, Visits, venue->cell_count),
                        .door_openings = ARENA_NEW(arena, float, venue->level->door_count),
                        .taken = ARENA_NEW(arena, Keyrings, venue->fixture_count),
                        .walks = arena_allocate(arena, (size_t)venue->cell_count, SIDE_COUNT),
                        .trips = ARENA_NEW(arena, Spot, venue->fixture_count),
                        .spare_ticks = spare_ticks};
}

/* Arriving */

static Keyrings *taken(const Expedition *expedition, const Fixture *pickup) {
    return &expedition->taken[pickup - expedition->venue->fixtures];
}

static Keyring use_of(const Expedition *expedition, const Fixture *pickup) {
    return keyring_of(pickup->key) & expedition->venue->locks &
           (Keyring)~expedition->errand.ignored;
}

static bool is_worth_taking(const Expedition *expedition, const Fixture *pickup, Keyring keys) {
    return use_of(expedition, pickup) & ~keys ||
           (!expedition->errand.ends_early && !*taken(expedition, pickup));
}

static Keyring pick_up(Expedition *expedition, int cell, Vec3 feet, Keyring keys) {
    for (const FixtureLink *link = expedition->venue->sites[cell].pickups; link;
         link = link->next) {
        const Fixture *pickup = link->fixture;
        if (!is_worth_taking(expedition, pickup, keys) ||
            !venue_gives(expedition->venue, pickup, feet, keys))
            continue;
        *taken(expedition, pickup) |= keyrings_within(keys);
        keys |= use_of(expedition, pickup);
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
    if (!lift || !lift_is_nearer_far_end(lift, spot->feet.z)) return spot->patch;
    return spot->patch == MIDDLE_PATCH ? FAR_MIDDLE_PATCH : FAR_PATCH;
}

static bool outstays_a_lift(const Expedition *expedition, int parent, int cell) {
    int ride = works_ride(expedition->venue, cell), cells = 1;
    for (; ride != NO_DEED && parent != NO_SPOT; parent = expedition->spots[parent].parent) {
        if (works_ride(expedition->venue, expedition->spots[parent].cell) != ride) break;
        cells += expedition->spots[parent].cell != cell;
        cell = expedition->spots[parent].cell;
    }
    return cells > LIFT_CELLS_RUN_OVER;
}

/* Whether a move would set ground moving, which ends what this expedition can tell. */
static bool disturbs_works(Expedition *expedition, Spot spot) {
    const Venue *venue = expedition->venue;
    if (!venue->works || spot.parent == NO_SPOT) return false;
    for (int index = 0; index < venue->works->tripwire_count; index++) {
        const Fixture *wire = venue->works->tripwires[index];
        if (!works_trips(venue, wire, expedition->spots[spot.parent].feet, spot.feet, spot.keys))
            continue;
        Spot *trip = &expedition->trips[wire - venue->fixtures];
        if (trip->parent == NO_SPOT) *trip = spot;
        return true;
    }
    return outstays_a_lift(expedition, spot.parent, spot.cell);
}

static bool is_barred(const Expedition *expedition, int cell, Keyring keys) {
    return is_among(expedition->errand.barred, cell, keys) ||
           (expedition->errand.shuns_harm && venue_cell(expedition->venue, cell)->harm > 0);
}

static void add_spot(Expedition *expedition, Spot spot) {
    expedition->spots = arena_grow(expedition->arena, expedition->spots, expedition->spot_count,
                                   &expedition->spot_capacity, sizeof spot);
    expedition->spots[expedition->spot_count++] = spot;
}

static void enter(Expedition *expedition, int cell, Keyrings keyrings) {
    const Cell *door = venue_cell(expedition->venue, cell);
    expedition->visits[cell].entered |= keyrings;
    if (keyrings && door->kind == CELL_DOOR) expedition->door_openings[door->door] = 1;
}

/* The near half of a locked doorway does not count as entered. */
bool expedition_arrive(Expedition *expedition, int parent, Vec3 feet, Keyring keys) {
    const Venue *venue = expedition->venue;
    int cell = venue_cell_at(venue, feet);
    if (is_barred(expedition, cell, keys) ||
        disturbs_works(expedition, (Spot){feet, cell, parent, .keys = keys}))
        return false;
    Spot spot = {feet, cell, parent, pick_up(expedition, cell, feet, keys), patch_of(feet), false};
    Visits *visits = &expedition->visits[cell];
    Keyrings *patch = &visits->patches[slot_of(venue, &spot)];
    if (keyrings_have(*patch, spot.keys)) return false;
    *patch |= keyrings_within(spot.keys);
    expedition->keyrings |= keyrings_within(spot.keys);
    if (!visits->entered) visits->first_spot = expedition->spot_count;
    if (venue_admits(venue, cell, spot.keys)) enter(expedition, cell, keyrings_within(spot.keys));
    if (expedition->end == NO_SPOT && (venue_cell(venue, cell)->kind == CELL_EXIT ||
                                       is_among(expedition->errand.havens, cell, spot.keys)))
        expedition->end = expedition->spot_count;
    add_spot(expedition, spot);
    return true;
}

static int first_spot_in(const Expedition *expedition, int cell) {
    return expedition_entered(expedition, cell) ? expedition->visits[cell].first_spot : NO_SPOT;
}

void expedition_absorb(Expedition *whole, const Expedition *part) {
    for (int index = 0; index < part->spot_count; index++) {
        Spot spot = part->spots[index];
        Visits *visits = &whole->visits[spot.cell];
        Keyrings news = part->visits[spot.cell].entered & keyrings_within(spot.keys);
        if (whole->spot_count > 0 && !(news & ~visits->entered)) continue;
        if (spot.parent != NO_SPOT)
            spot.parent = first_spot_in(whole, part->spots[spot.parent].cell);
        if (!visits->entered) visits->first_spot = whole->spot_count;
        enter(whole, spot.cell, news);
        add_spot(whole, spot);
    }
    for (int index = 0; index < whole->venue->fixture_count; index++)
        whole->taken[index] |= part->taken[index];
}

bool expedition_wants(const Expedition *expedition, int cell, Keyring keys) {
    const Venue *venue = expedition->venue;
    return cell != NO_CELL && !keyrings_have(expedition->visits[cell].entered, keys) &&
           !venue->sites[cell].solid && !is_barred(expedition, cell, keys) &&
           venue_admits(venue, cell, keys);
}

bool expedition_has_pickup_left(const Expedition *expedition, const Spot *spot) {
    for (const FixtureLink *link = expedition->venue->sites[spot->cell].pickups; link;
         link = link->next)
        if (is_worth_taking(expedition, link->fixture, spot->keys) &&
            !keyrings_have(*taken(expedition, link->fixture), spot->keys))
            return true;
    return false;
}

/* Walking */

/* Most walks are too plain to be worth the runner's time: nothing but a step could be in the way.
 */
static bool walk_between_middles(Expedition *expedition, const Spot *spot, int next) {
    const Venue *venue = expedition->venue;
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
    expedition->spare_ticks -= runner.ticks;
    return open;
}

/* Away from doors and lifts nothing changes, so the answer is kept. */
static bool can_walk_to_side(Expedition *expedition, const Spot *spot, int side, int next) {
    const Venue *venue = expedition->venue;
    uint8_t *known = &expedition->walks[spot->cell][side];
    if (*known != WALK_UNTRIED) return *known == WALK_OPEN;
    bool open = walk_between_middles(expedition, spot, next);
    if (venue_is_fixed(venue, spot->cell) && venue_is_fixed(venue, next))
        *known = open ? WALK_OPEN : WALK_SHUT;
    return open;
}

bool expedition_can_walk(Expedition *expedition, const Spot *from, const Spot *to) {
    if (from->patch == MIDDLE_PATCH && to->patch == MIDDLE_PATCH)
        for (int side = 0; side < SIDE_COUNT; side++)
            if (venue_beside(expedition->venue, from->cell, venue_neighbours[side]) == to->cell)
                return can_walk_to_side(expedition, from, side, to->cell);
    Runner runner = runner_at(expedition->venue, from->feet, from->keys);
    return runner_walk(&runner, vec3_plan(to->feet));
}

static bool is_middle_new(const Expedition *expedition, int cell, Keyring keys) {
    return cell != NO_CELL && expedition->venue->sites[cell].has_middle &&
           !keyrings_have(expedition->visits[cell].patches[MIDDLE_PATCH], keys);
}

static void walk_toward(Expedition *expedition, int index, Vec2 target) {
    Spot spot = expedition->spots[index];
    Runner runner = runner_at(expedition->venue, spot.feet, spot.keys);
    runner_walk(&runner, target);
    expedition->spare_ticks -= runner.ticks;
    expedition_arrive(expedition, index, runner.mover.position, spot.keys);
}

static void walk_to_sides(Expedition *expedition, int index) {
    const Venue *venue = expedition->venue;
    Spot spot = expedition->spots[index];
    for (int side = 0; side < SIDE_COUNT; side++) {
        int next = venue_beside(venue, spot.cell, venue_neighbours[side]);
        if (!is_middle_new(expedition, next, spot.keys)) continue;
        Vec2 middle = venue_middle(venue, next);
        if (venue_cell(venue, next)->kind == CELL_EXIT)
            walk_toward(expedition, index, middle);
        else if (can_walk_to_side(expedition, &spot, side, next))
            expedition_arrive(expedition, index, ground_point(venue->level, middle), spot.keys);
    }
}

/* A rider may step off on to a floor that the lift only passes. */
static void alight(Expedition *expedition, int index, const Lift *lift, int next) {
    const Venue *venue = expedition->venue;
    Spot spot = expedition->spots[index];
    if (!expedition_wants(expedition, next, spot.keys) || venue_cell(venue, next)->lift) return;
    float height = ground_lowest(venue_cell(venue, next));
    if (height <= lift_lowest(lift) || height >= lift_highest(lift)) return;
    Runner runner = runner_at(venue, vec3_at(vec3_plan(spot.feet), height), spot.keys);
    lift_set_height(venue->works->ground, lift, height);
    runner_walk(&runner, venue_middle(venue, next));
    if (venue_cell_at(venue, runner.mover.position) == next)
        expedition_arrive(expedition, index, runner.mover.position, spot.keys);
}

static void ride(Expedition *expedition, int index) {
    const Venue *venue = expedition->venue;
    Spot spot = expedition->spots[index];
    const Lift *lift = works_shuttle(venue, spot.cell);
    if (!lift) return;
    for (int side = 0; side < SIDE_COUNT; side++)
        alight(expedition, index, lift, venue_beside(venue, spot.cell, venue_neighbours[side]));
    spot.feet.z = slot_of(venue, &spot) == spot.patch ? lift->to : lift->from;
    works_call_lifts(venue, spot.feet);
    expedition_arrive(expedition, index, spot.feet, spot.keys);
}

static void walk_on(Expedition *expedition, int index) {
    const Venue *venue = expedition->venue;
    Spot spot = expedition->spots[index];
    if (spot.patch == MIDDLE_PATCH)
        walk_to_sides(expedition, index);
    else if (is_middle_new(expedition, spot.cell, spot.keys))
        walk_toward(expedition, index, venue_middle(venue, spot.cell));
    for (const FixtureLink *link = venue->sites[spot.cell].pickups; link; link = link->next) {
        const Fixture *pickup = link->fixture;
        if (!is_worth_taking(expedition, pickup, spot.keys)) continue;
        walk_toward(expedition, index, vec3_plan(pickup->position));
        if (pickup->delivery.kind == DELIVERY_HAND_OVER)
            walk_toward(expedition, index, vec3_plan(pickup->delivery.crane->position));
    }
    ride(expedition, index);
}

/* Running */

static void forget(Expedition *expedition) {
    for (const Spot *spot = expedition->spots; expedition->spot_count > 0;
         spot++, expedition->spot_count--)
        expedition->visits[spot->cell] = (Visits){0};
    for (int index = 0; index < expedition->venue->fixture_count; index++) {
        expedition->taken[index] = 0;
        expedition->trips[index].parent = NO_SPOT;
    }
    for (int door = 0; door < expedition->venue->level->door_count; door++)
        expedition->door_openings[door] = 0;
    expedition->end = NO_SPOT;
    expedition->keyrings = 0;
}

static Keyrings better_than(Keyring keys) {
    return keyrings_holding(keys) & (Keyrings)~keyrings_within(keys);
}

static bool is_outdone(const Expedition *expedition, const Spot *spot) {
    return expedition->visits[spot->cell].patches[spot->patch] & better_than(spot->keys);
}

/* With the best keys first, so that the work need seldom be done again for the others. */
static void probe_with_best_keys(Expedition *expedition, int index) {
    if (!(expedition->keyrings & better_than(expedition->spots[index].keys)))
        probe_near(expedition, index);
}

static void probe_with_lesser_keys(Expedition *expedition, int index) {
    const Spot *spot = &expedition->spots[index];
    if (!spot->probed && !is_outdone(expedition, spot)) probe_near(expedition, index);
}

static void rummage(Expedition *expedition, int index) {
    if (expedition->spare_ticks > 0 && !is_outdone(expedition, &expedition->spots[index]))
        probe_widely(expedition, index);
}

void expedition_run(Expedition *expedition, Vec3 feet, Keyring keys, Errand errand) {
    static void (*const efforts[])(Expedition *, int) = {walk_on, probe_with_best_keys,
                                                         probe_with_lesser_keys, rummage};
    forget(expedition);
    expedition->errand = errand;
    works_call_lifts(expedition->venue, feet);
    expedition_arrive(expedition, NO_SPOT, feet, keys);
    int next[COUNT_OF(efforts)] = {0};
    for (int effort = 0; effort < COUNT_OF(efforts);) {
        if (errand.ends_early && expedition->end != NO_SPOT) return;
        if (next[effort] == expedition->spot_count) {
            effort++;
            continue;
        }
        int index = next[effort]++;
        works_call_lifts(expedition->venue, expedition->spots[index].feet);
        if (venue_cell(expedition->venue, expedition->spots[index].cell)->kind != CELL_EXIT)
            efforts[effort](expedition, index);
        effort = 0;
    }
}
