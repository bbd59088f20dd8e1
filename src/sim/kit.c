#include "sim/kit.h"

#include <string.h>

Kit kit_of(const Player *player) {
    Kit kit = {.armour = player->armour, .in_hand = player->next_weapon};
    memcpy(kit.holds, player->holds, sizeof kit.holds);
    memcpy(kit.ammo, player->ammo, sizeof kit.ammo);
    return kit;
}

void kit_give(Kit kit, Player *player) {
    memcpy(player->holds, kit.holds, sizeof kit.holds);
    memcpy(player->ammo, kit.ammo, sizeof kit.ammo);
    player->holds[WEAPON_PISTOL] = player->holds[kit.in_hand] = true;
    player->weapon = player->next_weapon = kit.in_hand;
    player->armour = kit.armour;
}
