/* The way to the exit as a line to draw: the tour's many short moves, pulled straight. */
#pragma once

#include "world/check.h"
#include "world/check/inquiry.h"

/* `whole` must have found an exit. `spare` is used for a tour of its own. */
void route_trace(const Tour *whole, Tour *spare, CheckReport *report);

typedef struct {
    Toll toll;
    int secret; /* the cell of the first push wall on it, or NO_CELL */
} RouteNotes;

/* The same for a story that was won, by way of its milestones. */
RouteNotes route_retell(const Milestone *ending, Tour *spare, int allowance, CheckReport *report);
