/* Rays give columns, but a frame is stored by rows, and neighbouring columns nearly always show the
 * same surfaces. So the spans of a strip's columns are gathered into swaths:
 *
 *     c c c c c c c c      Each swath is one unbroken surface. Its depth and light are worked out
 *     w w w c c c c c      only down its first and last column and blended between them, and its
 *     w w w w w w p p      pixels are written row by row. Its outline is exact: every column keeps
 *     w w w w g g p p      its own top and bottom.
 *     g g g g g g g g
 */
#pragma once

#include "render/trace.h"

enum { STRIP_WIDTH = 16 }; /* one cache line of pixels. A lane is a column within the strip. */

typedef struct {
    int32_t tops[STRIP_WIDTH], bottoms[STRIP_WIDTH]; /* both 0 in the lanes that it leaves out */
    const Span *spans[STRIP_WIDTH];
    int first, last;           /* lanes */
    int top, bottom;           /* the rows that any lane has */
    int core_top, core_bottom; /* the rows that all of its lanes have */
} Swath;

enum { SWATHS_OPEN_MAX = 64 }; /* a column with more spans paints the rest one by one */

typedef void SwathPainter(void *context, const Swath *swath);

/* Gathers columns from left to right, and hands each swath to the painter once it is complete. */
typedef struct {
    SwathPainter *paint;
    void *context;
    Swath swaths[2 * SWATHS_OPEN_MAX];
    Swath *unused[2 * SWATHS_OPEN_MAX];
    Swath *open[SWATHS_OPEN_MAX]; /* those that reach the last column, from the top */
    int unused_count, open_count;
} Gatherer;

void gatherer_start(Gatherer *gatherer, SwathPainter *paint, void *context);

/* The trace must last until gatherer_finish. */
void gatherer_add(Gatherer *gatherer, int lane, Trace trace);
void gatherer_finish(Gatherer *gatherer);
