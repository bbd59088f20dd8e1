/* The ways a picture can be placed in a scene. Each works out a quad in the camera's space. */
#include "math/angle.h"
#include "render/ball.h"
#include "render/haze.h"
#include "render/scene_state.h"
#include "world/ground.h"

/* A part is a solid, whose front is nearer than its card: without this its foot would sink into
 * the ground before it. The limit keeps it from showing through a door. */
#define PULL_PER_WIDTH 0.35f
#define MOST_PULL 0.18f

#define LEAST_FORESHORTENING 0.7f /* a part has thickness, so it never flattens to a line */
#define DECAL_REACH 0.22f         /* either side of its plane, as a share of its size */
#define LEVEL_DECAL_REACH                                                                          \
    0.06f /* on level ground, where a thin slab of the frame need be searched */
#define SHADOW_DARKNESS 0.8f
#define SHADOW_FADES_OVER 2.5f /* cells above the ground */

static const Picture *picture_of(const Scene *scene, SpriteId sprite, int frame, int elevation,
                                 int view) {
    const SpriteSheet *sheet = &stock_sprites[sprite];
    const Picture *pictures = scene->art->sprites[sprite];
    int row = clamp_int(frame, 0, sheet->frames - 1) * sheet->elevations + elevation;
    return pictures ? &pictures[row * sheet->views + view] : NULL;
}

static void keep_card(Scene *scene, Card *card, Finish finish, float distance, float order) {
    float haze = haze_share(scene->level->haze * HAZE_DENSITY_WHEN_THICK, distance);
    card_color(card, finish, scene->level->haze_color, haze);
    deck_keep(&scene->deck, order);
}

/* `center` is the point that it is sorted and hazed by. NULL if the card is not in the frame. */
static Card *add_card(Scene *scene, const Picture *picture, Quad quad, Vec3 center, float pull,
                      Finish finish) {
    Card *card = deck_next(&scene->deck);
    if (!card || !picture ||
        !card_place(card, &scene->camera, picture, quad, min_float(pull, MOST_PULL)))
        return NULL;
    keep_card(scene, card, finish, vec3_length(center), vec3_length(center));
    return card;
}

/* For a sprite that is the same from every side. A halo has no edge, whatever it stands for. */
static void add_flat(Scene *scene, SpriteId sprite, int frame, Quad quad, Vec3 center, float pull,
                     Finish finish) {
    finish.blurry |= sprite == SPRITE_HALO;
    add_card(scene, picture_of(scene, sprite, frame, 0, 0), quad, center, pull, finish);
}

/* A quad parallel to the frame. `up` is a unit vector in it, and `below` how much of the height
 * lies under the origin. */
static Quad facing_quad(Vec3 origin, Vec2 up, Vec2 size, float below) {
    Vec3 upward = vec3(up.x, up.y, 0), rightward = vec3(up.y, -up.x, 0);
    Vec3 corner = vec3_along(vec3_along(origin, rightward, -size.x / 2), upward, size.y - below);
    return (Quad){corner, vec3_scale(rightward, size.x), vec3_scale(upward, -size.y)};
}

static Vec2 spun_up(float spin) {
    Vec2 turn = angle_direction(spin);
    return vec2(turn.y, turn.x);
}

/* Which of a sheet's pictures was baked from nearest to a direction in the model's frame. */
typedef struct {
    int view, elevation;
    Vec3 up; /* that picture's up, in the model's frame */
} Viewpoint;

static Viewpoint nearest_viewpoint(const SpriteSheet *sheet, Vec3 toward_eye) {
    Viewpoint nearest = {.up = VEC3_UP};
    if (sheet->views > 1) {
        float turns = angle_of(vec3_plan(toward_eye)) / 360 + 1;
        nearest.view = (int)(turns * (float)sheet->views + 0.5f) % sheet->views;
    }
    if (sheet->elevations > 1) {
        float spacing = 180 / (float)(sheet->elevations - 1);
        float pitch = angle_of(vec2(vec2_length(vec3_plan(toward_eye)), toward_eye.z));
        nearest.elevation = (int)((pitch + 90) / spacing + 0.5f);
        /* A model with one view is the same all round, so it was baked from the eye's own side. */
        float facing = sheet->views > 1 ? 360 * (float)nearest.view / (float)sheet->views
                                        : angle_of(vec3_plan(toward_eye));
        nearest.up = angle_aim(facing, (float)nearest.elevation * spacing);
    }
    return nearest;
}

void scene_add_part(Scene *scene, SpriteId sprite, int frame, Vec3 position, Quaternion rotation,
                    float scale, Finish finish) {
    const SpriteSheet *sheet = &stock_sprites[sprite];
    Vec3 origin = camera_point(&scene->camera, position);
    if (origin.z < CAMERA_NEAR) return;
    Vec3 toward_eye =
        quaternion_rotate(quaternion_inverse(rotation), vec3_subtract(scene->camera.eye, position));
    Viewpoint viewpoint = nearest_viewpoint(sheet, toward_eye);

    /* The way a short line along the up axis runs in the frame, and how long it looks. */
    Vec3 up = camera_direction(&scene->camera, quaternion_rotate(rotation, viewpoint.up));
    Vec2 lean = vec2(up.x - up.z * origin.x / origin.z, up.y - up.z * origin.y / origin.z);
    float stature =
        scale *
        (sheet->elevations > 1 ? 1 : clamp_float(vec2_length(lean), LEAST_FORESHORTENING, 1));
    Quad quad = facing_quad(origin, vec2_normalize(lean),
                            vec2(sheet->width * scale, sheet->height * stature),
                            sheet->origin_height * stature);
    add_card(scene, picture_of(scene, sprite, frame, viewpoint.elevation, viewpoint.view), quad,
             origin, sheet->width * scale * PULL_PER_WIDTH, finish);
}

void scene_add_limb(Scene *scene, SpriteId sprite, int frame, Vec3 from, Vec3 to, float width,
                    Finish finish) {
    Vec3 foot = camera_point(&scene->camera, from), top = camera_point(&scene->camera, to);
    Vec3 down = vec3_subtract(foot, top),
         across = vec3_scale(vec3_normalize(vec3_cross(top, down)), width);
    Quad quad = {vec3_along(top, across, -0.5f), across, down};
    add_flat(scene, sprite, frame, quad, vec3_lerp(foot, top, 0.5f), width / 2, finish);
}

void scene_add_puff(Scene *scene, SpriteId sprite, int frame, Vec3 center, float size, float spin,
                    Finish finish) {
    Vec3 origin = camera_point(&scene->camera, center);
    add_flat(scene, sprite, frame, facing_quad(origin, spun_up(spin), vec2(size, size), size / 2),
             origin, size * PULL_PER_WIDTH, finish);
}

static Quad seen_quad(const Camera *camera, Vec3 corner, Vec3 across, Vec3 down) {
    return (Quad){camera_point(camera, corner), camera_direction(camera, across),
                  camera_direction(camera, down)};
}

void scene_add_panel(Scene *scene, SpriteId sprite, int frame, Vec3 corner, Vec3 across, Vec3 down,
                     Finish finish) {
    Quad quad = seen_quad(&scene->camera, corner, across, down);
    add_flat(scene, sprite, frame, quad,
             vec3_along(quad.corner, vec3_add(quad.across, quad.down), 0.5f), 0, finish);
}

void ball_add(Scene *scene, SpriteId sprite, TangentCone cone, Finish finish) {
    Vec3 right = vec3_perpendicular(cone.axis), down = vec3_cross(right, cone.axis);
    float size = cone.length * cone.sine * stock_sprites[sprite].width / BALL_BAKED_RADIUS;
    Vec3 middle = vec3_along(cone.apex, cone.axis, cone.length * cone.cosine);
    Quad quad = seen_quad(&scene->camera, vec3_along(middle, vec3_add(right, down), -size / 2),
                          vec3_scale(right, size), vec3_scale(down, size));
    const Picture *picture = picture_of(scene, sprite, 0, 0, 0);
    Card *card = add_card(scene, picture, quad, vec3(0, 0, cone.length), 0, finish);
    if (card) card_give_core(card, picture);
}

void scene_add_decal(Scene *scene, SpriteId sprite, int frame, Vec3 center, Vec3 normal, float size,
                     float spin, Finish finish) {
    const Camera *camera = &scene->camera;
    Vec3 across = vec3_scale(vec3_perpendicular(normal), size);
    if (spin != 0) across = quaternion_rotate(quaternion_about(normal, spin), across);
    float depth = size * (normal.z == 1 ? LEVEL_DECAL_REACH : DECAL_REACH);
    Vec3 down = vec3_cross(normal, across),
         reach = camera_direction(camera, vec3_scale(normal, depth));
    Quad quad = seen_quad(camera, vec3_along(center, vec3_add(across, down), -0.5f), across, down);
    Card *card = deck_next(&scene->deck);
    if (!card ||
        !card_place_decal(card, camera, picture_of(scene, sprite, frame, 0, 0), quad, reach))
        return;
    keep_card(scene, card, finish, vec3_distance(center, camera->eye),
              INFINITY); /* under all else */
}

void scene_add_shadow(Scene *scene, Vec3 base, float radius) {
    Vec2 plan = vec3_plan(base);
    float ground = ground_height(scene->level, plan);
    float lifted = clamp_float((base.z - ground) / SHADOW_FADES_OVER, 0, 1);
    Vec3 normal = ground_normal_of_slope(ground_slope(scene->level, plan));
    scene_add_decal(scene, SPRITE_SHADOW, 0, vec3_at(plan, ground), normal,
                    2 * radius * (1 + lifted), 0,
                    (Finish){.opacity = SHADOW_DARKNESS * (1 - 0.7f * lifted), .blurry = true});
}

void scene_add_held(Scene *scene, SpriteId sprite, int frame, Vec2 place, float scale, float spin,
                    Finish finish) {
    const Camera *camera = &scene->camera;
    const SpriteSheet *sheet = &stock_sprites[sprite];
    float frame_height = (float)camera->height / camera->focal; /* at depth 1 */
    Vec3 origin = vec3(place.x * frame_height,
                       camera_slope_up(camera, (float)camera->height) + place.y * frame_height, 1);
    float size = scale * frame_height;
    Quad quad = facing_quad(origin, spun_up(spin), vec2(sheet->width * size, sheet->height * size),
                            sheet->origin_height * size);
    Card *card = deck_next(&scene->deck);
    if (card && card_place(card, camera, picture_of(scene, sprite, frame, 0, 0), quad, INFINITY))
        keep_card(scene, card, finish, 0, 0);
}
