/* Game controllers. Any number may be plugged in at any time; the one that was touched last is
 * the one that plays. Its buttons, and each way that a stick or trigger moves, are Controls. */
#pragma once

#include "platform/input.h"

union SDL_Event;

/* From now on, input_poll reports controllers. If there can be none, it just never does. */
void gamepad_start(void);
void gamepad_stop(void);

/* For input_poll, which passes on every event that is not its own. */
void gamepad_read_event(Input *input, const union SDL_Event *event);

/* Also for input_poll: the system repeats a held key, but not a held button. */
void gamepad_repeat(Input *input);

/* Sets the two motors, each from 0 to 1. They stop by themselves in a moment, so that a stalled
 * game does not leave them running. */
void gamepad_rumble(const Pad *pad, float heavy, float light);

/* As printed on a controller of that family. */
const char *gamepad_control_name(Control control, PadFamily family);
