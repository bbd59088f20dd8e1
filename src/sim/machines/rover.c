#include "sim/machines/rover.h"

const MachineType rover_type = {.health = 30};
