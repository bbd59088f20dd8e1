#include "bake/sprite/sheet.h"

#include "bake/sprite/studio.h"
#include "math/angle.h"

#define CAMERA_DISTANCE 1000.0f
#define HELD_FOCAL_LENGTH                                                                          \
    1.2f                    /* frame heights: longer than the game's, which flatters a weapon      \
                             */
#define EDGE_CONTRAST 0.07f /* between neighbours, past which a pixel gets more samples */
enum { COLOR_STEP = 5 };    /* 52 levels a channel cannot be told from 256, and pack far smaller */

/* One picture of the sheet, while it is being taken. */
typedef struct {
    const SpriteSheet *layout;
    const Recipe *recipe;
    Model model;
    Frame camera;
    int frame, width, height;
    Sample *centers;   /* one sample from the middle of each pixel */
    Image color, glow; /* its windows in the sheet */
} Picture;

static Frame camera_from(float facing, float elevation) {
    return (Frame){.x = angle_aim(facing, elevation),
                   .y = angle_aim(facing - 90, 0),
                   .z = angle_aim(facing, elevation + 90)};
}

/* `place` is in cells from the picture's origin. */
static ModelRay camera_ray(const Picture *picture, Vec2 place) {
    const Frame *camera = &picture->camera;
    if (picture->recipe->held) {
        Vec2 seen = vec2_add(place, vec2(held_origins[picture->layout - stock_sprites], -0.5f));
        return (ModelRay){.direction = vec3_normalize(vec3(HELD_FOCAL_LENGTH, seen.x, seen.y))};
    }
    place = vec2_scale(place, MODEL_UNITS_PER_CELL);
    return (ModelRay){frame_direction_out(camera, vec3(CAMERA_DISTANCE, place.x, place.y)),
                      vec3_scale(camera->x, -1)};
}

/* `offset` is from the middle of the pixel. */
static Sample take_sample(const Picture *picture, int x, int y, Vec2 offset) {
    const SpriteSheet *layout = picture->layout;
    float across = ((float)x + 0.5f + offset.x) / (float)picture->width - 0.5f;
    float up = 1 - ((float)y + 0.5f + offset.y) / (float)picture->height;
    if (picture->recipe->paint)
        return picture->recipe->paint(vec2(2 * across, 2 * up - 1), picture->frame);
    Vec2 place = vec2(across * layout->width, up * layout->height - layout->origin_height);
    return studio_sample(&picture->model, &picture->camera, camera_ray(picture, place));
}

static void sample_row(void *context, int y, int worker) {
    (void)worker;
    Picture *picture = context;
    for (int x = 0; x < picture->width; x++)
        picture->centers[y * picture->width + x] = take_sample(picture, x, y, vec2(0, 0));
}

static Sample center_at(const Picture *picture, int x, int y) {
    return picture->centers[clamp_int(y, 0, picture->height - 1) * picture->width +
                            clamp_int(x, 0, picture->width - 1)];
}

static bool is_on_edge(const Picture *picture, int x, int y) {
    static const int neighbours[][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    Sample here = center_at(picture, x, y);
    for (int index = 0; index < COUNT_OF(neighbours); index++) {
        Sample there = center_at(picture, x + neighbours[index][0], y + neighbours[index][1]);
        float contrast = max_float(fabsf(here.color.red - there.color.red),
                                   fabsf(here.color.blue - there.color.blue));
        if (contrast + fabsf(here.alpha - there.alpha) > EDGE_CONTRAST) return true;
    }
    return false;
}

/* Colours are weighed by their alpha, or the empty background would darken every outline. */
static Sample smoothed_sample(const Picture *picture, int x, int y) {
    static const Vec2 offsets[] = {{-0.4f, -0.2f}, {0.2f, -0.4f}, {0.4f, 0.2f}, {-0.2f, 0.4f}};
    Sample sum = {0};
    for (int index = 0; index <= COUNT_OF(offsets); index++) {
        Sample one =
            index ? take_sample(picture, x, y, offsets[index - 1]) : center_at(picture, x, y);
        sum = (Sample){color_add(sum.color, color_scale(one.color, one.alpha)),
                       sum.alpha + one.alpha, sum.glow + one.glow * one.alpha};
    }
    if (sum.alpha <= 0) return sum;
    return (Sample){color_scale(sum.color, 1 / sum.alpha), sum.alpha / (COUNT_OF(offsets) + 1),
                    sum.glow / sum.alpha};
}

static uint32_t coarse_byte(float level) {
    return (color_channel_to_byte(level) + COLOR_STEP / 2) / COLOR_STEP * COLOR_STEP;
}

static void finish_row(void *context, int y, int worker) {
    (void)worker;
    Picture *picture = context;
    for (int x = 0; x < picture->width; x++) {
        Sample sample =
            is_on_edge(picture, x, y) ? smoothed_sample(picture, x, y) : center_at(picture, x, y);
        uint32_t alpha = color_channel_to_byte(sample.alpha);
        if (alpha == 0) continue;
        *image_at(picture->color, x, y) = alpha << 24 | coarse_byte(sample.color.red) << 16 |
                                          coarse_byte(sample.color.green) << 8 |
                                          coarse_byte(sample.color.blue);
        *image_at(picture->glow, x, y) = color_to_hex(color_grey(sample.glow));
    }
}

static void set_up(Picture *picture, int column, int row) {
    const SpriteSheet *layout = picture->layout;
    const Recipe *recipe = picture->recipe;
    float facing = recipe->held ? 180 : 360 * (float)column / (float)layout->views;
    float elevation = recipe->elevation;
    if (layout->elevations > 1)
        elevation = 180 * (float)(row % layout->elevations) / (float)(layout->elevations - 1) - 90;
    picture->camera = camera_from(facing, elevation);
    picture->frame = row / layout->elevations;
    model_clear(&picture->model);
    if (recipe->build) recipe->build(&picture->model, picture->frame);
}

static Image window_in(Image sheet, const Picture *picture, int column, int row) {
    return (Image){image_at(sheet, column * picture->width, row * picture->height), picture->width,
                   picture->height, sheet.stride};
}

static bool is_black(Image image) {
    for (int index = 0; index < image.width * image.height; index++)
        if (image.pixels[index]) return false;
    return true;
}

/* Whole multiples of four, so that the first mip-maps keep the pictures apart. */
static int pixels_for(float cells, int resolution) {
    return 4 * (int)(cells * (float)resolution / 4 + 0.5f);
}

static void bake_files(const Output *output, Picture *picture, const char *name, Arena *arena) {
    const SpriteSheet *layout = picture->layout;
    int rows = layout->frames * layout->elevations;
    Image color = image_create(arena, layout->views * picture->width, rows * picture->height);
    Image glow = image_create(arena, color.width, color.height);
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < layout->views; column++) {
            set_up(picture, column, row);
            picture->color = window_in(color, picture, column, row);
            picture->glow = window_in(glow, picture, column, row);
            output_in_parallel(sample_row, picture, picture->height);
            output_in_parallel(finish_row, picture, picture->height);
        }
    output_write_png(output, name, color, PNG_COLOR_ALPHA);
    if (!is_black(glow))
        output_write_png(output, arena_print(arena, "sprites/%s.glow.png", layout->name), glow,
                         PNG_GREY);
}

void sheet_bake(const Output *output, const SpriteSheet *layout, const Recipe *recipe) {
    Arena arena = {0};
    const char *name = arena_print(&arena, "sprites/%s.png", layout->name);
    if (output_wants(output, name)) {
        Picture *picture = ARENA_NEW(&arena, Picture, 1);
        picture->layout = layout;
        picture->recipe = recipe;
        picture->width = pixels_for(layout->width, recipe->resolution);
        picture->height = pixels_for(layout->height, recipe->resolution);
        picture->centers = ARENA_NEW(&arena, Sample, picture->width * picture->height);
        bake_files(output, picture, name, &arena);
    }
    arena_free(&arena);
}
