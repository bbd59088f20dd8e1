/* From the keyboard and mouse to the editor's gestures. Flying goes by the keys' places, as walking
 * does in the game; shortcuts go by their letters. */
#pragma once

#include "editor/gesture.h"
#include "platform/input.h"

/* `size` is the canvas's, in points. The gesture points into the input. */
Gesture gesture_of(const Input *input, Vec2 size);
