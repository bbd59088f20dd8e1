/* The editor in a real window. */
#pragma once

#include "platform/window.h"

/* Runs until the author quits. `map` may be NULL, or name a file that is still to be made. False,
 * after saying why, if it cannot start or had to end with work that it could not keep. */
bool edit_run(const char *map, WindowOptions window);
