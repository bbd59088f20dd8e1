/* The way to the exit as a line to draw: the tour's many short moves, pulled straight. */
#pragma once

#include "world/check.h"
#include "world/check/tour.h"

/* `whole` must have found an exit. `spare` is used for a tour of its own. */
void route_trace(const Tour *whole, Tour *spare, CheckReport *report);
