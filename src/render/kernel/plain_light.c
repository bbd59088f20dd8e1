/* The light down a flank: baked light, plus moving light, less haze. */
#include "render/haze.h"
#include "render/kernel/plain.h"

/* The four channels of the lightmap at (s, t), with FINE_LIGHT_FULL for full light. */
static void sample_lightmap(Image lightmap, float s, float t, int channels[4]) {
    const int widen = FINE_LIGHT_FULL / LIGHTMAP_FULL;
    s = clamp_float(s, 0, (float)(lightmap.width - 2));
    t = clamp_float(t, 0, (float)(lightmap.height - 2));
    int across = (int)((s - (float)(int)s) * SHARE_FULL),
        down = (int)((t - (float)(int)t) * SHARE_FULL);
    const uint32_t *upper = image_at(lightmap, (int)s, (int)t), *lower = upper + lightmap.stride;
    for (int channel = 0; channel < 4; channel++) {
        int left = fixed_lerp(pixel_channel(upper[0], channel) * widen,
                              pixel_channel(lower[0], channel) * widen, down);
        int right = fixed_lerp(pixel_channel(upper[1], channel) * widen,
                               pixel_channel(lower[1], channel) * widen, down);
        channels[channel] = fixed_lerp(left, right, across);
    }
}

static void add_moving_light(const MovingLight *light, Vec3 offset, int channels[4]) {
    Vec3 apart = vec3_subtract(offset, light->offset);
    float strength = max_float(1 - vec3_dot(apart, apart) * light->inverse_range_squared, 0);
    int share = (int)(strength * strength * SHARE_FULL);
    const int color[3] = {light->blue, light->green, light->red};
    for (int channel = 0; channel < 3; channel++)
        channels[channel] =
            min_int(channels[channel] + fixed_share(color[channel], share), INT16_MAX);
}

static Light light_at_row(const Lighting *lighting, const Flank *flank, const LightPlace *place,
                          int top, int row) {
    int channels[CHANNEL_COUNT];
    float depth = place->is_face ? place->depth : 1 / flank->nearness[row];
    Vec3 offset = vec3_scale(
        vec3_at(flank->ray, lighting->top_slope + lighting->slope_step * (float)row), depth);
    if (place->is_face)
        sample_lightmap(lighting->lightmap, place->s, place->t + place->t_step * (float)(row - top),
                        channels);
    else
        sample_lightmap(
            lighting->lightmap,
            lightmap_ground_place(lighting->lightmap_density, lighting->eye.x + offset.x),
            lightmap_ground_place(lighting->lightmap_density, lighting->eye.y + offset.y) +
                place->t,
            channels);
    for (int index = 0; index < lighting->light_count; index++)
        add_moving_light(&lighting->lights[index], offset, channels);

    int haze = (int)(haze_share(flank->haze_density, depth) * LIGHT_FULL);
    int kept = (LIGHT_FULL - haze) * ((SHARE_FULL + 1) / FINE_LIGHT_FULL);
    Light light;
    for (int channel = 0; channel < 3; channel++)
        light.channels[channel] = (int16_t)fixed_share(channels[channel], kept);
    light.channels[STEEPNESS_CHANNEL] =
        (int16_t)(channels[STEEPNESS_CHANNEL] / (FINE_LIGHT_FULL / LIGHTMAP_FULL));
    return light;
}

void plain_light(const Lighting *lighting, const Flank *flank, const LightPlace *place,
                 const Knots *knots) {
    for (int index = 0; index <= knots_last(knots); index++)
        knots->lights[index] =
            light_at_row(lighting, flank, place, knots->top,
                         min_int(knots->top + (index << knots->shift), knots->bottom - 1));
}

void plain_spread(const Knots *knots, Light *light) {
    const Light *knot = knots->lights;
    for (int row = knots->top; row < knots->bottom; row += 1 << knots->shift, knot++) {
        int per_row = knots_share_per_row(knots, row);
        for (int step = 0; step < 1 << knots->shift && row + step < knots->bottom; step++)
            for (int channel = 0; channel < CHANNEL_COUNT; channel++)
                light[row + step].channels[channel] = (int16_t)fixed_lerp(
                    knot[0].channels[channel], knot[1].channels[channel], step * per_row);
    }
}
