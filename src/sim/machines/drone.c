#include "sim/machines/drone.h"

const MachineType drone_type = {.health = 30};
