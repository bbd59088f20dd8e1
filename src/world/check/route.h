/* The way to the exit as a line to draw: the expedition's many short moves, pulled straight. */
#pragma once

#include "world/check.h"
#include "world/check/inquiry.h"

/* `whole` must have found an exit. `spare` is used for an expedition of its own. */
void route_trace(const Expedition *whole, Expedition *spare, CheckReport *report);

typedef struct {
    Toll toll;
    int secret; /* the cell of the first push wall on it, or NO_CELL */
} RouteNotes;

/* The same for a story that was won, by way of its milestones. */
RouteNotes route_retell(const Milestone *ending, Expedition *spare, int allowance,
                        CheckReport *report);
