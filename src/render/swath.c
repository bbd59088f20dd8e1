#include "render/swath.h"

#include <stdlib.h>
#include <string.h>

/* An outline may slant steeply, but where it jumps, something else has come in front. */
enum { STEEPEST_OUTLINE = 24, SHARPEST_BEND = 4 };

static bool outline_continues(const int32_t *rows, const Swath *swath, int row) {
    int slant = row - rows[swath->last];
    if (swath->first == swath->last) return abs(slant) <= STEEPEST_OUTLINE;
    return abs(slant - (rows[swath->last] - rows[swath->last - 1])) <= SHARPEST_BEND;
}

/* A span that was filled in shares the slices of the one that it came from. Nothing about the sky
 * is blended between columns, so its outline may do as it likes. */
static bool continues(const Swath *swath, const Span *span) {
    const Span *before = swath->spans[swath->last];
    return (span->slices == before->slices || span_same_surface(before, span)) &&
           (span->kind == SPAN_SKY || (outline_continues(swath->tops, swath, span->top) &&
                                       outline_continues(swath->bottoms, swath, span->bottom)));
}

static Swath *begin(Gatherer *gatherer, int lane) {
    Swath *swath = gatherer->unused[--gatherer->unused_count];
    memset(swath->tops, 0, sizeof swath->tops);
    memset(swath->bottoms, 0, sizeof swath->bottoms);
    swath->first = lane;
    return swath;
}

static void widen(Swath *swath, int lane, const Span *span) {
    swath->last = lane;
    swath->spans[lane] = span;
    swath->tops[lane] = span->top;
    swath->bottoms[lane] = span->bottom;
}

static void measure_outline(Swath *swath) {
    int top = INT32_MAX, bottom = 0, core_top = 0, core_bottom = INT32_MAX;
    for (int lane = swath->first; lane <= swath->last; lane++) {
        top = min_int(top, swath->tops[lane]);
        core_top = max_int(core_top, swath->tops[lane]);
        bottom = max_int(bottom, swath->bottoms[lane]);
        core_bottom = min_int(core_bottom, swath->bottoms[lane]);
    }
    swath->top = top, swath->bottom = bottom;
    swath->core_top = core_top, swath->core_bottom = core_bottom;
}

static void complete(Gatherer *gatherer, Swath *swath) {
    measure_outline(swath);
    gatherer->paint(gatherer->context, swath);
    gatherer->unused[gatherer->unused_count++] = swath;
}

void gatherer_start(Gatherer *gatherer, SwathPainter *paint, void *context) {
    gatherer->paint = paint;
    gatherer->context = context;
    gatherer->open_count = 0;
    gatherer->unused_count = COUNT_OF(gatherer->swaths);
    for (int index = 0; index < gatherer->unused_count; index++)
        gatherer->unused[index] = &gatherer->swaths[index];
}

/* The open swaths and the new spans both run from the top, so one pass down both pairs them. */
void gatherer_add(Gatherer *gatherer, int lane, Trace trace) {
    Swath *still_open[SWATHS_OPEN_MAX];
    int count = 0, next = 0;
    for (const Span *span = trace.spans; span < trace.spans + trace.span_count; span++) {
        Swath *swath = NULL;
        while (!swath && next < gatherer->open_count) {
            Swath *candidate = gatherer->open[next];
            if (continues(candidate, span))
                swath = candidate;
            else if (candidate->bottoms[candidate->last] > span->bottom)
                break; /* it may yet suit a span further down */
            else
                complete(gatherer, candidate);
            next++;
        }
        if (!swath) swath = begin(gatherer, lane);
        widen(swath, lane, span);
        if (count < SWATHS_OPEN_MAX - 1)
            still_open[count++] = swath;
        else
            complete(gatherer, swath);
    }
    while (next < gatherer->open_count) complete(gatherer, gatherer->open[next++]);
    for (int index = 0; index < count; index++) gatherer->open[index] = still_open[index];
    gatherer->open_count = count;
}

void gatherer_finish(Gatherer *gatherer) {
    for (int index = 0; index < gatherer->open_count; index++)
        complete(gatherer, gatherer->open[index]);
    gatherer->open_count = 0;
}
