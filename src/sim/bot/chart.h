/* The bot's map of where the player's body can go. The machines' paths will not do, since machines
 * carry no keys, ride no lifts and mind no hazards.
 *
 *     +-------+-------+     Each cell has four nodes, eased away from whatever is near. Two
 *     | o---o-|-o   o |     neighbours are joined if the game's own rule of motion takes a body
 *     | | X | |  (O)  |     from one to the other, so steps, slopes, drops, pillars and props need
 *     | o---o-|-o   o |     no rules here. Each node is surveyed when it is first reached.
 *     +-------+-------+     Doors and lifts change, so each flood judges them afresh. */
#pragma once

#include "sim/game.h"
#include "world/path/queue.h"

enum { CHART_NODES_PER_CELL = 2, CHART_NOWHERE = -1 };

typedef struct {
    const Cell *cell;
    Vec3 feet;
    bool placed, surveyed;
    uint8_t links;  /* a bit for each of the eight neighbours that can be walked to */
    float toll;     /* added to the cost of coming here */
    int vain_until; /* the tick before which it is no place to shoot from */
    int flood;      /* the latest to reach it, which also set what follows */
    float cost;     /* from the player, in cells of plain walking */
    int previous;
} ChartNode;

typedef struct {
    ChartNode *nodes;
    int width, height; /* in nodes */
    int flood;
    int *reached; /* by the latest flood, the cheapest first */
    int reached_count;
    Queue queue;
    Bodies fixtures;      /* props and cranes */
    float *door_openings; /* all open, but for the push walls */
} Chart;

/* The nodes near a point:
 *
 *     ChartSearch search = chart_search(chart, circle);
 *     for (int node; chart_next(&search, &node);) ...
 */
typedef struct {
    int stride, first_column, last_column, last_row;
    int column, row;
} ChartSearch;

Chart chart_create(const Game *game, Arena *arena);

/* Finds the cheapest way from the player to every node that can be reached as things stand. */
void chart_flood(Chart *chart, const Game *game);

/* INFINITY if the latest flood did not get there. */
static inline float chart_cost(const Chart *chart, int node) {
    return chart->nodes[node].flood == chart->flood ? chart->nodes[node].cost : INFINITY;
}

ChartSearch chart_search(const Chart *chart, Circle area);
bool chart_next(ChartSearch *search, int *node);

/* Whether the player could walk straight there with `margin` to spare on each side, and meet no
 * drop, lift, exit, locked door or worse ground on the way. */
bool chart_is_stroll(Chart *chart, const Game *game, Vec3 from, Vec2 to, float margin);

/* Only the ground's part of that, for a single point. */
bool chart_is_safe_ground(const Game *game, Vec3 from, Vec2 to);
