/* The player's weapons. Each is a row in a table, with its own way of sending a shot.
 * sim/switching.h says which one is in the hand. */
#pragma once

#include "sim/game.h"

typedef struct {
    ThingKind pickup;
    int with_weapon, in_pack, most; /* rounds; `most` is 0 for a weapon that needs none */
} AmmoType;

typedef struct WeaponType {
    const char *name;
    int pace_ticks; /* from one shot to the next */
    int damage;     /* of each pellet, rivet or bolt */
    float spread;   /* degrees from the aim to the widest shot */
    int heat;       /* that a shot adds */
    ThingKind pickup;
    AmmoType ammo;
    /* Reports one EVENT_FIRE, however many pellets it sends. */
    void (*shoot)(Game *game, const struct WeaponType *type, Vec3 from, Vec3 direction);
} WeaponType;

extern const WeaponType weapon_types[WEAPON_COUNT];

static inline bool weapon_needs_ammo(WeaponKind weapon) {
    return weapon_types[weapon].ammo.most > 0;
}

/* Whether the player holds it, and has something to fire from it. */
bool weapon_is_usable(const Player *player, WeaponKind weapon);

/* Degrees from the aim to the widest shot that the weapon in the hand could now fire. */
float weapon_spread(const Player *player);

/* Switches and fires as the command says. A weapon's number is its WeaponKind plus one. */
void weapon_tick(Game *game, Command command);
