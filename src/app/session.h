/* The game from launch to quit: which screen is up, and what input does there. It is handed input,
 * time and pixels, and so runs without a window too. */
#pragma once

#include "app/demo.h"
#include "app/reload/reload.h"
#include "app/reload/verdict.h"
#include "app/shelf.h"
#include "app/store/progress.h"
#include "app/store/saves.h"
#include "app/tour.h"
#include "lab/lab.h"
#include "ui/dialog.h"
#include "ui/list.h"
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
    SCREEN_ACT,      /* the card before an act's first level */
    SCREEN_ENDING,
    SCREEN_SKILL,
    SCREEN_LEVELS,
    SCREEN_ARENAS,
    SCREEN_CUSTOM,
    SCREEN_REFUSED, /* what was picked or dropped has errors */
    SCREEN_OPTIONS,
    SCREEN_BINDINGS,
    SCREEN_SAVE,
    SCREEN_LOAD,
    SCREEN_LESSONS,
    SCREEN_LAB,
    SCREEN_COUNT
} Screen;

enum { SESSION_MOST_VISITS = 4 };

/* A screen that waits under another, as it was left. */
typedef struct {
    Screen screen;
    ListCursor cursor;
} Visit;

/* A slot of an action that waits for the player to press its new control. */
typedef struct {
    Action action;
    int slot;
    float seconds_left;
} Rebinding;

typedef void Choice(Session *session);

struct Session {
    Settings settings;
    Store *store; /* borrowed */
    Play play;
    Tour tour;
    const char *home;    /* see home.h */
    GameOptions options; /* for a new game */
    Campaign campaign;   /* the tour's, unless that is the caller's */
    Demo demo;
    Shelf shelf;
    Lab lab; /* the lesson that was looked at last, if any */
    Progress progress;
    LevelKey key; /* these two are of the level that has just ended */
    Feats feats;
    Saves saves;
    Reload reload;
    Verdict verdict;
    double seconds_to_listen; /* until the next look at the author's sounds */
    Notice file_notice, verdict_notice, refusal;
    Speaker *speaker; /* needed from session_start_sound on; the caller closes the latest */
    Screen screen;
    ListCursor cursor; /* in the screen's menu or list */
    Visit trail[SESSION_MOST_VISITS];
    int trail_length;
    Question question; /* over the screen, until it is answered */
    Choice *if_yes;
    char dropped_path[INPUT_PATH_BYTES]; /* which may be waiting for that answer */
    Toast toast;
    Rebinding rebinding;
    double screen_seconds; /* since it came up */
    Vec2 canvas_size;      /* of the last picture, in points: where the pointer finds the menu */
    bool drawn;            /* whether that picture still holds */
    bool ended;
};

/* Before the first frame, and after the last. */
void session_begin(Session *session);
void session_end(Session *session);

/* Starts the music that suits the screen. */
void session_start_sound(Session *session, Speaker *speaker);

void session_update(Session *session, const Input *input, double seconds);
void session_draw(Session *session, Image frame);

/* Whether the picture changes even while the player does nothing. */
bool session_is_moving(const Session *session);

/* Showing a screen forgets the way back. Opening one lays it over this one, to which Back returns.
 */
void session_show(Session *session, Screen screen);
void session_open(Session *session, Screen screen);
void session_back(Session *session);

/* Whether the title is up, or under the screen that is: no game is then being played. */
bool session_is_at_title(const Session *session);

/* Asks over any screen, whose cursor stays put. `yes` labels the button that leads to `if_yes`. */
void session_ask(Session *session, const char *yes, Choice *if_yes, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

/* Does what ends the game in hand, but asks first if much play would be lost. */
void session_give_up(Session *session, const char *label, Choice *choice);

/* Says a line over any screen, for as long as it takes to read. */
void session_tell(Session *session, Ink ink, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* For the window: the screen and the level. */
void session_name(const Session *session, char *name, size_t size);

/* Unlocks a level of the tour's campaign, unless a script or a god is playing. */
void session_note_reached(Session *session, int index);

/* Counts the game in hand toward the bests if it is a fair run in an arena, however it is ending.
 */
Feats session_note_run(Session *session);

void session_toggle_debug(Session *session);

/* What menus do. */
void session_restart(Session *session);
void session_resume(Session *session);
void session_leave(Session *session); /* for the title */
void session_quit(Session *session);
