/* The game's own folder, which holds assets/ and maps/. */
#pragma once

#include "base/arena.h"

/* Found from where the program is, not from the working folder. If it cannot be, this says so and
 * returns NULL. */
const char *home_find(Arena *arena);

/* The folder that the title screen shows and plays. */
const char *home_campaign(const char *home, Arena *arena);
