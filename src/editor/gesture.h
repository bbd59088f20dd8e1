/* What the author has done since the last update, whatever the device. There is at most one key,
 * piece of text or press in each, so their order is never in doubt. A zeroed Gesture is idle. */
#pragma once

#include "math/vector.h"

#include <stdbool.h>

/* A letter or a digit is its own character, in lower case. The other keys follow those. */
enum {
    PRESS_ENTER = 128,
    PRESS_ESCAPE,
    PRESS_BACKSPACE,
    PRESS_DELETE,
    PRESS_TAB,
    PRESS_LEFT,
    PRESS_RIGHT,
    PRESS_HOME,
    PRESS_END,
    PRESS_F1,
    PRESS_F5,
    WITH_CTRL = 256,
    WITH_SHIFT = 512
};

/* A key with its modifiers, such as 'z' | WITH_CTRL; 0 for none. */
typedef int Shortcut;

typedef enum { MOUSE_NONE, MOUSE_LEFT, MOUSE_MIDDLE, MOUSE_RIGHT } MouseButton;

typedef struct {
    Vec2 pointer;        /* in points */
    MouseButton pressed; /* just now */
    bool held;           /* whether any button is down */
    bool shift, ctrl;
    float wheel; /* notches, away from the hand */
    Shortcut key;
    const char *text; /* typed; may be NULL */
    Vec3 fly;         /* forward, right and up, each from -1 to 1 */
    Vec2 turn;        /* right and up, likewise */
} Gesture;
