/* A session in a real window, with real time and sound. */
#pragma once

#include "app/rig.h"
#include "app/session.h"

typedef struct {
    Session *session; /* borrowed */
    Rig rig;
    Input input;
    bool mouse_captured;
} App;

/* Opens the window as the session's settings say, and shows the first frame. If it cannot, it says
 * why and returns false. Unless its size is to be `exact`, it is no larger than the display. */
bool app_open(App *app, Session *session, bool exact);

/* One turn of the loop: input, ticks, picture, sound. False once the session has ended. */
bool app_frame(App *app);

/* Sleeps until the next frame is due. A host with a loop of its own leaves this out. */
void app_rest(App *app);

void app_close(App *app);
