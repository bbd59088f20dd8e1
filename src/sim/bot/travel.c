/* Following a route. It walks at the furthest node that it has a straight way to, which pulls the
 * route tight, and takes doors, lifts and drops one node at a time. */
#include "math/angle.h"
#include "sim/bot/landings.h"
#include "sim/bot/mind.h"
#include "world/cast.h"
#include "world/ground.h"

#define ELBOW_ROOM 0.1f
#define FURTHEST_SHORTCUT 4.5f
#define AT_NODE 0.16f
#define AT_END 0.3f
#define LAST_STEP 0.8f /* from the last node to a pickup or a hiding place */
#define PROGRESS 0.05f
#define RUN_FROM 4.0f /* cells of straight way ahead */
#define RUN_UNTIL 1.5f
#define GAZE_RANGE 1.6f  /* it looks at least this far along the route */
#define GAZE_CLIMB 0.6f  /* the share of a slope that its eyes follow */
#define TURN_FIRST 75.0f /* degrees off its way, and it turns before it walks */
#define DOOR_BERTH 1.1f
#define SAME_STALL 0.5f
#define STALL_TOLL 3.0f
#define USE_WITHIN_DEGREES 12.0f
enum {
    SHORTCUT_PERIOD_TICKS = 5,
    STALL_TICKS = 20,
    LIFT_TICKS = 10 * TICKS_PER_SECOND,
    WRIGGLE_TICKS = 20,
    WARY_TICKS = 2 * TICKS_PER_SECOND, /* after a fight, in which it does not run */
};

static Vec2 point_of(const Bot *bot, int index) {
    return vec3_plan(
        bot->chart.nodes[bot->route.nodes[clamp_int(index, 0, bot->route.count - 1)]].feet);
}

static float range_to(const Bot *bot, const Game *game, int index) {
    return vec2_distance(point_of(bot, index), vec3_plan(game->player.position));
}

static void walk_at(Route *route, int index) {
    route->next = index;
    route->nearest = INFINITY;
    route->stalled_ticks = 0;
}

static void take_shortcuts(Bot *bot, const Game *game) {
    Route *route = &bot->route;
    while (route->next + 1 < route->count &&
           range_to(bot, game, route->next + 1) < FURTHEST_SHORTCUT &&
           chart_is_stroll(&bot->chart, game, game->player.position, point_of(bot, route->next + 1),
                           ELBOW_ROOM))
        walk_at(route, route->next + 1);
}

void travel_set_out(Bot *bot, const Game *game) {
    Route *route = &bot->route;
    const ChartNode *nodes = bot->chart.nodes;
    int end = bot->errand.kind == ERRAND_NONE ? CHART_NOWHERE : bot->errand.node;
    route->count = 0;
    for (int node = end; node != CHART_NOWHERE; node = nodes[node].previous) route->count++;
    for (int node = end, index = route->count; index > 0; node = nodes[node].previous)
        route->nodes[--index] = node;
    route->left = false;
    walk_at(route, 0);
    take_shortcuts(bot, game);
}

/* It may only have strayed, so first it finds the way afresh. Held up there again, it makes that
 * node dear and steps aside at random. */
static void get_unstuck(Bot *bot, const Game *game) {
    Vec2 here = vec3_plan(game->player.position);
    bool again = vec2_distance(here, bot->route.stall) < SAME_STALL;
    bot->route.stall = here;
    bot->route.left = true;
    if (!again) return;
    bot->chart.nodes[bot->route.nodes[bot->route.next]].toll += STALL_TOLL;
    bot->trouble = (BotTrouble){TROUBLE_STUCK, here};
    bot->footwork.heading = angle_direction(random_between(&bot->random, 0, 360));
    bot->footwork.until = game->tick + WRIGGLE_TICKS;
}

static void check_progress(Bot *bot, const Game *game, bool waiting) {
    Route *route = &bot->route;
    float range = range_to(bot, game, route->next);
    if (range < route->nearest - PROGRESS) {
        route->nearest = range;
        route->stalled_ticks = 0;
    }
    if (++route->stalled_ticks > (waiting ? LIFT_TICKS : STALL_TICKS)) get_unstuck(bot, game);
    if (waiting) bot->review_tick = max_int(bot->review_tick, game->tick + 2);
}

static Vec3 gaze_along(const Bot *bot, const Game *game) {
    int index = bot->route.next;
    while (index + 1 < bot->route.count && range_to(bot, game, index) < GAZE_RANGE) index++;
    Vec3 line =
        vec3_subtract(ground_point(game->level, point_of(bot, index)), game->player.position);
    float most = vec2_length(vec3_plan(line)) / 2;
    return vec3_at(vec3_plan(line), GAZE_CLIMB * clamp_float(line.z, -most, most));
}

static float turn_to(const Game *game, Vec3 direction) {
    return fabsf(angle_difference(game->player.facing, angle_of(vec3_plan(direction))));
}

/* It opens a door that it is walking at with Use, and hangs back until there is room. */
static void mind_door(const Game *game, Wish *wish) {
    Vec3 eye = player_eye(&game->player), way = vec3_at(vec2_normalize(wish->step), 0);
    float reach = min_float(PLAYER_USE_REACH, vec2_length(wish->step));
    Hit hit = cast_line(game->level, game->door_openings, eye, vec3_along(eye, way, reach));
    if (hit.kind != HIT_DOOR || game->level->doors[hit.index].is_push_wall) return;
    if (game->door_states[hit.index].stay_ticks > 0) {
        if (hit.share * reach < DOOR_BERTH) wish->step = vec2(0, 0);
    } else if (turn_to(game, way) < USE_WITHIN_DEGREES) {
        wish->command.buttons |= BUTTON_USE;
    }
}

static void step_to(const Game *game, Vec2 goal, Wish *wish) {
    wish->step = vec2_subtract(goal, vec3_plan(game->player.position));
    wish->bound_for = level_cell_at(game->level, goal);
}

static void do_errand(Bot *bot, const Game *game, Wish *wish) {
    const Errand *errand = &bot->errand;
    Vec3 line = vec3_subtract(errand->place, player_eye(&game->player));
    if (bot->fight.target == ID_NOBODY && !alarm_is_ringing(&bot->noise, game))
        bot->route.arrived_ticks++;
    wish->exact = true;
    if (errand->kind == ERRAND_TAKE || errand->kind == ERRAND_HIDE) {
        step_to(game, vec3_plan(errand->place), wish);
        if (errand->thing &&
            bot_range(game, errand->thing->position) > 2 * LAST_STEP) /* a crane has it */
            wish->gaze = vec3_subtract(errand->thing->position, game->player.position);
    } else if (errand->kind == ERRAND_ENTER) {
        step_to(game, point_of(bot, bot->route.next), wish);
    } else if (errand->kind == ERRAND_THROW) {
        wish->gaze = vec3_at(vec3_plan(line), 0);
        if (turn_to(game, line) < USE_WITHIN_DEGREES) wish->command.buttons |= BUTTON_USE;
    } else {
        /* The line is known to be clear only from the node itself. */
        step_to(game, point_of(bot, bot->route.next), wish);
        wish->gaze = line;
        Vec3 aim = angle_aim(game->player.facing, game->player.pitch);
        if (errand->kind == ERRAND_BLAST && angle_between(aim, line) < 1)
            wish->command.buttons |= BUTTON_FIRE;
    }
}

static bool has_arrived(const Bot *bot, const Game *game) {
    const Route *route = &bot->route;
    if (route->next + 1 < route->count) return false;
    bool goes_on = bot->errand.kind == ERRAND_TAKE || bot->errand.kind == ERRAND_HIDE;
    float range = range_to(bot, game, route->next);
    return range < AT_END || (goes_on && range < LAST_STEP);
}

static void choose_pace(Bot *bot, const Game *game, Wish *wish) {
    Route *route = &bot->route;
    float ahead = vec2_length(wish->step);
    bool calm = game->tick - bot->fight.calm_tick > WARY_TICKS;
    route->running = calm && ahead > (route->running ? RUN_UNTIL : RUN_FROM);
    if (route->running || level_cell_at(game->level, vec3_plan(game->player.position))->harm)
        wish->command.buttons |= BUTTON_RUN;
}

void travel_tick(Bot *bot, const Game *game, Wish *wish) {
    Route *route = &bot->route;
    if (route->left) bot->review_tick = min_int(bot->review_tick, game->tick);
    if (route->count == 0 || route->left) return;
    if (game->tick % SHORTCUT_PERIOD_TICKS == 0) take_shortcuts(bot, game);
    if (has_arrived(bot, game)) {
        do_errand(bot, game, wish);
        return;
    }
    bool at_node = range_to(bot, game, route->next) < AT_NODE;
    bool waits = landing_is_worth_waiting_at(game, point_of(bot, route->next),
                                             point_of(bot, route->next + 1));
    if (at_node && !waits) walk_at(route, route->next + 1);

    step_to(game, point_of(bot, route->next), wish);
    wish->exact = waits;

    wish->gaze = gaze_along(bot, game);
    choose_pace(bot, game, wish);
    mind_door(game, wish);
    bool at_leisure = bot->fight.target == ID_NOBODY && !(wish->command.buttons & BUTTON_RUN);
    if (at_leisure && !waits && turn_to(game, wish->gaze) > TURN_FIRST &&
        !alarm_is_ringing(&bot->noise, game))
        wish->step = vec2(0, 0);
    if (waits || vec2_length(wish->step) > 0) check_progress(bot, game, at_node && waits);
}
