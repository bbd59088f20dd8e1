/* The gunner: a biped that paints its shot with a laser and then fires a bolt, past a pillar's edge
 * if that is all it can see of you.
 *
 *     idle --sees or hears--> chase --has a line--> aim --> fire --> chase
 *       ^                     |   \                  |
 *       |               arrives    `--loses sight--> cover --waits--> chase, round the other side
 *       `--gives up-- search <'
 */
#pragma once

#include "sim/firing_line.h"
#include "sim/journey.h"
#include "sim/machine.h"

extern const MachineType gunner_type;

/* For the debug view. */
const Journey *gunner_journey(const Actor *actor);
const FiringLine *gunner_line(const Actor *actor);
