#include "world/check/probe.h"

#include "world/check/works.h"
#include "world/ground.h"

#define LANDING_INSET 0.1f
#define TAKE_OFF_SPARE 0.2f /* the part of a leap that the first and last ticks add */
enum { FEELER_STEPS = 7, LONGEST_LEAP = 8, WIDER_LOOK = 2, TRIES_FROM_A_CELL = 4 };

static Vec2 direction_of(Offset way) { return vec2((float)way.column, (float)way.row); }

static bool is_wanted_below(const Expedition *expedition, int cell, Keyring keys, float height) {
    return expedition_wants(expedition, cell, keys) &&
           motion_can_step(height, ground_lowest(venue_cell(expedition->venue, cell)));
}

/* Feeling */

/* Pushes on until that makes a new spot, or gets nowhere. */
static void feel(Expedition *expedition, int index, Offset way) {
    Spot spot = expedition->spots[index];
    Runner runner = runner_at(expedition->venue, spot.feet, spot.keys);
    const Vec3 *feet = &runner.mover.position;
    for (int step = 0; step < FEELER_STEPS && !runner_has_left(&runner); step++)
        if (!runner_step(&runner, vec2_add(vec3_plan(*feet), direction_of(way))) ||
            expedition_arrive(expedition, index, *feet, spot.keys))
            break;
    expedition->spare_ticks -= runner.ticks;
}

/* Whether the cell on one side is wanted, and within a step at either end of their edge. */
static bool beckons(const Expedition *expedition, const Spot *spot, Offset side) {
    const Venue *venue = expedition->venue;
    int next = venue_beside(venue, spot->cell, side);
    if (!expedition_wants(expedition, next, spot->keys)) return false;
    Vec2 edge = vec2_along(venue_middle(venue, spot->cell), direction_of(side), 0.5f);
    Vec2 along = vec2_right(direction_of(side));
    Sill left = venue_sill(venue, spot->cell, next, vec2_along(edge, along, -0.5f));
    Sill right = venue_sill(venue, spot->cell, next, vec2_along(edge, along, 0.5f));
    return motion_can_step(left.near, left.far) || motion_can_step(right.near, right.far);
}

/* Straight at each side that beckons, and then slantwise to the right and the left of it. */
static void feel_toward_sides(Expedition *expedition, int index) {
    Spot spot = expedition->spots[index];
    for (const Offset *side = venue_neighbours; side < venue_neighbours + SIDE_COUNT; side++) {
        const Offset ways[] = {*side,
                               {side->column - side->row, side->row + side->column},
                               {side->column + side->row, side->row - side->column}};
        for (int way = 0; way < COUNT_OF(ways) && beckons(expedition, &spot, *side); way++)
            feel(expedition, index, ways[way]);
    }
}

static void feel_all_round(Expedition *expedition, int index) {
    for (int way = 0; way < NEIGHBOUR_COUNT; way++) feel(expedition, index, venue_neighbours[way]);
}

static bool is_near_the_unknown(const Expedition *expedition, const Spot *spot) {
    float height =
        ground_highest(venue_cell(expedition->venue, spot->cell)) + MOTION_STEEPEST_SLOPE;
    for (int row = -WIDER_LOOK; row <= WIDER_LOOK; row++)
        for (int column = -WIDER_LOOK; column <= WIDER_LOOK; column++)
            if (is_wanted_below(expedition,
                                venue_beside(expedition->venue, spot->cell, (Offset){column, row}),
                                spot->keys, height))
                return true;
    return expedition_has_pickup_left(expedition, spot);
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
    return PLAYER_RUN_SPEED * seconds + TAKE_OFF_SPARE;
}

/* At the cell's middle, and failing that at its nearest part. */
static void leap_at(Expedition *expedition, int index, int cell) {
    Spot spot = expedition->spots[index];
    Vec2 middle = venue_middle(expedition->venue, cell);
    Vec2 back = vec2_subtract(vec3_plan(spot.feet), middle);
    const float edge = 0.5f - LANDING_INSET;
    const Vec2 aims[] = {middle, vec2_add(middle, vec2(clamp_float(back.x, -edge, edge),
                                                       clamp_float(back.y, -edge, edge)))};
    for (int aim = 0; aim < COUNT_OF(aims); aim++) {
        Runner runner = runner_at(expedition->venue, spot.feet, spot.keys);
        runner_dash(&runner, aims[aim]);
        expedition->spare_ticks -= runner.ticks;
        bool landed = venue_cell_at(expedition->venue, runner.mover.position) == cell;
        if (landed && expedition_arrive(expedition, index, runner.mover.position, spot.keys)) break;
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
static bool leap_round(Expedition *expedition, int index) {
    const Venue *venue = expedition->venue;
    Spot spot = expedition->spots[index];
    if (!is_at_a_drop(venue, spot.cell)) return false;
    float height = ground_highest(venue_cell(venue, spot.cell));
    int range = min_int(1 + (int)leap_length(height - venue->lowest), LONGEST_LEAP);
    bool tried = false;
    for (Offset offset = {.row = -range}; offset.row <= range; offset.row++)
        for (offset.column = -range; offset.column <= range; offset.column++) {
            int cell = venue_beside(venue, spot.cell, offset);
            if (!is_wanted_below(expedition, cell, spot.keys, height) ||
                works_shuttle(venue, cell) ||
                gap_to(offset) > leap_length(height - ground_lowest(venue_cell(venue, cell))))
                continue;
            if (expedition->spare_ticks > 0 || is_likely_leap(venue, spot.cell, cell, offset))
                leap_at(expedition, index, cell);
            tried = true;
        }
    return tried;
}

/* Once the spare ticks are spent, each cell gets only a few tries. That bounds the whole. */
static bool has_patience(Expedition *expedition, const Spot *spot) {
    Visits *visits = &expedition->visits[spot->cell];
    if (expedition->spare_ticks > 0 || spot->patch == MIDDLE_PATCH) return true;
    if (visits->keys_tried != spot->keys) visits->tries = 0;
    visits->keys_tried = spot->keys;
    return visits->tries++ < TRIES_FROM_A_CELL;
}

void probe_near(Expedition *expedition, int index) {
    expedition->spots[index].probed = true;
    if (!has_patience(expedition, &expedition->spots[index])) return;
    feel_toward_sides(expedition, index);
    if (expedition_has_pickup_left(expedition, &expedition->spots[index]))
        feel_all_round(expedition, index);
    if (expedition->spots[index].patch == MIDDLE_PATCH) leap_round(expedition, index);
}

void probe_widely(Expedition *expedition, int index) {
    bool tempted = leap_round(expedition, index);
    if (tempted || is_near_the_unknown(expedition, &expedition->spots[index]))
        feel_all_round(expedition, index);
}
