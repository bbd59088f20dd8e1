/* The rows of a column that nothing has covered yet, and the lists of what covers the rest.
 * What closes the window from above is listed from the front of the arrays, and what closes it from
 * below from their back, so that both end up in order from the top. Only trace.c uses this. */
#pragma once

#include "render/trace.h"

typedef struct {
    int top, bottom;
    float exact_top;
    Slice *upper_slice, *lower_slice;
    Span *first_span, *upper_span, *lower_span, *end_span;
} RowWindow;

static inline RowWindow window_open(int height, Slice *slices, Span *spans) {
    return (RowWindow){
        0, height, 0, slices, slices + height, spans, spans, spans + height, spans + height};
}

static inline bool window_is_shut(const RowWindow *window) { return window->top >= window->bottom; }

/* The first row whose centre is below y, kept within the window. */
static inline int window_row(const RowWindow *window, float y) {
    return (int)clamp_float(y + 0.5f, (float)window->top, (float)window->bottom);
}

/* Covers the rows down to y, and returns their span to be filled in. There must be some. */
static inline Span *window_cover_above(RowWindow *window, float y, float nearness,
                                       float nearness_step) {
    int row = window_row(window, y);
    *window->upper_slice = (Slice){window->top, row, nearness, nearness_step};
    Span *span = window->upper_span++;
    span->slices = window->upper_slice++;
    span->slice_count = 1;
    span->top = window->top, span->exact_top = window->exact_top;
    span->bottom = window->top = row, window->exact_top = y;
    return span;
}

/* Covers the rows up to y by making the last span from below longer. */
static inline void window_extend_below(RowWindow *window, float y, float nearness,
                                       float nearness_step) {
    int row = window_row(window, y);
    *--window->lower_slice = (Slice){row, window->bottom, nearness, nearness_step};
    Span *span = window->lower_span;
    span->slices = window->lower_slice;
    span->slice_count++;
    span->top = window->bottom = row, span->exact_top = max_float(y, window->exact_top);
}

/* Starts a span from below, with no rows yet. */
static inline Span *window_begin_below(RowWindow *window) {
    (--window->lower_span)->bottom = window->bottom;
    window->lower_span->slice_count = 0;
    return window->lower_span;
}

/* Moves the few upper spans along to meet the lower ones. */
static inline Trace window_close(RowWindow window) {
    while (window.upper_span > window.first_span) *--window.lower_span = *--window.upper_span;
    return (Trace){window.lower_span, (int)(window.end_span - window.lower_span), INFINITY};
}
