#include "bake/sprite/studio.h"

#include "bake/sprite/mottle.h"
#include "base/arena.h"

#define STRIPE_PERIOD 64.0f
#define GRIME_SIZE 45.0f
#define CHIP_SIZE 9.0f
#define GRAIN_SIZE 2.0f
#define KNEE 0.7f /* brighter than this, light is eased toward white instead of clipped */

typedef struct {
    Vec3 direction; /* in the camera's frame */
    Color color;
    bool casts_shadows;
} StudioLamp;

static const StudioLamp lamps[] = {
    {{0.55f, -0.52f, 0.65f}, {1.08f, 1.02f, 0.92f}, true},
    {{0.62f, 0.76f, -0.18f}, {0.15f, 0.19f, 0.24f}, false},
    {{-0.55f, 0.72f, 0.42f}, {0.75f, 0.9f, 1.05f}, false},
};
static const Color sky_light = {0.36f, 0.39f, 0.44f}, ground_light = {0.15f, 0.13f, 0.12f};
static const Color grime_tint = {0.5f, 0.42f, 0.33f}, bare_metal = {0.13f, 0.125f, 0.125f};

/* Light adds up in proportion to the square of a pixel's value, near enough. */
static Color to_light(uint32_t hex) {
    return color_multiply(color_from_hex(hex), color_from_hex(hex));
}

static float to_pixel(float light) {
    float over = max_float(light - KNEE, 0);
    return sqrtf(light - over + (1 - KNEE) * over / (over + 1 - KNEE));
}

static Color paint_color(const Material *material, Vec3 local) {
    float band = (local.x + local.y + local.z) / STRIPE_PERIOD;
    bool striped = material->stripes && band - floorf(band) < 0.5f;
    return to_light(striped ? material->stripes : material->color);
}

/* Grime runs down and gathers in crevices; edges are rubbed bright, and chipped here and there. */
static Color weathered_color(const Surface *surface, float openness, bool burnt) {
    const Material *material = &materials[surface->material];
    Color color = material->glow > 0 ? bare_metal : paint_color(material, surface->local);
    Vec3 run = vec3(surface->point.x, surface->point.y, surface->point.z / 3);
    float stain = mottle_layered(vec3_scale(run, 1 / GRIME_SIZE), 3);
    float grime = material->wear * smoothstep(0.36f, 0.92f, stain + 0.6f * (1 - openness));
    float knocks = mottle_layered(vec3_scale(surface->point, 1 / CHIP_SIZE), 2);
    float chip = smoothstep(1.2f, 1.3f, knocks + 0.36f * surface->sharpness + 0.68f * stain);
    color = color_lerp(color, color_multiply(color, grime_tint), grime);
    color = color_add(color, color_grey(0.14f * material->wear * surface->sharpness));
    color = color_lerp(color, bare_metal, chip * material->wear);
    return burnt ? color_scale(color, lerp(0.55f, 0.06f, smoothstep(0.35f, 0.65f, stain))) : color;
}

/* What polished metal shows: a dark floor, a bright horizon and a soft box overhead. */
static Color surroundings(Vec3 mirrored) {
    float sky = smoothstep(-0.25f, 0.15f, mirrored.z);
    float box = smoothstep(0.55f, 0.9f, vec3_dot(mirrored, lamps[0].direction));
    float strip = smoothstep(0.7f, 0.85f, fabsf(mirrored.y));
    return color_add(color_lerp(ground_light, color_scale(sky_light, 1.8f), sky),
                     color_grey(1.5f * box + 0.7f * strip));
}

static float highlight(float alignment, float gloss) {
    float tightness = 6 + 70 * square(gloss);
    return 0.9f * square(gloss) / square(1 + 2 * tightness * (1 - alignment));
}

static Vec3 roughened_normal(const Surface *surface, float grain) {
    if (grain == 0) return surface->normal;
    float bump = mottle_layered(vec3_scale(surface->point, 1 / GRAIN_SIZE), 2) - 0.5f;
    return vec3_normalize(vec3_along(surface->normal, VEC3_UP, grain * bump));
}

static Color reflected_light(const Model *model, const Frame *camera, const Surface *surface,
                             Vec3 to_eye) {
    const Material *material = &materials[surface->material];
    Vec3 normal = frame_direction_in(camera, roughened_normal(surface, material->grain));
    float openness = march_openness(model, surface), shine = 0;
    Color light = color_lerp(ground_light, sky_light, (normal.z + 1) / 2);
    light = color_scale(light, square(openness));
    for (const StudioLamp *lamp = lamps; lamp < lamps + COUNT_OF(lamps); lamp++) {
        float facing = vec3_dot(normal, lamp->direction), reaching = openness;
        if (facing <= 0) continue;
        if (lamp->casts_shadows)
            reaching = march_sunlight(model, surface, frame_direction_out(camera, lamp->direction));
        Vec3 halfway = vec3_normalize(vec3_add(lamp->direction, to_eye));
        light = color_add(light, color_scale(lamp->color, facing * reaching));
        shine +=
            highlight(vec3_dot(normal, halfway), material->gloss) * reaching * lamp->color.green;
    }
    Vec3 mirrored = vec3_subtract(vec3_scale(normal, 2 * vec3_dot(normal, to_eye)), to_eye);
    light =
        color_lerp(light, color_scale(surroundings(mirrored), openness), material->metal * 0.7f);
    Color color = weathered_color(surface, openness, model->burnt);
    return color_add(color_multiply(color, light), color_grey(model->burnt ? shine / 4 : shine));
}

/* A lamp is hottest where it faces the eye, which keeps its roundness. */
static Color own_light(const Material *material, float facing) {
    Color color = to_light(material->color);
    float brightest = color_brightest(color);
    float core = square(square(square(facing)));
    return color_add(color_scale(color, 0.45f + 0.85f * facing),
                     color_grey(0.05f * core * brightest));
}

Sample studio_sample(const Model *model, const Frame *camera, ModelRay ray) {
    Surface surface;
    if (!march_to_surface(model, ray, &surface)) return (Sample){0};
    const Material *material = &materials[surface.material];
    float glow = model->burnt ? 0 : material->glow;
    Vec3 to_eye = vec3_scale(ray.direction, -1);
    Color light =
        glow > 0 ? own_light(material, fabsf(vec3_dot(surface.normal, to_eye)))
                 : reflected_light(model, camera, &surface, frame_direction_in(camera, to_eye));
    return (Sample){{to_pixel(light.red), to_pixel(light.green), to_pixel(light.blue)}, 1, glow};
}
