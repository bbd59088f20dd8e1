/* Step 6: from a search's chain of nodes to the legs of a Path. */
#pragma once

#include "world/path/search.h"

/* Adds a leg if there is room for it, and counts it in the whole length either way. */
void route_add_leg(Path *path, PathLeg leg);

/* Adds the legs from the search's start to its goal or, failing that, to the nearest place that it
 * reached. Returns where they end. */
Vec2 route_add_search(Path *path, PathSearch *search);
