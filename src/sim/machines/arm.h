/* The arm: a fixed robot that strikes whoever is in its reach, round a pillar if need be. It feels
 * footsteps that near, so hiding does not help.
 *
 *     idle --> chase (watches) --in reach--> aim --> attack --> recover --> chase
 */
#pragma once

#include "sim/swipe.h"

typedef struct {
    Swipe swipe;
} Arm;

extern const MachineType arm_type;
