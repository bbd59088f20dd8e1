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

/* What each is worth, in cells of walking. */
#define WEAPON_WORTH 70.0f
#define ARMOUR_WORTH 22.0f
#define AMMO_WORTH 18.0f /* with none left */
#define LAST_CHARGES_WORTH 40.0f
#define HEALTH_WORTH 70.0f /* at death's door */
#define IN_PASSING_WORTH 3.0f
#define PURSUIT_WORTH 7.0f
#define LOYALTY 3.0f /* added for the errand in hand, so that it does not dither */

#define FOREMAN_RANGE 12.0f
#define DRONE_HEIGHT 1.0f /* a guess, where the map gives none */
enum {
    REVIEW_TICKS = 150,
    NODES_PER_REVIEW_TICK = 50, /* so that a vast level is flooded less often */
    PURSUIT_TICKS = 5 * TICKS_PER_SECOND,
    URGENT_HEALTH = 40,
    WASTELESS_HEALTH = 80,
    LOOKING_TICKS = 60,
    WAITING_TICKS = 12 * TICKS_PER_SECOND,
    SHUN_TICKS = 20 * TICKS_PER_SECOND,
};

static void keep_cheaper(Errand *best, Errand other) {
    if (other.cost < best->cost) *best = other;
}

static int *shunned_until(const Bot *bot, const Game *game, const Thing *thing) {
    return &bot->shunned_until[thing - game->level->things];
}

static bool can_take(const Bot *bot, const Game *game, const Item *item) {
    Player trial = game->player;
    return !item->gone && thing_types[item->kind].role == ROLE_PICKUP &&
           game->tick >= *shunned_until(bot, game, item->thing) &&
           (pickup_give(&trial, item->kind) || item->thing->sends != SIGNAL_NONE);
}

/* The foreman, if it has been met and is near or being stalked; or else NULL. */
static const Contact *foreman_at_hand(const Bot *bot, const Game *game) {
    for (int index = 0; index < game->actor_count; index++) {
        const Contact *contact = &bot->contacts[index];
        if (game->actors[index].kind == THING_FOREMAN && contact->known &&
            game->tick >= contact->ignored_until &&
            (bot_range(game, contact->place) < FOREMAN_RANGE || bot->errand.kind == ERRAND_HIDE))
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
    Errand best = NO_ERRAND;
    for (const Item *item = game->items; item < game->items + game->item_count; item++) {
        float worth =
            can_take(bot, game, item) ? worth_of(&game->player, item->kind, facing_foreman) : 0;
        if (worth == 0) continue;
        if (item->thing == bot->errand.thing) worth += LOYALTY;
        Errand errand = access_item(bot, game, item);
        errand.urgent =
            facing_foreman || (item->kind == THING_HEALTH && game->player.health <= URGENT_HEALTH);
        if (errand.cost < min_float(worth, limit)) keep_cheaper(&best, errand);
    }
    return best;
}

static Errand find_hiding_place(Bot *bot, const Game *game) {
    const Contact *foreman = foreman_at_hand(bot, game);
    Errand best = NO_ERRAND;
    if (!foreman || !weapon_is_usable(&game->player, WEAPON_SLING)) return best;
    for (int index = 0; index < game->level->pillar_count; index++) {
        Circle pillar = game->level->pillars[index].circle;
        if (pillar.radius > thing_types[THING_PLAYER].radius &&
            vec2_distance(pillar.center, vec3_plan(foreman->place)) < FOREMAN_RANGE)
            keep_cheaper(&best, access_hiding_place(bot, game, pillar, foreman->place));
    }
    return best;
}

/* Where it last knew the machine to be, or else where the map puts it. */
static Errand hunt(const Bot *bot, const Game *game, int id, float limit) {
    const Contact *contact = bot_contact(bot, id);
    const Thing *post = contact->post;
    if (game->tick < contact->ignored_until || (!contact->known && !post)) return NO_ERRAND;
    Errand errand = {ERRAND_HUNT, .machine = id, .place = contact->place};
    if (!contact->known) {
        float height = post->kind != THING_DRONE ? thing_types[post->kind].height / 2
                       : isnan(post->height)     ? DRONE_HEIGHT
                                                 : post->height;
        errand.place = vec3_along(post->position, VEC3_UP, height);
    }
    return access_vantage(bot, game, errand, limit);
}

static Errand find_fugitive(const Bot *bot, const Game *game) {
    Errand best = NO_ERRAND;
    for (int index = 0; index < game->actor_count; index++) {
        const Contact *contact = &bot->contacts[index];
        if (contact->known && game->tick - contact->seen_until < PURSUIT_TICKS)
            keep_cheaper(&best, hunt(bot, game, index + 1, min_float(best.cost, PURSUIT_WORTH)));
    }
    return best;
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
    if ((thing->kind != THING_SWITCH && thing->kind != THING_TRIGGER) ||
        game_is_done(game, thing) || !game_has_fired(game, thing->waits) ||
        !is_awaited(game, thing->sends) || game->tick < *shunned_until(bot, game, thing))
        return NO_ERRAND;
    return access_mechanism(bot, game, thing);
}

static bool lacks_key(const Player *player, ThingKind kind) {
    return thing_key(kind) != KEY_NONE && !player->keys[thing_key(kind)];
}

static Errand find_progress(const Bot *bot, const Game *game) {
    Errand best = NO_ERRAND;
    for (const Item *item = game->items; item < game->items + game->item_count; item++)
        if ((lacks_key(&game->player, item->kind) || is_awaited(game, item->thing->sends)) &&
            can_take(bot, game, item))
            keep_cheaper(&best, access_item(bot, game, item));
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
    Errand best = NO_ERRAND;
    for (const Item *item = game->items; item < game->items + game->item_count; item++) {
        if (item->kind != THING_BARREL || item->gone || !bars_the_way(bot, item->position) ||
            game->tick < *shunned_until(bot, game, item->thing))
            continue;
        Vec3 middle = vec3_along(item->position, VEC3_UP, thing_types[THING_BARREL].height / 2);
        Errand errand = {ERRAND_BLAST, item->thing, .place = middle};
        keep_cheaper(&best, access_vantage(bot, game, errand, INFINITY));
    }
    return best;
}

static Errand roam(Bot *bot, const Game *game) {
    const Chart *chart = &bot->chart;
    if (chart->reached_count == 0) return NO_ERRAND;
    if (bot->errand.kind == ERRAND_ROAM && chart_cost(chart, bot->errand.node) < INFINITY)
        return bot->errand;
    int node = chart->reached[random_below(&bot->random, chart->reached_count)];
    Vec3 feet = chart->nodes[node].feet;
    if (level_cell_at(game->level, vec3_plan(feet))->harm) return NO_ERRAND;
    return (Errand){ERRAND_ROAM, .place = feet, .node = node};
}

static Errand choose(Bot *bot, const Game *game) {
    Errand leave = access_exit(bot);
    Errand errand = find_supplies(bot, game, leave.cost);
    if (errand.cost == INFINITY) errand = find_hiding_place(bot, game);
    if (errand.cost == INFINITY) errand = find_fugitive(bot, game);
    if (errand.cost == INFINITY) errand = leave;
    if (errand.cost == INFINITY) errand = find_progress(bot, game);
    if (errand.cost < INFINITY) {
        if (bot->trouble.kind == TROUBLE_LOST) bot->trouble.kind = TROUBLE_NONE;
        return errand;
    }
    if (game->level->is_arena) return roam(bot, game); /* more will come */
    if (bot->trouble.kind != TROUBLE_LOST)
        bot->trouble = (BotTrouble){TROUBLE_LOST, vec3_plan(game->player.position)};
    errand = find_barrel(bot, game);
    return errand.cost < INFINITY ? errand : roam(bot, game);
}

static bool changes_errands(const Event *event) {
    return event->type == EVENT_PICKUP || event->type == EVENT_THROW ||
           event->type == EVENT_SIGNAL || event->type == EVENT_DEATH ||
           event->type == EVENT_EXPLOSION || event->type == EVENT_EMPTY ||
           event->type == EVENT_SUPPLY;
}

static int patience_for(ErrandKind kind) {
    if (kind == ERRAND_HIDE) return LONG_AGO;
    return kind == ERRAND_HUNT || kind == ERRAND_ROAM ? LOOKING_TICKS : WAITING_TICKS;
}

/* It has stood at the end of its route, and nothing has come of it. */
static void abandon(Bot *bot, const Game *game) {
    const Errand *errand = &bot->errand;
    if (errand->thing) *shunned_until(bot, game, errand->thing) = game->tick + SHUN_TICKS;
    if (errand->kind == ERRAND_BLAST) access_give_up_vantage(bot, game);
    if (errand->kind == ERRAND_HUNT) {
        Contact *contact = bot_contact(bot, errand->machine);
        if (contact->visible) access_give_up_vantage(bot, game);
        if (!contact->known) contact->post = NULL;
        contact->known = false;
    }
    for (int index = 0; index < game->actor_count && errand->kind == ERRAND_ROAM; index++)
        bot->contacts[index].post = bot->contacts[index].thing; /* it may have gone back */
    bot->errand = NO_ERRAND;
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
