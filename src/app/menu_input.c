#include "app/menu_input.h"

enum { NAMED_KEY, NAMED_BUTTON, MOST_CONTROLS = 5 };

static const Control controls[MENU_KEY_COUNT][MOST_CONTROLS] = {
    [MENU_UP] = {CONTROL_UP, CONTROL_PAD_UP, CONTROL_W, CONTROL_LEFT_STICK_UP},
    [MENU_DOWN] = {CONTROL_DOWN, CONTROL_PAD_DOWN, CONTROL_S, CONTROL_LEFT_STICK_DOWN},
    [MENU_LEFT] = {CONTROL_LEFT, CONTROL_PAD_LEFT, CONTROL_A, CONTROL_LEFT_STICK_LEFT},
    [MENU_RIGHT] = {CONTROL_RIGHT, CONTROL_PAD_RIGHT, CONTROL_D, CONTROL_LEFT_STICK_RIGHT},
    [MENU_CONFIRM] = {CONTROL_ENTER, CONTROL_PAD_A, CONTROL_KEYPAD_ENTER, CONTROL_SPACE},
    [MENU_BACK] = {CONTROL_ESCAPE, CONTROL_PAD_B, CONTROL_PAD_START, CONTROL_MOUSE_BACK},
    [MENU_CLEAR] = {CONTROL_DELETE, CONTROL_PAD_X, CONTROL_BACKSPACE},
};

/* Only the four ways repeat. */
static bool struck(const InputEvents *events, MenuKey key) {
    for (const Control *control = controls[key]; *control != CONTROL_NONE; control++)
        if (events->pressed[*control] || (key <= MENU_RIGHT && events->repeated == *control))
            return true;
    return false;
}

MenuInput menu_input_of(const Input *input, Vec2 canvas_size) {
    const InputEvents *events = &input->events;
    /* A thumb that strays on its way down a list must not move a slider. */
    bool leans = input->held[CONTROL_LEFT_STICK_UP] || input->held[CONTROL_LEFT_STICK_DOWN];
    return (MenuInput){
        .step = struck(events, MENU_DOWN) - struck(events, MENU_UP),
        .side = leans ? 0 : struck(events, MENU_RIGHT) - struck(events, MENU_LEFT),
        .scroll = events->pressed[CONTROL_WHEEL_DOWN] - events->pressed[CONTROL_WHEEL_UP],
        .confirm = struck(events, MENU_CONFIRM),
        .back = struck(events, MENU_BACK),
        .clear = struck(events, MENU_CLEAR),
        .pointer = vec2(input->pointer_x * canvas_size.x, input->pointer_y * canvas_size.y),
        .pointer_moved = events->pointer_moved,
        .click = events->pressed[CONTROL_MOUSE_LEFT],
        .dragging = input->held[CONTROL_MOUSE_LEFT],
    };
}

Input menu_input_remainder(Input input) {
    bool *pressed = input.events.pressed;
    for (MenuKey key = 0; key < MENU_KEY_COUNT; key++)
        for (int index = 0; index < MOST_CONTROLS; index++) pressed[controls[key][index]] = false;
    pressed[CONTROL_MOUSE_LEFT] = pressed[CONTROL_WHEEL_UP] = pressed[CONTROL_WHEEL_DOWN] = false;
    return input;
}

const char *menu_prompt(const Settings *settings, MenuKey key) {
    return binding_name(settings, controls[key][settings->pad.in_hand ? NAMED_BUTTON : NAMED_KEY]);
}
