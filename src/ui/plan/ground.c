#include "ui/plan/ground.h"

#include "ui/theme.h"
#include "world/ground.h"

/* A texture's share out of 256. With its wash it must not carry a channel past 255. */
enum { FLOOR_TEXTURE_SHARE = 84, WALL_TEXTURE_SHARE = 84 };
#define WALL_WASH 0x03080bu
#define EXIT_WASH 0x1c9c50u
#define START_TONE 0.22f     /* from 0 dark to 1 light: of ground as high as the start */
#define HALF_RISE 0.8f       /* cells up or down that take the tone half way to either end */
#define HILL_SHADE 0.3f      /* how much lighter or darker a slope of 1 is */
#define CONTOUR_LEAST_GAP 5  /* pixels: closer contours fade away */
#define CONTOUR_DARKNESS 100 /* out of 256 */
#define SLOPE_LEAST_PIXELS 6 /* a smaller cell is painted as if flat */
#define LEAST_PACE 1e-9f     /* keeps a stretch along a contour from dividing by 0 */
enum { FRACTION_BITS = 16, TONES = 256 };

/* Under a roof and under the sky; from the lowest to the highest. */
static const uint32_t wash_ends[2][2] = {{0x28424e, 0x9caaaa}, {0x4e462e, 0xaaa68a}};

static inline uint32_t dimmed(uint32_t texel, uint32_t share) {
    return (((texel & 0xff00ff) * share & 0xff00ff00) | ((texel & 0xff00) * share & 0xff0000)) >> 8;
}

/* Small steps near the start's height show best, yet no two heights look the same. */
static inline float height_tone(float rise) {
    return START_TONE + (rise > 0 ? 1 - START_TONE : START_TONE) * rise / (fabsf(rise) + HALF_RISE);
}

static inline int wash_share(float tone) { return clamp_int((int)(tone * TONES), 0, TONES - 1); }

static uint32_t wash_of(int share, bool sky) {
    return dimmed(wash_ends[sky][0], (uint32_t)(TONES - share)) +
           dimmed(wash_ends[sky][1], (uint32_t)share);
}

Ink ground_floor_ink(uint32_t texel, float rise, bool sky) {
    return 0xff000000 |
           (dimmed(texel, FLOOR_TEXTURE_SHARE) + wash_of(wash_share(height_tone(rise)), sky));
}

Ink ground_wall_ink(uint32_t texel) {
    return 0xff000000 | (dimmed(texel, WALL_TEXTURE_SHARE) + WALL_WASH);
}

typedef struct {
    uint32_t washes[2][TONES];
} Palette;

static Palette mix_palette(void) {
    Palette palette;
    for (int sky = 0; sky < 2; sky++)
        for (int share = 0; share < TONES; share++)
            palette.washes[sky][share] = wash_of(share, sky);
    return palette;
}

/* The pixels of one cell. */
typedef struct {
    Image image;
    const Palette *palette;
    PixelBox area;
    Vec2 first;  /* the middle of the top left pixel, within the cell */
    float step;  /* cells in a pixel */
    float datum; /* the height of the start */
    Swatch swatch;
} Tile;

/* Walks along one row of a tile's texture, in fixed point. */
typedef struct {
    const uint32_t *row;
    uint32_t u, step;
    int bits;
} Reader;

static inline Reader reader_at(const Tile *tile, int y) {
    const float one = 1 << FRACTION_BITS;
    int bits = tile->swatch.bits;
    float down = tile->first.y + (float)(y - tile->area.top) * tile->step;
    int v = clamp_int((int)(down * (float)(1 << bits)), 0, (1 << bits) - 1);
    return (Reader){tile->swatch.texels + v, (uint32_t)(max_float(tile->first.x, 0) * one),
                    (uint32_t)(tile->step * one), bits};
}

static inline uint32_t reader_next(Reader *reader) {
    uint32_t u = (uint32_t)(uint16_t)reader->u >> (FRACTION_BITS - reader->bits);
    reader->u += reader->step;
    return reader->row[u << reader->bits];
}

static void paint_flat(const Tile *tile, uint32_t share, uint32_t wash) {
    int width = tile->area.right - tile->area.left;
    for (int y = tile->area.top; y < tile->area.bottom; y++) {
        Reader reader = reader_at(tile, y);
        uint32_t *pixels = image_at(tile->image, tile->area.left, y);
        for (int x = 0; x < width; x++) pixels[x] = dimmed(reader_next(&reader), share) + wash;
    }
}

/* One of a cell's two triangles, lit from the north-west. */
typedef struct {
    Vec2 slope;
    float shade;
    float contour_gap;      /* in pixels */
    float contour_darkness; /* out of 256 */
} Facet;

static Facet facet_of(const Cell *cell, bool north_east, float step) {
    Vec2 slope = ground_triangle_slope(cell, north_east);
    float steepness = vec2_length(slope);
    float gap = steepness > 0 ? PLAN_CONTOUR_INTERVAL / steepness / step : 0;
    return (Facet){slope, HILL_SHADE * (slope.x + slope.y) / (1 + steepness), gap,
                   CONTOUR_DARKNESS * clamp_float(gap / CONTOUR_LEAST_GAP - 0.5f, 0, 1)};
}

/* A contour crosses a straight stretch at even intervals, and darkens the pixels near each. */
static void darken_contours(uint32_t *pixels, int count, const Facet *facet, float first,
                            float last) {
    float from = first / PLAN_CONTOUR_INTERVAL, to = last / PLAN_CONTOUR_INTERVAL;
    float margin = 1 / facet->contour_gap, step = (to - from) / (float)count;
    float pace = fabsf(step) + LEAST_PACE, way = step < 0 ? -1 : 1;
    int lowest = floor_to_int(min_float(from, to) - margin) + 1;
    for (int contour = lowest; (float)contour < max_float(from, to) + margin; contour++) {
        float middle = way * ((float)contour - from) / pace, reach = margin / pace;
        int end = (int)clamp_float(middle + reach + 1, 0, (float)count);
        for (int x = (int)clamp_float(middle - reach, 0, (float)count); x < end; x++) {
            float near = 1 - fabsf(from + (float)x * step - (float)contour) * facet->contour_gap;
            if (near > 0)
                pixels[x] = dimmed(pixels[x], 256 - (uint32_t)(near * facet->contour_darkness));
        }
    }
}

/* The part of a row that lies on one facet. The wash is found at its ends and mixed between. */
static void paint_stretch(const Tile *tile, const Cell *cell, const Facet *facet,
                          PixelBox stretch) {
    int count = stretch.right - stretch.left, skipped = stretch.left - tile->area.left;
    if (count == 0) return;
    Vec2 within = vec2_along(
        tile->first, vec2((float)skipped, (float)(stretch.top - tile->area.top)), tile->step);
    float first = cell->corner[NORTH_WEST] + vec2_dot(facet->slope, within);
    float last = first + facet->slope.x * tile->step * (float)count;
    int share = wash_share(height_tone(first - tile->datum) + facet->shade) << FRACTION_BITS;
    int gain =
        ((wash_share(height_tone(last - tile->datum) + facet->shade) << FRACTION_BITS) - share) /
        count;
    const uint32_t *washes = tile->palette->washes[cell->sky];
    uint32_t *pixels = image_at(tile->image, stretch.left, stretch.top);
    Reader reader = reader_at(tile, stretch.top);
    reader.u += (uint32_t)skipped * reader.step;
    for (int x = 0; x < count; x++, share += gain)
        pixels[x] =
            dimmed(reader_next(&reader), FLOOR_TEXTURE_SHARE) + washes[share >> FRACTION_BITS];
    if (facet->contour_darkness > 0) darken_contours(pixels, count, facet, first, last);
}

static void paint_sloped(const Tile *tile, const Cell *cell) {
    Facet south_west = facet_of(cell, false, tile->step),
          north_east = facet_of(cell, true, tile->step);
    PixelBox area = tile->area;
    int lead = floor_to_int((tile->first.y - tile->first.x) / tile->step) + 1;
    for (int y = area.top; y < area.bottom; y++) {
        int diagonal = clamp_int(area.left + lead + y - area.top, area.left, area.right);
        paint_stretch(tile, cell, &south_west, (PixelBox){area.left, y, diagonal, y + 1});
        paint_stretch(tile, cell, &north_east, (PixelBox){diagonal, y, area.right, y + 1});
    }
}

static void paint_cell(const Tile *tile, const Cell *cell) {
    float middle = (cell->corner[NORTH_WEST] + cell->corner[SOUTH_EAST]) / 2;
    if (cell->kind == CELL_WALL)
        paint_flat(tile, WALL_TEXTURE_SHARE, WALL_WASH);
    else if (cell->kind == CELL_EXIT)
        paint_flat(tile, FLOOR_TEXTURE_SHARE, EXIT_WASH);
    else if (cell->flat || tile->step * SLOPE_LEAST_PIXELS > 1)
        paint_flat(tile, FLOOR_TEXTURE_SHARE,
                   tile->palette->washes[cell->sky][wash_share(height_tone(middle - tile->datum))]);
    else
        paint_sloped(tile, cell);
}

/* Clamped as a float, since a view far from the level may not fit an int. */
static int cell_within(float place, int side) { return (int)clamp_float(place, 0, (float)side); }

PixelBox ground_cells_shown(const Plan *plan, const Canvas *canvas) {
    PixelBox clip = canvas->clip;
    float size = 1 / canvas->scale;
    Vec2 low = plan_place(plan->view, vec2((float)clip.left * size, (float)clip.top * size));
    Vec2 high = plan_place(plan->view, vec2((float)clip.right * size, (float)clip.bottom * size));
    int width = plan->level->width, height = plan->level->height;
    return (PixelBox){cell_within(low.x, width), cell_within(low.y, height),
                      cell_within(high.x + 1, width), cell_within(high.y + 1, height)};
}

/* The first pixel of each column, or each row, from `first` to `last`. */
static void find_borders(int *borders, int first, int last, float origin, float pixels, int low,
                         int high) {
    for (int index = first; index <= last; index++)
        borders[index] =
            (int)(clamp_float(origin + (float)index * pixels, (float)low, (float)high) + 0.5f);
}

static void paint_surround(const Canvas *canvas, PixelBox level) {
    PixelBox clip = canvas->clip;
    for (int y = clip.top; y < clip.bottom; y++) {
        bool beside = y >= level.top && y < level.bottom;
        uint32_t *row = image_at(canvas->image, 0, y);
        for (int x = clip.left; x < (beside ? level.left : level.right); x++) row[x] = INK_NIGHT;
        for (int x = level.right; x < clip.right; x++) row[x] = INK_NIGHT;
    }
}

void ground_paint(const Plan *plan, const Canvas *canvas) {
    PixelBox cells = ground_cells_shown(plan, canvas), clip = canvas->clip;
    Vec2 origin = vec2_scale(plan_point(plan->view, vec2(0, 0)), canvas->scale);
    float pixels = plan->view.cell * canvas->scale;
    int xs[LEVEL_MAX_SIDE + 1] = {0}, ys[LEVEL_MAX_SIDE + 1] = {0};
    find_borders(xs, cells.left, cells.right, origin.x, pixels, clip.left, clip.right);
    find_borders(ys, cells.top, cells.bottom, origin.y, pixels, clip.top, clip.bottom);
    paint_surround(canvas,
                   (PixelBox){xs[cells.left], ys[cells.top], xs[cells.right], ys[cells.bottom]});
    Palette palette = mix_palette();
    Tile tile = {canvas->image, &palette, .step = 1 / pixels, .datum = plan->level->start.z};
    TextureId texture = TEXTURE_MISSING;
    tile.swatch = thumbnails_swatch(plan->thumbnails, texture, pixels);
    for (int row = cells.top; row < cells.bottom; row++) {
        const Cell *cell = level_cell(plan->level, cells.left, row);
        tile.first.y = ((float)ys[row] + 0.5f - origin.y) * tile.step - (float)row;
        for (int column = cells.left; column < cells.right && ys[row] < ys[row + 1];
             column++, cell++) {
            if (xs[column] == xs[column + 1]) continue;
            if (cell->texture != texture)
                tile.swatch = thumbnails_swatch(plan->thumbnails, texture = cell->texture, pixels);
            tile.area = (PixelBox){xs[column], ys[row], xs[column + 1], ys[row + 1]};
            tile.first.x = ((float)xs[column] + 0.5f - origin.x) * tile.step - (float)column;
            paint_cell(&tile, cell);
        }
    }
}
