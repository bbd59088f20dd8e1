#include "app/settings.h"

#include "base/names.h"

const ActionName action_names[ACTION_COUNT] = {
    [ACTION_FORWARD] = {"forward", "Forward"},
    [ACTION_BACK] = {"back", "Back"},
    [ACTION_STRAFE_LEFT] = {"left", "Step left"},
    [ACTION_STRAFE_RIGHT] = {"right", "Step right"},
    [ACTION_RUN] = {"run", "Run"},
    [ACTION_FIRE] = {"fire", "Fire"},
    [ACTION_USE] = {"use", "Use"},
    [ACTION_TURN_LEFT] = {"turn_left", "Turn left"},
    [ACTION_TURN_RIGHT] = {"turn_right", "Turn right"},
    [ACTION_LOOK_UP] = {"look_up", "Look up"},
    [ACTION_LOOK_DOWN] = {"look_down", "Look down"},
    [ACTION_WEAPON_1] = {"weapon_1", "Weapon 1"},
    [ACTION_WEAPON_2] = {"weapon_2", "Weapon 2"},
    [ACTION_WEAPON_3] = {"weapon_3", "Weapon 3"},
    [ACTION_WEAPON_4] = {"weapon_4", "Weapon 4"},
    [ACTION_NEXT_WEAPON] = {"next_weapon", "Next weapon"},
    [ACTION_PREVIOUS_WEAPON] = {"previous_weapon", "Previous weapon"},
    [ACTION_LAST_WEAPON] = {"last_weapon", "Last weapon"},
    [ACTION_MAP] = {"map", "Map"},
    [ACTION_PAUSE] = {"pause", "Pause"},
    [ACTION_QUICK_SAVE] = {"quick_save", "Quick save"},
    [ACTION_QUICK_LOAD] = {"quick_load", "Quick load"},
    [ACTION_SCREENSHOT] = {"screenshot", "Screenshot"},
    [ACTION_FULLSCREEN] = {"fullscreen", "Full screen"},
    [ACTION_FRAME_TIME] = {"frame_time", "Frame time"},
    [ACTION_DEBUG_VIEW] = {"debug_view", "Debug view"},
};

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
            [ACTION_MAP] = {CONTROL_TAB},
            [ACTION_QUICK_SAVE] = {CONTROL_F5},
            [ACTION_QUICK_LOAD] = {CONTROL_F9},
            [ACTION_SCREENSHOT] = {CONTROL_F12},
            [ACTION_FRAME_TIME] = {CONTROL_F4},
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

const char *action_hint(const Settings *settings, Action action) {
    for (int slot = 0; slot < CONTROLS_PER_ACTION; slot++)
        if (settings->bindings[action][slot]) return control_name(settings->bindings[action][slot]);
    return "(not bound)";
}

const char *action_hint_for_word(const Settings *settings, const char *word) {
    int action = names_find(NAMES_OF(action_names), word);
    return action < 0 ? NULL : action_hint(settings, (Action)action);
}
