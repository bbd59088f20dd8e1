/* All that a player can do in one tick. Keyboards, scripts and recordings each boil down to this,
 * and the simulation sees nothing else of the outside. */
#pragma once

#include "world/pace.h"

#include <stdbool.h>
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

/* How a stick asks to move, in hundredths of the running speed: forward, and to the right. Whole
 * numbers go into a recording exactly, and a steady thumb makes one line of it. */
enum { LEAN_FULL = 100 };
typedef struct {
    int8_t ahead, aside;
} Lean;

static inline bool lean_is_pushed(Lean lean) { return lean.ahead != 0 || lean.aside != 0; }

typedef struct {
    uint8_t buttons;  /* the Buttons that are held */
    uint8_t weapon;   /* the number to switch to, or 0 */
    Lean lean;        /* of the stick that moves */
    float turn, look; /* degrees to the right, and upward */
} Command;
