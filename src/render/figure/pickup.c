/* A pickup floats and rocks in its own light, which sets it apart from the props. */
#include "math/angle.h"
#include "render/figure/kinds.h"

#define FLOAT_HEIGHT 0.2f
#define BOB_HEIGHT 0.018f
#define BOB_SECONDS 1.9f
#define ROCK_DEGREES 7.0f
#define ROCK_SECONDS 3.1f
#define HALO_SIZE 0.62f
#define HALO_STRENGTH 0.55f
#define HALO_PULSE 0.12f
#define SHADOW_RADIUS 0.1f
#define OWN_LIGHT 0.4f /* the share of its light that does not depend on the room */

void figure_pickup(const Poser *poser, const Item *item, const ItemLook *look) {
    Vec3 center = vec3_along(item_position(item, poser->blend), VEC3_UP, FLOAT_HEIGHT);
    if (!scene_may_show(poser->scene, center, HALO_SIZE / 2)) return;
    Vec3 home = item->thing->position;
    float phase = 100 * (home.x + 2 * home.y); /* so that neighbours are out of step */
    float bob = poser_wave(poser, BOB_SECONDS, phase);
    center.z += BOB_HEIGHT * bob;
    Vec3 away = vec3_normalize(vec3_subtract(center, scene_eye(poser->scene)));
    Joint joint = {center,
                   quaternion_about(away, ROCK_DEGREES * poser_wave(poser, ROCK_SECONDS, phase))};
    Finish finish = poser_lit(poser, center);
    finish.light = color_lerp(finish.light, color_grey(1), OWN_LIGHT);
    Color halo = color_scale(color_from_hex(look->halo), HALO_STRENGTH + HALO_PULSE * bob);
    scene_add_shadow(poser->scene, item_position(item, poser->blend), SHADOW_RADIUS);
    scene_add_puff(poser->scene, SPRITE_HALO, 0, center, HALO_SIZE, 0, scene_shining(halo));
    poser_add_part(poser, look->sprite, look->frame, joint, SHADOW_RADIUS, finish);
}
