/* The twin of plain_card.c. */
#include "render/kernel/coat.h"
#include "render/kernel/plain.h"

#ifdef KERNELS_HAVE_AVX2

enum { AHEAD_TEXELS = 16 };

/* A gradient, with its part that depends on the column already worked out. */
typedef struct {
    Floats top, per_row;
} Ramp;

LANEWISE Ramp ramp_of(Gradient gradient, Ints columns) {
    return (Ramp){gradient.value + gradient.per_column * floats_from(columns),
                  floats_all(gradient.per_row)};
}

LANEWISE Floats ramp_at(Ramp ramp, Floats row) { return ramp.top + ramp.per_row * row; }

/* A card's ink and the shape of its blocks are known when this is compiled, so each pair gets loops
 * of its own with nothing in them that it does not need. */
typedef enum { INK_SOLID, INK_LIGHT, INK_DECAL } Ink;
typedef enum { SHAPE_PIXEL, SHAPE_TALL, SHAPE_WIDE } Shape;

/* A card over eight columns of blocks. */
typedef struct {
    const CardPaint *paint;
    uint32_t *pixels;
    ptrdiff_t stride;
    const float *nearness;
    Ink ink;
    Shape shape;
    int block_rows;
    Rows rows;
    Ramp planes[2];           /* for each chunk of pixels */
    Ramp plane, across, down; /* for the blocks */
} Sweep;

LANEWISE Floats level_nearness(const Sweep *sweep, int row, int chunk) {
    return floats_load(sweep->nearness + (ptrdiff_t)row * STRIP_WIDTH + chunk * CHUNK);
}

/* `at` is the row again, in every lane. */
LANEWISE Ints lanes_showing(const Sweep *sweep, int row, Floats at, int chunk) {
    Floats level = level_nearness(sweep, row, chunk), plane = ramp_at(sweep->planes[chunk], at);
    if (sweep->ink != INK_DECAL) return plane * sweep->paint->pull > level;
    return (Floats)((Ints)(sweep->paint->w.offset * level + plane) & INT32_MAX) < level;
}

LANEWISE bool is_hidden(const Sweep *sweep, int row) {
    Floats at = floats_all((float)row);
    Ints showing = lanes_showing(sweep, row, at, 0);
    return ints_none(sweep->shape == SHAPE_WIDE ? showing | lanes_showing(sweep, row, at, 1)
                                                : showing);
}

LANEWISE Floats block_nearness(const Sweep *sweep, int row, Floats at) {
    if (sweep->ink != INK_DECAL) return ramp_at(sweep->plane, at);
    row = clamp_int(row, sweep->rows.top, sweep->rows.bottom - 1);
    Floats first = level_nearness(sweep, row, 0);
    if (sweep->shape != SHAPE_WIDE) return first;
    return floats_evens(first, level_nearness(sweep, row, 1));
}

/* As for a swath, finding and fetching are separate loops, which keeps each short enough for the
 * processor to overlap many of its turns. */
typedef struct {
    Indices indices;
    Ints on_card;
} Found;

LANEWISE void find_texels(const Sweep *sweep, Rows band, Found *found) {
    const CardPaint *paint = sweep->paint;
    int size = sweep->block_rows, middle = band.top + size / 2;
    Floats next = floats_all((float)middle);
    for (int row = band.top; row < band.bottom; row += size, next += (float)size, found++) {
        Floats at = sweep->shape == SHAPE_PIXEL ? next
                                                : floats_clamp(next, (float)sweep->rows.top,
                                                               (float)(sweep->rows.bottom - 1));
        Floats depth = 1 / block_nearness(sweep, row + size / 2, at);
        Floats u = paint->u.offset + depth * ramp_at(sweep->across, at),
               v = paint->v.offset + depth * ramp_at(sweep->down, at);
        found->on_card =
            (floats_min(u, v) >= 0) & (u < (float)paint->width) & (v < (float)paint->height);
        Ints indices = ints_times_short(ints_from(u), paint->height) + ints_from(v);
        pixels_store(found->indices.at, (Pixels)(indices & found->on_card));
    }
}

LANEWISE void coat_block(const Sweep *sweep, Coat coat, int row, Floats at) {
    int bottom = row + sweep->block_rows;
    if (sweep->shape != SHAPE_PIXEL) { /* the first block and the last may be cut short */
        row = max_int(row, sweep->rows.top), bottom = min_int(bottom, sweep->rows.bottom);
        at = floats_max(at, floats_all((float)sweep->rows.top));
    }
    uint32_t *pixels = sweep->pixels + row * sweep->stride;
    do {
        if (sweep->shape == SHAPE_WIDE) {
            /* Under a core, the level has not brought these pixels into the cache. */
            __builtin_prefetch(pixels + PREFETCH_ROWS * sweep->stride, 1);
            coat_lay(coat_double_low(coat), pixels, lanes_showing(sweep, row, at, 0));
            coat_lay(coat_double_high(coat), pixels + CHUNK, lanes_showing(sweep, row, at, 1));
        } else {
            coat_lay(coat, pixels, lanes_showing(sweep, row, at, 0));
        }
        at += 1, pixels += sweep->stride;
    } while (++row < bottom);
}

LANEWISE void coat_band(const Sweep *sweep, const Factors *factors, Rows band, const Found *found) {
    const uint32_t *picture = sweep->paint->texels;
    int size = sweep->block_rows;
    Floats at = floats_all((float)band.top);
    for (int row = band.top; row < band.bottom; row += size, at += (float)size, found++) {
        if (ints_none(found->on_card)) continue;
        /* A large picture is not in the cache. One lane a row is enough to ask for all of it. */
        if (sweep->shape == SHAPE_PIXEL)
            __builtin_prefetch(picture + found->indices.at[row & (CHUNK - 1)] + AHEAD_TEXELS);
        Pixels texels = pixels_fetch(picture, found->indices.at) & (Pixels)found->on_card;
        if (sweep->ink == INK_LIGHT)
            coat_block(sweep, coat_of_light(factors, texels), row, at);
        else if (sweep->ink == INK_SOLID && texels_are_opaque(factors, texels))
            coat_block(sweep, coat_of_opaque(factors, texels), row, at);
        else if (!ints_none((Ints)texels))
            coat_block(sweep, coat_of(factors, texels), row, at);
    }
}

LANEWISE Sweep sweep_of(const CardPaint *paint, int lane, Rows rows, const Tile *tile, Ink ink,
                        Shape shape) {
    Ints columns = tile->left + lane + LANE_NUMBERS,
         blocks = shape == SHAPE_WIDE ? tile->left + EVEN_LANES : columns;
    Gradient plane = ink == INK_DECAL ? paint->w.per_depth : paint->nearness;
    return (Sweep){paint,
                   tile->pixels + lane,
                   tile->stride,
                   &tile->nearness[0][lane],
                   ink,
                   shape,
                   shape == SHAPE_PIXEL ? 1 : paint->block.rows,
                   rows,
                   {ramp_of(plane, columns), ramp_of(plane, columns + CHUNK)},
                   ramp_of(plane, blocks),
                   ramp_of(paint->u.per_depth, blocks),
                   ramp_of(paint->v.per_depth, blocks)};
}

LANEWISE void draw_card(const CardPaint *given, int lane, Rows rows, const Tile *tile, Ink ink,
                        Shape shape) {
    const CardPaint paint = *given; /* a copy, which no store to a pixel can have changed */
    Sweep sweep = sweep_of(&paint, lane, rows, tile, ink, shape);
    while (rows.top < rows.bottom && is_hidden(&sweep, rows.top)) rows.top++;
    if (rows.top == rows.bottom) return;
    while (is_hidden(&sweep, rows.bottom - 1)) rows.bottom--;
    Factors factors = factors_of(&paint);
    int size = sweep.block_rows;
    for (int top = rows.top & -size; top < rows.bottom; top += BAND_ROWS * size) {
        Found found[BAND_ROWS];
        Rows band = {top, min_int(top + BAND_ROWS * size, rows.bottom)};
        find_texels(&sweep, band, found);
        coat_band(&sweep, &factors, band, found);
    }
}

LANEWISE void draw_with_ink(const CardPaint *paint, int lane, Rows rows, const Tile *tile,
                            Ink ink) {
    if (paint->block.columns == 2)
        draw_card(paint, lane, rows, tile, ink, SHAPE_WIDE);
    else if (paint->block.rows > 1)
        draw_card(paint, lane, rows, tile, ink, SHAPE_TALL);
    else
        draw_card(paint, lane, rows, tile, ink, SHAPE_PIXEL);
}

AVX2 void avx2_card(const CardPaint *paint, int lane, Rows rows, const Tile *tile) {
    if (paint->is_decal)
        draw_with_ink(paint, lane, rows, tile, INK_DECAL);
    else if (paint->cover == 0 &&
             !(paint->tint[BLUE_CHANNEL] | paint->tint[GREEN_CHANNEL] | paint->tint[RED_CHANNEL]))
        draw_with_ink(paint, lane, rows, tile, INK_LIGHT);
    else
        draw_with_ink(paint, lane, rows, tile, INK_SOLID);
}
#endif
