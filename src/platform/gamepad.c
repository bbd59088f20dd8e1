#include "platform/gamepad.h"

#include "platform/clock.h"

#include <SDL.h>

/* A stick or trigger counts as a button between two marks, so that it does not chatter at one. */
#define STICK_DOWN 0.55f
#define STICK_UP 0.4f
#define TRIGGER_DOWN 0.25f
#define TRIGGER_UP 0.15f
#define FIRST_REPEAT_SECONDS 0.4
#define REPEAT_SECONDS 0.07
enum { RUMBLE_MILLISECONDS = 150 };

_Static_assert(CONTROL_PAD_TOUCHPAD - CONTROL_PAD_A == SDL_CONTROLLER_BUTTON_TOUCHPAD,
               "buttons are in SDL's order");

void gamepad_start(void) { SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); }
void gamepad_stop(void) { SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER); }

static PadFamily family_of(SDL_GameController *controller) {
    switch (SDL_GameControllerGetType(controller)) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5: return PAD_PLAYSTATION;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO: return PAD_NINTENDO;
    default: return PAD_XBOX;
    }
}

static void let_go(Input *input) {
    for (Control control = CONTROL_PAD_A; control < CONTROL_COUNT; control++)
        input->held[control] = false;
    SDL_zeroa(input->pad.travel);
}

static bool holds_anything(const Input *input) {
    for (Control control = CONTROL_PAD_A; control < CONTROL_COUNT; control++)
        if (input->held[control]) return true;
    return false;
}

static bool is_playing(const Pad *pad, SDL_JoystickID id) { return pad->present && pad->id == id; }

static void take_up(Input *input, SDL_JoystickID id) {
    SDL_GameController *controller = SDL_GameControllerFromInstanceID(id);
    if (!controller || is_playing(&input->pad, id)) return;
    let_go(input);
    input->pad = (Pad){.id = id, .present = true, .look.family = family_of(controller)};
}

static void set_held(Input *input, Control control, bool held) {
    if (held && !input->held[control]) {
        input->events.pressed[control] = input->pad.look.in_hand = true;
        input->repeating = control;
        input->repeat_time = clock_seconds() + FIRST_REPEAT_SECONDS;
    }
    input->held[control] = held;
}

void gamepad_repeat(Input *input) {
    if (!control_is_on_pad(input->repeating) || !input->held[input->repeating]) return;
    double now = clock_seconds();
    if (now < input->repeat_time) return;
    input->events.repeated = input->repeating;
    input->repeat_time = now + REPEAT_SECONDS;
}

static void read_button(Input *input, const SDL_ControllerButtonEvent *button) {
    bool down = button->state == SDL_PRESSED;
    if (button->button > SDL_CONTROLLER_BUTTON_TOUCHPAD) return;
    if (down) take_up(input, button->which);
    if (is_playing(&input->pad, button->which))
        set_held(input, CONTROL_PAD_A + button->button, down);
}

static void set_travel(Input *input, Control control, float travel, float down, float up) {
    input->pad.travel[control - CONTROL_PAD_FIRST_AXIS] = SDL_clamp(travel, 0, 1);
    set_held(input, control, travel > (input->held[control] ? up : down));
}

/* A spare controller that lies on its stick must not take over from one that is being played. */
static void read_axis(Input *input, const SDL_ControllerAxisEvent *axis) {
    float travel = (float)axis->value / SDL_JOYSTICK_AXIS_MAX;
    if (SDL_fabsf(travel) > STICK_DOWN && !holds_anything(input)) take_up(input, axis->which);
    if (!is_playing(&input->pad, axis->which)) return;
    if (axis->axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        bool left = axis->axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT;
        set_travel(input, left ? CONTROL_PAD_LEFT_TRIGGER : CONTROL_PAD_RIGHT_TRIGGER, travel,
                   TRIGGER_DOWN, TRIGGER_UP);
        return;
    }
    Control negative = CONTROL_PAD_FIRST_AXIS + 2U * axis->axis;
    set_travel(input, negative, -travel, STICK_DOWN, STICK_UP);
    set_travel(input, negative + 1, travel, STICK_DOWN, STICK_UP);
}

static void plug_in(Input *input, int index) {
    if (!SDL_GameControllerOpen(index)) return;
    input->events.pad_added = true;
    if (!input->pad.present) take_up(input, SDL_JoystickGetDeviceInstanceID(index));
}

static void unplug(Input *input, SDL_JoystickID id) {
    SDL_GameControllerClose(SDL_GameControllerFromInstanceID(id));
    if (!is_playing(&input->pad, id)) return;
    input->events.pad_lost = input->pad.look.in_hand;
    let_go(input);
    input->pad = (Pad){0};
}

void gamepad_read_event(Input *input, const SDL_Event *event) {
    switch (event->type) {
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP: read_button(input, &event->cbutton); break;
    case SDL_CONTROLLERAXISMOTION: read_axis(input, &event->caxis); break;
    case SDL_CONTROLLERDEVICEADDED: plug_in(input, event->cdevice.which); break;
    case SDL_CONTROLLERDEVICEREMOVED: unplug(input, event->cdevice.which); break;
    default: break;
    }
}

static Uint16 motor_speed(float share) { return (Uint16)(SDL_clamp(share, 0, 1) * UINT16_MAX); }

void gamepad_rumble(const Pad *pad, float heavy, float light) {
    if (!pad->present) return;
    SDL_GameControllerRumble(SDL_GameControllerFromInstanceID(pad->id), motor_speed(heavy),
                             motor_speed(light), RUMBLE_MILLISECONDS);
}

const char *gamepad_control_name(Control control, PadFamily family) {
    /* In the order of the Controls. Where a family has no name of its own, the first serves. */
    // clang-format off
    static const char *const names[CONTROL_COUNT - CONTROL_PAD_A][PAD_FAMILY_COUNT] = {
        {"A", "Cross"}, {"B", "Circle"}, {"X", "Square"}, {"Y", "Triangle"},
        {"View", "Share", "Minus"}, {"Guide", "PS", "Home"}, {"Start", "Options", "Plus"},
        {"Left stick click", "L3"}, {"Right stick click", "R3"},
        {"LB", "L1", "L"}, {"RB", "R1", "R"},
        {"D-pad up"}, {"D-pad down"}, {"D-pad left"}, {"D-pad right"},
        {"Share", "Mute", "Capture"},
        {"Paddle 1"}, {"Paddle 2"}, {"Paddle 3"}, {"Paddle 4"}, {"Touchpad"},
        {"Left stick left"}, {"Left stick right"}, {"Left stick up"}, {"Left stick down"},
        {"Right stick left"}, {"Right stick right"}, {"Right stick up"}, {"Right stick down"},
        {"LT", "L2", "ZL"}, {"RT", "R2", "ZR"}};
    // clang-format on
    const char *const *row = names[control - CONTROL_PAD_A];
    return row[family] ? row[family] : row[PAD_XBOX];
}
