/* From the keyboard and mouse to the editor's gestures. Flying goes by the keys' places, as walking
 * does in the game; shortcuts go by their letters. */
#pragma once

#include "editor/gesture.h"
#include "platform/input.h"

/* `size` is the canvas's, in points. The gesture points into the input. */
Gesture gesture_of(const Input *input, Vec2 size);

/* Keys and buttons that have been down since a trial, and so are not meant for the editor. */
typedef struct {
    bool held[CONTROL_COUNT];
} Leftovers;

Leftovers leftovers_of(const Input *input);

/* The input as if they were up. Each stops being one when it is let go. */
Input leftovers_ignore(Leftovers *leftovers, Input input);
