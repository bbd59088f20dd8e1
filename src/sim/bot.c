/* The bot's hands: they turn the Wish of its other parts (see bot/mind.h) into keys and a mouse. */
#include "math/approach.h"
#include "sim/bot/mind.h"

#define SEED_SALT 0xb07U   /* so that its chances are not the machines' */
#define EDGE_WARINESS 0.3f /* how far ahead it looks for an edge */
#define CLOSE_QUARTERS 4.0f
#define SETTLING_RANGE 0.4f
#define SETTLED_WITHIN 0.04f
#define SETTLING_RATE 8.0f /* cells a second, for each cell still to go */
#define POOREST_MATCH 0.3f /* the cosine between a wish and keys that are still worth pressing */

/* The mouse closes a share of the angle in each tick, within a speed and an acceleration. */
typedef struct {
    float share, fastest, briskest; /* degrees a tick, and that each tick */
} Wrist;
static const Wrist easy_wrist = {0.1f, 3.5f, 0.3f}, startled_wrist = {0.24f, 7, 1};

static const struct {
    uint8_t buttons;
    float degrees;
} gaits[] = {
    {BUTTON_FORWARD, 0},
    {BUTTON_FORWARD | BUTTON_RIGHT, 45},
    {BUTTON_FORWARD | BUTTON_LEFT, -45},
    {BUTTON_RIGHT, 90},
    {BUTTON_LEFT, -90},
    {BUTTON_BACK | BUTTON_RIGHT, 135},
    {BUTTON_BACK | BUTTON_LEFT, -135},
    {BUTTON_BACK, 180},
};

Bot *bot_create(const Game *game, uint64_t seed) {
    Arena arena = {0};
    Bot *bot = ARENA_NEW(&arena, Bot, 1);
    *bot = (Bot){arena,
                 {random_scramble(seed ^ SEED_SALT)},
                 .fight = {ID_NOBODY, .calm_tick = -LONG_AGO, .armed_tick = -LONG_AGO},
                 .footwork = {.side = 1}};
    bot->chart = chart_create(game, &bot->arena);
    bot->route.nodes = ARENA_NEW(&bot->arena, int, bot->chart.width * bot->chart.height);
    bot->shunned_until = ARENA_NEW(&bot->arena, int, game->level->thing_count);
    wits_start(bot, game);
    return bot;
}

void bot_destroy(Bot *bot) {
    if (!bot) return;
    Arena arena = bot->arena;
    arena_free(&arena);
}

BotTrouble bot_trouble(const Bot *bot) { return bot->trouble; }

static float swing(float speed, float angle, Wrist wrist) {
    float wanted = clamp_float(angle * wrist.share, -wrist.fastest, wrist.fastest);
    return approach(speed, wanted, wrist.briskest);
}

static void move_mouse(Bot *bot, const Player *player, const Wish *wish) {
    Wrist wrist = wish->startled ? startled_wrist : easy_wrist;
    float range = vec2_length(vec3_plan(wish->gaze));
    float turn = range > 0 ? angle_difference(player->facing, angle_of(vec3_plan(wish->gaze))) : 0;
    float pitch =
        clamp_float(angle_of(vec2(range, wish->gaze.z)), -PLAYER_MAX_PITCH, PLAYER_MAX_PITCH);
    bot->turning = vec2(swing(bot->turning.x, turn, wrist),
                        swing(bot->turning.y, pitch - player->pitch, wrist));
}

/* Near a place where it means to stop, it lets go of the keys whenever it is going too fast. */
static bool coasts(const Player *player, const Wish *wish) {
    float range = vec2_length(wish->step);
    float speed = vec2_dot(vec3_plan(player->velocity), vec2_normalize(wish->step));
    return wish->exact && range < SETTLING_RANGE &&
           (range < SETTLED_WITHIN || speed > range * SETTLING_RATE);
}

/* Of the eight ways that keys can take it, the nearest to its wish that is not over an edge. */
static uint8_t press_keys(const Game *game, const Wish *wish, float facing) {
    const Player *player = &game->player;
    if (coasts(player, wish)) return 0;
    float best = POOREST_MATCH, ahead = min_float(EDGE_WARINESS, vec2_length(wish->step));
    uint8_t buttons = 0;
    for (int index = 0; index < COUNT_OF(gaits); index++) {
        Vec2 heading = angle_direction(facing + gaits[index].degrees);
        float match = vec2_dot(heading, vec2_normalize(wish->step));
        Vec2 next = vec2_along(vec3_plan(player->position), heading, ahead);
        if (match > best && (level_cell_at(game->level, next) == wish->bound_for ||
                             chart_is_safe_ground(game, player->position, next)))
            best = match, buttons = gaits[index].buttons;
    }
    return buttons;
}

/* A noise turns its head if it has nothing to shoot at; a hit from behind, unless its target is
 * near. */
static bool is_distracted(const Bot *bot, const Game *game) {
    if (!alarm_is_ringing(&bot->noise, game)) return false;
    if (bot->fight.target == ID_NOBODY) return true;
    return bot->noise.hurt &&
           bot_range(game, bot_contact(bot, bot->fight.target)->place) > CLOSE_QUARTERS;
}

Command bot_command(Bot *bot, const Game *game) {
    if (game->outcome != OUTCOME_PLAYING) return (Command){0};
    Wish wish = {0};
    wits_tick(bot, game);
    fight_choose(bot, game);
    errands_tick(bot, game);
    if (!footwork_tick(bot, game, &wish)) travel_tick(bot, game, &wish);
    if (is_distracted(bot, game)) {
        wish.gaze = vec3_subtract(bot->noise.place, player_eye(&game->player));
        wish.startled = true;
    } else if (bot->fight.target != ID_NOBODY) {
        fight_tick(bot, game, &wish);
    }
    move_mouse(bot, &game->player, &wish);
    Command command = wish.command;
    command.turn = bot->turning.x;
    command.look = bot->turning.y;
    command.buttons |= press_keys(game, &wish, game->player.facing + command.turn);
    return command;
}
