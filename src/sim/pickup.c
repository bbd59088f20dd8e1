#include "sim/pickup.h"

#include "sim/rules.h"
#include "sim/weapon.h"

static bool top_up(int *store, int amount, int most) {
    if (*store >= most) return false;
    *store = min_int(*store + amount, most);
    return true;
}

/* A weapon that is already held is only worth its ammunition. */
static bool give_weapon(Player *player, WeaponKind weapon) {
    const AmmoType *ammo = &weapon_types[weapon].ammo;
    bool loaded = top_up(&player->ammo[weapon], ammo->with_weapon, ammo->most);
    if (player->holds[weapon]) return loaded;
    player->next_weapon = weapon;
    return player->holds[weapon] = true;
}

static bool give_arms(Player *player, ThingKind kind) {
    for (WeaponKind weapon = WEAPON_SCATTERGUN; weapon < WEAPON_COUNT; weapon++) {
        const WeaponType *type = &weapon_types[weapon];
        if (kind == type->pickup) return give_weapon(player, weapon);
        if (kind == type->ammo.pickup)
            return top_up(&player->ammo[weapon], type->ammo.in_pack, type->ammo.most);
    }
    return false;
}

bool pickup_give(Player *player, ThingKind kind) {
    switch (kind) {
    case THING_RED_KEY: return player->keys[KEY_RED] = true;
    case THING_YELLOW_KEY: return player->keys[KEY_YELLOW] = true;
    case THING_BLUE_KEY: return player->keys[KEY_BLUE] = true;
    case THING_HEALTH: return top_up(&player->health, rules.health_pack, PLAYER_FULL_HEALTH);
    case THING_ARMOUR: return top_up(&player->armour, rules.armour_pack, PLAYER_FULL_ARMOUR);
    default: return give_arms(player, kind);
    }
}

bool pickup_is_held(const Player *player, ThingKind kind) {
    for (WeaponKind weapon = WEAPON_SCATTERGUN; weapon < WEAPON_COUNT; weapon++)
        if (kind == weapon_types[weapon].pickup) return player->holds[weapon];
    return false;
}
