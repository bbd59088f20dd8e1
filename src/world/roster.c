#include "world/roster.h"

static const RosterEntry **first_in(const Roster *roster, const Cell *cell) {
    return &roster->firsts[cell - roster->level->cells];
}

Roster roster_create(const Level *level, Arena *arena) {
    return (Roster){level, arena, ARENA_NEW(arena, const RosterEntry *, level_cell_count(level)),
                    0};
}

void roster_add(Roster *roster, const Thing *thing, Circle circle) {
    const RosterEntry **first = first_in(roster, level_cell_at(roster->level, circle.center));
    RosterEntry *entry = ARENA_NEW(roster->arena, RosterEntry, 1);
    *entry = (RosterEntry){circle, thing, *first};
    *first = entry;
    roster->widest = max_float(roster->widest, circle.radius);
}

int roster_count_in_cell(const Roster *roster, Vec2 place) {
    int count = 0;
    for (const RosterEntry *entry = *first_in(roster, level_cell_at(roster->level, place)); entry;
         entry = entry->next)
        count++;
    return count;
}

RosterSearch roster_search(const Roster *roster, Circle circle) {
    float range = circle.radius + roster->widest;
    int left = max_int(floor_to_int(circle.center.x - range), 0);
    return (RosterSearch){
        roster,
        circle,
        .left = left,
        .right = min_int(floor_to_int(circle.center.x + range), roster->level->width),
        .bottom = min_int(floor_to_int(circle.center.y + range), roster->level->height),
        .column = left,
        .row = max_int(floor_to_int(circle.center.y - range), 0)};
}

/* False once there is none left. */
static bool open_next_cell(RosterSearch *search) {
    if (search->row > search->bottom) return false;
    search->next =
        *first_in(search->roster, level_cell(search->roster->level, search->column, search->row));
    if (++search->column > search->right) search->column = search->left, search->row++;
    return true;
}

const RosterEntry *roster_next(RosterSearch *search) {
    while (search->next || open_next_cell(search)) {
        const RosterEntry *entry = search->next;
        if (!entry) continue;
        search->next = entry->next;
        if (vec2_distance(entry->circle.center, search->circle.center) <=
            entry->circle.radius + search->circle.radius)
            return entry;
    }
    return NULL;
}
