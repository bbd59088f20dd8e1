#include "sim/bot.h"

#include "math/angle.h"
#include "world/cast.h"

struct Bot {
    Arena arena;
    Random random;
    float heading;
};

Bot *bot_create(const Game *game, uint64_t seed) {
    Arena arena = {0};
    Bot *bot = ARENA_NEW(&arena, Bot, 1);
    *bot = (Bot){arena, {seed}, game->player.facing};
    return bot;
}

Command bot_command(Bot *bot, const Game *game) {
    Vec3 eye = player_eye(&game->player);
    Command command = {.buttons = BUTTON_FORWARD};
    if (!cast_is_clear(game->level, game->door_openings, eye,
                       vec3_add(eye, angle_aim(bot->heading, 0))))
        bot->heading = random_between(&bot->random, 0, 360);
    for (const Actor *actor = game->actors; actor < game->actors + game->actor_count; actor++) {
        Vec3 middle = vec3_at(vec3_plan(actor->pose.position), eye.z);
        if (actor->state == STATE_DEAD ||
            !cast_is_clear(game->level, game->door_openings, eye, middle))
            continue;
        bot->heading = angle_of(vec3_plan(vec3_subtract(middle, eye)));
        command.buttons = BUTTON_FIRE;
    }
    command.turn = clamp_float(angle_difference(game->player.facing, bot->heading) / 8, -5, 5);
    return command;
}

void bot_destroy(Bot *bot) {
    if (!bot) return;
    Arena arena = bot->arena;
    arena_free(&arena);
}
