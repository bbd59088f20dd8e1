/* The game from launch to quit: which screen is up, and what input does there. It is handed input,
 * time and pixels, and so runs without a window too. */
#pragma once

#include "app/play.h"

typedef enum {
    SCREEN_TITLE,
    SCREEN_PLAYING,
    SCREEN_PAUSED,
    SCREEN_DEAD,
    SCREEN_WON,
    SCREEN_COUNT
} Screen;

typedef struct {
    Settings settings;
    Play play;
    Speaker *speaker; /* borrowed; needed from session_start_sound on */
    Screen screen;
    int selected;          /* in the screen's menu */
    double screen_seconds; /* since it came up */
    Vec2 canvas_size;      /* of the last picture, in points: where the pointer finds the menu */
    bool drawn;            /* whether that picture still holds */
    bool ended;
} Session;

/* Starts the music that suits the screen. */
void session_start_sound(Session *session, Speaker *speaker);

void session_update(Session *session, const Input *input, double seconds);
void session_draw(Session *session, Image frame);

/* Whether the picture changes even while the player does nothing. */
bool session_is_moving(const Session *session);

void session_toggle_debug(Session *session);

/* What menus do. */
void session_restart(Session *session);
void session_resume(Session *session);
void session_quit(Session *session);
