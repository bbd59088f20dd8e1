#include "app/menu_input.h"

/* Pressed, or held long enough to repeat. */
static bool struck(const Input *input, Control arrow, Control letter) {
    const InputEvents *events = &input->events;
    return events->pressed[arrow] || events->pressed[letter] ||
           events->keystroke.control == arrow || events->keystroke.control == letter;
}

MenuInput menu_input_of(const Input *input, Vec2 canvas_size) {
    const bool *pressed = input->events.pressed;
    return (MenuInput){
        .step = struck(input, CONTROL_DOWN, CONTROL_S) - struck(input, CONTROL_UP, CONTROL_W),
        .side = struck(input, CONTROL_RIGHT, CONTROL_D) - struck(input, CONTROL_LEFT, CONTROL_A),
        .scroll = pressed[CONTROL_WHEEL_DOWN] - pressed[CONTROL_WHEEL_UP],
        .confirm =
            pressed[CONTROL_ENTER] || pressed[CONTROL_KEYPAD_ENTER] || pressed[CONTROL_SPACE],
        .back = pressed[CONTROL_ESCAPE] || pressed[CONTROL_MOUSE_BACK],
        .clear = pressed[CONTROL_DELETE] || pressed[CONTROL_BACKSPACE],
        .pointer = vec2(input->pointer_x * canvas_size.x, input->pointer_y * canvas_size.y),
        .pointer_moved = input->events.pointer_moved,
        .click = pressed[CONTROL_MOUSE_LEFT],
        .dragging = input->held[CONTROL_MOUSE_LEFT],
    };
}
