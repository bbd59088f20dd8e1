/* A lamp's fixture: it hangs on a cord from the ceiling, or under open sky from a mast. */
#include "render/figure/kinds.h"
#include "world/ground.h"

#define CAP_HEIGHT 0.095f /* above the bulb */
#define CORD_WIDTH 0.014f
#define MAST_WIDTH 0.04f
#define MAST_OFFSET 0.17f
#define MAST_RISE 0.07f /* from the cap to the top of the mast */
#define FOOT_LIFT 0.05f
#define SHADOW_RADIUS 0.1f
#define SHADE 0.7f /* the fixture is outside its own beam */
enum { POLE_CORD, POLE_MAST };

static void add_mast(const Poser *poser, Vec3 cap, Vec3 foot, Finish finish) {
    Vec3 top = vec3_at(vec3_plan(foot), cap.z + MAST_RISE), tip = vec3_at(vec3_plan(cap), top.z);
    scene_add_shadow(poser->scene, foot, SHADOW_RADIUS);
    scene_add_limb(poser->scene, SPRITE_POLE, POLE_MAST, foot, top, MAST_WIDTH, finish);
    scene_add_limb(poser->scene, SPRITE_POLE, POLE_MAST, vec3_lerp(tip, top, -0.2f),
                   vec3_lerp(tip, top, 1.3f), MAST_WIDTH / 2, finish);
    scene_add_limb(poser->scene, SPRITE_POLE, POLE_CORD, cap, tip, CORD_WIDTH, finish);
    poser_add_part(poser, SPRITE_MAST_FOOT, 0, (Joint){foot, QUATERNION_IDENTITY}, FOOT_LIFT,
                   finish);
}

void figure_lamp(const Poser *poser, const Thing *lamp) {
    const Level *level = poser->game->level;
    Joint bulb = {lamp->position, quaternion_yaw(lamp->facing)};
    const Cell *cell = level_cell_at(level, vec3_plan(bulb.position));
    Vec2 mast = vec3_plan(joint_point(bulb, vec3(-MAST_OFFSET, 0, 0)));
    Vec3 anchor =
        cell->sky ? ground_point(level, mast) : vec3_at(vec3_plan(bulb.position), cell->ceiling);
    float reach = vec3_distance(bulb.position, anchor) / 2 + stock_sprites[SPRITE_LAMP].width;
    if (!scene_may_show(poser->scene, vec3_lerp(bulb.position, anchor, 0.5f), reach)) return;
    Finish finish = poser_lit(poser, bulb.position);
    finish.light = color_scale(finish.light, SHADE);
    Vec3 cap = joint_point(bulb, vec3(0, 0, CAP_HEIGHT));
    if (cell->sky)
        add_mast(poser, cap, anchor, finish);
    else if (anchor.z > cap.z)
        scene_add_limb(poser->scene, SPRITE_POLE, POLE_CORD, cap, anchor, CORD_WIDTH, finish);
    poser_add_part(poser, SPRITE_LAMP, 0, bulb, CORD_WIDTH, finish);
}
