#include "sim/weapon.h"

#include "math/angle.h"
#include "sim/senses.h"
#include "sim/shot.h"
#include "sim/sling.h"
#include "sim/switching.h"

#define ACROSS_ANY_LEVEL (2.0f * LEVEL_MAX_SIDE)
#define SPREAD_FLATNESS 0.6f /* machines stand side by side, so shots stray less up and down */
#define COLD_SPREAD 0.1f     /* of the riveter's, when it is hot */
#define NEAREST_PELLET 0.6f  /* to the middle, as a share of the spread */
enum { RING_PELLETS = 6, COOLING_PER_TICK = 1 };

static void report_fire(Game *game, Vec3 from, Vec3 direction) {
    game_report(
        game, (Event){EVENT_FIRE, ID_PLAYER, THING_PLAYER, from, direction, .detail = AIM_DIRECT});
}

/* True if it struck a machine. */
static bool send_straight(Game *game, const WeaponType *type, Vec3 from, Vec3 direction) {
    Strike strike =
        shot_sweep(game, ID_PLAYER, from, vec3_along(from, direction, ACROSS_ANY_LEVEL), 0);
    if (strike_happened(strike))
        shot_land(game, ID_PLAYER, strike, direction, type->damage, game->player.weapon);
    return game_actor(game, strike.body);
}

/* The player's aim, off by some degrees toward one point of the clock. */
static Vec3 stray(const Player *player, float degrees, float clock) {
    Vec2 offset = vec2_scale(angle_direction(clock), degrees);
    return angle_aim(player->facing + offset.x, player->pitch + offset.y * SPREAD_FLATNESS);
}

static void shoot_straight(Game *game, const WeaponType *type, Vec3 from, Vec3 direction) {
    report_fire(game, from, direction);
    game->player.hits += send_straight(game, type, from, direction);
}

/* One pellet flies true and the rest in a ring round it. With pure chance, two shots from the same
 * place could kill and miss. */
static void shoot_pellets(Game *game, const WeaponType *type, Vec3 from, Vec3 direction) {
    report_fire(game, from, direction);
    bool hit = send_straight(game, type, from, direction);
    float clock = random_between(&game->random, 0, 360);
    for (int pellet = 0; pellet < RING_PELLETS; pellet++) {
        float degrees = type->spread * random_between(&game->random, NEAREST_PELLET, 1);
        hit |= send_straight(game, type, from, stray(&game->player, degrees, clock));
        clock += 360.0f / RING_PELLETS;
    }
    game->player.hits += hit;
}

static void shoot_rivet(Game *game, const WeaponType *type, Vec3 from, Vec3 direction) {
    float degrees = random_between(&game->random, 0, weapon_spread(&game->player));
    direction = stray(&game->player, degrees, random_between(&game->random, 0, 360));
    shoot_straight(game, type, from, direction);
}

static void shoot_sling(Game *game, const WeaponType *type, Vec3 from, Vec3 direction) {
    sling_shoot(game, from, direction, type->damage);
}

const WeaponType weapon_types[WEAPON_COUNT] = {
    [WEAPON_PISTOL] = {"pistol", .pace_ticks = 21, .damage = 10, .shoot = shoot_straight},
    [WEAPON_SCATTERGUN] = {"scattergun", .pace_ticks = 54, .damage = 8, .spread = 6.5f,
                           .pickup = THING_SCATTERGUN,
                           .ammo = {THING_SHELLS, .with_weapon = 8, .in_pack = 6, .most = 40},
                           .shoot = shoot_pellets},
    [WEAPON_RIVETER] = {"riveter", .pace_ticks = 6, .damage = 7, .spread = 7, .heat = 6,
                        .pickup = THING_RIVETER,
                        .ammo = {THING_RIVETS, .with_weapon = 60, .in_pack = 40, .most = 200},
                        .shoot = shoot_rivet},
    [WEAPON_SLING] = {"sling", .pace_ticks = 42, .damage = 30, .pickup = THING_SLING,
                      .ammo = {THING_CHARGES, .with_weapon = 8, .in_pack = 5, .most = 30},
                      .shoot = shoot_sling},
};

bool weapon_is_usable(const Player *player, WeaponKind weapon) {
    return player->holds[weapon] && (!weapon_needs_ammo(weapon) || player->ammo[weapon] > 0);
}

float weapon_spread(const Player *player) {
    const WeaponType *type = &weapon_types[player->weapon];
    return type->spread * (type->heat > 0 ? lerp(COLD_SPREAD, 1, player_heat(player)) : 1);
}

static void fire(Game *game) {
    Player *player = &game->player;
    const WeaponType *type = &weapon_types[player->weapon];
    Vec3 from = player_eye(player), direction = angle_aim(player->facing, player->pitch);
    type->shoot(game, type, from, direction);
    senses_make_noise(game, player->position);
    player->shots++;
    player->ticks_since_shot = 0;
    player->reload_ticks = type->pace_ticks;
    player->ammo[player->weapon] -= weapon_needs_ammo(player->weapon);
    player->heat = min_int(player->heat + type->heat, PLAYER_FULL_HEAT);
}

static void recover(Player *player) {
    bool heating = player->reload_ticks > 0 && weapon_types[player->weapon].heat > 0;
    if (!heating) player->heat = max_int(player->heat - COOLING_PER_TICK, 0);
    player->ticks_since_shot = ticks_later(player->ticks_since_shot);
    player->reload_ticks = max_int(player->reload_ticks - 1, 0);
}

void weapon_tick(Game *game, Command command) {
    Player *player = &game->player;
    recover(player);
    switching_tick(game, command.weapon);
    if (command.buttons & BUTTON_FIRE && player->lowered_ticks == 0 && player->reload_ticks == 0 &&
        player->weapon == player->next_weapon)
        fire(game);
}
