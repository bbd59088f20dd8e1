/* Lettering for signs and labels: the digits, and such capitals as the textures use. */
#pragma once

#include "bake/texture/relief.h"

/* Both centre the text on (x, y); `height` is that of a letter. */
void stencil_paint(Relief *relief, const char *text, float x, float y, float height, Stuff paint);
void stencil_glow(Relief *relief, const char *text, float x, float y, float height, uint32_t color);
