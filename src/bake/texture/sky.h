/* The dusk panorama, sky.png. It goes once round from east through south. Its rows are evenly
 * spaced in rise, the tangent of the elevation, because the game's screen rows are too. */
#pragma once

#include "bake/output.h"
#include "math/color.h"

enum { SKY_WIDTH = 2048, SKY_HEIGHT = 512, SKY_HORIZON = 480, SKY_ROWS_PER_RISE = 320 };

typedef struct {
    Color *pixels;
    Color *air; /* the sky with no clouds, which is what far things fade into */
} SkyPicture;

void sky_bake(const Output *output);
