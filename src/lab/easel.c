#include "lab/easel.h"

#include "math/angle.h"

#define PLAIN_WALL ((Color){0.5f, 0.72f, 0.76f})
#define PLAIN_PILLAR ((Color){0.95f, 0.62f, 0.25f})
#define PLAIN_GROUND ((Color){0.2f, 0.27f, 0.29f})
#define PLAIN_CEILING ((Color){0.06f, 0.11f, 0.13f})
#define DARKER 0.68f                  /* the second shade, of a wall or a chequer */
#define SLOPE_SHADE ((Vec2){1, 0.6f}) /* with no lamps, what a slope adds to the ground's light */

int easel_column(const Easel *easel, int index) {
    return index * easel->camera.width / easel->ray_count;
}

Vec2 easel_ray(const Easel *easel, int index) {
    const Camera *camera = &easel->camera;
    float across = 2 * ((float)index + 0.5f) / (float)easel->ray_count - 1;
    float edge = camera_slope_across(camera, (float)camera->width);
    if (easel->fisheye == FISHEYE_PLANE)
        return vec2_along(camera->ahead, camera->right, across * edge);
    Vec2 turn = angle_direction(across * angle_of(vec2(1, edge)));
    Vec2 unit = vec2_rotate(camera->ahead, turn);
    return easel->fisheye == FISHEYE_COSINE ? vec2_scale(unit, 1 / turn.x) : unit;
}

static Vec2 place_on(const Easel *easel, Vec2 ray, float t) {
    return vec2_along(vec3_plan(easel->camera.eye), ray, t);
}

/* The obvious way: go a little further, and look again. */
static Sighting look_by_steps(const Easel *easel, Vec2 ray) {
    for (int looks = 1;; looks++) {
        float t = (float)looks * easel->stride / vec2_length(ray);
        Vec2 place = place_on(easel, ray, t);
        const Cell *cell = level_cell_at(easel->level, place);
        if (cell->kind == CELL_WALL) return (Sighting){t, looks, NULL};
        for (int index = 0; index < cell->pillar_count; index++) {
            const Pillar *pillar = level_cell_pillar(easel->level, cell, index);
            if (vec2_distance(place, pillar->circle.center) < pillar->circle.radius)
                return (Sighting){t, looks, pillar};
        }
    }
}

static Sighting look_by_walk(const Easel *easel, Vec2 ray) {
    Walk walk = walk_start(easel->level, vec3_plan(easel->camera.eye), ray);
    Sighting sighting = {0};
    for (; walk.cell->kind != CELL_WALL; walk_step(&walk), sighting.looks++) {
        sighting.t = walk_pillar(&walk, easel->level, &sighting.pillar);
        if (sighting.pillar) return sighting;
    }
    sighting.t = walk.enter;
    return sighting;
}

Sighting easel_look(const Easel *easel, Vec2 ray) {
    return easel->stride > 0 ? look_by_steps(easel, ray) : look_by_walk(easel, ray);
}

/* One ray's strip of the picture. It is painted from the bottom up, and so from near to far. */
typedef struct {
    const Easel *easel;
    Vec2 ray;
    Image pixels;
    int row; /* the next to be painted */
} Stripe;

static float row_slope(const Stripe *stripe) {
    return camera_slope_up(&stripe->easel->camera, (float)stripe->row + 0.5f);
}

/* Whether the next row looks under the point at this height and depth. */
static bool is_below(const Stripe *stripe, float height, float depth) {
    return stripe->row >= 0 && stripe->easel->camera.eye.z + row_slope(stripe) * depth < height;
}

static void put(Stripe *stripe, Color color) {
    uint32_t *pixels = image_at(stripe->pixels, 0, stripe->row--), pixel = color_to_hex(color);
    for (int x = 0; x < stripe->pixels.width; x++) pixels[x] = pixel;
}

/* `span` is how many cells of the texture one pixel covers. */
static Color texel_at(const Easel *easel, TextureId id, Vec2 place, float span) {
    const Texture *texture = &easel->art->textures[id];
    int bits = texture->bits;
    while (easel->mipmaps && bits > 0 && span * (float)(1 << bits) > 2) bits--;
    int side = 1 << bits;
    int column = floor_to_int(place.x * (float)side) & (side - 1);
    int row = floor_to_int(place.y * (float)side) & (side - 1);
    return color_from_hex(texture->texels[texture_level_start(bits) + column * side + row]);
}

/* The ground or the ceiling, which the next row meets at `depth`. */
static Color level_color(const Stripe *stripe, TextureId texture, Color plain, float depth) {
    const Easel *easel = stripe->easel;
    if (!easel->floors) return plain;
    Vec2 place = place_on(easel, stripe->ray, depth);
    Color color = plain;
    if (easel->art)
        color = texel_at(easel, texture, place, depth * sqrtf(depth) / easel->camera.focal);
    else if ((floor_to_int(place.x) + floor_to_int(place.y)) % 2 != 0)
        color = color_scale(plain, DARKER);
    if (!easel->light) return color;
    return color_multiply(color, lightmap_ground_light(easel->lightmap, easel->level, place));
}

/* A row's line of sight is eye + slope * t, and the ground is base + rise * t: solve for t. */
static void paint_ground(Stripe *stripe, const Walk *walk, GroundPiece piece) {
    Vec2 slope = ground_triangle_slope(walk->cell, piece.north_east);
    float shade = stripe->easel->light ? 1 : 1 + vec2_dot(slope, SLOPE_SHADE);
    while (is_below(stripe, piece.base + piece.rise * piece.until, piece.until)) {
        float t = (stripe->easel->camera.eye.z - piece.base) / (piece.rise - row_slope(stripe));
        t = clamp_float(t, walk->enter, piece.until);
        put(stripe, color_scale(level_color(stripe, walk->cell->texture, PLAIN_GROUND, t), shade));
    }
}

static Color patch_row_light(const Lightmap *lightmap, const Face *face, int row) {
    const Patch *patch = face->patch;
    float along = clamp_float(face->along, 0, 1) * (float)(patch->columns - 1);
    int column = min_int((int)along, patch->columns - 2);
    const uint32_t *samples = image_at(lightmap->samples, patch->s + column, patch->t + row);
    return color_lerp(lightmap_unpack(samples[0]), lightmap_unpack(samples[1]),
                      along - (float)column);
}

static Color face_light(const Lightmap *lightmap, const Face *face, float height) {
    const Patch *patch = face->patch;
    if (patch->rows == 0) return color_grey(DARKER);
    float up = clamp_float((height - patch->bottom) / (patch->top - patch->bottom), 0, 1) *
               (float)(patch->rows - 1);
    int row = min_int((int)up, patch->rows - 2);
    return color_lerp(patch_row_light(lightmap, face, row),
                      patch_row_light(lightmap, face, row + 1), up - (float)row);
}

typedef struct {
    Face face;
    TextureId texture;
    Color plain;
    float shade; /* with no lamps */
} Upright;

static void paint_upright(Stripe *stripe, Upright upright, float depth, float ceiling) {
    const Easel *easel = stripe->easel;
    float span = depth / easel->camera.focal * max_float(upright.face.stretch, 1);
    while (is_below(stripe, ceiling, depth)) {
        float height = easel->camera.eye.z + row_slope(stripe) * depth;
        Color color = upright.plain;
        if (easel->art)
            color = texel_at(easel, upright.texture, vec2(upright.face.u, -height), span);
        put(stripe,
            color_multiply(color, easel->light ? face_light(easel->lightmap, &upright.face, height)
                                               : color_grey(upright.shade)));
    }
}

static void paint_ceiling(Stripe *stripe, const Cell *cell, float until) {
    float above = cell->ceiling - stripe->easel->camera.eye.z;
    while (stripe->row >= 0)
        put(stripe, level_color(stripe, cell->ceiling_texture, PLAIN_CEILING,
                                clamp_float(above / row_slope(stripe), 0, until)));
}

static Upright pillar_upright(const TraceInput *input, Vec2 ray, Sighting sighting) {
    Face face = face_of_pillar(input, ray, sighting.t, sighting.pillar);
    float eastward = fabsf(angle_cosine(face.along * 360));
    return (Upright){face, sighting.pillar->texture, PLAIN_PILLAR, lerp(DARKER, 1, eastward)};
}

/* However the ray's end was found, the ground on the way there is found by the walk. */
static void paint_stripe(Stripe *stripe) {
    const Easel *easel = stripe->easel;
    TraceInput input = {&easel->camera, easel->level, easel->lightmap, NULL};
    Sighting end = easel_look(easel, stripe->ray);
    Walk walk = walk_start(easel->level, vec3_plan(easel->camera.eye), stripe->ray);
    const Cell *first = walk.cell;
    Upright upright = {{.patch = easel->lightmap->patches}, first->side_texture, PLAIN_WALL, 1};
    for (;;) {
        const Cell *from = walk.cell;
        GroundPiece pieces[2];
        int count =
            from->kind == CELL_WALL ? 0 : walk_ground(&walk, min_float(walk.leave, end.t), pieces);
        for (int index = 0; index < count; index++) paint_ground(stripe, &walk, pieces[index]);
        if (walk.leave > end.t) break;
        walk_step(&walk);
        if (walk.cell->kind == CELL_WALL && from->kind != CELL_WALL)
            upright = (Upright){face_of_edge(&input, &walk, from), walk.cell->texture, PLAIN_WALL,
                                walk.crossed_x ? 1 : DARKER};
    }
    if (end.pillar) upright = pillar_upright(&input, stripe->ray, end);
    paint_upright(stripe, upright, end.t, first->ceiling);
    paint_ceiling(stripe, first, end.t);
}

void easel_paint(const Easel *easel, Image picture) {
    for (int index = 0; index < easel->ray_count; index++) {
        int left = easel_column(easel, index), right = easel_column(easel, index + 1);
        Image pixels = {image_at(picture, left, 0), right - left, picture.height, picture.stride};
        paint_stripe(&(Stripe){easel, easel_ray(easel, index), pixels, picture.height - 1});
    }
}
