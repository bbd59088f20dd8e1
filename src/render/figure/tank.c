/* The tank: one round picture for the ball, and a belt, straps and fittings laid on it as panels,
 * each on its own tangent plane. Those turn as the eye goes by, and make it a solid. */
#include "world/tank.h"
#include "math/angle.h"
#include "render/ball.h"
#include "render/figure/kinds.h"
#include "world/ground.h"

enum { BELT_PLATES = 24, MERIDIANS = 6, STRAPS_PER_MERIDIAN = 12, LEGS = 4 };
#define PLATE_SCALE 0.506f /* at which BELT_PLATES plates meet round the baked ball */
#define BELT_HALF_DEGREES 4.5f
#define FITTING_SCALE 0.85f
#define FINE_FROM 0.05f /* the sine of its half angle, under which straps would be specks */
#define LEG_LATITUDE (-38.0f)
#define LEG_SPLAY 0.1f
#define LEG_WIDTH 0.2f   /* for each cell of radius */
#define HANGS_ABOVE 0.7f /* the height of its underside, if a ceiling is nearer than the ground */
#define HANGER_LATITUDE 55.0f
#define SHADOW_SPREAD 1.05f
#define DARKEST_SHADE 0.42f

static const Vec3 key_light = {-0.55f, -0.52f, 0.65f}; /* as the ball was baked, seen along x */

static const struct {
    int frame;
    float longitude, latitude;
} fittings[] = {{0, 0, 27}, {1, 60, 22}, {2, 120, 22}, {0, 180, 27}, {1, 240, 22}, {2, 300, 22}};

typedef struct {
    const Poser *poser;
    Sphere sphere;
    float facing;
    Finish finish;
    Vec3 key_light;
} Tank;

static void add_plate(const Tank *tank, SpriteId sprite, int frame, float longitude, float latitude,
                      float scale) {
    const SpriteSheet *sheet = &stock_sprites[sprite];
    Scene *scene = tank->poser->scene;
    Vec3 outward = angle_aim(tank->facing + longitude, latitude);
    Vec3 middle = vec3_along(tank->sphere.center, outward, tank->sphere.radius);
    if (vec3_dot(outward, vec3_subtract(scene_eye(scene), middle)) <= 0) return;
    scale *= tank->sphere.radius / BALL_BAKED_RADIUS;
    Vec3 across = vec3_scale(angle_aim(tank->facing + longitude - 90, 0), sheet->width * scale);
    Vec3 down =
        vec3_scale(angle_aim(tank->facing + longitude, latitude - 90), sheet->height * scale);
    Finish finish = tank->finish;
    float lit = max_float(vec3_dot(outward, tank->key_light), 0);
    finish.light = color_scale(finish.light, DARKEST_SHADE + (1 - DARKEST_SHADE / 2) * lit);
    scene_add_panel(scene, sprite, frame, vec3_along(middle, vec3_add(across, down), -0.5f), across,
                    down, finish);
}

/* They stop short of the belt. */
static void add_straps(const Tank *tank) {
    for (int meridian = 0; meridian < MERIDIANS; meridian++)
        for (int strap = 0; strap < STRAPS_PER_MERIDIAN; strap++) {
            float latitude = 180 * ((float)strap + 0.5f) / STRAPS_PER_MERIDIAN - 90;
            float past_belt = copysignf(BELT_HALF_DEGREES, latitude);
            add_plate(tank, SPRITE_TANK_STRAP, 0, 360 * ((float)meridian + 0.5f) / MERIDIANS,
                      latitude + past_belt, PLATE_SCALE);
        }
}

static void add_supports(const Tank *tank, float ground) {
    const Level *level = tank->poser->game->level;
    Sphere sphere = tank->sphere;
    const Cell *cell = level_cell_at(level, vec3_plan(sphere.center));
    float below = sphere.center.z - ground, width = LEG_WIDTH * sphere.radius;
    bool hangs = !cell->sky && below - sphere.radius > HANGS_ABOVE &&
                 cell->ceiling - sphere.center.z < below;
    for (int leg = 0; leg < LEGS; leg++) {
        float bearing = tank->facing + 360 * ((float)leg + 0.5f) / LEGS;
        Vec3 top =
            vec3_along(sphere.center, angle_aim(bearing, hangs ? HANGER_LATITUDE : LEG_LATITUDE),
                       sphere.radius);
        Vec2 base = vec2_along(vec3_plan(top), angle_direction(bearing), LEG_SPLAY * sphere.radius);
        Vec3 foot = vec3_at(base, hangs ? cell->ceiling : ground_height(level, base));
        if (hangs ? foot.z > top.z : foot.z < top.z)
            scene_add_limb(tank->poser->scene, SPRITE_TANK_LEG, 0, foot, top,
                           hangs ? width / 2 : width, tank->finish);
    }
}

/* The baked light moves with the eye, so the panels' must too. */
static Vec3 key_light_seen_along(Vec3 axis) {
    Vec3 right = vec3_perpendicular(axis), up = vec3_cross(axis, right);
    return vec3_along(vec3_along(vec3_scale(axis, key_light.x), right, key_light.y), up,
                      key_light.z);
}

void figure_tank(const Poser *poser, const Item *item, const ItemLook *look) {
    (void)look;
    Sphere sphere = tank_sphere(poser->game->level, item->thing);
    TangentCone cone = tangent_cone(scene_eye(poser->scene), sphere);
    float bounds = sphere.radius + sphere.center.z - item->position.z;
    if (!cone.exists || !scene_may_show(poser->scene, sphere.center, bounds)) return;
    Tank tank = {poser, sphere, item->facing, poser_lit(poser, sphere.center),
                 key_light_seen_along(cone.axis)};
    scene_add_shadow(poser->scene, item->position, sphere.radius * SHADOW_SPREAD);
    ball_add(poser->scene, SPRITE_TANK_SHELL, cone, tank.finish);
    add_supports(&tank, item->position.z);
    for (int plate = 0; plate < BELT_PLATES; plate++)
        add_plate(&tank, SPRITE_TANK_BELT, 0, 360 * (float)plate / BELT_PLATES, 0, PLATE_SCALE);
    for (int index = 0; index < COUNT_OF(fittings); index++)
        add_plate(&tank, SPRITE_TANK_FITTING, fittings[index].frame, fittings[index].longitude,
                  fittings[index].latitude, FITTING_SCALE);
    if (cone.sine > FINE_FROM) add_straps(&tank);
}
