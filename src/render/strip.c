#include "render/strip.h"

#include "render/between.h"

#include <string.h>

/* The most columns from one ray to the next. Wider, and the kinks in a hill's outline would be
 * rounded off by more than a pixel. */
enum { RAY_SPACING = 5 };

StripScratch strip_scratch_create(Arena *arena, int most_rows, int most_cards) {
    StripScratch scratch = {.paint = paint_scratch_create(arena, most_rows)};
    scratch.slices = ARENA_NEW(arena, Slice, STRIP_WIDTH * (most_rows + 1));
    scratch.spans = ARENA_NEW(arena, Span, STRIP_WIDTH * (most_rows + 1));
    scratch.gatherer = ARENA_NEW(arena, Gatherer, 1);
    scratch.cards = ARENA_NEW(arena, const Card *, most_cards);
    scratch.nearness = arena_allocate(arena, (size_t)most_rows, sizeof *scratch.nearness);
    scratch.spare_pixels = ARENA_NEW(arena, uint32_t, STRIP_WIDTH * most_rows);
    return scratch;
}

static int16_t to_fine_light(float level) {
    return (int16_t)clamp_float(level * FINE_LIGHT_FULL, 0, INT16_MAX);
}

/* With the moving lights that reach into the wedge between the strip's first ray and its last. */
static Lighting lighting_of(const Scene *scene, Vec2 first_ray, Vec2 last_ray,
                            MovingLight *lights) {
    const Camera *camera = &scene->camera;
    Vec2 first = vec2_normalize(first_ray), last = vec2_normalize(last_ray);
    int count = 0;
    for (const SceneLight *light = scene->lights; light < scene->lights + scene->light_count;
         light++) {
        Vec3 offset = vec3_subtract(light->position, camera->eye);
        if (vec2_cross(first, vec3_plan(offset)) < -light->range ||
            vec2_cross(last, vec3_plan(offset)) > light->range)
            continue;
        lights[count++] =
            (MovingLight){offset, 1 / square(light->range), to_fine_light(light->color.blue),
                          to_fine_light(light->color.green), to_fine_light(light->color.red)};
    }
    return (Lighting){.eye = vec3_plan(camera->eye),
                      .top_slope = camera_slope_up(camera, 0.5f),
                      .slope_step = -1 / camera->focal,
                      .lightmap = scene->lightmap->samples,
                      .lightmap_density = (float)scene->lightmap->density,
                      .lights = lights,
                      .light_count = count};
}

/* Lists the cards that touch the strip, in the order to draw them, and the rows that they cover. */
static int find_cards(const Deck *deck, int left, const Card **cards, Rows *rows) {
    int count = 0;
    *rows = (Rows){INT32_MAX, 0};
    for (const DeckEntry *entry = deck->entries; entry < deck->entries + deck->count; entry++) {
        if (entry->right <= left || entry->left >= left + STRIP_WIDTH) continue;
        const Card *card = cards[count++] = &deck->cards[entry->card];
        *rows = (Rows){min_int(rows->top, card->bounds.top),
                       max_int(rows->bottom, card->bounds.bottom)};
    }
    return count;
}

/* The columns of one strip, as they are found. */
typedef struct {
    TraceInput input;
    const Vec2 *rays;
    const StripScratch *scratch;
    ptrdiff_t room; /* in the scratch lists, for each lane */
    Trace traces[STRIP_WIDTH];
} Columns;

static void trace_lane(Columns *columns, int lane) {
    columns->traces[lane] = trace_column(&columns->input, columns->rays[lane],
                                         columns->scratch->slices + lane * columns->room,
                                         columns->scratch->spans + lane * columns->room);
}

static void fill_between(Columns *columns, int left, int right) {
    Trace *traces = columns->traces;
    for (int lane = left + 1; lane < right; lane++)
        if (!trace_between(traces[left], traces[right],
                           (float)(lane - left) / (float)(right - left),
                           columns->scratch->spans + lane * columns->room, &traces[lane]))
            trace_lane(columns, lane);
}

/* Finds the lanes between two that are known. Where those disagree, it looks for the edge by
 * halves. */
static void find_between(Columns *columns, int left, int right) {
    int gap = right - left, lane = left + gap / 2;
    if (gap < 2) return;
    if (traces_agree(columns->traces[left], columns->traces[right], gap)) {
        fill_between(columns, left, right);
        return;
    }
    trace_lane(columns, lane);
    find_between(columns, left, lane);
    find_between(columns, lane, right);
}

static void draw_level(const StripJob *job, const StripScratch *scratch, Painter *painter,
                       int width) {
    /* An odd amount of room, so that the lanes' lists do not collide in the cache. */
    Columns columns = {{painter->camera, painter->level, painter->lightmap, job->door_openings},
                       painter->rays,
                       scratch,
                       .room = job->frame.height | 1};
    trace_lane(&columns, 0);
    for (int left = 0; left < width - 1; left += RAY_SPACING) {
        int right = min_int(left + RAY_SPACING, width - 1);
        trace_lane(&columns, right);
        find_between(&columns, left, right);
    }
    gatherer_start(scratch->gatherer, paint_swath, painter);
    for (int lane = 0; lane < width; lane++)
        gatherer_add(scratch->gatherer, lane, columns.traces[lane]);
    gatherer_finish(scratch->gatherer);
}

/* Returns the index of the card whose core hides the most rows, or -1. */
static int find_cover(const Card **cards, int count, int left, Core *cover) {
    int found = -1;
    for (int index = 0; index < count; index++) {
        if (!cards[index]->has_core) continue;
        Core core = card_core_within(cards[index], left, left + STRIP_WIDTH);
        if (core.rows.bottom - core.rows.top <= cover->rows.bottom - cover->rows.top) continue;
        *cover = core;
        found = index;
    }
    return found;
}

static void draw_rows(const Painter *painter, const CardPaint *paint, int lane, Rows rows) {
    if (rows.top < rows.bottom) painter->kernels->card(paint, lane, rows, &painter->tile);
}

static void draw_card(const Painter *painter, const Card *card, Rows skipped) {
    if (card->nearest < painter->farthest) return;
    for (int lane = 0, width = CHUNK * card->paint.block.columns; lane < STRIP_WIDTH;
         lane += width) {
        Rows rows =
            card_rows_within(card, painter->tile.left + lane, painter->tile.left + lane + width);
        draw_rows(painter, &card->paint, lane, (Rows){rows.top, min_int(skipped.top, rows.bottom)});
        draw_rows(painter, &card->paint, lane,
                  (Rows){max_int(skipped.bottom, rows.top), rows.bottom});
    }
}

static void draw_cover(const Painter *painter, const Card *card) {
    CardPaint coarse = card->paint;
    coarse.block = card->core_block;
    draw_card(painter, card, painter->cover.rows);
    for (int lane = 0; lane < STRIP_WIDTH; lane += CHUNK * coarse.block.columns)
        draw_rows(painter, &coarse, lane, painter->cover.rows);
}

/* A decal lies on the level, which may be in front of the cover. */
static void draw_cards(const Painter *painter, const Card **cards, int count, int cover) {
    for (int index = 0; index < count; index++) {
        const Card *card = cards[index];
        bool is_behind =
            index < cover && !card->paint.is_decal && card->nearest < painter->cover.farthest;
        if (index == cover)
            draw_cover(painter, card);
        else
            draw_card(painter, card, is_behind ? painter->cover.rows : (Rows){0, 0});
    }
}

void strip_draw(void *context, int index, int worker) {
    const StripJob *job = context;
    const Scene *scene = job->scene;
    const StripScratch *scratch = &job->scratch[worker];
    int left = index * STRIP_WIDTH, width = min_int(STRIP_WIDTH, job->frame.width - left);
    Painter painter = {&scene->camera, scene->level,         scene->art,     scene->lightmap,
                       job->kernels,   job->animation_frame, scratch->paint, .farthest = INFINITY};
    painter.tile =
        width == STRIP_WIDTH
            ? (Tile){image_at(job->frame, left, 0), job->frame.stride, scratch->nearness, left}
            : (Tile){scratch->spare_pixels, STRIP_WIDTH, scratch->nearness, left};
    for (int lane = 0; lane < width; lane++)
        painter.rays[lane] = camera_ray(&scene->camera, left + lane);
    MovingLight lights[SCENE_MAX_LIGHTS];
    painter.lighting = lighting_of(scene, painter.rays[0], painter.rays[width - 1], lights);
    int card_count = find_cards(&scene->deck, left, scratch->cards, &painter.card_rows);
    int cover = find_cover(scratch->cards, card_count, left, &painter.cover);

    draw_level(job, scratch, &painter, width);
    draw_cards(&painter, scratch->cards, card_count, cover);
    for (int row = 0; width < STRIP_WIDTH && row < job->frame.height; row++)
        memcpy(image_at(job->frame, left, row),
               scratch->spare_pixels + (ptrdiff_t)row * STRIP_WIDTH,
               (size_t)width * sizeof(uint32_t));
}
