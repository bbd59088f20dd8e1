#include "render/flank.h"

#include "render/haze.h"

/* Where a swath has rows that a flank's own span lacks, the flank's plane is carried on. Over the
 * brow of a hill that would shoot off into the distance, so there it may stray only this far. */
#define MOST_STRAY 0.15f

/* Knots are eight rows apart, or two where eight would step over the edge of a shadow. In a frame
 * with twice the rows, twice those distances cover the same ground. */
enum { KNOT_SHIFT = 3, FAR_KNOT_SHIFT = 1, DOUBLE_HEIGHT = 2160 };
/* On a wall so close that the lightmap's samples are this many rows apart, sixteen will do. */
enum { CLOSE_SAMPLE_ROWS = 32, CLOSE_KNOT_SHIFT = 4 };
#define MOST_CELLS_BETWEEN_KNOTS 0.45f

static bool is_one_plane(const Span *left, const Span *right) {
    float step = left->slices->nearness_step;
    return left->slice_count + right->slice_count == 2 &&
           fabsf(step - right->slices->nearness_step) <= 1e-3f * fabsf(step);
}

static void measure_depth(const Painter *painter, const Swath *swath, const Flank *flank,
                          const Span *span) {
    float least = NEARNESS_LEAST, most = NEARNESS_MOST;
    if (span->kind == SPAN_GROUND &&
        !is_one_plane(swath->spans[swath->first], swath->spans[swath->last])) {
        least = clamp_float(span->slices->nearness * (1 - MOST_STRAY), least, most);
        most = clamp_float(span_bottom_nearness(span) * (1 + MOST_STRAY), least, most);
    }
    painter->kernels->depth(flank, span, (Rows){swath->top, swath->bottom}, least, most);
}

static LightPlace light_place(const Painter *painter, const Span *span) {
    if (span->kind != SPAN_WALL)
        return (LightPlace){.t = span->kind == SPAN_CEILING ? (float)painter->lightmap->ceiling_t
                                                            : 0};
    const Face *face = &span->face;
    const Patch *patch = face->patch;
    float rows_per_cell = (float)max_int(patch->rows - 1, 0) / (patch->top - patch->bottom);
    return (LightPlace){.is_face = true,
                        .s = (float)patch->s + face->along * (float)(patch->columns - 1),
                        .t = (float)patch->t +
                             (face_height_at_row(painter, face, span->top) - patch->bottom) *
                                 rows_per_cell,
                        .t_step = face->depth * painter->lighting.slope_step * rows_per_cell,
                        .depth = face->depth};
}

static void light_rows(const Painter *painter, const Flank *flank, const LightPlace *place,
                       Rows rows, int shift) {
    if (rows.top >= rows.bottom) return;
    Knots knots = {rows.top, rows.bottom, shift, painter->scratch.knots};
    painter->kernels->light(&painter->lighting, flank, place, &knots);
    painter->kernels->spread(&knots, flank->light);
}

/* The row that parts a span's far end, where the usual knots would be too far apart on the ground,
 * from its near end. A row covers depth^2 times the step in nearness. */
static int far_end_limit(const Span *span, int shift) {
    for (const Slice *slice = span->slices + span->slice_count - 1;; slice--) {
        float limit =
            sqrtf(fabsf(slice->nearness_step) * (float)(1 << shift) / MOST_CELLS_BETWEEN_KNOTS);
        if (slice->nearness >= limit && slice > span->slices) continue;
        float row = (float)slice->top + (limit - slice->nearness) / slice->nearness_step;
        return clamp_int((int)clamp_float(row, 0, (float)slice->bottom), span->top, span->bottom);
    }
}

/* In the rows that its span lacks, a flank keeps the light of the span's nearer end. */
static void measure_light(const Painter *painter, const Swath *swath, const Flank *flank,
                          const Span *span) {
    LightPlace place = light_place(painter, span);
    int doubled = painter->camera->height >= DOUBLE_HEIGHT;
    int near = KNOT_SHIFT + doubled, far = FAR_KNOT_SHIFT + doubled;
    if (place.is_face && fabsf(place.t_step) < 1.0f / CLOSE_SAMPLE_ROWS) near = CLOSE_KNOT_SHIFT;
    int limit = span->kind == SPAN_WALL ? span->bottom : far_end_limit(span, near);
    light_rows(painter, flank, &place, (Rows){span->top, limit},
               span->kind == SPAN_GROUND ? far : near);
    light_rows(painter, flank, &place, (Rows){limit, span->bottom},
               span->kind == SPAN_CEILING ? far : near);
    for (int row = swath->top; row < span->top; row++) flank->light[row] = flank->light[span->top];
    for (int row = span->bottom; row < swath->bottom; row++)
        flank->light[row] = flank->light[span->bottom - 1];
}

static void aim(const Painter *painter, Flank *flank, int lane) {
    flank->ray = painter->rays[lane];
    /* By true distance, or the haze would swim as the view turns. */
    flank->haze_density = painter->level->haze * HAZE_DENSITY_WHEN_THICK * vec2_length(flank->ray);
}

void flanks_measure(Painter *painter, const Swath *swath) {
    Flank *left = &painter->scratch.left, *right = &painter->scratch.right;
    const Span *left_span = swath->spans[swath->first], *right_span = swath->spans[swath->last];
    aim(painter, left, swath->first);
    aim(painter, right, swath->last);
    if (left_span->kind != SPAN_WALL) {
        measure_depth(painter, swath, left, left_span);
        measure_depth(painter, swath, right, right_span);
    }
    measure_light(painter, swath, left, left_span);
    measure_light(painter, swath, right, right_span);
}
