/* Bakes the sprite sheets. */
#pragma once

#include "bake/output.h"

void bake_sprites(const Output *output);
