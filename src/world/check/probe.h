/* A tour's dearer moves, for wherever a walk between the middles of cells does not lead: feeling
 * along obstacles, and leaping gaps. Each starts from one of the tour's spots, and adds others. */
#pragma once

#include "world/check/tour.h"

/* Only toward a cell that is wanted, and that the heights do not rule out. */
void probe_near(Tour *tour, int index);

/* In every direction, if anything at all is wanted nearby. */
void probe_widely(Tour *tour, int index);
