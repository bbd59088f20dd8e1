/* Props stand square to the ground. Most are one card; the crate is a true box. */
#include "base/arena.h"
#include "render/figure/kinds.h"
#include "world/ground.h"

#define SHADOW_SPREAD 0.62f /* the shadow's radius, as a share of the picture's width */

#define CRATE_SHADOW_SPREAD 0.95f
#define LEVEL_WHEN_LIFTED 0.1f

/* A face of the crate, in half sides from its middle. Shading by face shows the corners. */
typedef struct {
    Vec3 outward, down;
    int frame;
    float shade;
} Face;

static const Face crate_faces[] = {
    {{1, 0, 0}, {0, 0, -1}, 0, 1},     {{-1, 0, 0}, {0, 0, -1}, 0, 0.9f},
    {{0, 1, 0}, {0, 0, -1}, 1, 0.76f}, {{0, -1, 0}, {0, 0, -1}, 1, 0.68f},
    {{0, 0, 1}, {1, 0, 0}, 2, 1.15f},
};

/* One that a crane lifts comes level as it leaves the ground. */
static Joint standing(const Stage *stage, const Item *item) {
    const Level *level = stage->game->level;
    Vec3 position = item_position(item, stage->blend);
    float resting =
        smoothstep(LEVEL_WHEN_LIFTED, 0, position.z - ground_height(level, vec3_plan(position)));
    Vec3 normal =
        ground_normal_of_slope(vec2_scale(ground_slope(level, vec3_plan(position)), resting));
    return (Joint){position, quaternion_multiply(quaternion_from_to(VEC3_UP, normal),
                                                 quaternion_yaw(item->facing))};
}

static Vec3 middle_of(const Item *item) {
    return vec3_along(item->position, VEC3_UP, thing_types[item->kind].height / 2);
}

void figure_prop(const Stage *stage, const Item *item, const ItemLook *look) {
    const SpriteSheet *sheet = &stock_sprites[look->sprite];
    if (!scene_may_show(stage->scene, middle_of(item), max_float(sheet->width, sheet->height)))
        return;
    scene_add_shadow(stage->scene, item->position, sheet->width * SHADOW_SPREAD);
    stage_add_part(stage, look->sprite, look->frame, standing(stage, item), 0,
                   stage_lit(stage, middle_of(item)));
}

static void add_face(const Stage *stage, SpriteId sprite, Joint box, const Face *face,
                     Finish finish) {
    float side = stock_sprites[sprite].width;
    Vec3 outward = quaternion_rotate(box.rotation, face->outward);
    Vec3 down = quaternion_rotate(box.rotation, face->down), across = vec3_cross(down, outward);
    Vec3 corner =
        vec3_along(box.position, vec3_subtract(outward, vec3_add(across, down)), side / 2);
    if (vec3_dot(outward, vec3_subtract(scene_eye(stage->scene), corner)) <= 0) return;
    finish.light = color_scale(finish.light, face->shade);
    scene_add_panel(stage->scene, sprite, face->frame, corner, vec3_scale(across, side),
                    vec3_scale(down, side), finish);
}

void figure_crate(const Stage *stage, const Item *item, const ItemLook *look) {
    float side = stock_sprites[look->sprite].width;
    if (!scene_may_show(stage->scene, middle_of(item), side)) return;
    Joint box = standing(stage, item);
    box.position = joint_point(box, vec3(0, 0, side / 2));
    Finish finish = stage_lit(stage, box.position);
    scene_add_shadow(stage->scene, item_position(item, stage->blend), side * CRATE_SHADOW_SPREAD);
    for (int face = 0; face < COUNT_OF(crate_faces); face++)
        add_face(stage, look->sprite, box, &crate_faces[face], finish);
}
