/* Step 4: the visibility graph. Two circles have four tangents, two outer and two inner. Those that
 * no obstacle blocks are kept, and their ends, a departure and an arrival, are the graph's nodes.
 *
 *              along
 *     ------> a -> b ------------> c       A circle is two one-way rings, one for each side that it
 *           /        \   across            can be passed on. From a node one can go along the ring
 *          |  circle  d                    to the next departure, and from a departure across to
 *           \        / \                   another ring. So every route is smooth.
 *             ` -- '    v
 *
 * A large level has too many tangents, so each circle is joined to its near neighbours only. A long
 * one must then be pieced together from short ones, which may meet at a kink that turns away from
 * the circle. So in a thinned graph one may also step back along a ring.
 *
 * Joining a circle changes no other, so it can wait. Building joins as many as it can in a moment,
 * which in an ordinary level is all, and leaves the rest to the first search that gets there. */
#pragma once

#include "world/path/bends.h"
#include "world/path/passage.h"

enum { NODE_NONE = -1 };

typedef struct {
    Vec2 point;
    float degrees; /* its place on the ring; grows in the direction of travel */
    int ring;
    int across; /* a departure's arrival; an arrival has NODE_NONE */
    uint8_t across_passage, along_passage, back_passage; /* a departure's, with key doors shut */
} PathNode;

/* Its departures, in order, are the nodes from `first` up to `end`. */
typedef struct {
    bool joined;
    int first, end;
} Ring;

typedef struct {
    Obstacles obstacles;
    Bends bends;
    Ring *rings;
    PathNode *nodes;
    int node_count, node_capacity;
    bool thinned; /* whether long tangents are left out */
} PathGraph;

PathGraph graph_build(const Level *level, Arena *arena);

/* Finds the tangents that leave a circle, unless they are known. Returns the work that it took, as
 * a Probe counts it. The graph must not be full. */
int graph_join(PathGraph *graph, int circle);

/* Only a vast level has more tangents than there is room for. It then forgets them all. */
bool graph_is_full(const PathGraph *graph);
void graph_forget(PathGraph *graph);

static inline int graph_ring(int circle, Side side) { return 2 * circle + (side == SIDE_RIGHT); }
static inline Side graph_ring_side(int ring) { return ring % 2 ? SIDE_RIGHT : SIDE_LEFT; }
static inline Circle graph_ring_circle(const PathGraph *graph, int ring) {
    return graph->bends.circles[ring / 2];
}

/* Where a tangent arrives on a ring, and where one leaves it. */
PathNode graph_arrival(int ring, Tangent tangent);
PathNode graph_departure(int ring, Tangent tangent);

/* Neighbouring departures on a joined ring. A lone one is its own, and an empty ring gives
 * NODE_NONE. */
int graph_next_node(const PathGraph *graph, int node);
int graph_previous_node(const PathGraph *graph, int node);
int graph_node_after(const PathGraph *graph, const PathNode *place);

/* The arc from one place on a ring on to another. */
PathLeg graph_arc(const PathGraph *graph, const PathNode *from, const PathNode *to);

/* The arc from a departure to the next. */
PathLeg graph_arc_after(const PathGraph *graph, int node);
