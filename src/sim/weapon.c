#include "sim/weapon.h"

#include "math/angle.h"
#include "sim/senses.h"
#include "sim/shot.h"

#define ACROSS_ANY_LEVEL (2.0f * LEVEL_MAX_SIDE)

static void shoot_straight(Game *game, const WeaponType *type, Vec3 from, Vec3 direction) {
    Strike strike =
        shot_sweep(game, ID_PLAYER, from, vec3_along(from, direction, ACROSS_ANY_LEVEL), 0);
    if (game_actor(game, strike.body)) game->player.hits++;
    if (strike_happened(strike)) shot_land(game, ID_PLAYER, strike, direction, type->damage);
}

const WeaponType weapon_types[WEAPON_COUNT] = {
    [WEAPON_PISTOL] = {"pistol", .pace_ticks = 21, .damage = 10, .shoot = shoot_straight},
};

void weapon_tick(Game *game, Command command) {
    Player *player = &game->player;
    player->ticks_since_shot = ticks_later(player->ticks_since_shot);
    if (command.weapon >= 1 && command.weapon <= WEAPON_COUNT)
        player->weapon = (WeaponKind)(command.weapon - 1);
    const WeaponType *type = &weapon_types[player->weapon];
    if (!(command.buttons & BUTTON_FIRE) || player->ticks_since_shot < type->pace_ticks) return;
    player->ticks_since_shot = 0;
    player->shots++;
    Vec3 from = player_eye(player), direction = angle_aim(player->facing, player->pitch);
    game_report(
        game, (Event){EVENT_FIRE, ID_PLAYER, THING_PLAYER, from, direction, .detail = AIM_DIRECT});
    type->shoot(game, type, from, direction);
    senses_make_noise(game, player->position);
}
