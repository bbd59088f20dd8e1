#pragma once

#include "sim/machine.h"

extern const MachineType drone_type;
