#include "world/path/search.h"

#include <string.h>

static int visit_count(const PathGraph *graph) { return graph->node_count + SEARCH_MAX_ENTRIES; }

/* Each node is settled once, and queues at most three others. */
PathSearch *search_create(const PathGraph *graph, Arena *arena) {
    PathSearch *search = ARENA_NEW(arena, PathSearch, 1);
    search->graph = graph;
    search->visits = ARENA_NEW(arena, Visit, visit_count(graph));
    search->waiting.entries = ARENA_NEW(arena, QueueEntry, 3 * visit_count(graph));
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

static bool is_clear(PathSearch *search, PathLeg leg) {
    return passage_along(&search->probe, leg) == PASSAGE_CLEAR;
}

static void reach(PathSearch *search, int node, int previous, float walked) {
    Visit *visit = &search->visits[node];
    if (visit->search == search->number && (visit->settled || visit->walked <= walked)) return;
    *visit = (Visit){search->number, walked, previous, false};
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
    reach(search, search->graph->node_count + entry, NODE_NONE, tangent.length);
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
    search->start = start;
    search->goal = goal;
    search->probe = (Probe){&search->graph->obstacles, door_openings, .forgiving = true};
    search->steps = search->entry_count = search->waiting.count = 0;
    search->last = search->latest_settled = NODE_NONE;
    search->nearest = vec2_distance(start, goal);
    search->shortest =
        is_clear(search, path_straight_leg(start, goal)) ? search->nearest : INFINITY;
    if (!search_has_found(search)) add_entries(search);
}

/* Arcs are held to the graph's own standard: only the start and the goal are forgiven. */
static Passage test_arc(PathSearch *search, PathLeg arc) {
    search->probe.forgiving = false;
    Passage passage = passage_along(&search->probe, arc);
    search->probe.forgiving = true;
    return passage;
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
    if (!is_clear(search, path_straight_leg(tangent.from, search->goal))) return;
    if (test_arc(search, arc) != PASSAGE_CLEAR) return;
    search->shortest = whole;
    search->last = node;
}

/* What was locked when the graph was built is tested again, with the doors as they are now. */
static bool can_follow(PathSearch *search, Passage passage, PathLeg leg) {
    if (passage == PASSAGE_LOCKED && search->probe.door_openings) passage = test_arc(search, leg);
    return passage == PASSAGE_CLEAR;
}

static void go_along(PathSearch *search, int node, int next) {
    const PathNode *here = search_node(search, node);
    PathLeg arc = graph_arc(search->graph, here, &search->graph->nodes[next]);
    try_exit(search, node, arc.length);
    if (can_follow(search, here->along_passage, arc))
        reach(search, next, node, search->visits[node].walked + arc.length);
}

static void go_back(PathSearch *search, int node, int previous) {
    const PathNode *here = search_node(search, node);
    PathLeg arc =
        path_leg_reversed(graph_arc(search->graph, &search->graph->nodes[previous], here));
    if (can_follow(search, here->back_passage, arc))
        reach(search, previous, node, search->visits[node].walked + arc.length);
}

static void go_across(PathSearch *search, int node) {
    const PathNode *here = &search->graph->nodes[node];
    if (here->across == NODE_NONE) return;
    PathLeg leg = path_straight_leg(here->point, search->graph->nodes[here->across].point);
    if (can_follow(search, here->across_passage, leg))
        reach(search, here->across, node, search->visits[node].walked + leg.length);
}

static void settle(PathSearch *search, int node) {
    search->visits[node].settled = true;
    search->latest_settled = node;
    float remaining = vec2_distance(search_node(search, node)->point, search->goal);
    if (search_has_found(search) || remaining >= search->nearest) return;
    search->nearest = remaining;
    search->last = node;
}

static void settle_entry(PathSearch *search, int node) {
    const PathGraph *graph = search->graph;
    PathNode *entry = &search->entries[node - graph->node_count];
    if (!is_clear(search, path_straight_leg(search->start, entry->point))) return;
    *entry = graph_arrival(entry->ring, way_onto_ring(search, entry->ring));
    int next = graph_node_after(graph, entry);
    settle(search, node);
    if (next == NODE_NONE) {
        try_exit(search, node, INFINITY);
        return;
    }
    entry->along_passage = (uint8_t)test_arc(search, graph_arc(graph, entry, &graph->nodes[next]));
    go_along(search, node, next);
    if (!graph->thinned) return;
    int previous = graph_previous_node(graph, next);
    PathLeg behind = graph_arc(graph, &graph->nodes[previous], entry);
    entry->back_passage = (uint8_t)test_arc(search, path_leg_reversed(behind));
    go_back(search, node, previous);
}

bool search_step(PathSearch *search) {
    if (search->waiting.count == 0 || search->waiting.entries[0].estimate >= search->shortest)
        return false;
    int node = queue_take_least(&search->waiting).node;
    search->steps++;
    if (node >= search->graph->node_count) {
        settle_entry(search, node);
    } else if (!search->visits[node].settled) {
        settle(search, node);
        go_along(search, node, graph_next_node(search->graph, node));
        go_across(search, node);
        if (search->graph->thinned) go_back(search, node, graph_previous_node(search->graph, node));
    }
    return true;
}
