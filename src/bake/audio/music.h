/* Plays a score and mixes it into a loop. */
#pragma once

#include "bake/audio/score.h"

Stereo music_render(const Piece *piece, Arena *arena);
