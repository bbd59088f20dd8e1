/* The drone: it circles you, hangs for a moment with its laser on, dives down that line firing, and
 * pulls out, with a loop if there is room.
 *
 *     idle --sees or hears--> chase --has a line--> aim --> attack --> recover --> chase
 *       ^                       |                    `----> fire, if it cannot dive ---^
 *       `--gives up-- search <--'
 */
#pragma once

#include "sim/firing_line.h"
#include "sim/machine.h"
#include "sim/steering/pilot.h"

typedef struct {
    Flight flight;
    Pilot pilot;
    FiringLine line; /* the latest that it looked for */
    int rest_ticks;
    int ticks_ready; /* since its rest ended */
} Drone;

extern const MachineType drone_type;

const Flight *drone_flight(const Actor *actor);

/* For the debug view. */
const Pilot *drone_pilot(const Actor *actor);
const FiringLine *drone_line(const Actor *actor);
