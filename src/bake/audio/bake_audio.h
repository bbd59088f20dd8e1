/* Bakes the sound effects, ambience and music. */
#pragma once

#include "bake/output.h"

void bake_audio(const Output *output);
