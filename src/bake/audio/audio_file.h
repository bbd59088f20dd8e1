/* Signals into files. */
#pragma once

#include "bake/audio/signal.h"
#include "bake/output.h"

/* Mono, 16 bits. It keeps one sample in every `stride`. */
void audio_write_wav(const Output *output, const char *name, Signal signal, int stride);

/* `quality` is Vorbis's, from 0 (about 64 kbit/s) to 1. */
void audio_write_ogg(const Output *output, const char *name, Stereo stereo, float quality);
