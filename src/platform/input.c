#include "platform/input.h"

#include "platform/gamepad.h"

#include "base/folder.h"

#include <SDL.h>
#include <signal.h>

enum { DELIBERATE_MOTION = 4 };   /* counts at once: less is a knock on the desk */
enum { LEAST_VISIBLE_SIDE = 32 }; /* of a window in which anything can be made out */

_Static_assert((int)CONTROL_MOUSE_LEFT == SDL_NUM_SCANCODES, "buttons follow the keys");
_Static_assert((int)CONTROL_W == SDL_SCANCODE_W && (int)CONTROL_UP == SDL_SCANCODE_UP &&
                   (int)CONTROL_RIGHT_ALT == SDL_SCANCODE_RALT,
               "a key's Control is its scancode");

/* A key in another script has the letter that its place has in English, as in other programs. */
static char letter_of(SDL_Keysym key) {
    if (key.sym >= SDLK_a && key.sym <= SDLK_z) return (char)key.sym;
    bool in_letter_place = key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z;
    return (char)(in_letter_place && key.sym > UINT8_MAX ? 'a' + key.scancode - SDL_SCANCODE_A : 0);
}

static Keystroke keystroke_of(SDL_Keysym key) {
    if (key.mod & KMOD_ALT) return (Keystroke){0}; /* the desktop's, or AltGr making a character */
    return (Keystroke){(Control)key.scancode, letter_of(key), key.mod & (KMOD_CTRL | KMOD_GUI),
                       key.mod & KMOD_SHIFT};
}

static void read_key(Input *input, const SDL_KeyboardEvent *key) {
    Control control = (Control)key->keysym.scancode;
    if (control == CONTROL_NONE) return;
    input->held[control] = key->state == SDL_PRESSED;
    if (key->state != SDL_PRESSED) return;
    input->events.keystroke = keystroke_of(key->keysym);
    if (key->repeat && control == input->repeating) input->events.repeated = control;
    if (key->repeat) return;
    input->repeating = control;
    input->pad.look.in_hand = false;
    bool with_alt = key->keysym.mod & KMOD_ALT;
    if (with_alt && control == CONTROL_ENTER)
        input->events.fullscreen_chord = true;
    else if (!with_alt || key->keysym.scancode != SDL_SCANCODE_F4) /* that closes the window */
        input->events.pressed[control] = true;
}

static void place_pointer(Input *input, Uint32 window, int x, int y) {
    int width = 0, height = 0;
    SDL_GetWindowSize(SDL_GetWindowFromID(window), &width, &height);
    if (width <= 0 || height <= 0) return;
    input->pointer_x = (float)x / (float)width;
    input->pointer_y = (float)y / (float)height;
}

static void read_button(Input *input, const SDL_MouseButtonEvent *button) {
    if (button->button < SDL_BUTTON_LEFT || button->button > SDL_BUTTON_X2) return;
    int control = CONTROL_MOUSE_LEFT + button->button - SDL_BUTTON_LEFT;
    input->held[control] = button->state == SDL_PRESSED;
    input->events.pressed[control] |= button->state == SDL_PRESSED;
    input->pad.look.in_hand = false;
    place_pointer(input, button->windowID, button->x, button->y);
}

static void read_motion(Input *input, const SDL_MouseMotionEvent *motion) {
    input->events.mouse_x += (float)motion->xrel;
    input->events.mouse_y += (float)motion->yrel;
    if (SDL_abs(motion->xrel) + SDL_abs(motion->yrel) >= DELIBERATE_MOTION)
        input->pad.look.in_hand = false;
    /* Freeing a captured mouse moves the pointer too, which must not steer a controller's menu. */
    input->events.pointer_moved |= !input->pad.look.in_hand;
    place_pointer(input, motion->windowID, motion->x, motion->y);
}

static void read_wheel(Input *input, const SDL_MouseWheelEvent *wheel) {
    input->events.pressed[CONTROL_WHEEL_UP] |= wheel->y > 0;
    input->events.pressed[CONTROL_WHEEL_DOWN] |= wheel->y < 0;
    input->events.wheel += (float)wheel->y;
}

static void read_drop(Input *input, const SDL_DropEvent *drop) {
    if (drop->type == SDL_DROPFILE)
        SDL_strlcpy(input->events.dropped_path, path_tidy(drop->file), INPUT_PATH_BYTES);
    SDL_free(drop->file);
}

static bool loses_player(const SDL_WindowEvent *window) {
    if (window->event == SDL_WINDOWEVENT_RESIZED)
        return SDL_min(window->data1, window->data2) < LEAST_VISIBLE_SIDE;
    return window->event == SDL_WINDOWEVENT_FOCUS_LOST ||
           window->event == SDL_WINDOWEVENT_MINIMIZED;
}

static void read_event(Input *input, const SDL_Event *event) {
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: read_key(input, &event->key); break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: read_button(input, &event->button); break;
    case SDL_MOUSEMOTION: read_motion(input, &event->motion); break;
    case SDL_MOUSEWHEEL: read_wheel(input, &event->wheel); break;
    case SDL_TEXTINPUT: SDL_strlcpy(input->events.text, event->text.text, INPUT_TEXT_BYTES); break;
    case SDL_DROPFILE:
    case SDL_DROPTEXT: read_drop(input, &event->drop); break;
    case SDL_QUIT: input->events.quit = true; break;
    case SDL_RENDER_DEVICE_RESET: input->events.window_changed = true; break;
    case SDL_WINDOWEVENT:
        input->events.window_changed = true;
        input->events.focus_lost |= loses_player(&event->window);
        input->events.close_requested |= event->window.event == SDL_WINDOWEVENT_CLOSE;
        break;
    default: gamepad_read_event(input, event); break;
    }
}

void input_poll(Input *input) {
    input->events = (InputEvents){0};
    for (SDL_Event event; SDL_PollEvent(&event);) read_event(input, &event);
    gamepad_repeat(input);
}

bool input_poll_step(Input *input) {
    input->events = (InputEvents){0};
    for (SDL_Event event; SDL_PollEvent(&event);) {
        read_event(input, &event);
        if (event.type == SDL_KEYDOWN || event.type == SDL_TEXTINPUT ||
            event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP)
            return true;
    }
    return false;
}

void input_accept_text(bool accepted) {
    if (accepted && !SDL_IsTextInputActive()) SDL_StartTextInput();
    if (!accepted && SDL_IsTextInputActive()) SDL_StopTextInput();
}

#ifdef SIGHUP
static void pass_on(int hangup) {
    (void)hangup;
    raise(SIGTERM); /* which SDL turns into an event */
}
#endif

void input_heed_hangup(void) {
#ifdef SIGHUP
    if (signal(SIGHUP, pass_on) == SIG_IGN) signal(SIGHUP, SIG_IGN); /* as under nohup */
#endif
}

void input_wait(double seconds) { SDL_WaitEventTimeout(NULL, (int)(seconds * 1000)); }

const char *control_name(Control control) {
    static const char *const plainer[CONTROL_COUNT] = {[CONTROL_ESCAPE] = "Esc",
                                                       [CONTROL_ENTER] = "Enter",
                                                       [CONTROL_LEFT_CTRL] = "Ctrl",
                                                       [CONTROL_RIGHT_CTRL] = "Ctrl",
                                                       [CONTROL_LEFT_SHIFT] = "Shift",
                                                       [CONTROL_RIGHT_SHIFT] = "Shift",
                                                       [CONTROL_LEFT_ALT] = "Alt",
                                                       [CONTROL_RIGHT_ALT] = "Alt",
                                                       [CONTROL_MOUSE_LEFT] = "Click",
                                                       [CONTROL_MOUSE_MIDDLE] = "Middle click",
                                                       [CONTROL_MOUSE_RIGHT] = "Right click",
                                                       [CONTROL_MOUSE_BACK] = "Mouse 4",
                                                       [CONTROL_MOUSE_FORWARD] = "Mouse 5",
                                                       [CONTROL_WHEEL_UP] = "Wheel up",
                                                       [CONTROL_WHEEL_DOWN] = "Wheel down"};
    if (plainer[control]) return plainer[control];
    /* The font has only Latin letters, so a key in another script goes by its place. */
    SDL_Keycode key = SDL_GetKeyFromScancode((SDL_Scancode)control);
    const char *name =
        key > 0 && key <= 0xff ? SDL_GetKeyName(key) : SDL_GetScancodeName((SDL_Scancode)control);
    return *name ? name : "Unnamed key";
}

/* Stored files use these, so they can be added to but never changed. Each run of words begins at
 * its Control. */
// clang-format off
static const char *const control_words[CONTROL_COUNT] = {
    [CONTROL_NONE] = "none",
    [CONTROL_A] = "a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m", "n", "o", "p",
    "q", "r", "s", "t", "u", "v", "w", "x", "y", "z", "1", "2", "3", "4", "5", "6", "7", "8", "9",
    "0", "enter", "escape", "backspace", "tab", "space", "minus", "equals", "left_bracket",
    "right_bracket", "backslash", "hash", "semicolon", "apostrophe", "grave", "comma", "period",
    "slash", "caps_lock", "f1", "f2", "f3", "f4", "f5", "f6", "f7", "f8", "f9", "f10", "f11", "f12",
    "print_screen", "scroll_lock", "pause", "insert", "home", "page_up", "delete", "end",
    "page_down", "right", "left", "down", "up", "num_lock", "keypad_slash", "keypad_star",
    "keypad_minus", "keypad_plus", "keypad_enter", "keypad_1", "keypad_2", "keypad_3", "keypad_4",
    "keypad_5", "keypad_6", "keypad_7", "keypad_8", "keypad_9", "keypad_0", "keypad_period",
    "less_than", "menu",
    [CONTROL_LEFT_CTRL] = "left_ctrl", "left_shift", "left_alt", "left_super", "right_ctrl",
    "right_shift", "right_alt", "right_super",
    [CONTROL_MOUSE_LEFT] = "mouse_left", "mouse_middle", "mouse_right", "mouse_4", "mouse_5",
    "wheel_up", "wheel_down", "pad_a", "pad_b", "pad_x", "pad_y", "pad_back", "pad_guide",
    "pad_start", "left_stick_click", "right_stick_click", "left_shoulder", "right_shoulder",
    "pad_up", "pad_down", "pad_left", "pad_right", "pad_share", "paddle_1", "paddle_2", "paddle_3",
    "paddle_4", "touchpad", "left_stick_left", "left_stick_right", "left_stick_up",
    "left_stick_down", "right_stick_left", "right_stick_right", "right_stick_up",
    "right_stick_down", "left_trigger", "right_trigger"};
// clang-format on

void control_word(Control control, char word[CONTROL_WORD_BYTES]) {
    if (control_words[control])
        SDL_strlcpy(word, control_words[control], CONTROL_WORD_BYTES);
    else
        SDL_snprintf(word, CONTROL_WORD_BYTES, "key_%d", (int)control);
}
