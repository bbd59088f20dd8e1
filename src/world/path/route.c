#include "world/path/route.h"

#include "math/angle.h"

static const float NEGLIGIBLE_LEG = 1e-3f;

/* More than a Path can hold, since pulling tight drops some. */
enum { TURNS_KEPT = 4 * PATH_MAX_LEGS };

/* A stay on one ring, or at one point, whose circle has radius 0. */
typedef struct {
    Circle circle;
    Side side;
    Vec2 arrive, leave;
    float degrees; /* negative if it goes back along the ring */
} Turn;

/* The first turn and the last are points. */
typedef struct {
    Turn turns[TURNS_KEPT + 2];
    int count;
    float length_cut_off;
} Route;

void route_add_leg(Path *path, PathLeg leg) {
    if (leg.length < NEGLIGIBLE_LEG) return;
    path->whole_length += leg.length;
    if (path->leg_count == PATH_MAX_LEGS) return;
    path->legs[path->leg_count++] = leg;
    path->length += leg.length;
}

static Turn turn_at_point(Vec2 point) { return (Turn){{point, 0}, SIDE_RIGHT, point, point, 0}; }

static PathLeg arc_of(Turn turn) {
    return (PathLeg){turn.arrive, turn.leave, turn.circle,
                     turn.degrees < 0 ? -turn.side : turn.side,
                     fabsf(turn.degrees) * RADIANS_PER_DEGREE * turn.circle.radius};
}

/* Moves a turn's ends, each the short way. */
static Turn turn_between(Turn turn, Vec2 arrive, Vec2 leave) {
    float later = tangent_arc_degrees(turn.circle, turn.side, turn.leave, leave);
    float earlier = tangent_arc_degrees(turn.circle, turn.side, arrive, turn.arrive);
    return (Turn){turn.circle, turn.side, arrive, leave,
                  turn.degrees + angle_difference(0, later) + angle_difference(0, earlier)};
}

/* The turn that ends at `node`, which is moved back to the end of the turn before. The distance
 * walked tells which way round the ring it went. */
static Turn turn_back(const PathSearch *search, int *node) {
    const PathNode *end = search_node(search, *node);
    Turn turn = {graph_ring_circle(search->graph, end->ring), graph_ring_side(end->ring),
                 end->point, end->point, 0};
    float walked = search->visits[*node].walked, arc = 0;
    if (*node == search->last && search_has_found(search)) {
        Tangent exit = search_exit(search, end->ring);
        turn.leave = exit.from;
        walked = search->shortest - exit.length;
    }
    for (; *node != NODE_NONE && search_node(search, *node)->ring == end->ring;
         *node = search->visits[*node].previous) {
        turn.arrive = search_node(search, *node)->point;
        arc = walked - search->visits[*node].walked;
    }
    float forward = tangent_arc_degrees(turn.circle, turn.side, turn.arrive, turn.leave);
    float swept = arc / (RADIANS_PER_DEGREE * turn.circle.radius);
    turn.degrees = fabsf(forward - swept) <= fabsf(360 - forward - swept) ? forward : forward - 360;
    return turn;
}

/* The chain runs backward and only its start is wanted, so the turns go round and round a short
 * array. Each one that is written over is cut from the end of the route. */
static Route trace(const PathSearch *search, Vec2 end) {
    Route route = {.turns = {turn_at_point(search->start)}, .count = 1};
    Turn latest[TURNS_KEPT];
    int count = 0;
    for (int node = search->last; node != NODE_NONE; count++) {
        Turn *turn = &latest[count % TURNS_KEPT];
        if (count >= TURNS_KEPT) {
            route.length_cut_off += arc_of(*turn).length + vec2_distance(turn->leave, end);
            end = turn->arrive;
        }
        *turn = turn_back(search, &node);
    }
    for (int index = count - 1; index >= max_int(count - TURNS_KEPT, 0); index--)
        route.turns[route.count++] = latest[index % TURNS_KEPT];
    route.turns[route.count++] = turn_at_point(end);
    return route;
}

static bool is_clear(Probe *probe, PathLeg leg) {
    return passage_along(probe, leg) == PASSAGE_CLEAR;
}

/* Joins two turns by their own tangent, if nothing is in its way. */
static bool join(Probe *probe, Turn *first, Turn *second) {
    Tangent tangent = tangent_between(first->circle, first->side, second->circle, second->side);
    if (!tangent.exists || !is_clear(probe, path_straight_leg(tangent.from, tangent.to)))
        return false;
    Turn before = turn_between(*first, first->arrive, tangent.from);
    Turn after = turn_between(*second, tangent.to, second->leave);
    if (!is_clear(probe, arc_of(before)) || !is_clear(probe, arc_of(after))) return false;
    *first = before;
    *second = after;
    return true;
}

/* A route through a thinned graph touches circles that are not in its way. Drop each turn that its
 * two neighbours can do without. */
static void pull_tight(Probe *probe, Route *route) {
    Turn *turns = route->turns;
    int kept = 1;
    for (int index = 1; index < route->count; index++) {
        Turn turn = turns[index];
        while (kept > 1 && join(probe, &turns[kept - 2], &turn)) kept--;
        turns[kept++] = turn;
    }
    route->count = kept;
}

/* A step back that is left over becomes a plain corner, at whichever of its ends will do. */
static void sharpen_kinks(Probe *probe, Route *route) {
    for (Turn *turn = &route->turns[1]; turn < &route->turns[route->count - 1]; turn++) {
        if (turn->degrees >= 0) continue;
        if (is_clear(probe, path_straight_leg(turn->arrive, turn[1].arrive)))
            *turn = turn_at_point(turn->arrive);
        else if (is_clear(probe, path_straight_leg(turn[-1].leave, turn->leave)))
            *turn = turn_at_point(turn->leave);
    }
}

Vec2 route_add_search(Path *path, PathSearch *search) {
    Vec2 end = search->last == NODE_NONE ? search->start : search_node(search, search->last)->point;
    if (search_has_found(search)) end = search->goal;
    Route route = trace(search, end);
    if (search->graph->thinned) {
        pull_tight(&search->probe, &route);
        sharpen_kinks(&search->probe, &route);
    }
    for (const Turn *turn = &route.turns[1]; turn < &route.turns[route.count]; turn++) {
        route_add_leg(path, path_straight_leg(turn[-1].leave, turn->arrive));
        route_add_leg(path, arc_of(*turn));
    }
    path->whole_length += route.length_cut_off;
    return end;
}
