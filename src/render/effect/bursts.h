/* Which particles each event throws out. */
#pragma once

#include "render/effect/particles.h"
#include "sim/game.h"

void bursts_for_event(Particles *particles, const Game *game, const Event *event);

/* Once a tick: fresh wrecks smoke and spit. */
void bursts_for_wrecks(Particles *particles, const Game *game);

/* How large a machine's bursts are: 1 for a gunner. */
float bursts_machine_scale(ThingKind kind);
