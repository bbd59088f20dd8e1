#pragma once

#include "sim/machine.h"

extern const MachineType crane_type;
