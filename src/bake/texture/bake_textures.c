#include "bake/texture/bake_textures.h"

void bake_textures(const Output *output) { (void)output; }
