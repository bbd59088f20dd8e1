#include "world/check/tour.h"

#include "world/ground.h"

#define AT_THE_MIDDLE 2e-3f
#define LANDING_INSET 0.1f
#define TAKE_OFF_SPARE 0.2f /* the part of a leap that the first and last ticks add */
enum { FEELER_STEPS = 7, LONGEST_LEAP = 8, WIDER_LOOK = 2, SPARE_TICKS = 60000 };
enum { WALK_UNTRIED, WALK_OPEN, WALK_SHUT };
typedef enum { EFFORT_WALK, EFFORT_FEEL, EFFORT_RUMMAGE, EFFORT_COUNT } Effort;

Keyrings keyrings_within(Keyring keys) {
    static const Keyrings within[KEYRING_COUNT] = {0x01, 0x03, 0x05, 0x0f, 0x11, 0x33, 0x55, 0xff};
    return within[keys];
}

Keyrings keyrings_holding(Keyring keys) {
    static const Keyrings holding[KEYRING_COUNT] = {0xff, 0xaa, 0xcc, 0x88, 0xf0, 0xa0, 0xc0, 0x80};
    return holding[keys];
}

Tour tour_create(const Course *course, Arena *arena) {
    return (Tour){course,
                  arena,
                  .visits = ARENA_NEW(arena, Visits, course->cell_count),
                  .taken = ARENA_NEW(arena, Keyrings, course->fixture_count),
                  .walks = arena_allocate(arena, (size_t)course->cell_count, SIDE_COUNT),
                  .spare_ticks = SPARE_TICKS};
}

/* Arriving */

static Keyrings *taken(const Tour *tour, const Fixture *pickup) {
    return &tour->taken[pickup - tour->course->fixtures];
}

static Keyring use_of(const Tour *tour, const Fixture *pickup) {
    return keyring_of(pickup->key) & tour->course->locks & (Keyring)~tour->errand.ignored;
}

static bool is_worth_taking(const Tour *tour, const Fixture *pickup, Keyring keys) {
    return use_of(tour, pickup) & ~keys || (!tour->errand.ends_early && !*taken(tour, pickup));
}

static Keyring pick_up(Tour *tour, int cell, Vec3 feet, Keyring keys) {
    for (const FixtureLink *link = tour->course->sites[cell].pickups; link; link = link->next) {
        const Fixture *pickup = link->fixture;
        if (!is_worth_taking(tour, pickup, keys) || !course_gives(tour->course, pickup, feet, keys))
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

/* True if that made a new spot. The near half of a locked doorway does not count as entered. */
static bool arrive(Tour *tour, int parent, Vec3 feet, Keyring keys) {
    const Course *course = tour->course;
    int cell = course_cell_at(course, feet);
    if (is_among(tour->errand.barred, cell, keys)) return false;
    Spot spot = {feet, cell, parent, pick_up(tour, cell, feet, keys), patch_of(feet)};
    Visits *visits = &tour->visits[cell];
    if (keyrings_have(visits->patches[spot.patch], spot.keys)) return false;
    visits->patches[spot.patch] |= keyrings_within(spot.keys);
    if (!visits->entered) visits->first_spot = tour->spot_count;
    if (keyring_opens(spot.keys, course_lock(course, cell)))
        visits->entered |= keyrings_within(spot.keys);
    if (tour->end == NO_SPOT && (course_cell(course, cell)->kind == CELL_EXIT ||
                                 is_among(tour->errand.havens, cell, spot.keys)))
        tour->end = tour->spot_count;
    tour->spots =
        arena_grow(tour->arena, tour->spots, tour->spot_count, &tour->spot_capacity, sizeof spot);
    tour->spots[tour->spot_count++] = spot;
    return true;
}

/* Walking */

/* Keys make no difference away from doors, so the answer is kept for the other keyrings. */
static bool can_walk_to_side(Tour *tour, const Spot *spot, int side, int next) {
    const Course *course = tour->course;
    uint8_t *known = &tour->walks[spot->cell][side];
    if (*known != WALK_UNTRIED) return *known == WALK_OPEN;
    Runner runner = runner_at(course, spot->feet, spot->keys);
    bool open = runner_walk(&runner, course_middle(course, next));
    if (!course_lock(course, spot->cell) && !course_lock(course, next))
        *known = open ? WALK_OPEN : WALK_SHUT;
    return open;
}

bool tour_can_walk(Tour *tour, const Spot *from, const Spot *to) {
    if (from->patch == MIDDLE_PATCH && to->patch == MIDDLE_PATCH)
        for (int side = 0; side < SIDE_COUNT; side++)
            if (course_beside(tour->course, from->cell, course_neighbours[side]) == to->cell)
                return can_walk_to_side(tour, from, side, to->cell);
    Runner runner = runner_at(tour->course, from->feet, from->keys);
    return runner_walk(&runner, vec3_plan(to->feet));
}

static bool is_middle_new(const Tour *tour, int cell, Keyring keys) {
    return cell != NO_CELL && !tour->course->sites[cell].solid &&
           !keyrings_have(tour->visits[cell].patches[MIDDLE_PATCH], keys);
}

static void walk_toward(Tour *tour, int index, Vec2 target) {
    Spot spot = tour->spots[index];
    Runner runner = runner_at(tour->course, spot.feet, spot.keys);
    runner_walk(&runner, target);
    arrive(tour, index, runner.mover.position, spot.keys);
}

static void walk_to_sides(Tour *tour, int index) {
    const Course *course = tour->course;
    Spot spot = tour->spots[index];
    for (int side = 0; side < SIDE_COUNT; side++) {
        int next = course_beside(course, spot.cell, course_neighbours[side]);
        if (!is_middle_new(tour, next, spot.keys)) continue;
        Vec2 middle = course_middle(course, next);
        if (course_cell(course, next)->kind == CELL_EXIT)
            walk_toward(tour, index, middle);
        else if (can_walk_to_side(tour, &spot, side, next))
            arrive(tour, index, vec3_at(middle, ground_height(course->level, middle)), spot.keys);
    }
}

static void walk_on(Tour *tour, int index) {
    const Course *course = tour->course;
    Spot spot = tour->spots[index];
    if (spot.patch == MIDDLE_PATCH)
        walk_to_sides(tour, index);
    else if (is_middle_new(tour, spot.cell, spot.keys))
        walk_toward(tour, index, course_middle(course, spot.cell));
    for (const FixtureLink *link = course->sites[spot.cell].pickups; link; link = link->next) {
        const Fixture *pickup = link->fixture;
        if (!is_worth_taking(tour, pickup, spot.keys)) continue;
        walk_toward(tour, index, vec3_plan(pickup->position));
        if (pickup->delivery.kind == DELIVERY_HAND_OVER)
            walk_toward(tour, index, vec3_plan(pickup->delivery.crane->position));
    }
}

/* Feeling and leaping */

/* Whether a cell is still to be entered, and low enough for feet that come no higher than this. */
static bool is_wanted(const Tour *tour, int cell, Keyring keys, float height) {
    const Course *course = tour->course;
    return cell != NO_CELL && !keyrings_have(tour->visits[cell].entered, keys) &&
           !course->sites[cell].solid && !is_among(tour->errand.barred, cell, keys) &&
           keyring_opens(keys, course_lock(course, cell)) &&
           motion_can_step(height, ground_lowest(course_cell(course, cell)));
}

static bool has_pickup_left(const Tour *tour, const Spot *spot) {
    for (const FixtureLink *link = tour->course->sites[spot->cell].pickups; link; link = link->next)
        if (is_worth_taking(tour, link->fixture, spot->keys) &&
            !keyrings_have(*taken(tour, link->fixture), spot->keys))
            return true;
    return false;
}

static bool is_near_the_unknown(const Tour *tour, const Spot *spot, int range) {
    float height = ground_highest(course_cell(tour->course, spot->cell)) +
                   (float)(range - 1) * MOTION_STEEPEST_SLOPE;
    for (int row = -range; row <= range; row++)
        for (int column = -range; column <= range; column++)
            if (is_wanted(tour, course_beside(tour->course, spot->cell, (Offset){column, row}),
                          spot->keys, height))
                return true;
    return has_pickup_left(tour, spot);
}

/* Returns the ticks that it took, as do the others below. */
static int feel_round(Tour *tour, int index) {
    Spot spot = tour->spots[index];
    int ticks = 0;
    for (const Offset *way = course_neighbours; way < course_neighbours + NEIGHBOUR_COUNT; way++) {
        Vec2 push = vec2((float)way->column, (float)way->row);
        Runner runner = runner_at(tour->course, spot.feet, spot.keys);
        for (int step = 0; step < FEELER_STEPS && !runner_has_left(&runner); step++) {
            const Vec3 *feet = &runner.mover.position;
            if (!runner_step(&runner, vec2_add(vec3_plan(*feet), push)) ||
                arrive(tour, index, *feet, spot.keys))
                break;
        }
        ticks += runner.ticks;
    }
    return ticks;
}

static bool is_at_a_drop(const Course *course, int cell) {
    float height = ground_highest(course_cell(course, cell));
    for (int side = 0; side < SIDE_COUNT; side++) {
        int next = course_beside(course, cell, course_neighbours[side]);
        if (next != NO_CELL && !course->sites[next].solid &&
            !motion_can_step(ground_lowest(course_cell(course, next)), height))
            return true;
    }
    return false;
}

/* How far a running player flies before falling too low to step up onto ground `drop` below. */
static float leap_length(float drop) {
    float seconds = sqrtf(2 * max_float(drop + MOTION_HIGHEST_STEP, 0) / MOTION_GRAVITY);
    return COURSE_RUN_SPEED * seconds + TAKE_OFF_SPARE;
}

/* At the cell's middle, and failing that at its nearest part. */
static int leap_at(Tour *tour, int index, int cell) {
    Spot spot = tour->spots[index];
    Vec2 middle = course_middle(tour->course, cell);
    Vec2 back = vec2_subtract(vec3_plan(spot.feet), middle);
    const float edge = 0.5f - LANDING_INSET;
    const Vec2 aims[] = {middle, vec2_add(middle, vec2(clamp_float(back.x, -edge, edge),
                                                       clamp_float(back.y, -edge, edge)))};
    int ticks = 0;
    for (int aim = 0; aim < COUNT_OF(aims); aim++) {
        Runner runner = runner_at(tour->course, spot.feet, spot.keys);
        runner_dash(&runner, aims[aim]);
        ticks += runner.ticks;
        bool landed = course_cell_at(tour->course, runner.mover.position) == cell;
        if (landed && arrive(tour, index, runner.mover.position, spot.keys)) break;
    }
    return ticks;
}

static float gap_to(Offset offset) {
    return vec2_length(vec2(max_float(fabsf((float)offset.column) - 1, 0),
                            max_float(fabsf((float)offset.row) - 1, 0)));
}

static int leap_round(Tour *tour, int index) {
    const Course *course = tour->course;
    Spot spot = tour->spots[index];
    if (!is_at_a_drop(course, spot.cell)) return 0;
    float height = ground_highest(course_cell(course, spot.cell));
    int range = min_int(1 + (int)leap_length(height - course->lowest), LONGEST_LEAP), ticks = 0;
    for (Offset offset = {.row = -range}; offset.row <= range; offset.row++)
        for (offset.column = -range; offset.column <= range; offset.column++) {
            int cell = course_beside(course, spot.cell, offset);
            if (!is_wanted(tour, cell, spot.keys, height) ||
                gap_to(offset) > leap_length(height - ground_lowest(course_cell(course, cell))))
                continue;
            ticks += leap_at(tour, index, cell);
        }
    return ticks;
}

static bool is_outdone(const Tour *tour, const Spot *spot) {
    Keyrings better = keyrings_holding(spot->keys) & (Keyrings)~keyrings_within(spot->keys);
    return tour->visits[spot->cell].patches[spot->patch] & better;
}

static void feel_on(Tour *tour, int index) {
    Spot spot = tour->spots[index];
    if (is_outdone(tour, &spot)) return;
    if (is_near_the_unknown(tour, &spot, 1)) feel_round(tour, index);
    if (spot.patch == MIDDLE_PATCH) leap_round(tour, index);
}

static void rummage(Tour *tour, int index) {
    Spot spot = tour->spots[index];
    if (tour->spare_ticks <= 0 || is_outdone(tour, &spot)) return;
    int ticks = leap_round(tour, index);
    if (ticks > 0 || is_near_the_unknown(tour, &spot, WIDER_LOOK)) ticks += feel_round(tour, index);
    tour->spare_ticks -= ticks;
}

/* Running */

static void forget(Tour *tour) {
    for (const Spot *spot = tour->spots; tour->spot_count > 0; spot++, tour->spot_count--)
        tour->visits[spot->cell] = (Visits){0};
    for (int index = 0; index < tour->course->fixture_count; index++) tour->taken[index] = 0;
    tour->end = NO_SPOT;
}

void tour_run(Tour *tour, Vec3 feet, Keyring keys, Errand errand) {
    static void (*const moves[EFFORT_COUNT])(Tour *, int) = {walk_on, feel_on, rummage};
    forget(tour);
    tour->errand = errand;
    arrive(tour, NO_SPOT, feet, keys);
    int next[EFFORT_COUNT] = {0};
    for (Effort effort = EFFORT_WALK; effort < EFFORT_COUNT;) {
        if (errand.ends_early && tour->end != NO_SPOT) return;
        if (next[effort] == tour->spot_count) {
            effort++;
            continue;
        }
        int index = next[effort]++;
        if (course_cell(tour->course, tour->spots[index].cell)->kind != CELL_EXIT)
            moves[effort](tour, index);
        effort = EFFORT_WALK;
    }
}
