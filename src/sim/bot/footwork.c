/* Where to step in a fight. Every half second or so, and when an attack is announced, it rates a
 * stride in each of eight directions against standing still. */
#include "math/angle.h"
#include "sim/bot/mind.h"
#include "world/cast.h"

#define STRIDE 1.0f
#define CLOSING_RANGE 9.0f /* a machine that is further off does not hold it up */
#define ARM_BERTH 0.6f     /* beyond the reach */
#define FOREMAN_REACH 4.2f

/* What a stride is rated by. */
#define RANGE_WEIGHT 0.5f
#define REACH_WEIGHT 3.0f
#define BARREL_WEIGHT 0.5f
#define STRAFE_WEIGHT 1.0f
#define DODGE_WEIGHT 3.0f
#define COVER_WEIGHT 1.0f
#define STANDING_WEIGHT 0.45f
enum {
    DIRECTIONS = 8,
    SHORTEST_TICKS = 22,
    LONGEST_TICKS = 50,
    STRAFE_PERCENT = 35, /* of the time; a middling player stands still to aim */
    TURNABOUT_PERCENT = 30,
};

static float best_range(const Game *game, ThingKind kind) {
    static const float ranges[WEAPON_COUNT] = {[WEAPON_PISTOL] = 4.5f,
                                               [WEAPON_SCATTERGUN] = 2.2f,
                                               [WEAPON_RIVETER] = 4,
                                               [WEAPON_SLING] = 5};
    return ranges[kind == THING_HOUND || kind == THING_DRONE ? WEAPON_PISTOL : game->player.weapon];
}

static float danger_at(const Bot *bot, const Game *game, Vec2 spot) {
    float danger = 0;
    for (int index = 0; index < game->actor_count; index++) {
        const Contact *contact = &bot->contacts[index];
        ThingKind kind = game->actors[index].kind;
        if (!contact->known || (kind != THING_ARM && kind != THING_FOREMAN)) continue;
        float reach = kind == THING_ARM && contact->thing ? contact->thing->reach : FOREMAN_REACH;
        float depth = reach + ARM_BERTH - vec2_distance(spot, vec3_plan(contact->place));
        danger += REACH_WEIGHT * max_float(depth, 0);
    }
    for (const Item *item = game->items; item < game->items + game->item_count; item++)
        if (item->kind == THING_BARREL && !item->gone)
            danger +=
                BARREL_WEIGHT * max_float(1 - vec2_distance(spot, vec3_plan(item->position)), 0);
    return danger;
}

static float rate(const Bot *bot, const Game *game, Vec2 heading, bool strafing) {
    Vec2 here = vec3_plan(game->player.position), spot = vec2_along(here, heading, STRIDE);
    bool dodging = bot->footwork.dodging;
    Vec3 foe = dodging ? bot->attack.place : bot_contact(bot, bot->fight.target)->place;
    float across = vec2_cross(vec2_normalize(vec2_subtract(vec3_plan(foe), here)), heading);
    Vec3 eye = vec3_at(spot, game->player.eye_z);
    bool covered = !cast_is_clear(game->level, game->door_openings, eye, foe) ||
                   access_is_screened(bot, eye, foe);
    float rating = -danger_at(bot, game, spot);
    if (dodging || strafing)
        rating += STRAFE_WEIGHT * (fabsf(across) + across * bot->footwork.side / 2);
    if (dodging) return rating + DODGE_WEIGHT * fabsf(across) + (covered ? COVER_WEIGHT : 0);
    float wanted = best_range(game, game_actor(game, bot->fight.target)->kind);
    return rating - RANGE_WEIGHT * fabsf(vec2_distance(spot, vec3_plan(foe)) - wanted) -
           (covered ? COVER_WEIGHT : 0);
}

static void choose_heading(Bot *bot, const Game *game) {
    Footwork *footwork = &bot->footwork;
    const Player *player = &game->player;
    bool strafing = bot_chance(bot, STRAFE_PERCENT);
    if (!footwork->dodging && bot_chance(bot, TURNABOUT_PERCENT)) footwork->side = -footwork->side;
    footwork->heading = vec2(0, 0);
    float best = rate(bot, game, footwork->heading, strafing) + STANDING_WEIGHT;
    for (int index = 0; index < DIRECTIONS; index++) {
        Vec2 heading = angle_direction(player->facing + 360.0f * (float)index / DIRECTIONS);
        float rating = rate(bot, game, heading, strafing);
        if (rating > best &&
            chart_is_stroll(&bot->chart, game, player->position,
                            vec2_along(vec3_plan(player->position), heading, STRIDE), 0))
            best = rating, footwork->heading = heading;
    }
    int ticks = SHORTEST_TICKS + random_below(&bot->random, LONGEST_TICKS - SHORTEST_TICKS);
    footwork->until = footwork->dodging ? bot->attack.until : game->tick + ticks;
}

static bool holds_ground(const Bot *bot, const Game *game) {
    if (bot->fight.target == ID_NOBODY || bot->errand.urgent) return false;
    return bot_range(game, bot_contact(bot, bot->fight.target)->place) < CLOSING_RANGE;
}

bool footwork_tick(Bot *bot, const Game *game, Wish *wish) {
    Footwork *footwork = &bot->footwork;
    const Cell *cell = level_cell_at(game->level, vec3_plan(game->player.position));
    bool may_linger = !cell->harm && !cell->lift;
    bool dodging = may_linger && alarm_is_ringing(&bot->attack, game);
    bool due = game->tick >= footwork->until || (dodging && !footwork->dodging);
    footwork->dodging = dodging;
    if (due && !dodging && !(may_linger && holds_ground(bot, game))) return false;
    if (due) choose_heading(bot, game);
    wish->step = footwork->heading;
    bot->route.left = true;
    return true;
}
