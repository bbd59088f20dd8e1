/* An expedition's dearer moves, for wherever a walk between the middles of cells does not lead:
 * feeling along obstacles, and leaping gaps. Each starts from one of the expedition's spots, and
 * adds others. */
#pragma once

#include "world/check/expedition.h"

/* Only toward a cell that is wanted, and that the heights do not rule out. */
void probe_near(Expedition *expedition, int index);

/* In every direction, if anything at all is wanted nearby. */
void probe_widely(Expedition *expedition, int index);
