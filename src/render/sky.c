#include "render/sky.h"

#include "math/angle.h"
#include "render/art/art.h"

enum { COLUMN_ROOM = 2 * (IMAGE_MAX_SIDE + PANORAMA_PADDING) };

uint32_t *sky_scratch_create(Arena *arena) {
    return ARENA_NEW(arena, uint32_t, STRIP_WIDTH * COLUMN_ROOM);
}

static inline uint32_t halfway(uint32_t a, uint32_t b) {
    return (a | b) - ((a ^ b) >> 1 & 0x7f7f7f7f);
}

/* The loop has a fixed length so that a compiler will vectorise it. */
static inline void double_chunk(const uint32_t *left, const uint32_t *right,
                                uint32_t *restrict doubled) {
    for (ptrdiff_t index = 0; index < CHUNK; index++) {
        doubled[2 * index] = halfway(left[index], right[index]);
        doubled[2 * index + 1] =
            halfway(halfway(left[index], left[index + 1]), halfway(right[index], right[index + 1]));
    }
}

/* An even column of the doubled sky is one of the panorama's, and an odd one lies between two. The
 * panorama is too large to stay in the cache, so a later column, `ahead` on, is asked for early. */
static void double_column(Image panorama, int column, Rows rows, int ahead, uint32_t *doubled) {
    const uint32_t *left = image_at(panorama, 0, column / 2),
                   *right = image_at(panorama, 0, (column + 1) / 2 % panorama.height),
                   *later = image_at(panorama, 0, (column + ahead) / 2 % panorama.height);
    for (ptrdiff_t row = rows.top / 2; 2 * row < rows.bottom; row += CHUNK) {
        __builtin_prefetch(later + row);
        double_chunk(left + row, right + row, doubled + 2 * row);
    }
}

static int texel_at_row(const WallLanes *lanes, int lane, int row) {
    return clamp_int((int32_t)(lanes->positions[lane] + lanes->steps[lane] * (uint32_t)row) >> 16,
                     0, lanes->lasts[lane]);
}

/* Sets how the lanes go down the doubled sky, and returns the rows of it that they cross. */
static Rows slope_lanes(WallLanes *lanes, int height, const Camera *camera, const Vec2 *rays,
                        const Swath *swath) {
    float texels_per_slope = (float)height / (SKY_TOP_SLOPE - SKY_BOTTOM_SLOPE);
    Rows crossed = {height, 0};
    for (int lane = swath->first; lane <= swath->last; lane++) {
        float scale = 1 / vec2_length(rays[lane]);
        lanes->lasts[lane] = height - 1;
        lanes->positions[lane] =
            to_fixed((SKY_TOP_SLOPE - camera_slope_up(camera, 0.5f) * scale) * texels_per_slope);
        lanes->steps[lane] = to_fixed(1 / camera->focal * scale * texels_per_slope);
        crossed.top = min_int(crossed.top, texel_at_row(lanes, lane, swath->top));
        crossed.bottom = max_int(crossed.bottom, texel_at_row(lanes, lane, swath->bottom) + 1);
    }
    return crossed;
}

/* Across one strip the angle is as good as even. */
WallLanes sky_prepare(Image panorama, const Camera *camera, const Vec2 *rays, const Swath *swath,
                      uint32_t *scratch) {
    WallLanes lanes = {.wraps = false};
    int columns = 2 * panorama.height, stride = 2 * panorama.stride;
    Rows rows = slope_lanes(&lanes, 2 * panorama.width, camera, rays, swath);
    float first = angle_of(rays[swath->first]);
    float per_lane = angle_difference(first, angle_of(rays[swath->last])) /
                     (float)max_int(swath->last - swath->first, 1);
    int next_strip = (int)(fabsf(per_lane) * STRIP_WIDTH / 360 * (float)columns) + 1;
    for (int lane = swath->first, last_column = -1, start = -stride; lane <= swath->last; lane++) {
        float turns = (first + per_lane * (float)(lane - swath->first)) / 360 + 1;
        int column = (int)(turns * (float)columns) % columns;
        if (column != last_column) {
            start += stride;
            double_column(panorama, column, rows, next_strip, scratch + start);
        }
        lanes.starts[lane] = start;
        last_column = column;
    }
    return lanes;
}
