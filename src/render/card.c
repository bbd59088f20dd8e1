#include "render/card.h"

/* How coarse blocks may be before the steps in an outline would show. */
typedef struct {
    float texels_tall;
    int most_rows;
    float wide_from; /* columns to a texel */
} BlockLimit;
static const BlockLimit SHARP_BLOCKS = {1.5f, 2, 3}, SOFT_BLOCKS = {2.5f, 8, 1.6f},
                        BLURRY_BLOCKS = {2.5f, 8, 0}, CORE_BLOCKS = {4, 8, 0};
enum { LEAST_WIDE_BLOCKS = 16 }; /* across a card; with fewer, it would twinkle as it moves */

/* A smaller ball saves little, and its mip-maps blur the rim into the core. */
enum { LEAST_CORED_WIDTH = 128, CORE_STEP_ROWS = 16 };
#define CORE_RADIUS (PICTURE_DISC_RADIUS - 0.02f)

/* Nearer than any of the level can be, so that the weapon in the hand is in front of it all. */
#define NEAREST_PULLED_DEPTH (0.5f / NEARNESS_MOST)

/* The box round some points in the frame, and the least depth among them. */
typedef struct {
    Vec2 low, high;
    float nearest_depth;
} Extent;

static void extent_add(Extent *extent, const Camera *camera, Vec3 point) {
    Vec2 pixel = camera_project(camera, point);
    extent->low = vec2(min_float(extent->low.x, pixel.x), min_float(extent->low.y, pixel.y));
    extent->high = vec2(max_float(extent->high.x, pixel.x), max_float(extent->high.y, pixel.y));
    extent->nearest_depth = min_float(extent->nearest_depth, point.z);
}

/* Adds the start of an edge, and the point where the edge passes the eye, if it does. */
static void extent_add_edge(Extent *extent, const Camera *camera, Vec3 from, Vec3 to) {
    if (from.z >= CAMERA_NEAR) extent_add(extent, camera, from);
    if ((from.z >= CAMERA_NEAR) == (to.z >= CAMERA_NEAR)) return;
    Vec3 crossing = vec3_lerp(from, to, (CAMERA_NEAR - from.z) / (to.z - from.z));
    extent_add(extent, camera, vec3(crossing.x, crossing.y, CAMERA_NEAR));
}

static void quad_corners(Quad quad, Vec3 corners[4]) {
    corners[0] = quad.corner;
    corners[1] = vec3_add(quad.corner, quad.across);
    corners[2] = vec3_add(corners[1], quad.down);
    corners[3] = vec3_add(quad.corner, quad.down);
}

static Extent extent_empty(void) {
    return (Extent){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}, INFINITY};
}

static int first_pixel_past(float place, int count) {
    return (int)clamp_float(place + 0.5f, 0, (float)count);
}

static bool take_extent(Card *card, const Camera *camera, Extent extent) {
    card->bounds = (Bounds){first_pixel_past(extent.low.x, camera->width),
                            first_pixel_past(extent.low.y, camera->height),
                            first_pixel_past(extent.high.x, camera->width),
                            first_pixel_past(extent.high.y, camera->height)};
    card->nearest = 1 / extent.nearest_depth;
    card->upper_count = card->lower_count = 0;
    return card->bounds.left < card->bounds.right && card->bounds.top < card->bounds.bottom;
}

/* axis . R, for the ray R of each pixel. */
static Gradient dot_with_rays(const Camera *camera, Vec3 axis) {
    Vec3 first_ray = vec3(camera_slope_across(camera, 0.5f), camera_slope_up(camera, 0.5f), 1);
    return (Gradient){vec3_dot(axis, first_ray), axis.x / camera->focal, -axis.y / camera->focal};
}

static CardAxis measure_along(const Camera *camera, Vec3 axis, Vec3 origin) {
    return (CardAxis){-vec3_dot(axis, origin), dot_with_rays(camera, axis)};
}

static Quad crop(Quad quad, const Picture *picture) {
    Vec3 corner = vec3_along(vec3_along(quad.corner, quad.across, picture->corner.x), quad.down,
                             picture->corner.y);
    return (Quad){corner, vec3_scale(quad.across, picture->size.x),
                  vec3_scale(quad.down, picture->size.y)};
}

/* The largest level that has no more than about one and a half texels to a pixel. */
static int choose_level(const Camera *camera, const Picture *picture, Quad quad, float depth) {
    float across = (float)picture->levels[0].width / vec3_length(quad.across);
    float down = (float)picture->levels[0].height / vec3_length(quad.down);
    float texels_per_pixel = max_float(across, down) * depth / camera->focal;
    int level = 0;
    for (; level + 1 < PICTURE_LEVELS && texels_per_pixel > 1.5f; level++) texels_per_pixel /= 2;
    return level;
}

static void map_picture(Card *card, const Camera *camera, const Picture *picture, Quad quad) {
    int level = choose_level(camera, picture, quad, 1 / card->nearest);
    CardPaint *paint = &card->paint;
    paint->texels = picture->levels[level].texels;
    paint->width = picture->levels[level].width;
    paint->height = picture->levels[level].height;
    Vec3 normal = vec3_cross(quad.across, quad.down);
    float scale = 1 / vec3_dot(normal, normal);
    paint->u = measure_along(camera,
                             vec3_scale(vec3_cross(quad.down, normal), scale * (float)paint->width),
                             quad.corner);
    paint->v = measure_along(
        camera, vec3_scale(vec3_cross(normal, quad.across), scale * (float)paint->height),
        quad.corner);
}

/* Keeps the side of a line in the frame where sign * (axis - limit) is positive. Multiplied by
 * the nearness, that is linear. An upright line adds nothing to the bounds, and is left out. */
static void add_border(Card *card, CardAxis axis, float limit, float sign) {
    const float steepest = 64;
    Gradient nearness = card->paint.nearness, ray = axis.per_depth;
    float offset = axis.offset - limit, per_row = offset * nearness.per_row + ray.per_row;
    float per_column = offset * nearness.per_column + ray.per_column;
    if (fabsf(per_column) >= steepest * fabsf(per_row)) return;
    Gradient line = {-(offset * nearness.value + ray.value) / per_row, -per_column / per_row, 0};
    if (sign * per_row > 0)
        card->upper[card->upper_count++] = line;
    else
        card->lower[card->lower_count++] = line;
}

/* The shorter side of one, in cells. */
static float texel_size(const CardPaint *paint, Quad quad) {
    return min_float(vec3_length(quad.across) / (float)paint->width,
                     vec3_length(quad.down) / (float)paint->height);
}

bool card_place(Card *card, const Camera *camera, const Picture *picture, Quad quad, float pull) {
    quad = crop(quad, picture);
    Vec3 corners[4], normal = vec3_cross(quad.across, quad.down);
    quad_corners(quad, corners);
    Extent extent = extent_empty();
    for (int index = 0; index < 4; index++)
        extent_add_edge(&extent, camera, corners[index], corners[(index + 1) % 4]);
    float plane = vec3_dot(normal, quad.corner);
    if (!take_extent(card, camera, extent) || fabsf(plane) < 1e-12f) return false;

    map_picture(card, camera, picture, quad);
    CardPaint *paint = &card->paint;
    float depth = max_float((corners[0].z + corners[2].z) / 2, CAMERA_NEAR);
    float magnified = texel_size(paint, quad) * camera->focal /
                      max_float(corners[0].z, max_float(corners[2].z, CAMERA_NEAR));
    card->texel_pixels = vec2(magnified, magnified);
    paint->is_decal = false;
    paint->w = (CardAxis){0};
    paint->nearness = dot_with_rays(camera, vec3_scale(normal, 1 / plane));
    paint->pull = depth / max_float(depth - pull, NEAREST_PULLED_DEPTH);
    card->nearest *= paint->pull;
    add_border(card, paint->u, 0, 1);
    add_border(card, paint->u, (float)paint->width, -1);
    add_border(card, paint->v, 0, 1);
    add_border(card, paint->v, (float)paint->height, -1);
    return true;
}

/* By its distance, and by the slant at which it is seen, which does not narrow one on the ground.
 * One that lies under the eye is judged by its rim. */
static Vec2 decal_shrinkage(Quad quad, Vec3 reach) {
    Vec3 center = vec3_along(quad.corner, vec3_add(quad.across, quad.down), 0.5f);
    float distance = max_float(center.z, vec3_length(quad.across) / 2);
    Vec3 normal = vec3_normalize(reach);
    float head_on = 1 / distance, slanted = fabsf(vec3_dot(normal, center)) / square(distance);
    return vec2(lerp(slanted, head_on, fabsf(normal.y)), slanted);
}

bool card_place_decal(Card *card, const Camera *camera, const Picture *picture, Quad quad,
                      Vec3 reach) {
    quad = crop(quad, picture);
    Vec3 corners[4];
    quad_corners(quad, corners);
    Extent extent = extent_empty();
    for (int index = 0; index < 4; index++) {
        Vec3 corner = corners[index], next = corners[(index + 1) % 4];
        extent_add_edge(&extent, camera, vec3_add(corner, reach), vec3_add(next, reach));
        extent_add_edge(&extent, camera, vec3_subtract(corner, reach), vec3_subtract(next, reach));
        extent_add_edge(&extent, camera, vec3_add(corner, reach), vec3_subtract(corner, reach));
    }
    if (picture->size.x == 0 || !take_extent(card, camera, extent)) return false;
    map_picture(card, camera, picture, quad);
    card->texel_pixels =
        vec2_scale(decal_shrinkage(quad, reach), texel_size(&card->paint, quad) * camera->focal);
    card->paint.is_decal = true;
    card->paint.nearness = (Gradient){0};
    card->paint.pull = 1;
    card->paint.w =
        measure_along(camera, vec3_scale(reach, 1 / vec3_dot(reach, reach)), quad.corner);
    return true;
}

static uint16_t to_factor(float value) {
    const float brightest = 8;
    return (uint16_t)(clamp_float(value, 0, brightest) * LIGHT_FULL + 0.5f);
}

static void to_factors(Color color, uint16_t factors[CHANNEL_COUNT]) {
    factors[STEEPNESS_CHANNEL] = 0;
    factors[BLUE_CHANNEL] = to_factor(color.blue);
    factors[GREEN_CHANNEL] = to_factor(color.green);
    factors[RED_CHANNEL] = to_factor(color.red);
}

/* Close by, smoke and shadows cover the frame several times over, with few texels. */
static BlockSize choose_block(const Card *card, BlockLimit limit) {
    int rows = limit.most_rows;
    while (rows > 1 && (float)rows > limit.texels_tall * card->texel_pixels.y) rows /= 2;
    bool is_wide = card->texel_pixels.x >= limit.wide_from &&
                   card->bounds.right - card->bounds.left >= 2 * LEAST_WIDE_BLOCKS;
    return (BlockSize){is_wide ? 2 : 1, rows};
}

void card_color(Card *card, Finish finish, Color haze_color, float haze) {
    CardPaint *paint = &card->paint;
    float opacity = clamp_float(finish.opacity, 0, 1), cover = finish.additive ? 0 : opacity;
    to_factors(color_scale(finish.light, opacity * (1 - haze)), paint->light);
    to_factors(color_add(color_scale(finish.flash, opacity), color_scale(haze_color, haze * cover)),
               paint->tint);
    paint->glow = to_factor(cover * (1 - finish.outage) / SPRITE_GLOW_MASK);
    paint->cover = to_factor(cover);
    bool is_soft = paint->is_decal || finish.additive;
    paint->block = choose_block(card, finish.blurry ? BLURRY_BLOCKS
                                      : is_soft     ? SOFT_BLOCKS
                                                    : SHARP_BLOCKS);
    card->has_core = false;
}

Rows card_rows_within(const Card *card, int left, int right) {
    left = max_int(left, card->bounds.left), right = min_int(right, card->bounds.right);
    float top = (float)card->bounds.top, bottom = (float)card->bounds.bottom;
    for (const Gradient *line = card->upper; line < card->upper + card->upper_count; line++)
        top = max_float(
            min_float(gradient_at_column(*line, left), gradient_at_column(*line, right - 1)), top);
    for (const Gradient *line = card->lower; line < card->lower + card->lower_count; line++)
        bottom = min_float(
            max_float(gradient_at_column(*line, left), gradient_at_column(*line, right - 1)) + 1,
            bottom);
    return left < right && top < bottom ? (Rows){(int)top, (int)bottom} : (Rows){0, 0};
}

void card_give_core(Card *card, const Picture *picture) {
    card->has_core = picture->is_solid_disc && card->paint.cover == LIGHT_FULL &&
                     card->paint.width >= LEAST_CORED_WIDTH;
    card->core_block = choose_block(card, CORE_BLOCKS);
}

static bool is_in_core(const CardPaint *paint, int column, int row) {
    float nearness = gradient_at(paint->nearness, column, row);
    if (nearness <= 0) return false;
    float u = paint->u.offset + gradient_at(paint->u.per_depth, column, row) / nearness;
    float v = paint->v.offset + gradient_at(paint->v.per_depth, column, row) / nearness;
    Vec2 from_middle = vec2(u / (float)paint->width - 0.5f, v / (float)paint->height - 0.5f);
    return vec2_dot(from_middle, from_middle) < square(CORE_RADIUS);
}

/* The core is convex, so a box is inside it if its corners are. */
Core card_core_within(const Card *card, int left, int right) {
    const CardPaint *paint = &card->paint;
    Core core = {{0, 0}, INFINITY};
    for (int row = card->bounds.top & -CORE_STEP_ROWS, found = 0;
         row < card->bounds.bottom + CORE_STEP_ROWS; row += CORE_STEP_ROWS) {
        if (!is_in_core(paint, left, row) || !is_in_core(paint, right, row)) continue;
        if (found++ == 0) core.rows.top = max_int(row, card->bounds.top);
        core.rows.bottom = clamp_int(row, core.rows.top, card->bounds.bottom);
        core.farthest =
            min_float(core.farthest, min_float(gradient_at(paint->nearness, left, row),
                                               gradient_at(paint->nearness, right, row)));
    }
    return core;
}
