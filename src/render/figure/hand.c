#include "render/figure/hand.h"

#include "math/angle.h"
#include "sim/rules.h"

#define SWAY ((Vec2){0.016f, 0.012f})
#define BREATH 0.002f
#define BREATH_SECONDS 3.6f
#define KICK ((Vec2){0.012f, 0.012f})
#define KICK_SPIN 7.0f
#define DEATH_DROP 1.6f /* for each cell that the eye has sunk */
#define LEAST_LIGHT 0.22f
#define HALO_SIZE 2.4f /* times the star's */
#define HALO_STRENGTH 0.6f
#define LIGHT_AHEAD 0.2f /* within the player's radius, so never inside a wall */
#define LIGHT_PER_SIZE 2.5f
#define LIGHT_RANGE 3.0f

static Vec2 sway_of(const Stage *stage) {
    const Player *player = &stage->game->player;
    float pace = min_float(vec2_length(vec3_plan(player->velocity)) / rules.walk_speed, 1);
    Vec2 swing = angle_direction(180 * player->stride);
    float breath = BREATH * stage_wave(stage, BREATH_SECONDS, 0);
    return vec2(SWAY.x * pace * swing.x, breath - SWAY.y * pace * square(swing.x));
}

Hand hand_hold(const Stage *stage, float kick) {
    const Player *player = &stage->game->player;
    Vec3 eye = scene_eye(stage->scene);
    Hand hand = {vec2_along(sway_of(stage), KICK, kick), KICK_SPIN * kick, stage_lit(stage, eye)};
    hand.place.x += HELD_ORIGIN_RIGHT;
    if (player->health <= 0)
        hand.place.y -= DEATH_DROP * max_float(player->position.z + PLAYER_EYE_HEIGHT - eye.z, 0);
    hand.finish.light = color_lerp(hand.finish.light, color_grey(1), LEAST_LIGHT);
    return hand;
}

void hand_add_flash(const Stage *stage, Hand hand, Vec2 muzzle, float size, Color color) {
    const Player *player = &stage->game->player;
    Vec3 ahead = vec3_along(scene_eye(stage->scene), angle_aim(player->facing, 0), LIGHT_AHEAD);
    scene_add_light(stage->scene, ahead, color_scale(color, size * LIGHT_PER_SIZE), LIGHT_RANGE);
    int shots = player->shots;
    Vec2 place = vec2_add(hand.place, vec2_rotate(muzzle, angle_direction(-hand.spin)));
    int variant = shots % stock_sprites[SPRITE_FLASH].frames;
    float spin = 47 * (float)shots;
    scene_add_held(stage->scene, SPRITE_HALO, 0, place, size * HALO_SIZE, 0,
                   scene_shining(color_scale(color, HALO_STRENGTH)));
    scene_add_held(stage->scene, SPRITE_FLASH, variant, place, size, spin, scene_shining(color));
    scene_add_held(stage->scene, SPRITE_FLASH, variant, place, size / 2, spin,
                   scene_shining(color_grey(1)));
}
