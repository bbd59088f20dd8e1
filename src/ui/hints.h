/* Hints: a level's own messages, shown like subtitles. Two show at a time, each for as long as it
 * takes to read, and the rest wait their turn. Zeroed Hints are ready, and empty.
 *
 * An action's word in braces, as in "Press {use}", is drawn as a key cap. Any other braces are
 * plain text. */
#pragma once

#include "ui/font.h"

enum { HINTS_KEPT = 16, HINTS_SHOWN = 2, HINT_BYTES = 512 };

/* Says what is bound to an action, such as "E" for "use", or NULL if there is no such action. */
typedef struct {
    const char *(*name)(const void *context, const char *action);
    const void *context;
} KeyNamer;

typedef struct {
    char text[HINT_BYTES];
    Ink ink;
    int age, lifetime; /* in ticks */
} Hint;

typedef struct {
    Hint queue[HINTS_KEPT]; /* the oldest first */
    int count;
} Hints;

/* Copies as much of the text as there is room for. One that is here already only lasts longer, and
 * a full queue loses its oldest. */
void hints_add(Hints *hints, const char *text, Ink ink);
void hints_tick(Hints *hints);

/* What hints are written with. */
typedef struct {
    const Canvas *canvas;
    const Font *font;
    KeyNamer namer; /* zeroed, it knows no action */
} HintPen;

void hints_draw(const Hints *hints, HintPen pen);

/* A text on a panel, centred across the canvas above `bottom`, on as many lines as it needs.
 * Returns the panel's top. */
float hints_draw_text(HintPen pen, const char *text, float size, Ink ink, float bottom);
