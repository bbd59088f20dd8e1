/* Figures: how each thing in the game is put together from cards. */
#pragma once

#include "render/scene.h"
#include "sim/game.h"

/* Adds every machine, pickup, prop and lamp fixture, posed `blend` of the way through the last
 * tick. */
void figures_add(Scene *scene, const Game *game, float blend);

/* Adds the weapon in the player's hand, with its sway, recoil and flash. */
void figures_add_weapon(Scene *scene, const Game *game, float blend);
