/* What to do next. There is no plan: a level only ever opens up, so doing the nearest useful thing
 * that can be reached, again and again, comes to the exit. In order of preference:
 *
 *     1. a pickup or a machine that is worth the walk, or a hiding place from the foreman
 *     2. the exit
 *     3. a key, or whatever sends a signal that something waits for
 *     4. a barrel that blocks the way, or else a look round for the machines that are left */
#include "sim/bot/mind.h"
#include "sim/pickup.h"
#include "sim/weapon.h"
#include "world/cast.h"
#include "world/delivery.h"
#include "world/ground.h"

/* What each is worth, in cells of walking. */
#define WEAPON_WORTH 70.0f
#define ARMOUR_WORTH 22.0f
#define AMMO_WORTH 18.0f /* with none left */
#define LAST_CHARGES_WORTH 40.0f
#define HEALTH_WORTH 70.0f /* at death's door */
#define IN_PASSING_WORTH 3.0f
#define PURSUIT_WORTH 7.0f
#define LOYALTY 3.0f /* added for the errand in hand, so that it does not dither */

#define ITEM_RANGE 0.7f /* from a node, with a last step still to take */
#define SWITCH_RANGE 1.0f
#define VANTAGE_RANGE 11.0f
#define BEST_VANTAGE 3.6f /* beyond an arm's reach and a barrel's blast */
#define VANTAGE_WEIGHT 2.5f
#define STEEPEST_AIM 0.6f /* rise over run */
#define FOREMAN_RANGE 12.0f
#define DRONE_HEIGHT 1.0f /* a guess, where the map gives none */
enum {
    REVIEW_TICKS = 150,
    NODES_PER_REVIEW_TICK = 50, /* so that a vast level is flooded less often */
    PURSUIT_TICKS = 5 * TICKS_PER_SECOND,
    URGENT_HEALTH = 40,
    WASTELESS_HEALTH = 80,
    LOOKING_TICKS = 45,
    WAITING_TICKS = 12 * TICKS_PER_SECOND,
    SHUN_TICKS = 20 * TICKS_PER_SECOND,
};

static const Errand no_errand = {.cost = INFINITY};

static int *shunned_until(const Bot *bot, const Game *game, const Thing *thing) {
    return &bot->shunned_until[thing - game->level->things];
}

static void keep_cheaper(Errand *best, Errand other) {
    if (other.cost < best->cost) *best = other;
}

/* Whether the errand can be done by someone who stands there. */
static bool serves(const Game *game, const Errand *errand, Vec3 feet) {
    if (errand->kind == ERRAND_ENTER) return thing_covers(errand->thing, vec3_plan(feet));
    bool on_lift = level_cell_at(game->level, vec3_plan(feet))->lift;
    float range = errand->kind == ERRAND_THROW ? SWITCH_RANGE : ITEM_RANGE;
    return vec2_distance(vec3_plan(feet), vec3_plan(errand->place)) < range &&
           (on_lift || fabsf(feet.z - errand->place.z) < rules.pickup_height) &&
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

static bool has_shot(const Bot *bot, const Game *game, Vec3 feet, const Errand *errand) {
    Vec3 eye = vec3_along(feet, VEC3_UP, PLAYER_EYE_HEIGHT),
         line = vec3_subtract(errand->place, eye);
    Vec3 short_of_it =
        vec3_along(errand->place, vec3_normalize(line), -thing_types[THING_PLAYER].radius);
    const Cell *cell = level_cell_at(game->level, vec3_plan(feet));
    return !cell->harm && !cell->lift && cell->kind == CELL_FLOOR &&
           fabsf(line.z) < STEEPEST_AIM * vec2_length(vec3_plan(line)) &&
           cast_is_clear(game->level, NULL, eye, errand->place) &&
           bodies_cast(&bot->chart.fixtures, ID_PLAYER, eye, short_of_it, 0).id == ID_NOBODY;
}

/* The same for something to shoot at. Nodes that cost `limit` or more are not tried. */
static Errand reach_vantage(const Bot *bot, const Game *game, Errand errand, float limit) {
    float best = errand.cost = INFINITY;
    if (bot_range(game, errand.place) - VANTAGE_RANGE > limit) return errand;
    ChartSearch search =
        chart_search(&bot->chart, (Circle){vec3_plan(errand.place), VANTAGE_RANGE});
    for (int node; chart_next(&search, &node);) {
        float cost = chart_cost(&bot->chart, node);
        if (cost >= min_float(best, limit)) continue;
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
    return no_errand;
}

static bool is_key(ThingKind kind) { return kind >= THING_RED_KEY && kind <= THING_BLUE_KEY; }

static Errand fetch(const Bot *bot, const Game *game, const Item *item) {
    Errand errand = {ERRAND_TAKE, item->thing, .place = item->position};
    for (int index = 0; index < game->actor_count && is_key(item->kind); index++) {
        if (game->actors[index].kind != THING_CRANE) continue;
        Delivery delivery = delivery_plan(game->level, bot->contacts[index].thing);
        if (delivery.load != item->thing) continue;
        if (delivery.kind == DELIVERY_ONCE) errand.place = delivery.to;
        Errand handed =
            delivery.kind == DELIVERY_HAND_OVER ? receive(bot, game, &delivery) : no_errand;
        if (handed.kind != ERRAND_NONE) return handed;
    }
    return reach(bot, game, errand, ITEM_RANGE);
}

static bool can_take(const Bot *bot, const Game *game, const Item *item) {
    Player trial = game->player;
    return !item->gone && thing_types[item->kind].role == ROLE_PICKUP &&
           game->tick >= *shunned_until(bot, game, item->thing) && pickup_give(&trial, item->kind);
}

/* The foreman, if it has been met and is near; or else NULL. */
static const Contact *foreman_at_hand(const Bot *bot, const Game *game) {
    for (int index = 0; index < game->actor_count; index++) {
        const Contact *contact = &bot->contacts[index];
        if (game->actors[index].kind == THING_FOREMAN && contact->known &&
            game->tick >= contact->ignored_until && bot_range(game, contact->place) < FOREMAN_RANGE)
            return contact;
    }
    return NULL;
}

static float worth_of_arms(const Player *player, ThingKind kind, bool facing_foreman) {
    for (WeaponKind weapon = WEAPON_SCATTERGUN; weapon < WEAPON_COUNT; weapon++) {
        const WeaponType *type = &weapon_types[weapon];
        if (kind != type->pickup && kind != type->ammo.pickup) continue;
        if (!player->holds[weapon]) return kind == type->pickup ? WEAPON_WORTH : IN_PASSING_WORTH;
        if (facing_foreman)
            return weapon == WEAPON_SLING && player->ammo[weapon] == 0 ? LAST_CHARGES_WORTH : 0;
        float lack = 1 - (float)player->ammo[weapon] / (float)type->ammo.most;
        return lerp(IN_PASSING_WORTH, AMMO_WORTH, square(lack));
    }
    return 0;
}

static float worth_of(const Player *player, ThingKind kind, bool facing_foreman) {
    if (kind == THING_ARMOUR)
        return player->armour + rules.armour_pack <= PLAYER_FULL_ARMOUR ? ARMOUR_WORTH : 0;
    if (kind != THING_HEALTH) return worth_of_arms(player, kind, facing_foreman);
    float lack = 1 - (float)player->health / PLAYER_FULL_HEALTH;
    if (player->health > (facing_foreman ? URGENT_HEALTH : WASTELESS_HEALTH)) return 0;
    return lerp(IN_PASSING_WORTH, HEALTH_WORTH, square(lack));
}

static Errand find_supplies(const Bot *bot, const Game *game, float limit) {
    bool facing_foreman = foreman_at_hand(bot, game);
    Errand best = no_errand;
    for (const Item *item = game->items; item < game->items + game->item_count; item++) {
        float worth =
            can_take(bot, game, item) ? worth_of(&game->player, item->kind, facing_foreman) : 0;
        if (worth == 0) continue;
        if (item->thing == bot->errand.thing) worth += LOYALTY;
        Errand errand = fetch(bot, game, item);
        errand.urgent =
            facing_foreman || (item->kind == THING_HEALTH && game->player.health <= URGENT_HEALTH);
        if (errand.cost < min_float(worth, limit)) keep_cheaper(&best, errand);
    }
    return best;
}

/* In line behind a pillar, as far back as there is room: the arms fall short there. */
static Errand hide_behind(Bot *bot, const Game *game, Circle pillar, Vec3 foreman) {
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
    return no_errand;
}

static Errand find_hiding_place(Bot *bot, const Game *game) {
    const Contact *foreman = foreman_at_hand(bot, game);
    Errand best = no_errand;
    if (!foreman || !weapon_is_usable(&game->player, WEAPON_SLING)) return best;
    for (int index = 0; index < game->level->pillar_count; index++) {
        Circle pillar = game->level->pillars[index].circle;
        if (pillar.radius > thing_types[THING_PLAYER].radius &&
            vec2_distance(pillar.center, vec3_plan(foreman->place)) < VANTAGE_RANGE)
            keep_cheaper(&best, hide_behind(bot, game, pillar, foreman->place));
    }
    return best;
}

/* Where it last knew the machine to be, or else where the map puts it. */
static Errand hunt(const Bot *bot, const Game *game, int id, float limit) {
    const Contact *contact = bot_contact(bot, id);
    const Thing *post = contact->post;
    if (game->tick < contact->ignored_until || (!contact->known && !post)) return no_errand;
    Errand errand = {ERRAND_HUNT, .machine = id, .place = contact->place};
    if (!contact->known) {
        float height = post->kind != THING_DRONE ? thing_types[post->kind].height / 2
                       : isnan(post->height)     ? DRONE_HEIGHT
                                                 : post->height;
        errand.place = vec3_along(post->position, VEC3_UP, height);
    }
    return reach_vantage(bot, game, errand, limit);
}

static Errand find_fugitive(const Bot *bot, const Game *game) {
    Errand best = no_errand;
    for (int index = 0; index < game->actor_count; index++) {
        const Contact *contact = &bot->contacts[index];
        if (contact->known && game->tick - contact->seen_until < PURSUIT_TICKS)
            keep_cheaper(&best, hunt(bot, game, index + 1, min_float(best.cost, PURSUIT_WORTH)));
    }
    return best;
}

static Errand find_exit(const Bot *bot, const Game *game) {
    for (int index = 0; index < bot->chart.reached_count; index++) {
        int node = bot->chart.reached[index];
        Vec3 feet = bot->chart.nodes[node].feet;
        if (level_cell_at(game->level, vec3_plan(feet))->kind == CELL_EXIT)
            return (Errand){ERRAND_ENTER, .place = feet, .node = node,
                            .cost = chart_cost(&bot->chart, node)};
    }
    return no_errand;
}

/* A signal that only springs an ambush or shows a message is not worth going for. */
static bool is_awaited(const Game *game, Signal signal) {
    const Level *level = game->level;
    if (game_has_fired(game, signal)) return false;
    for (int index = 0; index < level->door_count; index++)
        if (level->doors[index].waits == signal) return true;
    for (int index = 0; index < level->lift_count; index++)
        if (level->lifts[index].waits == signal) return true;
    for (const Thing *thing = level->things; thing < level->things + level->thing_count; thing++)
        if (thing->waits == signal && thing->sends != SIGNAL_NONE) return true;
    return false;
}

static bool is_quarry(const Bot *bot, const Game *game, const Actor *actor) {
    const Thing *thing = bot_contact(bot, actor->id)->thing;
    return actor->state != STATE_DEAD && actor->kind != THING_CRANE &&
           (!game->level->has_exit || (thing && is_awaited(game, thing->sends)));
}

static Errand work(const Bot *bot, const Game *game, const Thing *thing) {
    bool is_switch = thing->kind == THING_SWITCH;
    if ((!is_switch && thing->kind != THING_TRIGGER) || game_is_done(game, thing) ||
        !game_has_fired(game, thing->waits) || !is_awaited(game, thing->sends) ||
        game->tick < *shunned_until(bot, game, thing))
        return no_errand;
    Errand errand = {is_switch ? ERRAND_THROW : ERRAND_ENTER, thing, .place = thing->position};
    return reach(bot, game, errand, SWITCH_RANGE + max_float(thing->size.x, thing->size.y) / 2);
}

static bool lacks_key(const Player *player, ThingKind kind) {
    return is_key(kind) && !player->keys[KEY_RED + (kind - THING_RED_KEY)];
}

static Errand find_progress(const Bot *bot, const Game *game) {
    Errand best = no_errand;
    for (const Item *item = game->items; item < game->items + game->item_count; item++)
        if ((lacks_key(&game->player, item->kind) || is_awaited(game, item->thing->sends)) &&
            can_take(bot, game, item))
            keep_cheaper(&best, fetch(bot, game, item));
    for (int index = 0; index < game->level->thing_count; index++)
        keep_cheaper(&best, work(bot, game, &game->level->things[index]));
    for (const Actor *actor = game->actors; actor < game->actors + game->actor_count; actor++)
        if (is_quarry(bot, game, actor)) keep_cheaper(&best, hunt(bot, game, actor->id, best.cost));
    return best;
}

/* Whether there is open ground just past it that cannot be reached. */
static bool bars_the_way(const Bot *bot, Vec3 barrel) {
    ChartSearch search = chart_search(&bot->chart, (Circle){vec3_plan(barrel), 1});
    for (int node; chart_next(&search, &node);) {
        const ChartNode *beyond = &bot->chart.nodes[node];
        if (beyond->placed && chart_cost(&bot->chart, node) == INFINITY) return true;
    }
    return false;
}

static Errand find_barrel(const Bot *bot, const Game *game) {
    Errand best = no_errand;
    for (const Item *item = game->items; item < game->items + game->item_count; item++) {
        if (item->kind != THING_BARREL || item->gone || !bars_the_way(bot, item->position) ||
            game->tick < *shunned_until(bot, game, item->thing))
            continue;
        Vec3 middle = vec3_along(item->position, VEC3_UP, thing_types[THING_BARREL].height / 2);
        Errand errand = {ERRAND_BLAST, item->thing, .place = middle};
        keep_cheaper(&best, reach_vantage(bot, game, errand, INFINITY));
    }
    return best;
}

static Errand roam(Bot *bot, const Game *game) {
    const Chart *chart = &bot->chart;
    if (chart->reached_count == 0) return no_errand;
    if (bot->errand.kind == ERRAND_ROAM && chart_cost(chart, bot->errand.node) < INFINITY)
        return bot->errand;
    int node = chart->reached[random_below(&bot->random, chart->reached_count)];
    Vec3 feet = chart->nodes[node].feet;
    if (level_cell_at(game->level, vec3_plan(feet))->harm) return no_errand;
    return (Errand){ERRAND_ROAM, .place = feet, .node = node};
}

static Errand choose(Bot *bot, const Game *game) {
    Errand leave = find_exit(bot, game);
    Errand errand = find_supplies(bot, game, leave.cost);
    if (errand.cost == INFINITY) errand = find_hiding_place(bot, game);
    if (errand.cost == INFINITY) errand = find_fugitive(bot, game);
    if (errand.cost == INFINITY) errand = leave;
    if (errand.cost == INFINITY) errand = find_progress(bot, game);
    if (errand.cost < INFINITY) {
        if (bot->trouble.kind == TROUBLE_LOST) bot->trouble.kind = TROUBLE_NONE;
        return errand;
    }
    if (bot->trouble.kind != TROUBLE_LOST)
        bot->trouble = (BotTrouble){TROUBLE_LOST, vec3_plan(game->player.position)};
    errand = find_barrel(bot, game);
    return errand.cost < INFINITY ? errand : roam(bot, game);
}

static bool changes_errands(const Event *event) {
    return event->type == EVENT_PICKUP || event->type == EVENT_THROW ||
           event->type == EVENT_SIGNAL || event->type == EVENT_DEATH ||
           event->type == EVENT_EXPLOSION || event->type == EVENT_EMPTY;
}

static int patience_for(ErrandKind kind) {
    if (kind == ERRAND_ROAM) return 0;
    if (kind == ERRAND_HIDE) return LONG_AGO;
    return kind == ERRAND_HUNT || kind == ERRAND_ENTER ? LOOKING_TICKS : WAITING_TICKS;
}

/* It has stood at the end of its route, and nothing has come of it. */
static void abandon(Bot *bot, const Game *game) {
    const Errand *errand = &bot->errand;
    if (errand->thing) *shunned_until(bot, game, errand->thing) = game->tick + SHUN_TICKS;
    if (errand->kind == ERRAND_HUNT) {
        Contact *contact = bot_contact(bot, errand->machine);
        if (!contact->known) contact->post = NULL;
        contact->known = false;
    }
    for (int index = 0; index < game->actor_count && errand->kind == ERRAND_ROAM; index++)
        bot->contacts[index].post = bot->contacts[index].thing; /* it may have gone back */
    bot->errand = no_errand;
    bot->review_tick = game->tick;
}

void errands_tick(Bot *bot, const Game *game) {
    for (int index = 0; index < game->event_count; index++)
        if (changes_errands(&game->events[index]))
            bot->review_tick = min_int(bot->review_tick, game->tick + 1);
    if (bot->route.arrived_ticks > patience_for(bot->errand.kind)) abandon(bot, game);
    if (game->tick < bot->review_tick || !game->player.on_ground) return;
    chart_flood(&bot->chart, game);
    Errand errand = choose(bot, game);
    if (errand.kind != bot->errand.kind || errand.thing != bot->errand.thing ||
        errand.machine != bot->errand.machine)
        bot->route.arrived_ticks = 0;
    bot->errand = errand;
    travel_set_out(bot, game);
    bot->review_tick = game->tick + REVIEW_TICKS + bot->chart.reached_count / NODES_PER_REVIEW_TICK;
}
