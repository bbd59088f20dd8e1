/* What each screen outside play says, and what its menu offers. A new screen is a row in the table.
 */
#pragma once

#include "app/session.h"
#include "ui/page.h"

typedef void Choice(Session *session);

typedef struct {
    const char *label;
    Choice *choice;
} MenuItem;

typedef struct {
    const char *heading; /* NULL for the logo */
    const char *caption; /* NULL for the level's name */
    Ink accent;
    MenuItem items[PAGE_MAX_ITEMS];
    Choice *back; /* what Esc does, if anything */
    void (*add_table)(Page *page, const Session *session);
} ScreenType;

extern const ScreenType screen_types[SCREEN_COUNT];

/* For the screen that is up. */
Page screen_page(const Session *session);
