#include "world/check/search.h"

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

Search search_create(const Course *course, Arena *arena) {
    return (Search){course,
                    arena,
                    .visits = ARENA_NEW(arena, Visits, course->cell_count),
                    .taken = ARENA_NEW(arena, Keyrings, course->fixture_count),
                    .walks = arena_allocate(arena, (size_t)course->cell_count, SIDE_COUNT),
                    .spare_ticks = SPARE_TICKS};
}

/* Arriving */

static Keyrings *taken(const Search *search, const Fixture *pickup) {
    return &search->taken[pickup - search->course->fixtures];
}

static Keyring use_of(const Search *search, const Fixture *pickup) {
    return keyring_of(pickup->key) & search->course->locks & (Keyring)~search->errand.ignored;
}

static bool is_worth_taking(const Search *search, const Fixture *pickup, Keyring keys) {
    return use_of(search, pickup) & ~keys ||
           (!search->errand.ends_early && !*taken(search, pickup));
}

static Keyring pick_up(Search *search, int cell, Vec3 feet, Keyring keys) {
    for (const FixtureLink *link = search->course->sites[cell].pickups; link; link = link->next) {
        const Fixture *pickup = link->fixture;
        if (!is_worth_taking(search, pickup, keys) ||
            !course_gives(search->course, pickup, feet, keys))
            continue;
        *taken(search, pickup) |= keyrings_within(keys);
        keys |= use_of(search, pickup);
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
static bool arrive(Search *search, int parent, Vec3 feet, Keyring keys) {
    const Course *course = search->course;
    int cell = course_cell_at(course, feet);
    if (is_among(search->errand.barred, cell, keys)) return false;
    Spot spot = {feet, cell, parent, pick_up(search, cell, feet, keys), patch_of(feet)};
    Visits *visits = &search->visits[cell];
    if (keyrings_have(visits->patches[spot.patch], spot.keys)) return false;
    visits->patches[spot.patch] |= keyrings_within(spot.keys);
    if (!visits->entered) visits->first_spot = search->spot_count;
    if (keyring_opens(spot.keys, course_lock(course, cell)))
        visits->entered |= keyrings_within(spot.keys);
    if (search->end == NO_SPOT && (course_cell(course, cell)->kind == CELL_EXIT ||
                                   is_among(search->errand.havens, cell, spot.keys)))
        search->end = search->spot_count;
    search->spots = arena_grow(search->arena, search->spots, search->spot_count,
                               &search->spot_capacity, sizeof spot);
    search->spots[search->spot_count++] = spot;
    return true;
}

/* Walking */

/* Keys make no difference away from doors, so the answer is kept for the other keyrings. */
static bool can_walk_to_side(Search *search, const Spot *spot, int side, int next) {
    const Course *course = search->course;
    uint8_t *known = &search->walks[spot->cell][side];
    if (*known != WALK_UNTRIED) return *known == WALK_OPEN;
    Runner runner = runner_at(course, spot->feet, spot->keys);
    bool open = runner_walk(&runner, course_middle(course, next));
    if (!course_lock(course, spot->cell) && !course_lock(course, next))
        *known = open ? WALK_OPEN : WALK_SHUT;
    return open;
}

bool search_can_walk(Search *search, const Spot *from, const Spot *to) {
    if (from->patch == MIDDLE_PATCH && to->patch == MIDDLE_PATCH)
        for (int side = 0; side < SIDE_COUNT; side++)
            if (course_beside(search->course, from->cell, course_neighbours[side]) == to->cell)
                return can_walk_to_side(search, from, side, to->cell);
    Runner runner = runner_at(search->course, from->feet, from->keys);
    return runner_walk(&runner, vec3_plan(to->feet));
}

static bool is_middle_new(const Search *search, int cell, Keyring keys) {
    return cell != NO_CELL && !search->course->sites[cell].solid &&
           !keyrings_have(search->visits[cell].patches[MIDDLE_PATCH], keys);
}

static void walk_toward(Search *search, int index, Vec2 target) {
    Spot spot = search->spots[index];
    Runner runner = runner_at(search->course, spot.feet, spot.keys);
    runner_walk(&runner, target);
    arrive(search, index, runner.mover.position, spot.keys);
}

static void walk_to_sides(Search *search, int index) {
    const Course *course = search->course;
    Spot spot = search->spots[index];
    for (int side = 0; side < SIDE_COUNT; side++) {
        int next = course_beside(course, spot.cell, course_neighbours[side]);
        if (!is_middle_new(search, next, spot.keys)) continue;
        Vec2 middle = course_middle(course, next);
        if (course_cell(course, next)->kind == CELL_EXIT)
            walk_toward(search, index, middle);
        else if (can_walk_to_side(search, &spot, side, next))
            arrive(search, index, vec3_at(middle, ground_height(course->level, middle)), spot.keys);
    }
}

static void walk_on(Search *search, int index) {
    const Course *course = search->course;
    Spot spot = search->spots[index];
    if (spot.patch == MIDDLE_PATCH)
        walk_to_sides(search, index);
    else if (is_middle_new(search, spot.cell, spot.keys))
        walk_toward(search, index, course_middle(course, spot.cell));
    for (const FixtureLink *link = course->sites[spot.cell].pickups; link; link = link->next) {
        const Fixture *pickup = link->fixture;
        if (!is_worth_taking(search, pickup, spot.keys)) continue;
        walk_toward(search, index, vec3_plan(pickup->position));
        if (pickup->delivery.kind == DELIVERY_HAND_OVER)
            walk_toward(search, index, vec3_plan(pickup->delivery.crane->position));
    }
}

/* Feeling and leaping */

/* Whether a cell is still to be entered, and low enough for feet that come no higher than this. */
static bool is_wanted(const Search *search, int cell, Keyring keys, float height) {
    const Course *course = search->course;
    return cell != NO_CELL && !keyrings_have(search->visits[cell].entered, keys) &&
           !course->sites[cell].solid && !is_among(search->errand.barred, cell, keys) &&
           keyring_opens(keys, course_lock(course, cell)) &&
           motion_can_step(height, ground_lowest(course_cell(course, cell)));
}

static bool has_pickup_left(const Search *search, const Spot *spot) {
    for (const FixtureLink *link = search->course->sites[spot->cell].pickups; link;
         link = link->next)
        if (is_worth_taking(search, link->fixture, spot->keys) &&
            !keyrings_have(*taken(search, link->fixture), spot->keys))
            return true;
    return false;
}

static bool is_near_the_unknown(const Search *search, const Spot *spot, int range) {
    float height = ground_highest(course_cell(search->course, spot->cell)) +
                   (float)(range - 1) * MOTION_STEEPEST_SLOPE;
    for (int row = -range; row <= range; row++)
        for (int column = -range; column <= range; column++)
            if (is_wanted(search, course_beside(search->course, spot->cell, (Offset){column, row}),
                          spot->keys, height))
                return true;
    return has_pickup_left(search, spot);
}

/* Returns the ticks that it took, as do the others below. */
static int feel_round(Search *search, int index) {
    Spot spot = search->spots[index];
    int ticks = 0;
    for (const Offset *way = course_neighbours; way < course_neighbours + NEIGHBOUR_COUNT; way++) {
        Vec2 push = vec2((float)way->column, (float)way->row);
        Runner runner = runner_at(search->course, spot.feet, spot.keys);
        for (int step = 0; step < FEELER_STEPS && !runner_has_left(&runner); step++) {
            const Vec3 *feet = &runner.mover.position;
            if (!runner_step(&runner, vec2_add(vec3_plan(*feet), push)) ||
                arrive(search, index, *feet, spot.keys))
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
static int leap_at(Search *search, int index, int cell) {
    Spot spot = search->spots[index];
    Vec2 middle = course_middle(search->course, cell);
    Vec2 back = vec2_subtract(vec3_plan(spot.feet), middle);
    const float edge = 0.5f - LANDING_INSET;
    const Vec2 aims[] = {middle, vec2_add(middle, vec2(clamp_float(back.x, -edge, edge),
                                                       clamp_float(back.y, -edge, edge)))};
    int ticks = 0;
    for (int aim = 0; aim < COUNT_OF(aims); aim++) {
        Runner runner = runner_at(search->course, spot.feet, spot.keys);
        runner_dash(&runner, aims[aim]);
        ticks += runner.ticks;
        bool landed = course_cell_at(search->course, runner.mover.position) == cell;
        if (landed && arrive(search, index, runner.mover.position, spot.keys)) break;
    }
    return ticks;
}

static float gap_to(Offset offset) {
    return vec2_length(vec2(max_float(fabsf((float)offset.column) - 1, 0),
                            max_float(fabsf((float)offset.row) - 1, 0)));
}

static int leap_round(Search *search, int index) {
    const Course *course = search->course;
    Spot spot = search->spots[index];
    if (!is_at_a_drop(course, spot.cell)) return 0;
    float height = ground_highest(course_cell(course, spot.cell));
    int range = min_int(1 + (int)leap_length(height - course->lowest), LONGEST_LEAP), ticks = 0;
    for (Offset offset = {.row = -range}; offset.row <= range; offset.row++)
        for (offset.column = -range; offset.column <= range; offset.column++) {
            int cell = course_beside(course, spot.cell, offset);
            if (!is_wanted(search, cell, spot.keys, height) ||
                gap_to(offset) > leap_length(height - ground_lowest(course_cell(course, cell))))
                continue;
            ticks += leap_at(search, index, cell);
        }
    return ticks;
}

static bool is_outdone(const Search *search, const Spot *spot) {
    Keyrings better = keyrings_holding(spot->keys) & (Keyrings)~keyrings_within(spot->keys);
    return search->visits[spot->cell].patches[spot->patch] & better;
}

static void feel_on(Search *search, int index) {
    Spot spot = search->spots[index];
    if (is_outdone(search, &spot)) return;
    if (is_near_the_unknown(search, &spot, 1)) feel_round(search, index);
    if (spot.patch == MIDDLE_PATCH) leap_round(search, index);
}

static void rummage(Search *search, int index) {
    Spot spot = search->spots[index];
    if (search->spare_ticks <= 0 || is_outdone(search, &spot)) return;
    int ticks = leap_round(search, index);
    if (ticks > 0 || is_near_the_unknown(search, &spot, WIDER_LOOK))
        ticks += feel_round(search, index);
    search->spare_ticks -= ticks;
}

/* Running */

static void forget(Search *search) {
    for (const Spot *spot = search->spots; search->spot_count > 0; spot++, search->spot_count--)
        search->visits[spot->cell] = (Visits){0};
    for (int index = 0; index < search->course->fixture_count; index++) search->taken[index] = 0;
    search->end = NO_SPOT;
}

void search_run(Search *search, Vec3 feet, Keyring keys, Errand errand) {
    static void (*const moves[EFFORT_COUNT])(Search *, int) = {walk_on, feel_on, rummage};
    forget(search);
    search->errand = errand;
    arrive(search, NO_SPOT, feet, keys);
    int next[EFFORT_COUNT] = {0};
    for (Effort effort = EFFORT_WALK; effort < EFFORT_COUNT;) {
        if (errand.ends_early && search->end != NO_SPOT) return;
        if (next[effort] == search->spot_count) {
            effort++;
            continue;
        }
        int index = next[effort]++;
        if (course_cell(search->course, search->spots[index].cell)->kind != CELL_EXIT)
            moves[effort](search, index);
        effort = EFFORT_WALK;
    }
}
