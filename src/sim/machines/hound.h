#pragma once

#include "sim/machine.h"

extern const MachineType hound_type;
