#include "world/check/route.h"

#define IN_LINE 1e-4f
enum { MOST_SPOTS_SKIPPED = 12, ATTEMPTS = 3 };

typedef struct {
    const Venue *venue;
    Spot *spots; /* from the start to the exit */
    int count;
} Trail;

static Trail trail_of(const Expedition *expedition) {
    Trail trail = {.venue = expedition->venue};
    for (int spot = expedition->end; spot != NO_SPOT; spot = expedition->spots[spot].parent)
        trail.count++;
    trail.spots = ARENA_NEW(expedition->arena, Spot, trail.count);
    for (int spot = expedition->end, slot = trail.count; slot > 0;
         spot = expedition->spots[spot].parent)
        trail.spots[--slot] = expedition->spots[spot];
    return trail;
}

/* The first way found may stray to keys that open none of its doors. A second expedition
 * leaves those lying, unless the first was so dear that there is no time for another. */
static Trail plainest_trail(const Expedition *whole, Expedition *spare) {
    Trail trail = trail_of(whole);
    Keyring used = 0;
    for (int index = 0; index < trail.count; index++)
        used |= keyring_of(venue_lock(trail.venue, trail.spots[index].cell));
    if (!(trail.spots[trail.count - 1].keys & ~used) || whole->spare_ticks <= 0) return trail;
    expedition_run(spare, trail.spots[0].feet, 0,
                   (Errand){true, .ignored = KEYRING_FULL & (Keyring)~used});
    return spare->end == NO_SPOT ? trail : trail_of(spare);
}

static bool is_clear(const Trail *trail, int from, int to) {
    Runner runner = runner_at(trail->venue, trail->spots[from].feet, trail->spots[from].keys);
    return runner_walk(&runner, vec3_plan(trail->spots[to].feet)) && !runner.hindered;
}

/* A spot where a key is taken, or on a lift, is never skipped. */
static int next_bend(const Trail *trail, int from) {
    int to = from + 1, last = min_int(to + MOST_SPOTS_SKIPPED, trail->count - 1);
    while (to < last && trail->spots[to].keys == trail->spots[from].keys &&
           !venue_cell(trail->venue, trail->spots[to].cell)->lift && is_clear(trail, from, to + 1))
        to++;
    return to;
}

static bool is_on_the_way(Vec3 from, Vec3 point, Vec3 to) {
    Vec2 nearest = segment_nearest(vec3_plan(from), vec3_plan(to), vec3_plan(point));
    return vec2_distance(nearest, vec3_plan(point)) < IN_LINE;
}

typedef struct {
    CheckReport *report;
    Vec3 *points;
    int capacity;
} Pen;

static void add_point(Pen *pen, Vec3 point) {
    CheckReport *report = pen->report;
    report->route = pen->points =
        arena_grow(&report->arena, pen->points, report->route_count, &pen->capacity, sizeof point);
    pen->points[report->route_count++] = point;
}

/* A trail that ends in an exit is drawn on to that cell's middle. */
static void draw_trail(Pen *pen, const Trail *trail) {
    const Spot *last = &trail->spots[trail->count - 1];
    for (int index = 0; index < trail->count - 1; index = next_bend(trail, index))
        add_point(pen, trail->spots[index].feet);
    int count = pen->report->route_count;
    bool leaves = venue_cell(trail->venue, last->cell)->kind == CELL_EXIT;
    Vec3 inside = vec3_at(venue_middle(trail->venue, last->cell), last->feet.z);
    if (!leaves || count == 0 || !is_on_the_way(pen->report->route[count - 1], last->feet, inside))
        add_point(pen, last->feet);
    if (leaves) add_point(pen, inside);
}

void route_trace(const Expedition *whole, Expedition *spare, CheckReport *report) {
    Trail trail = plainest_trail(whole, spare);
    draw_trail(&(Pen){.report = report}, &trail);
}

/* By way of milestones */

typedef struct {
    Pen pen;
    Expedition *expedition;
    int allowance;
    Keyrings *havens;
    Fork at;
    RouteNotes notes;
} Retelling;

/* From each key to the next, since the cheapest way to a door need not pass its key. */
static void add_tolls(Retelling *retelling, const Trail *trail) {
    Expedition *expedition = retelling->expedition;
    const Spot *from = trail->spots, *last = trail->spots + trail->count - 1;
    for (const Spot *to = from; to <= last; to++) {
        if (to < last && to->keys == from->keys) continue;
        expedition_run(expedition, from->feet, from->keys, (Errand){.ignored = KEYRING_FULL});
        bool leaves = venue_cell(trail->venue, to->cell)->kind == CELL_EXIT;
        Toll toll = hazard_toll(expedition, from->cell, leaves ? NO_CELL : to->cell);
        retelling->notes.toll.harm += toll.harm;
        if (retelling->notes.toll.first == NO_CELL) retelling->notes.toll.first = toll.first;
        from = to;
    }
}

/* Clear of hazards if it can be, and by cheap moves if those will do. */
static bool find_leg(Retelling *retelling) {
    Expedition *expedition = retelling->expedition;
    Errand errand = {true, .shuns_harm = true, .havens = retelling->havens};
    for (int attempt = 0; attempt < ATTEMPTS; attempt++, errand.shuns_harm = false) {
        expedition->spare_ticks = attempt == ATTEMPTS - 1 ? retelling->allowance : 0;
        expedition_run(expedition, retelling->at.feet, retelling->at.keys, errand);
        if (expedition->end != NO_SPOT) return true;
    }
    return false;
}

/* Returns the cell where it ends, or NO_CELL if the way is not found again. */
static int draw_leg(Retelling *retelling) {
    if (!find_leg(retelling)) return NO_CELL;
    Trail trail = trail_of(retelling->expedition);
    draw_trail(&retelling->pen, &trail);
    for (const Spot *spot = trail.spots; spot < trail.spots + trail.count; spot++)
        if (retelling->notes.secret == NO_CELL &&
            cell_is_push_wall(trail.venue->level, venue_cell(trail.venue, spot->cell)))
            retelling->notes.secret = spot->cell;
    if (!retelling->expedition->errand.shuns_harm) add_tolls(retelling, &trail);
    retelling->at.keys = trail.spots[trail.count - 1].keys;
    return trail.spots[trail.count - 1].cell;
}

/* Goes to the nearest of an act's deeds, and moves that to the front. */
static void visit_nearest(Retelling *retelling, Milestone *stones, int count) {
    const Venue *venue = retelling->expedition->venue;
    works_set(venue, stones[0].done);
    retelling->at.feet = works_settle(venue, retelling->at.feet);
    for (int index = 0; index < count; index++)
        retelling->havens[stones[index].fork.gateway] = keyrings_holding(stones[index].fork.keys);
    int end = draw_leg(retelling), nearest = 0;
    for (int index = 0; index < count; index++) {
        retelling->havens[stones[index].fork.gateway] = 0;
        if (stones[index].fork.gateway == end) nearest = index;
    }
    Milestone stone = stones[nearest];
    stones[nearest] = stones[0];
    stones[0] = stone;
    retelling->at.keys |= stone.fork.keys;
    retelling->at.feet = stone.fork.feet;
    if (end == NO_CELL || venue_cell(venue, end)->kind != CELL_EXIT)
        add_point(&retelling->pen, stone.fork.feet);
}

RouteNotes route_retell(const Milestone *ending, Expedition *spare, int allowance,
                        CheckReport *report) {
    const Venue *venue = spare->venue;
    Retelling retelling = {{.report = report},
                           spare,
                           allowance,
                           ARENA_NEW(spare->arena, Keyrings, venue->cell_count),
                           {.feet = venue->level->start},
                           {{0, NO_CELL}, NO_CELL}};
    int count = 0;
    for (const Milestone *stone = ending; stone; stone = stone->previous) count++;
    Milestone *stones = ARENA_NEW(spare->arena, Milestone, count);
    for (int slot = count; slot > 0; ending = ending->previous) stones[--slot] = *ending;
    stones[count - 1].fork.keys = 0; /* the exit asks for no more keys than its doors do */
    for (int first = 0, end = 0; first < count; first++) {
        while (end < count && stones[end].done == stones[first].done) end++;
        visit_nearest(&retelling, stones + first, end - first);
    }
    return retelling.notes;
}
