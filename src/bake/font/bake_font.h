/* Bakes the font. */
#pragma once

#include "bake/output.h"

void bake_font(const Output *output);
