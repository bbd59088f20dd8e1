#include "bake/font/bake_font.h"

void bake_font(const Output *output) { (void)output; }
