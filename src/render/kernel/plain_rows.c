/* The kernels that work out a swath's geometry, once a row. */
#include "render/haze.h"
#include "render/kernel/plain.h"

void plain_depth(const Flank *flank, const Span *span, Rows rows, float least, float most) {
    for (int index = 0, top = rows.top; index < span->slice_count; index++) {
        const Slice *slice = &span->slices[index];
        int bottom = index == span->slice_count - 1 ? rows.bottom : slice->bottom;
        for (int row = top; row < bottom; row++) {
            flank->nearness[row] = clamp_float(slice_nearness(slice, row), least, most);
            flank->nearness_steps[row] = fabsf(slice->nearness_step);
        }
        top = bottom;
    }
}

static uint32_t pack_place(Vec2 cells) {
    return ((uint32_t)(int64_t)(cells.x * 65536) & 0xffff) | (uint32_t)(int64_t)(cells.y * 65536)
                                                                 << 16;
}

void plain_map(const GroundMap *map, Rows rows, const GroundRows *ground) {
    const Flank *left = map->left, *right = map->right;
    for (int row = rows.top; row < rows.bottom; row++) {
        float depth = 1 / left->nearness[row];
        Vec2 from = vec2_scale(left->ray, depth),
             to = vec2_scale(right->ray, 1 / right->nearness[row]);
        Vec2 stride = vec2_scale(vec2_subtract(to, from), map->per_lane);
        ground->places[row] =
            pack_place(vec2_along(vec2_add(map->start, from), stride, -(float)map->first));
        ground->strides[row] = pack_place(stride);

        float step = min_float(left->nearness_steps[row], right->nearness_steps[row]);
        float footprint = depth * max_float(depth * step * map->along, map->row_slope);
        ground->sizes[row] = 1U << mip_bits(footprint, map->most_bits);
        ground->haze[row] = fixed_dim(
            map->haze_color, (uint32_t)(haze_share(left->haze_density, depth) * LIGHT_FULL));
    }
}

void plain_relief(const Relief *relief, const Swath *swath, Rows rows, const Tile *tile) {
    for (int row = rows.top; row < rows.bottom; row++)
        for (int lane = 0; lane < STRIP_WIDTH; lane++)
            if (row >= swath->tops[lane] && row < swath->bottoms[lane])
                tile->nearness[row][lane] =
                    relief->left ? lerp(relief->left[row], relief->right[row], relief->shares[lane])
                                 : relief->bases[lane];
}
