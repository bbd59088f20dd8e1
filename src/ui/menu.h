/* A column of choices, worked by keys or a pointer. It is immediate: the caller describes the
 * items every frame, and all that lasts between frames is which one is chosen. */
#pragma once

#include "ui/font.h"

/* What the player did this frame, whatever the device. */
typedef struct {
    int step; /* down is positive */
    bool confirm, back;
    Vec2 pointer; /* in points */
    bool pointer_moved, click;
} MenuInput;

typedef struct {
    Vec2 corner; /* the top left */
    const char *const *labels;
    int count;
} Menu;

enum { MENU_NOTHING = -1 };

Box menu_item_box(Menu menu, int index);

/* Moves the selection, and returns the item that was picked, or MENU_NOTHING. */
int menu_update(Menu menu, MenuInput input, int *selected);

void menu_draw(Menu menu, int selected, const Canvas *canvas, const Font *font);
