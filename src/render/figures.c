#include "render/figures.h"

void figures_add(Scene *scene, const Game *game, float blend) {
    for (int index = 0; index < game->actor_count; index++) {
        const Actor *actor = &game->actors[index];
        Vec3 base = vec3_lerp(actor->previous_pose.position, actor->pose.position, blend);
        scene_add_shadow(scene, base, thing_types[actor->kind].radius);
    }
}

void figures_add_weapon(Scene *scene, const Game *game, float blend) {
    (void)blend;
    if (game->player.ticks_since_shot < 3)
        scene_add_held(scene, SPRITE_FLASH, 0, vec2(0.1f, 0.3f), 0.3f, 0,
                       scene_shining(color_grey(1)));
}
