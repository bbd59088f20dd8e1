/* Where a ray that has met an upright surface lands on its texture and its light patch. */
#pragma once

#include "render/trace.h"
#include "world/walk.h"

/* The edge that the walk has just crossed, leaving the cell `from`. */
Face face_of_edge(const TraceInput *input, const Walk *walk, const Cell *from);

/* The panel of the door in the walk's cell. `along` is as walk_door gives it. */
Face face_of_door(const TraceInput *input, const Walk *walk, float depth, float along);

Face face_of_pillar(const TraceInput *input, Vec2 ray, float depth, const Pillar *pillar);
