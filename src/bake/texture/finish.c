#include "bake/texture/finish.h"

#include "bake/texture/weather.h"

static const Vec3 TOWARD_LIGHT[] = {
    [MOUNT_WALL] = {-0.36f, -0.66f, 0.66f},
    [MOUNT_PILLAR] = {0, -0.74f, 0.67f},
    [MOUNT_FLAT] = {-0.38f, -0.48f, 0.79f},
};

/* A warm key light that casts shadows, and a cool fill from the upper half of the room. */
static const Color KEY_LIGHT = {0.65f, 0.62f, 0.56f}, FILL_LIGHT = {0.42f, 0.45f, 0.51f};
static const Vec3 FILL_SLANT = {0, -0.25f, 0.65f};
static const float FILL_LEAST = 0.35f, NEAR_OCCLUSION = 0.45f, FAR_OCCLUSION = 0.16f;

/* The ways that metal must face to glint. The second is for upright pipes. */
static const Vec3 UPPER_GLINT = {-0.12f, -0.55f, 0.83f}, SIDE_GLINT = {-0.44f, 0, 0.9f};
static const float GLINT_FROM = 0.93f, UPPER_GLINT_STRENGTH = 0.52f, SIDE_GLINT_STRENGTH = 0.32f;
static const float GLINT_PALLOR = 0.35f;

enum { SHADOW_STEPS = 10 }; /* of a texel each */
static const float SHADOW_STRENGTH = 0.85f, SHADOW_STRETCH = 1.4f;
static const float SHADOW_BLUR = 0.6f, SHADOW_BLUR_PER_STEP = 0.25f;

static const float HALO_STRENGTH = 0.62f, HALO_REACH_IN_MASK = 2.2f;
enum { LEVEL_STEP = 3 }; /* colours are rounded to this, so that the files pack smaller */

/* A colour, and how much it ignores the dark. */
typedef struct {
    Color color;
    float glow;
} Shade;

static Vec3 find_normal(const float *height, int column, int row) {
    float east = height[relief_index(column + 1, row)] - height[relief_index(column - 1, row)];
    float south = height[relief_index(column, row + 1)] - height[relief_index(column, row - 1)];
    return vec3_normalize(vec3(-east, -south, 2.0f / SPOTS_PER_TEXEL));
}

/* Walks toward the light and sees how far anything rises above the path: 1 is fully lit. */
static float find_sunshine(const float *height, Vec3 light, int column, int row) {
    float start = height[relief_index(column, row)], shadow = 0;
    for (int step = 1; step <= SHADOW_STEPS; step++) {
        Vec3 path = vec3_scale(light, (float)step * SPOTS_PER_TEXEL);
        float ground = height[relief_index(column + (int)path.x, row + (int)path.y)];
        float above = ground - start - light.z * (float)step / SHADOW_STRETCH;
        shadow = max_float(shadow, above / (SHADOW_BLUR + SHADOW_BLUR_PER_STEP * (float)step));
    }
    return 1 - SHADOW_STRENGTH * min_float(shadow, 1);
}

/* Less light finds its way to a spot that lies lower than those round it. */
static float find_openness(const Survey *survey, int index) {
    return 1 / (1 + FAR_OCCLUSION * max_float(survey->far[index] - survey->height[index], 0) +
                NEAR_OCCLUSION * max_float(survey->near[index] - survey->height[index], 0));
}

static Color glint(Coating coating, Vec3 normal) {
    float strength =
        UPPER_GLINT_STRENGTH * smoothstep(GLINT_FROM, 1, vec3_dot(normal, UPPER_GLINT)) +
        SIDE_GLINT_STRENGTH * smoothstep(GLINT_FROM, 1, vec3_dot(normal, SIDE_GLINT));
    return color_scale(color_lerp(coating.color, color_grey(1), GLINT_PALLOR),
                       strength * coating.gloss);
}

static Color illuminate(Coating coating, const Survey *survey, Mount mount, int column, int row) {
    Vec3 light = TOWARD_LIGHT[mount], normal = find_normal(survey->height, column, row);
    float sunshine = find_sunshine(survey->height, light, column, row);
    float key = max_float(vec3_dot(normal, light), 0) / light.z * sunshine;
    float fill = FILL_LEAST + vec3_dot(normal, FILL_SLANT);
    Color lit = color_add(color_scale(KEY_LIGHT, key), color_scale(FILL_LIGHT, fill));
    Color color = color_add(color_multiply(coating.color, lit),
                            color_scale(glint(coating, normal), sunshine));
    return color_scale(color, find_openness(survey, relief_index(column, row)));
}

static float intensity(Color light) { return min_float(color_brightest(light), 1); }

/* A halo washes over the surface, and a spot's own glow takes its place altogether. */
static Shade shade_spot(const Relief *relief, const Survey *survey, Finish finish, int column,
                        int row) {
    int index = relief_index(column, row);
    const Spot *spot = &relief->spots[index];
    Color halo = {survey->halo[0][index], survey->halo[1][index], survey->halo[2][index]};
    Coating coating = weather_spot(spot, survey, finish, column, row);
    Color color = illuminate(coating, survey, finish.mount, column, row);
    color = color_add(color_scale(color, 1 - HALO_STRENGTH * intensity(halo)),
                      color_scale(halo, HALO_STRENGTH));
    color = color_add(color_scale(color, square(1 - intensity(spot->glow))), spot->glow);
    float glow = HALO_REACH_IN_MASK * max_float(intensity(spot->glow), intensity(halo));
    return (Shade){color, min_float(glow, 1)};
}

static Shade shade_texel(const Relief *relief, const Survey *survey, Finish finish, int x, int y) {
    enum { SPOTS = SPOTS_PER_TEXEL * SPOTS_PER_TEXEL };
    Shade mean = {0};
    for (int part = 0; part < SPOTS; part++) {
        Shade shade =
            shade_spot(relief, survey, finish, x * SPOTS_PER_TEXEL + part % SPOTS_PER_TEXEL,
                       y * SPOTS_PER_TEXEL + part / SPOTS_PER_TEXEL);
        mean.color = color_add(mean.color, color_scale(shade.color, 1.0f / SPOTS));
        mean.glow += shade.glow / SPOTS;
    }
    return mean;
}

static uint32_t to_pixel(Color color) {
    uint32_t exact = color_to_hex(color), pixel = 0xff000000;
    for (int shift = 0; shift < 24; shift += 8)
        pixel |= ((exact >> shift & 255) + LEVEL_STEP / 2) / LEVEL_STEP * LEVEL_STEP << shift;
    return pixel;
}

void finish_relief(const Relief *relief, Finish finish, Image picture, Image glow) {
    Arena arena = {0};
    Survey *survey = ARENA_NEW(&arena, Survey, 1);
    survey_relief(survey, relief, finish);
    for (int y = 0; y < TILE; y++)
        for (int x = 0; x < TILE; x++) {
            Shade shade = shade_texel(relief, survey, finish, x, y);
            *image_at(picture, x, y) = to_pixel(shade.color);
            *image_at(glow, x, y) = to_pixel(color_grey(shade.glow));
        }
    arena_free(&arena);
}
