/* The sound of a place: a few patches, each played over and over round a loop, at loose times and
 * from all sides. Long ones overlap into a bed that swells and sinks; short ones are incidents. */
#pragma once

#include "bake/audio/signal.h"

enum { AMBIENCE_COUNT = 3 };

const char *ambience_name(int index);
Stereo ambience_render(int index, Arena *arena);
