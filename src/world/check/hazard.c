/* How much health the hazard floors must cost. Dijkstra's search finds the least harmful way over
 * the cells that were reached, for a player who runs, leaps where the expedition did, and has no
 * armour.
 */
#include "world/check/inquiry.h"
#include "world/check/wording.h"
#include "world/ground.h"
#include "world/path/queue.h"

typedef struct {
    const Expedition *whole;
    float *harms; /* by cell: the least that it costs to get there */
    int *previous;
    int *first_leap, *next_leap; /* lists of 1 + a spot, by the cell that it was reached from */
    Queue queue;
} Crossing;

static void offer(Crossing *crossing, int from, int to, float length) {
    const Venue *venue = crossing->whole->venue;
    float rate = (float)(venue_cell(venue, from)->harm + venue_cell(venue, to)->harm) / 2;
    float harm = crossing->harms[from] + rate * length / PLAYER_RUN_SPEED;
    if (harm >= crossing->harms[to]) return;
    crossing->harms[to] = harm;
    crossing->previous[to] = from;
    queue_add(&crossing->queue, (QueueEntry){harm, to});
}

static bool can_step_to(const Expedition *whole, int from, int to) {
    if (to == NO_CELL || !expedition_entered(whole, to)) return false;
    const Cell *near = venue_cell(whole->venue, from), *far = venue_cell(whole->venue, to);
    return near->lift || far->lift || motion_can_step(ground_highest(near), ground_lowest(far));
}

static void spread_from(Crossing *crossing, int from) {
    const Expedition *whole = crossing->whole;
    const Venue *venue = whole->venue;
    for (const Offset *way = venue_neighbours; way < venue_neighbours + NEIGHBOUR_COUNT; way++) {
        int to = venue_beside(venue, from, *way);
        if (can_step_to(whole, from, to) &&
            (can_step_to(whole, from, venue_beside(venue, from, (Offset){way->column, 0})) ||
             way->column == 0 ||
             (way->row &&
              can_step_to(whole, from, venue_beside(venue, from, (Offset){0, way->row})))))
            offer(crossing, from, to, vec2_length(vec2((float)way->column, (float)way->row)));
    }
    for (int leap = crossing->first_leap[from]; leap; leap = crossing->next_leap[leap - 1])
        offer(crossing, from, whole->spots[leap - 1].cell, 1);
}

static Crossing crossing_create(const Expedition *whole, Arena *arena) {
    int count = whole->venue->cell_count;
    Crossing crossing = {
        whole,
        ARENA_NEW(arena, float, count),
        ARENA_NEW(arena, int, count),
        ARENA_NEW(arena, int, count),
        ARENA_NEW(arena, int, whole->spot_count),
        {ARENA_NEW(arena, QueueEntry, count * NEIGHBOUR_COUNT + whole->spot_count + 1), 0}};
    for (int cell = 0; cell < count; cell++) crossing.harms[cell] = INFINITY;
    for (int spot = 0; spot < whole->spot_count; spot++) {
        if (whole->spots[spot].parent == NO_SPOT) continue;
        int *first = &crossing.first_leap[whole->spots[whole->spots[spot].parent].cell];
        crossing.next_leap[spot] = *first;
        *first = spot + 1;
    }
    return crossing;
}

Toll hazard_toll(const Expedition *expedition, int from, int to) {
    const Venue *venue = expedition->venue;
    Arena arena = {0};
    Crossing crossing = crossing_create(expedition, &arena);
    Toll toll = {0, NO_CELL};
    crossing.harms[from] = 0;
    queue_add(&crossing.queue, (QueueEntry){0, from});
    while (crossing.queue.count > 0) {
        QueueEntry entry = queue_take_least(&crossing.queue);
        if (entry.node == to ||
            (to == NO_CELL && venue_cell(venue, entry.node)->kind == CELL_EXIT)) {
            toll.harm = entry.estimate;
            for (int at = entry.node; at != from; at = crossing.previous[at])
                if (venue_cell(venue, at)->harm > 0) toll.first = at;
            break;
        }
        if (entry.estimate == crossing.harms[entry.node]) spread_from(&crossing, entry.node);
    }
    arena_free(&arena);
    return toll;
}

static bool can_heal(const Inquiry *inquiry) {
    for (int index = 0; index < inquiry->venue->fixture_count; index++) {
        ThingKind kind = inquiry->venue->fixtures[index].thing->kind;
        if ((kind == THING_HEALTH || kind == THING_ARMOUR) && inquiry->whole.taken[index])
            return true;
    }
    return false;
}

bool hazard_check(Inquiry *inquiry, Toll route) {
    const Venue *venue = inquiry->venue;
    if (route.harm < PLAYER_FULL_HEALTH || route.first == NO_CELL) return true;
    Toll least = hazard_toll(&inquiry->whole, inquiry->whole.spots[0].cell, NO_CELL);
    bool is_fatal =
        least.harm >= PLAYER_FULL_HEALTH && least.first != NO_CELL && !can_heal(inquiry);
    Toll toll = is_fatal ? least : route;
    diagnostics_report(inquiry->diagnostics, is_fatal ? SEVERITY_ERROR : SEVERITY_WARNING,
                       wording_place(venue, LAYER_GRID, toll.first),
                       "the way to the exit crosses hazard that takes about %.0f health at a run, "
                       "and the player has %d",
                       (double)toll.harm, PLAYER_FULL_HEALTH);
    diagnostics_mend(inquiry->diagnostics, "lower its harm, make it narrower, or bridge it");
    wording_locate(venue, toll.first, inquiry->diagnostics);
    return !is_fatal;
}
