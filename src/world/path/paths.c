#include "world/paths.h"

#include "math/angle.h"
#include "world/path/regions.h"
#include "world/path/route.h"

struct Paths {
    PathGraph graph;
    Regions regions;
    PathSearch *search;
};

/* What is spent on getting near a goal that is known to be out of reach. */
enum { HOPELESS_COST = 1000 };

/* Room near a point is looked for in widening rings, out to about a cell and a half. */
enum { ROOM_RINGS = 10, ROOM_SPOKES = 16 };
static const float ROOM_FIRST_RADIUS = 0.04f, ROOM_GROWTH = 1.5f;

enum { APPROACH_HALVINGS = 8 };

Paths *paths_build(const Level *level, Arena *arena) {
    Paths *paths = ARENA_NEW(arena, Paths, 1);
    paths->graph = graph_build(level, arena);
    paths->regions = regions_find(level, arena);
    paths->search = search_create(&paths->graph, arena);
    return paths;
}

int paths_circle_count(const Paths *paths) { return paths->graph.bends.count; }

bool paths_is_joined(const Paths *paths, int circle) {
    return paths->graph.rings[graph_ring(circle, SIDE_LEFT)].joined;
}

void paths_recall(Paths *paths, const bool *joined) {
    PathGraph *graph = &paths->graph;
    for (int circle = 0; circle < graph->bends.count; circle++)
        if (!joined[circle] && paths_is_joined(paths, circle)) graph_forget(graph);
    for (int circle = 0; circle < graph->bends.count && !graph_is_full(graph); circle++)
        if (joined[circle]) graph_join(graph, circle);
}

static bool is_clear(Probe *probe, Vec2 from, Vec2 to) {
    return passage_is_clear_for_body(probe, from, to, BODY_AT_BOTH);
}

bool paths_can_go_straight(const Paths *paths, const float *door_openings, Vec2 from, Vec2 to) {
    Probe probe = {&paths->graph.obstacles, door_openings, 0};
    return is_clear(&probe, from, to);
}

/* From inside a circle there is no tangent to it, so a search runs between points that have room,
 * and a short leg joins each to the real one. A start near a ledge is left there: sending it back
 * from the edge at every query would keep it from ever going over. */
static Vec2 room_near(Probe *probe, Vec2 point, Vec2 other_end, bool is_goal) {
    const float spare = OBSTACLE_SLACK;
    if (passage_has_room(probe, point, spare, is_goal)) return point;
    Vec2 turn = angle_direction(360.0f / ROOM_SPOKES), spoke = vec2(ROOM_FIRST_RADIUS, 0);
    Vec2 best = point;
    float best_distance = INFINITY;
    for (int ring = 0; ring < ROOM_RINGS && best_distance == INFINITY; ring++) {
        for (int index = 0; index < ROOM_SPOKES; index++, spoke = vec2_rotate(spoke, turn)) {
            Vec2 spot = vec2_add(point, spoke);
            float distance = vec2_distance(spot, other_end);
            if (distance >= best_distance || !passage_has_room(probe, spot, spare, is_goal))
                continue;
            if (!is_clear(probe, is_goal ? spot : point, is_goal ? point : spot)) continue;
            best = spot;
            best_distance = distance;
        }
        spoke = vec2_scale(spoke, ROOM_GROWTH);
    }
    return best;
}

/* As far along the straight line as a walker can get, found by halving. */
static Vec2 closest_approach(Probe *probe, Vec2 from, Vec2 to) {
    for (int halving = 0; halving < APPROACH_HALVINGS; halving++) {
        Vec2 middle = vec2_lerp(from, to, 0.5f);
        if (passage_straight(probe, from, middle) == PASSAGE_CLEAR)
            from = middle;
        else
            to = middle;
    }
    return from;
}

static PathOutcome run_search(Paths *paths, PathQuery query) {
    PathSearch *search = paths->search;
    int limit = query.cost_limit == PATH_COST_UNLIMITED ? INT32_MAX : query.cost_limit;
    bool hopeless =
        !regions_may_connect(&paths->regions, query.door_openings, query.from, query.to);
    if (hopeless) limit = min_int(limit, HOPELESS_COST);
    bool unfinished = true;
    while (unfinished && search_cost(search) < limit) unfinished = search_step(search);
    if (search_has_found(search)) return PATH_FOUND;
    unfinished |= graph_is_full(&paths->graph);
    return unfinished && !hopeless ? PATH_GAVE_UP : PATH_UNREACHABLE;
}

static void add_way_round(Paths *paths, PathQuery query, Probe *probe, Path *path) {
    PathSearch *search = paths->search;
    Vec2 start = room_near(probe, query.from, query.to, false);
    Vec2 goal = room_near(probe, query.to, query.from, true);
    search_begin(search, start, goal, query.door_openings);
    search->probe.work += probe->work;
    path->outcome = run_search(paths, query);

    route_add_leg(path, path_straight_leg(query.from, start));
    Vec2 end = route_add_search(path, search);
    Vec2 last =
        path->outcome == PATH_FOUND ? query.to : closest_approach(&search->probe, end, goal);
    route_add_leg(path, path_straight_leg(end, last));
    path->cost = search_cost(search);
}

Path paths_find(Paths *paths, PathQuery query) {
    Path path = {.outcome = PATH_FOUND, .legs = {path_straight_leg(query.from, query.from)}};
    Probe probe = {&paths->graph.obstacles, query.door_openings, 0};
    if (is_clear(&probe, query.from, query.to)) {
        route_add_leg(&path, path_straight_leg(query.from, query.to));
        path.cost = 1 + probe.work / SEARCH_WORK_PER_STEP;
    } else {
        add_way_round(paths, query, &probe, &path);
    }
    path.leg_count = max_int(path.leg_count, 1);
    return path;
}
