/* The sentry: a lamp on a post that sweeps a laser round the room. If the beam crosses the player,
 * it stops, gives a warning, and fires along it. */
#pragma once

#include "sim/machine.h"

extern const MachineType sentry_type;
