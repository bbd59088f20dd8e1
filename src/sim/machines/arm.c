#include "sim/machines/arm.h"

const MachineType arm_type = {.health = 30};
