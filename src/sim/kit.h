/* What a player carries from one level to the next. A zeroed Kit is the pistol alone. */
#pragma once

#include "sim/player.h"

typedef struct {
    bool holds[WEAPON_COUNT];
    int ammo[WEAPON_COUNT];
    int armour;
    WeaponKind in_hand; /* held, whatever `holds` says */
} Kit;

Kit kit_of(const Player *player);

/* In place of what the player had. */
void kit_give(Kit kit, Player *player);
