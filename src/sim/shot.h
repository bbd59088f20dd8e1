/* What a shot meets, in the level or among the bodies. Aiming, the laser and the bolt itself all
 * ask here, so the line that is shown is the line that is flown. */
#pragma once

#include "sim/game.h"
#include "world/cast.h"

typedef struct {
    Hit hit;  /* its kind is HIT_NOTHING on a body; its share is how far the centre came */
    int body; /* or ID_NOBODY */
} Strike;

/* Sweeps a shot of some radius, which may be 0. It passes through its shooter. */
Strike shot_sweep(const Game *game, int shooter, Vec3 from, Vec3 to, float radius);

static inline bool strike_happened(Strike strike) {
    return strike.body != ID_NOBODY || strike.hit.kind != HIT_NOTHING;
}

/* Reports the impact, and hurts what was struck. `direction` is that of the shot. */
void shot_land(Game *game, int shooter, Strike strike, Vec3 direction, int damage,
               WeaponKind weapon);
