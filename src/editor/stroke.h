/* One drag of a painting tool, from the button going down to its coming up. The brush and the fill
 * act at once; lines and rectangles are only shown until the end. No spot is touched twice in a
 * stroke, so scribbling over a cell raises it by just one step. */
#pragma once

#include "editor/toolbox.h"

typedef struct Editor Editor;

/* From the first column and row to the last, both included. */
typedef struct {
    Spot low, high;
} Span;

typedef struct {
    Job job;
    Shape shape;
    int width;
    bool hollow;   /* a rectangle is only its rim */
    Spot from, to; /* where it began, and has got to */
    Spot *spots;   /* room for every corner of the largest grid */
    int count;
    uint32_t *visits; /* for each of those, the number of the last pass to take it */
    uint32_t pass;
} Stroke;

Stroke stroke_create(Arena *arena);

/* Sets the stroke up as it would begin at `place`, which is also how the pointer is shown. */
void stroke_aim(Stroke *stroke, const Toolbox *toolbox, Vec2 place, bool opposite);

void stroke_begin(Editor *editor);
void stroke_continue(Editor *editor, Vec2 place, bool hollow);
void stroke_end(Editor *editor);

/* The blocks that make up the shape from stroke->from to stroke->to. They may overlap. */
int stroke_span_count(const Stroke *stroke);
Span stroke_span(const Stroke *stroke, int index);
