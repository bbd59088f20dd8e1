/* What a player may choose. The rest of the game reads these afresh each frame, so a change
 * applies at once. */
#pragma once

#include "platform/input.h"

typedef enum {
    ACTION_FORWARD,
    ACTION_BACK,
    ACTION_STRAFE_LEFT,
    ACTION_STRAFE_RIGHT,
    ACTION_RUN,
    ACTION_FIRE,
    ACTION_USE,
    ACTION_TURN_LEFT,
    ACTION_TURN_RIGHT,
    ACTION_LOOK_UP,
    ACTION_LOOK_DOWN,
    ACTION_WEAPON_1,
    ACTION_WEAPON_2,
    ACTION_WEAPON_3,
    ACTION_WEAPON_4,
    ACTION_NEXT_WEAPON,
    ACTION_PREVIOUS_WEAPON,
    ACTION_LAST_WEAPON,
    ACTION_PAUSE,
    ACTION_FULLSCREEN,
    ACTION_DEBUG_VIEW,
    ACTION_COUNT
} Action;

enum { CONTROLS_PER_ACTION = 3 };

typedef struct {
    Control bindings[ACTION_COUNT][CONTROLS_PER_ACTION];
    float field_of_view;     /* degrees across a 16:9 picture */
    float mouse_sensitivity; /* degrees for each count */
    bool head_bob, shake, flashes;
} Settings;

extern const Settings default_settings;

/* Whether any control that is bound to the action went down this frame. */
bool action_pressed(const Settings *settings, const Input *input, Action action);
bool action_held(const Settings *settings, const Input *input, Action action);
