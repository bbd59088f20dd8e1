/* The `rays` lesson's diagrams of one ray on its way: from above, and from the side. */
#pragma once

#include "lab/easel.h"
#include "lab/sheet.h"

#define INK_HORIZONTAL INK_GREEN /* where a ray crosses a grid line of that kind */
#define INK_VERTICAL INK_DANGER

typedef struct {
    const Easel *easel;
    Vec2 ray;
    Sighting end;
    int looks;     /* taken so far */
    bool is_whole; /* it has got to its end */
} Feeler;

/* The grid walk, after some steps. */
Walk feeler_walk(const Feeler *feeler, int steps);

/* How far it has come. */
float feeler_t(const Feeler *feeler);

void feeler_draw_above(const Feeler *feeler, const Sketch *top);
void feeler_draw_side(const Feeler *feeler, const Sheet *sheet, Box box);
