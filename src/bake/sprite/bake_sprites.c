#include "bake/sprite/bake_sprites.h"

void bake_sprites(const Output *output) { (void)output; }
