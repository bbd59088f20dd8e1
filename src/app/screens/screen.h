/* A screen outside play is a ScreenType, drawn over a view of the level. It is a page, which is a
 * short menu beside a table (ui/page.h), or a list (ui/list.h). Any hook may be NULL. */
#pragma once

#include "app/session.h"
#include "ui/page.h"

typedef struct {
    const char *label;
    Choice *choice;
    bool (*is_offered)(const Session *session); /* NULL for always */
} MenuItem;

typedef struct {
    const char *heading; /* NULL for the logo */
    const char *caption; /* NULL on a page for the level's name */
    Ink accent;
    bool is_opaque;        /* its `draw` writes every pixel, so no view is drawn */
    double moving_seconds; /* for which its picture changes by itself */
    Choice *enter;         /* as it comes up, but not on the way back to it */
    Choice *back;          /* NULL to return to the screen that opened it */

    /* A page. */
    MenuItem items[PAGE_MAX_ITEMS];
    void (*add_table)(Page *page, const Session *session);

    /* A list: its rows, what is done to one, and a panel on the chosen one. */
    void (*describe)(const Session *session, List *list);
    void (*act)(Session *session, ListEvent event);
    void (*prepare_side)(Session *session, int id); /* in every update */
    void (*draw_side)(const Session *session, const Canvas *canvas, Box box, int id);

    /* Comes first each frame. True keeps the input from the page or list. */
    bool (*update)(Session *session, const Input *input, double seconds);
    /* Comes last. */
    void (*draw)(const Session *session, const Canvas *canvas);
} ScreenType;

extern const ScreenType screen_title, screen_paused, screen_dead, screen_won, screen_onward,
    screen_blocked, screen_finished;
extern const ScreenType screen_act, screen_ending;
extern const ScreenType screen_skill, screen_levels, screen_arenas, screen_custom, screen_refused;
extern const ScreenType screen_options, screen_bindings;
extern const ScreenType screen_save, screen_load;
extern const ScreenType screen_lessons, screen_lab;

extern const ScreenType *const screen_types[SCREEN_COUNT];

/* Items that several menus have. */
void screen_open_options(Session *session);
void screen_open_load(Session *session);

/* Leads to tour_begin. The path must last as long as the shelf. */
void screen_choose_skill(Session *session, const char *path, int index);

/* Before a session begins: puts it on this lab, which it takes over, or with a zeroed one on the
 * list of lessons. The way back leads to the title. */
void screen_begin_lessons(Session *session, Lab lab);

/* For the screen that is up. */
void screen_update(Session *session, const Input *input, double seconds);
void screen_draw(const Session *session, const Canvas *canvas);
