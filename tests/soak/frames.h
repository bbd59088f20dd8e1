/* Frames that no player would ask for. Nothing looks at them: a NaN or a stray index in the
 * renderer is for the sanitizers to catch. */
#pragma once

#include "app/stage.h"

/* At an odd size, and mostly from an odd place: inside a body, a pillar or a wall, or on a face. */
void frames_draw_oddly(Stage *stage, Random *random);
