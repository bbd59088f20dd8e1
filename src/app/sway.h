/* The head's own movement: a bob with each step, and a shake from hits and blasts. It moves only
 * the picture, never the aim. What the hands feel through a controller is here too. A zeroed Sway
 * is at rest. */
#pragma once

#include "app/settings/settings.h"
#include "render/renderer.h"

/* A controller's two motors, each from 0 to 1. */
typedef struct {
    float heavy, light;
} Rumble;

typedef struct {
    float dip, previous_dip;     /* cells */
    float shake, previous_shake; /* 0 still .. 1 */
    Rumble rumble;
} Sway;

/* Call after every tick. */
void sway_observe(Sway *sway, const Game *game);

View sway_apply(const Sway *sway, const Settings *settings, const Game *game, View view);
