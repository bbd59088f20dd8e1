#include "bake/audio/bake_audio.h"

void bake_audio(const Output *output) { (void)output; }
