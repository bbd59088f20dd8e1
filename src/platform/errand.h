/* Real threads for a Task. If none can be had, its work is done at once. */
#pragma once

#include "base/task.h"

extern const Errands errand_threads;
