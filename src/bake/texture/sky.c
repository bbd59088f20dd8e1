#include "bake/texture/sky.h"

#include "bake/texture/grain.h"
#include "bake/texture/palette.h"
#include "bake/texture/skyline.h"
#include "math/angle.h"
#include "stock/textures.h"

static const float SUN_FACING = 160, SUN_RISE = 0.14f, SUN_RADIUS = 0.038f;
static const Color SUNLIGHT = {1, 0.6f, 0.26f};

/* From the horizon to the top, toward the sun and away from it. */
static const uint32_t SUNWARD[] = {0xf88c3c, 0xf4944c, 0xdc785c, 0xa45c70,
                                   0x64507c, 0x304868, 0x163848};
static const uint32_t SHADED[] = {0x6c546c, 0x8c607c, 0x7c5c80, 0x50547c,
                                  0x2c4868, 0x183c50, 0x0e2c3c};

/* 1 toward the sun, falling to 0 behind. */
static float sunward(float facing) {
    return square(0.5f + 0.5f * angle_cosine(facing - SUN_FACING));
}

static float sun_distance(float facing, float rise) {
    return vec2_length(
        vec2(angle_difference(SUN_FACING, facing) * RADIANS_PER_DEGREE, rise - SUN_RISE));
}

static Color clear_air(float facing, float rise) {
    float height = sqrtf(max_float(rise, 0) / 1.5f) * 1.05f;
    Color air = color_lerp(palette_blend(SHADED, COUNT_OF(SHADED), height),
                           palette_blend(SUNWARD, COUNT_OF(SUNWARD), height), sunward(facing));
    float distance = sun_distance(facing, rise);
    air = color_add(air, color_scale(SUNLIGHT, 0.5f / (1 + square(distance / 0.13f))));
    return color_lerp(air, (Color){1, 0.97f, 0.8f},
                      smoothstep(SUN_RADIUS * 1.12f, SUN_RADIUS * 0.9f, distance));
}

static float star(int x, int y, float facing, float rise) {
    if (grain_hash(x, y, 1) < 0.9988f) return 0;
    return square(grain_hash(x, y, 2)) * smoothstep(0.35f, 1.1f, rise) *
           (0.7f - 0.4f * sunward(facing));
}

typedef struct {
    int across, down; /* banks round the horizon, and toward it */
    float gaps;       /* the higher, the less sky it covers */
    float opacity;
    int seed;
} CloudLayer;

static const CloudLayer CLOUDS[] = {{7, 30, 0.1f, 0.4f, 3}, {10, 13, 0.1f, 0.92f, 6}};
static const uint32_t CLOUD_LIGHTS[] = {0x9c7090, 0xe48488, 0xffa068, 0xffd080};
static const float CLOUD_WIND = 145, CLOUD_SLANT = 0.13f;

/* Clouds lie on a level sheet, so they flatten and crowd toward the horizon. Up and down the wind
 * their streaks fan out. */
static float cloud_density(const CloudLayer *layer, float facing, float rise) {
    float distance = (1 + CLOUD_SLANT * angle_cosine(2 * (facing - CLOUD_WIND))) / (rise + 0.3f);
    Vec2 point = vec2(facing / 360 * STOCK_TEXTURE_SIZE, distance * 42);
    point = grain_warp(point, 40, 0.55f, layer->seed);
    return grain_noise(point, layer->across, layer->down, 6, layer->seed) - layer->gaps;
}

/* The sun is below the clouds, so each is lit where it thins downward. */
static Color add_cloud(Color air, const CloudLayer *layer, float facing, float rise) {
    if (rise < 0) return air;
    float density = cloud_density(layer, facing, rise);
    if (density <= 0) return air;
    float below = cloud_density(layer, facing, rise * 0.95f - 0.006f);
    float lit = smoothstep(-0.25f, 0.7f, density - below) * smoothstep(1.9f, 0.3f, rise);
    float fire = sqrtf(sunward(facing)) * smoothstep(1.5f, 0.15f, rise);
    Color shadow = color_lerp(color_scale(air, 0.68f), color_from_hex(0x483c60), 0.4f);
    Color cloud =
        color_lerp(shadow, palette_blend(CLOUD_LIGHTS, COUNT_OF(CLOUD_LIGHTS), fire), lit);
    float cover =
        smoothstep(0, 0.4f, density) * smoothstep(0.1f, 0.28f, rise) * smoothstep(1.7f, 0.6f, rise);
    return color_lerp(air, cloud, cover * layer->opacity);
}

static void paint_row(void *context, int y, int worker) {
    (void)worker;
    const SkyPicture *sky = context;
    Color *row = sky->pixels + y * SKY_WIDTH, *air = sky->air + y * SKY_WIDTH;
    float rise = (SKY_HORIZON - (float)y - 0.5f) / SKY_ROWS_PER_RISE;
    for (int x = 0; x < SKY_WIDTH; x++) {
        float facing = ((float)x + 0.5f) * 360 / SKY_WIDTH;
        air[x] = clear_air(facing, rise);
        row[x] = color_add(air[x], color_grey(star(x, y, facing, rise)));
        for (int layer = 0; layer < COUNT_OF(CLOUDS); layer++)
            row[x] = add_cloud(row[x], &CLOUDS[layer], facing, rise);
    }
}

void sky_bake(const Output *output) {
    if (!output_wants(output, "sky.png")) return;
    Arena arena = {0};
    SkyPicture sky = {ARENA_NEW(&arena, Color, SKY_WIDTH * SKY_HEIGHT),
                      ARENA_NEW(&arena, Color, SKY_WIDTH * SKY_HEIGHT)};
    output_in_parallel(paint_row, &sky, SKY_HEIGHT);
    skyline_paint(sky, SUN_FACING / 360 * SKY_WIDTH);
    Image image = image_create(&arena, SKY_WIDTH, SKY_HEIGHT);
    for (int index = 0; index < SKY_WIDTH * SKY_HEIGHT; index++)
        image.pixels[index] = color_to_hex(sky.pixels[index]);
    output_write_png(output, "sky.png", image, PNG_COLOR);
    arena_free(&arena);
}
