#include "sim/machines/crane.h"

const MachineType crane_type = {.health = 30};
