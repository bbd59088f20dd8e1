/* Smooth, repeatable noise in space, for grime, chipped paint, smoke and flame. */
#pragma once

#include "math/vector.h"

/* From 0 to 1, with blotches about one unit across. */
float mottle(Vec3 point);

/* The same, with finer and finer blotches laid over it. */
float mottle_layered(Vec3 point, int layers);
