/* What is seen at one point of a sprite. */
#pragma once

#include "math/color.h"

typedef struct {
    Color color;
    float alpha; /* straight: the colour is not multiplied by it */
    float glow;  /* 1 ignores the dark */
} Sample;
