#include "sim/steering/journey.h"

#include "math/angle.h"
#include "sim/machine.h"
#include "sim/senses.h"

/* In the units of PathQuery's cost. */
enum {
    BUDGET_PER_TICK = 600,
    BUDGET_PER_MACHINE = 2,
    FIRST_COST_LIMIT = 4000,
    MOST_DOUBLINGS = 12,
};
enum { SEARCH_PAUSE_TICKS = 30, PROGRESS_TICKS = 40, SHORTEST_SIDESTEP_TICKS = 20 };
enum { LOOK_PERIOD_TICKS = 4 };
#define GOAL_DRIFT 0.5f /* a goal that moves further needs a new path */
#define ARRIVED_WITHIN 0.3f
#define CROWDED_WITHIN 1.5f /* held up this near its goal, it has arrived */
#define LEAST_PROGRESS 0.2f
#define LOOK_AHEAD 0.7f
#define SHIN_HEIGHT 0.15f
#define ELBOW_ROOM 0.05f

void journey_prepare(Game *game) {
    if (!game->planner.paths) game->planner.paths = paths_build(game->level, &game->arena);
}

void journey_refill_budget(Game *game) {
    Planner *planner = &game->planner;
    if (planner->budget > 0) planner->next_id = 0; /* nobody was kept waiting */
    planner->budget =
        min_int(planner->budget, 0) + BUDGET_PER_TICK + BUDGET_PER_MACHINE * game->actor_count;
}

static void search(Game *game, const Actor *actor, Journey *journey, Vec2 goal) {
    Planner *planner = &game->planner;
    if (planner->budget <= 0 || actor->id < planner->next_id) return;
    PathQuery query = {vec3_plan(actor->pose.position), goal, game->door_openings,
                       FIRST_COST_LIMIT << journey->failures};
    journey->path = paths_find(planner->paths, query);
    journey->goal = goal;
    journey->stale = journey->path.outcome == PATH_GAVE_UP && journey->failures < MOST_DOUBLINGS;
    journey->ticks_since_search = 0;
    if (journey->stale) journey->failures++;
    if (journey->path.outcome == PATH_FOUND && journey->path.cost < FIRST_COST_LIMIT)
        journey->failures = 0;
    planner->budget -= journey->path.cost;
    planner->next_id = actor->id + 1;
}

static bool is_at_end(const Journey *journey, Vec2 position) {
    return journey->path.leg_count == 0 ||
           vec2_distance(position, path_end(&journey->path)) < ARRIVED_WITHIN;
}

static void keep_path_fresh(Game *game, const Actor *actor, Journey *journey, Vec2 goal) {
    bool ended = is_at_end(journey, vec3_plan(actor->pose.position));
    journey->ticks_since_search = ticks_later(journey->ticks_since_search);
    journey->stale |= journey->path.leg_count == 0 ||
                      vec2_distance(goal, journey->goal) > GOAL_DRIFT ||
                      (ended && journey->path.whole_length > journey->path.length);
    if (journey->stale && (ended || journey->ticks_since_search >= SEARCH_PAUSE_TICKS))
        search(game, actor, journey, goal);
}

static int find_obstacle(const Game *game, const Actor *actor, Vec2 heading, float distance) {
    Vec3 from = vec3_along(actor->pose.position, VEC3_UP, SHIN_HEIGHT);
    Vec3 to = vec3_along(from, vec3_at(heading, 0), min_float(distance, LOOK_AHEAD));
    float radius = thing_types[actor->kind].radius - ELBOW_ROOM;
    int id = bodies_cast(&game->bodies, actor->id, from, to, radius).id;
    return id == ID_NOBODY ? ID_PLAYER : id;
}

/* Two that meet head on both keep to the right. */
static Vec2 skirt_body(const Game *game, const Actor *actor, Vec2 heading, int id) {
    const float keep_right_bias = 0.02f;
    if (id == ID_PLAYER) return heading;
    float radius = thing_types[actor->kind].radius;
    Vec3 from = actor->pose.position;
    Circle other = body_outline(&game->bodies.list[id]);
    other.radius += radius + ELBOW_ROOM;
    Vec2 toward = vec2_normalize(vec2_subtract(other.center, vec3_plan(from)));
    Side side = vec2_cross(heading, toward) > keep_right_bias ? SIDE_LEFT : SIDE_RIGHT;
    Tangent tangent = tangent_from_point(vec3_plan(from), other, side);
    return tangent.exists ? tangent.direction : vec2_scale(vec2_right(toward), (float)side);
}

static void set_checkpoint(Journey *journey, Vec2 position) {
    journey->checkpoint = position;
    journey->ticks_since_checkpoint = 0;
}

static bool is_stuck(Journey *journey, const Walker *walker, Vec2 position) {
    if (walker->at_door || ++journey->ticks_since_checkpoint < PROGRESS_TICKS) return false;
    bool stuck = vec2_distance(position, journey->checkpoint) < LEAST_PROGRESS;
    set_checkpoint(journey, position);
    return stuck;
}

/* At random, so that whatever held it, some later try does not. */
static void begin_sidestep(Game *game, Journey *journey) {
    journey->sidestep = angle_direction(random_between(&game->random, 0, 360));
    journey->sidestep_ticks = SHORTEST_SIDESTEP_TICKS + random_below(&game->random, PROGRESS_TICKS);
    journey->stale = true;
}

static void head(Walker *walker, Vec2 heading) {
    walker->heading = heading;
    if (vec2_length(heading) > 0) walker->facing = angle_of(heading);
}

bool journey_follow(Game *game, const Actor *actor, Journey *journey, Walker *walker, Vec2 goal) {
    Vec2 position = vec3_plan(actor->pose.position);
    if (journey->sidestep_ticks > 0) {
        journey->sidestep_ticks--;
        head(walker, journey->sidestep);
        return true;
    }
    keep_path_fresh(game, actor, journey, goal);
    if (is_at_end(journey, position)) {
        set_checkpoint(journey, position); /* or setting off back would look like getting nowhere */
        return journey->stale || journey->path.whole_length > journey->path.length;
    }
    float remaining = vec2_distance(position, path_end(&journey->path));
    if (is_stuck(journey, walker, position)) {
        float to_go = journey->path.whole_length - path_progress(&journey->path, position);
        if (to_go < CROWDED_WITHIN && !journey->stale) return false;
        begin_sidestep(game, journey);
    }
    Vec2 heading = vec2_normalize(vec2_subtract(path_steer(&journey->path, position), position));
    if (senses_is_turn(game, actor, LOOK_PERIOD_TICKS))
        journey->obstacle = find_obstacle(game, actor, heading, remaining);
    head(walker, skirt_body(game, actor, heading, journey->obstacle));
    return true;
}

void journey_go_straight(Journey *journey, Vec2 from, Vec2 goal) {
    PathLeg leg = path_straight_leg(from, goal);
    journey->path = (Path){.outcome = PATH_FOUND,
                           .legs = {leg},
                           .leg_count = 1,
                           .length = leg.length,
                           .whole_length = leg.length};
    journey->goal = goal;
    journey->stale = false;
}

void journey_hash(const Journey *journey, Hash *hash) {
    hash_vec3(hash, vec3_at(journey->goal, journey->path.length));
    hash_int(hash, journey->ticks_since_search);
    hash_int(hash, journey->ticks_since_checkpoint);
    hash_int(hash, journey->sidestep_ticks);
    hash_int(hash, journey->obstacle);
}
