#include "world/path/graph.h"

#include "math/angle.h"

#include <string.h>

/* In a thinned graph the circles share this many neighbours in each quadrant. */
enum { NEIGHBOURS_SHARED = 6000, NEIGHBOURS_LEAST = 8, LOOKED_AT_PER_NEIGHBOUR = 3 };

/* Each neighbour has two tangents from a ring, and each tangent two nodes. */
enum {
    RING_MOST_DEPARTURES = HEADING_COUNT * BENDS_NEAR_MAX * 2,
    NODES_PER_NEIGHBOUR = 2 * 2 * 2,
    MOST_NODES = 1 << 21
};

/* What building may spend on joining: about 0.07 seconds. */
enum { WORK_AT_BUILD = 6000 * 1000, WORK_PER_TANGENT = 1 };

/* Along a row of corners one arrives and leaves at the same point. Arrivals are filed a little
 * early, so that rounding cannot put the way on just behind them. */
static const float ARRIVAL_LEAD_DEGREES = 0.1f;

/* One ring's departures, kept in order while they are being found. */
typedef struct {
    int ring, count;
    PathNode nodes[RING_MOST_DEPARTURES];
} Departures;

static PathNode node_at(int ring, Vec2 point, Vec2 direction, float lead) {
    float degrees = -(float)graph_ring_side(ring) * angle_of(direction) - lead;
    return (PathNode){point,           angle_wrap(degrees), ring,           NODE_NONE,
                      PASSAGE_BLOCKED, PASSAGE_BLOCKED,     PASSAGE_BLOCKED};
}

PathNode graph_arrival(int ring, Tangent tangent) {
    return node_at(ring, tangent.to, tangent.direction, ARRIVAL_LEAD_DEGREES);
}

PathNode graph_departure(int ring, Tangent tangent) {
    return node_at(ring, tangent.from, tangent.direction, 0);
}

int graph_next_node(const PathGraph *graph, int node) {
    const Ring *ring = &graph->rings[graph->nodes[node].ring];
    return node + 1 < ring->end ? node + 1 : ring->first;
}

int graph_previous_node(const PathGraph *graph, int node) {
    const Ring *ring = &graph->rings[graph->nodes[node].ring];
    return (node > ring->first ? node : ring->end) - 1;
}

int graph_node_after(const PathGraph *graph, const PathNode *place) {
    const Ring *ring = &graph->rings[place->ring];
    for (int node = ring->first; node < ring->end; node++)
        if (graph->nodes[node].degrees >= place->degrees) return node;
    return ring->first < ring->end ? ring->first : NODE_NONE;
}

static PathLeg arc_of(const PathGraph *graph, const PathNode *from, const PathNode *to,
                      bool wraps) {
    Circle circle = graph_ring_circle(graph, from->ring);
    float degrees = to->degrees - from->degrees + (wraps ? 360.0f : 0);
    return (PathLeg){from->point, to->point, circle, graph_ring_side(from->ring),
                     degrees * RADIANS_PER_DEGREE * circle.radius};
}

PathLeg graph_arc(const PathGraph *graph, const PathNode *from, const PathNode *to) {
    return arc_of(graph, from, to, to->degrees < from->degrees);
}

/* The last node's arc goes on round to the first, even if they are all at the same place. */
PathLeg graph_arc_after(const PathGraph *graph, int node) {
    int next = graph_next_node(graph, node);
    return arc_of(graph, &graph->nodes[node], &graph->nodes[next], next <= node);
}

static int add_node(PathGraph *graph, PathNode node) {
    graph->nodes[graph->node_count] = node;
    return graph->node_count++;
}

static void insert_in_order(Departures *departures, PathNode node) {
    int place = departures->count++;
    for (; place > 0 && departures->nodes[place - 1].degrees > node.degrees; place--)
        departures->nodes[place] = departures->nodes[place - 1];
    departures->nodes[place] = node;
}

static void link_rings(PathGraph *graph, Probe *probe, Departures *from, int to) {
    Tangent tangent =
        tangent_between(graph_ring_circle(graph, from->ring), graph_ring_side(from->ring),
                        graph_ring_circle(graph, to), graph_ring_side(to));
    probe->work += WORK_PER_TANGENT;
    if (!tangent.exists) return;
    /* Most of a corner's rim is inside its wall, so look at the ends before going all the way. */
    if (!passage_has_room(probe, tangent.from, 0, false) ||
        !passage_has_room(probe, tangent.to, 0, false))
        return;
    Passage passage = passage_straight(probe, tangent.from, tangent.to);
    if (passage == PASSAGE_BLOCKED) return;
    PathNode departure = graph_departure(from->ring, tangent);
    departure.across = add_node(graph, graph_arrival(to, tangent));
    departure.across_passage = (uint8_t)passage;
    insert_in_order(from, departure);
}

static int neighbours_wanted(const PathGraph *graph) {
    if (!graph->thinned) return BENDS_NEAR_MAX;
    return max_int(NEIGHBOURS_SHARED / graph->bends.count, NEIGHBOURS_LEAST);
}

static void link_to_neighbours(PathGraph *graph, Probe *probe, Departures rings[2],
                               Heading quadrant) {
    int wanted = neighbours_wanted(graph);
    int limit = min_int(wanted * LOOKED_AT_PER_NEIGHBOUR, BENDS_NEAR_MAX);
    Vec2 center = graph_ring_circle(graph, rings[0].ring).center;
    NearBends near = bends_near(&graph->bends, center, quadrant, limit);
    probe->work += near.work / 2;
    for (int index = 0; index < near.count && wanted > 0; index++) {
        int before = graph->node_count;
        for (Departures *from = rings; from < rings + 2; from++) {
            link_rings(graph, probe, from, graph_ring(near.circles[index], SIDE_LEFT));
            link_rings(graph, probe, from, graph_ring(near.circles[index], SIDE_RIGHT));
        }
        wanted -= graph->node_count > before;
    }
}

/* Both ends of an arc can be free while its middle runs into a wall or another circle. */
static void add_ring(PathGraph *graph, Probe *probe, const Departures *departures) {
    Ring ring = {true, graph->node_count, graph->node_count + departures->count};
    graph->rings[departures->ring] = ring;
    for (int index = 0; index < departures->count; index++)
        add_node(graph, departures->nodes[index]);
    for (int node = ring.first; node < ring.end; node++) {
        PathLeg arc = graph_arc_after(graph, node);
        graph->nodes[node].along_passage = (uint8_t)passage_along(probe, arc);
        if (graph->thinned)
            graph->nodes[graph_next_node(graph, node)].back_passage =
                (uint8_t)passage_along(probe, path_leg_reversed(arc));
    }
}

int graph_join(PathGraph *graph, int circle) {
    if (graph->rings[graph_ring(circle, SIDE_LEFT)].joined) return 0;
    Probe probe = {.obstacles = &graph->obstacles};
    Departures rings[2];
    rings[0].ring = graph_ring(circle, SIDE_LEFT);
    rings[1].ring = graph_ring(circle, SIDE_RIGHT);
    rings[0].count = rings[1].count = 0;
    for (Heading quadrant = 0; quadrant < HEADING_COUNT; quadrant++)
        link_to_neighbours(graph, &probe, rings, quadrant);
    add_ring(graph, &probe, &rings[0]);
    add_ring(graph, &probe, &rings[1]);
    return probe.work;
}

static int most_nodes_of_a_circle(const PathGraph *graph) {
    return NODES_PER_NEIGHBOUR *
           min_int(HEADING_COUNT * neighbours_wanted(graph), graph->bends.count);
}

bool graph_is_full(const PathGraph *graph) {
    return graph->node_count + most_nodes_of_a_circle(graph) > graph->node_capacity;
}

void graph_forget(PathGraph *graph) {
    memset(graph->rings, 0, 2 * (size_t)graph->bends.count * sizeof(Ring));
    graph->node_count = 0;
}

PathGraph graph_build(const Level *level, Arena *arena) {
    PathGraph graph = {.obstacles = obstacles_gather(level, arena)};
    graph.bends = bends_find(&graph.obstacles, arena);
    int circles = graph.bends.count;
    graph.thinned = circles >= BENDS_NEAR_MAX;
    graph.node_capacity = min_int((circles + 1) * most_nodes_of_a_circle(&graph), MOST_NODES);
    graph.nodes = ARENA_NEW(arena, PathNode, graph.node_capacity);
    graph.rings = ARENA_NEW(arena, Ring, 2 * circles);
    for (int circle = 0, work = 0;
         circle < circles && work < WORK_AT_BUILD && !graph_is_full(&graph); circle++)
        work += graph_join(&graph, circle);
    return graph;
}
