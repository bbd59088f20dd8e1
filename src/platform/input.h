/* The keyboard and mouse, as they stand after each frame's events.
 *
 * A Control is a key's place on the keyboard and not the letter printed on it, so the keys that
 * are WASD in London lie under the same fingers in Paris. Mouse buttons are Controls too. */
#pragma once

#include <stdbool.h>

/* Keys are numbered as in USB and SDL. Every key has a number; these are the ones with a use. */
typedef enum {
    CONTROL_NONE = 0,
    CONTROL_A = 4,
    CONTROL_D = 7,
    CONTROL_E = 8,
    CONTROL_Q = 20,
    CONTROL_S = 22,
    CONTROL_W = 26,
    CONTROL_1 = 30,
    CONTROL_2,
    CONTROL_3,
    CONTROL_4,
    CONTROL_ENTER = 40,
    CONTROL_ESCAPE,
    CONTROL_SPACE = 44,
    CONTROL_F3 = 60,
    CONTROL_F11 = 68,
    CONTROL_PAGE_UP = 75,
    CONTROL_PAGE_DOWN = 78,
    CONTROL_RIGHT,
    CONTROL_LEFT,
    CONTROL_DOWN,
    CONTROL_UP,
    CONTROL_KEYPAD_ENTER = 88,
    CONTROL_LEFT_CTRL = 224,
    CONTROL_LEFT_SHIFT,
    CONTROL_LEFT_ALT,
    CONTROL_RIGHT_CTRL = 228,
    CONTROL_RIGHT_SHIFT,
    CONTROL_RIGHT_ALT,
    CONTROL_MOUSE_LEFT = 512,
    CONTROL_MOUSE_MIDDLE,
    CONTROL_MOUSE_RIGHT,
    CONTROL_MOUSE_BACK,
    CONTROL_MOUSE_FORWARD,
    CONTROL_WHEEL_UP, /* a notch is a press, and is never held */
    CONTROL_WHEEL_DOWN,
    CONTROL_COUNT
} Control;

typedef struct {
    bool pressed[CONTROL_COUNT]; /* went down, even if it has come up again since */
    float mouse_x, mouse_y;      /* movement, in the mouse's own counts */
    bool pointer_moved;
    bool fullscreen_chord; /* Alt+Enter, which does not count as Enter */
    bool window_changed;   /* its picture must be drawn again */
    bool focus_lost;
    bool quit; /* a close request, SIGINT or SIGTERM */
} InputEvents;

/* A zeroed Input is ready. */
typedef struct {
    bool held[CONTROL_COUNT];
    float pointer_x, pointer_y; /* as shares of the window's width and height */
    InputEvents events;         /* since the poll before */
} Input;

void input_poll(Input *input);

/* Sleeps until there is something to poll, or for that long. */
void input_wait(double seconds);

/* As printed on this keyboard, with no "Left" or "Right" for a key that comes in a pair. It lasts
 * until the next call. */
const char *control_name(Control control);
