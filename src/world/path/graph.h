/* Step 4: the visibility graph. Two circles have four tangents, two outer and two inner. Those that
 * no obstacle blocks are kept, and the points where they touch the circles are the graph's nodes.
 *
 *              along
 *     ------> a -> b ------------> c       A circle is two one-way rings, one for each side that it
 *           /        \   across            can be passed on. From a node one can go along the ring
 *          |  circle  d                    to the next node or, if a tangent leaves there, across
 *           \        / \                   to another ring. So every route is smooth.
 *             ` -- '    v
 *
 * A large level has too many tangents, so each circle is joined to its near neighbours only. A long
 * one must then be pieced together from short ones, which may meet at a kink that turns away from
 * the circle. So in a thinned graph one may also step back along a ring. */
#pragma once

#include "world/path/bends.h"
#include "world/path/passage.h"

enum { NODE_NONE = -1 };

typedef struct {
    Vec2 point;
    float degrees; /* its place on the ring; grows in the direction of travel */
    int ring;
    int across; /* the far end of the tangent that leaves here, if any */
    uint8_t across_passage, along_passage, back_passage; /* a Passage each, with key doors shut */
} PathNode;

typedef struct {
    Obstacles obstacles;
    Bends bends;
    PathNode *nodes; /* ring by ring, each in order */
    int node_count;
    int *first_node; /* ring r has the nodes from first_node[r] up to first_node[r + 1] */
    bool thinned;    /* whether long tangents were left out */
} PathGraph;

PathGraph graph_build(const Level *level, Arena *arena);

static inline int graph_ring(int circle, Side side) { return 2 * circle + (side == SIDE_RIGHT); }
static inline Side graph_ring_side(int ring) { return ring % 2 ? SIDE_RIGHT : SIDE_LEFT; }
static inline Circle graph_ring_circle(const PathGraph *graph, int ring) {
    return graph->bends.circles[ring / 2];
}

/* Where a tangent arrives on a ring, and where one leaves it. */
PathNode graph_arrival(int ring, Tangent tangent);
PathNode graph_departure(int ring, Tangent tangent);

/* Neighbours on a ring. A lone node is its own, and an empty ring gives NODE_NONE. */
int graph_next_node(const PathGraph *graph, int node);
int graph_previous_node(const PathGraph *graph, int node);
int graph_node_after(const PathGraph *graph, const PathNode *place);

/* The arc from one place on a ring on to another. */
PathLeg graph_arc(const PathGraph *graph, const PathNode *from, const PathNode *to);

/* The arc from one of the graph's nodes to the next. */
PathLeg graph_arc_after(const PathGraph *graph, int node);
