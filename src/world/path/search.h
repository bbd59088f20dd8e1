/* Step 5: A*, one node at a time. It always settles the waiting node with the least estimate: the
 * distance walked to it, plus the straight line from there to the goal. No way is shorter than the
 * straight line, so once every estimate is past the best whole way found, that way is the shortest.
 *
 * The start and the goal are not in the graph. Tangents from the start to the circles near it are
 * extra nodes, the entries, and a tangent to the goal is tried from each ring that is reached.
 * Both are tested for obstacles only when their turn comes, which for most is never. */
#pragma once

#include "world/path/graph.h"
#include "world/path/queue.h"

enum { SEARCH_MAX_ENTRIES = HEADING_COUNT * BENDS_NEAR_MAX * 2 };

/* How many cells or obstacles can be looked at in the time of one step. */
enum { SEARCH_WORK_PER_STEP = 16 };

typedef struct {
    uint32_t search; /* a visit from an earlier search counts as none, so none need be cleared */
    float walked;    /* cells from the start */
    int previous;    /* NODE_NONE for an entry */
    bool settled;    /* no shorter way to it can turn up */
} Visit;

typedef struct {
    PathGraph *graph;
    Visit *visits; /* the graph's nodes, and then the entries */
    PathNode entries[SEARCH_MAX_ENTRIES];
    int entry_count;
    Queue waiting;
    uint32_t number; /* of this search, to mark its visits */

    Vec2 start, goal;
    Probe probe;
    int steps;
    float shortest;     /* the best whole way so far, or INFINITY */
    int last;           /* its last node or, with none yet, the one nearest the goal */
    float nearest;      /* how near that is */
    int latest_settled; /* for those who watch */
} PathSearch;

/* With room for any search of this graph. */
PathSearch *search_create(PathGraph *graph, Arena *arena);

/* The start and goal should be outside all circles. With `last` NODE_NONE, the way is straight. */
void search_begin(PathSearch *search, Vec2 start, Vec2 goal, const float *door_openings);

/* Takes one node from the queue. False once there is nothing better to find, or the graph is full.
 */
bool search_step(PathSearch *search);

static inline bool search_has_found(const PathSearch *search) {
    return search->shortest < INFINITY;
}

/* Steps, plus the tests for obstacles at their worth in steps. */
int search_cost(const PathSearch *search);

static inline const PathNode *search_node(const PathSearch *search, int node) {
    int entry = node - search->graph->node_capacity;
    return entry < 0 ? &search->graph->nodes[node] : &search->entries[entry];
}

/* The tangent from a ring to the goal. */
Tangent search_exit(const PathSearch *search, int ring);
