/* Rooms and pickups that the player never gets to.
 *
 * Much that cannot be reached is scenery: a ledge, a stack of containers, a hillside. Those lie
 * along the player's floor, whereas a room has a small way in, or none, and a large floor. */
#include "world/check/inquiry.h"
#include "world/check/wording.h"

enum { SMALLEST_ROOM = 4, FLOOR_FOR_EACH_WAY_IN = 3 };

/* Unreached cells that no wall parts. */
typedef struct {
    int floor;   /* cells that are level and clear */
    int ways_in; /* sides that it shares with reached cells */
    int nearest; /* the cell of that floor that would be easiest to reach */
    bool blamed; /* an error has already explained it */
} Area;

typedef struct {
    Inquiry *inquiry;
    bool *seen, *explained; /* by cell */
    int *cells, count;      /* of the area in hand */
} Strays;

static bool is_stray(const Inquiry *inquiry, int cell) {
    return !expedition_entered(&inquiry->whole, cell) &&
           venue_cell(inquiry->venue, cell)->kind != CELL_WALL;
}

static void measure_cell(const Inquiry *inquiry, Area *area, int index) {
    const Cell *cell = venue_cell(inquiry->venue, index);
    const float *costs = inquiry->barriers.costs;
    Barrier way_in = inquiry->barriers.way_in[index];
    area->blamed |=
        inquiry->blamed[index] || (way_in.from != NO_CELL && inquiry->blamed[way_in.from]);
    if (!cell->flat || cell->pillar_count > 0 || inquiry->venue->sites[index].solid) return;
    area->floor++;
    if (area->nearest == NO_CELL || costs[index] < costs[area->nearest]) area->nearest = index;
}

static Area gather_area(Strays *strays, int first) {
    const Inquiry *inquiry = strays->inquiry;
    Area area = {.nearest = NO_CELL};
    strays->cells[0] = first;
    strays->count = 1;
    strays->seen[first] = true;
    for (int index = 0; index < strays->count; index++) {
        measure_cell(inquiry, &area, strays->cells[index]);
        for (int side = 0; side < SIDE_COUNT; side++) {
            int next = venue_beside(inquiry->venue, strays->cells[index], venue_neighbours[side]);
            if (next == NO_CELL || strays->seen[next]) continue;
            area.ways_in += expedition_entered(&inquiry->whole, next);
            if (!is_stray(inquiry, next)) continue;
            strays->seen[next] = true;
            strays->cells[strays->count++] = next;
        }
    }
    return area;
}

static Barrier first_barrier(const Inquiry *inquiry, int cell) {
    Barrier barrier = barrier_within(inquiry->venue, cell);
    barriers_before(&inquiry->barriers, cell, &barrier, 1);
    return barrier;
}

static void warn_if_room(Inquiry *inquiry, Area area) {
    if (area.blamed || area.floor == 0) return;
    Barrier barrier = first_barrier(inquiry, area.nearest);
    if (barrier.kind == BARRIER_LOCK) {
        blame_door(inquiry, barrier, "what lies beyond");
        return;
    }
    if (barrier.kind == BARRIER_GATE) {
        wiring_blame(inquiry, barrier, "what lies beyond", (Chain){0});
        return;
    }
    if (area.ways_in > 0 &&
        (area.floor < SMALLEST_ROOM || area.floor < FLOOR_FOR_EACH_WAY_IN * area.ways_in))
        return;
    if (barrier.kind != BARRIER_WALL) {
        wording_report(inquiry->venue, barrier, SEVERITY_WARNING, "a room", inquiry->diagnostics);
        return;
    }
    diagnostics_report(inquiry->diagnostics, SEVERITY_WARNING,
                       wording_place(inquiry->venue, LAYER_GRID, area.nearest),
                       "this room cannot be reached: it is walled off%s",
                       wording_blank_wall(inquiry->venue, barrier.to));
    diagnostics_mend(inquiry->diagnostics,
                     "open a way to it with floor (.) or a door (D), or fill it with wall (#)");
    wording_locate(inquiry->venue, area.nearest, inquiry->diagnostics);
}

static void warn_of_pickup(Inquiry *inquiry, const Fixture *pickup) {
    static const char *const causes[BARRIER_COUNT] = {[BARRIER_LOCK] = "a door that stays locked",
                                                      [BARRIER_GATE] = "a gate that stays shut",
                                                      [BARRIER_LIFT] = "a lift at the wrong height",
                                                      [BARRIER_GAP] = "too narrow a gap",
                                                      [BARRIER_STEP] = "too high a step",
                                                      [BARRIER_SLOPE] = "too steep a slope",
                                                      [BARRIER_CEILING] = "too low a ceiling",
                                                      [BARRIER_DIAGONAL] = "a diagonal gap",
                                                      [BARRIER_EXIT] = "an exit",
                                                      [BARRIER_WALL] = "a wall"};
    Barrier barrier = first_barrier(inquiry, venue_cell_at(inquiry->venue, pickup->position));
    Place place = wording_place(inquiry->venue, LAYER_GRID, barrier.to);
    diagnostics_report(inquiry->diagnostics, SEVERITY_WARNING, pickup->thing->place,
                       "this %s cannot be reached: %s is in the way",
                       thing_types[pickup->thing->kind].name, causes[barrier.kind]);
    diagnostics_mend(inquiry->diagnostics, "move it, or open the way at line %d, column %d",
                     place.line, place.column);
    diagnostics_locate(inquiry->diagnostics, pickup->position.x, pickup->position.y);
}

static void warn_of_pickups(const Strays *strays) {
    Inquiry *inquiry = strays->inquiry;
    const Venue *venue = inquiry->venue;
    for (int index = 0; index < venue->fixture_count; index++) {
        const Fixture *pickup = &venue->fixtures[index];
        if (thing_types[pickup->thing->kind].role == ROLE_PICKUP && !inquiry->whole.taken[index] &&
            pickup->thing->sends == SIGNAL_NONE &&
            !(keyring_of(pickup->key) & inquiry->keys_explained) &&
            !strays->explained[venue_cell_at(venue, pickup->position)] &&
            !burials_include(venue->level, pickup->thing))
            warn_of_pickup(inquiry, pickup);
    }
}

void strays_warn(Inquiry *inquiry) {
    int count = inquiry->venue->cell_count;
    Strays strays = {inquiry, ARENA_NEW(inquiry->arena, bool, count),
                     ARENA_NEW(inquiry->arena, bool, count), ARENA_NEW(inquiry->arena, int, count),
                     0};
    for (int cell = 0; cell < count; cell++) {
        if (strays.seen[cell] || !is_stray(inquiry, cell)) continue;
        Area area = gather_area(&strays, cell);
        warn_if_room(inquiry, area);
        for (int index = 0; index < strays.count; index++)
            strays.explained[strays.cells[index]] = area.blamed;
    }
    warn_of_pickups(&strays);
}
