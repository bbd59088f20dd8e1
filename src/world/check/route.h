/* The way to the exit as a line to draw: the search's many short moves, pulled straight. */
#pragma once

#include "world/check.h"
#include "world/check/search.h"

/* `whole` must have found an exit. `spare` is used for a search of its own. */
void route_trace(const Search *whole, Search *spare, CheckReport *report);
