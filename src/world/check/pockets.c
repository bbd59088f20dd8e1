/* Pockets: traps that are smaller than a cell. traps.c judges whole cells, so it takes a cell to be
 * safe if any part of it is. But a slope that is too steep, or a pillar at the foot of a drop, can
 * part a cell in two:
 *
 *     ##|<<<<<<<        A player slides west down the steep side (<) to the * and can neither
 *     ##|*<<<<<<        climb back nor get past the pillar.
 *     ##( O )...
 *
 * So beside such ground the runner is pushed in each direction. Where it cannot simply walk back,
 * it tries every way out in steps much finer than an expedition's. */
#include "math/angle.h"
#include "world/check/inquiry.h"
#include "world/check/wording.h"
#include "world/ground.h"

#include <string.h>

enum { PUSH_STEPS = 12, WAYS_OUT = 24 };
enum { GRAINS_A_CELL = 16, GRAINS_ACROSS = 3 * GRAINS_A_CELL };

/* All that can be reached from its first place, in a square of grains about that. */
typedef struct {
    Vec3 places[GRAINS_ACROSS * GRAINS_ACROSS];
    bool reached[GRAINS_ACROSS][GRAINS_ACROSS];
    int count;
} Pocket;

typedef struct {
    Inquiry *inquiry;
    Pocket *pocket;
    int spare_ticks;
} Search;

/* Whether another stage answers for a player who gets into this cell. */
static bool is_accounted_for(const Inquiry *inquiry, int cell) {
    const Venue *venue = inquiry->venue;
    const Cell *ground = venue_cell(venue, cell);
    if (venue->sites[cell].plain || ground->harm > 0 || ground->kind == CELL_EXIT ||
        inquiry->blamed[cell] || !venue_is_fixed(venue, cell))
        return true;
    for (int side = 0; side < SIDE_COUNT; side++) {
        int next = venue_beside(venue, cell, venue_neighbours[side]);
        if (next != NO_CELL && !venue_is_fixed(venue, next)) return true;
    }
    return false;
}

/* NULL beyond the square. */
static bool *grain_at(Pocket *pocket, Vec3 feet) {
    Vec2 offset = vec2_scale(vec3_plan(vec3_subtract(feet, pocket->places[0])), GRAINS_A_CELL);
    int column = floor_to_int(offset.x) + GRAINS_ACROSS / 2;
    int row = floor_to_int(offset.y) + GRAINS_ACROSS / 2;
    bool is_inside = column >= 0 && row >= 0 && column < GRAINS_ACROSS && row < GRAINS_ACROSS;
    return is_inside ? &pocket->reached[row][column] : NULL;
}

/* Goes on one way for as long as that finds new grains. True if it gets out. */
static bool leads_out(Search *search, Vec3 from, Vec2 way) {
    const Venue *venue = search->inquiry->venue;
    Pocket *pocket = search->pocket;
    Runner runner = runner_at(venue, from, KEYRING_FULL);
    const Vec3 *feet = &runner.mover.position;
    for (;;) {
        search->spare_ticks--;
        runner_step(&runner, vec2_add(vec3_plan(*feet), way));
        bool *reached = grain_at(pocket, *feet);
        if (!reached || is_accounted_for(search->inquiry, venue_cell_at(venue, *feet))) return true;
        if (*reached) return false;
        *reached = true;
        pocket->places[pocket->count++] = *feet;
    }
}

static bool is_shut_in(Search *search, Vec3 feet) {
    Pocket *pocket = search->pocket;
    memset(pocket->reached, 0, sizeof pocket->reached);
    pocket->places[0] = feet;
    pocket->count = 1;
    *grain_at(pocket, feet) = true;
    for (int index = 0; index < pocket->count; index++)
        for (int way = 0; way < WAYS_OUT; way++)
            if (leads_out(search, pocket->places[index],
                          angle_direction(360.0f * (float)way / WAYS_OUT)))
                return false;
    return true;
}

static void warn_of_pocket(Inquiry *inquiry, const Pocket *pocket) {
    Vec3 feet = pocket->places[0];
    Place place = wording_place(inquiry->venue, LAYER_GRID, venue_cell_at(inquiry->venue, feet));
    diagnostics_report(inquiry->diagnostics, SEVERITY_WARNING, place,
                       "a player who slips into the pocket at %.1f,%.1f has no way out",
                       (double)feet.x, (double)feet.y);
    diagnostics_mend(inquiry->diagnostics,
                     "ease the slope, or move what stands here to fill the pocket or open it");
    inquiry_locate(inquiry, feet);
    for (int index = 0; index < pocket->count; index++)
        inquiry->blamed[venue_cell_at(inquiry->venue, pocket->places[index])] = true;
}

static void push(Search *search, const Spot *spot, Offset way) {
    const Venue *venue = search->inquiry->venue;
    Runner runner = runner_at(venue, spot->feet, spot->keys);
    Vec2 ahead = vec2((float)way.column, (float)way.row);
    for (int step = 0; step < PUSH_STEPS && !runner_has_left(&runner); step++)
        if (!runner_step(&runner, vec2_add(vec3_plan(runner.mover.position), ahead))) break;
    Vec3 feet = runner.mover.position;
    bool is_clear = is_accounted_for(search->inquiry, venue_cell_at(venue, feet)) ||
                    runner_walk(&runner, vec3_plan(spot->feet));
    search->spare_ticks -= runner.ticks;
    if (!is_clear && is_shut_in(search, feet)) warn_of_pocket(search->inquiry, search->pocket);
}

/* Only a slide or a drop cannot be undone. */
static bool may_hold_pocket(const Venue *venue, const Spot *from, int cell) {
    if (cell == NO_CELL || venue->sites[cell].solid) return false;
    return venue_is_steep(venue, cell) ||
           (venue_is_cluttered(venue, cell) &&
            !motion_can_step(ground_lowest(venue_cell(venue, cell)), from->feet.z));
}

void pockets_warn(Inquiry *inquiry) {
    const Venue *venue = inquiry->venue;
    const Expedition *whole = &inquiry->whole;
    Search search = {inquiry, ARENA_NEW(inquiry->arena, Pocket, 1), inquiry->allowance};
    for (int cell = 0; cell < venue->cell_count && search.spare_ticks > 0; cell++) {
        if (!expedition_entered(whole, cell) || venue_cell(venue, cell)->lift) continue;
        const Spot *spot = &whole->spots[whole->visits[cell].first_spot];
        for (const Offset *way = venue_neighbours; way < venue_neighbours + NEIGHBOUR_COUNT; way++)
            if (venue_is_steep(venue, cell) ||
                may_hold_pocket(venue, spot, venue_beside(venue, cell, *way)))
                push(&search, spot, *way);
    }
}
