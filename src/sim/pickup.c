#include "sim/pickup.h"

#include "sim/rules.h"

bool pickup_give(Player *player, ThingKind kind) {
    switch (kind) {
    case THING_RED_KEY: return player->keys[KEY_RED] = true;
    case THING_YELLOW_KEY: return player->keys[KEY_YELLOW] = true;
    case THING_BLUE_KEY: return player->keys[KEY_BLUE] = true;
    case THING_HEALTH:
        if (player->health >= PLAYER_FULL_HEALTH) return false;
        player->health = min_int(player->health + rules.health_pack, PLAYER_FULL_HEALTH);
        return true;
    default: return false;
    }
}
