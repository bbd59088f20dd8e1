#include "world/path/graph.h"

#include "math/angle.h"

#include <stdlib.h>

/* The circles share this many neighbours in each quadrant, so fewer than BENDS_NEAR_MAX circles
 * are each joined to all that they see. */
enum {
    NEIGHBOURS_SHARED = BENDS_NEAR_MAX * BENDS_NEAR_MAX,
    NEIGHBOURS_LEAST = 8,
    LOOKED_AT_PER_NEIGHBOUR = 3
};

/* Along a row of corners one arrives and leaves at the same point. Arrivals are filed a little
 * early, so that rounding cannot put the way on just behind them. */
static const float ARRIVAL_LEAD_DEGREES = 0.1f;

/* A tangent that is clear, before its ends become nodes. */
typedef struct {
    int from_ring, to_ring;
    Passage passage;
} Link;

typedef struct {
    PathGraph *graph;
    Arena arena; /* for what is not kept */
    Link *links;
    int link_count, link_capacity;
} Builder;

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
    const int *first = &graph->first_node[graph->nodes[node].ring];
    return node + 1 < first[1] ? node + 1 : first[0];
}

int graph_previous_node(const PathGraph *graph, int node) {
    const int *first = &graph->first_node[graph->nodes[node].ring];
    return (node > first[0] ? node : first[1]) - 1;
}

int graph_node_after(const PathGraph *graph, const PathNode *place) {
    const int *first = &graph->first_node[place->ring];
    for (int node = first[0]; node < first[1]; node++)
        if (graph->nodes[node].degrees >= place->degrees) return node;
    return first[0] < first[1] ? first[0] : NODE_NONE;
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

static Tangent tangent_of_rings(const PathGraph *graph, int from, int to) {
    return tangent_between(graph_ring_circle(graph, from), graph_ring_side(from),
                           graph_ring_circle(graph, to), graph_ring_side(to));
}

static void link_rings(Builder *builder, int from, int to) {
    Tangent tangent = tangent_of_rings(builder->graph, from, to);
    if (!tangent.exists) return;
    Probe probe = {.obstacles = &builder->graph->obstacles};
    /* Most of a corner's rim is inside its wall, so look at the far end before going all the way.
     */
    Vec2 nearly_there =
        vec2_along(tangent.to, tangent.direction, -min_float(tangent.length, OBSTACLE_CLEARANCE));
    if (passage_straight(&probe, nearly_there, tangent.to) == PASSAGE_BLOCKED) return;
    Passage passage = passage_straight(&probe, tangent.from, tangent.to);
    if (passage == PASSAGE_BLOCKED) return;
    builder->links = arena_grow(&builder->arena, builder->links, builder->link_count,
                                &builder->link_capacity, sizeof(Link));
    builder->links[builder->link_count++] = (Link){from, to, passage};
}

static void link_to_neighbours(Builder *builder, int circle, Heading quadrant, int wanted) {
    PathGraph *graph = builder->graph;
    int limit = min_int(wanted * LOOKED_AT_PER_NEIGHBOUR, BENDS_NEAR_MAX);
    NearBends near =
        bends_near(&graph->bends, graph->bends.circles[circle].center, quadrant, limit);
    for (int index = 0; index < near.count && wanted > 0; index++) {
        int before = builder->link_count;
        for (int from = SIDE_LEFT; from <= SIDE_RIGHT; from += 2)
            for (int to = SIDE_LEFT; to <= SIDE_RIGHT; to += 2)
                link_rings(builder, graph_ring(circle, from), graph_ring(near.circles[index], to));
        wanted -= builder->link_count > before;
    }
    graph->thinned |= wanted == 0 || near.count == limit;
}

static void link_circles(Builder *builder) {
    PathGraph *graph = builder->graph;
    int wanted = max_int(NEIGHBOURS_SHARED / max_int(graph->bends.count, 1), NEIGHBOURS_LEAST);
    for (int circle = 0; circle < graph->bends.count; circle++)
        for (Heading quadrant = 0; quadrant < HEADING_COUNT; quadrant++)
            link_to_neighbours(builder, circle, quadrant, wanted);
}

/* Until the nodes have their final places, `across` names the link. */
static void place_nodes(const Builder *builder) {
    PathGraph *graph = builder->graph;
    for (int index = 0; index < builder->link_count; index++) {
        graph->first_node[builder->links[index].from_ring]++;
        graph->first_node[builder->links[index].to_ring]++;
    }
    for (int ring = 0; ring < 2 * graph->bends.count; ring++)
        graph->first_node[ring + 1] += graph->first_node[ring];
    for (int index = 0; index < builder->link_count; index++) {
        Link link = builder->links[index];
        Tangent tangent = tangent_of_rings(graph, link.from_ring, link.to_ring);
        PathNode departure = graph_departure(link.from_ring, tangent);
        PathNode arrival = graph_arrival(link.to_ring, tangent);
        departure.across = arrival.across = index;
        departure.across_passage = (uint8_t)link.passage;
        graph->nodes[--graph->first_node[link.from_ring]] = departure;
        graph->nodes[--graph->first_node[link.to_ring]] = arrival;
    }
}

/* No two compare equal, since C libraries would order those differently. */
static int compare_places(const void *first, const void *second) {
    const PathNode *a = first, *b = second;
    if (a->degrees != b->degrees) return a->degrees < b->degrees ? -1 : 1;
    return a->across - b->across;
}

static void sort_rings(PathGraph *graph) {
    for (int ring = 0; ring < 2 * graph->bends.count; ring++) {
        const int *first = &graph->first_node[ring];
        qsort(&graph->nodes[first[0]], (size_t)(first[1] - first[0]), sizeof(PathNode),
              compare_places);
    }
}

static void join_across(Builder *builder) {
    PathGraph *graph = builder->graph;
    int *arrivals = ARENA_NEW(&builder->arena, int, builder->link_count);
    for (int index = 0; index < graph->node_count; index++)
        if (graph->nodes[index].across_passage == PASSAGE_BLOCKED)
            arrivals[graph->nodes[index].across] = index;
    for (int index = 0; index < graph->node_count; index++) {
        PathNode *node = &graph->nodes[index];
        node->across = node->across_passage == PASSAGE_BLOCKED ? NODE_NONE : arrivals[node->across];
    }
}

/* Both ends of an arc can be free while its middle runs into a wall or another circle. */
static void join_along(PathGraph *graph) {
    Probe probe = {.obstacles = &graph->obstacles};
    for (int index = 0; index < graph->node_count; index++) {
        int next = graph_next_node(graph, index);
        PathLeg arc = graph_arc_after(graph, index);
        graph->nodes[index].along_passage = (uint8_t)passage_along(&probe, arc);
        if (graph->thinned)
            graph->nodes[next].back_passage =
                (uint8_t)passage_along(&probe, path_leg_reversed(arc));
    }
}

PathGraph graph_build(const Level *level, Arena *arena) {
    PathGraph graph = {.obstacles = obstacles_gather(level, arena)};
    graph.bends = bends_find(&graph.obstacles, arena);
    Builder builder = {.graph = &graph};
    link_circles(&builder);

    graph.node_count = 2 * builder.link_count;
    graph.nodes = ARENA_NEW(arena, PathNode, graph.node_count);
    graph.first_node = ARENA_NEW(arena, int, 2 * graph.bends.count + 1);
    place_nodes(&builder);
    sort_rings(&graph);
    join_across(&builder);
    join_along(&graph);
    arena_free(&builder.arena);
    return graph;
}
