/* Props stand square to the ground. Most are one card; the crate is a true box, and the
 * switch has a lever and a lamp that are posed live. */
#include "base/arena.h"
#include "render/figure/kinds.h"
#include "sim/use.h"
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
static Joint standing(const Poser *poser, const Item *item) {
    const Level *level = poser->game->level;
    Vec3 position = item_position(item, poser->blend);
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

void figure_prop(const Poser *poser, const Item *item, const ItemLook *look) {
    const SpriteSheet *sheet = &stock_sprites[look->sprite];
    if (!scene_may_show(poser->scene, middle_of(item), max_float(sheet->width, sheet->height)))
        return;
    scene_add_shadow(poser->scene, item->position, sheet->width * SHADOW_SPREAD);
    poser_add_part(poser, look->sprite, look->frame, standing(poser, item), 0,
                   poser_lit(poser, middle_of(item)));
}

static void add_face(const Poser *poser, SpriteId sprite, Joint box, const Face *face,
                     Finish finish) {
    float side = stock_sprites[sprite].width;
    Vec3 outward = quaternion_rotate(box.rotation, face->outward);
    Vec3 down = quaternion_rotate(box.rotation, face->down), across = vec3_cross(down, outward);
    Vec3 corner =
        vec3_along(box.position, vec3_subtract(outward, vec3_add(across, down)), side / 2);
    if (vec3_dot(outward, vec3_subtract(scene_eye(poser->scene), corner)) <= 0) return;
    finish.light = color_scale(finish.light, face->shade);
    scene_add_panel(poser->scene, sprite, face->frame, corner, vec3_scale(across, side),
                    vec3_scale(down, side), finish);
}

void figure_crate(const Poser *poser, const Item *item, const ItemLook *look) {
    float side = stock_sprites[look->sprite].width;
    if (!scene_may_show(poser->scene, middle_of(item), side)) return;
    Joint box = standing(poser, item);
    box.position = joint_point(box, vec3(0, 0, side / 2));
    Finish finish = poser_lit(poser, box.position);
    scene_add_shadow(poser->scene, item_position(item, poser->blend), side * CRATE_SHADOW_SPREAD);
    for (int face = 0; face < COUNT_OF(crate_faces); face++)
        add_face(poser, look->sprite, box, &crate_faces[face], finish);
}

/* In the switch's own frame. */
#define LEVER_PIVOT ((Vec3){0.08f, 0, 0.4f})
#define SWITCH_LAMP ((Vec3){0, 0, 0.625f})
#define LEVER_WIDTH 0.03f
#define KNOB_SCALE 0.75f
#define SWITCH_PARTS_LIFT 0.1f
#define SWITCH_HALO 0.3f /* one cell away; it grows with distance, to call from afar */
#define SWITCH_PULSE_SECONDS 1.1f
#define DEAD_SWITCH_LIGHT                                                                          \
    ((Color){0.4f, 0.33f, 0.32f}) /* warm, so that its cyan strips go dark                         \
                                   */
#define HALO_SHARE 0.5f
enum { POLE_STEEL = 1 };

typedef struct {
    Vec3 knob; /* from the pivot */
    Color lamp;
    float outage, pulse;
} SwitchLook;

static const SwitchLook switch_looks[] = {
    [SWITCH_DEAD] = {{0.11f, 0, 0.12f}, {0.13f, 0.15f, 0.17f}, .outage = 1},
    [SWITCH_READY] = {{0.11f, 0, 0.12f}, {0.4f, 1.3f, 1.6f}, .pulse = 0.3f},
    [SWITCH_THROWN] = {{0.11f, 0, -0.12f}, .lamp = {0.2f, 1.3f, 0.4f}},
};

static void add_lever(const Poser *poser, Joint base, Vec3 knob, Finish steel, Finish lit) {
    Vec3 pivot = joint_point(base, LEVER_PIVOT),
         tip = joint_point(base, vec3_add(LEVER_PIVOT, knob));
    scene_add_limb(poser->scene, SPRITE_POLE, POLE_STEEL, pivot, tip, LEVER_WIDTH, steel);
    scene_add_part(poser->scene, SPRITE_SWITCH_LAMP, 0, tip, base.rotation, KNOB_SCALE, lit);
}

void figure_switch(const Poser *poser, const Item *item, const ItemLook *look) {
    if (!scene_may_show(poser->scene, middle_of(item), stock_sprites[look->sprite].height)) return;
    const SwitchLook *state = &switch_looks[switch_state(poser->game, item)];
    Finish body = poser_lit(poser, middle_of(item));
    body.outage = state->outage;
    if (state->outage > 0) body.light = color_multiply(body.light, DEAD_SWITCH_LIGHT);
    Joint base = standing(poser, item), lamp = {joint_point(base, SWITCH_LAMP), base.rotation};
    float level = 1 + state->pulse * poser_wave(poser, SWITCH_PULSE_SECONDS, 0);
    Finish lit = {.light = color_scale(state->lamp, level), .opacity = 1};
    scene_add_shadow(poser->scene, item->position,
                     stock_sprites[look->sprite].width * SHADOW_SPREAD);
    poser_add_part(poser, look->sprite, 0, base, 0, body);
    add_lever(poser, base, state->knob, body, lit);
    poser_add_part(poser, SPRITE_SWITCH_LAMP, 0, lamp, SWITCH_PARTS_LIFT, lit);
    float distance = vec3_distance(lamp.position, scene_eye(poser->scene));
    if (state->outage == 0)
        poser_add_halo(poser, lamp.position, SWITCH_HALO * sqrtf(distance),
                       color_scale(lit.light, HALO_SHARE));
}
