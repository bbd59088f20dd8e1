/* The window, and the way from a drawn frame to the screen.
 *
 * With a graphics card, frames are drawn in memory and sent to it in one copy, in step with the
 * display. Without one they are drawn straight into the window's own pixels. */
#pragma once

#include "base/image.h"

#include <stdbool.h>

typedef struct Window Window;

typedef struct {
    const char *title;
    int width, height; /* a high-DPI display may give it more pixels than this */
    int longest_side;  /* of a frame */
    bool fullscreen;
    bool fit; /* to the display, and to the least size that can be used */
} WindowOptions;

/* Returns NULL, or the reason why it could not. */
const char *window_open(WindowOptions options, Window **result);
void window_close(Window *window);

/* Pixels to draw in, as many as the window has now, until window_present. Their top bytes are
 * ignored. The image is empty while there is nowhere to show it. */
Image window_frame(Window *window);
void window_present(Window *window);

/* How long the loop should let each frame last, by sleeping if presenting has not waited. */
double window_frame_seconds(const Window *window);

/* Whether presenting waits for the display. Without a graphics card it never does. */
void window_set_vsync(Window *window, bool vsync);

/* Full screen is a window with no border, at the desktop's own resolution. */
bool window_is_fullscreen(const Window *window);
void window_toggle_fullscreen(Window *window);

/* As in WindowOptions. While it is full screen, maximized or minimized, they are left alone. */
void window_measure(const Window *window, int *width, int *height);

/* Any text will do: control characters become spaces. */
void window_set_title(Window *window, const char *title);

/* A captured mouse is hidden, and can move without end. */
void window_capture_mouse(bool captured);
void window_show_pointer(bool shown);
