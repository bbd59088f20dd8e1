#include "render/between.h"

/* Near its rim a pillar turns away so fast that its texture cannot be blended. */
#define MOST_STRETCH_CHANGE 0.15f
#define MOST_TEXTURE_CHANGE 0.4f /* cells; more is the seam of a pillar's texture */

static bool faces_agree(const Face *left, const Face *right) {
    return fabsf(left->u - right->u) < MOST_TEXTURE_CHANGE &&
           fabsf(left->stretch - right->stretch) < MOST_STRETCH_CHANGE * left->stretch;
}

/* Even steps across the frame are not even steps along the face: the nearer end counts for more. */
static Face face_between(Face left, const Face *right, float share) {
    float along = share * left.depth / lerp(right->depth, left.depth, share);
    left.depth = lerp(left.depth, right->depth, along);
    left.u = lerp(left.u, right->u, along);
    left.along = lerp(left.along, right->along, along);
    return left;
}

bool traces_agree(Trace left, Trace right, int gap) {
    if (left.span_count != right.span_count || min_float(left.finest, right.finest) <= (float)gap)
        return false;
    for (int index = 0; index < left.span_count; index++) {
        const Span *from = &left.spans[index], *to = &right.spans[index];
        if (!span_same_surface(from, to) ||
            (from->kind == SPAN_WALL && !faces_agree(&from->face, &to->face)))
            return false;
    }
    return true;
}

bool trace_between(Trace left, Trace right, float share, Span *spans, Trace *middle) {
    for (int index = 0; index < left.span_count; index++) {
        const Span *from = &left.spans[index], *to = &right.spans[index];
        Span *span = &spans[index];
        *span = *from;
        if (span->kind == SPAN_WALL) span->face = face_between(from->face, &to->face, share);
        if (index == 0) continue;
        span->exact_top = lerp(from->exact_top, to->exact_top, share);
        span->top = span[-1].bottom = (int)(span->exact_top + 0.5f);
        if (span->top <= span[-1].top) return false;
    }
    *middle = (Trace){spans, left.span_count, left.finest};
    return true;
}
