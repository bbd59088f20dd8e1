#include "bake/texture/finish.h"

/* Maps worked out from the whole relief, with a number for each spot. */
typedef struct {
    float height[RELIEF_SPOTS];
    float near[RELIEF_SPOTS], far[RELIEF_SPOTS]; /* the mean height round about */
    float dirt[RELIEF_SPOTS], rust[RELIEF_SPOTS];
    float shelter[RELIEF_SPOTS]; /* near a groove, where nothing rubs the tarnish off */
    float halo[3][RELIEF_SPOTS];
    float spare[RELIEF_SPOTS];
} Survey;

static const Vec3 TOWARD_LIGHT[] = {
    [MOUNT_WALL] = {-0.36f, -0.66f, 0.66f},
    [MOUNT_PILLAR] = {0, -0.74f, 0.67f},
    [MOUNT_FLAT] = {-0.38f, -0.48f, 0.79f},
};
static const Color KEY_LIGHT = {0.62f, 0.59f, 0.53f}, FILL_LIGHT = {0.40f, 0.43f, 0.49f};
static const Color DIRT_TINT = {0.5f, 0.47f, 0.43f}, RUST_COLOR = {0.46f, 0.26f, 0.14f};
static const Color WARM_TINT = {0.05f, 0, -0.06f}, TARNISH_TINT = {0.74f, 0.68f, 0.61f};
static const float FLAT_DIRT = 2; /* it gathers where it cannot run off */
static const float HALO_STRENGTH = 0.62f, HALO_REACH_IN_MASK = 2.2f;
enum {
    NEAR_RADIUS = 2,
    FAR_RADIUS = 7,
    SHELTER_RADIUS = 8,
    HALO_RADIUS = 7,
    SHADOW_STEPS = 10
};                       /* in spots */
enum { LEVEL_STEP = 3 }; /* colours are rounded to this, which halves the files */

/* Averages along rows and writes them out as columns, so two calls blur both ways. */
static void blur_and_transpose(const float *from, float *to, int radius) {
    for (int row = 0; row < RELIEF_SIDE; row++) {
        double sum = 0;
        for (int column = -radius - 1; column < radius; column++)
            sum += from[relief_index(column, row)];
        for (int column = 0; column < RELIEF_SIDE; column++) {
            sum += from[relief_index(column + radius, row)];
            sum -= from[relief_index(column - radius - 1, row)];
            to[column * RELIEF_SIDE + row] = (float)sum / (float)(2 * radius + 1);
        }
    }
}

static void blur(float *map, float *spare, int radius, int passes) {
    for (int pass = 0; pass < passes; pass++) {
        blur_and_transpose(map, spare, radius);
        blur_and_transpose(spare, map, radius);
    }
}

/* Carries a stain down each column, further in some than in others. It goes round twice, so that
 * what leaves the bottom of the tile arrives at the top. */
static void run_down(float *stain, int seed) {
    for (int column = 0; column < RELIEF_SIDE; column++) {
        float streak = grain_noise(relief_point(column, 0), 20, 1, 3, seed);
        float keep = 1 - 1 / lerp(8, 95, smoothstep(-0.5f, 0.9f, streak)), carried = 0;
        float pick_up = lerp(0.25f, 0.95f, smoothstep(-0.6f, 0.6f, streak));
        for (int row = 0; row < 2 * RELIEF_SIDE; row++) {
            float *here = &stain[relief_index(column, row)];
            carried = max_float(carried * keep, *here * pick_up);
            if (row >= RELIEF_SIDE) *here = max_float(*here, carried);
        }
    }
}

static void survey_stains(Survey *survey, const Relief *relief, Finish finish) {
    for (int index = 0; index < RELIEF_SPOTS; index++) {
        Vec2 point = relief_point(index % RELIEF_SIDE, index / RELIEF_SIDE);
        float hollow = smoothstep(0.05f, 0.9f, survey->near[index] - survey->height[index]);
        float damp = smoothstep(0, 0.7f, grain_noise(point, 7, 7, 2, finish.seed + 1));
        survey->dirt[index] = survey->shelter[index] = hollow;
        survey->rust[index] = max_float(relief->spots[index].bleed, hollow * damp);
    }
    blur(survey->shelter, survey->spare, SHELTER_RADIUS, 2);
    blur(survey->rust, survey->spare, finish.mount == MOUNT_FLAT ? 2 : 1, 1);
    if (finish.mount == MOUNT_FLAT) {
        blur(survey->dirt, survey->spare, 4, 2);
        for (int index = 0; index < RELIEF_SPOTS; index++) survey->dirt[index] *= FLAT_DIRT;
        return;
    }
    run_down(survey->dirt, finish.seed + 2);
    run_down(survey->rust, finish.seed + 3);
}

static void survey_relief(Survey *survey, const Relief *relief, Finish finish) {
    for (int index = 0; index < RELIEF_SPOTS; index++) {
        const Spot *spot = &relief->spots[index];
        survey->height[index] = survey->near[index] = survey->far[index] = spot->height;
        survey->halo[0][index] = spot->glow.red;
        survey->halo[1][index] = spot->glow.green;
        survey->halo[2][index] = spot->glow.blue;
    }
    blur(survey->near, survey->spare, NEAR_RADIUS, 1);
    blur(survey->far, survey->spare, FAR_RADIUS, 2);
    for (int channel = 0; channel < 3; channel++)
        blur(survey->halo[channel], survey->spare, HALO_RADIUS, 2);
    survey_stains(survey, relief, finish);
}

typedef struct {
    Color color;
    float gloss;
} Coating;

/* The colour of a spot after years of use, before any light falls on it. */
static Coating weather(const Spot *spot, const Survey *survey, Finish finish, int column, int row) {
    int index = relief_index(column, row);
    Vec2 point = relief_point(column, row);
    float edge = smoothstep(0.1f, 0.45f, spot->height - survey->near[index]);
    float cloud = grain_noise(point, 6, finish.mount == MOUNT_FLAT ? 6 : 4, 3, finish.seed + 4);
    float flake = grain_noise(point, 19, 19, 3, finish.seed + 5);
    float speck = grain_hash(column / SPOTS_PER_TEXEL, row / SPOTS_PER_TEXEL, finish.seed) - 0.5f;

    float wear = palette_stuffs[spot->stuff].wear;
    bool chipped = wear > 0 && flake + 0.55f * cloud + 0.45f * edge > 1.3f * (1 - wear);
    const StuffLook *look = &palette_stuffs[chipped ? spot->beneath : spot->stuff];
    float tone = 1 + look->mottle * (cloud + 0.6f * flake) + look->speckle * speck;
    float rubbed = edge * smoothstep(-0.6f, 0.4f, flake);
    tone += rubbed * (0.12f + 0.6f * look->gloss);
    Color tint = color_add(color_grey(tone), color_scale(WARM_TINT, -4 * look->mottle * cloud));
    Color color = color_multiply(color_multiply(color_from_hex(look->color), spot->tint), tint);

    float patch = 0.7f * cloud + 0.5f * flake + 0.25f * speck + 3 * survey->shelter[index];
    float tarnish = 0.45f * smoothstep(0.3f, 0.45f, patch) + 0.55f * smoothstep(0, 1.3f, patch);
    tarnish *= finish.age * (1 - rubbed) * (0.5f + 0.6f * look->rusting);
    float dirt = finish.age * survey->dirt[index] * (1 + 0.5f * flake) * (1 - rubbed);
    float rust = survey->rust[index] * (1.4f + 1.2f * flake + 0.7f * speck);
    rust = clamp_float(rust * finish.age * look->rusting, 0, 0.85f);
    color = color_lerp(color, color_multiply(color, TARNISH_TINT), tarnish);
    color = color_lerp(color, color_multiply(color, DIRT_TINT), dirt);
    return (Coating){color_lerp(color, RUST_COLOR, rust), look->gloss * (1 - rust)};
}

static Vec3 find_normal(const float *height, int column, int row) {
    float east = height[relief_index(column + 1, row)] - height[relief_index(column - 1, row)];
    float south = height[relief_index(column, row + 1)] - height[relief_index(column, row - 1)];
    return vec3_normalize(vec3(-east, -south, 2.0f / SPOTS_PER_TEXEL));
}

/* Walks toward the light and sees how far anything rises above the path: 1 is fully lit. */
static float find_sunshine(const float *height, Vec3 light, int column, int row) {
    float start = height[relief_index(column, row)], shadow = 0;
    for (int step = 1; step <= SHADOW_STEPS; step++) {
        Vec3 path = vec3_scale(light, (float)step * 2);
        float ground = height[relief_index(column + (int)path.x, row + (int)path.y)];
        float above = ground - start - path.z / SPOTS_PER_TEXEL * 0.7f;
        shadow = max_float(shadow, above / (0.6f + 0.25f * (float)step));
    }
    return 1 - 0.85f * min_float(shadow, 1);
}

static float highlight(Vec3 normal, Vec3 halfway) {
    return smoothstep(0.93f, 1.01f, vec3_dot(normal, halfway));
}

static Color illuminate(Coating coating, const Survey *survey, Mount mount, int column, int row) {
    int index = relief_index(column, row);
    Vec3 light = TOWARD_LIGHT[mount], normal = find_normal(survey->height, column, row);
    float sunshine = find_sunshine(survey->height, light, column, row);
    float buried = max_float(survey->far[index] - survey->height[index], 0) * 0.16f +
                   max_float(survey->near[index] - survey->height[index], 0) * 0.45f;
    float key = max_float(vec3_dot(normal, light), 0) / light.z * sunshine;
    float fill = 0.35f + 0.65f * normal.z - 0.25f * normal.y;
    /* The second highlight runs down upright pipes, which never face a light from above. */
    float shine = highlight(normal, vec3_normalize(vec3(light.x / 3, -0.55f, 0.83f))) +
                  0.6f * highlight(normal, vec3(-0.44f, 0, 0.9f));
    Color lit = color_add(color_scale(KEY_LIGHT, key), color_scale(FILL_LIGHT, fill));
    Color glint = color_lerp(coating.color, color_grey(0.8f), 0.4f);
    return color_scale(color_add(color_multiply(coating.color, lit),
                                 color_scale(glint, 0.55f * shine * coating.gloss * sunshine)),
                       1 / (1 + buried));
}

static float brightest(Color color) {
    return max_float(color.red, max_float(color.green, color.blue));
}

static uint32_t to_pixel(Color color) {
    uint32_t exact = color_to_hex(color), pixel = 0xff000000;
    for (int shift = 0; shift < 24; shift += 8)
        pixel |= ((exact >> shift & 255) + LEVEL_STEP / 2) / LEVEL_STEP * LEVEL_STEP << shift;
    return pixel;
}

static void finish_texel(const Relief *relief, const Survey *survey, Finish finish, int x, int y,
                         uint32_t *pixel, uint32_t *glow_pixel) {
    enum { SPOTS = SPOTS_PER_TEXEL * SPOTS_PER_TEXEL };
    Color sum = {0};
    float mask = 0;
    for (int part = 0; part < SPOTS; part++) {
        int column = x * SPOTS_PER_TEXEL + part % SPOTS_PER_TEXEL;
        int row = y * SPOTS_PER_TEXEL + part / SPOTS_PER_TEXEL, index = relief_index(column, row);
        const Spot *spot = &relief->spots[index];
        Color halo = {survey->halo[0][index], survey->halo[1][index], survey->halo[2][index]};
        float own = min_float(brightest(spot->glow), 1);
        Color color = illuminate(weather(spot, survey, finish, column, row), survey, finish.mount,
                                 column, row);
        color = color_scale(color, 1 - 0.6f * min_float(brightest(halo), 1));
        color = color_add(color, color_scale(halo, HALO_STRENGTH));
        sum = color_add(sum, color_add(color_scale(color, square(1 - own)), spot->glow));
        mask += min_float(max_float(2 * own, HALO_REACH_IN_MASK * brightest(halo)), 1);
    }
    *pixel = to_pixel(color_scale(sum, 1.0f / SPOTS));
    *glow_pixel = to_pixel(color_grey(mask / SPOTS));
}

void finish_relief(const Relief *relief, Finish finish, Image picture, Image glow) {
    Arena arena = {0};
    Survey *survey = ARENA_NEW(&arena, Survey, 1);
    survey_relief(survey, relief, finish);
    for (int y = 0; y < TILE; y++)
        for (int x = 0; x < TILE; x++)
            finish_texel(relief, survey, finish, x, y, image_at(picture, x, y),
                         image_at(glow, x, y));
    arena_free(&arena);
}
