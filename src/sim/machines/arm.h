#pragma once

#include "sim/machine.h"

extern const MachineType arm_type;
