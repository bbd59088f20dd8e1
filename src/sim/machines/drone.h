/* The drone: it circles you, hangs for a moment with its laser on, dives down that line firing, and
 * pulls out, with a loop if there is room.
 *
 *     idle --sees or hears--> chase --has a line--> aim --> attack --> recover --> chase
 *       ^                       |                    `----> fire, if it cannot dive ---^
 *       `--gives up-- search <--'
 */
#pragma once

#include "sim/flight.h"
#include "sim/machine.h"

extern const MachineType drone_type;

const Flight *drone_flight(const Actor *actor);
