/* The works on the horizon: ranks of sheds, chimneys, cranes and cooling towers, each rank hazier
 * than the one before it. */
#pragma once

#include "bake/texture/sky.h"

/* Paints over the sky's pixels, and leaves a gap for the sun at column `sun_x`. */
void skyline_paint(SkyPicture sky, float sun_x);
