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
#include "sim/machine.h"
#include "sim/steering/journey.h"
#include "sim/steering/patrol.h"

typedef struct {
    Walker walker;
    Journey journey;
    Patrol patrol;
    FiringLine line; /* the latest that it looked for */
    int rest_ticks;
    bool is_blocked; /* it is closing in on a player whom it sees, and has found no line */
    bool had_sight;  /* since it last took cover */
    bool detouring;  /* to `spot`, to flank or to search */
    Vec2 spot;
    float glance; /* where it faces while searching */
} Gunner;

extern const MachineType gunner_type;

/* For the debug view. */
const Journey *gunner_journey(const Actor *actor);
const FiringLine *gunner_line(const Actor *actor);
