#include "world/path/route.h"

static const float NEGLIGIBLE_LEG = 1e-3f;

/* Each makes two legs, though an arc may have no length. */
enum { TURNS_KEPT = 2 * PATH_MAX_LEGS };

/* A stay on one ring. */
typedef struct {
    int ring;
    Vec2 arrive, leave;
} Turn;

void route_add_leg(Path *path, PathLeg leg) {
    if (leg.length < NEGLIGIBLE_LEG) return;
    path->whole_length += leg.length;
    if (path->leg_count == PATH_MAX_LEGS) return;
    path->legs[path->leg_count++] = leg;
    path->length += leg.length;
}

static PathLeg arc_of(const PathGraph *graph, Turn turn) {
    return path_arc_leg(graph_ring_circle(graph, turn.ring), graph_ring_side(turn.ring),
                        turn.arrive, turn.leave);
}

/* The turn that ends at `node`, which is moved back to the end of the turn before. */
static Turn turn_back(const PathSearch *search, int *node) {
    const PathNode *end = search_node(search, *node);
    Turn turn = {end->ring, end->point, end->point};
    if (*node == search->last && search_has_found(search))
        turn.leave = search_exit(search, turn.ring).from;
    for (; *node != NODE_NONE && search_node(search, *node)->ring == turn.ring;
         *node = search->visits[*node].previous)
        turn.arrive = search_node(search, *node)->point;
    return turn;
}

/* The chain runs backward and only its start is wanted, so the turns go round and round a short
 * array. Each one that is written over is cut from the end of the route. */
Vec2 route_add_search(Path *path, const PathSearch *search) {
    Vec2 end = search->last == NODE_NONE ? search->start : search_node(search, search->last)->point;
    if (search_has_found(search)) end = search->goal;
    Turn turns[TURNS_KEPT];
    Vec2 cut = end;
    int count = 0;
    for (int node = search->last; node != NODE_NONE; count++) {
        Turn *turn = &turns[count % TURNS_KEPT];
        if (count >= TURNS_KEPT) {
            path->whole_length += arc_of(search->graph, *turn).length;
            path->whole_length += vec2_distance(turn->leave, cut);
            cut = turn->arrive;
        }
        *turn = turn_back(search, &node);
    }
    Vec2 at = search->start;
    for (int index = count - 1; index >= max_int(count - TURNS_KEPT, 0); index--) {
        Turn turn = turns[index % TURNS_KEPT];
        route_add_leg(path, path_straight_leg(at, turn.arrive));
        route_add_leg(path, arc_of(search->graph, turn));
        at = turn.leave;
    }
    route_add_leg(path, path_straight_leg(at, cut));
    return end;
}
