/* Which particles each event throws out. */
#pragma once

#include "render/effect/particles.h"
#include "sim/game.h"

void bursts_for_event(Particles *particles, const Game *game, const Event *event);

/* How large a machine's bursts are: 1 for a gunner. */
float bursts_machine_scale(ThingKind kind);
