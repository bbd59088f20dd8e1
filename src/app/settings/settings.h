/* What a player may choose. The rest of the game reads these afresh each frame, so a change
 * applies at once. */
#pragma once

#include "platform/input.h"
#include "stock/actions.h"

/* An action's first slots are for the keyboard and mouse, and its last is for the controller. */
enum { CONTROLS_PER_ACTION = 3, PAD_SLOT = CONTROLS_PER_ACTION, BINDING_SLOTS };

enum { WINDOW_MODE_WINDOWED, WINDOW_MODE_FULLSCREEN };
enum { FRAME_CAP_DISPLAY = 0 };
#define FULL_PERCENT 100.0f

/* settings_table.h has the range of each. */
typedef struct {
    Control bindings[ACTION_COUNT][BINDING_SLOTS];
    int window_mode, window_width, window_height;
    int frame_cap;           /* frames a second */
    float field_of_view;     /* degrees across a 16:9 picture */
    float mouse_sensitivity; /* degrees for each count */
    /* In percent: */
    float render_scale, brightness;
    float master_volume, effects_volume, music_volume;
    float stick_sensitivity, dead_zone, rumble;
    bool vsync, invert_mouse, invert_stick, always_run;
    bool head_bob, shake, flashes, frame_time;
    PadLook pad; /* not chosen or stored, but noted each frame, for hints */
} Settings;

extern const Settings default_settings;

/* Whether any control that is bound to the action went down this frame. */
bool action_pressed(const Settings *settings, const Input *input, Action action);

/* The first action besides `except` that has the control, or ACTION_COUNT. */
Action action_of_control(const Settings *settings, Control control, Action except);

/* Esc and Start always pause, so that there is always a way to the menus. */
bool binding_is_fixed(Control control);

/* Takes the control from every action that has it, and puts it in the slot. */
void binding_set(Settings *settings, Action action, int slot, Control control);

/* As printed on the player's keyboard or controller. It lasts until the next call. */
const char *binding_name(const Settings *settings, Control control);

/* What to press for the action, on the device that was used last: "E". It lasts until the next
 * call. */
const char *action_hint(const Settings *settings, Action action);

/* The same by the action's word, as in "Press {use}". NULL if no action has that word. */
const char *action_hint_for_word(const Settings *settings, const char *word);
