#include "sim/bot/chart.h"

#include "sim/bot/landings.h"
#include "world/ground.h"

#define NODE_SPACING (1.0f / CHART_NODES_PER_CELL)
#define FURTHEST_EASING 0.2f /* along either axis, so that a node keeps to its cell */
#define ARRIVED_WITHIN 0.04f
#define STROLL_PIECE 0.25f
#define CRAMPED_TOLL 0.15f /* keeps it to the middle of a room */
#define BRINK 0.2f         /* a node that is eased this near to a drop is dear */
#define BRINK_TOLL 2.0f
#define LANDING_RADIUS 0.3f
#define DROP_TOLL 1.0f
#define LIFT_TOLL 3.0f
#define TOLL_PER_HARM 0.2f
#define START_RANGE 0.8f
#define PROP_INFLUENCE 1.5f /* beyond its radius */
enum { NEIGHBOURS = 8, SLIDING_TRIES = 3, EASING_TRIES = 2 };

static const struct {
    int east, south;
} neighbours[NEIGHBOURS] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};

Chart chart_create(const Game *game, Arena *arena) {
    const Level *level = game->level;
    Chart chart = {.width = level->width * CHART_NODES_PER_CELL,
                   .height = level->height * CHART_NODES_PER_CELL};
    int count = chart.width * chart.height;
    chart.nodes = ARENA_NEW(arena, ChartNode, count);
    chart.reached = ARENA_NEW(arena, int, count);
    chart.queue.entries = ARENA_NEW(arena, QueueEntry, (count + 1) * NEIGHBOURS);
    chart.fixtures = bodies_create(level, game_item_id(game, game->item_count), arena);
    for (const Actor *actor = game->actors; actor < game->actors + game->actor_count; actor++)
        if (actor->kind == THING_CRANE)
            bodies_place(&chart.fixtures, actor->id, actor->kind, actor->pose.position);
    chart.door_openings = ARENA_NEW(arena, float, level->door_count);
    for (int index = 0; index < level->door_count; index++)
        chart.door_openings[index] = level->doors[index].is_push_wall ? 0 : 1;
    return chart;
}

static int node_line(float coordinate, int count) {
    return clamp_int(floor_to_int(coordinate * CHART_NODES_PER_CELL), 0, count - 1);
}

ChartSearch chart_search(const Chart *chart, Circle area) {
    int first_column = node_line(area.center.x - area.radius, chart->width);
    return (ChartSearch){.stride = chart->width,
                         .first_column = first_column,
                         .last_column = node_line(area.center.x + area.radius, chart->width),
                         .last_row = node_line(area.center.y + area.radius, chart->height),
                         .column = first_column,
                         .row = node_line(area.center.y - area.radius, chart->height)};
}

bool chart_next(ChartSearch *search, int *node) {
    if (search->column > search->last_column) {
        search->column = search->first_column;
        search->row++;
    }
    *node = search->row * search->stride + search->column++;
    return search->row <= search->last_row;
}

static Mover body_at(Vec3 feet, float margin) {
    const ThingType *shape = &thing_types[THING_PLAYER];
    return (Mover){feet, shape->radius + margin, shape->height, .on_ground = true};
}

static void move(Chart *chart, const Game *game, Mover *body, Vec2 wish) {
    bodies_move(&chart->fixtures, ID_PLAYER, body, wish,
                (Surroundings){.level = game->level, .door_openings = chart->door_openings});
}

static const Cell *cell_of(const Level *level, int column, int row) {
    return level_cell(level, (column + CHART_NODES_PER_CELL) / CHART_NODES_PER_CELL - 1,
                      (row + CHART_NODES_PER_CELL) / CHART_NODES_PER_CELL - 1);
}

/* A body that overlaps something is eased out of it. A slim one finds the way through a narrow gap,
 * and then a stout one keeps away from the walls where there is room. */
static Vec3 ease(Chart *chart, const Game *game, Vec3 home) {
    static const float margins[] = {0.01f, 0.01f, 0.17f};
    Vec3 feet = home;
    for (int round = 0; round < COUNT_OF(margins) * EASING_TRIES; round++) {
        Mover body = body_at(feet, margins[round / EASING_TRIES]);
        move(chart, game, &body, vec2(0, 0));
        Vec3 eased = vec3_subtract(body.position, home);
        if (max_float(fabsf(eased.x), fabsf(eased.y)) <= FURTHEST_EASING) feet = body.position;
    }
    return feet;
}

static float toll_of(const Level *level, Vec3 feet, Vec2 home) {
    Vec2 eased = vec2_subtract(vec3_plan(feet), home);
    Vec2 beyond = vec2_along(vec3_plan(feet), vec2_normalize(eased), BRINK);
    if (ground_height(level, beyond) < feet.z - BRINK - MOTION_HIGHEST_STEP) return BRINK_TOLL;
    return vec2_length(eased) > ARRIVED_WITHIN ? CRAMPED_TOLL : 0;
}

static ChartNode *placed_node(Chart *chart, const Game *game, int index) {
    ChartNode *node = &chart->nodes[index];
    if (node->placed) return node;
    Vec2 home = vec2_scale(cell_center(index % chart->width, index / chart->width), NODE_SPACING);
    node->feet = ease(chart, game, ground_point(game->level, home));
    node->toll = toll_of(game->level, node->feet, home);
    node->cell = level_cell_at(game->level, home);
    node->placed = true;
    return node;
}

/* Whoever drops on to a prop may slide off into a corner that has no way out. */
static bool is_clear_landing(const Chart *chart, Vec2 place) {
    return bodies_are_clear(&chart->fixtures, (Circle){place, LANDING_RADIUS});
}

static bool can_walk(Chart *chart, const Game *game, Vec2 from, Vec2 to, bool may_drop) {
    Mover body = body_at(ground_point(game->level, from), 0);
    for (int attempt = 0; attempt < SLIDING_TRIES; attempt++) {
        move(chart, game, &body, vec2_subtract(to, vec3_plan(body.position)));
        if (!body.on_ground && !(may_drop && is_clear_landing(chart, to))) return false;
        if (vec2_distance(vec3_plan(body.position), to) < ARRIVED_WITHIN) return true;
    }
    return false;
}

static bool are_alike(const Cell *a, const Cell *b) {
    return a->kind == b->kind && a->lift == b->lift && a->harm == b->harm;
}

/* It crosses from one sort of cell to another squarely, and cuts the corner of none. */
static bool is_linked(Chart *chart, const Game *game, int index, int east, int south) {
    int column = index % chart->width, row = index / chart->width;
    const Cell *from = cell_of(game->level, column, row);
    const Cell *to = cell_of(game->level, column + east, row + south);
    bool diagonal = east && south;
    if (to->kind == CELL_WALL) return false;
    if (diagonal &&
        !(are_alike(from, to) && are_alike(from, cell_of(game->level, column + east, row)) &&
          are_alike(from, cell_of(game->level, column, row + south))))
        return false;
    Vec2 end = vec3_plan(placed_node(chart, game, index + south * chart->width + east)->feet);
    return from->lift != to->lift ||
           can_walk(chart, game, vec3_plan(chart->nodes[index].feet), end, !diagonal);
}

static void survey(Chart *chart, const Game *game, int index) {
    ChartNode *node = &chart->nodes[index];
    node->surveyed = true;
    node->links = 0;
    for (int way = 0; way < NEIGHBOURS; way++)
        if (is_linked(chart, game, index, neighbours[way].east, neighbours[way].south))
            node->links |= (uint8_t)(1 << way);
}

static void forget_around(Chart *chart, const Body *body) {
    ChartSearch search =
        chart_search(chart, (Circle){vec3_plan(body->position), body->radius + PROP_INFLUENCE});
    for (int node; chart_next(&search, &node);)
        chart->nodes[node].placed = chart->nodes[node].surveyed = false;
}

/* Barrels burst, and cranes move crates. */
static void update_fixtures(Chart *chart, const Game *game) {
    for (int index = 0; index < game->item_count; index++) {
        const Item *item = &game->items[index];
        int id = game_item_id(game, index);
        const Body *known = &chart->fixtures.list[id], *real = &game->bodies.list[id];
        if (known->cell == real->cell && vec3_distance(known->position, real->position) == 0)
            continue;
        if (known->cell >= 0) forget_around(chart, known);
        bodies_remove(&chart->fixtures, id);
        if (real->cell < 0) continue;
        bodies_place(&chart->fixtures, id, item->kind, item->position);
        forget_around(chart, real);
    }
}

static bool is_locked(const Game *game, const Cell *cell) {
    if (cell->kind != CELL_DOOR) return false;
    const Door *door = &game->level->doors[cell->door];
    return door->is_push_wall || !game_has_fired(game, door->waits) ||
           (door->key != KEY_NONE && !game->player.keys[door->key]);
}

static float step_cost(const Game *game, const ChartNode *from, const ChartNode *to) {
    Vec2 start = vec3_plan(from->feet), end = vec3_plan(to->feet);
    const Cell *left = from->cell, *cell = to->cell;
    if (cell != left && is_locked(game, cell)) return INFINITY;
    float length = vec2_distance(start, end);
    float cost = length * (1 + TOLL_PER_HARM * (float)cell->harm) + to->toll;
    if (left->lift == cell->lift)
        return cost + (!cell->lift && from->feet.z - to->feet.z > length ? DROP_TOLL : 0);
    return landing_can_be_crossed(game, start, end) ? cost + LIFT_TOLL : INFINITY;
}

static void offer(Chart *chart, int index, int previous, float cost) {
    if (cost >= chart_cost(chart, index)) return;
    ChartNode *node = &chart->nodes[index];
    node->flood = chart->flood;
    node->cost = cost;
    node->previous = previous;
    queue_add(&chart->queue, (QueueEntry){cost, index});
}

static void spread(Chart *chart, const Game *game, int index) {
    const ChartNode *node = &chart->nodes[index];
    if (node->cell->kind == CELL_EXIT) return;
    if (!node->surveyed) survey(chart, game, index);
    for (int way = 0; way < NEIGHBOURS; way++) {
        int next = index + neighbours[way].south * chart->width + neighbours[way].east;
        if (node->links >> way & 1 && chart_cost(chart, next) > node->cost)
            offer(chart, next, index,
                  node->cost + step_cost(game, node, placed_node(chart, game, next)));
    }
}

static void start_flood(Chart *chart, const Game *game) {
    Vec2 here = vec3_plan(game->player.position);
    const Cell *cell = level_cell_at(game->level, here);
    ChartSearch search = chart_search(chart, (Circle){here, START_RANGE});
    for (int index; chart_next(&search, &index);) {
        const Cell *other = cell_of(game->level, index % chart->width, index / chart->width);
        if (!are_alike(cell, other)) continue;
        const ChartNode *node = placed_node(chart, game, index);
        if (can_walk(chart, game, here, vec3_plan(node->feet), false))
            offer(chart, index, CHART_NOWHERE,
                  vec2_distance(here, vec3_plan(node->feet)) + node->toll);
    }
}

/* Dijkstra's method. A node is queued again when a cheaper way is found, and the stale entry is
 * passed over. */
void chart_flood(Chart *chart, const Game *game) {
    update_fixtures(chart, game);
    chart->flood++;
    chart->reached_count = 0;
    start_flood(chart, game);
    while (chart->queue.count > 0) {
        QueueEntry entry = queue_take_least(&chart->queue);
        if (entry.estimate > chart->nodes[entry.node].cost) continue;
        chart->reached[chart->reached_count++] = entry.node;
        spread(chart, game, entry.node);
    }
}

bool chart_is_safe_ground(const Game *game, Vec3 from, Vec2 to) {
    const Cell *left = level_cell_at(game->level, vec3_plan(from));
    const Cell *cell = level_cell_at(game->level, to);
    if (cell == left || cell->kind == CELL_WALL) return true;
    float descent = max_float(ground_lowest(left) - ground_highest(cell), 0);
    return cell->lift == left->lift && cell->harm <= left->harm && cell->kind != CELL_EXIT &&
           motion_can_step(0, descent);
}

bool chart_is_stroll(Chart *chart, const Game *game, Vec3 from, Vec2 to, float margin) {
    Vec2 line = vec2_subtract(to, vec3_plan(from));
    Vec2 aside = vec2_scale(vec2_right(vec2_normalize(line)), margin);
    int pieces = 1 + (int)(vec2_length(line) / STROLL_PIECE);
    Mover body = body_at(from, margin);
    for (int piece = 1; piece <= pieces; piece++) {
        Vec2 next = vec2_along(vec3_plan(from), line, (float)piece / (float)pieces);
        for (int side = -1; side <= 1; side++)
            if (!chart_is_safe_ground(game, body.position, vec2_along(next, aside, (float)side)))
                return false;
        move(chart, game, &body, vec2_subtract(next, vec3_plan(body.position)));
        if (!body.on_ground ||
            vec2_distance(vec3_plan(body.position), next) > margin + ARRIVED_WITHIN ||
            is_locked(game, level_cell_at(game->level, next)))
            return false;
    }
    return true;
}
