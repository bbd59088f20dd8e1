/* With no exit, every machine must be destroyed, and all in one game: two that wait at the foot of
 * different one-way drops can each be reached, and yet not both.
 *
 * So the hunt goes in rounds. Each clears all that can be hit from places with a way back, and then
 * takes a drop after which every machine that is left can still be hit. */
#include "math/angle.h"
#include "world/cast.h"
#include "world/check/inquiry.h"
#include "world/check/wording.h"
#include "world/walk.h"

#include <limits.h>
#include <string.h>

#define DRONE_USUAL_HEIGHT 0.5f
enum { SIGHT_LINES = 96, MOST_DROPS_TRIED = 32 };

typedef struct {
    Inquiry *inquiry;
    const Expedition *expedition; /* of this round */
    const Thing **left;           /* the machines still standing */
    int count;
} Hunt;

static bool can_hit(const Level *level, const float *door_openings, Vec3 feet,
                    const Thing *machine) {
    static const float shares[] = {0.5f, 0.95f, 0.05f}; /* of its height */
    Vec3 eye = vec3_along(feet, VEC3_UP, PLAYER_EYE_HEIGHT);
    float lift = machine->kind != THING_DRONE ? 0
                 : isnan(machine->height)     ? DRONE_USUAL_HEIGHT
                                              : machine->height;
    for (int index = 0; index < COUNT_OF(shares); index++) {
        Vec3 target = vec3_along(machine->position, VEC3_UP,
                                 lift + shares[index] * thing_types[machine->kind].height);
        Vec3 line = vec3_subtract(target, eye);
        if (fabsf(line.z) <= angle_sine(PLAYER_MAX_PITCH) * vec3_length(line) &&
            cast_is_clear(level, door_openings, eye, target))
            return true;
    }
    return false;
}

/* With `allowed`, only the cells that it marks count. */
static bool can_stand_in(const Expedition *expedition, const Keyrings *allowed, int cell) {
    return expedition_entered(expedition, cell) &&
           (!allowed || allowed[cell] & expedition->visits[cell].entered);
}

/* Looks outward from the machine for somewhere to shoot it from. */
static const Spot *look_out(const Expedition *expedition, const Keyrings *allowed,
                            const Thing *machine) {
    const Venue *venue = expedition->venue;
    for (int line = 0; line < SIGHT_LINES; line++) {
        Vec2 direction = angle_direction(360.0f * (float)line / SIGHT_LINES);
        for (Walk walk = walk_start(venue->level, vec3_plan(machine->position), direction);
             walk.cell->kind != CELL_WALL; walk_step(&walk)) {
            int cell = walk.row * venue->level->width + walk.column;
            if (!can_stand_in(expedition, allowed, cell)) continue;
            const Spot *spot = &expedition->spots[expedition->visits[cell].first_spot];
            if (can_hit(venue->level, expedition->door_openings, spot->feet, machine)) return spot;
        }
    }
    return NULL;
}

const Spot *hunt_vantage(const Expedition *expedition, const Keyrings *allowed,
                         const Thing *machine) {
    int cell = venue_cell_at(expedition->venue, machine->position);
    if (can_stand_in(expedition, allowed, cell))
        return &expedition->spots[expedition->visits[cell].first_spot];
    return look_out(expedition, allowed, machine);
}

bool hunt_can_destroy(const Thing *thing) {
    return thing_types[thing->kind].role == ROLE_MACHINE && thing->kind != THING_CRANE;
}

bool hunt_is_quarry(const Level *level, const Thing *thing) {
    return level->is_arena ? thing->kind == THING_SPAWN
                           : !level->has_exit && hunt_can_destroy(thing);
}

/* The first of the machines left that this expedition cannot destroy, or NULL. */
static const Thing *first_survivor(Hunt *hunt, const Expedition *expedition) {
    for (int index = 0; index < hunt->count; index++)
        if (!hunt_vantage(expedition, NULL, hunt->left[index])) return hunt->left[index];
    return NULL;
}

static void strike_off(Hunt *hunt, const Keyrings *allowed) {
    int kept = 0;
    for (int index = 0; index < hunt->count; index++)
        if (!hunt_vantage(hunt->expedition, allowed, hunt->left[index]))
            hunt->left[kept++] = hunt->left[index];
    hunt->count = kept;
}

static void tell_of_survivor(Hunt *hunt, const Thing *machine, const char *why, const char *mend) {
    Diagnostics *diagnostics = hunt->inquiry->diagnostics;
    bool is_spawn = machine->kind == THING_SPAWN;
    if (is_spawn)
        diagnostics_report(diagnostics, SEVERITY_ERROR, machine->place,
                           "whatever arrives at this spawn %s", why);
    else
        diagnostics_report(diagnostics, SEVERITY_ERROR, machine->place,
                           "with no exit every machine must be destroyed, and this %s %s",
                           thing_types[machine->kind].name, why);
    diagnostics_mend(diagnostics, "%s%s", mend, is_spawn ? "" : ", or add an exit (X)");
    diagnostics_locate(diagnostics, machine->position.x, machine->position.y);
}

/* The cause is named where it is something short of a plain wall. */
static void blame_survivor(Hunt *hunt, const Thing *machine) {
    Inquiry *inquiry = hunt->inquiry;
    int cell = venue_cell_at(inquiry->venue, machine->position);
    Barrier first = {BARRIER_WALL, cell, cell};
    if (burials_include(inquiry->venue->level, machine)) return;
    barriers_before(&inquiry->barriers, cell, &first, 1);
    if (first.kind == BARRIER_WALL) {
        tell_of_survivor(hunt, machine, "can be neither reached nor shot",
                         "open a way to it, move it");
        inquiry->blamed[cell] = true;
        return;
    }
    blame_way(inquiry, cell,
              arena_print(inquiry->arena, "the %s on line %d%s", thing_types[machine->kind].name,
                          machine->place.line,
                          machine->kind == THING_SPAWN ? "" : ", which must be destroyed,"),
              (Chain){0});
}

/* Plays one round, and leaves the next in `next`. False if no drop will do. */
static bool play_round(Hunt *hunt, Expedition *next, Keyrings *home) {
    Inquiry *inquiry = hunt->inquiry;
    const Spot *spots = hunt->expedition->spots;
    memset(home, 0, (size_t)inquiry->venue->cell_count);
    traps_mark_safe(hunt->expedition, 0, home);
    int drops[MOST_DROPS_TRIED];
    int count =
        traps_find(hunt->expedition, &inquiry->spare, home, drops, MOST_DROPS_TRIED, INT_MAX);
    strike_off(hunt, home);
    if (hunt->count == 0) return true;
    for (int index = 0; index < count; index++) {
        expedition_run(next, spots[drops[index]].feet, spots[drops[index]].keys,
                       (Errand){.ends_early = true});
        if (next->spot_count == 0 || first_survivor(hunt, next)) continue;
        traps_mark_safe(hunt->expedition, drops[index], inquiry->safe);
        hunt->expedition = next;
        return true;
    }
    return false;
}

static void tell_of_choice(Hunt *hunt) {
    tell_of_survivor(hunt, hunt->left[0],
                     "lies past a one-way drop that cuts the player off from another",
                     "add steps or a ramp to climb back by");
}

static bool play_rounds(Hunt *hunt) {
    const Venue *venue = hunt->inquiry->venue;
    Arena *arena = hunt->inquiry->arena;
    Expedition expeditions[] = {expedition_create(venue, 0, arena),
                                expedition_create(venue, 0, arena)};
    Keyrings *home = ARENA_NEW(arena, Keyrings, venue->cell_count);
    for (int round = 0; hunt->count > 0; round++) {
        if (round < venue->cell_count && play_round(hunt, &expeditions[round % 2], home)) continue;
        tell_of_choice(hunt);
        return false;
    }
    return true;
}

bool hunt_check(Inquiry *inquiry) {
    const Level *level = inquiry->venue->level;
    Hunt hunt = {inquiry, &inquiry->whole,
                 ARENA_NEW(inquiry->arena, const Thing *, level->thing_count), 0};
    bool winnable = true;
    for (const Thing *thing = level->things; thing < level->things + level->thing_count; thing++) {
        if (!hunt_is_quarry(level, thing)) continue;
        hunt.left[hunt.count++] = thing;
        if (inquiry->venue->works ? inquiry->story.ever_done[thing - level->things]
                                  : hunt_vantage(hunt.expedition, NULL, thing) != NULL)
            continue;
        blame_survivor(&hunt, thing);
        winnable = false;
    }
    if (!inquiry->venue->works) return winnable && play_rounds(&hunt);
    if (winnable && hunt.count > 0 && !inquiry->story.ending) tell_of_choice(&hunt);
    return inquiry->story.ending != NULL;
}
