#include "render/paint.h"

#include "math/angle.h"

/* A pixel on a glancing surface covers a long thin patch, but a mip level blurs both ways alike.
 * Counting only part of the long way keeps floors crisp; much less and they start to shimmer. */
#define GLANCING_SHARE 0.6f

PaintScratch paint_scratch_create(Arena *arena, int most_rows) {
    int most_knots = 2 * most_rows + CHUNK; /* two for each one-row span, and a kernel's overrun */
    PaintScratch scratch;
    scratch.runs = ARENA_NEW(arena, Run, most_rows);
    scratch.knots = ARENA_NEW(arena, Knot, most_knots);
    scratch.steepness = ARENA_NEW(arena, int32_t, most_knots);
    return scratch;
}

static float height_on_face(const Painter *painter, const Column *column, const Span *span) {
    return painter->camera->eye.z +
           span->face.depth * (column->top_slope + column->slope_step * (float)span->top);
}

static LightPlace light_place(const Painter *painter, const Column *column, const Span *span) {
    if (span->kind != SPAN_WALL)
        return (LightPlace){.t = span->kind == SPAN_CEILING ? (float)painter->lightmap->ceiling_t
                                                            : 0};
    const Patch *patch = span->face.patch;
    float rows_per_cell = (float)max_int(patch->rows - 1, 0) / (patch->top - patch->bottom);
    return (LightPlace){.is_face = true,
                        .s = (float)patch->s + span->face.along * (float)(patch->columns - 1),
                        .t =
                            (float)patch->t +
                            (height_on_face(painter, column, span) - patch->bottom) * rows_per_cell,
                        .t_step = span->face.depth * column->slope_step * rows_per_cell};
}

/* The last knot was lit at the run's last row, since past that lies another surface. The kernels
 * expect it a whole chunk on from the one before, so carry the change on that far. */
static void extend_last_knot(const Run *run) {
    static const int sixteenths[CHUNK] = {0,  128, 64, 42,
                                          32, 25,  21, 18}; /* CHUNK / rows apart, rounded down */
    int factor = sixteenths[(run->bottom - 1 - run->top) % CHUNK];
    Knot *last = &run->knots[run_chunks(run)];
    Knot extended;
    for (int channel = 0; channel < KNOT_CHANNELS; channel++) {
        int before = last[-1].channels[channel];
        extended.channels[channel] =
            (int16_t)(before + ((last->channels[channel] - before) * factor / 16));
    }
    *last = extended;
}

static FlatTexture flat_texture(const Painter *painter, TextureId id) {
    if (id == TEXTURE_NONE) return (FlatTexture){NULL, 0};
    const Texture *texture = &painter->art->textures[id];
    return (FlatTexture){texture_frame(texture, painter->animation_frame), texture->bits};
}

static void paint_ground(const Painter *painter, const Column *column, const Span *span,
                         const Run *run) {
    GroundPaint paint = {.texture = flat_texture(painter, span->texture),
                         .steep = flat_texture(painter, span->steep_texture),
                         .glows = painter->art->textures[span->texture].glows ||
                                  span->steep_texture != TEXTURE_NONE,
                         .across = -column->slope_step,
                         .along = vec2_length(column->ray) * GLANCING_SHARE};
    painter->kernels->ground(column, run, &paint);
}

static uint32_t to_fixed(float texels) { return (uint32_t)(int64_t)(texels * 65536); }

static void paint_wall(const Painter *painter, const Column *column, const Span *span,
                       const Run *run) {
    const Texture *texture = &painter->art->textures[span->texture];
    float cells_per_row = span->face.depth * -column->slope_step;
    float footprint = cells_per_row * max_float(span->face.stretch * GLANCING_SHARE, 1);
    int bits = texture->bits;
    while (bits > 0 && footprint * (float)(1 << bits) >= 2) bits--;
    float size = (float)(1 << bits);
    uint32_t last = (1U << bits) - 1, across = to_fixed(span->face.u * size) >> 16 & last;
    WallPaint paint = {
        .texels = texture_frame(texture, painter->animation_frame) + texture_level_start(bits) +
                  (across << bits),
        .last = last,
        .position = to_fixed((span->face.anchor - height_on_face(painter, column, span)) * size),
        .step = to_fixed(cells_per_row * size),
        .glows = texture->glows};
    painter->kernels->wall(column, run, &paint);
}

static void paint_sky(const Painter *painter, const Column *column, const Run *run) {
    Image sky = painter->art->sky;
    float across = (angle_of(column->ray) / 360 + 1) * (float)sky.height;
    /* The panorama is a cylinder, so its rows go by the climb for each cell of true distance. */
    float texels_per_slope = (float)sky.width / (SKY_TOP_SLOPE - SKY_BOTTOM_SLOPE),
          length = vec2_length(column->ray);
    float slope = (column->top_slope + column->slope_step * (float)run->top) / length;
    SkyPaint paint = {
        .left = image_at(sky, 0, (int)across % sky.height),
        .right = image_at(sky, 0, ((int)across + 1) % sky.height),
        .right_share = (int)(across * 64) % 64,
        .last = sky.width - 1,
        .position = (int)((SKY_TOP_SLOPE - slope) * texels_per_slope * 65536),
        .step = (int)min_float(-column->slope_step / length * texels_per_slope * 65536, 1 << 26)};
    painter->kernels->sky(column, run, &paint);
}

/* All the light is looked up before any span is filled: its loads are slow, and this way the
 * processor has other work while it waits for them. */
void paint_column(const Painter *painter, const Column *column, Trace trace, PaintScratch scratch) {
    painter->kernels->depth(column, trace.slices, trace.slice_count);
    for (int index = 0, knots = 0; index < trace.span_count; index++) {
        const Span *span = &trace.spans[index];
        Run *run = &scratch.runs[index];
        *run = (Run){span->top, span->bottom, scratch.knots + knots, scratch.steepness + knots};
        if (span->kind == SPAN_SKY) continue;
        painter->kernels->light(column, run, light_place(painter, column, span));
        knots += run_chunks(run) + 1;
    }
    for (int index = 0; index < trace.span_count; index++)
        if (trace.spans[index].kind != SPAN_SKY) extend_last_knot(&scratch.runs[index]);
    for (int index = 0; index < trace.span_count; index++) {
        const Span *span = &trace.spans[index];
        switch (span->kind) {
        case SPAN_GROUND:
        case SPAN_CEILING: paint_ground(painter, column, span, &scratch.runs[index]); break;
        case SPAN_WALL: paint_wall(painter, column, span, &scratch.runs[index]); break;
        case SPAN_SKY: paint_sky(painter, column, &scratch.runs[index]); break;
        }
    }
}
