#include "ui/plan/ground.h"

#include "ui/theme.h"
#include "world/ground.h"

/* A texture's share out of 256. With its wash it must not carry a channel past 255. */
enum { FLOOR_TEXTURE_SHARE = 84, WALL_TEXTURE_SHARE = 84 };
#define WALL_WASH 0x03080bu
#define EXIT_WASH 0x1c9c50u
#define MIDDLE_HEIGHT 1.0f   /* in cells: where the wash is half way from low to high */
#define HILL_SHADE 0.3f      /* how much lighter or darker a slope of 1 is */
#define CONTOUR_LEAST_GAP 5  /* pixels: closer contours fade away */
#define CONTOUR_DARKNESS 100 /* out of 256 */
#define SLOPE_LEAST_PIXELS 3 /* a smaller cell is painted as if flat */
enum { FRACTION_BITS = 16 };

static const uint32_t washes[2][2] = {{0x36505c, 0x9caaaa}, {0x5e563e, 0xaaa68a}};

static inline uint32_t dimmed(uint32_t texel, uint32_t share) {
    return (((texel & 0xff00ff) * share & 0xff00ff00) | ((texel & 0xff00) * share & 0xff0000)) >> 8;
}

/* 0 at the bottom of the world, and never quite 1. */
static inline float height_tone(float height) { return height / (fabsf(height) + MIDDLE_HEIGHT); }

static inline uint32_t wash_of(float tone, bool sky) {
    uint32_t share = (uint32_t)clamp_int((int)(tone * 256), 0, 256);
    return dimmed(washes[sky][0], 256 - share) + dimmed(washes[sky][1], share);
}

Ink ground_floor_ink(uint32_t texel, float height, bool sky) {
    return 0xff000000 | (dimmed(texel, FLOOR_TEXTURE_SHARE) + wash_of(height_tone(height), sky));
}

Ink ground_wall_ink(uint32_t texel) {
    return 0xff000000 | (dimmed(texel, WALL_TEXTURE_SHARE) + WALL_WASH);
}

/* The pixels of one cell. */
typedef struct {
    Image image;
    PixelBox area;
    Vec2 first; /* the middle of the top left pixel, within the cell */
    float step; /* cells in a pixel */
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
    uint32_t u = (uint16_t)reader->u >> (FRACTION_BITS - reader->bits);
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

static inline uint32_t sloped_pixel(const Facet *facet, uint32_t texel, float height, bool sky) {
    float contours = height * (1 / PLAN_CONTOUR_INTERVAL);
    float away = fabsf(contours - (float)(int)(contours + 0.5f)) * facet->contour_gap;
    uint32_t pixel =
        dimmed(texel, FLOOR_TEXTURE_SHARE) + wash_of(height_tone(height) + facet->shade, sky);
    return away < 1 ? dimmed(pixel, 256 - (uint32_t)((1 - away) * facet->contour_darkness)) : pixel;
}

static void paint_sloped(const Tile *tile, const Cell *cell) {
    const Facet facets[] = {facet_of(cell, false, tile->step), facet_of(cell, true, tile->step)};
    for (int y = tile->area.top; y < tile->area.bottom; y++) {
        Reader reader = reader_at(tile, y);
        Vec2 within = vec2(tile->first.x, tile->first.y + (float)(y - tile->area.top) * tile->step);
        for (int x = tile->area.left; x < tile->area.right; x++, within.x += tile->step) {
            const Facet *facet = &facets[within.x > within.y];
            float height = cell->corner[NORTH_WEST] + vec2_dot(facet->slope, within);
            *image_at(tile->image, x, y) =
                sloped_pixel(facet, reader_next(&reader), height, cell->sky);
        }
    }
}

static void paint_cell(const Tile *tile, const Cell *cell) {
    float middle = (cell->corner[NORTH_WEST] + cell->corner[SOUTH_EAST]) / 2;
    if (cell->kind == CELL_WALL)
        paint_flat(tile, WALL_TEXTURE_SHARE, WALL_WASH);
    else if (cell->kind == CELL_EXIT)
        paint_flat(tile, FLOOR_TEXTURE_SHARE, EXIT_WASH);
    else if (cell->flat || tile->step * SLOPE_LEAST_PIXELS > 1)
        paint_flat(tile, FLOOR_TEXTURE_SHARE, wash_of(height_tone(middle), cell->sky));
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
    Tile tile = {canvas->image, .step = 1 / pixels};
    TextureId texture = TEXTURE_NONE;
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
