/* The hound: a quadruped that sprints the shortest way to you, tangent, arc and tangent, and leaps.
 *
 *     idle --sees or hears--> chase --a clear run--> aim --> attack --> recover --> chase
 *       ^                       |                  (crouch)  (leap)             (circling at first)
 *       `--gives up-- search <--' arrives, and finds nobody
 */
#pragma once

#include "sim/journey.h"
#include "sim/machine.h"

enum { HOUND_LEAP_TICKS = 20, HOUND_RECOVER_TICKS = 40 };
#define HOUND_LEAP_LENGTH 2.4f

/* Where its feet stand: ahead of its middle or behind, and to either side. */
#define HOUND_HALF_LENGTH 0.17f
#define HOUND_HALF_WIDTH 0.095f

extern const MachineType hound_type;

/* For the debug view. */
const Journey *hound_journey(const Actor *actor);
