/* The keyboard, mouse and controller, as they stand after each frame's events.
 *
 * A Control is a key's place on the keyboard and not the letter printed on it, so the keys that
 * are WASD in London lie under the same fingers in Paris. Mouse buttons are Controls too, and
 * so is all that a controller has. */
#pragma once

#include <stdbool.h>

/* Keys are numbered as in USB and SDL. Every key has a number; these are the ones with a use. */
typedef enum {
    CONTROL_NONE = 0,
    CONTROL_A = 4,
    CONTROL_D = 7,
    CONTROL_E = 8,
    CONTROL_N = 17,
    CONTROL_P = 19,
    CONTROL_Q = 20,
    CONTROL_R = 21,
    CONTROL_S = 22,
    CONTROL_W = 26,
    CONTROL_1 = 30,
    CONTROL_2,
    CONTROL_3,
    CONTROL_4,
    CONTROL_ENTER = 40,
    CONTROL_ESCAPE,
    CONTROL_BACKSPACE,
    CONTROL_TAB,
    CONTROL_SPACE,
    CONTROL_F1 = 58,
    CONTROL_F3 = 60,
    CONTROL_F4,
    CONTROL_F5,
    CONTROL_F9 = 66,
    CONTROL_F11 = 68,
    CONTROL_F12,
    CONTROL_HOME = 74,
    CONTROL_PAGE_UP,
    CONTROL_DELETE,
    CONTROL_END,
    CONTROL_PAGE_DOWN,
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
    CONTROL_PAD_A,
    CONTROL_PAD_B,
    CONTROL_PAD_X,
    CONTROL_PAD_Y,
    CONTROL_PAD_BACK,
    CONTROL_PAD_GUIDE,
    CONTROL_PAD_START,
    CONTROL_PAD_LEFT_STICK,
    CONTROL_PAD_RIGHT_STICK,
    CONTROL_PAD_LEFT_SHOULDER,
    CONTROL_PAD_RIGHT_SHOULDER,
    CONTROL_PAD_UP,
    CONTROL_PAD_DOWN,
    CONTROL_PAD_LEFT,
    CONTROL_PAD_RIGHT,
    CONTROL_PAD_SHARE,
    CONTROL_PAD_TOUCHPAD = CONTROL_PAD_SHARE + 5, /* after four paddles */
    CONTROL_PAD_FIRST_AXIS,
    CONTROL_LEFT_STICK_LEFT = CONTROL_PAD_FIRST_AXIS,
    CONTROL_LEFT_STICK_RIGHT,
    CONTROL_LEFT_STICK_UP,
    CONTROL_LEFT_STICK_DOWN,
    CONTROL_RIGHT_STICK_LEFT,
    CONTROL_RIGHT_STICK_RIGHT,
    CONTROL_RIGHT_STICK_UP,
    CONTROL_RIGHT_STICK_DOWN,
    CONTROL_PAD_LEFT_TRIGGER,
    CONTROL_PAD_RIGHT_TRIGGER,
    CONTROL_COUNT
} Control;

static inline bool control_is_on_pad(Control control) { return control >= CONTROL_PAD_A; }

typedef enum { PAD_XBOX, PAD_PLAYSTATION, PAD_NINTENDO, PAD_FAMILY_COUNT } PadFamily;

/* What a prompt must know to name the right thing to press. */
typedef struct {
    PadFamily family;
    bool in_hand; /* it has been used since the keyboard and mouse were */
} PadLook;

/* The controller that plays: see gamepad.h. */
typedef struct {
    bool present;
    int id;
    PadLook look;
    float travel[CONTROL_COUNT - CONTROL_PAD_FIRST_AXIS]; /* each from 0 to 1, with no dead zone */
} Pad;

/* A key as a shortcut or in typing, where it repeats while it is held. */
typedef struct {
    Control control;
    char letter;  /* printed on it, in lower case; 0 if it is not a letter */
    bool command; /* with Ctrl, or a Mac's Command */
    bool shift;
} Keystroke;

enum { INPUT_TEXT_BYTES = 32, INPUT_PATH_BYTES = 4096 };

typedef struct {
    bool pressed[CONTROL_COUNT]; /* went down, even if it has come up again since */
    float mouse_x, mouse_y;      /* movement, in the mouse's own counts */
    float wheel;                 /* notches, away from the hand */
    Control repeated;            /* see Input's `repeating` */
    Keystroke keystroke;         /* the latest */
    char text[INPUT_TEXT_BYTES]; /* the latest that was typed, in UTF-8; see input_accept_text */
    char dropped_path[INPUT_PATH_BYTES]; /* of a file dropped on the window, or "" */
    bool pointer_moved;
    bool fullscreen_chord; /* Alt+Enter, which does not count as Enter */
    bool window_changed;   /* its picture must be drawn again */
    bool focus_lost;       /* or the window was minimized, or shrunk to nearly nothing */
    bool pad_added;
    bool pad_lost;        /* the one in hand was unplugged */
    bool quit;            /* a close request, SIGINT or SIGTERM */
    bool close_requested; /* which of those: someone is there to answer a question */
} InputEvents;

/* A zeroed Input is ready. */
typedef struct {
    bool held[CONTROL_COUNT];
    float pointer_x, pointer_y; /* as shares of the window's width and height */
    Control repeating;  /* the latest key or pad control to go down, which repeats while held */
    double repeat_time; /* by the clock, when it next does so if it is on the pad */
    Pad pad;
    InputEvents events; /* since the poll before */
} Input;

void input_poll(Input *input);

/* Polls only as far as the next key, button or text, for those to whom order matters: a quick drag
 * must begin where the button went down. True if there may be more. */
bool input_poll_step(Input *input);

/* While this is on, keys also make text, and an input method may keep some for itself. */
void input_accept_text(bool accepted);

/* From now on, closing the terminal is a wish to quit too. Call it with a window open. */
void input_heed_hangup(void);

/* Sleeps until there is something to poll, or for that long. */
void input_wait(double seconds);

/* A key or mouse button as printed on this keyboard, with no "Left" or "Right" for a key that comes
 * in a pair. It lasts until the next call. */
const char *control_name(Control control);

/* For files: a name that is the same on every layout and system, such as "left_shift". Keys go by
 * what is printed in their place on an American keyboard. */
enum { CONTROL_WORD_BYTES = 32 };
void control_word(Control control, char word[CONTROL_WORD_BYTES]);
