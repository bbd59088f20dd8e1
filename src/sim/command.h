/* All that a player can do in one tick. Keyboards, scripts and recordings each boil down to this,
 * and the simulation sees nothing else of the outside. */
#pragma once

#include "world/pace.h"

#include <stdint.h>

typedef enum {
    BUTTON_FORWARD = 1 << 0,
    BUTTON_BACK = 1 << 1,
    BUTTON_LEFT = 1 << 2,
    BUTTON_RIGHT = 1 << 3,
    BUTTON_RUN = 1 << 4,
    BUTTON_FIRE = 1 << 5,
    BUTTON_USE = 1 << 6,
} Button;
enum { BUTTON_COUNT = 7 };

typedef struct {
    uint8_t buttons;  /* the Buttons that are held */
    uint8_t weapon;   /* the number to switch to, or 0 */
    float turn, look; /* degrees to the right, and upward */
} Command;
