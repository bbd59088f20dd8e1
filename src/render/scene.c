/* What a scene can see and how it is lit. scene_cards.c places its cards. */
#include "render/scene_state.h"
#include "world/walk.h"

/* A body stands nearer to the lamps than the ground does, and a machine must be seen to be fought.
 */
#define BODY_LIGHT_GAIN 1.05f
#define BODY_LIGHT_LEAST 0.16f

/* Moving light casts no shadows, so one that is this far behind a wall is left out altogether. */
#define LIGHT_HIDDEN_BY 0.7f

void scene_begin(Scene *scene, Camera camera, bool is_steady) {
    scene->camera = camera;
    scene->is_steady = is_steady;
    scene->deck.count = 0;
    scene->light_count = 0;
}

Vec3 scene_eye(const Scene *scene) { return scene->camera.eye; }

bool scene_is_steady(const Scene *scene) { return scene->is_steady; }

static bool is_in_view(const Camera *camera, Vec3 point, float radius) {
    Vec3 seen = camera_point(camera, point);
    float spread = camera_slope_across(camera, (float)camera->width);
    /* A card that faces the eye and the ball that it stands for are both within this of the edge.
     */
    return seen.z > -radius && seen.z < CAMERA_FAR &&
           fabsf(seen.x) - spread * seen.z < radius * (1 + spread);
}

/* Walks toward a point; false if it gets there, or else true with the wall that stopped it. */
static bool is_stopped(const Scene *scene, Vec2 point, Walk *walk) {
    Vec2 eye = vec3_plan(scene->camera.eye);
    *walk = walk_start(scene->level, eye, vec2_subtract(point, eye));
    while (walk->cell->kind != CELL_WALL && walk->leave < 1) walk_step(walk);
    return walk->cell->kind == CELL_WALL;
}

static bool is_one_wall(const Level *level, Walk from, const Walk *to) {
    while (from.column != to->column || from.row != to->row) {
        from.column += clamp_int(to->column - from.column, -1, 1);
        from.row += clamp_int(to->row - from.row, -1, 1);
        if (level_cell(level, from.column, from.row)->kind != CELL_WALL) return false;
    }
    return true;
}

/* If the rays to both sides of a circle end on one unbroken wall, there is no gap to see it by. */
static bool is_behind_wall(const Scene *scene, Vec2 center, float radius) {
    Vec2 toward = vec2_subtract(center, vec3_plan(scene->camera.eye));
    if (vec2_length(toward) < 2 * radius + 1) return false;
    toward = vec2_normalize(toward);
    Vec2 front = vec2_along(center, toward, -radius), sideways = vec2_right(toward);
    Walk left, right;
    return is_stopped(scene, vec2_along(front, sideways, -radius), &left) &&
           is_stopped(scene, vec2_along(front, sideways, radius), &right) &&
           is_one_wall(scene->level, left, &right);
}

bool scene_may_show(const Scene *scene, Vec3 point, float radius) {
    return is_in_view(&scene->camera, point, radius) &&
           !is_behind_wall(scene, vec3_plan(point), radius);
}

void scene_add_light(Scene *scene, Vec3 position, Color color, float range) {
    if (scene->is_steady || range <= 0 || !is_in_view(&scene->camera, position, range) ||
        is_behind_wall(scene, vec3_plan(position), LIGHT_HIDDEN_BY))
        return;
    SceneLight light = {position, color, range};
    if (scene->light_count < SCENE_MAX_LIGHTS) {
        scene->lights[scene->light_count++] = light;
        return;
    }
    SceneLight *farthest = &light;
    for (SceneLight *other = scene->lights; other < scene->lights + SCENE_MAX_LIGHTS; other++)
        if (vec3_distance(other->position, scene->camera.eye) >
            vec3_distance(farthest->position, scene->camera.eye))
            farthest = other;
    *farthest = light;
}

Finish scene_lit(const Scene *scene, Vec3 point) {
    Color ground = lightmap_ground_light(scene->lightmap, scene->level, vec3_plan(point));
    Color light = color_add(color_scale(ground, BODY_LIGHT_GAIN), color_grey(BODY_LIGHT_LEAST));
    for (const SceneLight *moving = scene->lights; moving < scene->lights + scene->light_count;
         moving++) {
        float strength =
            max_float(1 - square(vec3_distance(point, moving->position) / moving->range), 0);
        light = color_add(light, color_scale(moving->color, square(strength)));
    }
    /* Sprites are baked bright, so strong light is eased before it can bleach them. */
    float brightest = color_brightest(light);
    return (Finish){.light = color_scale(light, 1 / sqrtf(max_float(brightest, 1))), .opacity = 1};
}

Finish scene_shining(Color color) {
    return (Finish){.light = color, .opacity = 1, .additive = true};
}
