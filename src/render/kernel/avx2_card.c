/* The twin of plain_card.c. */
#include "render/kernel/lanes.h"
#include "render/kernel/plain.h"

#ifdef KERNELS_HAVE_AVX2

enum { AHEAD_TEXELS = 16 };

typedef struct {
    Halves light, tint, glow, cover;
} Factors;

LANEWISE Factors factors_of(const CardPaint *paint) {
    return (Factors){halves_repeat(paint->light), halves_repeat(paint->tint),
                     (Halves){0} + paint->glow, (Halves){0} + paint->cover};
}

/* What eight texels do to the pixels under them: pixel = added + pixel * kept. */
typedef struct {
    Halves added_low, added_high, kept_low, kept_high;
} Coat;

LANEWISE Halves half_added(const Factors *factors, Halves texels, Halves glow, Halves coverage) {
    return halves_scale(texels, halves_max(factors->light, glow)) +
           halves_scale(coverage, factors->tint);
}

LANEWISE Coat coat_of(const Factors *factors, Pixels texels) {
    Pixels top = texels >> 24;
    Halves coverage = (Halves)((top & SPRITE_COVERAGE_MASK) | top >> 5),
           glow = (Halves)(top & SPRITE_GLOW_MASK) * factors->glow;
    Halves low = halves_spread(coverage, 0, 0, 4, 4), high = halves_spread(coverage, 8, 8, 12, 12);
    return (Coat){half_added(factors, halves_low(texels), halves_spread(glow, 0, 1, 4, 5), low),
                  half_added(factors, halves_high(texels), halves_spread(glow, 8, 9, 12, 13), high),
                  LIGHT_FULL - halves_scale(low, factors->cover),
                  LIGHT_FULL - halves_scale(high, factors->cover)};
}

LANEWISE Pixels lay_over(Coat coat, Pixels pixels) {
    return halves_join(coat.added_low + halves_scale(halves_low(pixels), coat.kept_low),
                       coat.added_high + halves_scale(halves_high(pixels), coat.kept_high));
}

/* A gradient, with its part that depends on the column already worked out. */
typedef struct {
    Floats top, per_row;
} Ramp;

LANEWISE Ramp ramp_of(Gradient gradient, Floats columns) {
    return (Ramp){gradient.value + gradient.per_column * columns, floats_all(gradient.per_row)};
}

LANEWISE Floats ramp_at(Ramp ramp, Floats row) { return ramp.top + ramp.per_row * row; }

/* A card over one chunk of lanes. is_decal is known when this is compiled, so its tests cost
 * nothing. */
typedef struct {
    const CardPaint *paint;
    const Tile *tile;
    int lane;
    bool is_decal;
    Ramp plane, across, down;
} Sweep;

LANEWISE Sweep sweep_of(const CardPaint *paint, int lane, const Tile *tile, bool is_decal) {
    Floats columns = floats_from(tile->left + lane + LANE_NUMBERS);
    return (Sweep){paint,
                   tile,
                   lane,
                   is_decal,
                   ramp_of(is_decal ? paint->w.per_depth : paint->nearness, columns),
                   ramp_of(paint->u.per_depth, columns),
                   ramp_of(paint->v.per_depth, columns)};
}

/* `at` is the row again, in every lane. */
LANEWISE Ints lanes_showing(const Sweep *sweep, int row, Floats at) {
    Floats level = floats_load(&sweep->tile->nearness[row][sweep->lane]),
           plane = ramp_at(sweep->plane, at);
    if (!sweep->is_decal) return plane * sweep->paint->pull > level;
    return (Floats)((Ints)(sweep->paint->w.offset * level + plane) & INT32_MAX) < level;
}

/* Takes the lanes that are off the card out of the mask, and returns it. */
LANEWISE Ints find_texels(const Sweep *sweep, int row, Floats at, Ints mask, Indices *indices) {
    const CardPaint *paint = sweep->paint;
    Floats depth = 1 / (sweep->is_decal ? floats_load(&sweep->tile->nearness[row][sweep->lane])
                                        : ramp_at(sweep->plane, at));
    Floats u = paint->u.offset + depth * ramp_at(sweep->across, at),
           v = paint->v.offset + depth * ramp_at(sweep->down, at);
    mask &= (u >= 0) & (u < (float)paint->width) & (v >= 0) & (v < (float)paint->height);
    pixels_store(indices->at,
                 ((Pixels)ints_from(u) * (uint32_t)paint->height + (Pixels)ints_from(v)) &
                     (Pixels)mask);
    return mask;
}

/* The rows that have something to draw. As for a swath, finding and fetching are separate loops,
 * which keeps each short enough for the processor to overlap many of its turns. */
typedef struct {
    Indices indices[BAND_ROWS];
    Ints masks[BAND_ROWS];
    int rows[BAND_ROWS];
} Found;

LANEWISE void draw_rows(const Sweep *sweep, Rows band) {
    Found found;
    int count = 0;
    Floats at = floats_all((float)band.top);
    for (int row = band.top; row < band.bottom; row++, at += 1) {
        Ints mask = lanes_showing(sweep, row, at);
        if (ints_none(mask)) continue;
        mask = find_texels(sweep, row, at, mask, &found.indices[count]);
        /* A large picture is not in the cache. One lane a row is enough to ask for all of it. */
        __builtin_prefetch(sweep->paint->texels + found.indices[count].at[row % CHUNK] +
                           AHEAD_TEXELS);
        found.masks[count] = mask;
        found.rows[count] = row;
        count += !ints_none(mask);
    }
    const uint32_t *picture = sweep->paint->texels;
    uint32_t *pixels = sweep->tile->pixels + sweep->lane;
    ptrdiff_t stride = sweep->tile->stride;
    Factors factors = factors_of(sweep->paint);
    for (int index = 0; index < count; index++) {
        Pixels texels = pixels_fetch(picture, found.indices[index].at) & (Pixels)found.masks[index];
        uint32_t *chunk = pixels + found.rows[index] * stride;
        pixels_store(chunk, lay_over(coat_of(&factors, texels), pixels_load(chunk)));
    }
}

LANEWISE void coat_rows(const Sweep *sweep, Coat coat, Rows block) {
    bool is_opaque = ints_none((Ints)((coat.kept_low | coat.kept_high) >> 1));
    ptrdiff_t stride = sweep->tile->stride;
    uint32_t *chunk = sweep->tile->pixels + sweep->lane + block.top * stride;
    Floats at = floats_all((float)block.top);
    if (is_opaque) {
        Pixels color = lay_over(coat, (Pixels){0});
        for (int row = block.top; row < block.bottom; row++, at += 1, chunk += stride) {
            __builtin_prefetch(chunk + PREFETCH_ROWS * stride,
                               1); /* the level may have skipped it */
            pixels_store_some(chunk, color, lanes_showing(sweep, row, at));
        }
        return;
    }
    for (int row = block.top; row < block.bottom; row++, at += 1, chunk += stride)
        pixels_store_some(chunk, lay_over(coat, pixels_load(chunk)), lanes_showing(sweep, row, at));
}

/* The same two loops, a block of rows at a time. `band` begins with a block. */
LANEWISE void draw_blocks(const Sweep *sweep, Rows band, Rows rows) {
    Found found;
    int count = 0, size = sweep->paint->block_rows;
    for (int row = band.top; row < band.bottom; row += size) {
        int middle = card_block_middle(sweep->paint, rows, row);
        Ints mask = find_texels(sweep, middle, floats_all((float)middle), ints_all(-1),
                                &found.indices[count]);
        found.masks[count] = mask;
        found.rows[count] = row;
        count += !ints_none(mask);
    }
    Factors factors = factors_of(sweep->paint);
    for (int index = 0; index < count; index++) {
        Pixels texels = pixels_fetch(sweep->paint->texels, found.indices[index].at) &
                        (Pixels)found.masks[index];
        if (ints_none((Ints)texels)) continue;
        int top = found.rows[index];
        coat_rows(sweep, coat_of(&factors, texels),
                  (Rows){max_int(top, rows.top), min_int(top + size, rows.bottom)});
    }
}

LANEWISE void draw_card(const CardPaint *given, int lane, Rows rows, const Tile *given_tile,
                        bool is_decal) {
    const CardPaint paint = *given; /* copies, which no store to a pixel can have changed */
    const Tile tile = *given_tile;
    Sweep sweep = sweep_of(&paint, lane, &tile, is_decal);
    int size = paint.block_rows;
    for (int top = rows.top & -size; top < rows.bottom; top += BAND_ROWS * size) {
        Rows band = {top, min_int(top + BAND_ROWS * size, rows.bottom)};
        if (size == 1)
            draw_rows(&sweep, band);
        else
            draw_blocks(&sweep, band, rows);
    }
}

AVX2 void avx2_card(const CardPaint *paint, int lane, Rows rows, const Tile *tile) {
    if (paint->is_decal)
        draw_card(paint, lane, rows, tile, true);
    else
        draw_card(paint, lane, rows, tile, false);
}
#endif
