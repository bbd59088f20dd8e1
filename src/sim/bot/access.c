/* Where to stand for each sort of errand, among the nodes that the latest flood reached. */
#include "sim/bot/mind.h"
#include "world/cast.h"
#include "world/delivery.h"
#include "world/ground.h"

#define ITEM_RANGE 0.7f /* from a node, with a last step still to take */
#define SWITCH_RANGE 1.0f
#define VANTAGE_RANGE 11.0f
#define BEST_VANTAGE 3.6f /* beyond an arm's reach and a barrel's blast */
#define VANTAGE_WEIGHT 2.5f
#define STEEPEST_AIM 0.6f /* rise over run */
#define VAIN_RANGE 0.75f
enum { VAIN_TICKS = 30 * TICKS_PER_SECOND };

/* Whether the errand can be done by someone who stands there. */
static bool serves(const Game *game, const Errand *errand, Vec3 feet) {
    if (errand->kind == ERRAND_ENTER) return thing_covers(errand->thing, vec3_plan(feet));
    bool on_lift = level_cell_at(game->level, vec3_plan(feet))->lift;
    float range = errand->kind == ERRAND_THROW ? SWITCH_RANGE : ITEM_RANGE;
    return vec2_distance(vec3_plan(feet), vec3_plan(errand->place)) < range &&
           (on_lift || fabsf(feet.z - errand->place.z) < PLAYER_PICKUP_HEIGHT) &&
           cast_is_clear(
               game->level, game->door_openings,
               vec3_along(ground_point(game->level, vec3_plan(feet)), VEC3_UP, PLAYER_EYE_HEIGHT),
               vec3_along(errand->place, VEC3_UP, thing_types[THING_HEALTH].height));
}

/* Gives the errand its node and cost: the one nearest to its place, of those that serve. */
static Errand reach(const Bot *bot, const Game *game, Errand errand, float range) {
    float nearest = errand.cost = INFINITY;
    ChartSearch search = chart_search(&bot->chart, (Circle){vec3_plan(errand.place), range});
    for (int node; chart_next(&search, &node);) {
        Vec3 feet = bot->chart.nodes[node].feet;
        float cost = chart_cost(&bot->chart, node);
        float rank =
            cost + VANTAGE_WEIGHT * vec2_distance(vec3_plan(feet), vec3_plan(errand.place));
        if (rank >= nearest || !serves(game, &errand, feet)) continue;
        nearest = rank;
        errand.node = node;
        errand.cost = cost;
    }
    return errand;
}

bool access_is_screened(const Bot *bot, Vec3 eye, Vec3 place) {
    Vec3 short_of_it = vec3_along(place, vec3_normalize(vec3_subtract(eye, place)),
                                  thing_types[THING_PLAYER].radius);
    return bodies_cast(&bot->chart.fixtures, ID_PLAYER, eye, short_of_it, 0).id != ID_NOBODY;
}

void access_give_up_vantage(Bot *bot, const Game *game) {
    ChartSearch search =
        chart_search(&bot->chart, (Circle){vec3_plan(game->player.position), VAIN_RANGE});
    for (int node; chart_next(&search, &node);)
        bot->chart.nodes[node].vain_until = game->tick + VAIN_TICKS;
}

static bool has_shot(const Bot *bot, const Game *game, Vec3 feet, const Errand *errand) {
    Vec3 eye = vec3_along(feet, VEC3_UP, PLAYER_EYE_HEIGHT),
         line = vec3_subtract(errand->place, eye);
    const Cell *cell = level_cell_at(game->level, vec3_plan(feet));
    return !cell->harm && !cell->lift && cell->kind == CELL_FLOOR &&
           fabsf(line.z) < STEEPEST_AIM * vec2_length(vec3_plan(line)) &&
           cast_is_clear(game->level, NULL, eye, errand->place) &&
           !access_is_screened(bot, eye, errand->place);
}

Errand access_vantage(const Bot *bot, const Game *game, Errand errand, float limit) {
    float best = errand.cost = INFINITY;
    if (bot_range(game, errand.place) - VANTAGE_RANGE > limit) return errand;
    ChartSearch search =
        chart_search(&bot->chart, (Circle){vec3_plan(errand.place), VANTAGE_RANGE});
    for (int node; chart_next(&search, &node);) {
        float cost = chart_cost(&bot->chart, node);
        if (cost >= min_float(best, limit) || game->tick < bot->chart.nodes[node].vain_until)
            continue;
        Vec3 feet = bot->chart.nodes[node].feet;
        float range = vec2_distance(vec3_plan(feet), vec3_plan(errand.place));
        float rank = cost + VANTAGE_WEIGHT * fabsf(range - BEST_VANTAGE);
        if (rank >= best || !has_shot(bot, game, feet, &errand)) continue;
        best = rank;
        errand.node = node;
        errand.cost = cost;
    }
    return errand;
}

static Errand receive(const Bot *bot, const Game *game, const Delivery *delivery) {
    for (int index = 0; index < bot->chart.reached_count; index++) {
        int node = bot->chart.reached[index];
        Vec3 feet = bot->chart.nodes[node].feet;
        if (vec3_distance(feet, delivery->crane->position) < delivery->crane->reach &&
            delivery_hands_to(game->level, delivery, feet))
            return (Errand){ERRAND_TAKE, delivery->load, .place = feet, .node = node,
                            .cost = chart_cost(&bot->chart, node)};
    }
    return NO_ERRAND;
}

Errand access_item(const Bot *bot, const Game *game, const Item *item) {
    Errand errand = {ERRAND_TAKE, item->thing, .place = item->position};
    const Delivery *delivery = &game->deliveries[item->thing - game->level->things];
    if (delivery->kind == DELIVERY_ONCE && thing_key(item->kind) != KEY_NONE)
        errand.place = delivery->to;
    Errand handed = delivery->kind == DELIVERY_HAND_OVER ? receive(bot, game, delivery) : NO_ERRAND;
    if (handed.kind != ERRAND_NONE) return handed;
    return reach(bot, game, errand, ITEM_RANGE);
}

/* In line behind a pillar, as far back as there is room: the arms fall short there. */
Errand access_hiding_place(Bot *bot, const Game *game, Circle pillar, Vec3 foreman) {
    static const float gaps[] = {1.6f, 1.2f, 0.8f, 0.4f};
    Vec2 away = vec2_normalize(vec2_subtract(pillar.center, vec3_plan(foreman)));
    for (int index = 0; index < COUNT_OF(gaps); index++) {
        Vec2 spot = vec2_along(pillar.center, away, pillar.radius + gaps[index]);
        Errand errand = {ERRAND_HIDE, .place = ground_point(game->level, spot), .urgent = true};
        errand = reach(bot, game, errand, ITEM_RANGE);
        if (errand.cost < INFINITY && !level_cell_at(game->level, spot)->harm &&
            chart_is_stroll(&bot->chart, game, bot->chart.nodes[errand.node].feet, spot, 0) &&
            fight_wrap(game, vec3_along(errand.place, VEC3_UP, PLAYER_EYE_HEIGHT), foreman).wraps)
            return errand;
    }
    return NO_ERRAND;
}

Errand access_exit(const Bot *bot) {
    for (int index = 0; index < bot->chart.reached_count; index++) {
        int node = bot->chart.reached[index];
        Vec3 feet = bot->chart.nodes[node].feet;
        if (bot->chart.nodes[node].cell->kind == CELL_EXIT)
            return (Errand){ERRAND_ENTER, .place = feet, .node = node,
                            .cost = chart_cost(&bot->chart, node)};
    }
    return NO_ERRAND;
}

Errand access_mechanism(const Bot *bot, const Game *game, const Thing *thing) {
    ErrandKind kind = thing->kind == THING_SWITCH ? ERRAND_THROW : ERRAND_ENTER;
    return reach(bot, game, (Errand){kind, thing, .place = thing->position},
                 SWITCH_RANGE + max_float(thing->size.x, thing->size.y) / 2);
}
