/* The light at a run's knots: baked light, plus moving light, less haze. */
#include "render/haze.h"
#include "render/kernel/plain.h"

/* The four channels of the lightmap at (s, t), with LIGHT_FULL for full light. */
static void sample_lightmap(Image lightmap, float s, float t, int channels[4]) {
    const int widen = LIGHT_FULL / LIGHTMAP_FULL;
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

static void light_knot(const Column *column, const Run *run, LightPlace place, int index) {
    int row = min_int(run->top + index * CHUNK, run->bottom - 1), channels[4];
    float depth = 1 / column->nearness[row];
    Vec3 offset = vec3_scale(
        vec3_at(column->ray, column->top_slope + column->slope_step * (float)row), depth);
    if (place.is_face)
        sample_lightmap(column->lightmap, place.s, place.t + place.t_step * (float)(row - run->top),
                        channels);
    else
        sample_lightmap(column->lightmap,
                        lightmap_ground_place(column->light_density, column->eye.x + offset.x),
                        lightmap_ground_place(column->light_density, column->eye.y + offset.y) +
                            place.t,
                        channels);
    for (int light = 0; light < column->light_count; light++)
        add_moving_light(&column->lights[light], offset, channels);

    int haze = (int)(haze_share(column->haze_density, depth) * KNOT_FULL);
    int kept = (KNOT_FULL - haze) * ((SHARE_FULL + 1) / LIGHT_FULL);
    for (int channel = 0; channel < 3; channel++)
        run->knots[index].channels[channel] = (int16_t)fixed_share(channels[channel], kept);
    run->knots[index].channels[KNOT_HAZE] = (int16_t)haze;
    run->steepness[index] = channels[3] / (LIGHT_FULL / LIGHTMAP_FULL);
}

void plain_light(const Column *column, const Run *run, LightPlace place) {
    for (int index = 0; index <= run_chunks(run); index++) light_knot(column, run, place, index);
}
