#include "render/paint.h"

#include "render/flank.h"
#include "render/haze.h"
#include "render/sky.h"
#include "world/ground.h"

/* A pixel on a glancing surface covers a long thin patch, but a mip level blurs both ways alike.
 * Counting only part of the long way keeps floors crisp; much less and they start to shimmer. */
#define GLANCING_SHARE 0.85f
#define COVER_MARGIN 1.5f

static Flank flank_create(Arena *arena, int rows) {
    Flank flank = {.light = ARENA_NEW(arena, Light, rows)};
    flank.nearness = ARENA_NEW(arena, float, rows);
    flank.nearness_steps = ARENA_NEW(arena, float, rows);
    return flank;
}

PaintScratch paint_scratch_create(Arena *arena, int most_rows) {
    int rows = most_rows + 2 * CHUNK;
    PaintScratch scratch = {.left = flank_create(arena, rows)};
    scratch.right = flank_create(arena, rows);
    scratch.knots = ARENA_NEW(arena, Light, rows + CHUNK);
    uint32_t *words = ARENA_NEW(arena, uint32_t, 4 * rows);
    scratch.ground =
        (GroundRows){words, words + rows, words + 2 * (ptrdiff_t)rows, words + 3 * (ptrdiff_t)rows};
    scratch.sky = sky_scratch_create(arena);
    scratch.band = ARENA_NEW(arena, Band, 1);
    return scratch;
}

static float share_per_lane(const Swath *swath) {
    return 1 / (float)max_int(swath->last - swath->first, 1);
}

static Shading lit_shading(const Painter *painter, const Swath *swath, const Texture *texture) {
    return (Shading){.texels = texture_frame(texture, painter->animation_frame),
                     .glows = texture->glows,
                     .left = painter->scratch.left.light,
                     .right = painter->scratch.right.light,
                     .share_per_lane =
                         (int16_t)(SHARE_FULL / max_int(swath->last - swath->first, 1))};
}

/* With no lanes given, it is ground. */
static void fill_rows(const Painter *painter, const Swath *swath, const Shading *shading,
                      const WallLanes *lanes, Rows part) {
    for (int top = part.top; top < part.bottom; top += BAND_ROWS) {
        Rows rows = {top, min_int(top + BAND_ROWS, part.bottom)};
        if (lanes)
            painter->kernels->locate_wall(lanes, rows, painter->scratch.band);
        else
            painter->kernels->locate_ground(&painter->scratch.ground, rows, painter->scratch.band);
        painter->kernels->shade(shading, swath, rows, painter->scratch.band, &painter->tile);
    }
}

/* The nearness that cards are clipped by is blended, and may stray a little from the spans'. */
static bool is_covered(const Painter *painter, const Swath *swath) {
    Core cover = painter->cover;
    if (cover.rows.top >= swath->bottom || cover.rows.bottom <= swath->top) return false;
    for (int lane = swath->first; lane <= swath->last; lane++) {
        const Span *span = swath->spans[lane];
        if (COVER_MARGIN * max_float(span->slices->nearness, span_bottom_nearness(span)) >=
            cover.farthest)
            return false;
    }
    return true;
}

static void fill(const Painter *painter, const Swath *swath, const Shading *shading,
                 const WallLanes *lanes) {
    Rows skipped = is_covered(painter, swath) ? painter->cover.rows : (Rows){0, 0};
    fill_rows(painter, swath, shading, lanes, (Rows){swath->top, skipped.top});
    fill_rows(painter, swath, shading, lanes,
              (Rows){max_int(skipped.bottom, swath->top), swath->bottom});
}

static void paint_ground(const Painter *painter, const Swath *swath) {
    const Span *span = swath->spans[swath->first];
    const Texture *texture = &painter->art->textures[span->texture];
    const PaintScratch *scratch = &painter->scratch;
    Shading shading = lit_shading(painter, swath, texture);
    shading.haze = scratch->ground.haze;
    shading.haze_step = 1;
    GroundMap map = {.left = &scratch->left,
                     .right = &scratch->right,
                     .start = ground_within_cell(painter->lighting.eye),
                     .first = swath->first,
                     .per_lane = share_per_lane(swath),
                     .row_slope = -painter->lighting.slope_step,
                     .along = vec2_length(scratch->left.ray) * GLANCING_SHARE,
                     .most_bits = texture->bits,
                     .haze_color = color_to_hex(painter->level->haze_color)};
    if (span->steep_texture !=
        TEXTURE_NONE) { /* one index serves both, so use levels that both have */
        const Texture *steep = &painter->art->textures[span->steep_texture];
        shading.steep_texels = texture_frame(steep, painter->animation_frame);
        map.most_bits = min_int(map.most_bits, steep->bits);
    }
    painter->kernels->map(&map, (Rows){swath->top, swath->bottom}, &scratch->ground);
    fill(painter, swath, &shading, NULL);
}

static void set_wall_lane(const Painter *painter, const Texture *texture, const Span *span,
                          WallLanes *lanes, int lane) {
    const Face *face = &span->face;
    float cells_per_row = face->depth * -painter->lighting.slope_step;
    float footprint = cells_per_row * max_float(face->stretch * GLANCING_SHARE, 1);
    int bits = mip_bits(footprint, texture->bits);
    int size = 1 << bits, across = (int)(face->u * (float)size) & (size - 1);
    lanes->starts[lane] = texture_level_start(bits) + across * size;
    lanes->lasts[lane] = size - 1;
    lanes->steps[lane] = to_fixed(cells_per_row * (float)size);
    lanes->positions[lane] =
        to_fixed((face->anchor - face_height_at_row(painter, face, span->top)) * (float)size) -
        lanes->steps[lane] * (uint32_t)span->top;
}

static void paint_wall(const Painter *painter, const Swath *swath) {
    const Texture *texture = &painter->art->textures[swath->spans[swath->first]->texture];
    WallLanes lanes = {.wraps = true};
    for (int lane = swath->first; lane <= swath->last; lane++)
        set_wall_lane(painter, texture, swath->spans[lane], &lanes, lane);
    float haze = haze_share(painter->scratch.left.haze_density,
                            swath->spans[(swath->first + swath->last) / 2]->face.depth);
    uint32_t haze_color = color_to_hex(color_scale(painter->level->haze_color, haze));
    Shading shading = lit_shading(painter, swath, texture);
    shading.haze = &haze_color;
    fill(painter, swath, &shading, &lanes);
}

static void paint_sky(const Painter *painter, const Swath *swath) {
    WallLanes lanes =
        sky_prepare(painter->art->sky, painter->camera, painter->rays, swath, painter->scratch.sky);
    fill(painter, swath, &(Shading){.texels = painter->scratch.sky}, &lanes);
}

static float upright_nearness(const Span *span) {
    if (span->kind == SPAN_SKY) return NEARNESS_LEAST;
    return clamp_float(1 / span->face.depth, NEARNESS_LEAST, NEARNESS_MOST);
}

static float least_nearness(const Span *span) {
    if (span->kind == SPAN_WALL) return upright_nearness(span);
    return min_float(span->slices->nearness, span_bottom_nearness(span));
}

/* Leaves the swath's nearness in the tile, for cards to be clipped by. */
static void leave_relief(Painter *painter, const Swath *swath, bool is_ground) {
    Rows rows = {max_int(swath->top, painter->card_rows.top),
                 min_int(swath->bottom, painter->card_rows.bottom)};
    if (rows.top >= rows.bottom) return;
    Relief relief = {.left = is_ground ? painter->scratch.left.nearness : NULL,
                     .right = painter->scratch.right.nearness};
    for (int lane = 0; is_ground && lane < STRIP_WIDTH; lane++)
        relief.shares[lane] = (float)(lane - swath->first) * share_per_lane(swath);
    for (int lane = swath->first; !is_ground && lane <= swath->last; lane++)
        relief.bases[lane] = upright_nearness(swath->spans[lane]);
    painter->farthest =
        min_float(painter->farthest, min_float(least_nearness(swath->spans[swath->first]),
                                               least_nearness(swath->spans[swath->last])));
    painter->kernels->relief(&relief, swath, rows, &painter->tile);
}

void paint_swath(void *context, const Swath *swath) {
    Painter *painter = context;
    SpanKind kind = swath->spans[swath->first]->kind;
    if (kind != SPAN_SKY) flanks_measure(painter, swath);
    switch (kind) {
    case SPAN_GROUND:
    case SPAN_CEILING: paint_ground(painter, swath); break;
    case SPAN_WALL: paint_wall(painter, swath); break;
    case SPAN_SKY: paint_sky(painter, swath); break;
    }
    leave_relief(painter, swath, kind == SPAN_GROUND || kind == SPAN_CEILING);
}
