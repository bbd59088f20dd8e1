#include "app/settings.h"

const Settings default_settings = {
    .bindings =
        {
            [ACTION_FORWARD] = {CONTROL_W, CONTROL_UP},
            [ACTION_BACK] = {CONTROL_S, CONTROL_DOWN},
            [ACTION_STRAFE_LEFT] = {CONTROL_A},
            [ACTION_STRAFE_RIGHT] = {CONTROL_D},
            [ACTION_RUN] = {CONTROL_LEFT_SHIFT, CONTROL_RIGHT_SHIFT},
            [ACTION_FIRE] = {CONTROL_MOUSE_LEFT, CONTROL_LEFT_CTRL, CONTROL_RIGHT_CTRL},
            [ACTION_USE] = {CONTROL_E, CONTROL_SPACE},
            [ACTION_TURN_LEFT] = {CONTROL_LEFT},
            [ACTION_TURN_RIGHT] = {CONTROL_RIGHT},
            [ACTION_LOOK_UP] = {CONTROL_PAGE_UP},
            [ACTION_LOOK_DOWN] = {CONTROL_PAGE_DOWN},
            [ACTION_WEAPON_1] = {CONTROL_1},
            [ACTION_WEAPON_2] = {CONTROL_2},
            [ACTION_WEAPON_3] = {CONTROL_3},
            [ACTION_WEAPON_4] = {CONTROL_4},
            [ACTION_NEXT_WEAPON] = {CONTROL_WHEEL_DOWN},
            [ACTION_PREVIOUS_WEAPON] = {CONTROL_WHEEL_UP},
            [ACTION_LAST_WEAPON] = {CONTROL_Q},
            [ACTION_PAUSE] = {CONTROL_ESCAPE},
            [ACTION_FULLSCREEN] = {CONTROL_F11},
            [ACTION_DEBUG_VIEW] = {CONTROL_F3},
        },
    .field_of_view = 90,
    .mouse_sensitivity = 0.1f,
    .head_bob = true,
    .shake = true,
    .flashes = true,
};

static bool any_of(const Control bound[CONTROLS_PER_ACTION], const bool states[CONTROL_COUNT]) {
    for (int slot = 0; slot < CONTROLS_PER_ACTION; slot++)
        if (states[bound[slot]]) return true;
    return false;
}

bool action_pressed(const Settings *settings, const Input *input, Action action) {
    return any_of(settings->bindings[action], input->events.pressed);
}

bool action_held(const Settings *settings, const Input *input, Action action) {
    return any_of(settings->bindings[action], input->held);
}
