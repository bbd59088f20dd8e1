#include "world/path/search.h"

#include <string.h>

static int visit_count(const PathGraph *graph) { return graph->node_capacity + SEARCH_MAX_ENTRIES; }

/* Each node is settled once, and queues at most three others: along, across and back. */
enum { WAYS_FROM_NODE = 3 };

PathSearch *search_create(PathGraph *graph, Arena *arena) {
    PathSearch *search = ARENA_NEW(arena, PathSearch, 1);
    search->graph = graph;
    search->visits = ARENA_NEW(arena, Visit, visit_count(graph));
    search->waiting.entries = ARENA_NEW(arena, QueueEntry, WAYS_FROM_NODE * visit_count(graph));
    return search;
}

int search_cost(const PathSearch *search) {
    return search->steps + search->probe.work / SEARCH_WORK_PER_STEP;
}

Tangent search_exit(const PathSearch *search, int ring) {
    Side side = graph_ring_side(ring);
    return tangent_between(graph_ring_circle(search->graph, ring), side, (Circle){search->goal, 0},
                           side);
}

static bool is_shorter(const PathSearch *search, int node, float walked) {
    const Visit *visit = &search->visits[node];
    return visit->search != search->number || (!visit->settled && walked < visit->walked);
}

/* Queues a node, unless a way to it that is as short is already known. */
static void reach(PathSearch *search, int node, int previous, float walked) {
    if (!is_shorter(search, node, walked)) return;
    search->visits[node] = (Visit){search->number, walked, previous, false};
    float remaining = vec2_distance(search_node(search, node)->point, search->goal);
    queue_add(&search->waiting, (QueueEntry){walked + remaining, node});
}

/* A start beside a ledge may be inside a circle. Then it steps straight out to the rim. */
static Tangent way_onto_ring(const PathSearch *search, int ring) {
    Circle circle = graph_ring_circle(search->graph, ring);
    Side side = graph_ring_side(ring);
    Tangent tangent = tangent_from_point(search->start, circle, side);
    if (tangent.exists) return tangent;
    Vec2 outward = vec2_normalize(vec2_subtract(search->start, circle.center));
    Vec2 rim = vec2_along(circle.center, outward, circle.radius);
    return (Tangent){vec2_length(outward) > 0, search->start, rim,
                     vec2_scale(vec2_right(outward), -(float)side),
                     vec2_distance(search->start, rim)};
}

/* An entry's place on its ring is worked out if and when it is settled. */
static void add_entry(PathSearch *search, int circle, Side side) {
    Tangent tangent = way_onto_ring(search, graph_ring(circle, side));
    if (!tangent.exists) return;
    int entry = search->entry_count++;
    search->entries[entry] = (PathNode){.point = tangent.to, .ring = graph_ring(circle, side)};
    reach(search, search->graph->node_capacity + entry, NODE_NONE, tangent.length);
}

static void add_entries(PathSearch *search) {
    for (Heading quadrant = 0; quadrant < HEADING_COUNT; quadrant++) {
        NearBends near = bends_near(&search->graph->bends, search->start, quadrant, BENDS_NEAR_MAX);
        search->probe.work += near.work / 2 + near.count * SEARCH_WORK_PER_STEP / 2;
        for (int index = 0; index < near.count; index++) {
            add_entry(search, near.circles[index], SIDE_LEFT);
            add_entry(search, near.circles[index], SIDE_RIGHT);
        }
    }
}

static void forget_visits(PathSearch *search) {
    if (++search->number != 0) return;
    memset(search->visits, 0, (size_t)visit_count(search->graph) * sizeof(Visit));
    search->number = 1;
}

void search_begin(PathSearch *search, Vec2 start, Vec2 goal, const float *door_openings) {
    forget_visits(search);
    if (graph_is_full(search->graph)) graph_forget(search->graph);
    search->start = start;
    search->goal = goal;
    search->probe = (Probe){&search->graph->obstacles, door_openings, 0};
    search->steps = search->entry_count = search->waiting.count = 0;
    search->last = search->latest_settled = NODE_NONE;
    search->nearest = vec2_distance(start, goal);
    search->shortest = INFINITY;
    if (passage_is_clear_for_body(&search->probe, start, goal, BODY_AT_BOTH))
        search->shortest = search->nearest;
    else
        add_entries(search);
}

/* Tries to leave for the goal from the stretch of ring between a node and the next. */
static void try_exit(PathSearch *search, int node, float stretch) {
    const PathNode *here = search_node(search, node);
    Tangent tangent = search_exit(search, here->ring);
    /* A chord is shorter than its arc, so this spares most nodes the working out of an angle. */
    if (!tangent.exists || vec2_distance(here->point, tangent.from) > stretch + OBSTACLE_SLACK)
        return;
    PathNode exit = graph_departure(here->ring, tangent);
    PathLeg arc = graph_arc(search->graph, here, &exit);
    float whole = search->visits[node].walked + arc.length + tangent.length;
    if (arc.length > stretch || whole >= search->shortest) return;
    if (!passage_is_clear_for_body(&search->probe, tangent.from, search->goal, BODY_AT_END)) return;
    if (passage_along(&search->probe, arc) != PASSAGE_CLEAR) return;
    search->shortest = whole;
    search->last = node;
}

static void follow_untested(PathSearch *search, int node, int next, PathLeg leg) {
    float walked = search->visits[node].walked + leg.length;
    if (is_shorter(search, next, walked) && passage_along(&search->probe, leg) == PASSAGE_CLEAR)
        reach(search, next, node, walked);
}

/* What was locked when its circle was joined is tested again, with the doors as they are now. */
static void follow(PathSearch *search, int node, int next, Passage passage, PathLeg leg) {
    if (passage == PASSAGE_LOCKED && search->probe.door_openings)
        follow_untested(search, node, next, leg);
    if (passage == PASSAGE_CLEAR)
        reach(search, next, node, search->visits[node].walked + leg.length);
}

static void settle(PathSearch *search, int node) {
    search->visits[node].settled = true;
    search->latest_settled = node;
    float remaining = vec2_distance(search_node(search, node)->point, search->goal);
    if (search_has_found(search) || remaining >= search->nearest) return;
    search->nearest = remaining;
    search->last = node;
}

static void expand_departure(PathSearch *search, int node) {
    const PathGraph *graph = search->graph;
    const PathNode *here = &graph->nodes[node];
    settle(search, node);
    PathLeg arc = graph_arc_after(graph, node);
    try_exit(search, node, arc.length);
    follow(search, node, graph_next_node(graph, node), here->along_passage, arc);
    follow(search, node, here->across, here->across_passage,
           path_straight_leg(here->point, graph->nodes[here->across].point));
    if (here->back_passage == PASSAGE_BLOCKED) return;
    int previous = graph_previous_node(graph, node);
    follow(search, node, previous, here->back_passage,
           path_leg_reversed(graph_arc_after(graph, previous)));
}

static void expand_arrival(PathSearch *search, int node) {
    PathGraph *graph = search->graph;
    const PathNode *here = search_node(search, node);
    search->probe.work += graph_join(graph, here->ring / 2);
    settle(search, node);
    int next = graph_node_after(graph, here);
    if (next == NODE_NONE) {
        try_exit(search, node, INFINITY);
        return;
    }
    PathLeg arc = graph_arc(graph, here, &graph->nodes[next]);
    try_exit(search, node, arc.length);
    follow_untested(search, node, next, arc);
    if (!graph->thinned) return;
    int previous = graph_previous_node(graph, next);
    follow_untested(search, node, previous,
                    path_leg_reversed(graph_arc(graph, &graph->nodes[previous], here)));
}

static void expand_entry(PathSearch *search, int node) {
    PathNode *entry = &search->entries[node - search->graph->node_capacity];
    if (!passage_is_clear_for_body(&search->probe, search->start, entry->point, BODY_AT_START))
        return;
    *entry = graph_arrival(entry->ring, way_onto_ring(search, entry->ring));
    expand_arrival(search, node);
}

bool search_step(PathSearch *search) {
    if (search->waiting.count == 0 || search->waiting.entries[0].estimate >= search->shortest ||
        graph_is_full(search->graph))
        return false;
    int node = queue_take_least(&search->waiting).node;
    search->steps++;
    if (search->visits[node].settled) return true; /* it was queued again by a shorter way */
    if (node >= search->graph->node_capacity)
        expand_entry(search, node);
    else if (search->graph->nodes[node].across == NODE_NONE)
        expand_arrival(search, node);
    else
        expand_departure(search, node);
    return true;
}
