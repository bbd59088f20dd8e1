/* A screen that is one scrolling list. It is immediate: the caller adds the rows afresh for each
 * update and each picture, and all that lasts is a ListCursor.
 *
 *     HEADING ///// caption
 *       A HEADING ROW                   +- side ---+
 *     [ label             value ] |     |          |
 *     [ label      ---o-- value ] |     +----------+
 *     [ BACK ]  help for the chosen row
 */
#pragma once

#include "ui/menu.h"

enum { LIST_MOST_ROWS = 512, LIST_TEXT_BYTES = 96 };

typedef enum {
    ROW_HEADING,
    ROW_BUTTON, /* is picked */
    ROW_CHOICE, /* steps either way; picking it steps forward */
    ROW_SLIDER, /* steps, and is dragged */
    ROW_CELLS   /* its value is several, parted by tabs; one of them is picked */
} RowKind;

typedef struct {
    RowKind kind;
    int id; /* the caller's own */
    char label[LIST_TEXT_BYTES], value[LIST_TEXT_BYTES];
    const char *help; /* borrowed; may be NULL */
    float share;      /* of a slider, from 0 to 1 */
    Ink ink;          /* of the value; 0 for the usual */
    bool disabled;    /* it can be chosen, for its help, and cleared, but nothing else */
} ListRow;

typedef struct {
    const char *heading, *caption; /* the caption may be NULL */
    Ink accent;
    bool has_side;
} ListFrame;

typedef struct {
    ListFrame frame;
    int count;
    ListRow rows[LIST_MOST_ROWS + 1]; /* the last takes those that there is no room for */
} List;

/* A zeroed one is at the top. */
typedef struct {
    int row, column;
    int top; /* the first row in sight */
    enum { GRIP_NONE, GRIP_SLIDER, GRIP_BAR } grip;
} ListCursor;

/* From LIST_PICK on, they are done to a row. */
typedef enum {
    LIST_NOTHING,
    LIST_SCROLL,
    LIST_MOVE,
    LIST_BACK,
    LIST_PICK,
    LIST_STEP,
    LIST_SLIDE,
    LIST_CLEAR
} ListDeed;

typedef struct {
    ListDeed deed;
    int id, column;
    int step;    /* -1 or 1 */
    float share; /* to which it is slid */
} ListEvent;

void list_begin(List *list, ListFrame frame);
void list_add_heading(List *list, const char *label);

/* The format gives the value. Set whatever else it needs in the row that is returned. */
ListRow *list_add(List *list, RowKind kind, int id, const char *label, const char *format, ...)
    __attribute__((format(printf, 5, 6)));

ListEvent list_update(const List *list, MenuInput input, Vec2 canvas_size, ListCursor *cursor);

/* NULL if there are only headings. */
const ListRow *list_chosen(const List *list, ListCursor cursor);

/* The inside of the side panel, which list_draw leaves empty. */
Box list_side(Vec2 canvas_size);

void list_draw(const List *list, ListCursor cursor, const Canvas *canvas, const Font *font);
