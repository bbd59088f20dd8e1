#include "app/settings/settings.h"

#include "base/names.h"
#include "platform/gamepad.h"

const Settings default_settings = {
    .bindings =
        {
            [ACTION_FORWARD] = {CONTROL_W, CONTROL_UP, [PAD_SLOT] = CONTROL_LEFT_STICK_UP},
            [ACTION_BACK] = {CONTROL_S, CONTROL_DOWN, [PAD_SLOT] = CONTROL_LEFT_STICK_DOWN},
            [ACTION_STRAFE_LEFT] = {CONTROL_A, [PAD_SLOT] = CONTROL_LEFT_STICK_LEFT},
            [ACTION_STRAFE_RIGHT] = {CONTROL_D, [PAD_SLOT] = CONTROL_LEFT_STICK_RIGHT},
            [ACTION_RUN] = {CONTROL_LEFT_SHIFT,
                            CONTROL_RIGHT_SHIFT, [PAD_SLOT] = CONTROL_PAD_LEFT_TRIGGER},
            [ACTION_FIRE] = {CONTROL_MOUSE_LEFT, CONTROL_LEFT_CTRL,
                             CONTROL_RIGHT_CTRL, [PAD_SLOT] = CONTROL_PAD_RIGHT_TRIGGER},
            [ACTION_USE] = {CONTROL_E, CONTROL_SPACE, [PAD_SLOT] = CONTROL_PAD_A},
            [ACTION_TURN_LEFT] = {CONTROL_LEFT, [PAD_SLOT] = CONTROL_RIGHT_STICK_LEFT},
            [ACTION_TURN_RIGHT] = {CONTROL_RIGHT, [PAD_SLOT] = CONTROL_RIGHT_STICK_RIGHT},
            [ACTION_LOOK_UP] = {CONTROL_PAGE_UP, [PAD_SLOT] = CONTROL_RIGHT_STICK_UP},
            [ACTION_LOOK_DOWN] = {CONTROL_PAGE_DOWN, [PAD_SLOT] = CONTROL_RIGHT_STICK_DOWN},
            [ACTION_WEAPON_1] = {CONTROL_1, [PAD_SLOT] = CONTROL_PAD_UP},
            [ACTION_WEAPON_2] = {CONTROL_2, [PAD_SLOT] = CONTROL_PAD_RIGHT},
            [ACTION_WEAPON_3] = {CONTROL_3, [PAD_SLOT] = CONTROL_PAD_DOWN},
            [ACTION_WEAPON_4] = {CONTROL_4, [PAD_SLOT] = CONTROL_PAD_LEFT},
            [ACTION_NEXT_WEAPON] = {CONTROL_WHEEL_DOWN, [PAD_SLOT] = CONTROL_PAD_RIGHT_SHOULDER},
            [ACTION_PREVIOUS_WEAPON] = {CONTROL_WHEEL_UP, [PAD_SLOT] = CONTROL_PAD_LEFT_SHOULDER},
            [ACTION_LAST_WEAPON] = {CONTROL_Q, [PAD_SLOT] = CONTROL_PAD_Y},
            [ACTION_MAP] = {CONTROL_TAB, [PAD_SLOT] = CONTROL_PAD_BACK},
            [ACTION_QUICK_SAVE] = {CONTROL_F5},
            [ACTION_QUICK_LOAD] = {CONTROL_F9},
            [ACTION_SCREENSHOT] = {CONTROL_F12, [PAD_SLOT] = CONTROL_PAD_SHARE},
            [ACTION_FRAME_TIME] = {CONTROL_F4},
            [ACTION_PAUSE] = {CONTROL_ESCAPE, [PAD_SLOT] = CONTROL_PAD_START},
            [ACTION_FULLSCREEN] = {CONTROL_F11},
            [ACTION_DEBUG_VIEW] = {CONTROL_F3},
        },
    .window_width = 1280,
    .window_height = 720,
    .field_of_view = 90,
    .mouse_sensitivity = 0.1f,
    .render_scale = FULL_PERCENT,
    .brightness = FULL_PERCENT,
    .master_volume = FULL_PERCENT,
    .effects_volume = FULL_PERCENT,
    .music_volume = FULL_PERCENT,
    .stick_sensitivity = FULL_PERCENT,
    .dead_zone = 18,
    .rumble = 70,
    .vsync = true,
    .head_bob = true,
    .shake = true,
    .flashes = true,
};

static bool any_of(const Control bound[BINDING_SLOTS], const bool states[CONTROL_COUNT]) {
    for (int slot = 0; slot < BINDING_SLOTS; slot++)
        if (states[bound[slot]]) return true;
    return false;
}

bool action_pressed(const Settings *settings, const Input *input, Action action) {
    return any_of(settings->bindings[action], input->events.pressed);
}

Action action_of_control(const Settings *settings, Control control, Action except) {
    for (Action action = 0; action < ACTION_COUNT && control != CONTROL_NONE; action++)
        for (int slot = 0; slot < BINDING_SLOTS && action != except; slot++)
            if (settings->bindings[action][slot] == control) return action;
    return ACTION_COUNT;
}

bool binding_is_fixed(Control control) {
    return control == CONTROL_ESCAPE || control == CONTROL_PAD_START;
}

void binding_set(Settings *settings, Action action, int slot, Control control) {
    for (Action other = 0; other < ACTION_COUNT; other++)
        for (int index = 0; index < BINDING_SLOTS; index++)
            if (settings->bindings[other][index] == control)
                settings->bindings[other][index] = CONTROL_NONE;
    settings->bindings[action][slot] = control;
}

const char *binding_name(const Settings *settings, Control control) {
    return control_is_on_pad(control) ? gamepad_control_name(control, settings->pad.family)
                                      : control_name(control);
}

const char *action_hint(const Settings *settings, Action action) {
    const Control *bound = settings->bindings[action];
    if (settings->pad.in_hand && bound[PAD_SLOT]) return binding_name(settings, bound[PAD_SLOT]);
    for (int slot = 0; slot < BINDING_SLOTS; slot++)
        if (bound[slot]) return binding_name(settings, bound[slot]);
    return "(not bound)";
}

const char *action_hint_for_word(const Settings *settings, const char *word) {
    int action = names_find(NAMES_OF(action_names), word);
    return action < 0 ? NULL : action_hint(settings, (Action)action);
}
