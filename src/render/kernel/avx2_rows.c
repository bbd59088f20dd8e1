/* The twin of plain_rows.c. */
#include "render/kernel/lanes.h"

#ifdef KERNELS_HAVE_AVX2

/* What a slice writes past its end, the next one overwrites. */
AVX2 void avx2_depth(const Flank *flank, const Span *span, Rows rows, float least, float most) {
    float *nearness = flank->nearness, *steps = flank->nearness_steps;
    for (int index = 0, row = rows.top, last = span->slice_count - 1; index <= last; index++) {
        const Slice slice = span->slices[index];
        int bottom = index == last ? rows.bottom : slice.bottom;
        Floats below_top = floats_from(row - slice.top + LANE_NUMBERS),
               step = floats_all(fabsf(slice.nearness_step));
        for (; row < bottom; row += CHUNK, below_top += (float)CHUNK) {
            floats_store(
                nearness + row,
                floats_clamp(slice.nearness + slice.nearness_step * below_top, least, most));
            floats_store(steps + row, step);
        }
        row = bottom;
    }
}

LANEWISE Pixels pack_places(Floats x, Floats y) {
    return ((Pixels)ints_from(x * 65536) & 0xffff) | (Pixels)ints_from(y * 65536) << 16;
}

LANEWISE Pixels dim(uint32_t color, Ints shares) {
    Halves both = (Halves)(shares | shares << 16);
    return (Pixels)((Halves)ints_all((int)(color & 0xff00ff)) * both >> 8) |
           ((Pixels)((Halves)ints_all((int)(color >> 8 & 0xff)) * both) & 0xff00);
}

/* These are copies, which the compiler knows that no store can change. */
LANEWISE void map_rows(GroundMap map, Rows rows, GroundRows ground) {
    const Flank left = *map.left, right = *map.right;
    for (int row = rows.top; row < rows.bottom; row += CHUNK) {
        Floats depth = 1 / floats_load(left.nearness + row),
               right_depth = 1 / floats_load(right.nearness + row);
        Floats x = left.ray.x * depth, y = left.ray.y * depth;
        Floats stride_x = (right.ray.x * right_depth - x) * map.per_lane,
               stride_y = (right.ray.y * right_depth - y) * map.per_lane;
        pixels_store(ground.places + row,
                     pack_places(map.start.x + x + stride_x * -(float)map.first,
                                 map.start.y + y + stride_y * -(float)map.first));
        pixels_store(ground.strides + row, pack_places(stride_x, stride_y));

        Floats step = floats_min(floats_load(left.nearness_steps + row),
                                 floats_load(right.nearness_steps + row));
        Floats footprint = depth * floats_max(depth * step * map.along, floats_all(map.row_slope));
        Ints bits = ints_min(ints_max(127 - (Ints)((Pixels)footprint >> 23), ints_all(0)),
                             ints_all(map.most_bits));
        pixels_store(ground.sizes + row, (Pixels)(ints_all(1) << bits));
        pixels_store(ground.haze + row, dim(map.haze_color, haze_at(left.haze_density, depth)));
    }
}

AVX2 void avx2_map(const GroundMap *map, Rows rows, const GroundRows *ground) {
    map_rows(*map, rows, *ground);
}

LANEWISE void relief_some(const Relief *relief, const Swath *swath, Rows rows, const Tile *tile) {
    const float *lefts = relief->left, *rights = relief->right;
    float(*nearness)[STRIP_WIDTH] = tile->nearness;
    for (int lane = swath->first & -CHUNK; lane <= swath->last; lane += CHUNK) {
        Floats bases = floats_load(relief->bases + lane),
               shares = floats_load(relief->shares + lane);
        Ints tops = (Ints)pixels_load(swath->tops + lane),
             bottoms = (Ints)pixels_load(swath->bottoms + lane), at = ints_all(rows.top);
        for (int row = rows.top; row < rows.bottom; row++, at += 1) {
            Floats value = lefts ? lefts[row] + (rights[row] - lefts[row]) * shares : bases;
            pixels_store_some(&nearness[row][lane], (Pixels)value, (tops <= at) & (bottoms > at));
        }
    }
}

LANEWISE void relief_whole(const Relief *relief, Rows rows, const Tile *tile) {
    const float *lefts = relief->left, *rights = relief->right;
    const float *by_lane = lefts ? relief->shares : relief->bases;
    float(*nearness)[STRIP_WIDTH] = tile->nearness;
    Floats first = floats_load(by_lane), second = floats_load(by_lane + CHUNK);
    for (int row = rows.top; !lefts && row < rows.bottom; row++) {
        floats_store(nearness[row], first);
        floats_store(nearness[row] + CHUNK, second);
    }
    for (int row = rows.top; lefts && row < rows.bottom; row++) {
        Floats left = floats_all(lefts[row]), change = floats_all(rights[row]) - left;
        floats_store(nearness[row], left + change * first);
        floats_store(nearness[row] + CHUNK, left + change * second);
    }
}

AVX2 void avx2_relief(const Relief *relief, const Swath *swath, Rows rows, const Tile *tile) {
    Rows whole = swath_whole_rows(swath, rows);
    relief_some(relief, swath, (Rows){rows.top, whole.top}, tile);
    relief_whole(relief, whole, tile);
    relief_some(relief, swath, (Rows){whole.bottom, rows.bottom}, tile);
}
#endif
