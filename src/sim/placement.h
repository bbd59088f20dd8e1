/* Putting the player down somewhere other than the start, as when a level is edited round them. */
#pragma once

#include "sim/game.h"

typedef struct {
    Vec2 place;
    float facing, pitch;
} Stance;

static inline Stance stance_of(const Player *player) {
    return (Stance){vec3_plan(player->position), player->facing, player->pitch};
}

/* Stands the player on the ground there. If there is no room, or it is off the grid or on an exit
 * or a hazard, they go to the nearest spot that will do. A door in the way is opened, and so that
 * they are not shut in, the signals of the gates and lifts between there and the start are fired.
 */
void placement_put_player(Game *game, Stance stance);
