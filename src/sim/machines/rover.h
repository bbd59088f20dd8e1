#pragma once

#include "sim/machine.h"

extern const MachineType rover_type;
