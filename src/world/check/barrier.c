#include "world/check/barrier.h"

#include "world/check/works.h"
#include "world/ground.h"
#include "world/lift.h"
#include "world/path/queue.h"

/* How unlikely it is that the author meant the player to pass here. */
static const float kind_costs[BARRIER_COUNT] = {
    [BARRIER_NONE] = 1,    [BARRIER_LOCK] = 20,     [BARRIER_GAP] = 100,      [BARRIER_STEP] = 200,
    [BARRIER_SLOPE] = 100, [BARRIER_CEILING] = 200, [BARRIER_DIAGONAL] = 600, [BARRIER_EXIT] = 300,
    [BARRIER_WALL] = 2000, [BARRIER_GATE] = 20,     [BARRIER_LIFT] = 40};
#define COST_OF_HEIGHT 100.0f /* for each cell of a step's */

Sill barrier_sill(const Venue *venue, int from, int to) {
    int landing = works_shuttle(venue, from) ? to : from;
    works_call_lifts(venue, ground_point(venue->level, venue_middle(venue, landing)));
    Vec2 start = venue_middle(venue, from), end = venue_middle(venue, to);
    Vec2 middle = vec2_lerp(start, end, 0.5f), along = vec2_right(vec2_subtract(end, start));
    float spread = 0.5f - VENUE_PLAYER.radius;
    Sill left = venue_sill(venue, from, to, vec2_along(middle, along, -spread));
    Sill right = venue_sill(venue, from, to, vec2_along(middle, along, spread));
    return left.far - left.near < right.far - right.near ? left : right;
}

Barrier barrier_within(const Venue *venue, int cell) {
    BarrierKind kind = BARRIER_GAP;
    if (venue_is_steep(venue, cell))
        kind = BARRIER_SLOPE;
    else if (venue_is_cramped(venue, cell))
        kind = BARRIER_CEILING;
    else if (venue_lock(venue, cell))
        kind = BARRIER_LOCK;
    return (Barrier){kind, cell, cell};
}

/* What the heights alone say of a move to the next cell. */
static BarrierKind kind_by_height(const Venue *venue, int from, int to) {
    const Cell *near = venue_cell(venue, from), *far = venue_cell(venue, to);
    Sill sill = barrier_sill(venue, from, to);
    float feet = max_float(sill.near, sill.far);
    if (venue_is_steep(venue, from) &&
        sill.near > ground_height(venue->level, venue_middle(venue, from)))
        return BARRIER_SLOPE;
    if (!motion_can_step(sill.near, sill.far)) return BARRIER_STEP;
    if (!motion_fits_under(near, feet, VENUE_PLAYER.height) ||
        !motion_fits_under(far, feet, VENUE_PLAYER.height))
        return BARRIER_CEILING;
    return BARRIER_NONE;
}

/* Whether a lift that does not go to and fro would let the player by at one of its ends. */
static bool is_stuck(const Venue *venue, int cell, int from, int to) {
    const Lift *lift = cell_lift(venue->level, venue_cell(venue, cell));
    if (!lift || works_shuttle(venue, cell)) return false;
    Sill sill = barrier_sill(venue, from, to);
    return cell == to ? motion_can_step(sill.near, lift_lowest(lift))
                      : motion_can_step(lift_highest(lift), sill.far);
}

int barrier_mechanism(const Venue *venue, Barrier barrier) {
    return barrier.kind == BARRIER_GATE || is_stuck(venue, barrier.to, barrier.from, barrier.to)
               ? barrier.to
               : barrier.from;
}

/* The height of the floor on one side of a door, or minus infinity at a wall. `way` is -1 or 1. */
static float floor_beyond(const Level *level, const Cell *cell, int way) {
    int stride = way * (level->doors[cell->door].along_x ? level_stride(level) : 1);
    while (cell->kind == CELL_DOOR) cell += stride;
    return cell->kind == CELL_WALL ? -INFINITY : ground_lowest(cell);
}

SunkenDoor barrier_sunken_door(const Venue *venue, Barrier barrier) {
    SunkenDoor none = {.cell = NO_CELL};
    if (barrier.kind != BARRIER_STEP && barrier.kind != BARRIER_CEILING) return none;
    int index = barrier.kind == BARRIER_STEP ? barrier.from : barrier.to;
    const Cell *cell = venue_cell(venue, index);
    if (cell->kind != CELL_DOOR) return none;
    float before = floor_beyond(venue->level, cell, -1),
          behind = floor_beyond(venue->level, cell, 1);
    float lower = min_float(before, behind), higher = max_float(before, behind);
    float ground = ground_highest(cell);
    bool is_sunken = !motion_can_step(ground, lower) ||
                     (!motion_can_step(ground, higher) && motion_can_step(lower, higher));
    return is_sunken ? (SunkenDoor){index, lower} : none;
}

/* Where the heights show no barrier, only from a cell that was reached, and with no clutter to
 * blame instead. */
static bool is_lift_to_blame(const Expedition *expedition, int from, int to,
                             BarrierKind by_height) {
    const Venue *venue = expedition->venue;
    if (by_height == BARRIER_NONE && !expedition_entered(expedition, from)) return false;
    if (!is_stuck(venue, to, from, to) && !is_stuck(venue, from, from, to)) return false;
    return by_height != BARRIER_NONE ||
           !(venue_is_cluttered(venue, from) || venue_is_cluttered(venue, to));
}

/* From a cell that was reached, something is known to be in the way. */
static BarrierKind kind_across_side(const Expedition *expedition, int from, int to) {
    const Venue *venue = expedition->venue;
    CellKind near = venue_cell(venue, from)->kind, far = venue_cell(venue, to)->kind;
    if (far == CELL_WALL) return BARRIER_WALL;
    if (near == CELL_EXIT) return BARRIER_EXIT;
    BarrierKind kind = near == CELL_WALL ? BARRIER_NONE : kind_by_height(venue, from, to);
    if (near != CELL_WALL && is_lift_to_blame(expedition, from, to, kind)) return BARRIER_LIFT;
    if (kind != BARRIER_NONE) return kind;
    if (far == CELL_DOOR && works_awaited(venue, to)) return BARRIER_GATE;
    if (venue_lock(venue, to)) return BARRIER_LOCK;
    if (!expedition_entered(expedition, from))
        return venue->sites[to].solid ? BARRIER_GAP : BARRIER_NONE;
    if (venue_is_cluttered(venue, from) || venue_is_cluttered(venue, to)) return BARRIER_GAP;
    if (venue_is_steep(venue, from) || venue_is_steep(venue, to)) return BARRIER_SLOPE;
    if (venue_is_cramped(venue, from) || venue_is_cramped(venue, to)) return BARRIER_CEILING;
    return BARRIER_GAP;
}

static bool is_wall(const Venue *venue, int cell) {
    return venue_cell(venue, cell)->kind == CELL_WALL;
}

static bool touch_at_a_corner(const Venue *venue, int from, Offset way) {
    return !is_wall(venue, from) && !is_wall(venue, venue_beside(venue, from, way)) &&
           is_wall(venue, venue_beside(venue, from, (Offset){way.column, 0})) &&
           is_wall(venue, venue_beside(venue, from, (Offset){0, way.row}));
}

static float cost_of(const Venue *venue, Barrier barrier) {
    if (barrier.kind != BARRIER_STEP) return kind_costs[barrier.kind];
    Sill sill = barrier_sill(venue, barrier.from, barrier.to);
    return kind_costs[BARRIER_STEP] + COST_OF_HEIGHT * (sill.far - sill.near);
}

typedef struct {
    Barriers barriers;
    Queue queue;
} Survey;

static void spread_from(Survey *survey, int from) {
    const Expedition *expedition = survey->barriers.expedition;
    const Venue *venue = expedition->venue;
    for (int way = 0; way < NEIGHBOUR_COUNT; way++) {
        int to = venue_beside(venue, from, venue_neighbours[way]);
        if (to == NO_CELL || survey->barriers.costs[to] <= survey->barriers.costs[from] ||
            (way >= SIDE_COUNT && !touch_at_a_corner(venue, from, venue_neighbours[way])))
            continue;
        Barrier barrier = {
            way < SIDE_COUNT ? kind_across_side(expedition, from, to) : BARRIER_DIAGONAL, from, to};
        float cost = survey->barriers.costs[from] + cost_of(venue, barrier);
        if (cost >= survey->barriers.costs[to]) continue;
        survey->barriers.costs[to] = cost;
        survey->barriers.way_in[to] = barrier;
        queue_add(&survey->queue, (QueueEntry){cost, to});
    }
}

/* Dijkstra's search, outward from all that was reached. */
Barriers barriers_survey(const Expedition *expedition) {
    int count = expedition->venue->cell_count;
    Survey survey = {{expedition, ARENA_NEW(expedition->arena, Barrier, count),
                      ARENA_NEW(expedition->arena, float, count)},
                     {ARENA_NEW(expedition->arena, QueueEntry, count * NEIGHBOUR_COUNT), 0}};
    for (int cell = 0; cell < count; cell++) {
        survey.barriers.way_in[cell] = (Barrier){BARRIER_NONE, NO_CELL, cell};
        survey.barriers.costs[cell] =
            expedition_entered(expedition, cell) || cell == expedition->spots[0].cell ? 0
                                                                                      : INFINITY;
    }
    for (int cell = 0; cell < count; cell++)
        if (survey.barriers.costs[cell] == 0) spread_from(&survey, cell);
    while (survey.queue.count > 0) {
        QueueEntry entry = queue_take_least(&survey.queue);
        if (entry.estimate == survey.barriers.costs[entry.node]) spread_from(&survey, entry.node);
    }
    return survey.barriers;
}

static bool is_first_of_its_kind(const Barriers *barriers, Barrier barrier) {
    const Venue *venue = barriers->expedition->venue;
    if (barrier_sunken_door(venue, barrier).cell == barrier.from &&
        barrier_sunken_door(venue, barriers->way_in[barrier.from]).cell == barrier.from)
        return false;
    return barrier.kind != BARRIER_NONE &&
           (barrier.kind == BARRIER_LOCK || barrier.kind == BARRIER_GATE ||
            barrier.kind == BARRIER_LIFT || barrier.kind == BARRIER_STEP ||
            barriers->way_in[barrier.from].kind != barrier.kind);
}

int barriers_before(const Barriers *barriers, int cell, Barrier *list, int most) {
    const Barrier *way_in = barriers->way_in;
    int count = 0;
    for (int at = cell; way_in[at].from != NO_CELL; at = way_in[at].from)
        count += is_first_of_its_kind(barriers, way_in[at]);
    for (int at = cell, slot = count; slot > 0; at = way_in[at].from)
        if (is_first_of_its_kind(barriers, way_in[at]) && --slot < most) list[slot] = way_in[at];
    return min_int(count, most);
}
