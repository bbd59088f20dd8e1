#include "app/edit/edit_gesture.h"

#include "base/arena.h"

#include <string.h>

enum { DIGIT_KEYS = 9 };

static Shortcut plain_key(Keystroke stroke) {
    static const Shortcut named[CONTROL_COUNT] = {
        [CONTROL_ENTER] = PRESS_ENTER,   [CONTROL_KEYPAD_ENTER] = PRESS_ENTER,
        [CONTROL_ESCAPE] = PRESS_ESCAPE, [CONTROL_BACKSPACE] = PRESS_BACKSPACE,
        [CONTROL_DELETE] = PRESS_DELETE, [CONTROL_TAB] = PRESS_TAB,
        [CONTROL_LEFT] = PRESS_LEFT,     [CONTROL_RIGHT] = PRESS_RIGHT,
        [CONTROL_HOME] = PRESS_HOME,     [CONTROL_END] = PRESS_END,
        [CONTROL_F1] = PRESS_F1,         [CONTROL_F5] = PRESS_F5};
    static const bool flies[CONTROL_COUNT] = {
        [CONTROL_W] = true, [CONTROL_A] = true, [CONTROL_S] = true,
        [CONTROL_D] = true, [CONTROL_Q] = true, [CONTROL_E] = true};
    int digit = (int)stroke.control - CONTROL_1;
    if (digit >= 0 && digit < DIGIT_KEYS) return '1' + digit;
    if (flies[stroke.control] && !stroke.command) return 0;
    return stroke.letter ? stroke.letter : named[stroke.control];
}

static Shortcut shortcut_of(Keystroke stroke) {
    Shortcut key = plain_key(stroke);
    return key ? key | (stroke.command ? WITH_CTRL : 0) | (stroke.shift ? WITH_SHIFT : 0) : 0;
}

/* Space turns the left button into the middle one, which a touchpad lacks. */
static MouseButton button_pressed(const Input *input) {
    const bool *pressed = input->events.pressed;
    if (pressed[CONTROL_MOUSE_LEFT]) return input->held[CONTROL_SPACE] ? MOUSE_MIDDLE : MOUSE_LEFT;
    if (pressed[CONTROL_MOUSE_MIDDLE]) return MOUSE_MIDDLE;
    return pressed[CONTROL_MOUSE_RIGHT] ? MOUSE_RIGHT : MOUSE_NONE;
}

static float axis(const Input *input, Control more, Control less) {
    return (float)(input->held[more] - input->held[less]);
}

Gesture gesture_of(const Input *input, Vec2 size) {
    const bool *held = input->held;
    Gesture gesture = {
        .pointer = vec2(input->pointer_x * size.x, input->pointer_y * size.y),
        .pressed = button_pressed(input),
        .held = held[CONTROL_MOUSE_LEFT] || held[CONTROL_MOUSE_MIDDLE] || held[CONTROL_MOUSE_RIGHT],
        .shift = held[CONTROL_LEFT_SHIFT] || held[CONTROL_RIGHT_SHIFT],
        .ctrl = held[CONTROL_LEFT_CTRL] || held[CONTROL_RIGHT_CTRL],
        .wheel = input->events.wheel,
        .key = shortcut_of(input->events.keystroke),
        .text = *input->events.text ? input->events.text : NULL,
    };
    if (gesture.ctrl || input->events.keystroke.command) return gesture;
    gesture.fly = vec3(axis(input, CONTROL_W, CONTROL_S), axis(input, CONTROL_D, CONTROL_A),
                       axis(input, CONTROL_E, CONTROL_Q));
    gesture.turn =
        vec2(axis(input, CONTROL_RIGHT, CONTROL_LEFT), axis(input, CONTROL_UP, CONTROL_DOWN));
    return gesture;
}

Leftovers leftovers_of(const Input *input) {
    Leftovers leftovers;
    memcpy(leftovers.held, input->held, sizeof leftovers.held);
    return leftovers;
}

Input leftovers_ignore(Leftovers *leftovers, Input input) {
    bool *left = leftovers->held;
    for (int control = 0; control < CONTROL_COUNT; control++) {
        if (!input.held[control] || input.events.pressed[control]) left[control] = false;
        if (left[control]) input.held[control] = false;
    }
    Keystroke *stroke = &input.events.keystroke;
    if (left[stroke->control] || left[CONTROL_LEFT_CTRL] || left[CONTROL_RIGHT_CTRL])
        *stroke = (Keystroke){0};
    if (left[CONTROL_LEFT_SHIFT] || left[CONTROL_RIGHT_SHIFT]) stroke->shift = false;
    return input;
}
