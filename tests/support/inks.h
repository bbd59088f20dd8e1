/* Finding the interface in a picture. */
#pragma once

#include "ui/canvas.h"

/* How many pixels in a box, given in points, have exactly the ink's colour. */
int count_ink(Image image, Box box, Ink ink);

#define EVERYWHERE ((Box){0, 0, 1e6f, 1e6f})
