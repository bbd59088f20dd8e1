/* The depth and the light down the two sides of a swath, which all between is blended from. */
#pragma once

#include "render/paint.h"

/* Fills painter->scratch.left and .right for all the swath's rows. Only ground gets a depth. */
void flanks_measure(Painter *painter, const Swath *swath);

/* The height in the world of the point that a row shows on an upright face. */
static inline float face_height_at_row(const Painter *painter, const Face *face, int row) {
    return painter->camera->eye.z +
           face->depth * (painter->lighting.top_slope + painter->lighting.slope_step * (float)row);
}
