/* Bakes the tiling textures, their glow masks and the sky. */
#pragma once

#include "bake/output.h"

void bake_textures(const Output *output);
