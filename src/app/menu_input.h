/* Menus answer to fixed controls, so that no choice of bindings can lock a player out of them. */
#pragma once

#include "app/settings/settings.h"
#include "ui/menu.h"

typedef enum {
    MENU_UP,
    MENU_DOWN,
    MENU_LEFT,
    MENU_RIGHT,
    MENU_CONFIRM,
    MENU_BACK,
    MENU_CLEAR,
    MENU_KEY_COUNT
} MenuKey;

MenuInput menu_input_of(const Input *input, Vec2 canvas_size);

/* The same input, less every press that means something in a menu. */
Input menu_input_remainder(Input input);

/* What to press, on the device that was used last. It lasts until the next call. */
const char *menu_prompt(const Settings *settings, MenuKey key);
