#include "app/lens.h"

#include "render/renderer.h"

#include <string.h>

enum { BAND_ROWS = 16, PIECE_PIXELS = 4, BLOCK_BYTES = 16, FRACTION_BITS = 16 };

static int scaled(int side, float percent) {
    return percent < FULL_PERCENT ? (int)ceilf((float)side * percent / FULL_PERCENT) : 0;
}

void lens_focus(Lens *lens, const Settings *settings, Image frame) {
    float excess = settings->brightness / FULL_PERCENT - 1;
    lens->lift = (int16_t)roundf(excess * (1 << FRACTION_BITS) / UINT8_MAX);
    lens->scale = settings->render_scale;
    int width = scaled(frame.width, lens->scale), height = scaled(frame.height, lens->scale);
    if (width == lens->small.width && height == lens->small.height) return;
    arena_free(&lens->arena);
    lens->small = width > 0 ? image_create(&lens->arena, width, height) : (Image){0};
}

void lens_free(Lens *lens) {
    arena_free(&lens->arena);
    *lens = (Lens){0};
}

Image lens_target(const Lens *lens, Image frame) {
    if (!lens || !lens->small.pixels) return frame;
    return (Image){lens->small.pixels, scaled(frame.width, lens->scale),
                   scaled(frame.height, lens->scale), lens->small.stride};
}

/* A parabola through black and white: at 150% the darkest tones are half as bright again. */
static uint8_t lifted(uint8_t tone, int16_t lift) {
    int16_t bulge = (int16_t)(tone * (UINT8_MAX - tone));
    return (uint8_t)(tone + (bulge * lift >> FRACTION_BITS));
}

/* The compiler turns a block of fixed length into a few vector instructions. */
static void brighten(uint8_t *tones, int count, int16_t lift) {
    for (; count >= BLOCK_BYTES; count -= BLOCK_BYTES, tones += BLOCK_BYTES)
        for (int index = 0; index < BLOCK_BYTES; index++) tones[index] = lifted(tones[index], lift);
    for (int index = 0; index < count; index++) tones[index] = lifted(tones[index], lift);
}

/* A row is stretched by copying pieces of four pixels, which is as quick as copying one. Where a
 * pixel must be repeated, the next piece begins early and covers the end of the one before. */
typedef struct {
    uint16_t from, to;
} Piece;

typedef struct {
    Image world, frame;
    int16_t lift;
    int piece_count;
    int rest; /* the first column that is too near the edge for a piece */
    Piece pieces[RENDER_MAX_SIDE];
} Projection;

static int source_column(const Projection *job, int x) {
    return (2 * x + 1) * job->world.width / (2 * job->frame.width);
}

static void cut_pieces(Projection *job) {
    int x = 0;
    for (int from = 0; from + PIECE_PIXELS <= job->world.width; from = source_column(job, x)) {
        job->pieces[job->piece_count++] = (Piece){(uint16_t)from, (uint16_t)x};
        for (int end = from + PIECE_PIXELS; from < end && source_column(job, x) == from; from++)
            x++;
    }
    job->rest = x;
}

/* The first row of the frame that shows a row of the world. */
static int first_row(const Projection *job, int row) {
    return (2 * row * job->frame.height + job->world.height) / (2 * job->world.height);
}

static void stretch(const Projection *job, int row) {
    const uint32_t *source = image_at(job->world, 0, row);
    int top = first_row(job, row), bottom = first_row(job, row + 1);
    uint32_t *first = image_at(job->frame, 0, top);
    for (const Piece *piece = job->pieces, *end = piece + job->piece_count; piece < end; piece++)
        memcpy(first + piece->to, source + piece->from, PIECE_PIXELS * sizeof *first);
    for (int x = job->rest; x < job->frame.width; x++) first[x] = source[source_column(job, x)];
    for (int y = top + 1; y < bottom; y++)
        memcpy(image_at(job->frame, 0, y), first, (size_t)job->frame.width * sizeof *first);
}

static void project_band(void *context, int band, int worker) {
    (void)worker;
    const Projection *job = context;
    Image world = job->world;
    for (int row = band * BAND_ROWS; row < min_int((band + 1) * BAND_ROWS, world.height); row++) {
        if (job->lift)
            brighten((uint8_t *)image_at(world, 0, row), world.width * (int)sizeof(uint32_t),
                     job->lift);
        if (world.pixels != job->frame.pixels) stretch(job, row);
    }
}

void lens_project(const Lens *lens, Image frame, Workers *workers) {
    if (!lens || (!lens->small.pixels && lens->lift == 0)) return;
    Projection job = {.world = lens_target(lens, frame), .frame = frame, .lift = lens->lift};
    if (lens->small.pixels) cut_pieces(&job);
    workers_run(workers, project_band, &job, (job.world.height + BAND_ROWS - 1) / BAND_ROWS);
}
