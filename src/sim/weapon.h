/* The player's weapons. Each is a row in a table, with its own way of sending a shot. */
#pragma once

#include "sim/game.h"

typedef struct WeaponType {
    const char *name;
    int pace_ticks; /* from one shot to the next */
    int damage;
    void (*shoot)(Game *game, const struct WeaponType *type, Vec3 from, Vec3 direction);
} WeaponType;

extern const WeaponType weapon_types[WEAPON_COUNT];

/* Switches and fires as the command says. A weapon's number is its WeaponKind plus one. */
void weapon_tick(Game *game, Command command);
