/* What the player has asked for that no tick has carried out yet.
 *
 * Frames and ticks come at different rates. Each frame adds its input here, and each tick takes a
 * Command out, so a tap between two ticks still counts and no movement of the mouse is lost. The
 * picture adds the waiting turn to the player's own: the view answers on the very next frame.
 * A zeroed Intent asks for nothing. */
#pragma once

#include "app/settings/settings.h"
#include "sim/command.h"
#include "sim/player.h"

typedef struct {
    Command waiting; /* its buttons are those pressed since the last tick */
    uint8_t held;    /* Buttons */
    Lean lean;
} Intent;

/* `seconds` is how long the frame has lasted. */
void intent_gather(Intent *intent, const Settings *settings, const Input *input,
                   const Player *player, float seconds);

/* Whether it asks to move, fire or use. Looking round is not that, nor is always running. */
bool intent_is_to_act(const Intent *intent);

Command intent_take(Intent *intent);
