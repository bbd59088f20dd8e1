#include "sim/waves.h"

#include "math/angle.h"
#include "sim/damage.h"
#include "sim/items.h"
#include "sim/machine.h"
#include "sim/pickup.h"
#include "sim/senses.h"

#include <assert.h>

static const struct {
    ThingKind kind;
    int first_wave, cost;
} recruits[WAVES_KIND_COUNT] = {
    {THING_GUNNER, 1, 2}, {THING_HOUND, 2, 2}, {THING_ROVER, 3, 4}, {THING_DRONE, 5, 3}};

/* The wave before which each of the map's items first appears; after that it is restocked in every
 * breather, but for a weapon that is held. Kinds that are left out are there from the start, and
 * never come back. */
static const int supply_waves[THING_KIND_COUNT] = {
    [THING_BARREL] = 1, [THING_HEALTH] = 1, [THING_SCATTERGUN] = 2,
    [THING_SHELLS] = 2, [THING_ARMOUR] = 3, [THING_RIVETER] = 4,
    [THING_RIVETS] = 4, [THING_SLING] = 6,  [THING_CHARGES] = 6};

enum {
    FIRST_BUDGET = 6,
    BUDGET_PER_WAVE = 5,
    FIRST_CROWD = 2, /* the most that stand at once; one more with every second wave */
    LARGEST_CROWD = 8,
    FIRST_PAUSE_TICKS = 100,
    PAUSE_TICKS_PER_WAVE = 12,
    LAST_GENTLE_WAVE = 5,
    DAMAGE_PERCENT_PER_WAVE = 15,

    OPENING_TICKS = 3 * TICKS_PER_SECOND,
    BREATHER_TICKS = 8 * TICKS_PER_SECOND,
    WRECK_TICKS = 4 * TICKS_PER_SECOND,
    TIP_OFF_TICKS = 2 * TICKS_PER_SECOND, /* how often they are told where the player is */
    OVERTIME_BITE = 5,                    /* each second */
};

/* How near the player a spawn may be. One that is announced stays good a little nearer. */
#define NEAREST_AHEAD 2.5f
#define NEAREST_BEHIND 4.0f
#define ANNOUNCED_LEEWAY 1.0f
#define BEHIND_DEGREES 90.0f
#define NO_SPAWN (-1)

ThingKind waves_kind_at(int place) { return recruits[place / WAVES_PLACES_PER_KIND].kind; }

static Actor *actor_at(const Game *game, int place) {
    return &game->actors[game->actor_count - WAVES_PLACES + place];
}

int waves_alive(const Game *game) {
    int count = 0;
    for (int place = 0; place < WAVES_PLACES; place++) count += actor_at(game, place)->health > 0;
    return count;
}

int waves_damage_percent(const Waves *waves) {
    return 100 + DAMAGE_PERCENT_PER_WAVE * max_int(waves->number - LAST_GENTLE_WAVE, 0);
}

static void report(Game *game, EventType type, int amount) {
    game_report(game,
                (Event){type, ID_PLAYER, THING_PLAYER, game->player.position, .amount = amount});
}

static void report_machine(Game *game, EventType type, const Actor *actor, Vec3 position) {
    game_report(game, (Event){type, actor->id, actor->kind, .position = position});
}

static Vec2 to_player(const Game *game, const Thing *spawn) {
    return vec3_plan(vec3_subtract(game->player.position, spawn->position));
}

/* All count as coming from the first spawn, so that a save need not say from which. */
static Actor *set_down(Game *game, int place, const Thing *spawn) {
    Actor *actor = actor_at(game, place);
    Thing orders = {waves_kind_at(place), spawn->position, angle_of(to_player(game, spawn)),
                    .height = NAN};
    machine_start(game, (int)(actor - game->actors) + 1, &orders, game->waves.spawns[0]);
    return actor;
}

/* Each place is filled once at the start, so that all its memory is there before the first tick. */
void waves_start(Game *game) {
    const Level *level = game->level;
    Waves *waves = &game->waves;
    if (!level->is_arena) return;
    waves->breather_ticks = OPENING_TICKS;
    waves->spawns = ARENA_NEW(&game->arena, const Thing *, LEVEL_MAX_SPAWNS);
    for (const Thing *thing = level->things; thing < level->things + level->thing_count; thing++)
        if (thing->kind == THING_SPAWN) waves->spawns[waves->spawn_count++] = thing;
    assert(waves->spawn_count > 0);
    for (int place = 0; place < WAVES_PLACES; place++)
        machine_withdraw(game, set_down(game, place, waves->spawns[0]));
    for (Item *item = game->items; item < game->items + game->item_count; item++)
        item->gone = supply_waves[item->kind] > 1;
}

static bool is_open(const Game *game, const Thing *spawn, float leeway) {
    Vec2 offset = vec2_scale(to_player(game, spawn), -1);
    float turn = fabsf(angle_difference(game->player.facing, angle_of(offset)));
    float nearest = turn > BEHIND_DEGREES ? NEAREST_BEHIND : NEAREST_AHEAD;
    Circle room = {vec3_plan(spawn->position), thing_types[THING_ROVER].radius};
    return vec2_length(offset) >= nearest - leeway && bodies_are_clear(&game->bodies, room);
}

/* Any open one, each as likely as the next. */
static int pick_spawn(Game *game) {
    int picked = NO_SPAWN;
    for (int index = 0, open = 0; index < game->waves.spawn_count; index++)
        if (is_open(game, game->waves.spawns[index], 0) && random_below(&game->random, ++open) == 0)
            picked = index;
    return picked;
}

static int budget_of(int wave) { return FIRST_BUDGET + BUDGET_PER_WAVE * (wave - 1); }
static int cost_at(int place) { return recruits[place / WAVES_PLACES_PER_KIND].cost; }

/* Any absent machine of a kind that has joined in; a new kind leads its first wave. -1 for none. */
static int pick_place(Game *game) {
    const Waves *waves = &game->waves;
    int picked = -1;
    for (int place = 0, spare = 0; place < WAVES_PLACES; place++) {
        int first_wave = recruits[place / WAVES_PLACES_PER_KIND].first_wave;
        if (first_wave > waves->number || !actor_at(game, place)->absent) continue;
        if (first_wave == waves->number && waves->budget == budget_of(waves->number)) return place;
        if (random_below(&game->random, ++spare) == 0) picked = place;
    }
    return picked;
}

static void announce(Game *game) {
    Waves *waves = &game->waves;
    int crowd = min_int(FIRST_CROWD + waves->number / 2, LARGEST_CROWD);
    if (waves->budget <= 0 || waves_alive(game) >= crowd) return;
    int spawn = pick_spawn(game), place = pick_place(game);
    if (spawn == NO_SPAWN || place < 0) return;
    waves->inbound_ticks = WAVES_ANNOUNCE_TICKS;
    waves->inbound_place = place;
    waves->inbound_spawn = spawn;
    report_machine(game, EVENT_INBOUND, actor_at(game, place), waves->spawns[spawn]->position);
}

/* If its spawn has been shut meanwhile, it is announced afresh at another. */
static void arrive(Game *game) {
    Waves *waves = &game->waves;
    const Thing *spawn = waves->spawns[waves->inbound_spawn];
    if (!is_open(game, spawn, ANNOUNCED_LEEWAY)) return;
    Actor *actor = set_down(game, waves->inbound_place, spawn);
    report_machine(game, EVENT_ARRIVE, actor, actor->muzzle);
    senses_alert(game, actor, game->player.position);
    waves->budget -= cost_at(waves->inbound_place);
    waves->pause_ticks = max_int(FIRST_PAUSE_TICKS - PAUSE_TICKS_PER_WAVE * waves->number, 0);
}

static void send_machines(Game *game) {
    Waves *waves = &game->waves;
    if (waves->inbound_ticks > 0) {
        if (--waves->inbound_ticks == 0) arrive(game);
    } else if (waves->pause_ticks > 0) {
        waves->pause_ticks--;
    } else {
        announce(game);
    }
}

static void take_away(Game *game, Actor *actor) {
    report_machine(game, EVENT_VANISH, actor, actor->pose.position);
    machine_withdraw(game, actor);
}

static void tend_machines(Game *game) {
    for (int place = 0; place < WAVES_PLACES; place++) {
        Actor *actor = actor_at(game, place);
        if (actor->absent) continue;
        if (actor->health == 0 && actor->state_ticks >= WRECK_TICKS) take_away(game, actor);
        if (actor->health > 0 && senses_is_turn(game, actor, TIP_OFF_TICKS))
            senses_alert(game, actor, game->player.position);
    }
}

/* One that is stuck out of sight must not cost the player the run, so it is sent in again. */
static void recall_strays(Game *game) {
    for (int place = 0; place < WAVES_PLACES; place++) {
        Actor *actor = actor_at(game, place);
        if (actor->health == 0 || actor->senses.sees) continue;
        game->waves.budget = max_int(game->waves.budget, 0) + 1;
        take_away(game, actor);
    }
}

static void press_for_kills(Game *game) {
    Waves *waves = &game->waves;
    waves->idle_ticks = game->score.ticks_since_kill == 0 ? 0 : ticks_later(waves->idle_ticks);
    if (waves->idle_ticks == WAVES_WARNING_TICKS) {
        report(game, EVENT_OVERTIME, 0);
        recall_strays(game);
    }
    if (waves->idle_ticks >= WAVES_OVERTIME_TICKS && game->tick % TICKS_PER_SECOND == 0)
        damage_burn(game, OVERTIME_BITE);
}

static void begin_wave(Game *game) {
    Waves *waves = &game->waves;
    waves->number = min_int(waves->number + 1, WAVES_LAST_NUMBER);
    waves->budget = budget_of(waves->number);
    waves->pause_ticks = 0;
    report(game, EVENT_WAVE, waves->number);
}

static void end_wave(Game *game) {
    Waves *waves = &game->waves;
    waves->breather_ticks = BREATHER_TICKS;
    waves->idle_ticks = 0;
    report(game, EVENT_WAVE_CLEAR, waves->number);
    score_add_wave(game, waves->number);
    for (int index = 0; index < game->item_count; index++) {
        ThingKind kind = game->items[index].kind;
        bool is_due = supply_waves[kind] > 0 && supply_waves[kind] <= waves->number + 1;
        if (is_due && !pickup_is_held(&game->player, kind)) items_restock(game, index);
    }
}

void waves_tick(Game *game) {
    Waves *waves = &game->waves;
    if (!game->level->is_arena || game->outcome != OUTCOME_PLAYING) return;
    tend_machines(game);
    if (waves->breather_ticks > 0) {
        if (--waves->breather_ticks == 0) begin_wave(game);
    } else if (waves->budget <= 0 && waves_alive(game) == 0) {
        end_wave(game);
    } else {
        send_machines(game);
        press_for_kills(game);
    }
    game->score.ticks_since_kill = ticks_later(game->score.ticks_since_kill);
}
