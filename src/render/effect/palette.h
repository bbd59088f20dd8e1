/* Whatever can hurt the player glows red or magenta; whatever helps glows cyan or green. */
#pragma once

#include "math/color.h"

#define GLOW_HARM                                                                                  \
    { 1.0f, 0.16f, 0.14f }
#define GLOW_ORB                                                                                   \
    { 1.0f, 0.14f, 0.85f }
#define GLOW_OWN                                                                                   \
    { 0.35f, 0.9f, 1.0f }
#define GLOW_EXIT                                                                                  \
    { 0.15f, 1.0f, 0.4f }
#define GLOW_HOT                                                                                   \
    { 1.7f, 1.05f, 0.4f } /* sparks: brighter than full, so their cores are white */
