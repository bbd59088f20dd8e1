/* A column of choices, worked by keys or a pointer. It is immediate: the caller describes the
 * items every frame, and all that lasts between frames is which one is chosen. */
#pragma once

#include "ui/font.h"

/* What the player did this frame, whatever the device. */
typedef struct {
    int step, side; /* down and right are positive; they repeat while a key is held */
    int scroll;     /* notches of the wheel, down the list */
    bool confirm, back, clear;
    Vec2 pointer;                        /* in points */
    bool pointer_moved, click, dragging; /* the last lasts while the button is down */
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

void menu_draw_button(const Canvas *canvas, const Font *font, Box box, const char *label, bool lit);
void menu_draw(Menu menu, int selected, const Canvas *canvas, const Font *font);
