#pragma once

#include "sim/machine.h"

extern const MachineType foreman_type;
