/* The game from launch to quit: which screen is up, and what input does there. It is handed input,
 * time and pixels, and so runs without a window too. */
#pragma once

#include "app/reload.h"
#include "app/tour.h"
#include "app/verdict.h"
#include "ui/notice.h"

typedef enum {
    SCREEN_TITLE,
    SCREEN_PLAYING,
    SCREEN_PAUSED,
    SCREEN_WATCHING, /* paused with no menu, so that an author sees what each save does */
    SCREEN_DEAD,
    SCREEN_WON,
    SCREEN_ONWARD,   /* won, with more of the campaign to come */
    SCREEN_BLOCKED,  /* its next map has errors */
    SCREEN_FINISHED, /* its last is won */
    SCREEN_COUNT
} Screen;

struct Session {
    Settings settings;
    Play play;
    Tour tour;
    Reload reload;
    Verdict verdict;
    double seconds_to_listen; /* until the next look at the author's sounds */
    Notice file_notice, verdict_notice;
    Speaker *speaker; /* needed from session_start_sound on; the caller closes the latest */
    Screen screen;
    int selected;          /* in the screen's menu */
    double screen_seconds; /* since it came up */
    Vec2 canvas_size;      /* of the last picture, in points: where the pointer finds the menu */
    bool drawn;            /* whether that picture still holds */
    bool ended;
};

/* Starts the music that suits the screen. */
void session_start_sound(Session *session, Speaker *speaker);

void session_update(Session *session, const Input *input, double seconds);
void session_draw(Session *session, Image frame);

/* Whether the picture changes even while the player does nothing. */
bool session_is_moving(const Session *session);

void session_show(Session *session, Screen screen);
void session_toggle_debug(Session *session);

/* What menus do. */
void session_restart(Session *session);
void session_resume(Session *session);
void session_quit(Session *session);
