#include "world/check/barrier.h"

#include "world/ground.h"
#include "world/path/queue.h"

/* How unlikely it is that the author meant the player to pass here. */
static const float kind_costs[BARRIER_COUNT] = {
    [BARRIER_NONE] = 1,       [BARRIER_LOCK] = 20,   [BARRIER_GAP] = 100,
    [BARRIER_STEP] = 200,     [BARRIER_SLOPE] = 100, [BARRIER_CEILING] = 200,
    [BARRIER_DIAGONAL] = 600, [BARRIER_EXIT] = 300,  [BARRIER_WALL] = 2000};
#define COST_OF_HEIGHT 100.0f /* for each cell of a step's */

static Sill sill_at(const Course *course, int from, int to, Vec2 point) {
    Vec2 half = vec2(0.5f, 0.5f);
    Vec2 near = vec2_add(vec2_subtract(point, course_middle(course, from)), half);
    Vec2 far = vec2_add(vec2_subtract(point, course_middle(course, to)), half);
    return (Sill){ground_height_in(course_cell(course, from), near),
                  ground_height_in(course_cell(course, to), far)};
}

Sill barrier_sill(const Course *course, int from, int to) {
    Vec2 start = course_middle(course, from), end = course_middle(course, to);
    Vec2 middle = vec2_lerp(start, end, 0.5f), along = vec2_right(vec2_subtract(end, start));
    float spread = 0.5f - COURSE_PLAYER.radius;
    Sill left = sill_at(course, from, to, vec2_along(middle, along, -spread));
    Sill right = sill_at(course, from, to, vec2_along(middle, along, spread));
    return left.far - left.near < right.far - right.near ? left : right;
}

Vec2 barrier_steepest_slope(const Cell *cell) {
    Vec2 first = ground_triangle_slope(cell, true), second = ground_triangle_slope(cell, false);
    return vec2_length(first) > vec2_length(second) ? first : second;
}

static bool is_cluttered(const Course *course, int cell) {
    return course_cell(course, cell)->pillar_count > 0 || course->sites[cell].obstacles;
}

static bool is_steep(const Course *course, int cell) {
    return !motion_can_climb(barrier_steepest_slope(course_cell(course, cell)));
}

static bool is_cramped(const Course *course, int index) {
    const Cell *cell = course_cell(course, index);
    return !motion_fits_under(cell, ground_highest(cell), COURSE_PLAYER.height);
}

Barrier barrier_within(const Course *course, int cell) {
    BarrierKind kind = BARRIER_GAP;
    if (is_steep(course, cell))
        kind = BARRIER_SLOPE;
    else if (is_cramped(course, cell))
        kind = BARRIER_CEILING;
    else if (course_lock(course, cell))
        kind = BARRIER_LOCK;
    return (Barrier){kind, cell, cell};
}

/* What the heights alone say of a move to the next cell. */
static BarrierKind kind_by_height(const Course *course, int from, int to) {
    const Cell *near = course_cell(course, from), *far = course_cell(course, to);
    Sill sill = barrier_sill(course, from, to);
    float feet = max_float(sill.near, sill.far);
    if (is_steep(course, from) &&
        sill.near > ground_height(course->level, course_middle(course, from)))
        return BARRIER_SLOPE;
    if (!motion_can_step(sill.near, sill.far)) return BARRIER_STEP;
    if (!motion_fits_under(near, feet, COURSE_PLAYER.height) ||
        !motion_fits_under(far, feet, COURSE_PLAYER.height))
        return BARRIER_CEILING;
    return BARRIER_NONE;
}

/* From a cell that was reached, something is known to be in the way. */
static BarrierKind kind_across_side(const Tour *tour, int from, int to) {
    const Course *course = tour->course;
    CellKind near = course_cell(course, from)->kind, far = course_cell(course, to)->kind;
    if (far == CELL_WALL) return BARRIER_WALL;
    if (near == CELL_EXIT) return BARRIER_EXIT;
    BarrierKind kind = near == CELL_WALL ? BARRIER_NONE : kind_by_height(course, from, to);
    if (kind != BARRIER_NONE) return kind;
    if (course_lock(course, to)) return BARRIER_LOCK;
    if (!tour_entered(tour, from)) return course->sites[to].solid ? BARRIER_GAP : BARRIER_NONE;
    if (is_cluttered(course, from) || is_cluttered(course, to)) return BARRIER_GAP;
    if (is_steep(course, from) || is_steep(course, to)) return BARRIER_SLOPE;
    if (is_cramped(course, from) || is_cramped(course, to)) return BARRIER_CEILING;
    return BARRIER_GAP;
}

static bool is_wall(const Course *course, int cell) {
    return course_cell(course, cell)->kind == CELL_WALL;
}

static bool touch_at_a_corner(const Course *course, int from, Offset way) {
    return !is_wall(course, from) && !is_wall(course, course_beside(course, from, way)) &&
           is_wall(course, course_beside(course, from, (Offset){way.column, 0})) &&
           is_wall(course, course_beside(course, from, (Offset){0, way.row}));
}

static float cost_of(const Course *course, Barrier barrier) {
    if (barrier.kind != BARRIER_STEP) return kind_costs[barrier.kind];
    Sill sill = barrier_sill(course, barrier.from, barrier.to);
    return kind_costs[BARRIER_STEP] + COST_OF_HEIGHT * (sill.far - sill.near);
}

typedef struct {
    Barriers barriers;
    Queue queue;
} Survey;

static void spread_from(Survey *survey, int from) {
    const Tour *tour = survey->barriers.tour;
    const Course *course = tour->course;
    for (int way = 0; way < NEIGHBOUR_COUNT; way++) {
        int to = course_beside(course, from, course_neighbours[way]);
        if (to == NO_CELL || survey->barriers.costs[to] <= survey->barriers.costs[from] ||
            (way >= SIDE_COUNT && !touch_at_a_corner(course, from, course_neighbours[way])))
            continue;
        Barrier barrier = {way < SIDE_COUNT ? kind_across_side(tour, from, to) : BARRIER_DIAGONAL,
                           from, to};
        float cost = survey->barriers.costs[from] + cost_of(course, barrier);
        if (cost >= survey->barriers.costs[to]) continue;
        survey->barriers.costs[to] = cost;
        survey->barriers.way_in[to] = barrier;
        queue_add(&survey->queue, (QueueEntry){cost, to});
    }
}

/* Dijkstra's search, outward from all that was reached. */
Barriers barriers_survey(const Tour *tour) {
    int count = tour->course->cell_count;
    Survey survey = {
        {tour, ARENA_NEW(tour->arena, Barrier, count), ARENA_NEW(tour->arena, float, count)},
        {ARENA_NEW(tour->arena, QueueEntry, count * NEIGHBOUR_COUNT), 0}};
    for (int cell = 0; cell < count; cell++) {
        survey.barriers.way_in[cell] = (Barrier){BARRIER_NONE, NO_CELL, cell};
        survey.barriers.costs[cell] =
            tour_entered(tour, cell) || cell == tour->spots[0].cell ? 0 : INFINITY;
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
    return barrier.kind != BARRIER_NONE &&
           (barrier.kind == BARRIER_LOCK || barrier.kind == BARRIER_STEP ||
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
