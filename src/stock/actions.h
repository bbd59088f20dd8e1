/* What a player can bind a key or a button to. A map's texts name these too, in braces. */
#pragma once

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
    ACTION_MAP,
    ACTION_PAUSE,
    ACTION_QUICK_SAVE,
    ACTION_QUICK_LOAD,
    ACTION_SCREENSHOT,
    ACTION_FULLSCREEN,
    ACTION_FRAME_TIME,
    ACTION_DEBUG_VIEW,
    ACTION_COUNT
} Action;

typedef struct {
    const char *word;  /* in files and hints: "quick_save" */
    const char *label; /* on the screen: "Quick save" */
} ActionName;

extern const ActionName action_names[ACTION_COUNT];
