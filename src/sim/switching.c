#include "sim/switching.h"

#include "sim/weapon.h"

/* Never the sling: its charges are too rare to spend unasked. */
static const WeaponKind fallbacks[] = {WEAPON_RIVETER, WEAPON_SCATTERGUN};

static WeaponKind fallback(const Player *player) {
    for (int index = 0; index < COUNT_OF(fallbacks); index++)
        if (weapon_is_usable(player, fallbacks[index])) return fallbacks[index];
    return WEAPON_PISTOL;
}

static void report_empty(Game *game, WeaponKind weapon) {
    game_report(game, (Event){EVENT_EMPTY, ID_PLAYER, weapon_types[weapon].ammo.pickup,
                              .position = player_eye(&game->player)});
}

/* A script repeats its number for a whole line, and an empty weapon should click only once. */
static void choose(Game *game, int number) {
    Player *player = &game->player;
    bool repeated = number == player->asked_number;
    player->asked_number = number;
    if (number < 1 || number > WEAPON_COUNT) return;
    WeaponKind weapon = (WeaponKind)(number - 1);
    if (weapon_is_usable(player, weapon))
        player->next_weapon = weapon;
    else if (player->holds[weapon] && weapon != player->weapon && !repeated)
        report_empty(game, weapon);
}

static void swap(Game *game) {
    Player *player = &game->player;
    player->last_weapon = player->weapon;
    player->weapon = player->next_weapon;
    player->ticks_since_shot = LONG_AGO;
    game_report(game,
                (Event){EVENT_SWITCH, ID_PLAYER, THING_PLAYER, .position = player_eye(player)});
}

void switching_tick(Game *game, int number) {
    Player *player = &game->player;
    choose(game, number);
    if (player->reload_ticks == 0 && !weapon_is_usable(player, player->next_weapon)) {
        report_empty(game, player->next_weapon);
        player->next_weapon = fallback(player);
    }
    player->previous_lowered_ticks = player->lowered_ticks;
    if (player->next_weapon == player->weapon)
        player->lowered_ticks = max_int(player->lowered_ticks - 1, 0);
    else if (player->lowered_ticks < rules.lower_ticks)
        player->lowered_ticks++;
    else
        swap(game);
}

WeaponKind switching_neighbour(const Player *player, WeaponKind from, int way) {
    WeaponKind weapon = from;
    do weapon = (WeaponKind)(((int)weapon + way + WEAPON_COUNT) % WEAPON_COUNT);
    while (!weapon_is_usable(player, weapon)); /* the pistol always is */
    return weapon;
}

WeaponKind switching_last(const Player *player) {
    return player->next_weapon == player->weapon ? player->last_weapon : player->weapon;
}
