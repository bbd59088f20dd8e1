#include "sim/machines/foreman.h"

const MachineType foreman_type = {.health = 30};
