/* Circles listed by the cell that holds their middle, so that those near a place are found without
 * looking at the rest. */
#pragma once

#include "world/level.h"

typedef struct RosterEntry {
    Circle circle;
    const Thing *thing;
    const struct RosterEntry *next; /* in the same cell */
} RosterEntry;

typedef struct {
    const Level *level;
    Arena *arena;
    const RosterEntry **firsts; /* by index in level->cells */
    float widest;               /* radius */
} Roster;

Roster roster_create(const Level *level, Arena *arena);
void roster_add(Roster *roster, const Thing *thing, Circle circle);
int roster_count_in_cell(const Roster *roster, Vec2 place);

typedef struct {
    const Roster *roster;
    Circle circle;
    int left, right, bottom, column, row;
    const RosterEntry *next;
} RosterSearch;

/* roster_next gives each entry that touches the circle, and then NULL. */
RosterSearch roster_search(const Roster *roster, Circle circle);
const RosterEntry *roster_next(RosterSearch *search);
