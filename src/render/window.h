/* The rows of a column that nothing has covered yet, and the lists of what covers the rest.
 * What closes the window from above is listed from the front of the arrays, and what closes it from
 * below from their back, so that both end up in order from the top. Only trace.c uses this. */
#pragma once

#include "render/trace.h"

#include <string.h>

typedef struct {
    int top, bottom;
    Slice *first_slice, *upper_slice, *lower_slice, *end_slice;
    Span *first_span, *upper_span, *lower_span, *end_span;
} Window;

static inline Window window_open(int height, Slice *slices, Span *spans) {
    return (Window){0,     height, slices,         slices,        slices + height, slices + height,
                    spans, spans,  spans + height, spans + height};
}

static inline bool window_is_shut(const Window *window) { return window->top >= window->bottom; }

/* The first row whose centre is below y, kept within the window. */
static inline int window_row(const Window *window, float y) {
    return (int)clamp_float(y + 0.5f, (float)window->top, (float)window->bottom);
}

/* Covers the rows down to `row`, and returns their span to be filled in. There must be some. */
static inline Span *window_cover_above(Window *window, int row, float nearness,
                                       float nearness_step) {
    *window->upper_slice++ = (Slice){window->top, row, nearness, nearness_step};
    Span *span = window->upper_span++;
    span->top = window->top;
    span->bottom = window->top = row;
    return span;
}

/* Covers the rows up to `row` by making the last span from below longer. */
static inline void window_extend_below(Window *window, int row, float nearness,
                                       float nearness_step) {
    *--window->lower_slice = (Slice){row, window->bottom, nearness, nearness_step};
    window->lower_span->top = window->bottom = row;
}

/* Starts a span from below, with no rows yet. */
static inline Span *window_begin_below(Window *window) {
    (--window->lower_span)->bottom = window->bottom;
    return window->lower_span;
}

/* Moves the few upper entries along to meet the lower ones. */
static inline Trace window_close(const Window *window) {
    ptrdiff_t upper_slices = window->upper_slice - window->first_slice;
    ptrdiff_t upper_spans = window->upper_span - window->first_span;
    Slice *slices = window->lower_slice - upper_slices;
    Span *spans = window->lower_span - upper_spans;
    memmove(slices, window->first_slice, (size_t)upper_slices * sizeof *slices);
    memmove(spans, window->first_span, (size_t)upper_spans * sizeof *spans);
    return (Trace){slices, spans, (int)(window->end_slice - slices),
                   (int)(window->end_span - spans)};
}
