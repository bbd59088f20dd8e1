/* The screens outside play, which all have one layout over a dimmed view of the level:
 *
 *     HEADING                  +- TABLE ------+
 *     ///// caption            | name   value |
 *     [ menu ]                 | name   value |
 *     [      ]                 +--------------+
 */
#pragma once

#include "ui/menu.h"

enum { PAGE_MAX_ITEMS = 10, PAGE_MAX_ROWS = 14, PAGE_VALUE_BYTES = 64 };

typedef struct {
    const char *name;
    char value[PAGE_VALUE_BYTES];
    const char *badge; /* a word of praise, or NULL */
    float share;       /* of a gauge under the row */
} PageRow;

typedef struct {
    const char *heading; /* NULL for the game's logo, over a view that is hardly dimmed */
    const char *caption;
    Ink accent;
    const char *labels[PAGE_MAX_ITEMS];
    int item_count;
    const char *table_title;
    PageRow rows[PAGE_MAX_ROWS];
    int row_count;
    const char *note; /* at the foot of the table, or NULL */
    bool is_tally;    /* its rows are large */
} Page;

PageRow *page_add_row(Page *page, const char *name, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* The result points into the page. */
Menu page_menu(const Page *page, Vec2 canvas_size);

/* The room to the right of the menu, on a page with no table. */
Box page_side(Vec2 canvas_size);

void page_draw(const Page *page, int selected, const Canvas *canvas, const Font *font);
