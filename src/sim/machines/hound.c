#include "sim/machines/hound.h"

const MachineType hound_type = {.health = 30};
