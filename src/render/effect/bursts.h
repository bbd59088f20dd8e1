/* Which particles each event throws out. */
#pragma once

#include "render/effect/particles.h"
#include "sim/event.h"

void bursts_for_event(Particles *particles, const Event *event);
