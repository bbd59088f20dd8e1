#include "render/strip.h"

#include "render/haze.h"

/* Room for the kernels' overrun, in an odd number of cache lines: with an even one the same row of
 * every column would compete for the same few places in the cache. */
static int tile_stride(int rows) {
    const int per_line = 16;
    return ((rows + CHUNK + per_line - 1) / per_line | 1) * per_line;
}

StripScratch strip_scratch_create(Arena *arena, int most_rows) {
    StripScratch scratch = {.paint = paint_scratch_create(arena, most_rows)};
    scratch.pixels = ARENA_NEW(arena, uint32_t, STRIP_WIDTH * tile_stride(most_rows));
    scratch.nearness = ARENA_NEW(arena, float, STRIP_WIDTH *tile_stride(most_rows));
    scratch.nearness_steps = ARENA_NEW(arena, float, tile_stride(most_rows));
    scratch.slices = ARENA_NEW(arena, Slice, most_rows);
    scratch.spans = ARENA_NEW(arena, Span, most_rows);
    return scratch;
}

static int16_t to_light_units(float level) {
    return (int16_t)clamp_float(level * LIGHT_FULL, 0, INT16_MAX);
}

/* The moving lights that reach into the wedge between the strip's first ray and its last. */
static int gather_lights(const Scene *scene, const Tile *tile, MovingLight *lights) {
    const Camera *camera = &scene->camera;
    Vec2 first = vec2_normalize(camera_ray(camera, tile->left));
    Vec2 last = vec2_normalize(camera_ray(camera, tile->left + tile->width - 1));
    int count = 0;
    for (const SceneLight *light = scene->lights; light < scene->lights + scene->light_count;
         light++) {
        Vec3 offset = vec3_subtract(light->position, camera->eye);
        if (vec2_cross(first, vec3_plan(offset)) < -light->range ||
            vec2_cross(last, vec3_plan(offset)) > light->range)
            continue;
        lights[count++] =
            (MovingLight){offset, 1 / square(light->range), to_light_units(light->color.blue),
                          to_light_units(light->color.green), to_light_units(light->color.red)};
    }
    return count;
}

static float least_nearness(Trace trace) {
    float least = INFINITY;
    for (const Slice *slice = trace.slices; slice < trace.slices + trace.slice_count; slice++) {
        float fall = min_float(slice->nearness_step, 0) * (float)(slice->bottom - 1 - slice->top);
        least = min_float(least, slice->nearness + fall);
    }
    return least;
}

/* Returns the nearness of the farthest thing that the strip shows. */
static float draw_columns(const StripJob *job, const StripScratch *scratch, const Tile *tile) {
    const Scene *scene = job->scene;
    const Camera *camera = &scene->camera;
    MovingLight lights[SCENE_MAX_LIGHTS];
    Column column = {.eye = vec3_plan(camera->eye),
                     .top_slope = camera_slope_up(camera, 0.5f),
                     .slope_step = -1 / camera->focal,
                     .lightmap = scene->lightmap->samples,
                     .light_density = (float)scene->lightmap->density,
                     .haze_color = color_to_hex(scene->level->haze_color),
                     .lights = lights,
                     .light_count = gather_lights(scene, tile, lights),
                     .nearness_steps = scratch->nearness_steps};
    float farthest = INFINITY;
    for (int index = 0; index < tile->width; index++) {
        column.ray = camera_ray(camera, tile->left + index);
        /* By true distance, or the haze would swim as the view turns. */
        column.haze_density =
            scene->level->haze * HAZE_DENSITY_WHEN_THICK * vec2_length(column.ray);
        column.pixels = tile->pixels + (ptrdiff_t)index * tile->stride;
        column.nearness = tile->nearness + (ptrdiff_t)index * tile->stride;
        Trace trace = trace_column(&job->trace, column.ray, scratch->slices, scratch->spans);
        paint_column(&job->painter, &column, trace, scratch->paint);
        farthest = min_float(farthest, least_nearness(trace));
    }
    return farthest;
}

static void draw_cards(const StripJob *job, const Tile *tile, float farthest) {
    const Deck *deck = &job->scene->deck;
    int left = tile->left, right = left + tile->width;
    for (const DeckEntry *entry = deck->entries; entry < deck->entries + deck->count; entry++) {
        if (entry->right <= left || entry->left >= right) continue;
        const Card *card = &deck->cards[entry->card];
        if (card->nearest >= farthest)
            job->painter.kernels->card(tile, card_bounds_within(card, left, right), &card->paint);
    }
}

void strip_draw(void *context, int index, int worker) {
    const StripJob *job = context;
    const StripScratch *scratch = &job->scratch[worker];
    int left = index * STRIP_WIDTH;
    Tile tile = {scratch->pixels, scratch->nearness, tile_stride(job->frame.height), left,
                 min_int(STRIP_WIDTH, job->frame.width - left)};
    draw_cards(job, &tile, draw_columns(job, scratch, &tile));
    job->painter.kernels->transpose(&tile, job->frame);
}
