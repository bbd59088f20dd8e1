/* A quick look at a whole script before it is read. Reading millions of lines word by word takes
 * seconds, and nobody should wait that long to be told that there are too many. */
#pragma once

#include "base/text.h"

typedef struct {
    int lines;      /* that hold anything: no script has more stretches */
    Place too_long; /* where the ticks pass SCRIPT_MAX_TICKS; line 0 if it saw no such place */
} Outline;

/* The line that `too_long` quotes is copied into the arena. */
Outline outline_of_script(Text text, Arena *arena);
