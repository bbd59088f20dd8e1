/* A session in a real window, with real time and sound. */
#pragma once

#include "app/session.h"
#include "platform/window.h"

typedef struct {
    Session *session; /* borrowed */
    Window *window;
    Input input;
    double frame_time; /* by the clock, when the latest frame began */
    double due_time;   /* when the next one should */
    bool mouse_captured;
} App;

/* Opens the window and shows the first frame. If it cannot, it says why and returns false. */
bool app_open(App *app, Session *session, int width, int height, bool fullscreen);

/* One turn of the loop: input, ticks, picture, sound. False once the session has ended. */
bool app_frame(App *app);

/* Sleeps until the next frame is due. A host with a loop of its own leaves this out. */
void app_rest(App *app);

void app_close(App *app);
