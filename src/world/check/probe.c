#include "world/check/probe.h"

#include "world/check/works.h"
#include "world/ground.h"

#define LANDING_INSET 0.1f
#define TAKE_OFF_SPARE 0.2f /* the part of a leap that the first and last ticks add */
enum { FEELER_STEPS = 7, LONGEST_LEAP = 8, WIDER_LOOK = 2, TRIES_FROM_A_CELL = 4 };

static Vec2 direction_of(Offset way) { return vec2((float)way.column, (float)way.row); }

static bool is_wanted_below(const Tour *tour, int cell, Keyring keys, float height) {
    return tour_wants(tour, cell, keys) &&
           motion_can_step(height, ground_lowest(venue_cell(tour->venue, cell)));
}

/* Feeling */

/* Pushes on until that makes a new spot, or gets nowhere. */
static void feel(Tour *tour, int index, Offset way) {
    Spot spot = tour->spots[index];
    Runner runner = runner_at(tour->venue, spot.feet, spot.keys);
    const Vec3 *feet = &runner.mover.position;
    for (int step = 0; step < FEELER_STEPS && !runner_has_left(&runner); step++)
        if (!runner_step(&runner, vec2_add(vec3_plan(*feet), direction_of(way))) ||
            tour_arrive(tour, index, *feet, spot.keys))
            break;
    tour->spare_ticks -= runner.ticks;
}

/* Whether the cell on one side is wanted, and within a step at either end of their edge. */
static bool beckons(const Tour *tour, const Spot *spot, Offset side) {
    const Venue *venue = tour->venue;
    int next = venue_beside(venue, spot->cell, side);
    if (!tour_wants(tour, next, spot->keys)) return false;
    Vec2 edge = vec2_along(venue_middle(venue, spot->cell), direction_of(side), 0.5f);
    Vec2 along = vec2_right(direction_of(side));
    Sill left = venue_sill(venue, spot->cell, next, vec2_along(edge, along, -0.5f));
    Sill right = venue_sill(venue, spot->cell, next, vec2_along(edge, along, 0.5f));
    return motion_can_step(left.near, left.far) || motion_can_step(right.near, right.far);
}

/* Straight at each side that beckons, and then slantwise to the right and the left of it. */
static void feel_toward_sides(Tour *tour, int index) {
    Spot spot = tour->spots[index];
    for (const Offset *side = venue_neighbours; side < venue_neighbours + SIDE_COUNT; side++) {
        const Offset ways[] = {*side,
                               {side->column - side->row, side->row + side->column},
                               {side->column + side->row, side->row - side->column}};
        for (int way = 0; way < COUNT_OF(ways) && beckons(tour, &spot, *side); way++)
            feel(tour, index, ways[way]);
    }
}

static void feel_all_round(Tour *tour, int index) {
    for (int way = 0; way < NEIGHBOUR_COUNT; way++) feel(tour, index, venue_neighbours[way]);
}

static bool is_near_the_unknown(const Tour *tour, const Spot *spot) {
    float height = ground_highest(venue_cell(tour->venue, spot->cell)) + MOTION_STEEPEST_SLOPE;
    for (int row = -WIDER_LOOK; row <= WIDER_LOOK; row++)
        for (int column = -WIDER_LOOK; column <= WIDER_LOOK; column++)
            if (is_wanted_below(tour, venue_beside(tour->venue, spot->cell, (Offset){column, row}),
                                spot->keys, height))
                return true;
    return tour_has_pickup_left(tour, spot);
}

/* Leaping */

static bool is_at_a_drop(const Venue *venue, int cell) {
    float height = ground_highest(venue_cell(venue, cell));
    for (int side = 0; side < SIDE_COUNT; side++) {
        int next = venue_beside(venue, cell, venue_neighbours[side]);
        if (next != NO_CELL && !venue->sites[next].solid &&
            !motion_can_step(ground_lowest(venue_cell(venue, next)), height))
            return true;
    }
    return false;
}

/* How far a running player flies before falling too low to step up onto ground `drop` below. */
static float leap_length(float drop) {
    float seconds = sqrtf(2 * max_float(drop + MOTION_HIGHEST_STEP, 0) / MOTION_GRAVITY);
    return VENUE_RUN_SPEED * seconds + TAKE_OFF_SPARE;
}

/* At the cell's middle, and failing that at its nearest part. */
static void leap_at(Tour *tour, int index, int cell) {
    Spot spot = tour->spots[index];
    Vec2 middle = venue_middle(tour->venue, cell);
    Vec2 back = vec2_subtract(vec3_plan(spot.feet), middle);
    const float edge = 0.5f - LANDING_INSET;
    const Vec2 aims[] = {middle, vec2_add(middle, vec2(clamp_float(back.x, -edge, edge),
                                                       clamp_float(back.y, -edge, edge)))};
    for (int aim = 0; aim < COUNT_OF(aims); aim++) {
        Runner runner = runner_at(tour->venue, spot.feet, spot.keys);
        runner_dash(&runner, aims[aim]);
        tour->spare_ticks -= runner.ticks;
        bool landed = venue_cell_at(tour->venue, runner.mover.position) == cell;
        if (landed && tour_arrive(tour, index, runner.mover.position, spot.keys)) break;
    }
}

static float gap_to(Offset offset) {
    return vec2_length(vec2(max_float(fabsf((float)offset.column) - 1, 0),
                            max_float(fabsf((float)offset.row) - 1, 0)));
}

/* Judged by the heights at the two brinks, on the line between the cells' middles. */
static bool is_likely_leap(const Venue *venue, int from, int to, Offset offset) {
    Vec2 line = direction_of(offset), middle = vec2(0.5f, 0.5f);
    Vec2 to_brink = vec2_scale(line, 0.5f / max_float(fabsf(line.x), fabsf(line.y)));
    float drop = ground_height_in(venue_cell(venue, from), vec2_add(middle, to_brink)) -
                 ground_height_in(venue_cell(venue, to), vec2_subtract(middle, to_brink));
    return motion_can_step(drop, 0) && gap_to(offset) <= leap_length(drop);
}

/* True if there was anything to leap at. */
static bool leap_round(Tour *tour, int index) {
    const Venue *venue = tour->venue;
    Spot spot = tour->spots[index];
    if (!is_at_a_drop(venue, spot.cell)) return false;
    float height = ground_highest(venue_cell(venue, spot.cell));
    int range = min_int(1 + (int)leap_length(height - venue->lowest), LONGEST_LEAP);
    bool tried = false;
    for (Offset offset = {.row = -range}; offset.row <= range; offset.row++)
        for (offset.column = -range; offset.column <= range; offset.column++) {
            int cell = venue_beside(venue, spot.cell, offset);
            if (!is_wanted_below(tour, cell, spot.keys, height) || works_shuttle(venue, cell) ||
                gap_to(offset) > leap_length(height - ground_lowest(venue_cell(venue, cell))))
                continue;
            if (tour->spare_ticks > 0 || is_likely_leap(venue, spot.cell, cell, offset))
                leap_at(tour, index, cell);
            tried = true;
        }
    return tried;
}

/* Once the spare ticks are spent, each cell gets only a few tries. That bounds the whole. */
static bool has_patience(Tour *tour, const Spot *spot) {
    Visits *visits = &tour->visits[spot->cell];
    if (tour->spare_ticks > 0 || spot->patch == MIDDLE_PATCH) return true;
    if (visits->keys_tried != spot->keys) visits->tries = 0;
    visits->keys_tried = spot->keys;
    return visits->tries++ < TRIES_FROM_A_CELL;
}

void probe_near(Tour *tour, int index) {
    tour->spots[index].probed = true;
    if (!has_patience(tour, &tour->spots[index])) return;
    feel_toward_sides(tour, index);
    if (tour_has_pickup_left(tour, &tour->spots[index])) feel_all_round(tour, index);
    if (tour->spots[index].patch == MIDDLE_PATCH) leap_round(tour, index);
}

void probe_widely(Tour *tour, int index) {
    bool tempted = leap_round(tour, index);
    if (tempted || is_near_the_unknown(tour, &tour->spots[index])) feel_all_round(tour, index);
}
