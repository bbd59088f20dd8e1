/* Heights in a sheet, as numbers of steps, and the ramps of [floor] that run between them. */
#pragma once

#include "editor/document.h"
#include "editor/text/sheet.h"

/* A number of steps, or STEPS_DEFAULT, STEPS_SKY or STEPS_RAMP. */
int steps_of_glyph(uint32_t glyph);

/* Leaves the glyph alone if it already says so. In [floor] and [terrain] the default is 0. */
void steps_set_ground(Sheet *sheet, Spot spot, int steps);
void steps_set_ceiling(Sheet *sheet, Spot cell, int steps);

/* Before this edit, and part way up if the cell was on a ramp. */
int steps_floor_was(const Sheet *floor, Spot cell);

/* The arrow for a slope that rises by one step of `uphill`. */
uint32_t steps_arrow(Spot uphill);

/* Gives each ramp a height at both ends, and turns or levels those whose ends have changed. */
void steps_mend_ramps(Sheet *floor);
