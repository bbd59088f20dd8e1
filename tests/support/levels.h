/* Levels for tests. A map with an error fails the test and shows why. Tests run from the top
 * folder. */
#pragma once

#include "world/level.h"

Level level_from_text(const char *text);
Level level_from_file(const char *path);
